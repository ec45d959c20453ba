"""The room with no screen and no socket: who has a seat, who may take one, and who is away."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Protocol

from game.core.duel import MAX_SEATS, NAMELESS, read_seats, write_seats
from game.core.model import JsonObject, Seat
from game.core.players import AVATARS, FIRST_AVATARS, SYMBOLS, unused_name
from game.engine.text import N_
from game.engine.ui.translation import languages, translator
from game.features.room import names
from game.features.room.messages import Hello, Join

CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4  # with no vowel, a code spells no word
AWAY_AFTER_MS = 5000  # of silence, which leaves time for a reload
# A class may share one address, so it may get the code wrong this often, and then once in a while.
FREE_GUESSES, _GUESS_EVERY_MS = 100, 2000
_LOCKED, _TAKEN = N_("The host has locked the room."), N_("Another player has this name.")
_REMOVED = N_("The host has taken you out of the game.")


class Link(Protocol):
    """One connection of a phone's page."""

    address: str
    heard_at: float
    is_seated: bool  # the server drops others first

    def send(self, message: JsonObject) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class Phone:
    """Somebody's seat. It is theirs whatever becomes of their connection, or of the host."""

    id: int  # for life: rounds, points and marks go by it
    name: str
    avatar: str
    language: str
    typed_hash: str  # of the name that they typed, by which they are known after a renaming
    secret_hash: str = ""
    link: Link | None = None
    heard_at: float = 0
    is_away: bool = False

    @property
    def seat(self) -> Seat:
        symbol = list(SYMBOLS)[self.id % len(SYMBOLS)]
        return Seat(symbol, name=self.name, avatar=self.avatar, phone=self.id)


@dataclass
class _Visitor:
    """A connection that has no seat yet."""

    language: str
    claim: Phone | None = None  # the seat that it has asked the host for


