"""The room with no screen and no socket: who has a seat, who may take one, and who is away."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol

from game.core.details import JsonObject
from game.core.players import AVATARS, FIRST_AVATARS, MAX_NAME_LENGTH, same_name, tidy_name
from game.engine.text import N_
from game.engine.ui.translation import Translator, languages, translator
from game.features.phones.messages import Hello, Join

CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4  # with no vowel, a code spells no word
AWAY_AFTER_MS = 5000  # of silence, which leaves time for a reload
# A wrong code makes its address wait, twice as long each time.
_FIRST_WAIT_MS, _LONGEST_WAIT_MS, _FORGIVEN_MS, GUESSES = 500, 8000, 60_000, 5


class Link(Protocol):
    """One connection of a phone's page."""

    address: str
    heard_at: float

    def send(self, message: JsonObject) -> None: ...

    def close(self) -> None: ...


@dataclass(eq=False)
class Phone:
    """Somebody who has joined. They keep their seat, whatever becomes of their connection."""

    number: int
    name: str
    avatar: str
    link: Link
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    is_linked: bool = True
    is_away: bool = False
    language: str = "en"


class Activity(Protocol):
    """What the phones are taking part in, such as a lobby or a duel."""

    def follow_phones(self) -> bool:
        """Called at every step, to note who has come or gone. Returns whether anyone has."""

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        """The fields that assets/phone/phone.js shows. None of them may give an answer away."""

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        """A tap on the screen that the phone has now, made so many milliseconds ago."""


@dataclass
class Visitor:
    """A connection that has said hello, and has no seat yet."""

    language: str
    wish: Join | None = None  # not answered yet
    wrong_codes: int = 0


class Room:
    """Lets phones in, and back in. `now` is always in real milliseconds."""

    def __init__(self, language: str, has_space: Callable[[], bool]) -> None:
        """`language` is for a phone that has none of ours."""
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self.language, self._has_space, self.is_locked = language, has_space, False
        self.phones: list[Phone] = []
        self._visitors: dict[Link, Visitor] = {}
        self.waits: dict[str, tuple[float, float]] = {}  # by address: until when, and how long
        self._numbers = count(1)
        self.activity: Activity | None = None

    def phone_on(self, link: Link) -> Phone | None:
        return next((each for each in self.phones if each.link is link and each.is_linked), None)

    def greet(self, link: Link, hello: Hello) -> None:
        """A spare secret is another tab's, so it takes over no seat that is in use."""
        wanted = (name[:2].lower() for name in hello.languages.split(","))
        language = next((each for each in wanted if each in languages()), self.language)
        link.send(_welcome(language))
        for phone in self.phones:
            is_unused = phone.is_away or not phone.is_linked
            if _is_same(phone.secret, hello.secret) or (
                is_unused and _is_same(phone.secret, hello.spare)
            ):
                if phone.link is not link:
                    self._send_away(phone, N_("You are playing in another tab."))
                phone.link, phone.is_linked, phone.language = link, True, language
                link.send({"type": "seated", "secret": phone.secret})
                return
        self._visitors.setdefault(link, Visitor(language))
        link.send({"type": "form", "problem": ""})

    def ask_to_join(self, link: Link, wish: Join) -> None:
        if link in self._visitors:
            self._visitors[link].wish = wish

    def lose(self, link: Link) -> None:
        self._visitors.pop(link, None)
        if phone := self.phone_on(link):
            phone.is_linked = False

    def update(self, now: float) -> bool:
        """Answer the wishes that are due, and note who is away. Returns whether a seat changed."""
        before = [(phone, phone.is_away) for phone in self.phones]
        for link, visitor in list(self._visitors.items()):
            if visitor.wish and self.waits.get(link.address, (0, 0))[0] <= now:
                wish, visitor.wish = visitor.wish, None
                self.answer(link, visitor, wish, now)
        for phone in self.phones:
            phone.is_away = now - phone.link.heard_at > AWAY_AFTER_MS
        return before != [(phone, phone.is_away) for phone in self.phones]

    def answer(self, link: Link, visitor: Visitor, wish: Join, now: float) -> None:
        name = tidy_name(tidy_name(wish.name)[:MAX_NAME_LENGTH])
        is_wrong = not _is_same(self.code, wish.code.strip().upper())
        if problem := N_("That is not the room's code.") if is_wrong else self.obstacle(name):
            link.send(
                {
                    "type": "form",
                    "problem": translator(visitor.language)(problem),
                    "asks_code": is_wrong,
                }
            )
            if is_wrong:
                self._slow_down(link, visitor, now)
            return
        avatar = wish.avatar if wish.avatar in FIRST_AVATARS else FIRST_AVATARS[0]
        self.phones.append(
            phone := Phone(next(self._numbers), name, avatar, link, language=visitor.language)
        )
        del self._visitors[link]
        link.send({"type": "seated", "secret": phone.secret})

    def obstacle(self, name: str) -> str:
        if self.is_locked:
            return N_("The host has locked the room.")
        if not self._has_space():
            return N_("The room is full.")
        if any(same_name(name, phone.name) for phone in self.phones):
            return N_("Another player has this name.")
        return "" if name else N_("Type your name.")

    def _slow_down(self, link: Link, visitor: Visitor, now: float) -> None:
        until, length = self.waits.get(link.address, (0, 0))
        length = (
            min(_LONGEST_WAIT_MS, 2 * length)
            if now < until + _FORGIVEN_MS and length
            else _FIRST_WAIT_MS
        )
        self.waits[link.address] = now + length, length
        visitor.wrong_codes += 1
        if visitor.wrong_codes == GUESSES:
            del self._visitors[link]
            link.close()

    def remove(self, phone: Phone) -> None:
        self.phones.remove(phone)
        self._send_away(phone, N_("The host has taken you out of the game."))
        phone.is_away, phone.is_linked = True, False

    def announce_closing(self) -> None:
        """The phones keep their seats, and come back by themselves if the room opens again."""
        why = N_("The host has closed the room. Thanks for playing!")
        for phone in self.phones:
            words = translator(phone.language)(why)
            phone.link.send({"type": "closed", "status": words})

    def _send_away(self, phone: Phone, why: str) -> None:
        phone.link.send({"type": "goodbye", "status": translator(phone.language)(why)})
        phone.link.close()


def _is_same(secret: str, guess: str) -> bool:
    return guess.isascii() and secrets.compare_digest(secret, guess)


def _welcome(language: str) -> JsonObject:
    """All that the page has to say by itself, in the phone's language."""
    t = translator(language)
    return {
        "type": "welcome",
        "language": language,
        "avatars": {avatar: t(AVATARS[avatar]) for avatar in FIRST_AVATARS},
        "words": {
            "who": t("Who are you?"),
            "name": t("Your name"),
            "code": t("Room code"),
            "join": t("Join"),
            "ready": t("I am ready"),
            "points": t("Score"),
            "gone": t("The host cannot be reached. I keep trying."),
        },
    }
