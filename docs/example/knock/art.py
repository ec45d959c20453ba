"""How the door is drawn."""

from dataclasses import dataclass

from game.engine.gfx import Art, Canvas, Look, focus_ring, rect_at
from game.engine.ui.theme import rgb
from game.engine.ui.widget import Widget

WOOD = rgb("#ffcba4")


@dataclass
class DoorArt(Art):
    """A door with a knob. It jumps whenever its widget's value changes."""

    is_open: bool = False
    animation_ms = 150

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        door = rect_at(widget.rect.centre, widget.rect.h * 0.6, widget.rect.h)
        if look.before:
            door.x += round(canvas.px(6) * (1 - look.eased))
        if self.is_open:
            canvas.box(door, canvas.px(12), None, WOOD, canvas.px(6))
        else:
            canvas.box(door, canvas.px(12), WOOD)
            knob = door.x + door.w * 0.8, door.centery
            canvas.disc(knob, door.w * 0.06, canvas.theme.background)
        focus_ring(canvas, door, canvas.px(12), look)
