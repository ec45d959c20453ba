"""Decides what each input does: work a control, move the focus, or change a setting."""

from math import dist

from game.arcade import Arcade
from game.engine.desktop.audio import CommonSound
from game.engine.desktop.input import (
    Click,
    DroppedFile,
    FrameShown,
    Input,
    Motion,
    PadLost,
    Signal,
    Typed,
)
from game.engine.gfx.renderer import Renderer
from game.engine.ui.drag import Drag
from game.engine.ui.intents import DIRECTIONS, Device, Intent, Press
from game.engine.ui.narrator import Narrator
from game.engine.ui.scene import Go
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.widget import Point, Widget
from game.services import Services

# For this long, the press that started a round does nothing more.
_DOUBLE_PRESS_MS, _DOUBLE_CLICK_PIXELS = 300, 8


class InputHandler:
    """Acts on the scene on top of the stack for each input that the loop gives it."""

    def __init__(
        self,
        services: Services,
        stack: SceneStack,
        renderer: Renderer,
        narrator: Narrator,
        arcade: Arcade,
    ) -> None:
        self.services, self._stack, self._arcade = services, stack, arcade
        self.renderer, self.narrator = renderer, narrator
        self._dragged: Widget | None = None
        self._starting_press: tuple[Press | Click, int] | None = None  # with its time
        self._left_at: int | None = None  # when the last press was made, if it changed the scene
        self._pressed_layout: list[Widget] | None = None  # the widgets at the last press

    def handle(self, input: Input, now: int) -> None:
        scene = self._stack.top
        # A press that was made before a scene appeared was meant for the last one.
        is_in_sight = self._stack.laid_out is scene
        match input:
            case Press() | Click() if is_in_sight and not self.is_double(input, now):
                self._handle_press(input, now)
            case Typed(text) if is_in_sight:
                scene.on_text(text)
            case FrameShown() if input.scene is scene:
                for widget in input.widgets:
                    if widget.on_shown:
                        widget.on_shown()
            case Motion():
                self.move(input)
            case DroppedFile(path):
                self.signal(Signal.AWAY)
                self._stack.change(self._arcade.open_file(path))
            case PadLost(pad, was_in_use):
                for open_scene in self._stack.open_scenes:
                    open_scene.on_pad_lost(pad)
                if was_in_use:
                    self.signal(Signal.AWAY)
            case Signal.CLICK_ENDED:
                self.drop(now)
            case Signal():
                self.signal(input)

    def _handle_press(self, input: Press | Click, now: int) -> None:
        scene = self._stack.top
        if self._pressed_layout is self._stack.widgets:
            self._stack.lay_out()  # so that this press sees what the last one changed
        self._pressed_layout = self._stack.widgets
        activated = self.click(input) if isinstance(input, Click) else self.press(input)
        self._answer_press(activated, now)
        self._left_at = None if self._stack.top is scene else now
        if activated and activated.control and activated.control.debounced:
            self._starting_press = input, now
        elif isinstance(input, Click) or self._stack.top is not scene:
            self._starting_press = None

    def is_double(self, input: Press | Click, now: int) -> bool:
        """Whether this repeats the press that has just started a round or changed the scene."""
        if isinstance(input, Click) and input.is_second and self._left_at is not None:
            return now < self._left_at + _DOUBLE_PRESS_MS
        if self._starting_press is None or now >= self._starting_press[1] + _DOUBLE_PRESS_MS:
            return False
        first = self._starting_press[0]
        if isinstance(first, Click) and isinstance(input, Click):
            return dist(first.point, input.point) <= _DOUBLE_CLICK_PIXELS
        return first == input

    def click(self, click: Click) -> Widget | None:
        self._stack.mouse = click.point if click.device is Device.MOUSE else None
        activated = self._stack.click(self._stack.control_at(click.point), click.point)
        control = activated.control if activated else None
        self._dragged = activated if control and control.draggable else None
        is_carried = activated and control and control.is_carried
        self._stack.drag = Drag(activated, click.point) if activated and is_carried else None
        return activated

    def drop(self, now: int) -> None:
        """End a drag, as the button or the finger comes up."""
        self._dragged = None
        if drag := self._stack.drag:
            self._stack.drag = None
            self._answer_press(self._stack.activate(drag.target(self._stack.widgets)), now)

    def press(self, press: Press) -> Widget | None:
        services, settings, scene = self.services, self.services.settings, self._stack.top
        self._stack.mouse = None
        if press.name == "paste" and not scene.takes_paste:
            self.signal(Signal.AWAY)
            self._stack.change(self._arcade.paste())
            return None
        match scene.capture(press):
            case None:
                pass
            case intent if press.is_repeat and intent not in DIRECTIONS:
                pass
            case Intent.FULLSCREEN:
                services.set(fullscreen=not settings.fullscreen)
            case Intent.SPEECH:
                services.say(services.t("Speech is off"), interrupt=True)
                services.set(speech=not settings.speech)
                self.narrator.start_over()
            case Intent.READ:
                self.narrator.read_in_full()
            case intent:
                focus = scene.focus
                act = self._stack.repeat if press.is_repeat else self._stack.handle_intent
                activated = act(intent)
                if not activated and scene.focus not in (focus, ""):
                    services.audio.play(CommonSound.MOVE)
                return activated
        return None

    def _answer_press(self, activated: Widget | None, now: int) -> None:
        """`activated` is the control that the press has activated, if any."""
        if activated and activated.control:
            self.renderer.note_press(activated, now)
            if not activated.control.silent:
                self.services.audio.play(CommonSound.PRESS)
        self.narrator.interrupt()
        self._stack.top.on_press()
        self._stack.top.redraw()

    def move(self, motion: Motion) -> None:
        self._move_mouse(motion.point if motion.device is Device.MOUSE else None)
        if self._stack.drag:
            self._stack.drag.point = motion.point
            self._stack.top.redraw()
        if self._dragged:
            self._stack.click(self._dragged, motion.point)
            self._stack.top.redraw()

    def _move_mouse(self, point: Point | None) -> None:
        before, self._stack.mouse = self._stack.hovered, point
        if self._stack.hovered is not before:
            self._stack.top.redraw()

    def signal(self, signal: Signal) -> None:
        match signal:
            case Signal.QUIT:
                self._stack.change(Go.QUIT)
            case Signal.POINTER_LEFT:
                self._move_mouse(None)
            case Signal.AWAY:
                self._stack.drag = None
                self._stack.top.on_away()
                self._stack.top.redraw()
            case Signal.PIXELS_LOST:
                self.renderer.forget_pixels()
                self._stack.top.redraw()
            case Signal.SPEAKER_ADDED:
                self.services.audio.on_device_added()
            case Signal.SPEAKER_LOST:
                self.services.audio.on_device_lost()
