"""What a table leaves out, row by row, and what is kept of it, in words."""

from itertools import islice
from typing import TYPE_CHECKING

from game.engine.text import dotted, elided
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push
from game.engine.ui.translation import Translator
from game.engine.widgets.buttons import button
from game.engine.widgets.text import fine_print
from game.services import Services
from game.ui.choice import ReportScene

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

_MOST_LINES = 5000


def kept_note(t: Translator) -> Node:
    words = t("The game keeps the whole file, even columns that are not played.")
    return fine_print("kept-note", words, 15)


def left_out_lines(t: Translator, own: "OwnList", count: int) -> list[str]:
    return [
        t("Row {row}: {cause}", row=row, cause=dotted(elided(name, 40), t.problem(cause)))
        for row, (name, cause) in islice(own.left_out.items(), count)
    ]


def left_out_button(services: Services, id: str, own: "OwnList") -> Node:
    """Says how many rows are left out, and leads to each with its cause."""
    t, count = services.t, len(own.left_out)

    def report() -> Push:
        flagless = (
            t.labelled(t("Not recognised, so without a flag"), elided(name, 70))
            for name in own.unrecognised[:_MOST_LINES]
        )
        lines = [*left_out_lines(t, own, _MOST_LINES), *flagless] or [t("Every row is played")]
        return Push(ReportScene(services, own.source.name, lines))

    some = t.plural("{n} row left out", "{n} rows left out", count)
    words = some if count else t("Every row is played")
    return button(id, words, report, value=count)
