"""The pictures in assets/emoji, as widgets."""

from dataclasses import dataclass

from game.engine.gfx import Art, Canvas, Look, ease_out
from game.engine.ui.layout import Length, Node
from game.engine.ui.pictures import Picture
from game.engine.ui.widget import Widget


@dataclass
class EmojiArt(Art):
    """A picture by its file's name. On a control, it lifts while that is hovered or focused."""

    name: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, min(widget.rect.w, widget.rect.h)
        canvas.emoji(self.name, (x, y - 0.07 * side * ease_out(look.lit)), side)


def emoji(id: str, name: str, size: Length) -> Node:
    return Picture(Widget(id, "icon", art=EmojiArt(name)), 1, size, size)
