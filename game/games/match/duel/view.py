"""The Match Color duel as widgets and sounds."""

from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.core.model import Events
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Panel
from game.engine.ui.theme import Colour
from game.engine.ui.widget import Widget
from game.engine.widgets.text import Label
from game.games.match.art import OwnerMark
from game.games.match.duel.model import Duel
from game.games.match.duel.peek_model import PeekDuel
from game.games.match.duel.peek_view import PeekDuelView
from game.games.match.how_to import A_PAIR
from game.games.match.view import BoardView
from game.play.duel_view import DuelView, SeatStatus
from game.play.how_to import Step
from game.play.page import Hint
from game.play.round_view import Play
from game.play.seats import SeatArt, seat_colour
from game.play.symbols import SYMBOL_FACES
from game.services import Services


class SharedBoard(BoardView):
    """The cards of a duel. Each pair has the colour and the symbol of the seat that took it."""

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.model.setup.seats[self.model.player].level

    def owner(self, card: int) -> OwnerMark | None:
        if card not in self.model.matched:
            return None
        seat = self.model.setup.seats[self.model.matched[card]]
        return OwnerMark(seat_colour(seat), SYMBOL_FACES[seat.symbol].icon)


class MatchDuelView(DuelView[Duel]):
    """The board lies in a frame and under a banner, in the colour of whoever is to play."""

    cues, end_sounds, solo_hint = BoardView.cues, BoardView.end_sounds, BoardView.hint
    stage_share = 3.4
    key_meanings = N_("Move"), N_("Turn")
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

    def how_to(self) -> list[Step]:
        return [self.cards.how_to()[0], Step(A_PAIR, self.t("A pair earns another turn"))]

    def stage(self) -> Node:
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
        board = Column(Label(banner, 30, bold=True, pad=(12, 4), rows=1), self.cards.board())
        return Panel(
            Widget("turn-frame", "panel", art=SeatArt(colour, is_lit=True)), board, (16, 16)
        )

    def status(self, seat: int) -> SeatStatus:
        spare = self.model.spare_tries[seat]
        words = self.t.plural("{n} spare try", "{n} spare tries", spare) if spare else ""
        is_playing = seat == self.turn and not self.model.over
        return SeatStatus(words, state="turn" if is_playing else None, is_lit=is_playing)

    def announcement(self, seat: int) -> str:
        return self.scores_words(seat) if self.points[seat] else ""


@dataclass
class BannerArt(Art):
    """Words on a strip of colour."""

    colour: Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), canvas.px(12), self.colour)
        canvas.write_on(self.colour, widget.lines, Rect(widget.rect))


def duel_view(services: Services, model: Duel | PeekDuel, play: Play | None) -> DuelView[Any]:
    if isinstance(model, PeekDuel):
        return PeekDuelView(services, model, play)
    return MatchDuelView(services, model, play)
