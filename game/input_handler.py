"""Decides what each input does: work a control, move the focus, or change a setting."""

from collections.abc import Callable, Iterable
from math import dist
from pathlib import Path

from game.desktop.audio import CommonSound
from game.desktop.input import Click, DroppedFile, Input, Motion, PadLost, Signal, Typed
from game.gfx.renderer import Renderer
from game.services import Services
from game.ui.intents import DIRECTIONS, Device, Intent, Press, Release
from game.ui.narrator import Narrator
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.widget import Point, SceneChange, Widget

# For this long, the press that started a round does nothing more.
DOUBLE_PRESS_MS, DOUBLE_CLICK_PIXELS = 300, 8
REPEAT_AFTER_MS, REPEAT_EVERY_MS = 400, 90


class InputHandler:
    """The loop gives it each batch of input, and it acts on the scene on top of the stack."""

    def __init__(
        self,
        *,
        services: Services,
        stack: SceneStack,
        renderer: Renderer,
        narrator: Narrator,
        open_file: Callable[[Path], SceneChange | None],
    ) -> None:
        self.services = services
        self.stack = stack
        self.renderer = renderer
        self.narrator = narrator
        self.open_file = open_file
        self.mouse: Point | None = None
        self.dragged: Widget | None = None
        self.starting_press: tuple[Press | Click, int] | None = None  # with its time
        self.held: tuple[Press, int] | None = None  # with the time of its next repeat

    def hovered(self) -> Widget | None:
        return self.stack.control_at(self.mouse) if self.mouse else None

    def handle(self, inputs: Iterable[Input], now: int) -> None:
        scene, is_first_press = self.stack.scene, True
        for input in inputs:
            match input:
                case Press() | Click() if self.stack.scene is scene:  # never lands on the next one
                    if self.is_double(input, now):
                        continue
                    if not is_first_press:
                        self.stack.lay_out()  # so that it meets what the last press has left
                    is_first_press = False
                    activated = self.click(input) if isinstance(input, Click) else self.press(input)
                    self.answer_press(activated, now)
                    self.remember(input, activated, scene, now)
                case Release(owner, name) if self.held and self.held[0].owner == owner:
                    self.held = None if self.held[0].name == name else self.held
                case Typed(text) if self.stack.scene is scene:
                    scene.on_text(text)
                case Motion():
                    self.move(input)
                case DroppedFile(path):
                    self.signal(Signal.AWAY)
                    self.stack.change(self.open_file(path))
                case PadLost(pad, was_in_use):
                    for open_scene in self.stack.scenes:
                        open_scene.on_pad_lost(pad)
                    if was_in_use:
                        self.signal(Signal.AWAY)
                case Signal():
                    self.signal(input)

    def remember(
        self, input: Press | Click, activated: Widget | None, scene: Scene, now: int
    ) -> None:
        """Note a press that may be doubled or held. `scene` is the one that it was made on."""
        if activated and activated.control and activated.control.starts_round:
            self.starting_press = input, now
        elif isinstance(input, Click) or self.stack.scene is not scene:
            self.starting_press = None
        self.held = None
        if isinstance(input, Press) and (input.intent in DIRECTIONS or input.name == "backspace"):
            self.held = input._replace(is_repeat=True), now + REPEAT_AFTER_MS

    def is_double(self, input: Press | Click, now: int) -> bool:
        """Whether this is the press that has just started a round, made again."""
        if self.starting_press is None or now >= self.starting_press[1] + DOUBLE_PRESS_MS:
            return False
        first = self.starting_press[0]
        if isinstance(first, Click) and isinstance(input, Click):
            return dist(first.point, input.point) <= DOUBLE_CLICK_PIXELS
        return first == input

    def repeat_held_press(self, now: int) -> None:
        """A held arrow goes on moving the focus, and a held Backspace goes on deleting."""
        if self.held and now >= self.held[1] and not self.stack.scene.times_input:
            press = self.held[0]
            self.held = press, now + REPEAT_EVERY_MS
            self.answer_press(self.press(press), now)

    def click(self, click: Click) -> Widget | None:
        self.mouse = click.point if click.device is Device.MOUSE else None
        activated = self.stack.click(self.stack.control_at(click.point), click.point)
        self.dragged = (
            activated if activated and activated.control and activated.control.draggable else None
        )
        return activated

    def press(self, press: Press) -> Widget | None:
        services, settings, scene = self.services, self.services.settings, self.stack.scene
        self.mouse = None
        match scene.capture(press):
            case None:
                pass
            case intent if press.is_repeat and intent not in DIRECTIONS:
                pass
            case Intent.FULLSCREEN:
                services.change_settings(settings._replace(fullscreen=not settings.fullscreen))
            case Intent.SPEECH:
                services.say(services.t("Speech is off"), interrupt=True)
                services.change_settings(settings._replace(speech=not settings.speech))
                self.narrator.start_over()
            case Intent.READ:
                self.narrator.read_in_full()
            case intent:
                focus = scene.focus
                activated = (
                    self.stack.repeat(intent) if press.is_repeat else self.stack.intend(intent)
                )
                if not activated and scene.focus not in (focus, ""):
                    services.audio.play(CommonSound.MOVE)
                return activated
        return None

    def answer_press(self, activated: Widget | None, now: int) -> None:
        """`activated` is the control that the press has activated, if any."""
        if activated and activated.control:
            self.renderer.note_press(activated, now)
            if not activated.control.silent:
                self.services.audio.play(CommonSound.PRESS)
        self.narrator.interrupt()
        self.stack.scene.on_press()
        self.stack.scene.redraw()

    def move(self, motion: Motion) -> None:
        self.move_mouse(motion.point if motion.device is Device.MOUSE else None)
        if self.dragged:
            self.stack.click(self.dragged, motion.point)
            self.stack.scene.redraw()

    def move_mouse(self, point: Point | None) -> None:
        before, self.mouse = self.hovered(), point
        if self.hovered() is not before:
            self.stack.scene.redraw()

    def signal(self, signal: Signal) -> None:
        match signal:
            case Signal.QUIT:
                self.stack.running = False
            case Signal.CLICK_ENDED:
                self.dragged = None
            case Signal.POINTER_LEFT:
                self.move_mouse(None)
            case Signal.AWAY:
                self.held = None
                self.stack.scene.on_away()
                self.stack.scene.redraw()
            case Signal.PIXELS_LOST:
                self.renderer.forget_pixels()
                self.stack.scene.redraw()
