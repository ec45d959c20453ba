"""Simulated players on the headless models."""

import math
from collections.abc import Sequence
from random import Random

from game.catalog import GAMES
from game.core.model import Round, Setup
from game.core.rng import Rng
from game.games.match.opponent import Opponent
from game.games.reflex.model import GREEN
from game.shell.atlas import built_in

RULES = {game.id: game.rules for game in GAMES}


def new_round(game: str, mode: str, seed: int, pace: float = 1.0, **options: str) -> Round:
    rules = RULES[game].mode(mode)
    setup = Setup(game, mode, rules.options(options), seed, pace)
    return Round(rules.build(setup, built_in().countries, {}))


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


def play_higher_lower(round: Round, error: float) -> Round:
    """Each guess at a figure is off by a log-normal factor with this sigma."""
    model, chance = round.model, Random(round.model.setup.seed)
    while not model.over:
        guess = model.question.next.population * math.exp(chance.gauss(0, error))
        model.advance(model.now + 700)
        round.play("higher" if guess > model.question.known.population else "lower")
        model.advance(model.deadline())
    return round


def play_match(round: Round, *levels: str) -> Round:
    """One computer level for each player."""
    model = round.model
    players = [
        Opponent(level, len(model.cards), Rng("simulated", model.setup.seed, seat))
        for seat, level in enumerate(levels)
    ]
    while not model.over:
        if not model.waiting:
            round.play(str(players[model.player].choose(model.up[0] if model.up else None)))
        for player in players:
            player.watch(model.face_up())
        model.advance(model.now + 500)
    return round


def play_at_random(round: Round, moves: Sequence[str]) -> Round:
    """Needs to know nothing of the game."""
    chance = Random(round.model.setup.seed)
    while not round.model.over:
        round.model.advance(round.model.now + chance.randrange(1200))
        round.play(chance.choice(moves))
    return round


def play_any(game: str, mode: str, seed: int, **options: str) -> Round:
    """A finished round, played passably."""
    round = new_round(game, mode, seed, **options)
    if game == "reflex":
        return play_reflex(round, 280, 40)
    if game == "higher-lower":
        return play_higher_lower(round, 1)
    if game == "match":
        return play_match(round, "sharp", "sharp")
    return play_at_random(round, RULES[game].moves)
