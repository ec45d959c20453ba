"""What the phones show of a party between its duels."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from game.core.duel import places, winner
from game.core.model import JsonObject
from game.core.players import FIRST_AVATARS
from game.engine.text import as_spoken
from game.engine.ui.intents import Controller, Device
from game.engine.ui.translation import Translator
from game.features.party.seating import Identity, Seating, identity_of
from game.features.room.host import Activity
from game.features.room.model import Phone
from game.services import Services
from game.ui.seats import seat_art, seat_names


def waiting(
    services: Services,
    seating: Seating,
    points: Callable[[], Mapping[Identity, int]],
    *,
    asks_ready: bool = False,
    winner_words: str = "",
    follow: Callable[[], None] = lambda: None,
) -> Activity:
    """Each phone sees its place, once there are points. `winner_words` end the party's game."""

    @cache  # until the next refresh, which asks for forty screens
    def standing() -> tuple[Mapping[Identity, int], list[int]]:
        return (table := points()), places(list(table.values()))

    def screen(phone: Phone, t: Translator) -> JsonObject:
        if (member := seating.member_of(phone.seat)) is None:
            return {"status": t("Look at the big screen")}
        table, shared = standing()
        ready = {"ready": member.is_ready} if asks_ready else {}
        if (who := identity_of(member.seat)) not in table:
            return {"points": 0, "status": t("You are in!")} | ready
        place = shared[list(table).index(who)]
        words = t("Place {n} of {all}", n=place, all=len(table))
        shown = {"points": table[who], "status": words, "mood": "right" if place == 1 else ""}
        return shown | ready | (ending(t, table) | {"detail": words} if winner_words else {})

    def ending(t: Translator, table: Mapping[Identity, int]) -> JsonObject:
        first = winner(list(table.values()))
        best = None if first is None else [*table][first]
        seats = (seat for seat in seating.seats if identity_of(seat) == best)
        if (seat := next(seats, None)) is None:
            shared = t("The game is over. First place is shared.")
            return {"status": shared if first is None else t("Game Over")}
        (name,), avatar = seat_names(services, [seat]), seat_art(services, seat).avatar
        portrait = avatar if avatar in FIRST_AVATARS else ""
        return {"status": t(winner_words, name=name), "portrait": portrait, "has_crown": True}

    def on_tap(phone: Phone, what: str, lag: int) -> None:
        seating.note_ready(Controller(Device.PHONE, phone.id))

    def follow_all() -> None:
        seating.follow()
        follow()
        standing.cache_clear()

    return Activity(screen, on_tap, follow_all, partial(names_at_the_machine, services, seating))


def names_at_the_machine(services: Services, seating: Seating) -> list[str]:
    return [*map(as_spoken, seat_names(services, [s for s in seating.seats if not s.phone]))]
