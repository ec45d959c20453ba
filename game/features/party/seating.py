"""Who takes part in a party, and what each of them plays with. It needs no screen."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import product

from game.core.duel import CORNERS, LEVELS, MAX_SEATS, MIN_SEATS, SeatKey
from game.core.model import PACES, Seat
from game.core.players import Player, next_symbol, same_name
from game.engine.ui.bindings import Bindings
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.features.room.model import Phone, Room
from game.storage.players import Players

# These keep their meaning on a pad, whoever holds it.
_ALWAYS = (Intent.BACK, Intent.PAUSE, Intent.SPEECH, Intent.READ)
# Besides the D-pad, the top and the bottom one of the four face buttons.
_PAD_KEYS = {"y": SeatKey.UPPER, "a": SeatKey.LOWER}
_PAD_DIRECTIONS = {Intent.UP: SeatKey.UPPER, Intent.DOWN: SeatKey.LOWER}


# Tells one member from all others, for as long as a cup lasts.
Identity = str


def identity_of(seat: Seat) -> Identity:
    """It is the same for somebody who leaves, and takes the same seat again."""
    return str(seat.phone or f"{seat.corner} {seat.symbol} {seat.player} {bool(seat.level)}")


@dataclass(eq=False)
class Member:
    """A seat, with the pair of keys, the pad or the corner of the screen that plays it."""

    seat: Seat
    owner: Controller | None  # None for the computer
    has_lost_pad: bool = False
    phone: Phone | None = None
    is_ready: bool = False  # for the coming duel, which does not wait for that

    def get_ready(self) -> None:
        self.is_ready = True


class Seating:
    """Any number of members, in the order of joining. All of the party's scenes share one."""

    def __init__(self, players: Players, player: Player, room: Room) -> None:
        """`player` is whoever is playing, who gets the first seat that a person takes."""
        self.players, self.player, self.room = players, player, room
        self.members: list[Member] = []
        self.takes_newcomers = True

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(member.seat for member in self.members)

    @property
    def identities(self) -> list[Identity]:
        return [identity_of(member.seat) for member in self.members]

    @property
    def is_crowd(self) -> bool:
        return len(self.members) > len(CORNERS)

    @property
    def symbols(self) -> list[str]:
        return [seat.symbol for seat in self.seats]

    @property
    def free_corners(self) -> list[int]:
        taken = [seat.corner for seat in self.seats]
        return [corner for corner in CORNERS if corner not in taken and len(taken) < MAX_SEATS]

    @property
    def without_pads(self) -> list[Member]:
        return [member for member in self.members if member.has_lost_pad]

    @property
    def can_start(self) -> bool:
        return len(self.members) >= MIN_SEATS and any(member.owner for member in self.members)

    @property
    def all_ready(self) -> bool:
        people = (each for each in self.members if each.owner)
        return all(each.is_ready or (each.phone and each.phone.is_away) for each in people)

    @property
    def _unseated(self) -> list[Player]:
        """The saved players who have no seat."""
        taken = {seat.player for seat in self.seats}
        return [player for player in self.players.all if player.id not in taken]

    def only(self, numbers: Iterable[int]) -> "Seating":
        """Some of the members, for a duel that the others sit out."""
        seating = Seating(self.players, self.player, self.room)
        seating.members = [self.members[n] for n in numbers]
        seating.takes_newcomers = False
        return seating

    def note_ready(self, owner: Controller) -> None:
        if (number := self.number_of(owner)) is not None:
            self.members[number].get_ready()

    def forget_ready(self) -> None:
        for member in self.members:
            member.is_ready = False

    def number_of(self, owner: Controller) -> int | None:
        return next((n for n, member in enumerate(self.members) if member.owner == owner), None)

    def using(self, device: Device) -> dict[int, Controller]:
        """The seats that are played with a kind of device, by their numbers."""
        owners = enumerate(member.owner for member in self.members)
        return {n: owner for n, owner in owners if owner and owner.device is device}

    def free_pair(self, corner: int) -> int:
        """The pair of keys to suggest for an empty corner: its own, or else any that is free."""
        taken = [owner.number for owner in self.using(Device.KEYBOARD).values()]
        return next(pair for pair in (corner, *CORNERS) if pair not in taken)

    # Coming and going

    def join(self, owner: Controller | None, corner: int | None = None) -> None:
        """Seat a newcomer, as a guest unless the host, in the corner asked for or any free one."""
        if corner not in self.free_corners:
            corner = next(iter(self.free_corners), None)
        seat = Seat(self._free_symbol(), level="" if owner else "medium", corner=corner)
        member = Member(seat, owner)
        is_first = not any(other.owner and not other.phone for other in self.members)
        if owner and is_first and all(seat.player != self.player.id for seat in self.seats):
            self.give_to(member, self.player)
        self.members.append(member)

    def follow(self) -> None:
        """Bring the phones' seats into step with the room."""
        phones = {phone.id: phone for phone in self.room.phones}
        self.keep_phones(phones)
        for member in self.members:
            if phone := phones.pop(member.seat.phone, None):
                member.phone, member.seat = phone, member.seat._replace(name=phone.name)
        for phone in phones.values() if self.takes_newcomers else ():
            seat = phone.seat._replace(symbol=self._free_symbol())
            self.members.append(Member(seat, Controller(Device.PHONE, phone.id), phone=phone))

    def keep_phones(self, ids: Collection[int]) -> None:
        self.members = [m for m in self.members if not m.seat.phone or m.seat.phone in ids]

    def member_of(self, seat: Seat) -> Member | None:
        """Who plays a seat of a duel, unless they have left since it began."""
        if seat.phone:
            return next((each for each in self.members if each.seat.phone == seat.phone), None)
        return next((each for each in self.members if each.seat == seat), None)

    def claim(self) -> tuple[Member, Player] | None:
        """A phone that has typed a saved player's name. It is theirs only if the host agrees."""
        guests = (each for each in self.members if each.phone and not each.seat.player)
        pairs = product(guests, self._unseated)
        return next(((g, p) for g, p in pairs if same_name(g.seat.name, p.name)), None)

    def leave(self, member: Member) -> None:
        self.members.remove(member)

    def lose_pad(self, pad: Controller) -> bool:
        """Note that a pad is gone. Returns whether a seat was played with it."""
        if (number := self.number_of(pad)) is not None:
            self.members[number].has_lost_pad = True
        return number is not None

    def reclaim_seat(self, owner: Controller) -> bool:
        """Give a seat that has lost its pad to this pad or pair of keys. False if none waits."""
        waiting = self.without_pads
        if (number := self.number_of(owner)) is not None:
            waiting = [member for member in waiting if member is self.members[number]]
        if waiting:
            waiting[0].owner, waiting[0].has_lost_pad = owner, False
        return bool(waiting)

    def go_on_by_touch(self) -> None:
        """The first seat that has lost its pad is played on the screen from now on."""
        member = self.without_pads[0]
        member.owner, member.has_lost_pad = Controller(Device.TOUCH), False

    # Changing a seat

    def _free_symbol(self) -> str:
        """One that no seat has, and if possible no saved player either."""
        seated = [Player(0, "", seat.symbol) for seat in self.seats]
        saved = {player.symbol: player for player in self.players.all}
        return next_symbol([*seated, *seated, *saved.values()])

    def give_to(self, member: Member, player: Player | None) -> None:
        """Give a seat to a saved player, with their symbol and pace, or for None to a guest."""
        member.seat = member.seat._replace(symbol="", pace=1.0, level="", player=0)
        if player is None:
            member.seat = member.seat._replace(symbol=self._free_symbol())
            return
        pace = self.players.settings(player.id).get("pace")
        is_taken = player.symbol in self.symbols
        symbol = self._free_symbol() if is_taken else player.symbol
        pace = float(pace) if pace and pace in PACES else 1.0
        member.seat = member.seat._replace(symbol=symbol, pace=pace, player=player.id)

    def step_player(self, member: Member, by: int) -> None:
        """Give a seat to the next or previous choice: a guest, or a player with no other seat."""
        taken = {other.seat.player for other in self.members if other is not member}
        choices = [None, *(p for p in self.players.all if p.id not in taken)]
        at = next((n for n, p in enumerate(choices) if p and p.id == member.seat.player), 0)
        self.give_to(member, choices[(at + by) % len(choices)])

    def step_pace(self, member: Member, by: int) -> None:
        pace = PACES[(PACES.index(member.seat.pace) + by) % len(PACES)]
        member.seat = member.seat._replace(pace=pace)

    def step_level(self, member: Member, by: int) -> None:
        levels = list(LEVELS)
        level = levels[(levels.index(member.seat.level) + by) % len(levels)]
        member.seat = member.seat._replace(level=level)


def read_press(press: Press, pairs: Bindings) -> tuple[Controller, SeatKey] | None:
    """Which pair or pad a press is from. None for one that no seat could mean as a move."""
    if press.owner.device is Device.PAD:
        keys = (key for intent, key in _PAD_DIRECTIONS.items() if intent is press.intent)
        key = next(keys, _PAD_KEYS.get(press.name, SeatKey.OTHER))
        return None if press.intent in _ALWAYS else (press.owner, key)
    for action, place in pairs.items():
        if place == press.place:
            pair, half = action.split("-")
            return Controller(Device.KEYBOARD, int(pair) - 1), SeatKey[half.upper()]
    return None
