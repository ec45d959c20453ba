"""Who sits where, and what each of them plays with."""

from dataclasses import dataclass

from game.core.duel import LEVELS, MAX_SEATS, MIN_SEATS
from game.core.model import PACES, Seat
from game.core.players import Player, next_symbol
from game.desktop.input import key_at
from game.scenes.duel_view import SeatKey
from game.scenes.page import key_label
from game.services import Services
from game.ui.intents import Device, Intent, Owner, Press

# These keep their meaning on a pad, whoever holds it.
ALWAYS = (Intent.BACK, Intent.PAUSE, Intent.SPEECH, Intent.READ)
# Besides the D-pad, the top and the bottom one of the four face buttons.
PAD_KEYS = {"y": SeatKey.UPPER, "a": SeatKey.LOWER}
PAD_DIRECTIONS = {Intent.UP: SeatKey.UPPER, Intent.DOWN: SeatKey.LOWER}


@dataclass
class Member:
    """A seat, with the pair of keys, the pad or the corner of the screen that plays it."""

    seat: Seat
    owner: Owner | None  # None for the computer
    has_lost_pad: bool = False


class Seating:
    """The members of a party, in the order of joining. All of the party's scenes share one."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.members: list[Member] = []

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(member.seat for member in self.members)

    @property
    def free_corners(self) -> list[int]:
        return sorted(set(range(MAX_SEATS)) - {seat.corner for seat in self.seats})

    @property
    def can_start(self) -> bool:
        return len(self.members) >= MIN_SEATS and any(member.owner for member in self.members)

    def number_of(self, owner: Owner) -> int | None:
        return next((n for n, member in enumerate(self.members) if member.owner == owner), None)

    def read(self, press: Press) -> tuple[Owner, SeatKey] | None:
        """Which pair or pad a press is from. None for one that no seat could mean as a move."""
        if press.owner.device is Device.PAD:
            keys = (key for intent, key in PAD_DIRECTIONS.items() if intent is press.intent)
            key = next(keys, PAD_KEYS.get(press.name, SeatKey.OTHER))
            return None if press.intent in ALWAYS else (press.owner, key)
        for action, place in self.services.settings.pairs.items():
            if place == press.place:
                pair, half = action.split("-")
                return Owner(Device.KEYBOARD, int(pair) - 1), SeatKey[half.upper()]
        return None

    # Coming and going

    def join(self, owner: Owner | None, corner: int | None = None) -> None:
        """The first to join is whoever is playing, and the others are guests."""
        if not (free := self.free_corners):
            return
        corner = corner if corner is not None and corner in free else free[0]
        member = Member(Seat(self.free_symbol(), corner, level="" if owner else "medium"), owner)
        if owner and not any(other.owner for other in self.members):
            self.give_to(member, self.services.player)
        self.members.append(member)

    def lose_pad(self, pad: Owner) -> bool:
        """Returns whether a seat was played with it."""
        if (number := self.number_of(pad)) is not None:
            self.members[number].has_lost_pad = True
        return number is not None

    def take_back(self, owner: Owner) -> bool:
        """A pad or a pair that has no seat gets the first one that has lost its pad, if any."""
        waiting = [member for member in self.members if member.has_lost_pad]
        if (number := self.number_of(owner)) is not None:
            waiting = [member for member in waiting if member is self.members[number]]
        if waiting:
            waiting[0].owner, waiting[0].has_lost_pad = owner, False
        return bool(waiting)

    # Changing a seat

    def free_symbol(self) -> str:
        """One that no seat has, and if possible no saved player either."""
        seated = [Player(0, "", seat.symbol) for seat in self.seats]
        saved = {player.symbol: player for player in self.services.store.players.all}
        return next_symbol([*seated, *seated, *saved.values()])

    def give_to(self, member: Member, player: Player | None) -> None:
        """A saved player brings their symbol and their timing."""
        member.seat = Seat("", member.seat.corner)
        if player is None:
            member.seat = member.seat._replace(symbol=self.free_symbol())
            return
        pace = self.services.store.players.settings(player.id).get("pace")
        is_taken = player.symbol in (seat.symbol for seat in self.seats)
        member.seat = member.seat._replace(
            symbol=self.free_symbol() if is_taken else player.symbol,
            pace=float(pace) if pace and pace in PACES else 1.0,
            player=player.id,
        )

    def step_player(self, member: Member, by: int) -> None:
        """Through the saved players who have no other seat, and a guest."""
        taken = {other.seat.player for other in self.members if other is not member}
        choices = [None, *(p for p in self.services.store.players.all if p.id not in taken)]
        at = next((n for n, p in enumerate(choices) if p and p.id == member.seat.player), 0)
        self.give_to(member, choices[(at + by) % len(choices)])

    def step_pace(self, member: Member, by: int) -> None:
        pace = PACES[(PACES.index(member.seat.pace) + by) % len(PACES)]
        member.seat = member.seat._replace(pace=pace)

    def step_level(self, member: Member, by: int) -> None:
        levels = list(LEVELS)
        level = levels[(levels.index(member.seat.level) + by) % len(levels)]
        member.seat = member.seat._replace(level=level)

    # In words

    def pair_keys(self, pair: int) -> list[str]:
        places = (self.services.settings.pairs[f"{pair + 1}-{half}"] for half in ("upper", "lower"))
        return [key_label(self.services.t, key_at(place)) for place in places]

    def pair_label(self, pair: int) -> str:
        return " / ".join(self.pair_keys(pair))

    def label(self, member: Member) -> str:
        t, owner = self.services.t, member.owner
        if owner is None:
            return t("Computer")
        if member.has_lost_pad:
            return t("Pad lost")
        if owner.device is Device.PAD:
            pads = [m.owner for m in self.members if m.owner and m.owner.device is Device.PAD]
            return t("Pad {n}", n=pads.index(owner) + 1)
        return self.pair_label(owner.number) if owner.device is Device.KEYBOARD else t("Touch")
