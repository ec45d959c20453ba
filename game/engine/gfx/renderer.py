"""Gets the scene on top of the stack onto the window, without ever making a frame late."""

import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pygame import Surface

from game.engine.desktop.clock import Clock, Ticker
from game.engine.desktop.input import FrameShown
from game.engine.desktop.window import Window
from game.engine.gfx.animation import Screen, commands_of
from game.engine.gfx.art import Look
from game.engine.gfx.backdrop import draw_backdrop
from game.engine.gfx.canvas import Canvas, Pictures, Style
from game.engine.gfx.commands import DrawCommand
from game.engine.gfx.effects import EffectQueue
from game.engine.gfx.painter import Painter
from game.engine.gfx.sprites import SpriteCache
from game.engine.gfx.tooltip import tooltip_for
from game.engine.ui.layout import lay_out
from game.engine.ui.scene import Scene
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.theme import Theme
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget

# Making new sprites stops this often, for the loop to take input and paint what is moving.
WARM_UP_MS, _FRAME_MS = 5, 14
_MAX_WARM_UP_FRAMES = 24
# A larger window cannot be painted whole 60 times a second, so its screens do not slide.
_MAX_SLIDING_PIXELS = 2560 * 1600
TICK_MS, _MINIMISED_TICK_MS = 1000 / 60, 100


class DisplayOptions(NamedTuple):
    """The player's settings, as far as drawing depends on them."""

    theme: Theme
    t: Translator
    reduced_motion: bool


