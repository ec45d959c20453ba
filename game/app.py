"""The one loop: take input, update, draw."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.desktop.audio import CommonSound
from game.desktop.clock import Clock, Ticker
from game.desktop.input import InputReader
from game.desktop.window import Window
from game.gfx import fonts
from game.gfx.renderer import Renderer
from game.input_handler import InputHandler
from game.services import Services
from game.ui.narrator import Narrator
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.viewport import Viewport, unit_for
from game.ui.widget import SceneChange

TICK_MS, MINIMISED_TICK_MS = 1000 / 60, 100
REST_MS = 5 * TICK_MS  # slept through at a time, unless input comes
# A longer gap between two looks at the clock is not the player's doing, and is dropped.
# After a far longer one, such as a closed laptop, the player is not ready either.
STALL_MS, AWAY_MS = 250, 1500


class Background(NamedTuple):
    """What other threads can change on any screen."""

    notices: tuple[object, ...]
    flags_arrived: int
    has_no_voice: bool


class App:
    """Runs the scene on top of the stack at 60 ticks a second, until the player quits."""

    def __init__(
        self,
        *,
        services: Services,
        window: Window,
        clock: Clock,
        scenes: Sequence[Scene],
        open_file: Callable[[Path], SceneChange | None],
        chores: Iterable[Callable[[], object]],
    ) -> None:
        """The chores load things ahead of need. One is done in each tick with nothing to draw."""
        self.services, self.window, self.clock = services, window, clock
        self.reader = InputReader(window)
        self.stack = SceneStack(scenes, self.viewport)
        self.renderer = Renderer(window, services.flags, clock, services.effects)
        self.narrator = Narrator(services.say)
        self.handler = InputHandler(
            services=services,
            stack=self.stack,
            renderer=self.renderer,
            narrator=self.narrator,
            open_file=open_file,
        )
        self.chores: Iterator[Callable[[], object]] | None = chain(
            chores, self.renderer.chores(self.stack.viewport)
        )
        self.background = self.background_state()
        self.today = services.today
        self.just_shown = False  # a new layout has reached the screen, and its scene wants to know
        self.now = int(clock.now())
        self.draw()
        # These can be slow to start, so they wait until there is something to look at.
        services.audio.start()
        self.reader.start_pads()
        self.now = int(clock.now())
        self.ticker = Ticker(self.now)

    def run(self) -> None:
        while self.stack.running:
            self.step()

    def step(self) -> None:
        self.take_input()
        self.update()
        interval = MINIMISED_TICK_MS if self.window.minimised else TICK_MS
        is_tick = self.ticker.tick(self.clock.now(), interval)
        is_stale = self.stack.scene.needs_redraw or self.renderer.waiting
        if is_stale or (is_tick and not self.window.minimised):
            self.draw()
        if is_tick and self.chores and not (is_stale or self.is_busy):
            self.do_chore(self.chores)
        if not self.just_shown:
            self.services.store.database.write_pending(self.now)

    @property
    def is_busy(self) -> bool:
        return self.renderer.painter.animating or self.stack.scene.times_input

    @property
    def is_at_rest(self) -> bool:
        """Whether only input, or another thread, could change anything."""
        is_due = self.chores or self.handler.held or self.services.audio.waiting
        return self.stack.scene.is_still and not (is_due or self.is_busy or self.window.minimised)

    def take_input(self) -> None:
        """Sleep until the next tick, and then hand over what has come in.

        Here the loop departs from the textbook. Input wakes it between two ticks, and the game's
        time is brought up to that millisecond before the press counts.
        """
        until = self.ticker.next_at + (REST_MS if self.is_at_rest else 0)
        if self.just_shown or self.renderer.waiting:
            until = self.now
        scene = self.stack.scene
        arrivals = self.clock.wait(until, scene.times_input)
        # Drawing the first press must not put off the stamp of a rival's in the same millisecond.
        end = int(arrivals[0].at) + 1 if arrivals and scene.has_rivals else None
        while end and (more := self.clock.wait(end, scene.times_input)):
            arrivals += more
        device = self.reader.last_used.device
        for at, events in arrivals:
            self.pass_time(at)
            inputs = [self.reader.read(event, self.services.settings) for event in events]
            self.handler.handle(filter(None, inputs), self.now)
        if device is not self.reader.last_used.device:  # the hints follow the device
            self.stack.scene.redraw()

    def update(self) -> None:
        self.pass_time(self.clock.now())
        # This comes after the input, because a press made during drawing had not seen the picture.
        if self.just_shown and self.renderer.shown and self.renderer.scene is self.stack.scene:
            self.stack.scene.on_shown(self.renderer.shown.widgets)
        self.just_shown = False
        self.handler.repeat_held_press(self.now)
        for change in self.stack.scene.due_changes():
            self.stack.change(change)
        self.watch_background()

    def draw(self) -> None:
        services = self.services
        self.renderer.draw_press(self.stack)
        self.window.set_fullscreen(services.settings.fullscreen)
        if self.stack.lay_out():
            self.renderer.show(self.stack, self.handler.hovered(), services.settings, services.t)
            if services.settings.speech:
                self.narrator.read(self.stack, services.t)
        self.just_shown = self.renderer.draw(self.now) and self.stack.scene.times_input

    def close(self) -> None:
        self.stack.close_down_to(1)
        if size := self.window.resized_to:
            self.services.change_settings(self.services.settings._replace(window=size))

    def pass_time(self, until: float) -> None:
        before, self.now = self.now, max(self.now, int(until))
        scene, gap = self.stack.scene, self.now - before
        if gap > AWAY_MS:
            scene.on_away()
        elif gap > STALL_MS:
            scene.on_stall()
        elif gap > 0:
            self.services.notices.update(gap)
            self.services.audio.update(gap)
            scene.update(gap)
        if gap > STALL_MS:
            scene.redraw()

    def watch_background(self) -> None:
        """Redraw for what other threads and midnight can change on any screen."""
        if self.today != (today := self.services.today):
            self.today = today
            self.stack.scene.on_new_day()
            self.stack.scene.redraw()
        before, self.background = self.background, self.background_state()
        if self.background != before:
            self.stack.scene.redraw()
            if self.background.notices and self.background.notices != before.notices:
                self.services.audio.play(CommonSound.NOTICE)

    def background_state(self) -> Background:
        services = self.services
        return Background(
            services.notices.showing, services.flags.arrivals, services.speech.missing
        )

    def do_chore(self, chores: Iterator[Callable[[], object]]) -> None:
        if chore := next(chores, None):
            chore()
        else:
            self.chores = None

    def viewport(self) -> Viewport:
        size, text_scale = self.window.surface.size, self.services.settings.text_size / 100
        return Viewport(
            size=size,
            unit=unit_for(size),
            text_scale=text_scale,
            chosen_text_scale=text_scale,
            measure=fonts.measure,
            device=self.reader.last_used.device,
        )
