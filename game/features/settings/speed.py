"""The choice between full speed and taking it easy, for Settings and for a new player."""

from collections.abc import Callable
from functools import partial

from game.engine.text import sentences
from game.engine.ui.adaptive import hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import piece, tile
from game.engine.widgets.text import caption, subcaption


def speed_choice(t: Translator, is_easy: bool | None, choose: Callable[[bool], None]) -> Node:
    """`is_easy` is None for a player whose timing is neither of the two."""

    def option(id: str, easy: bool, picture: str, title: str, line: str) -> Node:
        selected, action = easy is is_easy, partial(choose, easy)
        ink, quiet = (Tone.DARK, Tone.QUIET_DARK) if selected else (Tone.TEXT, Tone.QUIET)
        above = caption(f"{id}-title", title, 22, ink, align=0)
        under = subcaption(f"{id}-line", line, 16, tone=quiet, align=0, rows=2)
        words = Column(above, hidden_with_large_text(under), gap=-2)
        content = Row(emoji(f"{id}-icon", picture, 52), words.grow())
        name = t("{name}, selected", name=title) if selected else title
        control = Control(action, spoken=sentences([name, line]))
        if not selected:
            return tile(id, title, control, content, pad=(16, 14))
        widget = Widget(id, "tile", title, state="selected", control=control)
        return piece(widget, content, Tone.PAPER, pad=(16, 14))

    full = option("full-speed-button", False, "hare", t("Full speed"), t("The games as they are"))
    easy = option("easy-button", True, "turtle", t("Take it easy"), t("More time, easier starts"))
    return Row(full.grow(), easy.grow(), gap=16)
