"""Who is ahead: the standings of a cup, the podium, and the tally of saved players."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from pygame import Rect

from game.core.duel import winner
from game.core.model import Score, Seat
from game.core.rules import describe_points
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import dropped_first
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, entering, spoken_first
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Colour, Tone, mix
from game.engine.ui.widget import Entrance, Weight, Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.text import caption, text
from game.features.party.model import Cup, Wins, head_to_head, ranking
from game.play.result import RISE
from game.play.seats import SeatArt, seat_colour, seat_names
from game.play.symbols import symbol_picture
from game.play.wording import winning_words
from game.services import Services

STEP_HEIGHTS = 230, 170, 125, 90  # the last is for every further place too


def winner_line(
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
    line = text("party-winner", words, Scaled(52, 26), bold=True, rows=1, value=number)
    return entering(spoken_first(line), RISE)


def tally(services: Services, seats: Sequence[Seat], wins: Wins, size: float) -> Node | None:
    """For each two saved players, how often each has finished ahead of the other."""
    names, pairs = seat_names(services, seats), head_to_head(seats, wins)
    scores = [f"{names[m]} {won}\xa0:\xa0{lost} {names[n]}" for m, n, won, lost in pairs]
    words = services.t("Wins so far: {scores}", scores=" · ".join(scores))
    return text("party-tally", words, size, rows=5, tone=Tone.QUIET) if scores else None


def standings(services: Services, cup: Cup) -> list[Node]:
    """A row for each seat, with its points in the last duel and in the cup."""
    t, seats = services.t, cup.seating.seats
    names = seat_names(services, seats)

    def row(n: int, place: int, points: int, gain: int, total: int) -> Node:
        id, colour = f"seat-{n + 1}", seat_colour(seats[n])
        name = Row(
            caption(f"{id}-name", names[n], 23, bold=True, align=0).grow(),
            caption(f"{id}-points", describe_points(t, Score(points)), 16, Tone.QUIET),
        )
        progress = dropped_first(bar(f"{id}-bar", total / cup.most_points, colour))
        cells = Row(
            symbol_picture(f"{id}-symbol", seats[n].symbol, 46),
            Column(name, progress, gap=2).grow(6),
            caption(f"{id}-gain", f"+{gain}", 20, Tone.HIGHLIGHT, bold=True).grow(),
            caption(f"cup-{n + 1}", str(total), Scaled(38, 19), bold=True, value=total).grow(),
        )
        speech, art = (
            t("{name}: {n} in the cup", name=names[n], n=total),
            SeatArt(colour, place == 1),
        )
        widget = Widget(id, "panel", names[n], value=points, art=art, speech=speech)
        return Panel(widget, cells, (18, Scaled(7, 1.75)))

    title = caption("cup-heading", t("Cup points"), 16, Tone.QUIET, align=1)
    return [Row(title.grow(), Sized(Node(), 18)), *(row(*each) for each in cup.standings())]


def podium(services: Services, seats: Sequence[Seat], points: Sequence[int]) -> Node:
    """The podium, with the winner in the middle. The last place is the first to drop in."""
    names = seat_names(services, seats)

    def giving_way(length: float) -> Scaled:
        return Scaled(length, 0.55 * length)

    def step(n: int, place: int) -> Node:
        id = f"seat-{n + 1}"
        speech = names[n] + ": " + describe_points(services.t, Score(points[n]))
        art, height = StepArt(seat_colour(seats[n]), place), giving_way(STEP_HEIGHTS[:place][-1])
        figure = Column(
            symbol_picture(f"{id}-symbol", seats[n].symbol, giving_way(96 if place == 1 else 68)),
            caption(f"{id}-name", names[n], 23, bold=True),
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

    first, second, *others = (step(n, place) for n, place in ranking(points))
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