class Room:
    """Lets phones in, and back in. The Host passes it their messages. `now` is in real ms."""

    def __init__(self, language: str) -> None:
        """`language` is the host's."""
        self.language = language
        self.other_names: Sequence[str] = ()  # of the seats at the host's own machine
        self.revision = 0  # grows with every change that a screen could show
        self._start_empty()

    def _start_empty(self) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.phones: list[Phone] = []
        self.removed: dict[int, str] = {}  # the hash of each one's secret, so they can be told
        self.is_locked = self.has_animal_names = False
        self._visitors: dict[Link, _Visitor] = {}
        self._guessed_until: dict[str, float] = {}  # by address: each wrong code adds to it
        # No two rooms share an id, since stored rounds keep them.
        self._next_id = len(SYMBOLS) * (1 + secrets.randbelow(2**40))
        self.revision += 1

    def phone(self, id: int) -> Phone | None:
        return next((each for each in self.phones if each.id == id), None)

    def phone_on(self, link: Link) -> Phone | None:
        return next((each for each in self.phones if each.link is link), None)

    def up_to_date(self, seat: Seat) -> Seat:
        """A round's seat, with the name that its phone has now. A removed one loses its name."""
        if seat.phone in self.removed:
            return seat._replace(name=NAMELESS)
        phone = self.phone(seat.phone) if seat.phone else None
        return seat._replace(name=phone.name) if phone else seat

    # What phones do

    def greet(self, link: Link, hello: Hello, now: float) -> None:
        if link in self._visitors or self.phone_on(link):
            return
        language = hello.language if hello.language in languages() else self.language
        t, given = translator(language), _hashed(hello.secret)
        if phone := next((each for each in self.phones if each.secret_hash == given), None):
            self._seat(phone, link, language, N_("You are playing in another tab."))
        elif given in self.removed.values():
            link.send({"type": "removed", "status": t(_REMOVED)})
            link.close()
        else:
            self._visitors[link] = _Visitor(language)
            is_tried = hello.code and self._may_guess(link, now)
            is_stale = is_tried and self._is_wrong(link, hello.code, now)
            stale = N_("This is a new room. Type its code.") if is_stale else ""
            self._show_form(link, stale or (_LOCKED if self.is_locked else ""), bool(is_stale))

    def ask_to_join(self, link: Link, wish: Join, now: float) -> None:
        """Every wish is answered at once: with a seat, a reason, or a wait for the host."""
        if (visitor := self._visitors.get(link)) is None:
            return
        name, t = names.cleaned(wish.name), translator(visitor.language)
        if not self._may_guess(link, now):
            self._show_form(link, N_("Too many wrong codes. Try again in a moment."))
        elif self._is_wrong(link, wish.code, now):
            self._show_form(link, N_("That is not the room's code."), asks_code=True)
        elif phone := self._phone_called(name):
            self._refuse_claims_of(phone, but=link)
            visitor.claim, self.revision = phone, self.revision + 1
            status = t("Welcome back, {name}!", name=name)
            link.send({"type": "asking", "status": status, "portrait": phone.avatar})
        elif problem := self._obstacle() or self.name_problem(name):
            self._show_form(link, problem)
        else:
            avatar = wish.avatar if wish.avatar in FIRST_AVATARS else FIRST_AVATARS[0]
            shown = self._animal_name(avatar) if self.has_animal_names else name
            phone = Phone(self._next_id, shown, avatar, visitor.language, self._name_hash(name))
            self._next_id += 1
            self.phones.append(phone)
            self._give(phone, link)

    def lose(self, link: Link) -> None:
        self._visitors.pop(link, None)
        if phone := self.phone_on(link):
            phone.link, phone.heard_at = None, link.heard_at
        self.revision += 1

    def update(self, now: float) -> None:
        """Note who has fallen silent, and who is heard again."""
        for phone in self.phones:
            heard_at = phone.link.heard_at if phone.link else phone.heard_at
            if phone.is_away != (now - heard_at > AWAY_AFTER_MS):
                phone.is_away, self.revision = not phone.is_away, self.revision + 1

    # What the host does

    @property
    def claim(self) -> Phone | None:
        """The first seat that somebody without its secret is asking for."""
        return next((each.claim for each in self._visitors.values() if each.claim), None)

    def answer_claim(self, phone: Phone, is_admitted: bool) -> None:
        claimants = [link for link, each in self._visitors.items() if each.claim is phone]
        if is_admitted and claimants:
            self._give(phone, claimants[0])
        self._refuse_claims_of(phone)

    def toggle_lock(self) -> None:
        self.is_locked, self.revision = not self.is_locked, self.revision + 1
        words = _LOCKED if self.is_locked else N_("The room is open. You can join now.")
        for link in [link for link, each in self._visitors.items() if not each.claim]:
            self._show_form(link, words)

    def name_problem(self, name: str, of: Phone | None = None) -> str:
        """Why a seat cannot have this name, or "" if it can."""
        if not (shape := names.shape_of(name)):
            return N_("Type a name with letters or digits.")
        computer = (translator(each)("Computer") for each in languages())
        taken = [*(each.name for each in self.phones if each is not of), *self.other_names]
        is_reserved = shape.rstrip(" 0123456789") in map(names.shape_of, [*computer, NAMELESS])
        return _TAKEN if is_reserved or shape in map(names.shape_of, taken) else ""

    def rename(self, phone: Phone, name: str) -> None:
        phone.name, self.revision = name, self.revision + 1

    def give_animal_names(self) -> None:
        """To everyone here, and to whoever comes later."""
        self.has_animal_names, self.revision = True, self.revision + 1
        for phone in self.phones:
            phone.name = ""
        for phone in self.phones:
            phone.name = self._animal_name(phone.avatar)

    def remove(self, phone: Phone) -> None:
        self.phones.remove(phone)
        self.removed[phone.id] = phone.secret_hash
        self._refuse_claims_of(phone, why=_REMOVED)
        _send_away(phone, "removed", _REMOVED)

    def close(self) -> None:
        """Tell everyone, and forget them. The next room has another code."""
        for phone in self.phones:
            _send_away(phone, "closed", N_("The host has closed the room. Thanks for playing!"))
        self._start_empty()

    # What is stored

    def to_json(self) -> JsonObject:
        phones = [
            [p.id, p.name, p.avatar, p.language, p.typed_hash, p.secret_hash] for p in self.phones
        ]
        return {
            "code": self.code,
            "phones": phones,
            "removed": list(self.removed.items()),
            "is_locked": self.is_locked,
            "has_animal_names": self.has_animal_names,
            "next_id": self._next_id,
        }

    def restore(self, stored: JsonObject, now: float) -> None:
        """Raises ValueError, TypeError or KeyError for a damaged document, and changes nothing."""
        phones = [Phone(id, *map(str, texts), heard_at=now) for id, *texts in stored["phones"]]  # type: ignore[arg-type,misc]
        read_seats(write_seats(phone.seat for phone in phones))  # which checks them
        whole = str(stored["code"]), phones, dict(stored["removed"]), int(stored["next_id"])
        self.code, self.phones, self.removed, self._next_id = whole
        self.is_locked = bool(stored.get("is_locked"))
        self.has_animal_names = bool(stored.get("has_animal_names"))
        self.revision += 1

    def _give(self, phone: Phone, link: Link) -> None:
        """Seat a visitor under a new secret, which voids the seat's last one."""
        secret, language = secrets.token_urlsafe(16), self._visitors.pop(link).language
        phone.secret_hash = _hashed(secret)
        link.send({"type": "seated", "secret": secret})
        self._seat(phone, link, language, N_("You are playing on another phone."))

    def _seat(self, phone: Phone, link: Link, language: str, to_the_last: str) -> None:
        _send_away(phone, "replaced", to_the_last)
        phone.link, phone.language, link.is_seated = link, language, True
        self.revision += 1

    def _show_form(self, link: Link, problem: str, asks_code: bool = False) -> None:
        visitor = self._visitors[link]
        visitor.claim, self.revision = None, self.revision + bool(visitor.claim)
        words = problem and translator(visitor.language)(problem)
        link.send({"type": "form", "problem": words, "asks_code": asks_code})

    def _refuse_claims_of(self, phone: Phone, but: Link | None = None, why: str = _TAKEN) -> None:
        for link, visitor in self._visitors.items():
            if visitor.claim is phone and link is not but:
                self._show_form(link, why)
        self.revision += 1

    def _may_guess(self, link: Link, now: float) -> bool:
        return self._guessed_until.get(link.address, now) < now + FREE_GUESSES * _GUESS_EVERY_MS

    def _is_wrong(self, link: Link, code: str, now: float) -> bool:
        if _hashed(code.strip().upper()) == _hashed(self.code):
            return False
        until = self._guessed_until.get(link.address, now)
        self._guessed_until[link.address] = max(now, until) + _GUESS_EVERY_MS
        return True

    def _obstacle(self) -> str:
        if self.is_locked:
            return _LOCKED
        is_full = len(self.phones) + len(self.other_names) >= MAX_SEATS
        return N_("The room is full.") if is_full else ""

    def _phone_called(self, name: str) -> Phone | None:
        folded, typed = names.folded(name), self._name_hash(name)
        called = (p for p in self.phones if names.folded(p.name) == folded or p.typed_hash == typed)
        return next(called, None) if folded else None

    def _name_hash(self, name: str) -> str:
        return _hashed(self.code + names.folded(name))

    def _animal_name(self, avatar: str) -> str:
        taken = [*(phone.name for phone in self.phones), *self.other_names]
        return unused_name(translator(self.language)(AVATARS[avatar]), taken)


def _hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _send_away(phone: Phone, kind: str, why: str) -> None:
    if link := phone.link:
        link.send({"type": kind, "status": translator(phone.language)(why)})
        link.close()
        phone.link, link.is_seated = None, False
