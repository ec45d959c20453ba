"""Who is ahead: the standings of a cup, the podium, and the tally of saved players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf

from pygame import Rect

from game.core.duel import cup_points, places, winner
from game.core.model import Score, Seat
from game.core.rules import describe_points
from game.gfx import icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas
from game.scenes.result import RISE
from game.scenes.seats import SeatArt, seat_colour, seat_names
from game.scenes.wording import winning_words
from game.services import Services
from game.ui.layout import Column, Fill, Node, Panel, Row, Sized, entering, spoken_first
from game.ui.theme import Colour, Tone, mix, rgb
from game.ui.viewport import Viewport
from game.ui.widget import Entrance, Weight, Widget
from game.widgets.medals import bar
from game.widgets.symbols import symbol_picture
from game.widgets.text import text

PINK = rgb("#ec9ec6")
STEP_HEIGHTS = 230, 170, 125, 90


def winner_line(
    viewport: Viewport,
    services: Services,
    seats: Sequence[Seat],
    points: Sequence[int],
    *,
    is_final: bool,
) -> Node:
    best, names = winner(points), seat_names(services, seats)
    words = winning_words(services.t, names, best)
    if best is not None and not is_final:
        words = services.t("{name} wins this game", name=names[best])
    number = 0 if best is None else best + 1
    line = text("party-winner", words, 52 / viewport.text_scale, bold=True, rows=1, value=number)
    return entering(spoken_first(line), RISE)


def tally(
    services: Services, seats: Sequence[Seat], wins: Counter[tuple[int, int]], size: float
) -> Node | None:
    """For each two saved players, how often each has finished ahead of the other."""
    named = zip(seat_names(services, seats), (seat.player for seat in seats), strict=True)
    scores = [
        f"{name} {wins[a, b]}\xa0:\xa0{wins[b, a]} {rival}"
        for (name, a), (rival, b) in combinations(named, 2)
        if wins[a, b] or wins[b, a]
    ]
    words = services.t("Wins so far: {scores}", scores=" · ".join(scores))
    return text("party-tally", words, size, rows=5, tone=Tone.QUIET) if scores else None


def by_place(points: Sequence[int]) -> list[int]:
    return sorted(range(len(points)), key=lambda seat: -points[seat])


def standings(
    viewport: Viewport,
    services: Services,
    seats: Sequence[Seat],
    duels: Sequence[Sequence[int]],
    games: int,
) -> list[Node]:
    """A row for each seat, with its points in the last duel and in the cup. The leader is first."""
    t, names, totals = services.t, seat_names(services, seats), cup_points(duels)

    scale = viewport.text_scale
    most = 2 * (len(seats) - 1) * games

    def row(n: int) -> Node:
        id, points, gain = f"seat-{n + 1}", duels[-1][n], cup_points(duels[-1:])[n]
        colour, scored = seat_colour(seats[n]), describe_points(t, Score(points))
        name = Row(
            text(f"{id}-name", names[n], 23, bold=True, align=0, rows=1, speech="").grow(),
            text(f"{id}-points", scored, 16, rows=1, tone=Tone.QUIET, speech=""),
        )
        cells = Row(
            symbol_picture(f"{id}-symbol", seats[n].symbol, 46),
            Column(
                name, bar(f"{id}-bar", totals[n] / most, colour) if scale == 1 else None, gap=2
            ).grow(6),
            text(
                f"{id}-gain", f"+{gain}", 20, bold=True, rows=1, tone=Tone.HIGHLIGHT, speech=""
            ).grow(),
            text(
                f"cup-{n + 1}",
                str(totals[n]),
                38 / scale,
                bold=True,
                rows=1,
                value=totals[n],
                speech="",
            ).grow(),
        )
        speech = t("{name}: {n} in the cup", name=names[n], n=totals[n])
        art = SeatArt(colour, is_lit=totals[n] == max(totals))
        return Panel(
            Widget(id, "panel", names[n], value=points, art=art, speech=speech),
            cells,
            (18, 7 / scale**2),
        )

    title = text("cup-heading", t("Cup points"), 16, align=1, rows=1, tone=Tone.QUIET, speech="")
    return [Row(title.grow(), Sized(Node(), 18)), *map(row, by_place(totals))]


def podium(
    viewport: Viewport, services: Services, seats: Sequence[Seat], points: Sequence[int]
) -> Node:
    """The winner stands in the middle, and the last place arrives first."""
    names, scale = seat_names(services, seats), 1 if viewport.text_scale == 1 else 0.55

    def step(n: int) -> Node:
        id, place = f"seat-{n + 1}", places(points)[n]
        speech = names[n] + ": " + describe_points(services.t, Score(points[n]))
        art, height = StepArt(seat_colour(seats[n]), place), STEP_HEIGHTS[place - 1] * scale
        figure = Column(
            symbol_picture(f"{id}-symbol", seats[n].symbol, (96 if place == 1 else 68) * scale),
            text(f"{id}-name", names[n], 23, bold=True, rows=1, speech=""),
            gap=2,
        )
        landing = Entrance(offset=(0, -50), delay_ms=130 * (len(seats) - place), fades=True)
        block = Widget(
            id, "podium", names[n], value=points[n], art=art, speech=speech, urgent=place == 1
        )
        sky = Sized(Node(), max_height=inf)
        return Column(
            sky, Sized(entering(figure, landing), max_height=0), Fill(block, height, height), gap=4
        ).grow()

    first, second, *others = map(step, by_place(points))
    return Sized(Row(second, first, *others, gap=10), 210 * len(seats), max_height=400)


@dataclass
class StepArt(Art):
    """A step of the podium, with the points on it, and a crown on the highest."""

    colour: Colour
    place: int

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        ground = self.colour if self.place == 1 else mix(theme.panel, self.colour, 0.16)
        face = canvas.raised_box(rect, canvas.px(16), ground, self.colour)
        ink, size = theme.ink_on(ground), min(canvas.px(64), face.h * 0.6)
        if self.place == 1:
            canvas.icon(icons.CROWN, (face.centerx, face.y + face.h * 0.26), face.h * 0.3, ink)
            face = face.move(0, face.h * 0.18)
        canvas.label(str(widget.value), face, size, ink, weight=Weight.BLACK)
