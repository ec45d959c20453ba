"""What each seat is played with, in words."""

from game.engine.desktop.input import key_at
from game.engine.ui.intents import Device
from game.features.party.seating import Member, Seating
from game.services import Services
from game.ui.page import key_label


def pair_keys(services: Services, pair: int) -> list[str]:
    """What is printed on the upper and the lower key of a pair."""
    places = (services.settings.pairs[f"{pair + 1}-{half}"] for half in ("upper", "lower"))
    return [key_label(services.t, key_at(place)) for place in places]


def pair_label(services: Services, pair: int) -> str:
    return " / ".join(pair_keys(services, pair))


def member_label(services: Services, seating: Seating, member: Member) -> str:
    t, owner = services.t, member.owner
    if owner is None:
        return t("Computer")
    if member.has_lost_pad:
        return t("Pad lost")
    if member.phone:
        return t("Phone")
    if owner.device is Device.PAD:
        return t("Pad {n}", n=list(seating.using(Device.PAD).values()).index(owner) + 1)
    return pair_label(services, owner.number) if owner.device is Device.KEYBOARD else t("Touch")
