"""Keys on the screen, for typing with a pad or a finger."""

from collections.abc import Callable
from functools import partial

from game.engine.ui.adaptive import in_rows
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, ButtonArt
from game.engine.widgets.text import Label

# While text is typed, these work even if Confirm and Back are bound to letters.
FALLBACK_KEYS = {"return": Intent.CONFIRM, "escape": Intent.BACK}


def echo(t: Translator, added: str, deleted: str) -> str:
    """What a field says of its last change: the letters that came, or the one that was deleted."""
    if deleted:
        return t("Deleted: {letter}", letter=deleted.strip() or t("Space"))
    return added.strip() or (added and t("Space"))


def keyboard(characters: str, type: Callable[[str], None], across: int) -> Node:
    def key(character: str) -> Node:
        control = Control(partial(type, character), tab_stop=character == characters[0])
        widget = Widget(
            f"key-{character}",
            "button",
            character,
            enabled=True,
            art=ButtonArt(Tone.PAPER),
            control=control,
        )
        return Label(widget, 22, bold=True, min_size=(56, MIN_TARGET + 8), rows=1)

    rows = in_rows([*map(key, characters)], across)
    return Column(*(Row(*row, gap=8) for row in rows), gap=8)
