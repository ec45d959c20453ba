"""Peek for a crowd, as widgets and sounds."""

from dataclasses import replace
from math import inf

from game.core.duel import SeatKey, seat_move
from game.core.model import Events
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.games.match.art import CardArt
from game.games.match.duel.peek_model import PeekDuel
from game.games.match.model import Event
from game.games.match.peek.model import Phase
from game.games.match.peek.view import PeekView
from game.play.duel_view import DuelView, SeatStatus
from game.play.how_to import Step
from game.play.page import Hint
from game.play.round_view import Play
from game.play.symbols import SYMBOL_FACES
from game.services import Services


class SharedPeek(PeekView):
    """The cards that everybody looks at. A seat with keys or a pad has its symbol on one."""

    def __init__(self, services: Services, model: PeekDuel, pick: Play | None) -> None:
        super().__init__(services, model, pick)
        self.cursors: dict[int, int] = {}  # by seat

    def card(self, index: int) -> Widget:
        card, seats = super().card(index), self.model.setup.seats
        symbols = [seats[seat].symbol for seat, at in self.cursors.items() if at == index]
        if symbols and card.enabled and isinstance(card.art, CardArt):
            card = card._replace(art=replace(card.art, badge=SYMBOL_FACES[symbols[-1]].icon))
        return card._replace(control=card.control and card.control._replace(focusable=False))


class PeekDuelView(DuelView[PeekDuel]):
    """The board beside the card to find. The seats show only who has picked, until it is told."""

    cues, end_sounds = PeekView.cues, PeekView.end_sounds
    key_meanings = N_("Move"), N_("Turn")
    hint = Hint(
        tap=N_("Tap where it was"),
        keys=N_("Pick on your phone · or move with your upper key and pick with your lower"),
    )

    def __init__(self, services: Services, model: PeekDuel, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.cards = SharedPeek(services, model, play and self.pick_by_touch)

    def pick_by_touch(self, card: str) -> None:
        """Seats that share the screen pick one after another."""
        for seat in [seat for seat in self.touching if seat in self.model.yet_to_pick][:1]:
            self.play(seat_move(card, seat))

    def press(self, seat: int, key: SeatKey) -> None:
        if seat not in self.model.yet_to_pick or seat in self.touching:
            return
        down, at = self.model.down, self.cards.cursors.get(seat, -1)
        if key is SeatKey.LOWER and at in down:
            self.play(seat_move(str(self.cards.cursors.pop(seat)), seat))
        else:
            self.cards.cursors[seat] = next((card for card in down if card > at), down[0])

    def react(self, events: Events) -> None:
        self.cards.react(events)
        if Event.MATCHED in events:
            self.cards.cursors.clear()

    def how_to(self) -> list[Step]:
        return self.cards.how_to()

    def stage(self) -> Node:
        cards = self.cards.grid()
        return Row(Column(self.cards.turn()).grow(), Sized(cards, max_height=inf).grow(2.1), gap=16)

    def status(self, seat: int) -> SeatStatus:
        model = self.model
        if seat not in model.picks:
            return SeatStatus()
        if model.phase is not Phase.TELLING:
            return SeatStatus(self.t("Answered"), state="answered")
        is_right = model.picks[seat] == model.picked
        if is_right:
            return SeatStatus("+1", Tone.SUCCESS, "scored", is_lit=True)
        return SeatStatus(state="wrong")
