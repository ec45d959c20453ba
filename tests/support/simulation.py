"""Simulated players on the headless models. Nothing here loads pygame."""

import math
from datetime import date
from importlib import import_module
from itertools import cycle
from random import Random

from game.core.daily import daily_setup
from game.core.model import Seat
from game.core.players import SYMBOLS
from game.core.rng import Rng
from game.core.round import PlayContext, Record, Round
from game.countries.country import DIFFICULTIES, Country
from game.games.match.model import Board
from game.games.match.opponent import Opponent
from game.games.reflex.model import GREEN, RED
from tests.support import ROOT

# Found by their files, since the catalogue would load the scenes too.
FOLDERS = sorted(path.parent.name for path in ROOT.glob("game/games/*/rules.py"))
RULES = {
    rules.id: rules for rules in (import_module(f"game.games.{f}.rules").RULES for f in FOLDERS)
}
MODES = [(game, mode.id) for game, rules in RULES.items() for mode in rules.modes]
SOLO_MODES = [(game, mode) for game, mode in MODES if not RULES[game].mode(mode).is_duel]
# The games of the first release, in the order that challenge codes number them by.
FIRST_GAMES = [RULES[game] for game in ("reflex", "higher-lower", "match")]


def new_round(
    game: str, mode: str, seed: int, pace: float = 1.0, data: int = 0, **options: str
) -> Round:
    """`data` is a version of the built-in data, if not today's."""
    setup = RULES[game].new_setup(mode, options, seed)._replace(pace=pace)
    setup = setup._replace(data_version=data or setup.data_version)
    rules = RULES[game].mode(mode)
    setup = setup._replace(seats=seats(1, 1, 1) if rules.is_duel else ())
    return Round(rules.new_model(rules.deal(setup)))


def seats(*kinds: float | str) -> tuple[Seat, ...]:
    """A person for each pace, and a computer player for each level."""
    return tuple(
        Seat(symbol, **{"level": kind} if isinstance(kind, str) else {"pace": kind})
        for symbol, kind in zip(cycle(SYMBOLS), kinds)
    )


def new_duel(game: str, *kinds: float | str, seed: int = 1) -> Round:
    mode, seated = RULES[game].mode("duel"), seats(*kinds)
    pace = max(seat.pace for seat in seated)
    setup = RULES[game].new_setup("duel", {}, seed)._replace(seats=seated, pace=pace)
    model = mode.new_model(mode.deal(setup))
    return Round(model, mode.computers(model))


def play_duel(round: Round) -> Round:
    """The computer players play it out, on a screen that shows each colour at once."""
    while not round.model.over:
        round.play("shown")
        round.advance(round.next_event_at())
    return round


def wait(round: Round, ms: int) -> None:
    """Let time pass in Reflex Click, on a screen that shows each colour at once."""
    model, end = round.model, round.model.now + ms
    round.play("shown")
    while not model.over and model.now < end:
        deadline = model.deadline()
        model.advance(end if deadline is None else min(end, deadline))
        round.play("shown")


def await_colour(round: Round, colour: str) -> None:
    round.play("shown")
    while not round.model.over and round.model.seen != colour:
        wait(round, round.model.deadline() - round.model.now)


def play_reflex(round: Round, reaction_ms: int, spread_ms: int = 0) -> Round:
    """One hit for each green, and none on red."""
    chance = Random(round.model.setup.seed)
    while not round.model.over:
        await_colour(round, GREEN)
        wait(round, max(100, int(chance.gauss(reaction_ms, spread_ms))))
        if round.model.seen == GREEN:
            round.play("hit")
        while round.model.seen == GREEN and not round.model.over:
            wait(round, 50)
    return round


def tap_reflex(round: Round, reaction_ms: int, taps_a_second: float) -> Round:
    """Classic as it is taught: tap fast from a reaction after green to one after the warning."""
    model, chance = round.model, Random(round.model.setup.seed)
    while not model.over:
        await_colour(round, GREEN)
        stop_at = (model.warning_at or model.limit) + chance.gauss(reaction_ms, reaction_ms / 8)
        gap = chance.gauss(reaction_ms, reaction_ms / 8)
        while not model.over and model.now + gap < stop_at:
            wait(round, max(1, int(gap)))
            round.play("hit")
            gap = chance.gauss(1000, 120) / taps_a_second
        await_colour(round, RED)
    return round


