"""Drawing. What a game's own art and effects need can be imported from here."""

from game.engine.gfx.art import Art, Look, cells, ease_out, focus_ring, inside, rect_at
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.gfx.icons import Icon
