"""The parts of a result that every game has, and the sound and confetti that end a round."""

from typing import Any

from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti
from game.engine.ui.layout import Node, Row, entering
from game.engine.ui.sizes import Length
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Entrance
from game.engine.widgets.text import AlertKind, alert, text
from game.play.round_view import RoundView

RISE = Entrance(offset=(0, 26), length_ms=300, fades=True)
# The scraps of confetti for a win, a new best and a perfect score.
WIN_SCRAPS, BEST_SCRAPS, PERFECT_SCRAPS = 26, 64, 110


def play_finale(view: RoundView[Any], runner: RoundRunner[Any], won: bool, anchor: str) -> None:
    """Play a round's closing sound and confetti. A first score is not celebrated as a best."""
    sounds = view.end_sounds
    if won and view.is_perfect:
        sound, scraps = sounds.perfect, PERFECT_SCRAPS
    elif runner.is_new_best and runner.earlier_best:
        sound, scraps = sounds.best, BEST_SCRAPS
    else:
        sound, scraps = (sounds.win, WIN_SCRAPS) if won else (sounds.lose, 0)
    view.sound(sound)
    if scraps:
        view.effect(Confetti(anchor, scraps))


def big_number(
    id: str,
    words: str,
    value: int,
    *,
    size: Length = 130,
    speech: str | None = None,
    tone: Tone = Tone.TEXT,
) -> Node:
    """The score as a large number, which rises into place."""
    return entering(
        text(id, words, size, bold=True, rows=1, value=value, speech=speech, tone=tone), RISE
    )


def new_best_alert(t: Translator) -> Node:
    return Row(alert("new-best", t("New Best"), AlertKind.SUCCESS, icon=icons.STAR))


def comparison(
    t: Translator, runner: RoundRunner[Any], tone: Tone = Tone.QUIET, size: float = 21
) -> Node | None:
    """The round against the player's best. The widget's value is the best as it now stands."""
    if runner.best is None:
        return None
    describe, earlier = runner.mode.scoring.describe, runner.earlier_best
    if not runner.is_new_best:
        words = t("Best: {result}", result=describe(t, runner.best.result.score))
    elif earlier:
        words = t("Your best was {result}", result=describe(t, earlier.result.score))
    else:
        words = t("Your first score")
    return text("best-result", words, size, tone=tone, rows=2, value=runner.best.result.score.value)
