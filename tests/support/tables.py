"""What a table has left out, for its tests."""

from game.features.tables.reader.rows import NO_FIGURE, SUM


def named(own, cause):
    return [each.name for each in own.left_out.values() if each.cause is cause]


def omissions(own):
    return named(own, NO_FIGURE), named(own, SUM), own.unrecognised


def causes(own):
    return {row: str(each.cause) for row, each in own.left_out.items()}
