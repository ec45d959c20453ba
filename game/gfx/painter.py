"""Paints the widgets and the effects over them, touching only the pixels that have changed."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from pygame import Rect, Surface

from game.gfx.animation import Animation, Moment, Screen, stamps_of
from game.gfx.art import Look, ease_out
from game.gfx.canvas import Style
from game.gfx.effects import Effect
from game.gfx.stamps import Stamp, difference, merged
from game.ui.widget import Widget

# A new screen slides in from this many layout units to the side.
SLIDE_MS, SLIDE_UNITS = 170, 46
WIPE_FRAMES = 7
AT_REST = Look()


class Painter:
    """Compares each frame's stamps with the last one's, and paints the difference."""

    def __init__(self, listen: Callable[[], None] = lambda: None) -> None:
        """`listen` is called between the steps of a frame."""
        self.listen = listen
        self.animations: dict[str, Animation] = {}
        # Each widget's stamps at rest, and the style that they were made in.
        self.warmed: dict[str, tuple[Widget, list[Stamp]]] = {}
        self.warmed_for: Style | None = None
        self.effects: list[tuple[Effect, int]] = []  # with the time that each starts at
        self.effect_stamps: list[Stamp] = []
        self.damage: list[Rect] = []  # what the next frame has to paint
        self.backdrop = Surface((0, 0))
        self.pressed_id, self.pressed_at = "", 0
        self.slide_from, self.slide_started_at, self.slide_pixels = 0, 0, 0
        self.wiped_rows: int | None = None
        self.painted_at = 0
        self.animating = False

    def start_over(self, now: int, slide_from: int, wipes: bool = False) -> None:
        """A new scene, which slides in from the left (-1), from the right (1) or not at all.

        One that wipes is painted from the top down, a band in each frame.
        """
        self.animations, self.effects, self.pressed_id = {}, [], ""
        self.slide_from, self.slide_started_at = slide_from, now
        self.paint_everything_next()
        self.wiped_rows = 0 if wipes else None

    def paint_everything_next(self) -> None:
        for animation in self.animations.values():
            animation.stamps = None
        self.damage = [self.backdrop.get_rect()]

    def warm_cache(self, screen: Screen, out_of_time: Callable[[], bool]) -> bool:
        """Make the sprites that new widgets need. Returns whether that was done in time."""
        if self.warmed_for != screen.canvas.style:
            self.warmed, self.warmed_for = {}, screen.canvas.style
        warmed = self.warmed
        new = (
            w
            for w in screen.widgets
            if w.art and not (w.id in warmed and warmed[w.id][0].looks_like(w))
        )
        # The font forgets its glyphs whenever its size changes.
        for widget in sorted(new, key=lambda widget: widget.lines.size):
            warmed[widget.id] = widget, stamps_of(screen.canvas, widget, Look())
            if widget.control and widget.control.shortcut:  # so that a press shows at once
                stamps_of(screen.canvas, widget, Look(press=1))
            self.listen()
            if out_of_time():
                return False
        self.warmed = {widget.id: warmed[widget.id] for widget in screen.widgets if widget.art}
        return True

    def paint(self, surface: Surface, screen: Screen, now: int) -> list[Rect]:
        """Returns the areas that it painted."""
        moment = Moment(now, min(now - self.painted_at, 17), self.pressed_id, self.pressed_at)
        self.painted_at = now
        gone, self.animations = self.animations, {}
        for widget in screen.widgets:
            if widget.art:
                animation = gone.pop(widget.id, None) or Animation(widget, screen, now)
                self.animations[widget.id] = animation
                self.update_widget(animation, widget, screen, moment)
        for animation in gone.values():
            self.note_damage(animation.stamps or [], [])
        self.update_slide(screen, now)
        areas = merged(self.damage)
        areas += self.update_effects(screen, now, areas)
        areas = self.update_wipe(areas)
        moving = any(animation.is_moving for animation in self.animations.values())
        self.animating = moving or bool(self.effects or self.slide_pixels or self.wiped_rows)
        return self.repair(surface, areas)

    def first_new_figure(self, widgets: Iterable[Widget]) -> Widget | None:
        """The first text that has another value than on the window, and is in the same place."""
        for widget in widgets:
            if widget.lines.rows and (animation := self.animations.get(widget.id)):
                old = animation.widget
                if widget.value != old.value and widget.rect == old.rect:
                    return widget
        return None

    def paint_press(self, surface: Surface, screen: Screen, answer: Widget | None) -> list[Rect]:
        """Paint one widget, which is quicker than a frame: the answer, or else the pressed one."""
        animation = self.animations.get(answer.id if answer else self.pressed_id)
        if animation and not (self.slide_pixels or self.wiped_rows):
            moment = Moment(self.pressed_at, 0, self.pressed_id, self.pressed_at)
            self.update_widget(animation, answer or animation.widget, screen, moment)
            self.painted_at = self.pressed_at
        return self.repair(surface, merged(self.damage))

    def update_widget(
        self, animation: Animation, widget: Widget, screen: Screen, moment: Moment
    ) -> None:
        if animation.update(widget, screen, moment):
            stamps = self.warmed_stamps(animation, screen) or animation.draw(screen.canvas)
            self.note_damage(animation.stamps or [], stamps)
            animation.stamps, animation.areas = stamps, [Rect(stamp.area) for stamp in stamps]
            self.listen()

    def warmed_stamps(self, animation: Animation, screen: Screen) -> list[Stamp] | None:
        """A widget at rest need not be drawn a second time."""
        widget, stamps = self.warmed.get(animation.widget.id, (None, None))
        is_at_rest = animation.look == AT_REST and animation.entered == 1
        is_same = widget is animation.widget and self.warmed_for == screen.canvas.style
        return stamps if is_at_rest and is_same else None

    def note_damage(self, old: list[Stamp], new: list[Stamp]) -> None:
        if self.damage[:1] != [self.backdrop.get_rect()] and (changed := difference(old, new)):
            self.damage.append(changed)

    def update_slide(self, screen: Screen, now: int) -> None:
        left = 1 - ease_out(min(1, (now - self.slide_started_at) / SLIDE_MS))
        pixels = round(self.slide_from * SLIDE_UNITS * screen.canvas.style.unit * left)
        if pixels or self.slide_pixels:
            self.slide_pixels, self.damage = pixels, [self.backdrop.get_rect()]

    def update_wipe(self, areas: list[Rect]) -> list[Rect]:
        """The parts of the areas that the wipe has passed, and its next band."""
        if self.wiped_rows is None:
            return areas
        whole = self.backdrop.get_rect()
        passed = Rect(0, 0, whole.w, self.wiped_rows)
        band = Rect(0, passed.h, whole.w, whole.h // WIPE_FRAMES + 1).clip(whole)
        self.wiped_rows = band.bottom if band.bottom < whole.h else None
        return [*filter(None, (area.clip(passed) for area in areas)), band]

    def update_effects(self, screen: Screen, now: int, damaged: list[Rect]) -> list[Rect]:
        """Returns the further areas to paint: a small one for each particle."""
        if not (self.effects or self.effect_stamps):
            return []
        self.effects = [(effect, at) for effect, at in self.effects if now < at + effect.length_ms]
        rects = {widget.id: widget.rect for widget in screen.widgets}
        screen.canvas.stamps = []
        for effect, started_at in self.effects:
            if now >= started_at and effect.anchor in rects:
                effect.draw(
                    screen.canvas, Rect(rects[effect.anchor]), (now - started_at) / effect.length_ms
                )
        old, self.effect_stamps, areas = self.effect_stamps, screen.canvas.stamps, []
        for pair in zip_longest(old, self.effect_stamps):
            first, *second = (Rect(stamp.area) for stamp in pair if stamp)
            areas += (
                [first.union(second[0])]
                if second and first.colliderect(second[0])
                else [first, *second]
            )
        return [area for area in areas if not any(large.contains(area) for large in damaged)]

    def repair(self, surface: Surface, areas: list[Rect]) -> list[Rect]:
        """Paint every stamp that touches each area, from the backdrop to the effects."""
        self.damage = []
        if not areas:
            return areas
        stamps = [
            stamp for animation in self.animations.values() for stamp in animation.stamps or []
        ]
        rects = [
            rect
            for animation in self.animations.values()
            if animation.stamps
            for rect in animation.areas
        ]
        if self.slide_pixels:  # the whole window is painted
            surface.blit(self.backdrop)
            for stamp in stamps:
                stamp.apply(surface, self.slide_pixels)
            for stamp in self.effect_stamps:
                stamp.apply(surface)
            return [surface.get_rect()]
        stamps = [Stamp(self.backdrop, (0, 0, *self.backdrop.size)), *stamps, *self.effect_stamps]
        rects = [self.backdrop.get_rect(), *rects, *(Rect(s.area) for s in self.effect_stamps)]
        for area in areas:
            touching = area.collidelistall(rects)
            hiding = [
                n for n, i in enumerate(touching) if rects[i].contains(area) and stamps[i].is_opaque
            ]
            surface.set_clip(area)
            for index in touching[hiding[-1] if hiding else 0 :]:
                stamps[index].apply(surface)
            self.listen()
        surface.set_clip(None)
        return areas
