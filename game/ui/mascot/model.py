"""The mascot's moods, and which of its lines fits what has just happened. It needs no screen."""

from enum import Enum, StrEnum, auto
from itertools import cycle
from typing import Any

from game.core.rng import Rng
from game.core.runner import RoundRunner
from game.core.stars import StarRating
from game.engine.text import N_

# A round that comes this far towards the next star was close.
CLOSE = 0.8


class Mood(StrEnum):
    """A face and a pose. The value is the state of the `mascot` widget."""

    HELLO = "hello"
    THINKING = "thinking"
    HAPPY = "happy"
    CHEERING = "cheering"
    PROUD = "proud"
    WINCING = "wincing"
    SORRY = "sorry"
    ASLEEP = "asleep"
    # As the circle of Reflex Click.
    READY = "ready"
    WAITING = "waiting"
    GO = "go"
    HIT = "hit"
    WARY = "wary"
    DIZZY = "dizzy"


class Moment(Enum):
    """Something that the mascot has lines for."""

    THREE_STARS = auto()
    BEST = auto()
    NEW_STAR = auto()
    GOOD = auto()
    CLOSE = auto()
    NO_STAR = auto()  # for a round that was not lost either
    LOSS = auto()
    CLASS = auto()  # marks are the teacher's to judge


LINES = {
    Moment.THREE_STARS: (
        N_("All three stars!"),
        N_("The sky is running out of stars!"),
        N_("Can I have your autograph?"),
        N_("That was a masterpiece."),
    ),
    Moment.BEST: (
        N_("Your best yet!"),
        N_("You beat your own record!"),
        N_("You keep getting better!"),
        N_("Wait until the others hear this!"),
        N_("I am writing that one down."),
        N_("Wow. Just wow."),
    ),
    Moment.NEW_STAR: (
        N_("A new star for you!"),
        N_("Look how it shines!"),
        N_("You earned that star."),
        N_("Another one for your sky!"),
    ),
    Moment.GOOD: (
        N_("Well played!"),
        N_("That was fun!"),
        N_("You make it look easy."),
        N_("I would clap if my arms could meet."),
        N_("Nicely done!"),
        N_("We make a good team."),
    ),
    Moment.CLOSE: (
        N_("So close to a star!"),
        N_("That star is almost yours."),
        N_("Just a little more!"),
        N_("Next time, I can feel it."),
    ),
    Moment.NO_STAR: (
        N_("You got to the end! Now for a star."),
        N_("That was good practice."),
        N_("A star is waiting for you."),
    ),
    Moment.CLASS: (N_("That was good practice."),),
    Moment.LOSS: (
        N_("Oops! That can happen."),
        N_("That one was tricky."),
        N_("It happens to me all the time."),
        N_("Never mind. I always bounce back."),
        N_("Every try teaches us something."),
        N_("Shake it off!"),
        N_("That was only a warm-up."),
        N_("I still think you are great."),
    ),
}


class Chatter:
    """Hands out a moment's lines in turn, so that none comes again before all others have."""

    def __init__(self, seed: str) -> None:
        rng = Rng("mascot", seed)
        # The plainest line of each moment comes first, and the rest in any order.
        orders = {moment: [first, *rng.shuffled(rest)] for moment, (first, *rest) in LINES.items()}
        self._lines = {moment: cycle(order) for moment, order in orders.items()}

    def line(self, moment: Moment) -> str:
        return next(self._lines[moment])


def moment_after(runner: RoundRunner[Any], won: bool) -> Moment:
    """What there is to say of a finished round. A first score is no record to beat."""
    award = runner.award
    if award and award.is_new:
        return Moment.THREE_STARS if award.rating is StarRating.THREE else Moment.NEW_STAR
    if runner.is_new_best and runner.earlier_best:
        return Moment.BEST
    if award and award.progress >= CLOSE:
        return Moment.CLOSE
    if runner.mode.is_for_class:
        return Moment.CLASS
    if won and award and not award.rating:
        return Moment.NO_STAR
    was_ended = [move.name for move in runner.round.moves[-1:]] == [runner.mode.end_move]
    return Moment.GOOD if won or was_ended or (award and award.rating) else Moment.LOSS


def mood_after(moment: Moment, won: bool) -> Mood:
    """The mascot's face on a result. It laughs only at a win, and after a loss smiles at most."""
    if won and moment is not Moment.NO_STAR:
        return Mood.PROUD if moment in (Moment.THREE_STARS, Moment.BEST) else Mood.CHEERING
    moods = {Moment.LOSS: Mood.SORRY, Moment.CLOSE: Mood.READY, Moment.NO_STAR: Mood.READY}
    return moods.get(moment, Mood.HAPPY)
