"""Match Color for several players: Versus, and a party's duel."""

from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.core.duel import Ending
from game.core.model import Events
from game.core.text import N_
from game.games.match.art import VERSUS_TAKERS, Taker
from game.games.match.model import Board, Duel, Versus
from game.games.match.rules import computer_level
from game.games.match.view import BoardView
from game.gfx import icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas
from game.scenes.duel_view import DuelView, Remark
from game.scenes.page import Hint
from game.scenes.result import big_number
from game.scenes.round_view import Play, RoundView, Rule
from game.scenes.seats import SeatArt, seat_colour
from game.services import Services
from game.ui.layout import Column, Node, Panel
from game.ui.theme import Colour
from game.ui.viewport import Viewport
from game.ui.widget import Widget
from game.widgets.symbols import SYMBOLS
from game.widgets.text import Label, stat, text


class VersusView(BoardView):
    """Adds each player's pairs, whose turn it is, and who took each pair."""

    @property
    def against_computer(self) -> bool:
        return computer_level(self.model.setup) is not None

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not (self.against_computer and self.model.player == 1)

    @property
    def is_perfect(self) -> bool:
        return self.model.pairs_of(1) == 0

    def owner(self, card: int) -> Taker | None:
        matched = self.model.matched
        return VERSUS_TAKERS[matched[card]] if card in matched else None

    def rules(self) -> list[Rule]:
        second = Rule(
            icons.CROWN, self.t("A pair earns another turn"), self.t("The most pairs win")
        )
        return [super().rules()[0], second]

    def pair_stats(self, size: float) -> list[Node]:
        t = self.t
        names = (
            (t("You"), t("Computer"))
            if self.against_computer
            else (t("Player {n}", n=1), t("Player {n}", n=2))
        )
        pairs = [self.model.pairs_of(player) for player in (0, 1)]
        return [
            stat(
                f"player-{p + 1}",
                names[p],
                str(pairs[p]),
                pairs[p],
                tone=VERSUS_TAKERS[p].colour,
                size=size,
            )
            for p in (0, 1)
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
            28,
            bold=True,
            rows=1,
            tone=VERSUS_TAKERS[player].colour,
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


class SharedBoard(BoardView):
    """The cards of a duel. Each pair has the colour and the symbol of the seat that took it."""

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.model.setup.seats[self.model.player].level

    def owner(self, card: int) -> Taker | None:
        if card not in self.model.matched:
            return None
        seat = self.model.setup.seats[self.model.matched[card]]
        return Taker(seat_colour(seat), SYMBOLS[seat.symbol].icon)


class MatchDuelView(DuelView[Duel]):
    """The board lies in a frame and under a banner, in the colour of whoever is to play."""

    cues, finales = BoardView.cues, BoardView.finales
    stage_share = 3.4
    hint = Hint(
        tap=N_("Tap two cards to find a pair"),
        keys=N_("Your upper key moves and your lower key turns · or use a pad or the mouse"),
    )

    def __init__(self, services: Services, model: Duel, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.cards = SharedBoard(services, model, play)

    @property
    def turn(self) -> int:
        return self.model.player

    def react(self, events: Events) -> None:
        self.cards.react(events)

    def stage(self, viewport: Viewport) -> Node:
        colour = seat_colour(self.seats[self.turn])
        words = self.t("{name} to play", name=self.names[self.turn])
        banner = Widget(
            "turn",
            "text",
            words,
            value=self.turn + 1,
            animation_key=self.model.spare_tries[self.turn],
            art=BannerArt(colour),
            speech=words,
        )
        board = Column(
            Label(banner, 30, bold=True, pad=(12, 4), rows=1), self.cards.board(viewport)
        )
        return Panel(
            Widget("turn-frame", "panel", art=SeatArt(colour, is_lit=True)), board, (16, 16)
        )

    def remark(self, seat: int) -> Remark:
        spare = self.model.spare_tries[seat]
        words = self.t.plural("{n} spare try", "{n} spare tries", spare) if spare else ""
        is_playing = seat == self.turn and not self.model.over
        return Remark(words, state="turn" if is_playing else None, is_lit=is_playing)

    def announcement(self, seat: int) -> str:
        return self.scores_words(seat) if self.points[seat] else ""


@dataclass
class BannerArt(Art):
    """Words on a strip of colour."""

    colour: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), canvas.px(12), self.colour)
        canvas.write_on(self.colour, widget.lines, Rect(widget.rect))


def view_of(services: Services, model: Board, play: Play | None) -> RoundView[Any]:
    if isinstance(model, Duel):
        return MatchDuelView(services, model, play)
    return (VersusView if isinstance(model, Versus) else BoardView)(services, model, play)
