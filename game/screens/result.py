"""What the result of a round says, in every game."""

from typing import Any, NamedTuple

from game.core.model import Record
from game.screens.game import Table
from game.screens.occasions import Occasion
from game.screens.settings import SettingsScene
from game.ui.layout import Column, Flow, Node, Row
from game.ui.parts import Lettered, button, note, text
from game.ui.scene import Push
from game.ui.widget import Widget


class Ending(NamedTuple):
    record: Record
    new_best: bool
    code: str
    suggests_relaxing: bool


def result_rows(
    occasion: Occasion, table: Table[Any], ending: Ending, best: Record | None
) -> list[Node | None]:
    services, t = occasion.services, occasion.services.t
    rows = [Row(row) for row in table.verdict(ending.new_best) if row]
    if best:
        mark = best.result.mark
        words = t("Best: {result}", result=occasion.game.describe(t, best.setup.mode, mark))
        rows.append(Row(text("best-result", words, bold=True, tone="accent", value=mark.value)))
    rows += [Row(row) for row in occasion.postscript(ending.record) if row]
    if ending.suggests_relaxing:
        tip = note("relaxed-tip", t("Too fast? Relaxed timing gives you longer."))
        settings = button(
            "settings-button", t("Settings"), lambda: Push(SettingsScene(services, "pace"))
        )
        rows.append(Flow(tip, settings))
    return [*rows, code_row(occasion, ending.code) if ending.code else None]


def code_row(occasion: Occasion, code: str) -> Node:
    services, t = occasion.services, occasion.services.t
    field = Lettered(Widget("challenge-code", "field", code, code), 20, True, pad=(14, 10), rows=1)
    copy = button("copy-button", t("Copy"), lambda: services.copy(code))
    invitation = note("challenge-invitation", t("Challenge a friend to this round"), speech="")
    return Column(invitation, Row(field, copy), gap=6)
