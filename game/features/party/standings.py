"""Who is ahead: the standings of a cup, the podium, and the tally of saved players."""

from collections.abc import Sequence

from game.core.duel import CORNERS, places, winner
from game.core.model import Score, Seat
from game.core.rules import describe_points
from game.engine.ui.adaptive import hidden_with_large_text, row_or_column
from game.engine.ui.layout import Column, Node, Panel, Row, Scaled, Sized, Stack, altered
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import caption, strong, subcaption, text
from game.features.party.briefing import controls_of, ready_by_touch, ready_mark
from game.features.party.model import Cup, Wins, head_to_head, ranking
from game.round.mode_view import Intro
from game.round.result import RISE
from game.services import Services
from game.ui.crowd import Crowd, crowd_tile
from game.ui.podium import Placed, podium
from game.ui.seats import SeatArt, seat_art, seat_avatar, seat_colour, seat_names
from game.ui.wording import winning_words


def winner_line(
    services: Services, seats: Sequence[Seat], points: Sequence[int], *, is_final: bool
) -> Node:
    best, names = winner(points), seat_names(services, seats)
    words = winning_words(services.t, names, best)
    if 1 < (leaders := places(points).count(1)) < len(points):
        t = services.t
        words = t.plural("{n} player shares first place", "{n} players share first place", leaders)
    if best is not None and not is_final:
        words = services.t("{name} wins this game", name=names[best])
    number = 0 if best is None else best + 1
    line = strong("party-winner", words, Scaled(44, 24), value=number)
    return altered(line, urgent=True, entrance=RISE)


def tally(services: Services, seats: Sequence[Seat], wins: Wins, size: float) -> Node | None:
    """For each two saved players, how often each has finished ahead of the other."""
    names, pairs = seat_names(services, seats), head_to_head(seats, wins)
    scores = [f"{names[m]} {won}\xa0:\xa0{lost} {names[n]}" for m, n, won, lost in pairs]
    words = services.t("Wins so far: {scores}", scores=" · ".join(scores))
    return text("party-tally", words, size, Tone.QUIET, rows=5) if scores else None


def standings(services: Services, cup: Cup, coming: Intro | None) -> list[Node]:
    """A row for each seat, with its points in the cup, and its keys for the coming duel."""
    t, seating, seats = services.t, cup.seating, cup.seating.seats
    names = seat_names(services, seats)

    def row(n: int, place: int, points: int, gain: int, total: int) -> Node:
        id, member = f"seat-{n + 1}", seating.members[n]
        earned = subcaption(f"{id}-points", describe_points(t, Score(points)), 15, align=0)
        name = caption(f"{id}-name", names[n], 23, align=0)
        name = Column(name, hidden_with_large_text(earned), gap=-3)
        keys = coming and (controls_of(services, seating, n, coming.key_meanings) or Node())
        figure = caption(f"cup-{n + 1}", str(total), Scaled(36, 19), value=total)
        under = subcaption(f"cup-{n + 1}-caption", t("in the cup"), 14)
        in_cup = Column(figure, hidden_with_large_text(under), gap=-6)
        animal = seat_avatar(services, f"{id}-symbol", seats[n], Scaled(62, 46))
        gained = caption(f"{id}-gain", f"+{gain}", 20, Tone.HIGHLIGHT)
        ready = ready_mark(t, id, member, names[n]) if coming else None
        cells = Row(animal, name.grow(4), gained, in_cup, keys and Sized(keys, 136), ready)
        speech = t("{name}: {n} in the cup", name=names[n], n=total)
        control = ready_by_touch(member)
        art = SeatArt(seat_colour(seats[n]), place == 1)
        widget = Widget(id, "panel", names[n], points, art=art, speech=speech, control=control)
        return Panel(widget, cells, (18, Scaled(9, 4)))

    if not seating.is_crowd:
        return [row(*each) for each in cup.standings()]
    tiles, totals = [], []
    for n, _, points, _, total in cup.standings():
        state = "ready" if seating.members[n].is_ready else None
        tiles.append(crowd_tile(services, n, seats[n], names[n], points, state=state, figure=total))
        totals.append(Widget(f"cup-{n + 1}", "container", value=total))

    return [Stack(Sized(Crowd(tiles), min_height=260), Crowd(totals))]


def seats_podium(services: Services, seats: Sequence[Seat], points: Sequence[int]) -> Node:
    """Of a crowd, those in the first three places stand on it, and the others beside it."""
    names, ranked = seat_names(services, seats), ranking(points)
    last_place = 3 if len(seats) > len(CORNERS) else len(seats)
    on_podium = [(n, place) for n, place in ranked if place <= last_place]
    others = ranked[len(on_podium) :]
    placed = []
    for n, place in on_podium:
        colour, animal = seat_colour(seats[n]), seat_art(services, seats[n])
        placed.append(Placed(f"seat-{n + 1}", place, names[n], points[n], colour, animal))
    tiles = [crowd_tile(services, n, seats[n], names[n], points[n]) for n, _ in others]
    steps = podium(services.t, placed)
    if tiles:
        return row_or_column(steps.grow(1.4), Sized(Crowd(tiles), min_height=240).grow(), gap=32)
    return steps
