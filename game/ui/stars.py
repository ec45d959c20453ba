"""A rating as one to three stars, and the goal of the next star in words."""

from dataclasses import dataclass

from game.core.star_collection import StarSlot, next_rating
from game.core.stars import StarRating
from game.engine.desktop.audio import Sound
from game.engine.gfx import Art, Canvas, Icon, Look, icons
from game.engine.gfx.icons import line, spokes
from game.engine.text import N_
from game.engine.ui.adaptive import FitColumns
from game.engine.ui.layout import Column, Length, Node, Row, Scaled
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import BLACK, GOLD, Tone, lip_of, mix
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Point, Widget
from game.engine.widgets.text import caption, strong, text

STARS = len(StarRating)
# On a result, the first star lands after this long, and each further one this much later.
_FIRST_STAR_MS, _NEXT_STAR_MS, _LANDING_MS = 480, 300, 220
_HOLLOW_EDGE = Icon(line(*spokes(10, 0.93, 0.47, y=0.08), (0, -0.85), stroke=0.08))
_GOALS = {
    StarRating.ONE: N_("First star: {goal}"),
    StarRating.TWO: N_("Second star: {goal}"),
    StarRating.THREE: N_("Third star: {goal}"),
}


class AwardSound(Sound):
    """A note for each star, and the sound of the end of a series of rounds such as a cup."""

    STAR = "medal", STARS
    FANFARE = "daily-run"


def lands_at(star: int) -> int:
    return _FIRST_STAR_MS + star * _NEXT_STAR_MS


def draw_star(canvas: Canvas, centre: Point, size: float, opacity: float = 1) -> None:
    canvas.icon(icons.STAR, (centre[0], centre[1] + size * 0.07), size, lip_of(GOLD), opacity)
    canvas.icon(icons.STAR, centre, size, GOLD, opacity)


def draw_hollow(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.icon(icons.STAR, centre, size, mix(canvas.theme.panel, BLACK, 0.25))
    canvas.icon(_HOLLOW_EDGE, centre, size, canvas.theme.outline or canvas.theme.line)


@dataclass
class _StarsArt(Art):
    """Three hollows, of which so many hold a star. Stars that land do so one by one."""

    count: int
    lands: bool = False

    def __post_init__(self) -> None:
        self.animation_ms = lands_at(self.count - 1) if self.lands and self.count else 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), size = widget.rect.centre, widget.rect.h * 0.86
        for star in range(STARS):
            centre = x + (star - 1) * size * 1.06, y + size * (-0.09 if star == 1 else 0.03)
            draw_hollow(canvas, centre, size)
            early = lands_at(star) - look.progress * self.animation_ms if self.animation_ms else 0
            if star < self.count and early < _LANDING_MS:
                above = round(5 * max(0, early) / _LANDING_MS) / 5
                draw_star(canvas, centre, size * (1 + 1.2 * above**2), 1 - 0.8 * above)


def stars(
    id: str,
    rating: StarRating | None,
    size: Length,
    *,
    lands: bool = False,
    speech: str = "",
    value: int | None = None,
) -> Node:
    """Three stars, of which the earned are filled. Its value is the rating's id by default."""
    name, art = rating.id if rating else None, _StarsArt(rating or 0, lands)
    shown = name if value is None else value
    widget = Widget(id, "medal", speech, shown, name, art=art, speech=speech)
    return Picture(widget, 2.8, size, size)


@dataclass
class OneStarArt(Art):
    """A single star or its hollow, to stand before a count or a goal."""

    is_held: bool = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        draw = draw_star if self.is_held else draw_hollow
        draw(canvas, widget.rect.centre, widget.rect.h * 0.92)


def star_count(id: str, count: int, size: float) -> Node:
    star = Picture(Widget(f"{id}-star", "icon", art=OneStarArt()), 1, size * 1.15, size * 1.15)
    return Row(star, caption(id, str(count), size, Tone.HIGHLIGHT, value=count), gap=5)


def describe_stars(t: Translator, count: int) -> str:
    return t.plural("{n} star", "{n} stars", count)


def _goal_words(t: Translator, slot: StarSlot, rating: StarRating, most: int | None = None) -> str:
    """What a star takes. A perfect round of `most` points has all three, however short it is."""
    goal = slot.goals[rating]
    goal = goal if most is None or slot.mode.is_duel else min(most, goal)
    words, condition = slot.star_rules.describe(t, goal), slot.star_rules.condition
    return words + ", " + t(condition) if condition else words


def describe_goal(
    t: Translator, slot: StarSlot, rating: StarRating, most: int | None = None
) -> str:
    return t(_GOALS[rating], goal=_goal_words(t, slot, rating, most))


def goal_line(
    t: Translator, slot: StarSlot, rating: StarRating | None, most: int | None = None
) -> Node | None:
    if rating is None:
        return None
    words = describe_goal(t, slot, rating, most)
    return text("next-goal", words, 17, Tone.QUIET, rows=4, value=rating.id)


def goal_list(
    t: Translator,
    slot: StarSlot,
    held: StarRating | None,
    tone: Tone = Tone.TEXT,
    most: int | None = None,
) -> Node:
    """A line for each of the three goals, beside its stars. One that is reached has a tick."""

    def row(rating: StarRating) -> Node:
        id, words = f"goal-{rating:d}", _goal_words(t, slot, rating, most)
        stars = Widget(f"{id}-stars", "icon", value=int(rating), art=_GoalStarsArt())
        whole = describe_goal(t, slot, rating, most)
        tick = icons.TICK if rating <= (held or 0) else None
        speech, size = whole if rating is next_rating(held) else "", Scaled(19, 14)
        line = strong(
            id, words, size, tone, align=0, rows=3, icon=tick, speech=speech, detail=whole
        )
        picture = Picture(stars, 2.2, 24, 24)
        beside, above = Row(picture, line.grow(), gap=8), Column(picture, line, gap=0)
        return FitColumns(85, lambda columns: beside if columns > 1 else above)

    return Column(*map(row, StarRating), gap=6)


class _GoalStarsArt(Art):
    """As many small stars as the widget's value says, from the right."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        x, y, w, h = widget.rect
        for star in range(int(widget.number)):
            draw_star(canvas, (x + w - h * (0.45 + 0.65 * star), y + h / 2), h * 0.85)
