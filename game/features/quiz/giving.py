"""Giving a quiz: to phones, by a show of hands, or to one pupil after another on this computer."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.model import Seat, Setup
from game.core.players import same_name
from game.core.rng import Rng
from game.core.round import PlayContext
from game.core.sources import RoundSource
from game.engine.text import elided
from game.engine.ui.adaptive import hidden_with_large_text, row_or_column
from game.engine.ui.layout import Column, Node, Scaled, Sized, with_text
from game.engine.ui.scene import Go, Push, Replace
from game.engine.ui.theme import BLUE, SEA_SKY
from game.engine.ui.widget import Control, SceneChange
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption
from game.features.quiz.desk import Desk
from game.features.quiz.live import invite_class, open_live_quiz
from game.features.quiz.marks import KEPT, deal_of
from game.features.quiz.model import Quiz
from game.games.higher_lower.modes.live import LAPTOP_QUIZ
from game.games.higher_lower.options import POOL
from game.games.higher_lower.rules import RULES
from game.round.result import NextStep
from game.round.scene import RoundScene
from game.storage.queries import quiz_rounds
from game.ui.page import Page
from game.ui.text_entry import TextScene, field_button


class _KeptQuiz(RoundSource[Any]):
    """Deals a quiz for one sitting, which its seed tells from the others."""

    def __init__(self, quiz: Quiz, sitting: str) -> None:
        """The same words for the `sitting` go on with it."""
        super().__init__(RULES)
        seed = Rng(quiz.id, sitting, repr(quiz.questions)).below(2**48)
        setup = RULES.new_setup(LAPTOP_QUIZ.id, {POOL.id: POOL.everything_value}, seed)
        items = quiz.items()
        self._setup = setup._replace(items=items, list_id=KEPT + quiz.id, list_name=quiz.name)
        self.pupil = ""  # whose turn it is at this computer

    def setup(self) -> Setup:
        return self._setup._replace(seats=(Seat("star", name=self.pupil),))

    def play_context(self) -> PlayContext:
        return PlayContext.PARTY


class GiveScene(Page):
    """The three ways to give a quiz, and the group's name."""

    name = "give"
    accent, sky = BLUE, SEA_SKY

    def __init__(self, desk: Desk, quiz: Quiz) -> None:
        super().__init__(desk.services)
        self._desk, self._quiz, self._group = desk, quiz, ""

    def _ask_for_group(self) -> Push:
        def done(name: str) -> Go:
            self._group = name
            return Go.BACK

        return Push(TextScene(self.services, self.t("Group"), self._group, done))

    def _give(self, begin: Callable[[Arcade, _KeptQuiz], Push | None]) -> Replace | None:
        # A group's turns at the computer are one sitting all day, even after a restart.
        goes_on = self._group and begin is _next_pupil
        sitting = f"{self._group} {self.services.today}" if goes_on else os.urandom(8).hex()
        source = _KeptQuiz(self._quiz, sitting)
        if (begun := begin(self._desk.arcade, source)) is None:
            return None
        if self._group:
            self._desk.library.name_group(deal_of(source.setup()), self._group)
        self._desk.pin.lock()  # the pupils are about to see this computer
        return Replace(begun.scene)

    def view(self) -> Node:
        t = self.t

        def way(
            id: str, words: str, picture: str, begin: Callable[[Arcade, _KeptQuiz], Push | None]
        ) -> Node:
            icon = hidden_with_large_text(emoji(f"{id}-picture", picture, Scaled(110, 50)))
            content = Column(icon, caption(f"{id}-title", words, Scaled(26, 14), rows=2))
            control = Control(partial(self._give, begin), default=True, debounced=True)
            return tile(id, words, control, content, pad=(12, Scaled(28, 10))).grow()

        ways = row_or_column(
            way("phones-button", t("Phones"), "phone", invite_class),
            way("hands-button", t("Show of hands"), "hand", partial(open_live_quiz, by_hands=True)),
            way("laptop-button", t("One computer"), "screen", _next_pupil),
            gap=20,
        )
        label = t("Group, if you like")
        group = field_button(t, "group-field", label, self._group, self._ask_for_group)
        gap = Scaled(36, 10)
        body = Column(Sized(ways, 1000, max_height=0), Sized(group, with_text(360)), gap=gap)
        header = self.header(t("Give this quiz"), subtitle=elided(self._quiz.name, 40))
        return self.page(header, body)


def _next_pupil(arcade: Arcade, source: _KeptQuiz) -> Push:
    """Ask who is next. Pupils are seats of their rounds, and never become saved players."""
    t = arcade.services.t

    def ask_again() -> Replace:
        return Replace(_next_pupil(arcade, source).scene)

    def begin(name: str) -> SceneChange | str:
        if not name:
            return t("Type your name.")
        rounds = quiz_rounds(arcade.services.store, source.setup())
        if any(same_name(name, seat.name) for each in rounds for seat in each.setup.seats):
            return t("Another pupil has this name.")
        source.pupil = name
        hand_on = NextStep(
            lambda: t("Next pupil"), ask_again, may_repeat=False, id="next-pupil-button"
        )
        return Replace(RoundScene(arcade, source, hand_on))

    return Push(TextScene(arcade.services, t("Type your name."), "", begin))
