"""What a game hands to the arcade. The menu, pause, results, records and replays do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.core.countries import Country
from game.core.model import Mark, Model, Setup
from game.core.rules import Rules, Trouble
from game.core.text import N_
from game.gfx.painter import Art
from game.screens.page import Hint
from game.screens.services import Services
from game.shell.store import Standing
from game.ui.chart import Chart
from game.ui.frame import Frame
from game.ui.layout import Node
from game.ui.parts import alert
from game.ui.translation import Translator
from game.ui.widget import Widget

M = TypeVar("M", bound=Model)


class Table(ABC, Generic[M]):
    """One round as the player sees it: its model as widgets, and their actions as moves."""

    # The sound of each event that has one.
    sounds: ClassVar[Mapping[Enum, str]] = {}
    # The round is there from the start, and Reset Game deals another.
    opens_dealt: ClassVar[bool] = False
    # The move that ends a round early and keeps its score, if it has one.
    end_move: ClassVar[str] = ""
    # Reactions are timed: input is stamped on arrival, and a pause ends with a count-in.
    timed: ClassVar[bool] = False
    again: ClassVar[tuple[str, str]] = ("play-again-button", N_("Play Again"))
    # In a replay, the table only shows moves.
    watching = False

    def __init__(self, services: Services, model: M, play: Callable[[str], None]) -> None:
        self.services, self.model, self.play = services, model, play
        self.pages: dict[str, int | str] = {}

    @property
    def t(self) -> Translator:
        return self.services.t

    @abstractmethod
    def stats(self, best: Mark | None) -> list[Node]:
        """The figures in the header."""

    @abstractmethod
    def board(self, frame: Frame) -> Node:
        """The round while it runs."""

    @abstractmethod
    def hint(self) -> Hint:
        """How to make a move, with each kind of device."""

    @abstractmethod
    def verdict(self, new_best: bool) -> list[Node | None]:
        """How the round went, a line at a time."""

    @abstractmethod
    def outcome(self) -> str:
        """How the round went, in a few words."""

    def preview(self, frame: Frame, count: int = 0) -> Node | None:
        """What stands beside the options before a round, or shows the count after a pause."""
        return None

    def remains(self, frame: Frame) -> Node:
        """What stands beside the result."""
        return self.board(frame)

    def result_buttons(self) -> list[Node]:
        return []

    def new_best(self, earned: bool) -> Node | None:
        return alert("new-best", self.t("New Best"), "success", icon="star") if earned else None

    @property
    def seconds(self) -> int:
        """What its timer shows, if it has one."""
        return 0

    def gauges(self) -> Mapping[str, float]:
        """How full each ring is, by its widget's id."""
        return {}

    def suggests_relaxing(self) -> bool:
        """Whether this round's result should point to relaxed timing."""
        return False

    def resume_sound(self) -> str:
        """What is heard when the count-in ends."""
        return "tick"

    def marks(self) -> list[int]:
        """The moments to mark on a replay's bar."""
        return []

    def react(self, events: Sequence[Enum]) -> None:
        for event in events:
            if event in self.sounds:
                self.services.audio.play(self.sounds[event])

    def tick(self) -> None:
        """Time has passed in a running round."""

    def presented(self, widgets: Sequence[Widget]) -> None:
        """These widgets have just reached the screen."""

    def interrupt(self) -> None:
        """The player was kept from playing."""


class Game(NamedTuple):
    rules: Rules
    title: str
    tagline: str
    accent: str
    tables: Mapping[str, type[Table[Any]]]  # by mode
    # The game's own roles. One of them, "ID-emblem", is its picture on the menu.
    art: Mapping[str, Art]
    # A mark in words, and the name of what it measures, in a mode.
    describe: Callable[[Translator, str, Mark], str]
    measure: Callable[[Translator, str], str]
    # The game's own chart on the records screen.
    insight: Callable[[Services, Sequence[Standing]], Chart | None]
    # Whether a list of countries is enough for a setup.
    playable: Callable[[Setup, Sequence[Country]], bool] = lambda setup, countries: True
    # What a personal mode deals from.
    trouble: Callable[[Services], Trouble] = lambda services: {}

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def emblem(self) -> Widget:
        return Widget(f"{self.id}-emblem", f"{self.id}-emblem")

    def label(self, t: Translator, setup: Setup) -> str:
        """What sets this round apart from the game's others."""
        mode = self.rules.mode(setup.mode)
        parts = [t(mode.name), *(t(c.values[setup.options[c.id]]) for c in mode.choices)]
        return " · ".join(filter(None, [*parts, setup.list_name, relaxed(t, setup.pace)]))


def relaxed(t: Translator, pace: float) -> str:
    return t("Relaxed {factor}", factor=t.factor(pace)) if pace != 1 else ""
