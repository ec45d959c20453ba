"""A round in play and on its pause, and the figures that most modes show."""

from collections.abc import Sequence
from math import inf

from game.engine.ui.adaptive import Flow, by_shape, hidden_with_large_text
from game.engine.ui.layout import AtLeft, Column, Node, Row, Scaled, Sized, Trimmed, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import Label, StatArt, caption, text
from game.round.mode_view import PlayArea
from game.services import Services
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot


def play_area(area: PlayArea, buttons: Sequence[Node | None] = ()) -> Node:
    """The stage between its sides, over its foot and the round's buttons."""
    stage = Sized(area.stage, max_height=inf)
    stage.flexible = True
    body: Node = stage
    if area.sides:
        left, right = (side.grow() for side in area.sides)
        under = Sized(Row(left, right, gap=24), min_height=280, max_height=280)
        body = by_shape(Row(left, stage.grow(2.6), right), Column(stage, under))
    foot = area.foot
    if any(buttons):
        row = Flow(*buttons)
        middle = (foot or Node()).grow(3.4)
        wide = Row(AtLeft(row).grow(), middle, hidden_with_large_text(Node()).grow())
        foot = by_shape(wide, Column(foot, row))
    return Column(Sized(body, max_height=inf), foot, gap=Scaled(14, 8))


def pause_panel(services: Services, rows: Sequence[Node | None], resume: Node, more: Node) -> Node:
    above = rows if any(rows) else [mascot(services, Mood.ASLEEP, 250)]
    paused = text("paused", services.t("Paused"), 44, bold=True)
    return Sized(Column(*above, paused, Row(resume), more, gap=Scaled(16, 8)), with_text(620))


def large_figure(
    id: str, value: int, under: str, size: float = 160, tone: Tone = Tone.TEXT, speech: str = ""
) -> Node:
    """A number that is read from the corner of the eye, over what it counts."""
    words = f"{value} {under}"
    widget = Widget(id, "stat", str(value), value, art=StatArt(tone), speech=speech, detail=words)
    figure = Trimmed(Label(widget, Scaled(size, size * 0.55)), 0.1)
    return Column(figure, caption(f"{id}-caption", under, Scaled(26, 18), Tone.QUIET), gap=4)
