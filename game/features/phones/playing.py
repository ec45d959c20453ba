"""A round in which phones have seats."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from game.core.details import JsonObject
from game.core.duel import MAX_STORED_SEATS, Presence, seat_move
from game.core.model import Seat
from game.core.runner import RoundState
from game.engine.ui.translation import Translator
from game.features.phones.model import Phone
from game.round.mode_view import PhoneView
from game.round.scene import RoundScene


class PhoneSeats(Protocol):
    """Who has which seat, for a PhoneRound. A latecomer's is beyond those of the model."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def phones(self) -> dict[Phone, int]: ...

    def follow(self) -> bool:
        """Give a seat to each phone that has none. Returns whether there was one."""


@dataclass
class PhoneRound:
    """The room's activity during a round. It turns taps into moves through the mode's view."""

    scene: RoundScene
    seating: PhoneSeats
    final_screen: Callable[[int, Translator], JsonObject]  # of a seat, once the round is over

    def follow_phones(self) -> bool:
        has_changed, runner = self.seating.follow(), self.scene.runner
        if runner.state is RoundState.PLAYING and runner.model.takes_latecomers:
            for late in self.seating.seats[len(runner.model.seats) :]:
                runner.add_latecomer(late)
        for phone in self.seating.phones:
            seat = self._seat_of(phone)
            if seat is not None and phone.is_away != (seat in runner.model.away):
                presence = Presence.AWAY if phone.is_away else Presence.BACK
                self.scene.play(seat_move(presence.value, seat))
        return has_changed

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        runner, view, seat = self.scene.runner, self.scene.mode_view, self._seat_of(phone)
        if seat is None or runner.begun is None:
            return {"status": t("You play in the next round.")}
        screen = {"game": self.scene.game.id, "points": runner.model.scores[seat]}
        if runner.model.over:
            return screen | self.final_screen(seat, t)
        if runner.state is not RoundState.PLAYING:
            return screen | {"status": t("Paused")}
        if not isinstance(view, PhoneView):
            return screen | {"status": t("Look at the big screen")}
        screen |= view.phone_screen(seat, t)
        return screen | {"step": f"{runner.begun.token} {screen['step']}"}

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        view, seat = self.scene.mode_view, self._seat_of(phone)
        if seat is not None and isinstance(view, PhoneView):
            self.scene.play(view.phone_move(seat, what, lag))

    def _seat_of(self, phone: Phone) -> int | None:
        seat = self.seating.phones.get(phone, MAX_STORED_SEATS)
        return seat if seat < len(self.scene.runner.model.seats) else None
