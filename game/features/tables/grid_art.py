"""How the grid's rows are drawn: like a spreadsheet's, with the two chosen columns tinted."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, icons
from game.engine.text import shortened
from game.engine.ui.theme import BLUE, GOLD, MINT, Colour, lip_of, mix
from game.engine.ui.widget import Weight, Widget
from game.features.tables.grid_model import RowState

MARK_WIDTH = 76  # for a row's mark and its number
NAMES_COLOUR, FIGURES_COLOUR = BLUE, GOLD


class GridCell(NamedTuple):
    """A cell's text, its share of the row's width, and its column's colour if that is played."""

    words: str
    share: float
    colour: Colour | None


@dataclass
class GridRowArt(Art):
    """A tick or a cross, the row's number, and its cells. A title runs across them."""

    number: int
    cells: tuple[GridCell, ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, state = Rect(widget.rect), canvas.theme, widget.state
        shade = 0.16 if state == RowState.HEADINGS else 0.07 * look.hover
        paper = mix(theme.paper, theme.background, shade)
        is_live = state in (RowState.PLAYED, RowState.HEADINGS)
        ink = theme.background if is_live else theme.quiet_dark
        canvas.box(rect, canvas.px(6), paper)
        mark = Rect(rect.topleft, (canvas.px(MARK_WIDTH), rect.h))
        if state in (RowState.PLAYED, RowState.LEFT_OUT):
            is_played = state == RowState.PLAYED
            icon, colour = (icons.TICK, lip_of(MINT)) if is_played else (icons.CROSS, theme.danger)
            canvas.icon(icon, (mark.x + canvas.px(17), mark.centery), canvas.px(16), colour)
        place = Rect(mark.x + canvas.px(28), mark.y, canvas.px(42), mark.h)
        canvas.label(str(self.number or ""), place, canvas.px(15), theme.quiet_dark, align=1)
        x, room = float(mark.right), rect.right - mark.right - canvas.px(6)
        for words, share, tint in self.cells:
            cell = Rect(x, rect.y, room * share, rect.h)
            if tint:
                canvas.fill(mix(paper, tint, 0.3), cell)
            size, inner = min(canvas.text_px(18), rect.h * 0.6), cell.inflate(-canvas.px(14), 0)
            weight = Weight.BLACK if state == RowState.HEADINGS else Weight.BOLD
            words = shortened(words, max(3, int(inner.w / size * 2.1)))
            canvas.label(words, inner, size, ink, weight=weight, align=0)
            x += room * share
        if look.focused:
            canvas.box(rect, canvas.px(6), None, theme.background, canvas.px(4))
