"""A screen of the program, and the ways from one to another."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.ui.frame import Box, Frame
from game.ui.intents import Device
from game.ui.layout import Node
from game.ui.widget import Widget


class Push(NamedTuple):
    scene: "Scene"


class Open(NamedTuple):
    """Leave every scene above the menu, and go to this one."""

    scene: "Scene"


class Go(Enum):
    BACK = auto()
    MENU = auto()
    QUIT = auto()


Change = Push | Open | Go


class Scene:
    name = ""
    accent = "#38bdf8"

    def __init__(self) -> None:
        self.focus = ""
        self.pages: dict[str, int | str] = {}

    def view(self, frame: Frame) -> Node:
        """Describe the screen. This changes nothing."""
        raise NotImplementedError

    @property
    def live(self) -> bool:
        """Whether the view has to be laid out anew at every tick."""
        return False

    def gauges(self) -> Mapping[str, float]:
        """The data of widgets that move with every tick, by id. It saves laying them out again."""
        return {}

    @property
    def timing(self) -> bool:
        """Whether input has to be stamped at the moment it arrives."""
        return False

    def elapse(self, ms: int) -> bool:
        """Let time pass, and say whether that changed the view."""
        return False

    def presented(self, widgets: Sequence[Widget]) -> bool:
        """These widgets have just reached the screen. Say whether that changed the view."""
        return False

    def pressed(self) -> None:
        """Something was pressed, whether or not it did anything."""

    def capture(self, device: Device, name: str, typed: str) -> bool:
        """A first look at a key or a button. True keeps it from being taken as an intention."""
        return False

    def back(self) -> Change | None:
        return Go.BACK

    def toggle_pause(self) -> None:
        """The pause button of a pad was pressed."""

    def away(self) -> None:
        """The player cannot be playing: the window is out of sight, or the pad has gone."""

    def stalled(self) -> None:
        """The loop stood still for a moment, and that time was dropped."""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is closing for good."""


def lay_out(scene: Scene, frame: Frame) -> tuple[list[Widget], Frame]:
    """Place a scene's widgets. If it cannot fit, its text shrinks, and then everything."""
    root = scene.view(frame)
    for _ in range(20):
        if root.span(frame, frame.width).least <= frame.height:
            break
        if frame.text_scale > 1:
            frame = frame._replace(text_scale=max(1, frame.text_scale - 0.125))
        else:
            frame = frame._replace(unit=frame.unit * 0.94)
        root = scene.view(frame)
    return list(root.place(frame, Box(0, 0, frame.width, frame.height))), frame