class Renderer:
    """The loop's draw step, with all of the tricks that make drawing quick.

    Only what has changed is painted (see `Painter`). A press is answered before the next layout is
    worked out. A layout that needs many new sprites waits while they are made, with the last one
    still moving, and then appears whole.
    """

    def __init__(
        self, window: Window, clock: Clock, pictures: Pictures, effects: EffectQueue
    ) -> None:
        self.window, self.clock, self.pictures, self.effects = window, clock, pictures, effects
        self._ticker = Ticker(clock.now())
        # Work that can wait, such as preloading. One is done in each tick.
        self.idle_steps: deque[Callable[[], object]] = deque()
        self.painter = Painter(clock.poll_input)
        self._sprites = self._new_cache(0)
        self._sprites_made_for: object = None
        self._backdrop_made_for: object = None
        self.scene: Scene | None = None
        self._depth = 0  # of that scene in the stack
        self.shown: Screen | None = None
        self.waiting: tuple[Scene, int, Screen] | None = None
        self._frames_waited = 0
        self._made_ahead: list[list[DrawCommand]] | None = None  # held, so their sprites stay
        self._score_to_prepare = 0  # that the next hit would bring, until its sprite is made
        self._press_to_draw = self._is_preparing = self._has_freed_memory = False

    @property
    def next_tick(self) -> float:
        """The time at which `draw` should be called again."""
        return 0 if self.waiting else self._ticker.next_at

    @property
    def is_busy(self) -> bool:
        """Whether it has something to do at the next tick."""
        return bool(self.painter.animating or self.waiting or self.idle_steps)

    def draw(self, stack: SceneStack, options: DisplayOptions, now: int) -> FrameShown | None:
        """Bring the window up to date. Returns the new layout, if one has reached the screen."""
        is_minimised = self.window.minimised
        interval = _MINIMISED_TICK_MS if is_minimised else TICK_MS
        is_tick = self._ticker.tick(self.clock.now(), interval)
        self._draw_press(stack)
        if stack.lay_out():
            self._queue_layout(stack, options)
        self.clock.poll_input()
        self.painter.point_at(stack.pointed_at)
        if self.waiting:
            return self._show_waiting_layout(*self.waiting, now)
        if is_tick and self.painter.animating and not is_minimised:
            self.paint(now)
        if is_tick and self.shown and self._score_to_prepare:
            self.painter.prepare_score(self.shown, self._score_to_prepare)
            self._score_to_prepare = 0
        if is_tick and self.shown and self._made_ahead is None and not self.painter.animating:
            self._made_ahead = self._make_ahead(stack, self.shown.canvas)
        if is_tick and self.idle_steps and not (stack.top.times_input or self.painter.slide_pixels):
            self.idle_steps.popleft()()
        if is_tick and self._has_freed_memory and not stack.top.times_input:
            self._has_freed_memory = False
            _return_free_memory()
        return None

    def _make_ahead(self, stack: SceneStack, canvas: Canvas) -> list[list[DrawCommand]]:
        view = stack.top.view_ahead()
        widgets = lay_out(view, stack.viewport)[0] if view else []
        return [commands_of(canvas, widget, Look()) for widget in widgets]

    def _queue_layout(self, stack: SceneStack, options: DisplayOptions) -> None:
        """Take the stack's widgets as the next thing to draw."""
        surface, viewport = self.window.surface, stack.viewport
        (theme, t, reduced_motion), hovered = options, stack.hovered
        needed = surface.size, theme, t.language, self.pictures.arrivals
        if self._sprites_made_for != needed:
            self._sprites_made_for = needed
            room = max(900_000, surface.width * surface.height)
            self._sprites = self._new_cache(room)
            self.painter.backdrop, self._backdrop_made_for = Surface(surface.size, 0, surface), None
            self.painter.warmed = {}
            self.shown = None
        under_sky = theme.under(stack.top.sky)
        style = Style(viewport.unit, viewport.text_scale, under_sky, stack.top.accent, t)
        hides_focus = viewport.device.is_pointer and not stack.top.always_shows_focus
        focus = None if hides_focus else stack.focus
        widgets = stack.drag.carried(stack.widgets) if stack.drag else stack.widgets
        screen = Screen(
            widgets=[*widgets, *tooltip_for(hovered or focus, surface.size)],
            canvas=Canvas(style, self.pictures, self._sprites),
            hovered=hovered.part_of or hovered.id if hovered else "",
            focused=focus.id if focus else "",
            reduced_motion=reduced_motion,
        )
        self.waiting = stack.top, len(stack.open_scenes), screen
        self.window.show_hand(bool(hovered and hovered.enabled))

    def _new_cache(self, max_pixels: int) -> SpriteCache:
        return SpriteCache(max_pixels, self._keep_moving, self._note_freed_memory)

    def _note_freed_memory(self) -> None:
        self._has_freed_memory = True

    def note_press(self, widget: Widget, now: int) -> None:
        self.painter.pressed_id, self.painter.pressed_at = widget.part_of or widget.id, now
        self._press_to_draw = True

    def _draw_press(self, stack: SceneStack) -> None:
        """Paint a quick response to a press, before the next layout is worked out.

        In a scene that times input it is the new score, and elsewhere the pressed control.
        """
        if self.shown and self._press_to_draw:
            is_race = stack.top is self.scene and stack.top.times_input
            score = self.painter.changed_score(stack.top.score) if is_race else None
            self.window.present(self.painter.paint_press(self.window.surface, self.shown, score))
            self.clock.poll_input()
        self._press_to_draw = False

    def paint(self, now: int) -> None:
        if self.shown:
            now = max(now, self.painter.painted_at)
            self.window.present(self.painter.paint(self.window.surface, self.shown, now))

    def _keep_moving(self, after_ms: int = _FRAME_MS) -> None:
        """Between two steps of preparing a layout: note input, and paint the old one if due."""
        self.clock.poll_input()
        is_due = self.clock.now() >= self.painter.painted_at + after_ms
        if self._is_preparing and self.painter.animating and is_due:
            self._is_preparing = False  # painting may make a sprite, which would come back here
            self.paint(int(self.clock.now()))
            self._is_preparing = True

    def _prepare(self, scene: Scene, screen: Screen, now: int) -> bool:
        """Make some of a layout's sprites. Returns whether it is ready."""
        self._is_preparing = True
        self._keep_moving()
        is_ready = self.painter.warm_cache(screen, lambda: self.clock.now() > now + WARM_UP_MS)
        # The first frame of a scene is a long one, so the last frame before it should be recent.
        self._keep_moving(_FRAME_MS // 2 if is_ready and scene is not self.scene else _FRAME_MS)
        self._is_preparing = False
        return is_ready

    def _show_waiting_layout(
        self, scene: Scene, depth: int, screen: Screen, now: int
    ) -> FrameShown | None:
        may_wait = self.shown and self._frames_waited < _MAX_WARM_UP_FRAMES
        if may_wait and not self._prepare(scene, screen, now):
            self._frames_waited += 1
            return None
        if scene is not self.scene:
            self._start_transition(screen, depth, now)
        elif not self.shown or screen.canvas.style != self.shown.canvas.style:
            self.painter.paint_everything_next()
        style = screen.canvas.style
        if self._backdrop_made_for != style.theme:
            self._backdrop_made_for = style.theme
            draw_backdrop(self.painter.backdrop, style.theme)
        effects = [(effect, now + effect.delay_ms) for effect in self.effects.take()]
        self.painter.effects += [] if screen.reduced_motion else effects
        self.scene, self._depth, self.shown = scene, depth, screen
        self.waiting, self._frames_waited, self._made_ahead = None, 0, None
        if scene.times_input and scene.score is not None:
            self._score_to_prepare = scene.score + 1
        self.paint(now)
        return FrameShown(scene, screen.widgets)

    def _start_transition(self, screen: Screen, depth: int, now: int) -> None:
        """A scene slides in from the right, or from the left when the player goes back."""
        width, height = self.painter.backdrop.size
        slides = self.shown and not screen.reduced_motion and width * height <= _MAX_SLIDING_PIXELS
        side = -1 if depth < self._depth else 1
        self.painter.start_over(now, slide_from=side if slides else 0)

    def forget_pixels(self) -> None:
        """Have everything painted again, after the window was uncovered or resized."""
        self.shown = None


def _return_free_memory() -> None:
    """Ask glibc to give back the memory of freed surfaces, a tenth of the program's."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
