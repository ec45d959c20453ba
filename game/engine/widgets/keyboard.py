"""Keys on the screen, for typing with a pad or a finger."""

from collections.abc import Callable
from functools import partial

from game.engine.ui.adaptive import grid_of
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node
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
        art = ButtonArt(Tone.PAPER)
        widget = Widget(f"key-{character}", "button", character, art=art, control=control)
        return Label(widget, 22, min_size=(56, MIN_TARGET + 8))

    return grid_of([*map(key, characters)], across, gap=8)
