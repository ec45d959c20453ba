"""The stack of scenes, and what a click or an intention does to the one on top."""

from collections.abc import Callable, Sequence

from game.engine.ui import focus
from game.engine.ui.drag import Drag
from game.engine.ui.intents import DIRECTIONS, Intent
from game.engine.ui.layout import lay_out
from game.engine.ui.scene import Go, Open, Push, Replace, ReturnTo, Scene
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Point, SceneChange, Widget

# A longer gap between two updates is not the player's doing, and is dropped.
# After a far longer one, such as a closed laptop, the player is not ready either.
_STALL_MS, _AWAY_MS = 250, 1500
_NEAR_MISS = 32  # layout units


class SceneStack:
    """The open scenes, with the menu at the bottom, and the widgets of the one on top."""

    def __init__(self, scenes: Sequence[Scene], get_viewport: Callable[[], Viewport]) -> None:
        self.open_scenes = list(scenes)
        self._get_viewport = get_viewport
        self._window_viewport = self.viewport = get_viewport()  # the second may be shrunk to fit
        self.laid_out: Scene | None = None  # the scene that `widgets` belong to
        self.mouse: Point | None = None
        self.drag: Drag | None = None
        self.widgets: list[Widget] = []
        self.running = True
        self.wants_to_quit = False
        self.top.on_enter()

    @property
    def top(self) -> Scene:
        return self.open_scenes[-1]

    @property
    def focus(self) -> Widget | None:
        return focus.focused(self.widgets, self.top.focus)

    @property
    def hovered(self) -> Widget | None:
        if self.drag:
            return self.drag.target(self.widgets)
        return self.control_at(self.mouse) if self.mouse else None

    @property
    def pointed_at(self) -> Point | None:
        """Where the player points: with the mouse, or else with a focus that they have moved."""
        moved = self.focus if self.top.focus else None
        return self.mouse or (moved.rect.centre if moved else None)

    def update(self, ms: int) -> None:
        if ms > _STALL_MS:
            if ms > _AWAY_MS:
                self.top.on_away()
            self.top.on_stall()
            self.top.redraw()
        elif ms:
            self.top.update(ms)
        for change in self.top.due_changes():
            self.change(change)

    def lay_out(self) -> bool:
        """Bring the widgets up to date. Returns whether they were out of date."""
        viewport = self._get_viewport()
        if not self.top.needs_redraw and viewport == self._window_viewport:
            return False
        self.top.needs_redraw, self.laid_out, self._window_viewport = False, self.top, viewport
        self.widgets, self.viewport = lay_out(self.top.view(), viewport)
        return True

    def control_at(self, point: Point) -> Widget | None:
        """The topmost control there. A near miss of a button is no press of the card under it."""
        controls, reach = [w for w in self.widgets if w.control], _NEAR_MISS * self.viewport.unit
        for place, widget in reversed(list(enumerate(controls))):
            if widget.contains(point):
                later = controls[place + 1 :]
                on_it = (w for w in later if w.role == "button" and widget.contains(w.rect.centre))
                return None if any(w.rect.is_near(point, reach) for w in on_it) else widget
        return None

    def click(self, widget: Widget | None, point: Point) -> Widget | None:
        """Handle a click on a widget. Returns the control that it activated, if any."""
        if widget and widget.enabled and widget.control and widget.control.click_at:
            widget.control.click_at(min(1, max(0, (point[0] - widget.rect.x) / widget.rect.w)))
            return widget
        if widget and widget.enabled and widget.control and widget.control.point_at:
            widget.control.point_at(point, widget.rect)
            return widget
        return self.activate(widget)

    def handle_intent(self, intent: Intent) -> Widget | None:
        """Act on an intention. Returns the control that it activated, if any."""
        for widget in self.widgets:
            if widget.control and widget.control.shortcut is intent:
                return self.activate(widget)
        if intent in (Intent.CONFIRM, Intent.HIT):
            return self.activate(self.focus)
        if intent is Intent.BACK:
            self.change(self.top.on_back())
        elif intent is Intent.PAUSE:
            self.top.on_pause_button()
        elif intent in (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS):
            return self.steer(intent)
        return None

    def repeat(self, direction: Intent) -> Widget | None:
        """Repeat a held direction. It never works a shortcut, so a held key is one game move."""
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
        steer = current.control.steer
        if steer and intent in DIRECTIONS and steer(DIRECTIONS[intent]):
            return current
        if not (current.control.sticky and intent in DIRECTIONS):
            self.top.focus = focus.moved(self.widgets, current, intent).id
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
                self.wants_to_quit = True
                return
            case Go.EXIT:
                self.running = False
                return
            case Go.BACK:
                self.close_down_to(len(self.open_scenes) - 1)
            case Go.MENU:
                self.close_down_to(1)
            case Open():
                self.close_down_to(1)
                self.open_scenes.append(change.scene)
            case Replace():
                self.close_down_to(len(self.open_scenes) - 1)
                self.open_scenes.append(change.scene)
            case ReturnTo():
                matches = [scene.name == change.name for scene in self.open_scenes]
                if not any(matches):
                    self.change(change.otherwise())
                    return
                self.close_down_to(matches.index(True) + 1)
            case Push():
                self.open_scenes.append(change.scene)
        self.top.on_enter()
        self.top.redraw()

    def close_down_to(self, count: int) -> None:
        while len(self.open_scenes) > max(1, count):
            self.open_scenes.pop().on_close()
