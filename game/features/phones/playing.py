"""The base of a round's scene in which phones have seats."""

from abc import abstractmethod
from typing import Any

from game.core.details import JsonObject
from game.core.duel import MAX_STORED_SEATS, Presence, seat_move
from game.core.model import Seat
from game.core.runner import RoundState
from game.engine.ui.translation import Translator
from game.features.phones.host import OnPhones
from game.features.phones.model import Phone
from game.features.phones.remotes import move_of, screen_of
from game.play.game_scene import GameScene


class PhoneRoundScene(GameScene[Any], OnPhones):
    """Turns taps into moves, and tells the model who is away and who has come late."""

    @abstractmethod
    def seated_phones(self) -> dict[Phone, int]:
        """Each phone with its seat. A latecomer's is beyond those that the model has."""

    @abstractmethod
    def late_seat(self, number: int) -> Seat | None:
        """The seat of that number, if there is one by now."""

    @property
    def is_playing(self) -> bool:
        return self.runner.state is RoundState.PLAYING

    def follow_phones(self) -> None:
        model = self.runner.model
        while (
            self.is_playing
            and model.takes_latecomers
            and (late := self.late_seat(len(model.seats)))
        ):
            self.runner.add_latecomer(late)
        for phone, seat in self.seated_phones().items():
            if (
                self.is_playing
                and seat < len(model.seats)
                and phone.is_away != (seat in model.away)
            ):
                self.play(
                    seat_move((Presence.AWAY if phone.is_away else Presence.BACK).value, seat)
                )

    def seat_of(self, phone: Phone) -> int | None:
        seat = self.seated_phones().get(phone, MAX_STORED_SEATS)
        return seat if seat < len(self.runner.model.seats) else None

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        model, seat, begun = self.runner.model, self.seat_of(phone), self.runner.begun
        if seat is None or begun is None:
            return {"status": t("You play in the next round.")}
        screen = {"game": self.game.id, "points": model.scores[seat]}
        if model.over:
            return screen | self.final_screen(seat, t)
        if not self.is_playing:
            return screen | {"status": t("Paused")}
        screen |= screen_of(model, seat, t)
        return screen | {"step": f"{begun.token} {screen['step']}"}

    @abstractmethod
    def final_screen(self, seat: int, t: Translator) -> JsonObject:
        """What a phone shows once the round is over."""

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        if (seat := self.seat_of(phone)) is not None and self.is_playing:
            self.play(move_of(self.runner.model, seat, what, lag))
