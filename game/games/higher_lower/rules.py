"""The list of Higher or Lower's modes. It names them, so that the menu imports none."""

from datetime import date
from typing import Any

from game.core.rules import ModeList, Rules
from game.countries.builtin import data_changes
from game.engine.text import N_
from game.games.higher_lower.options import DAILY, POOL

# Before this day, the daily run's leg was a round of Easy.
_DAILY_POOL_SINCE = date(2026, 12, 26)

RULES: Rules[Any] = Rules(
    id="higher-lower",
    title=N_("Higher or Lower"),
    tagline=N_("Which country has more people?"),
    modes=ModeList(
        __package__,
        "model.CLASSIC",
        "modes.close_call.CLOSE_CALL",
        "modes.practice.PRACTICE",
        "modes.practice.QUIZ",
        "modes.duel.QUESTION_DUEL",
        "modes.line_up.LINE_UP",
        "modes.live.LIVE_QUIZ",
        "modes.live.LAPTOP_QUIZ",
    ),
    featured=("classic", "line-up", "close-call"),
    for_own_tables=ModeList(
        __package__, "modes.practice.OWN_PRACTICE", "modes.practice.OWN_QUIZ", "modes.duel.OWN_DUEL"
    ),
    data_changes=data_changes(),
    daily_options=lambda day: {POOL.id: DAILY} if day >= _DAILY_POOL_SINCE else {},
)
