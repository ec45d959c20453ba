"""Simulated people on the world tour."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.core.mission import lead_of
from game.core.players import Player
from game.core.rng import Seeds
from game.core.round import PlayContext, Round
from game.features.tour.model import TRIES_TO_SKIP, StopRound
from game.features.tour.stops import Stop, tour_stops
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES, any_record
from tests.support.skills import CHILD, ORDINARY, SKILLS, play_as

STOPS = tour_stops(*FIRST_GAMES)
ANY_ROUND = any_record("reflex", "reaction", rank=None, leaderboard_key="")
# Each with their timing: the child takes it easy.
TRAVELLERS = {"Child": (CHILD, 2.0), "Ordinary": (ORDINARY, 1.0), "Expert": (SKILLS["Expert"], 1.0)}


class Try(NamedTuple):
    stars: int
    seconds: float
    star_score: int | None


def tries_at(stop: Stop, traveller: str, seed: str) -> Iterator[Try]:
    skill, pace = TRAVELLERS[traveller]
    source = StopRound(stop, Seeds(seed), Player(1, "Star", "star"))
    mode = stop.mission.mode
    while True:
        model = mode.new_model(source.deal(pace))
        source.use_deal()
        play_as(Round(model, mode.computers(model)), skill)
        score = lead_of(model) if stop.rival else mode.star_score(model)
        yield Try(stop.mission.tag.goals.rating(score) or 0, model.now / 1000, score)


def stars_on_the_way(traveller: str, seed: str) -> list[int]:
    """They go on at the first star, and skip a stop after three tries without one."""
    tries = (islice(tries_at(stop, traveller, seed), TRIES_TO_SKIP) for stop in STOPS)
    return [next((each.stars for each in three if each.stars), 0) for three in tries]


def tries_for_three_stars(stop: Stop, traveller: str, seed: str, most: int = 100) -> int | None:
    tries = enumerate(islice(tries_at(stop, traveller, seed), most), 1)
    return next((number for number, each in tries if each.stars == 3), None)


def earn(store: Store, stop: Stop, stars: int, **changes: object) -> None:
    """Store a round of a stop that has just earned so many stars."""
    tag = stop.mission.tag
    score = tag.goals[stars] if stars else tag.goals.one - 1
    own = {
        "mission": tag,
        "star_score": score,
        "play_context": PlayContext.TOUR,
        "player": store.player,
    }
    store.add(ANY_ROUND._replace(**own | changes))
