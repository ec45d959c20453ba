"""The one loop: wait, let time pass, hand over the input, and draw what changed."""

from pathlib import Path

import pygame
from pygame.event import Event

from game.display import Display
from game.screens.services import Services
from game.shell.clock import Clock
from game.shell.devices import Devices, Press
from game.shell.window import Window
from game.ui.intents import Device, Intent
from game.ui.stage import Stage
from game.ui.widget import Point, Widget

TICK_MS, MINIMISED_TICK_MS = 1000 / 60, 100
# A longer gap between two looks at the clock is not the player's doing, and is dropped.
# After a far longer one, such as a closed laptop, the player is not ready either.
STALL_MS, AWAY_MS = 250, 1500
# Of each tick, this much may go on making new sprites. The rest is for painting.
READY_MS = 5
SAVE_RETRY_MS = 2000
PRESSES = (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)


class App:
    def __init__(self, services: Services, window: Window, clock: Clock, stage: Stage) -> None:
        self.services, self.window, self.clock, self.stage = services, window, clock, stage
        self.display, self.devices = Display(services, window, stage), Devices()
        self.pointer: Point | None = None
        self.dragging: Widget | None = None
        self.minimised = False
        self.stale = self.unpainted = True  # the widgets, and the pixels
        self.interrupting = False  # speech breaks off for what the player has just done
        self.background = self.background_state()
        self.now = self.retry_at = int(clock.now())
        self.draw()
        # These can be slow to start, so they wait until there is something to look at.
        services.audio.start()
        self.devices.start()
        self.now = int(clock.now())
        self.next_tick: float = self.now

    def run(self) -> None:
        while self.stage.running:
            self.step()

    def step(self) -> None:
        until = 0 if self.stale and not self.minimised else self.next_tick
        self.take(self.clock.wait(until, alert=self.stage.scene.timing))
        if self.clock.now() >= self.next_tick:
            self.tick()
        if not self.minimised:
            self.draw()

    def close(self) -> None:
        self.stage.close_down_to(1)
        if self.window.resized_to:
            self.services.change(window=self.window.resized_to)

    def pass_time(self) -> None:
        before, self.now = self.now, int(self.clock.now())
        scene, gap = self.stage.scene, self.now - before
        if gap > STALL_MS:
            if gap > AWAY_MS:
                scene.away()
            else:
                scene.stalled()
            self.stale = True
        elif gap > 0:
            self.stale |= scene.elapse(gap)
            self.services.notices.elapse(gap)

    def tick(self) -> None:
        self.next_tick += MINIMISED_TICK_MS if self.minimised else TICK_MS
        if self.next_tick <= self.now:
            self.next_tick = self.now + TICK_MS
        self.stale |= self.stage.scene.live
        self.unpainted |= self.stage.move_gauges() or self.display.busy
        if self.services.store.pending and self.now >= self.retry_at:
            self.retry_at = self.now + SAVE_RETRY_MS
            self.services.store.flush()

    def background_state(self) -> tuple[object, int, bool]:
        """What other threads, and time itself, can change on any screen."""
        services = self.services
        return services.notices.showing, services.flags.arrivals, services.speech.missing

    def refresh(self) -> None:
        if self.background != (background := self.background_state()):
            if background[0] and background[0] != self.background[0]:
                self.services.audio.play("notice")
            if background[1] != self.background[1]:
                self.display.invalidate()
            self.background, self.stale = background, True
        if self.stale:
            self.display.lay_out(self.devices.last, self.interrupting)
            self.stale, self.interrupting, self.unpainted = False, False, True

    def draw(self) -> None:
        self.refresh()
        if not self.unpainted:
            return
        self.unpainted = False
        ready_by = self.now + READY_MS
        presented = self.display.paint(self.pointer, self.now, lambda: self.clock.now() > ready_by)
        shown = self.display.shown
        if presented and shown and shown.scene is self.stage.scene and shown.scene.timing:
            # Input that came while this picture was being made has not seen it, so it goes first.
            self.take(pygame.event.get())
            self.stale |= shown.scene.presented(shown.widgets)

    def take(self, events: list[Event]) -> None:
        """The time of an input is the time that it is taken, so the clock is read first."""
        self.pass_time()
        scene = self.stage.scene
        for event in events:
            # What was aimed at one scene must not land on the next.
            if scene is self.stage.scene or event.type not in (*PRESSES, pygame.MOUSEBUTTONDOWN):
                self.handle(event)

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stage.running = False
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self.point(event)
            case pygame.WINDOWLEAVE:
                self.pointer, self.unpainted = None, True
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.minimised |= event.type != pygame.WINDOWFOCUSLOST
                self.away()
            case (
                pygame.WINDOWRESTORED
                | pygame.WINDOWSHOWN
                | pygame.WINDOWMAXIMIZED
                | pygame.WINDOWEXPOSED
            ):
                self.minimised = False
                self.display.invalidate()
                self.stale = True
            case pygame.WINDOWSIZECHANGED:
                self.window.note_size()
                self.display.invalidate()
                self.stale = True
            case pygame.CONTROLLERDEVICEADDED:
                self.devices.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if self.devices.unplug(event.instance_id):
                self.away()
            case pygame.DROPFILE:
                self.drop(Path(event.file))
            case kind if kind in PRESSES:
                if press := self.devices.press(event, self.services.settings):
                    self.press(press)

    def away(self) -> None:
        self.stage.scene.away()
        self.stale = True

    def drop(self, path: Path) -> None:
        from game.screens.dropped import open_file  # the readers would slow every start

        self.away()
        self.stage.follow(open_file(self.services, path))

    def point(self, event: Event) -> None:
        """SDL makes mouse events of touches. Heeding only those, a touch counts once."""
        device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        point = self.window.to_pixels(event.pos)
        self.pointer, self.unpainted = point if device is Device.MOUSE else None, True
        if event.type == pygame.MOUSEMOTION:
            if any(event.rel):
                self.use(device)
            if self.dragging:
                self.stage.slide(self.dragging, point)
                self.stale = True
        elif event.button == pygame.BUTTON_LEFT:
            self.dragging = None
            if event.type == pygame.MOUSEBUTTONDOWN:
                worked = self.stage.click(point)
                self.dragging = worked if worked and worked.role == "slider" else None
                self.use(device)
                if worked:
                    self.after_press(worked)
                else:
                    self.stage.scene.pressed()

    def use(self, device: Device) -> None:
        self.stale |= device is not self.devices.last
        self.devices.last = device

    def press(self, press: Press) -> None:
        services, stage, worked = self.services, self.stage, None
        self.pointer = None
        if stage.scene.capture(press.device, press.name, press.typed) or press.intent is None:
            pass
        elif press.intent is Intent.FULLSCREEN:
            services.change(fullscreen=not services.settings.fullscreen)
        elif press.intent is Intent.SPEECH:
            services.say(services.t("Speech is off"), interrupt=True)
            services.change(speech=not services.settings.speech)
            self.display.narrator.start_over()
        elif press.intent is Intent.READ:
            self.display.narrator.start_over()
        else:
            focus = stage.scene.focus
            worked = stage.intend(press.intent)
            if not worked and stage.scene.focus not in (focus, ""):
                services.audio.play("move")
        self.after_press(worked)

    def after_press(self, worked: Widget | None) -> None:
        self.stage.scene.pressed()
        if worked:
            self.display.acknowledge(worked.id, self.now)
            if worked.role in ("button", "tile", "stepper"):
                self.services.audio.play("press")
        self.stale = self.interrupting = True
        self.refresh()  # so that the next input meets what this one has left
