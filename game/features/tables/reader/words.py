"""Reads two columns of a table as the pairs of a deck for Match Color."""

from game.engine.text import N_, UserError
from game.features.tables.reader.columns import Columns, Figures, Promise
from game.features.tables.reader.entries import twice
from game.features.tables.reader.identity import digest_of
from game.features.tables.reader.rows import BY_CHOICE, NOTE, LeftOut, is_note, words_in
from game.features.tables.reader.table import Table
from game.features.tables.source import Source
from game.games.match.own_words import MAX_WORD, Pair

_LONGEST = 60  # letters that a card has room for
_TOO_LONG = UserError(N_("It is too long for a card."))
_NO_WORD = UserError(N_("One of its two words is missing."))


def word_columns(columns: Columns, source: Source) -> tuple[int, int]:
    """The chosen columns, or else the first two that hold anything but row numbers."""
    extras = columns.table.sheet.extras
    filled = [place for place in columns.places if columns.filled(place) and place not in extras]
    likely = [*sorted(filled, key=lambda n: columns.promises[n] is Promise.COUNTER), 0, 1]
    first = second = None
    if source.column is not None:
        second = next(iter(columns.find_figures(source.column)[0].years.values())).place
    if source.names is not None:
        first = columns.find_names(source.names, Figures(0, ()))
    first = next(n for n in likely if n != second) if first is None else first
    return first, next(n for n in likely if n != first) if second is None else second


def read_pairs(
    table: Table, places: tuple[int, int], source: Source
) -> tuple[list[Pair], dict[int, LeftOut], str]:
    """The pairs, the rows that are left out, and the id of the deck's records."""
    first_rows: dict[Pair, int] = {}
    left_out = {}
    for number, cells in table.rows:
        word, other = (words_in(cells, place)[:MAX_WORD] for place in places)
        if not (word and other):
            left_out[number] = LeftOut(word or other, NOTE if is_note(cells) else _NO_WORD)
        elif number in source.left_out:
            left_out[number] = LeftOut(word, BY_CHOICE)
        elif (first := first_rows.setdefault((word, other), number)) != number:
            left_out[number] = LeftOut(word, twice(first))
        elif max(len(word), len(other)) > _LONGEST:
            left_out[number] = LeftOut(word, _TOO_LONG)
    pairs = [pair for pair, row in first_rows.items() if row not in left_out]
    return pairs, dict(sorted(left_out.items())), digest_of(sorted(first_rows))
