"""How a feature adds to a game's start screen, pause and result, without the game knowing it."""

from collections.abc import Sequence
from enum import Enum, auto

from game.core.round import Record
from game.engine.ui.layout import Node
from game.engine.ui.translation import Translator
from game.engine.widgets.text import note


class Place(Enum):
    """Where on a game's screens a RoundAddon can put nodes."""

    START_NOTE = auto()  # under the modes, or in their place if there is no choice
    START_PREVIEW = auto()  # in place of the rule that is acted out
    START_OPTIONS = auto()  # above the mode's own options
    START_BUTTONS = auto()  # beside Start Game
    PAUSE_BUTTONS = auto()
    RESULT_ROWS = auto()  # under the score
    RESULT_OFFER = auto()  # in place of the mascot's line
    RESULT_NOTES = auto()  # under the mascot
    RESULT_CORNER = auto()  # in the header, or with large text under the score


class RoundAddon:
    """What one feature adds to the screens of one round. `Feature.round_addon` makes it."""

    def subtitle(self) -> str:
        """A few words under the game's title."""
        return ""

    def remark(self) -> str:
        """What the mascot says on the result, in place of a line of its own."""
        return ""

    def nodes(self, place: Place) -> Sequence[Node | None]:
        """The nodes for a place. Every layout asks, so do slow work in `on_finished` or earlier."""
        return ()

    def on_finished(self, record: Record) -> None:
        """The round is over and stored, and its result is about to be shown."""


def practice_note(t: Translator, id: str = "occasion") -> Node:
    return note(id, t("You have met this round before, so it is practice."))


def first_attempt_note(t: Translator) -> Node:
    return note("occasion", t("Everyone gets the same round. Only your first attempt counts."))
