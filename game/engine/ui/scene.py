"""A screen of the program, and the ways from one to another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf
from typing import ParamSpec

from game.engine.ui.intents import Controller, Intent, Press
from game.engine.ui.layout import Node
from game.engine.ui.theme import GOLD, HOME_SKY, Colour, Sky
from game.engine.ui.widget import Action, SceneChange

P = ParamSpec("P")


class Go(SceneChange, Enum):
    """What an action returns to close scenes without opening one."""

    BACK = auto()
    MENU = auto()
    QUIT = auto()  # the loop first asks about anything that is not saved
    EXIT = auto()  # with no further question


class Scene(ABC):
    """One screen. It describes itself in `view`, and the loop calls the other methods."""

    name = ""  # for --drive
    accent: Colour = GOLD
    sky: Sky = HOME_SKY
    takes_text = False  # `on_text` needs this, and so does a true `Press.typed`
    takes_paste = False  # whether Ctrl+V is its own, and does not open a table

    def __init__(self) -> None:
        self.focus = ""  # the id of the focused control, or empty for the default one
        self.needs_redraw = True

    @abstractmethod
    def view(self) -> Node:
        """Describe the screen as it is now. This changes nothing."""

    def view_ahead(self) -> Node | None:
        """The view that will soon follow by itself, if known. Its pictures are made meanwhile."""
        return None

    def redraw(self) -> None:
        """Say that the view has changed. The loop does so itself after every press."""
        self.needs_redraw = True

    @property
    def times_input(self) -> bool:
        """Whether the loop should wake for input the moment that it arrives."""
        return False

    @property
    def score(self) -> int | None:
        """The figure of the widget "score". While input is timed, it is drawn ahead of the view."""
        return None

    @property
    def always_shows_focus(self) -> bool:
        """Whether the focus stays in sight while the mouse or a finger is in use."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether nothing is due soon, so that the loop may sleep through a few ticks."""
        return True

    @property
    def ms_until_change(self) -> float:
        """If it knows when it will change by itself, the loop wakes then and not at a tick."""
        return inf

    def update(self, ms: int) -> None:
        """Let so many milliseconds pass."""

    def due_changes(self) -> Sequence[SceneChange | None]:
        """Asked at every step, for a scene that leaves by itself rather than on a press."""
        return ()

    def capture(self, press: Press) -> Intent | None:
        """A first look at a key or a button. Returns the intention to act on, if any."""
        return press.intent

    def on_text(self, text: str) -> None:
        """Something was typed. A scene that takes it has to ask for a redraw."""

    def on_press(self) -> None:
        """Something was pressed or clicked, whether or not that did anything."""

    def on_back(self) -> SceneChange | None:
        return Go.BACK

    def on_pause_button(self) -> None:
        """The pause button of a pad was pressed."""

    def on_away(self) -> None:
        """The player cannot be playing: the window is out of sight, or the pad has gone."""

    def on_pad_lost(self, pad: Controller) -> None:
        """Every open scene is told. One that shows it has to ask for a redraw."""

    def on_stall(self) -> None:
        """The loop stood still for a moment, and that time was dropped."""

    def on_new_day(self) -> None:
        """The date has changed while the scene was on top."""

    def on_enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def on_close(self) -> None:
        """The scene is closing for good."""


class Push(SceneChange):
    """Go to a scene, from which Back returns to this one."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


def opener(scene: Callable[P, Scene], *args: P.args, **options: P.kwargs) -> Action:
    """An action that makes this scene, and goes to it."""
    return lambda: Push(scene(*args, **options))


class Replace(SceneChange):
    """Close the scene on top, and go to this one in its place."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


class Open(SceneChange):
    """Close every scene above the menu, and go to this one."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


class ReturnTo(SceneChange):
    """Close every scene above the one of this name. If none is open, do something else."""

    def __init__(self, name: str, otherwise: Action) -> None:
        self.name, self.otherwise = name, otherwise
