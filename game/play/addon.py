"""How a feature adds to a game's start screen, pause and result, without the game knowing it."""

from collections.abc import Sequence
from enum import Enum, auto

from game.core.round import Record
from game.engine.ui.layout import Node
from game.engine.ui.translation import Translator
from game.engine.widgets.text import note


class Place(Enum):
    """Where on a game's screens a RoundAddon can put nodes."""

    START_NOTE = auto()  # under the cards of the modes, or in their place if there is no choice
    START_OPTIONS = auto()  # above the mode's own options
    PAUSE_BUTTONS = auto()
    RESULT_ROWS = auto()  # under the score and the medal
    RESULT_CORNER = auto()  # beside the buttons. Large text leaves no room for it.
    # Only Higher or Lower has room for these four.
    START_BUTTONS = auto()  # beside Start Game
    START_PICTURE = auto()  # in place of the game's emblem
    START_PREVIEW = auto()  # on the map
    RESULT_PICTURE = auto()  # under the picture of the round


class RoundAddon:
    """What one feature adds to the screens of one round. `Feature.round_addon` makes it."""

    def subtitle(self) -> str:
        """A few words under the game's title."""
        return ""

    def nodes(self, place: Place) -> Sequence[Node | None]:
        """The nodes for a place. Every layout asks, so do slow work in `on_finished` or earlier."""
        return ()

    def on_finished(self, record: Record) -> None:
        """The round is over and stored, and its result is about to be shown."""


def practice_note(t: Translator, id: str = "occasion") -> Node:
    return note(id, t("You have met this round before, so it is practice."))


def first_attempt_note(t: Translator, *more: str) -> Node:
    rule = t("Everyone gets the same round. Only your first attempt counts.")
    return note("occasion", " ".join([rule, *more]))
