"""Paints the widgets and the effects over them, touching only the pixels that have changed."""

from collections.abc import Callable
from itertools import zip_longest

from pygame import Rect, Surface

from game.engine.gfx import fonts
from game.engine.gfx.animation import Animation, FrameTime, Screen, commands_of
from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Style
from game.engine.gfx.commands import DrawCommand, difference, merged
from game.engine.gfx.effects import Effect
from game.engine.ui.widget import Point, Widget

# A new screen slides in from this many layout units to the side.
SLIDE_MS, _SLIDE_UNITS = 170, 46
_AT_REST = Look()


class Painter:
    """Compares each frame's draw commands with the last one's, and paints the difference."""

    def __init__(self, poll_input: Callable[[], None] = lambda: None) -> None:
        """`poll_input` is called between the steps of a frame, so that presses get true times."""
        self.poll_input = poll_input
        self.animations: dict[str, Animation] = {}
        # Each widget's draw commands at rest, and the style that they were made in.
        self.warmed: dict[str, tuple[Widget, list[DrawCommand]]] = {}
        self._warmed_for: Style | None = None
        self.effects: list[tuple[Effect, int]] = []  # with the time that each starts at
        self.effect_commands: list[DrawCommand] = []
        self.damage: list[Rect] = []  # what the next frame has to paint
        self.backdrop = Surface((0, 0))
        self.pressed_id, self.pressed_at = "", 0
        self.slide_from, self._slide_started_at, self.slide_pixels = 0, 0, 0
        self._pointer: Point | None = None
        self.painted_at = 0
        self.animating = False

    def start_over(self, now: int, slide_from: int) -> None:
        """Begin a new scene, sliding in from the left (-1), from the right (1) or not at all."""
        self.animations, self.effects, self.pressed_id = {}, [], ""
        self.slide_from, self._slide_started_at = slide_from, now
        self.paint_everything_next()

    def point_at(self, pointer: Point | None) -> None:
        """Note where the pointer is, and paint another frame if some art follows it."""
        if pointer != self._pointer:
            self._pointer = pointer
            arts = (animation.widget.art for animation in self.animations.values())
            self.animating |= any(isinstance(art, Art) and art.follows_pointer for art in arts)

    def paint_everything_next(self) -> None:
        for animation in self.animations.values():
            animation.commands = None
        self.damage = [self.backdrop.get_rect()]

    def warm_cache(self, screen: Screen, out_of_time: Callable[[], bool]) -> bool:
        """Make the sprites that new widgets need. Returns whether that was done in time."""
        if self._warmed_for != screen.canvas.style:
            self.warmed, self._warmed_for = {}, screen.canvas.style
        warmed = self.warmed
        drawn = (w for w in screen.widgets if w.art)
        new = (w for w in drawn if not (w.id in warmed and warmed[w.id][0].looks_like(w)))
        # The font forgets its glyphs whenever its size changes.
        for widget in sorted(new, key=lambda widget: widget.lines.size):
            warmed[widget.id] = widget, commands_of(screen.canvas, widget, Look())
            if widget.control and widget.control.shortcut:  # so that a press shows at once
                commands_of(screen.canvas, widget, Look(press=1))
            self.poll_input()
            if out_of_time():
                return False
        self.warmed = {widget.id: warmed[widget.id] for widget in screen.widgets if widget.art}
        return True

    def paint(self, surface: Surface, screen: Screen, now: int) -> list[Rect]:
        """Paint a frame, and return the areas that were painted."""
        since_last = min(now - self.painted_at, 17)
        moment = FrameTime(now, since_last, self.pressed_id, self.pressed_at, self._pointer)
        self.painted_at = now
        gone, self.animations = self.animations, {}
        for widget in screen.widgets:
            if widget.art:
                animation = gone.pop(widget.id, None) or Animation(widget, screen, now)
                self.animations[widget.id] = animation
                self._update_widget(animation, widget, screen, moment)
        for animation in gone.values():
            self._note_damage(animation.commands or [], [])
        self._update_slide(screen, now)
        areas = merged(self.damage)
        areas += self._update_effects(screen, now, areas)
        moving = any(animation.is_moving for animation in self.animations.values())
        self.animating = moving or bool(self.effects or self.slide_pixels)
        return self._repair(surface, areas)

    def changed_score(self, score: int | None) -> Widget | None:
        """The widget "score" with a new figure, if that fits where the old one stands."""
        if score is None or "score" not in self.animations:
            return None
        old, figure = self.animations["score"].widget, str(score)
        if old.text == figure or len(old.text) != len(figure):
            return None
        return old._replace(text=figure, value=score, lines=old.lines._replace(rows=(figure,)))

    def prepare_score(self, screen: Screen, score: int) -> None:
        """Make the sprite of the score that a hit would bring, before anybody waits for it."""
        if widget := self.changed_score(score):
            commands_of(screen.canvas, widget, _AT_REST)

    def paint_press(self, surface: Surface, screen: Screen, answer: Widget | None) -> list[Rect]:
        """Paint only `answer`, or else the pressed widget, which is quicker than a frame."""
        animation = self.animations.get(answer.id if answer else self.pressed_id)
        if animation and not self.slide_pixels:
            moment = FrameTime(self.pressed_at, 0, self.pressed_id, self.pressed_at, self._pointer)
            self._update_widget(animation, answer or animation.widget, screen, moment)
            self.painted_at = self.pressed_at
        return self._repair(surface, merged(self.damage))

    def _update_widget(
        self, animation: Animation, widget: Widget, screen: Screen, moment: FrameTime
    ) -> None:
        if animation.update(widget, screen, moment):
            commands = self._warmed_commands(animation, screen) or animation.draw(screen.canvas)
            self._note_damage(animation.commands or [], commands)
            animation.commands = commands
            animation.areas = [Rect(command.area) for command in commands]
            self.poll_input()

    def _warmed_commands(self, animation: Animation, screen: Screen) -> list[DrawCommand] | None:
        """The commands that `warm_cache` made for a widget, if it is unchanged and at rest."""
        widget, commands = self.warmed.get(animation.widget.id, (None, None))
        is_at_rest = animation.look == _AT_REST and animation.entered == 1
        is_same = widget is animation.widget and self._warmed_for == screen.canvas.style
        return commands if is_at_rest and is_same else None

    def _note_damage(self, old: list[DrawCommand], new: list[DrawCommand]) -> None:
        if self.damage[:1] != [self.backdrop.get_rect()] and (changed := difference(old, new)):
            self.damage.append(changed)

    def _update_slide(self, screen: Screen, now: int) -> None:
        left = 1 - ease_out(min(1, (now - self._slide_started_at) / SLIDE_MS))
        pixels = round(self.slide_from * _SLIDE_UNITS * screen.canvas.style.unit * left)
        if pixels or self.slide_pixels:
            self.slide_pixels, self.damage = pixels, [self.backdrop.get_rect()]

    def _update_effects(self, screen: Screen, now: int, damaged: list[Rect]) -> list[Rect]:
        """Move the effects on. Returns their particles' areas that `damaged` does not cover."""
        if not (self.effects or self.effect_commands):
            return []
        self.effects = [(effect, at) for effect, at in self.effects if now < at + effect.length_ms]
        rects = {widget.id: widget.rect for widget in screen.widgets}
        words, commands = [_words_on(widget) for widget in screen.widgets], list[DrawCommand]()
        for effect, started_at in self.effects:
            if now >= started_at and effect.anchor in rects:
                screen.canvas.commands = []
                progress = (now - started_at) / effect.length_ms
                effect.draw(screen.canvas, Rect(rects[effect.anchor]), progress)
                avoided = words if effect.spares_words else []
                drawn = screen.canvas.commands
                commands += (c for c in drawn if Rect(c.area).collidelist(avoided) < 0)
        old, self.effect_commands, areas = self.effect_commands, commands, []
        for pair in zip_longest(old, self.effect_commands):
            first, *second = (Rect(command.area) for command in pair if command)
            overlap = second and first.colliderect(second[0])
            areas += [first.union(second[0])] if overlap else [first, *second]
        return [area for area in areas if not any(large.contains(area) for large in damaged)]

    def _repair(self, surface: Surface, areas: list[Rect]) -> list[Rect]:
        """Paint every draw command that touches each area, from the backdrop to the effects."""
        self.damage = []
        if not areas:
            return areas
        drawn = [animation for animation in self.animations.values() if animation.commands]
        commands = [command for animation in drawn for command in animation.commands or []]
        rects = [rect for animation in drawn for rect in animation.areas]
        if self.slide_pixels:  # the whole window is painted
            surface.blit(self.backdrop)
            for command in commands:
                command.apply(surface, self.slide_pixels)
            for command in self.effect_commands:
                command.apply(surface)
            return [surface.get_rect()]
        backdrop = DrawCommand(self.backdrop, (0, 0, *self.backdrop.size))
        commands = [backdrop, *commands, *self.effect_commands]
        rects = [self.backdrop.get_rect(), *rects, *(Rect(s.area) for s in self.effect_commands)]
        for area in areas:
            touching = area.collidelistall(rects)
            hiding = [i for i in touching if rects[i].contains(area) and commands[i].is_opaque]
            surface.set_clip(area)
            for index in touching[touching.index(hiding[-1]) if hiding else 0 :]:
                commands[index].apply(surface)
            self.poll_input()
        surface.set_clip(None)
        return areas


def _words_on(widget: Widget) -> Rect:
    """The part of a widget that has words on it, which is empty if it has none."""
    rect, lines = Rect(widget.rect), widget.lines
    if not lines.rows:
        return rect if isinstance(widget.art, Art) and widget.art.draws_words else Rect()
    width = max(fonts.measure(row, lines.size, lines.weight) for row in lines.rows) + 2 * lines.size
    return Rect(rect.x + (rect.w - width) * lines.align, rect.y, width, rect.h)
