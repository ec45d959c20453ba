"""A round of Versus as widgets."""

from game.core.duel import Ending
from game.engine.ui.layout import Node
from game.engine.ui.sizes import Scaled
from game.engine.widgets.panels import also_known_as
from game.engine.widgets.text import stat, text
from game.games.match.art import VERSUS_MARKS, OwnerMark
from game.games.match.how_to import A_PAIR
from game.games.match.versus.model import computer_level
from game.games.match.view import BoardView
from game.play.how_to import Step
from game.play.result import big_number


class VersusView(BoardView):
    """A BoardView that adds each player's pairs, whose turn it is, and who took each pair."""

    @property
    def against_computer(self) -> bool:
        return computer_level(self.model.setup) is not None

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not (self.against_computer and self.model.player == 1)

    @property
    def is_perfect(self) -> bool:
        return self.model.pairs_of(1) == 0

    def owner(self, card: int) -> OwnerMark | None:
        matched = self.model.matched
        return VERSUS_MARKS[matched[card]] if card in matched else None

    def how_to(self) -> list[Step]:
        return [super().how_to()[0], Step(A_PAIR, self.t("A pair earns another turn"))]

    @property
    def names(self) -> tuple[str, str]:
        t = self.t
        if self.against_computer:
            return t("You"), t("Computer")
        return t("Player {n}", n=1), t("Player {n}", n=2)

    def pair_stats(self, size: float) -> list[Node]:
        both = enumerate(
            zip(self.names, map(self.model.pairs_of, (0, 1)), VERSUS_MARKS, strict=True)
        )
        return [
            stat(
                f"player-{n + 1}",
                name,
                str(pairs),
                pairs,
                tone=mark.colour,
                size=size,
                spoken=pairs > 0,
            )
            for n, (name, pairs, mark) in both
        ]

    def turn(self) -> Node:
        t, player = self.t, self.model.player
        if self.against_computer:
            words = t("The computer's turn") if player else t("Your turn")
        else:
            words = t("Player {n}'s turn", n=player + 1)
        return text(
            "turn",
            words,
            Scaled(24, 16),
            bold=True,
            rows=2,
            tone=VERSUS_MARKS[player].colour,
            value=player + 1,
        )

    def headline(self) -> str:
        outcome = self.model.outcome
        if outcome is Ending.DRAW:
            return self.t("A draw")
        if self.against_computer:
            return super().headline() if outcome is Ending.WON else self.t("The computer wins")
        return self.t("Player {n} wins", n=1 if outcome is Ending.WON else 2)

    def final_score(self) -> Node:
        first, second = self.model.pairs_of(0), self.model.pairs_of(1)
        score = big_number("final-score", f"{first} : {second}", first)
        return also_known_as("player-1", also_known_as("player-2", score, second), first)

    def round_picture(self) -> Node:
        return also_known_as("turns-display", super().round_picture(), len(self.model.tries))
