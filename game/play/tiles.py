"""The tile that a feature puts on the menu."""

from game.engine.gfx.art import Art
from game.engine.ui.adaptive import by_text_size, by_width
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption

# Up to this text size, the menu has room for its second lines and small pictures.
ROOMY_UP_TO = 1.25


def link_tile(id: str, picture: Art, title: str, line: str, action: Action) -> Node:
    """A title over a line of text, beside a small picture."""
    lines = Column(
        caption(f"{id}-title", title, 26, bold=True, align=0, rows=2),
        if_roomy(caption(f"{id}-line", line, 16, Tone.QUIET, align=0, rows=2)),
        gap=0,
    )
    icon = Fill(Widget(f"{id}-icon", "icon", art=picture), 58, 58)
    badge = if_roomy(by_width(1200, Sized(icon, 128), Sized(icon, 58)))
    return tile(id, title, Control(action), Row(lines.grow(), badge), pad=(24, 16), role="button")


def if_roomy(node: Node | None, instead: Node | None = None) -> Node:
    """A part of the menu that makes way for very large text."""
    return by_text_size(node, instead, up_to=ROOMY_UP_TO)
