"""What a feature tells the menu about its tile."""

from typing import NamedTuple

from game.engine.ui.layout import Node
from game.engine.ui.theme import Colour, Tone
from game.engine.ui.widget import Action
from game.engine.widgets.text import text


class MenuTile(NamedTuple):
    """A bright tile on the menu. Only the large one shows `invitation` and `picture`."""

    id: str
    title: str
    line: Node  # a few words under the title, made by `tile_line`
    emoji: str
    colour: Colour
    action: Action
    invitation: str = ""
    picture: Node | None = None


def tile_line(id: str, words: str, value: int | None = None) -> Node:
    return text(
        id,
        words,
        19,
        bold=True,
        align=0,
        rows=2,
        tone=Tone.DARK,
        value=value,
        speech="",
        detail=words,
    )
