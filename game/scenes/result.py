"""The parts of a result that every game has, and its finale."""

from collections.abc import Sequence
from typing import Any

from game.core.runner import RoundRunner
from game.gfx import icons
from game.gfx.effects import Confetti
from game.scenes.regions import Area, Regions
from game.scenes.round_view import RoundView
from game.scenes.wording import spelled
from game.services import Services
from game.ui.layout import Column, Node, Row, Sized, entering
from game.ui.narrator import sentences
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.viewport import Box, Viewport
from game.ui.widget import Entrance
from game.widgets.buttons import button
from game.widgets.text import AlertKind, alert, text

RISE = Entrance(offset=(0, 26), length_ms=300, fades=True)
# The scraps of confetti for a win, a new best and a perfect score.
WIN_SCRAPS, BEST_SCRAPS, PERFECT_SCRAPS = 26, 64, 110


def play_finale(view: RoundView[Any], runner: RoundRunner[Any], won: bool, anchor: str) -> None:
    """A first score is a best too, but only beating an earlier one is worth a finale."""
    sounds = view.finales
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
    size: float = 130,
    speech: str | None = None,
    tone: Tone = Tone.TEXT,
) -> Node:
    """The one large thing on a result."""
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


def code_with_copy(services: Services, code: str, stacked: bool, *, is_quiz: bool) -> Node:
    t = services.t
    spoken = t("Challenge code: {code}", code=spelled(code))
    lines = Column(
        text(
            "challenge-invitation",
            t("The code of this quiz") if is_quiz else t("Challenge a friend"),
            14,
            align=0,
            rows=1,
            tone=Tone.QUIET,
            speech="",
        ),
        text(
            "challenge-code",
            code,
            19 if is_quiz else 17,
            bold=True,
            align=0,
            rows=1,
            tone=Tone.TEXT if is_quiz else Tone.QUIET,
            value=code,
            role="field",
            speech="",
            detail=spoken,
        ),
        gap=0,
    )
    copy = button(
        "copy-button", t("Copy"), lambda: services.copy(code), spoken=sentences([t("Copy"), spoken])
    )
    return Column(Row(lines), Row(copy), gap=6) if stacked else Row(lines, copy)


def footer_areas(
    viewport: Viewport,
    regions: Regions,
    code: Node | None,
    others: Sequence[Node],
    main: Node,
    *,
    centred: bool,
) -> list[Area]:
    """The code in the left corner, and the main button in the middle or in the right corner."""
    box, row = regions.footer, Row(*others)

    def aligned(node: Node | None, room: Box, side: float) -> Area:
        width = min(room.w, node.width(viewport) if node else 0)
        return room._replace(x=room.x + (room.w - width) * side, w=width), node

    if regions.footer_rows == 2:
        upper, lower = box.split_down(box.h * 0.42, 4)
        left, right = lower.split_across(lower.w * 0.56, 16)
        return [
            (upper, row),
            aligned(code, left, 0),
            (right if code else lower, Row(Sized(main, 340))),
        ]
    if regions.is_enlarged:
        return [(box, Row(*others, main))]
    if centred:
        left, rest = box.split_across(box.w / 2 - 150, 16)
        middle, right = rest.split_across(268, 16)
        return [aligned(code, left, 0), (middle, main), aligned(row, right, 1)]
    left, right = box.split_across(box.w * 0.33, 16)
    return [aligned(code, left, 0), aligned(Row(*others, main), right, 1)]
