"""Versus on the screen."""

from dataclasses import dataclass

from game.core.duel import Ending
from game.core.model import Events
from game.engine.ui.layout import Column, Node, Row, Scaled
from game.engine.widgets.text import stat, strong
from game.games.match import scene
from game.games.match.art import A_PAIR, NO_PAIR, VERSUS_MARKS
from game.games.match.modes.versus import Versus, computer_level
from game.round.mode_view import Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import verdict
from game.ui.how_to import Step


@dataclass
class VersusView:
    """The board, with each player's pairs, whose turn it is, and who took each pair."""

    round: RoundContext[Versus]

    def intro(self) -> Intro:
        t = self.round.t
        steps = [Step(NO_PAIR, t("Turn two cards")), Step(A_PAIR, t("A pair earns another turn"))]
        return scene.board_intro(self.round, steps)

    def board(self) -> PlayArea:
        t, player = self.round.t, self.round.model.player
        names = (t("Player {n}", n=1), t("Player {n}", n=2))
        words = t("Player {n}'s turn", n=player + 1)
        if self._is_against_computer:
            names = (t("You"), t("Computer"))
            words = [t("Your turn"), t("The computer's turn")][player]
        colour = VERSUS_MARKS[player].colour
        turn = strong("turn", words, Scaled(24, 12), colour, rows=3, value=player + 1)
        pairs = []
        for n, count in enumerate(self.round.model.scores):
            id, tone = f"player-{n + 1}", VERSUS_MARKS[n].colour
            pairs.append(stat(id, names[n], str(count), count, tone=tone, spoken=count > 0).grow())
        return scene.board_area(self.round, self._grid(), Column(Row(*pairs), turn, gap=4))

    def on_events(self, events: Events) -> None:
        scene.answer_events(self.round, events)

    def summary(self) -> Summary:
        t, model, (first, second) = self.round.t, self.round.model, self.round.model.scores
        number = Number(f"{first} : {second}", first, t("Pairs"))
        summary = scene.board_summary(self.round, self._grid())
        summary = summary._replace(number=number, sentence=None, is_perfect=not second)
        if model.outcome is Ending.DRAW:
            words = t("A draw")
        elif not self._is_against_computer:
            words = t("Player {n} wins", n=1 if first > second else 2)
        elif model.outcome is Ending.LOST:
            words = t("The computer wins")
        else:
            return summary
        return summary._replace(verdict=verdict(words, state=model.result().outcome))

    @property
    def _is_against_computer(self) -> bool:
        return computer_level(self.round.model.setup) is not None

    def _grid(self) -> Node:
        model = self.round.model
        is_open = not (self._is_against_computer and model.player == 1)
        owners = {card: VERSUS_MARKS[player] for card, player in model.matched.items()}
        return scene.card_grid(self.round, is_open=is_open, owner=owners.get)
