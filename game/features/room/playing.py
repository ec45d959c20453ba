"""A round in which phones have seats. A seat is found by its phone's id, never by its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.duel import Presence, seat_move
from game.core.model import JsonObject, Seat
from game.core.runner import RoundState
from game.engine.ui.translation import Translator
from game.features.room.model import Phone, Room
from game.round.mode_view import PhoneView
from game.round.scene import RoundScene


@dataclass
class PhoneRound:
    """Keeps a round's seats in step with the room, and turns taps into moves through its view."""

    scene: RoundScene
    room: Room
    entrants: Callable[[], Sequence[Seat]]  # all who are to play, latecomers too

    def follow(self) -> None:
        runner = self.scene.runner
        runner.reseat(tuple(map(self.room.up_to_date, runner.model.seats)))
        if runner.state is not RoundState.PLAYING:
            return
        seated = {seat.phone for seat in runner.model.seats}
        for seat in self.entrants() if runner.model.takes_latecomers else ():
            if seat.phone and seat.phone not in seated:
                runner.add_latecomer(seat)
        present = {phone.id for phone in self.room.phones if not phone.is_away}
        for n, seat in enumerate(runner.model.seats):
            if seat.phone and (seat.phone in present) == (n in runner.model.away):
                presence = Presence.BACK if seat.phone in present else Presence.AWAY
                self.scene.play(seat_move(presence.value, n))

    def screen(self, phone: Phone, t: Translator) -> JsonObject:
        runner, view, seat = self.scene.runner, self.scene.mode_view, self._seat_of(phone)
        is_stopped = runner.state in (RoundState.PAUSED, RoundState.COUNTING_IN)
        if seat is None or runner.begun is None:
            later = t("Paused") if is_stopped else t("You play in the next round.")
            return {"status": t("You are in!"), "detail": later}
        screen = {"game": self.scene.game.id, "points": runner.model.scores[seat]}
        if is_stopped or not isinstance(view, PhoneView):
            return screen | {"status": t("Paused") if is_stopped else t("Look at the big screen")}
        screen |= view.phone_screen(seat, t)
        return screen | {"step": f"{runner.begun.token} {screen['step']}"}

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        view, seat = self.scene.mode_view, self._seat_of(phone)
        if seat is not None and isinstance(view, PhoneView):
            self.scene.play(view.phone_move(seat, what, lag))

    def _seat_of(self, phone: Phone) -> int | None:
        seats = enumerate(self.scene.runner.model.seats)
        return next((n for n, seat in seats if seat.phone == phone.id), None)
