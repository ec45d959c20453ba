"""The parts of a result that every game has, and the sounds and confetti that end a round."""

from typing import Any

from game.core.cabinet import Award
from game.core.model import Score
from game.core.rules import describe_points
from game.core.runner import RoundRunner
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.ui.layout import Column, Node, Row, Sized, Trimmed, entering
from game.engine.ui.sizes import Length, Scaled
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance
from game.engine.widgets.text import caption, text
from game.play.mascot.model import Mood
from game.play.mascot.widgets import speak
from game.play.round_view import RoundView
from game.play.stars import AwardSound, describe_stars, lands_at, stars

RISE = Entrance(offset=(0, 26), length_ms=300, fades=True)
BIG = Scaled(130, 70)  # it is large already, so it makes room for larger text
# The scraps of confetti for a win, a new best and a perfect score.
WIN_SCRAPS, BEST_SCRAPS, PERFECT_SCRAPS = 26, 64, 110


def play_finale(view: RoundView[Any], runner: RoundRunner[Any], won: bool, mood: Mood) -> None:
    """The closing tune and its confetti, a note for each star, and last the mascot's voice."""
    sounds, award = view.end_sounds, runner.award
    if won and view.is_perfect:
        sound, scraps = sounds.perfect, PERFECT_SCRAPS
    elif runner.is_new_best and runner.earlier_best:  # a first score is not celebrated as a best
        sound, scraps = sounds.best, BEST_SCRAPS
    elif won or (award and award.is_new):
        sound, scraps = sounds.win, WIN_SCRAPS
    else:
        sound, scraps = sounds.lose, 0
    view.sound(sound)
    if scraps:
        view.effect(Confetti("mascot", scraps))
    count = award.medal or 0 if award else 0
    for star in range(count):
        view.services.audio.play(AwardSound.STAR, star, lands_at(star))
    if award and award.is_new:
        view.effect(Sparks("medal", GOLD, count=8 + 6 * count, delay_ms=lands_at(count - 1)))
    speak(view.services, mood, lands_at(count) + 200)


def big_number(
    id: str,
    words: str,
    value: int,
    *,
    unit: str = "",
    speech: str | None = None,
    size: Length = BIG,
) -> Node:
    """The score as a large number, which rises into place. A unit stands small beside it."""
    speech = f"{words} {unit}".strip() if speech is None else speech
    number = text(id, words, size, bold=True, rows=1, value=value, speech=speech)
    lowered = Sized(Node(), min_height=Scaled(50, 20))
    beside = Column(lowered, caption(f"{id}-unit", unit, 36, Tone.QUIET, bold=True), gap=0)
    return entering(Row(Trimmed(number, 0.12), beside if unit else None, gap=10), RISE)


def verdict(id: str, words: str, value: str | int | None = None) -> Node:
    """A result's one sentence."""
    return text(id, words, 25, bold=True, rows=3, tone=Tone.HIGHLIGHT, value=value)


def earned_stars(t: Translator, award: Award | None) -> Node | None:
    if award is None or award.is_practice:
        return None
    id, speech = ("medal", describe_stars(t, award.medal)) if award.medal else ("no-medal", "")
    return stars(id, award.medal, Scaled(92, 52), lands=True, speech=speech)


def comparison(t: Translator, runner: RoundRunner[Any]) -> Node | None:
    """The round against the player's best. The widget's value is the best as it now stands."""
    if runner.best is None:
        return None
    describe, earlier = runner.mode.scoring.describe, runner.earlier_best
    tone, speech = Tone.QUIET, ""
    if not runner.is_new_best:
        words = t("Best: {result}", result=describe(t, runner.best.result.score))
    elif earlier:
        words = t("Your best was {result}", result=describe(t, earlier.result.score))
        tone, speech = Tone.HIGHLIGHT, t("New Best")
    else:
        words = t("Your first score")
    value = runner.best.result.score.value
    return text("best-result", words, 17, tone=tone, value=value, speech=speech, detail=words)


def big_points(t: Translator, score: Score, out_of: int | None = None) -> Node:
    unit, speech = t("of {full}", full=out_of) if out_of else "", describe_points(t, score)
    return big_number("final-score", str(score.value), score.value, unit=unit, speech=speech)
