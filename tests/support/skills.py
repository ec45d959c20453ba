"""Simulated people, from a child to an expert, who can play any solo mode."""

import math
from bisect import bisect_left
from functools import singledispatch
from random import Random
from typing import NamedTuple

from game.core.rng import Rng
from game.core.round import Round
from game.games.higher_lower.model import Streak
from game.games.higher_lower.modes import duel as question_duels
from game.games.higher_lower.modes.line_up import LineUp
from game.games.match.model import Board
from game.games.match.modes import peek
from game.games.match.modes.shuffle import Shuffle
from game.games.match.opponent import Opponent
from game.games.reflex.model import GREEN, Circle
from game.games.reflex.modes import beat
from game.games.reflex.modes import duel as reflex_duels
from game.games.reflex.modes.duel import ComputerPresser
from game.games.reflex.modes.targets import HOLES, Targets
from tests.support.simulation import (
    RULES,
    guess_at,
    play_at_random,
    play_duel,
    play_higher_lower,
    play_reflex,
    tap_reflex,
    wait,
)


class Skill(NamedTuple):
    """A simulated player. The figures are guesses, not measurements of people."""

    reaction_ms: int
    taps_a_second: float
    guessing_error: float
    memory: float  # the chance of remembering a card, each time that it is turned
    span: float  # the cards that one look takes in
    unsteadiness: float  # how the gaps between taps spread, as a share of the beat
    rashness: float  # the chance of hitting a red target


CHILD = Skill(520, 3, 1.4, 0.2, 3, 0.16, 0.15)
ORDINARY = Skill(320, 5, 0.45, 0.5, 5, 0.08, 0.07)  # between a newcomer and a practised player
SKILLS = {
    "Newcomer": Skill(370, 4.5, 0.6, 0.35, 4, 0.1, 0.1),
    "Practised": Skill(285, 6, 0.3, 0.65, 6, 0.06, 0.04),
    "Expert": Skill(230, 7.7, 0.16, 0.9, 9, 0.035, 0.01),
}
THINK_MS = 1800  # before a card is placed or pointed at


def play_as(round: Round, skill: Skill) -> Round:
    """Play a round to its end."""
    play(round.model, round, skill, Random(round.model.setup.seed))
    return round


@singledispatch
def play(model, round, skill, chance):
    play_at_random(round)


@play.register
def circle(model: Circle, round, skill, chance):
    if model.setup.mode == "classic":
        tap_reflex(round, skill.reaction_ms, skill.taps_a_second)
    else:
        play_reflex(round, skill.reaction_ms, skill.reaction_ms // 7)


@play.register
def targets(model: Targets, round, skill, chance):
    """A choice of four takes nearly twice a plain reaction, and one hand hits one at a time."""
    hits, free_at = [], 0
    for pop in model.pops:
        if pop.light is GREEN or chance.random() < skill.rashness:
            reaction = 1.9 * skill.reaction_ms * math.exp(chance.gauss(0, 0.2))
            at = max(model.stretched(pop.at) + reaction, free_at + 0.8 * reaction)
            hole = chance.choice(HOLES) if chance.random() < skill.rashness / 3 else pop.hole
            # A hand that is well too late is held back.
            if at < model.stretched(pop.until) + skill.reaction_ms / 4:
                hits.append((free_at := int(at), hole))
    for at, hole in hits:
        wait(round, at - model.now)
        round.play(f"hit {hole}")
    wait(round, model.time_left)


@play.register
def on_the_beat(model: beat.Beat, round, skill, chance):
    while not model.over:
        while model.phase is not beat.Phase.TAPPING:
            wait(round, model.deadline() - model.now)
        wait(round, max(1, int(model.period * chance.gauss(1, skill.unsteadiness))))
        round.play("hit")


@play.register
def streak(model: Streak, round, skill, chance):
    play_higher_lower(round, skill.guessing_error, obscurity=1 / 3, think_ms=THINK_MS + 500)


@play.register
def line_up(model: LineUp, round, skill, chance):
    while not model.over:
        guess = guess_at(model.question.next, chance, skill.guessing_error, obscurity=1 / 3)
        model.advance(model.now + THINK_MS + 200 * len(model.line))
        round.play(f"gap {bisect_left([country.figure for country in model.line], guess)}")
        model.advance(model.deadline())


class Follower(Opponent):
    """Follows a swap with its eyes as often as it remembers a card, and else loses both cards."""

    def watch(self):
        if self.board.is_swapping:
            first, second = self.board.swapped
            moved = {second: self.known.pop(first, None), first: self.known.pop(second, None)}
            if self.rng.chance(self.memory):
                self.known |= {card: face for card, face in moved.items() if face}
        super().watch()

    def next_move_at(self):
        return None if self.board.is_swapping else super().next_move_at()


@play.register
def board(model: Board, round, skill, chance):
    kind = Follower if isinstance(model, Shuffle) else Opponent
    player = kind(model, 0, "perfect", Rng("simulated", model.setup.seed))
    player.memory = skill.memory
    round.computers = [player, *RULES["match"].mode(model.setup.mode).computers(model)]
    round.advance(10**9)


@play.register
def peeking(model: peek.Peek, round, skill, chance):
    """A longer look takes in more. A card that was not taken in is guessed among the others."""
    round.play(peek.LOOK)
    while not model.over:
        cards = range(len(model.cards))
        if model.phase is peek.Phase.SHOWING:
            span = skill.span * (model.look_ms / len(cards) / 900) ** 0.3
            known = {card for card in cards if chance.random() < min(0.98, span / len(cards))}
        if model.wanted is None:
            model.advance(model.deadline())
            continue
        model.advance(model.now + THINK_MS)
        unknown = [card for card in cards if card not in known and model.state(card) == "down"]
        round.play(str(model.wanted if model.wanted in known else chance.choice(unknown)))


class Person(ComputerPresser):
    def __init__(self, duel, skill):
        self.duel, self.seat, self.rng = duel, 0, Rng("simulated", duel.setup.seed)
        self.quickest, self.slowest = int(0.8 * skill.reaction_ms), int(1.25 * skill.reaction_ms)
        self.gullibility, self.colours_seen, self.presses_at = skill.rashness, 0, None


@play.register
def reflex_duel(model: reflex_duels.Duel, round, skill, chance):
    round.computers = [Person(model, skill), *round.computers]
    play_duel(round)


@play.register
def question_duel(model: question_duels.Duel, round, skill, chance):
    while not model.over:
        guess = guess_at(model.question.next, chance, skill.guessing_error, obscurity=1 / 3)
        round.advance(model.now + int(11 * skill.reaction_ms * math.exp(chance.gauss(0, 0.3))))
        round.play("higher 1" if guess > model.question.known.figure else "lower 1")
        while not model.question.answer:
            round.advance(round.next_event_at())
        round.advance(model.deadline())
