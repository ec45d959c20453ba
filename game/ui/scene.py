"""A screen of the program, and the ways from one to another."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto

from game.ui.intents import Intent, Owner, Press
from game.ui.layout import Node
from game.ui.theme import BLUE, Colour
from game.ui.viewport import Box, Viewport
from game.ui.widget import SceneChange, Widget


class Go(SceneChange, Enum):
    """Changes that only close scenes."""

    BACK = auto()
    MENU = auto()
    QUIT = auto()


class Scene(ABC):
    """One screen. It describes itself in `view`, and the loop calls the other methods."""

    name = ""  # for --drive
    accent: Colour = BLUE
    has_rivals = False  # several players race each other, so no press may wait for another's

    def __init__(self) -> None:
        self.focus = ""  # the id of the focused control, or empty for the default one
        self.needs_redraw = True

    @abstractmethod
    def view(self, viewport: Viewport) -> Node:
        """Describe the screen as it is now. This changes nothing."""

    def redraw(self) -> None:
        """Say that the view has changed. The loop does so itself after every press."""
        self.needs_redraw = True

    @property
    def times_input(self) -> bool:
        """Whether the loop should wake for input the moment that it arrives."""
        return False

    @property
    def always_shows_focus(self) -> bool:
        """Whether the focus stays in sight while the mouse or a finger is in use."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether nothing is due soon, so that the loop may sleep through a few ticks."""
        return True

    def update(self, ms: int) -> None:
        """Let time pass."""

    def due_changes(self) -> Sequence[SceneChange | None]:
        """Asked at every step, for a scene that leaves by itself rather than on a press."""
        return ()

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        """These widgets have just reached the screen. Called only while `times_input`."""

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

    def on_pad_lost(self, pad: Owner) -> None:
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


class Replace(SceneChange):
    """Close the scene on top, and go to this one in its place."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


class Open(SceneChange):
    """Close every scene above the menu, and go to this one."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


class Return(SceneChange):
    """Close every scene above one that is open."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene


def lay_out(scene: Scene, viewport: Viewport) -> tuple[list[Widget], Viewport]:
    """Place a scene's widgets. If they cannot fit, the text shrinks, and then everything.

    Returns the widgets, and the viewport that they were laid out for in the end.
    """
    for tries_left in reversed(range(20)):
        root, is_enlarged = scene.view(viewport), viewport.text_scale > 1
        if root.heights(viewport, viewport.width).minimum <= viewport.height or not tries_left:
            widgets = list(root.place(viewport, Box(0, 0, viewport.width, viewport.height)))
            if not (is_enlarged and any(widget.lines.is_cramped for widget in widgets)):
                break
        if is_enlarged:
            viewport = viewport._replace(text_scale=max(1, viewport.text_scale - 0.125))
        else:
            viewport = viewport._replace(unit=viewport.unit * 0.94)
    return widgets, viewport
