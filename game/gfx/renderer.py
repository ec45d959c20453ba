"""Gets the scene on top of the stack onto the window, without ever making a frame late."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Surface

from game.countries.flags import Flags
from game.desktop.clock import Clock
from game.desktop.window import Window
from game.gfx import fonts
from game.gfx.animation import Screen
from game.gfx.backdrop import draw_backdrop
from game.gfx.canvas import Canvas, Style
from game.gfx.effects import Effect
from game.gfx.painter import Painter
from game.gfx.sprites import SpriteCache
from game.storage.settings import Settings
from game.ui.scene import Scene
from game.ui.scene_stack import SceneStack
from game.ui.theme import HIGH_CONTRAST, STANDARD
from game.ui.translation import Translator
from game.ui.viewport import Viewport
from game.ui.widget import Widget

# Making new sprites stops this often, for the loop to take input and paint what is moving.
WARM_UP_MS, FRAME_MS = 5, 14
MAX_WARM_UP_FRAMES = 24
MAX_SLIDING_PIXELS = 2560 * 1600


class Renderer:
    """The loop's draw step. It is given each new layout, and asked for a frame at every tick.

    A layout that needs many new sprites waits while they are made. The last one goes
    on moving meanwhile, and the new one then appears whole.
    """

    def __init__(self, window: Window, flags: Flags, clock: Clock, effects: list[Effect]) -> None:
        self.window, self.flags, self.clock = window, flags, clock
        self.new_effects = effects  # scenes add to it, and each starts with the next layout
        self.painter = Painter(clock.listen)
        self.sprites = SpriteCache(0, self.keep_moving)
        self.sprites_made_for: object = None
        self.backdrop_made_for: object = None
        self.scene: Scene | None = None
        self.depth = 0  # of that scene in the stack
        self.shown: Screen | None = None
        self.waiting: tuple[Scene, int, Screen] | None = None
        self.frames_waited = 0
        self.press_to_draw = self.is_preparing = False

    def show(
        self, stack: SceneStack, hovered: Widget | None, settings: Settings, t: Translator
    ) -> None:
        """Take the stack's widgets as the next thing to draw."""
        surface, viewport = self.window.surface, stack.viewport
        theme = HIGH_CONTRAST if settings.high_contrast else STANDARD
        needed = surface.size, theme, t.language, self.flags.arrivals
        if self.sprites_made_for != needed:
            self.sprites_made_for = needed
            room = max(1_300_000, 3 * surface.width * surface.height // 2)
            self.sprites = SpriteCache(room, self.keep_moving)
            self.painter.backdrop, self.backdrop_made_for = Surface(surface.size, 0, surface), None
            self.painter.warmed = {}
            self.shown = None
        style = Style(
            unit=viewport.unit,
            text_scale=viewport.text_scale,
            theme=theme,
            accent=stack.scene.accent,
            t=t,
        )
        hides_focus = viewport.device.is_pointer and not stack.scene.always_shows_focus
        focus = None if hides_focus else stack.focus
        screen = Screen(
            widgets=stack.widgets,
            canvas=Canvas(style, self.flags, self.sprites),
            hovered=hovered.id if hovered else "",
            focused=focus.id if focus else "",
            reduced_motion=settings.reduced_motion,
        )
        self.waiting = stack.scene, len(stack.scenes), screen
        self.window.show_hand(bool(hovered and hovered.enabled))

    def chores(self, viewport: Viewport) -> Iterator[Callable[[], None]]:
        """These make the next screens quicker to draw."""
        yield lambda: self.sprites.reserve(self.window.surface.size)
        for weight, sizes in fonts.USUAL_SIZES.items():
            for size in sizes:
                yield partial(fonts.prepare, viewport.pixels(size), weight)

    def note_press(self, widget: Widget, now: int) -> None:
        self.painter.pressed_id, self.painter.pressed_at = widget.id, now
        self.press_to_draw = True

    def draw_press(self, stack: SceneStack) -> None:
        """Answer a press on the picture that is there, before the next one is worked out.

        In a race against the clock the answer is the new score, and elsewhere the pressed control.
        """
        if self.shown and self.press_to_draw:
            is_race = stack.scene is self.scene and stack.scene.times_input
            score = self.painter.first_new_figure(stack.peek()) if is_race else None
            self.window.present(self.painter.paint_press(self.window.surface, self.shown, score))
        self.press_to_draw = False
        self.clock.listen()

    def draw(self, now: int) -> bool:
        """Draw a frame, if anything moves. Returns whether a new layout reached the screen."""
        self.clock.listen()
        is_new = self.take_waiting_layout(now)
        if is_new or not self.waiting:
            self.paint(max(now, self.painter.painted_at), is_new)
        if is_new and self.shown and not any(w.role == "map" for w in self.shown.widgets):
            self.sprites.drop_scenery()
        return is_new

    def paint(self, now: int, is_new: bool = False) -> None:
        if self.shown and (is_new or self.painter.animating):
            self.window.present(self.painter.paint(self.window.surface, self.shown, now))

    def keep_moving(self, after_ms: int = FRAME_MS) -> None:
        """Between two steps of preparing a layout: note input, and paint the old one if due."""
        self.clock.listen()
        if self.is_preparing and self.clock.now() >= self.painter.painted_at + after_ms:
            self.is_preparing = False  # painting may make a sprite, which would come back here
            self.paint(int(self.clock.now()))
            self.is_preparing = True

    def prepare(self, scene: Scene, screen: Screen, now: int) -> bool:
        """Make some of a layout's sprites. Returns whether it is ready."""
        self.is_preparing = True
        self.keep_moving()
        is_ready = self.painter.warm_cache(screen, lambda: self.clock.now() > now + WARM_UP_MS)
        # The first frame of a scene is a long one, so the last frame before it should be recent.
        self.keep_moving(FRAME_MS // 2 if is_ready and scene is not self.scene else FRAME_MS)
        self.is_preparing = False
        return is_ready

    def take_waiting_layout(self, now: int) -> bool:
        if self.waiting is None:
            return False
        scene, depth, screen = self.waiting
        may_wait = self.shown and self.frames_waited < MAX_WARM_UP_FRAMES
        if may_wait and not self.prepare(scene, screen, now):
            self.frames_waited += 1
            return False
        if scene is not self.scene:
            self.start_transition(screen, depth, now)
        elif not self.shown or screen.canvas.style != self.shown.canvas.style:
            self.painter.paint_everything_next()
        style = screen.canvas.style
        if self.backdrop_made_for != (style.theme, style.accent):
            self.backdrop_made_for = style.theme, style.accent
            draw_backdrop(self.painter.backdrop, style.theme, style.accent)
        if not screen.reduced_motion:
            self.painter.effects += [(effect, now + effect.delay_ms) for effect in self.new_effects]
        self.new_effects.clear()
        self.scene, self.depth, self.shown = scene, depth, screen
        self.waiting, self.frames_waited = None, 0
        return True

    def start_transition(self, screen: Screen, depth: int, now: int) -> None:
        """Going deeper slides in from the right. A huge window cannot be painted whole at 60 Hz."""
        width, height = self.painter.backdrop.size
        moves = self.shown is not None and not screen.reduced_motion
        wipes = moves and width * height > MAX_SLIDING_PIXELS
        side = -1 if depth < self.depth else 1
        self.painter.start_over(now, slide_from=side if moves and not wipes else 0, wipes=wipes)

    def forget_pixels(self) -> None:
        """The window has lost what was on it, or has changed its size."""
        self.shown = None
