"""The stack of scenes, and what a click or an intention does to the one on top."""

from collections.abc import Callable, Iterator, Sequence

from game.ui import focus
from game.ui.intents import DIRECTIONS, Intent
from game.ui.scene import Go, Open, Push, Replace, Return, Scene, lay_out
from game.ui.viewport import Box, Viewport
from game.ui.widget import Point, SceneChange, Widget


class SceneStack:
    """The open scenes, with the menu at the bottom, and the widgets of the one on top."""

    def __init__(self, scenes: Sequence[Scene], get_viewport: Callable[[], Viewport]) -> None:
        self.scenes = list(scenes)
        self.get_viewport = get_viewport
        self.viewport = get_viewport()
        self.widgets: list[Widget] = []
        self.running = True
        self.scene.on_enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def focus(self) -> Widget | None:
        return focus.focused(self.widgets, self.scene.focus)

    def lay_out(self) -> bool:
        """Bring the widgets up to date. Returns whether they were out of date."""
        if not self.scene.needs_redraw:
            return False
        self.scene.needs_redraw = False
        self.widgets, self.viewport = lay_out(self.scene, self.get_viewport())
        return True

    def peek(self) -> Iterator[Widget]:
        """The next widgets, each placed only when it is asked for. They may not all fit."""
        viewport = self.viewport
        return self.scene.view(viewport).place(viewport, Box(0, 0, viewport.width, viewport.height))

    def control_at(self, point: Point) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.control and w.contains(point)), None)

    def click(self, widget: Widget | None, point: Point) -> Widget | None:
        """Returns the control that it activated, if any."""
        if widget and widget.enabled and widget.control and widget.control.click_at:
            widget.control.click_at(min(1, max(0, (point[0] - widget.rect.x) / widget.rect.w)))
            return widget
        if widget and widget.enabled and widget.control and widget.control.point_at:
            widget.control.point_at(point, widget.rect)
            return widget
        return self.activate(widget)

    def intend(self, intent: Intent) -> Widget | None:
        """Returns the control that it activated, if any."""
        for widget in self.widgets:
            if widget.control and widget.control.shortcut is intent:
                return self.activate(widget)
        if intent in (Intent.CONFIRM, Intent.HIT):
            return self.activate(self.focus)
        if intent is Intent.BACK:
            self.change(self.scene.on_back())
        elif intent is Intent.PAUSE:
            self.scene.on_pause_button()
        elif intent in (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS):
            return self.steer(intent)
        return None

    def repeat(self, direction: Intent) -> Widget | None:
        """A held direction moves on, but never works a shortcut: a held key is one move."""
        controls = [widget.control for widget in self.widgets if widget.control]
        if any(control.shortcut is direction for control in controls):
            return None
        control = self.focus.control if self.focus else None
        if control and control.adjust and DIRECTIONS[direction][0] and not control.repeats:
            return None
        return self.steer(direction)

    def steer(self, intent: Intent) -> Widget | None:
        """Adjust the focused control, or move the focus."""
        current = self.focus
        if current is None or current.control is None:
            return None
        if current.control.adjust and intent in (Intent.LEFT, Intent.RIGHT):
            current.control.adjust(DIRECTIONS[intent][0])
            return current
        if (
            current.control.steer
            and intent in DIRECTIONS
            and current.control.steer(DIRECTIONS[intent])
        ):
            return current
        if not (current.control.sticky and intent in DIRECTIONS):
            self.scene.focus = focus.moved(self.widgets, current, intent).id
        return None

    def activate(self, widget: Widget | None) -> Widget | None:
        if widget is None or widget.control is None or not widget.enabled:
            return None
        self.change(widget.control.action())
        return widget

    def change(self, change: SceneChange | None) -> None:
        match change:
            case None:
                return
            case Go.QUIT:
                self.running = False
                return
            case Go.BACK:
                self.close_down_to(len(self.scenes) - 1)
            case Go.MENU:
                self.close_down_to(1)
            case Open():
                self.close_down_to(1)
                self.scenes.append(change.scene)
            case Replace():
                self.close_down_to(len(self.scenes) - 1)
                self.scenes.append(change.scene)
            case Return():
                self.close_down_to(self.scenes.index(change.scene) + 1)
            case Push():
                self.scenes.append(change.scene)
        self.scene.on_enter()
        self.scene.redraw()

    def close_down_to(self, count: int) -> None:
        while len(self.scenes) > max(1, count):
            self.scenes.pop().on_close()
