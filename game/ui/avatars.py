"""A player as an animal, on the colour of their symbol."""

from dataclasses import dataclass

from pygame import Rect

from game.core.players import Player
from game.engine.gfx import Art, Canvas, Look, focus_ring
from game.engine.ui.layout import Length, Node, Row
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import WHITE, Tone, lip_of, mix
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.text import strong
from game.ui.symbols import SYMBOL_FACES
from game.ui.wording import player_name, short_name

# A smaller avatar, in layout units, has no room for its symbol.
_SYMBOL_FROM = 40


@dataclass
class AvatarArt(Art):
    """An animal on a round piece. Its symbol tells two alike apart without their colours."""

    avatar: str
    symbol: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (colour, icon), rect = SYMBOL_FACES[self.symbol], Rect(widget.rect)
        radius = rect.h * 0.47
        x, y = rect.centerx, rect.y + radius + rect.h * 0.05 * (look.press if widget.control else 0)
        canvas.disc((x, rect.bottom - radius), radius, lip_of(colour))
        canvas.disc((x, y), radius, colour)
        canvas.emoji(self.avatar, (x, y - 0.06 * radius * max(look.hover, look.lit)), 1.5 * radius)
        if rect.h >= canvas.px(_SYMBOL_FROM):
            badge, size = (x + 0.72 * radius, y + 0.74 * radius), 0.3 * radius
            canvas.badge(icon, badge, size, canvas.theme.background, mix(colour, WHITE, 0.3))
        focus_ring(canvas, rect, rect.h // 2, look)


def avatar_picture(id: str, player: Player, size: Length) -> Node:
    art = AvatarArt(player.avatar, player.symbol)
    return Picture(Widget(id, "icon", value=player.avatar, art=art), 1, size, size)


def name_label(
    t: Translator, id: str, player: Player, size: float, *, spoken: bool = False
) -> Node:
    """A player's name, to stand beside their avatar in a list."""
    words, speech = short_name(t, player), player_name(t, player) if spoken else ""
    return strong(id, words, size, align=0, value=player.name, speech=speech)


def turn_button(t: Translator, player: Player, action: Action) -> Node:
    """Hands the game over to another player."""
    words = t("{name}'s turn", name=short_name(t, player))
    turn = button("turn-button", words, action, Tone.PAPER, value=player.name)
    return Row(avatar_picture("turn-avatar", player, 44), turn, gap=8)
