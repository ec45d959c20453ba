"""The stack of scenes, and what a click or an intention does to the one on top."""

from game.ui import focus
from game.ui.frame import Frame
from game.ui.intents import DIRECTIONS, Intent
from game.ui.scene import Change, Go, Open, Push, Scene, lay_out
from game.ui.widget import Point, Widget


class Stage:
    def __init__(self, menu: Scene, *above: Scene) -> None:
        self.scenes = [menu, *above]
        self.widgets: list[Widget] = []
        self.running = True
        self.scene.enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def focus(self) -> Widget | None:
        return focus.focused(self.widgets, self.scene.focus)

    def lay_out(self, frame: Frame) -> Frame:
        self.widgets, frame = lay_out(self.scene, frame)
        return frame

    def move_gauges(self) -> bool:
        if gauges := self.scene.gauges():
            self.widgets = [
                w._replace(data=gauges[w.id]) if w.id in gauges else w for w in self.widgets
            ]
        return bool(gauges)

    def at(self, point: Point) -> Widget | None:
        return next((w for w in reversed(self.widgets) if w.control and w.contains(point)), None)

    def click(self, point: Point) -> Widget | None:
        """Returns the control that it worked, if any."""
        widget = self.at(point)
        if widget and widget.enabled and widget.control and widget.control.slide:
            self.slide(widget, point)
            return widget
        return self.activate(widget)

    def slide(self, widget: Widget, point: Point) -> None:
        if widget.control and widget.control.slide:
            widget.control.slide(min(1, max(0, (point[0] - widget.rect.x) / widget.rect.w)))

    def intend(self, intent: Intent) -> Widget | None:
        """Returns the control that it worked, if any."""
        for widget in self.widgets:
            if widget.control and widget.control.shortcut is intent:
                return self.activate(widget)
        if intent in (Intent.CONFIRM, Intent.HIT):
            return self.activate(self.focus)
        if intent is Intent.BACK:
            self.follow(self.scene.back())
        elif intent is Intent.PAUSE:
            self.scene.toggle_pause()
        elif intent in (*DIRECTIONS, Intent.NEXT, Intent.PREVIOUS):
            return self.steer(intent)
        return None

    def steer(self, intent: Intent) -> Widget | None:
        current = self.focus
        if current is None or current.control is None:
            return None
        if current.control.adjust and intent in (Intent.LEFT, Intent.RIGHT):
            current.control.adjust(DIRECTIONS[intent][0])
            return current
        if not (current.control.sticky and intent in DIRECTIONS):
            self.scene.focus = focus.moved(self.widgets, current, intent).id
        return None

    def activate(self, widget: Widget | None) -> Widget | None:
        if widget is None or widget.control is None or not widget.enabled:
            return None
        self.follow(widget.control.action())
        return widget

    def follow(self, change: Change | None) -> None:
        if change is Go.QUIT:
            self.running = False
        elif change is not None:
            if not isinstance(change, Push):
                self.close_down_to(len(self.scenes) - 1 if change is Go.BACK else 1)
            if isinstance(change, Push | Open):
                self.scenes.append(change.scene)
            self.scene.enter()

    def close_down_to(self, count: int) -> None:
        while len(self.scenes) > max(1, count):
            self.scenes.pop().leave()
