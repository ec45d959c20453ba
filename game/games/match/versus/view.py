"""A round of Versus as widgets."""

from game.core.duel import Ending
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node
from game.engine.widgets.panels import group
from game.engine.widgets.text import fine_print, stat, text
from game.games.match.art import VERSUS_MARKS, OwnerMark
from game.games.match.versus.model import computer_level
from game.games.match.view import BoardView
from game.play.result import big_number
from game.play.round_view import HowToRow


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

    def how_to(self) -> list[HowToRow]:
        second = HowToRow(
            icons.CROWN, self.t("A pair earns another turn"), self.t("The most pairs win")
        )
        return [super().how_to()[0], second]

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
            stat(f"player-{n + 1}", name, str(pairs), pairs, tone=mark.colour, size=size)
            for n, (name, pairs, mark) in both
        ]

    def round_picture(self) -> Node:
        """Each player's moves, counted under their name."""
        rows = (
            Column(
                text(
                    f"player-{n + 1}-name", name, 17, bold=True, rows=1, tone=VERSUS_MARKS[n].colour
                ),
                Flow(*self.mark_counts(n), gap=18),
                gap=0,
            )
            for n, name in enumerate(self.names)
        )
        return group("round-picture", Column(*rows, self.slip_meaning(), gap=6))

    def perfect_moves(self) -> Node:
        """Two players share the moves, so this is no mark for either, and is only fine print."""
        moves = self.model.fewest_moves
        words = self.t.plural(
            "Alone, a perfect memory takes {n} move",
            "Alone, a perfect memory takes {n} moves",
            moves,
        )
        return fine_print("perfect-moves", words, size=14, value=moves)

    def turn(self) -> Node:
        t, player = self.t, self.model.player
        if self.against_computer:
            words = t("The computer's turn") if player else t("Your turn")
        else:
            words = t("Player {n}'s turn", n=player + 1)
        return text(
            "turn",
            words,
            28,
            bold=True,
            rows=1,
            tone=VERSUS_MARKS[player].colour,
            icon=icons.PLAY,
            value=player + 1,
        )

    def counts(self, size: float) -> Node:
        return Column(self.turn(), super().counts(size), gap=8)

    def headline(self) -> str:
        outcome = self.model.outcome
        if outcome is Ending.DRAW:
            return self.t("A draw")
        if self.against_computer:
            return super().headline() if outcome is Ending.WON else self.t("The computer wins")
        return self.t("Player {n} wins", n=1 if outcome is Ending.WON else 2)

    def result_header(self) -> list[Node]:
        return self.stats()

    def final_score(self) -> Node:
        first, second = self.model.pairs_of(0), self.model.pairs_of(1)
        return big_number("final-score", f"{first} : {second}", first, size=104)
