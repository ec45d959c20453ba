"""The list of Higher or Lower's modes."""

from dataclasses import replace
from datetime import date

from game.core.rules import Rules
from game.countries.builtin import data_changes
from game.engine.text import N_
from game.games.higher_lower.dealing import EACH_PAIR_ONCE
from game.games.higher_lower.model import CLASSIC, Streak
from game.games.higher_lower.modes.close_call import CLOSE_CALL
from game.games.higher_lower.modes.duel import QUESTION_DUEL
from game.games.higher_lower.modes.line_up import LINE_UP
from game.games.higher_lower.modes.live import LIVE_QUIZ
from game.games.higher_lower.modes.practice import PRACTICE
from game.games.higher_lower.modes.quiz import QUIZ
from game.games.higher_lower.options import DAILY, POOL

# Before this day, the daily run's leg was a round of Easy.
DAILY_POOL_SINCE = date(2026, 12, 26)

RULES: Rules[Streak] = Rules(
    id="higher-lower",
    title=N_("Higher or Lower"),
    tagline=N_("Which country has more people?"),
    modes=(CLASSIC, CLOSE_CALL, PRACTICE, QUIZ, QUESTION_DUEL, LINE_UP, LIVE_QUIZ),
    featured=("classic", "line-up", "close-call"),
    for_own_tables=tuple(
        replace(mode, version=EACH_PAIR_ONCE) for mode in (PRACTICE, QUIZ, QUESTION_DUEL)
    ),
    data_changes=data_changes(),
    daily_options=lambda day: {POOL.id: DAILY} if day >= DAILY_POOL_SINCE else {},
)
