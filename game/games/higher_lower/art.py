"""How the timer, the revealed figure and the given answer are drawn."""

from pygame import Rect

from game.games.higher_lower.world import draw_map
from game.gfx import fonts
from game.gfx.canvas import Canvas
from game.gfx.painter import Art, Look
from game.gfx.widgets import draw_button
from game.ui.frame import fit_text
from game.ui.widget import Widget


def draw_gauge(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect = Rect(widget.rect.x, widget.rect.y, *[widget.rect.w // 2 * 2] * 2)
    canvas.disc(rect.center, rect.w / 2 - 1, canvas.theme.background)
    canvas.ring(rect, 2 * max(1, rect.w // 24), widget.data, canvas.colour(widget.tone))
    size = round(rect.h * (0.4 if len(widget.text) < 3 else 0.25))
    lines = fit_text(fonts.measure, widget.text, size, True, round(rect.w * 0.76), 1)
    canvas.write(lines, rect, canvas.theme.text)


def draw_count_up(canvas: Canvas, widget: Widget, look: Look) -> None:
    lines = widget.lines
    if look.progress < 1:
        lines = lines._replace(rows=(canvas.t.number(int(widget.value or 0) * look.eased),))
    canvas.write(lines, Rect(widget.rect), canvas.colour(widget.tone))


def draw_answer(canvas: Canvas, widget: Widget, look: Look) -> None:
    """The button that was pressed stays lit, in the colour of the verdict."""
    tone = "success" if widget.state == "success" else "danger"
    draw_button(canvas, widget._replace(enabled=True, tone=tone), look)


def draw_emblem(canvas: Canvas, widget: Widget, look: Look) -> None:
    rect = Rect(widget.rect)
    flag = Rect(0, 0, rect.w * 0.41, rect.w * 0.41 * 0.75)
    canvas.flag("BR", flag.move_to(midleft=rect.midleft))
    canvas.flag("JP", flag.move_to(midright=rect.midright))
    for icon, side in (("up", -1), ("down", 1)):
        centre = rect.centerx, rect.centery + side * rect.w * 0.055
        canvas.icon(icon, centre, rect.w * 0.09, canvas.colour("#38bdf8"))


ART = {
    "gauge": Art(draw_gauge),
    "count-up": Art(draw_count_up, 300),
    "answer": Art(draw_answer),
    "map": Art(draw_map),
    "higher-lower-emblem": Art(draw_emblem),
}
