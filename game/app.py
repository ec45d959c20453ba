"""The one loop: take input, update, draw."""

from collections.abc import Sequence

from game.arcade import Arcade
from game.engine.desktop.input_queue import InputQueue
from game.engine.desktop.window import Window
from game.engine.gfx import fonts
from game.engine.gfx.renderer import TICK_MS, Renderer
from game.engine.ui.narrator import Narrator
from game.engine.ui.scene import Go, Push, Scene
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.viewport import Viewport, unit_for
from game.input_handler import InputHandler

# While nothing moves, the loop sleeps for this much longer than a tick, unless input comes.
# It stays under the 250 ms that would count as a stall.
_REST_MS = 12 * TICK_MS


class App:
    """Runs the scene on top of the stack at 60 ticks a second, until the player quits."""

    def __init__(self, arcade: Arcade, window: Window, scenes: Sequence[Scene]) -> None:
        services = arcade.services
        self.services, self.window, self.clock = services, window, services.clock
        self.input = InputQueue(window, self.clock, services.bindings)
        self.scenes = SceneStack(scenes, self.viewport)
        self.renderer = Renderer(window, self.clock, services.flags, services.effects)
        self.narrator = Narrator(services.say)
        self._handler = InputHandler(services, self.scenes, self.renderer, self.narrator, arcade)
        self.now = int(self.clock.now())
        self.draw()
        # Sound and pads can be slow to start, so they wait until the first frame is shown.
        services.audio.start()
        self.input.reader.start_pads()
        services.speech.look_for_screen_reader()
        self.now = int(self.clock.now())

    def run(self) -> None:
        while self.scenes.running:
            self.step()

    def step(self) -> None:
        inputs = self.input.wait(until=self._next_tick(), exact=self.scenes.top.times_input)
        for at, input in inputs:
            self.update(at)  # a press counts at its own millisecond, between two ticks
            self._handler.handle(input, self.now)
        self.update(self.clock.now())
        if self.scenes.wants_to_quit:
            self.quit()
        self.draw()
        self.services.store.database.write_pending(self.now, self.scenes.top.times_input)

    def quit(self) -> None:
        """Stop the loop, unless that would lose rounds."""
        scenes, database = self.scenes, self.services.store.database
        scenes.wants_to_quit = False
        scenes.change(Go.MENU)  # which stores a streak that is in play
        if database.unsaved_rounds and database.flush():
            from game.ui.unsaved import UnsavedScene

            scenes.change(Push(UnsavedScene(self.services)))
        else:
            scenes.change(Go.EXIT)

    def update(self, until: float) -> None:
        ms = max(0, int(until) - self.now)
        self.now += ms
        self.services.update(ms, self.scenes.top)
        self.scenes.update(ms)
        for task in self.services.tasks:
            task(ms, self.scenes.open_scenes)
        if self.services.follow_screen_reader():
            self.narrator.read_in_full()  # with the hint that names the key for speech
            self.scenes.top.redraw()

    def draw(self) -> None:
        self.window.set_fullscreen(self.services.settings.fullscreen)
        self.window.keep_awake(self.services.stays_awake or self.input.is_pad_in_use)
        self.window.take_text(self.scenes.top.takes_text)
        frame = self.renderer.draw(self.scenes, self.services.display_options, self.now)
        if frame and frame.scene.times_input:
            self.input.add(frame)  # a reaction is timed from when its signal was on the screen
        if frame:
            self.services.check_fonts(widget.text for widget in frame.widgets)
        if self.services.settings.speech:
            self.narrator.read(self.scenes, self.services.t)

    def _next_tick(self) -> float:
        scene = self.scenes.top
        is_busy = self.renderer.is_busy or self.input.held or self.services.audio.waiting
        rest = _REST_MS if scene.is_still and not is_busy else 0
        return min(self.renderer.next_tick + rest, self.now + scene.ms_until_change)

    def viewport(self) -> Viewport:
        size, scale = self.window.surface.size, self.services.settings.text_size / 100
        device = self.input.reader.last_used.device
        return Viewport(size, unit_for(size), scale, scale, fonts.measure, device)

    def close(self) -> None:
        self.scenes.close_down_to(1)
        if size := self.window.resized_to:
            self.services.set(window=size)
