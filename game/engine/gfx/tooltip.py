"""The name of an icon, shown over everything else while it is hovered or focused."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.widget import Weight, Widget


def tooltip_for(widget: Widget | None, window: tuple[int, int]) -> list[Widget]:
    if not (widget and widget.has_tooltip):
        return []
    return [Widget("tooltip", "text", widget.text, art=_TooltipArt(window), rect=widget.rect)]


@dataclass
class _TooltipArt(Art):
    """A label over the widget's rectangle, or under it at the top of the window."""

    window: tuple[int, int]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        window, gap, theme = Rect((0, 0), self.window), canvas.px(10), canvas.theme
        lines = canvas.fitted(widget.text, window.scale_by(0.9), canvas.text_px(17), Weight.BOLD)
        words = canvas.text_sprite(lines.rows[0], lines.size, lines.weight, theme.background)
        label, icon = words.get_rect().inflate(2 * gap, gap), Rect(widget.rect)
        label.midbottom = icon.centerx, icon.top - gap
        if label.top < gap:
            label.top = icon.bottom + gap
        label.clamp_ip(window.inflate(-gap, 0))
        canvas.box(label, gap, theme.paper, theme.background, canvas.px(1))
        canvas.blit(words, label.center)
