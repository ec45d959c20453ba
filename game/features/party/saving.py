"""A cup as a document of the save, so that it outlives the program."""

from game.arcade import Arcade
from game.core.duel import DUEL, read_seats, write_seats
from game.core.model import JsonObject
from game.core.round import PlayContext
from game.engine.ui.intents import Controller, Device
from game.features.party.model import Cup
from game.features.party.seating import Member, Seating
from game.services import Services
from game.storage.documents import CUP


def keep_cup(services: Services, cup: Cup) -> None:
    """Written with the next frame, or with the duel that has just ended."""
    documents = services.store.documents
    if cup.is_under_way:
        documents.hold(CUP, _write_cup(cup), services.now(), at_once=False)
    else:
        documents.delete(CUP)


def forget_other_duels(services: Services) -> None:
    """Of those that were left half played, only the stored cup's can be continued."""
    store = services.store
    stored = store.documents.left_behind(CUP, services.now()) or {}
    for round in store.journal.left_behind(DUEL):
        if round.play_context is PlayContext.PARTY and round.token != stored.get("round"):
            store.journal.forget(round.token)


def _write_cup(cup: Cup) -> JsonObject:
    """The phones' names are left out, since the room keeps them."""
    members = cup.seating.members
    return {
        "games": [[free.rules.id, free.mode.id, free.options] for free in cup.games],
        "seats": write_seats(member.seat._replace(name="") for member in members),
        "owners": [member.owner for member in members],
        "duels": cup.duels,
        "decided_for": cup.decided_for,
        "round": cup.round_token,
    }


def read_cup(stored: JsonObject, arcade: Arcade, seating: Seating) -> Cup:
    """Seats the members too. Raises ValueError, TypeError or LookupError if it is damaged."""
    for seat, owner in zip(read_seats(stored["seats"]), stored["owners"], strict=True):
        controller = Controller(Device(owner[0]), int(owner[1])) if owner else None
        # The system may have numbered the pads anew, so each takes its seat with a press.
        has_pad = bool(controller and controller.device is Device.PAD)
        seating.members.append(Member(seat, controller, has_lost_pad=has_pad))
    games = []
    for game, mode, options in stored["games"]:
        rules = {each.id: each for each in arcade.services.rules}[game]
        games.append(free := arcade.free_play(rules, mode))
        free.options |= options
    cup = Cup(games, seating)
    cup.duels = [{who: int(n) for who, n in dict(duel).items()} for duel in stored["duels"]]
    cup.round_token, cup.decided_for = str(stored["round"]), stored["decided_for"]
    return cup