def tap_until_warned(round: Round, reaction_ms: int = 450, taps_a_second: float = 3) -> Round:
    """Classic as a child plays it: a reaction late to start, and to stop at the wary face."""
    model = round.model
    while not model.over:
        await_colour(round, GREEN)
        green_at, taps = model.now, 0
        stop_at = (model.warning_at or model.limit) + reaction_ms
        while (tap_at := green_at + reaction_ms + int(taps * 1000 / taps_a_second)) < stop_at:
            wait(round, tap_at - model.now)
            round.play("hit")
            taps += 1
        await_colour(round, RED)
    return round


def guess_at(country: Country, chance: Random, error: float, obscurity: float) -> float:
    """A guess is off by a log-normal factor, whose sigma `obscurity` raises at each level."""
    sigma = error * (1 + obscurity * DIFFICULTIES.index(country.difficulty)) if obscurity else error
    return country.figure * math.exp(chance.gauss(0, sigma))


def play_higher_lower(
    round: Round, error: float, obscurity: float = 0, think_ms: int = 700
) -> Round:
    """A guesser who takes so long over each question."""
    model, chance = round.model, Random(round.model.setup.seed)
    while not model.over:
        guess = guess_at(model.question.next, chance, error, obscurity)
        model.advance(model.now + think_ms)
        round.play("higher" if guess > model.question.known.figure else "lower")
        model.advance(model.deadline())
    return round


def play_match(round: Round, *levels: str) -> Round:
    """The game's own computer player in every seat, at these levels."""
    round.computers = [
        Opponent(round.model, seat, level, Rng("simulated", round.model.setup.seed, seat))
        for seat, level in enumerate(levels)
    ]
    round.advance(10**9)
    return round


def play_at_random(round: Round) -> Round:
    """Needs to know nothing of the game. It slows down, since hammering never wins a duel."""
    chance = Random(round.model.setup.seed)
    while not round.model.over:
        round.advance(round.model.now + chance.randrange(1200 + 10 * len(round.moves)))
        round.play(chance.choice(round.model.possible_moves()))
    return round


def play_any(game: str, mode: str, seed: int, **options: str) -> Round:
    """A finished round, played passably."""
    if mode == "duel":
        return play_duel(new_duel(game, "easy", "medium", "hard", seed=seed))
    round = new_round(game, mode, seed, **options)
    moves = round.model.possible_moves()
    if "hit" in moves:
        return play_reflex(round, 280, 40)
    if "higher" in moves:
        return play_higher_lower(round, 1)
    if type(round.model).play is Board.play:  # any other board has rules that the computer lacks
        return play_match(round, "sharp", "sharp")
    return play_at_random(round)


def any_record(game: str, mode: str = "classic", seed: int = 1, **changes: object) -> Record:
    """A round of free play, ready to be stored."""
    round, rules = play_any(game, mode, seed), RULES[game].mode(mode)
    record = round.record()
    return record._replace(
        star_score=rules.star_score(round.model),
        played_at="2027-01-31T10:00:00+00:00",
        leaderboard_key=rules.leaderboard_key(record.setup),
        rank=rules.scoring.rank(record.result.score),
    )._replace(**changes)


def daily_record(game: str, day: date, **changes: object) -> Record:
    """A first attempt at a day's leg, played at noon on that day."""
    setup = daily_setup(RULES[game], day)
    round, mode = play_any(game, setup.mode, setup.seed, **setup.options), RULES[game].modes[0]
    record = round.record()
    return record._replace(
        star_score=mode.star_score(round.model),
        played_at=f"{day}T12:00:00+00:00",
        play_context=PlayContext.DAILY,
        day=day.isoformat(),
        leaderboard_key=mode.leaderboard_key(setup),
        rank=mode.scoring.rank(record.result.score),
    )._replace(**changes)


def ending(model) -> tuple[str, int]:
    """A finished round's outcome and score."""
    result = model.result()
    return result.outcome, result.score.value
