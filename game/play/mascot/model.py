"""The mascot's moods, and which of its lines fits what has just happened. It needs no screen."""

from enum import Enum, StrEnum, auto
from typing import Any

from game.core.medals import Medal
from game.core.rng import Rng
from game.core.runner import RoundRunner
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

    FIRST_VISIT = auto()
    MENU = auto()
    PAUSE = auto()
    THREE_STARS = auto()
    BEST = auto()
    NEW_STAR = auto()
    GOOD = auto()
    CLOSE = auto()
    NO_STAR = auto()  # for a round that was not lost either
    LOSS = auto()


MOODS = {
    Moment.PAUSE: Mood.ASLEEP,
    Moment.THREE_STARS: Mood.PROUD,
    Moment.BEST: Mood.PROUD,
    Moment.NEW_STAR: Mood.CHEERING,
    Moment.GOOD: Mood.CHEERING,
    Moment.LOSS: Mood.SORRY,
}
LINES = {
    Moment.FIRST_VISIT: (N_("Hello! Pick a game."),),
    Moment.MENU: (
        N_("What shall we play?"),
        N_("I saved your place."),
        N_("I have been warming up."),
        N_("Ready when you are!"),
        N_("I like it when you are here."),
        N_("I am on a roll today."),
        N_("You choose, and I cheer."),
        N_("One more round?"),
    ),
    Moment.PAUSE: (
        N_("Wake me when you are ready."),
        N_("Just resting my eyes."),
        N_("Take your time."),
        N_("I am dreaming of stars."),
        N_("Nothing moves until you do."),
    ),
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
    """Hands out each line once in a launch. After a moment's last one, the mascot keeps quiet."""

    def __init__(self, seed: str) -> None:
        rng = Rng("mascot", seed)
        # The plainest line of each moment comes first, and the rest in any order.
        self.unsaid = {m: [first, *rng.shuffled(rest)] for m, (first, *rest) in LINES.items()}

    def line(self, moment: Moment) -> str:
        return self.unsaid[moment].pop(0) if self.unsaid[moment] else ""


def moment_after(runner: RoundRunner[Any], won: bool) -> Moment:
    """What there is to say of a finished round. A first score is no record to beat."""
    award = runner.award
    if award and award.is_new:
        return Moment.THREE_STARS if award.medal is Medal.GOLD else Moment.NEW_STAR
    if runner.is_new_best and runner.earlier_best:
        return Moment.BEST
    if award and award.progress >= CLOSE:
        return Moment.CLOSE
    if won and award and not award.medal:
        return Moment.NO_STAR
    return Moment.GOOD if won or (award and award.medal) else Moment.LOSS


def mood_at(moment: Moment) -> Mood:
    return MOODS.get(moment, Mood.HELLO)
