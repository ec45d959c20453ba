"""Decides what each input does: work a control, move the focus, or change a setting."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.desktop.audio import CommonSound
from game.desktop.input import Click, DroppedFile, Input, Motion, Signal
from game.gfx.renderer import Renderer
from game.services import Services
from game.ui.intents import Device, Intent, Press
from game.ui.narrator import Narrator
from game.ui.scene_stack import SceneStack
from game.ui.widget import Point, SceneChange, Widget


class InputHandler:
    """The loop gives it each batch of input, and it acts on the scene on top of the stack."""

    def __init__(
        self,
        *,
        services: Services,
        stack: SceneStack,
        renderer: Renderer,
        narrator: Narrator,
        open_file: Callable[[Path], SceneChange],
    ) -> None:
        self.services, self.stack, self.renderer, self.narrator = (
            services,
            stack,
            renderer,
            narrator,
        )
        self.open_file = open_file
        self.mouse: Point | None = None
        self.dragged: Widget | None = None

    def hovered(self) -> Widget | None:
        return self.stack.control_at(self.mouse) if self.mouse else None

    def handle(self, inputs: Iterable[Input], now: int) -> None:
        scene, is_first_press = self.stack.scene, True
        for input in inputs:
            match input:
                case Press() | Click() if self.stack.scene is scene:  # never lands on the next one
                    if not is_first_press:
                        self.stack.lay_out()  # so that it meets what the last press has left
                    is_first_press = False
                    worked = self.click(input) if isinstance(input, Click) else self.press(input)
                    self.answer_press(worked, now)
                case Motion():
                    self.move(input)
                case DroppedFile(path):
                    self.signal(Signal.AWAY)
                    self.stack.change(self.open_file(path))
                case Signal():
                    self.signal(input)

    def click(self, click: Click) -> Widget | None:
        self.mouse = click.point if click.device is Device.MOUSE else None
        worked = self.stack.click(self.stack.control_at(click.point), click.point)
        self.dragged = worked if worked and worked.control and worked.control.draggable else None
        return worked

    def press(self, press: Press) -> Widget | None:
        services, settings, scene = self.services, self.services.settings, self.stack.scene
        self.mouse = None
        if scene.capture(press) or press.intent is None:
            return None
        match press.intent:
            case Intent.FULLSCREEN:
                services.change_settings(settings._replace(fullscreen=not settings.fullscreen))
            case Intent.SPEECH:
                services.say(services.t("Speech is off"), interrupt=True)
                services.change_settings(settings._replace(speech=not settings.speech))
                self.narrator.start_over()
            case Intent.READ:
                self.narrator.start_over()
            case intent:
                focus = scene.focus
                worked = self.stack.intend(intent)
                if not worked and scene.focus not in (focus, ""):
                    services.audio.play(CommonSound.MOVE)
                return worked
        return None

    def answer_press(self, worked: Widget | None, now: int) -> None:
        """`worked` is the control that the press has worked, if any."""
        if worked and worked.control:
            self.renderer.note_press(worked, now)
            if not worked.control.silent:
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
            case Signal.RELEASED:
                self.dragged = None
            case Signal.POINTER_LEFT:
                self.move_mouse(None)
            case Signal.AWAY:
                self.stack.scene.on_away()
                self.stack.scene.redraw()
            case Signal.PIXELS_LOST:
                self.renderer.forget_pixels()
                self.stack.scene.redraw()
