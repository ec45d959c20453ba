"""Keeps the room going beside whichever scenes are open, and stores it as it changes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.model import JsonObject
from game.engine.desktop.events import wake_the_loop
from game.engine.files import reason
from game.engine.text import N_, UserError, as_spoken
from game.engine.ui.scene import Scene
from game.engine.ui.translation import Translator, translator
from game.engine.ui.widget import Action, SceneChange
from game.features.room.clock import host_time
from game.features.room.messages import Hello, Join, Tap
from game.features.room.model import Link, Phone, Room
from game.features.room.network import LOOPBACK, local_addresses
from game.services import Services
from game.storage.documents import ROOM

if TYPE_CHECKING:
    from game.features.room.server import Server

_USUAL_PORT, _EVERY_ADDRESS = 8470, "0.0.0.0"
_REFRESH_MS, _SYNC_MS = 100, 1000


class Activity(NamedTuple):
    """What the phones take part in while a scene is open, such as a lobby or a duel."""

    # The fields that assets/phone/phone.js shows. None of them may give an answer away.
    screen: Callable[[Phone, Translator], JsonObject]
    # A tap on the screen that the phone has now, made so many milliseconds ago.
    on_tap: Callable[[Phone, str, int], None] = lambda phone, what, lag: None
    follow: Callable[[], None] = lambda: None  # take note of who has come, gone or been renamed
    other_names: Callable[[], Sequence[str]] = tuple  # of the seats at this machine
    # It runs whatever removes or renames a seat, and may ask for a PIN first.
    guarded: Callable[[Action], SceneChange | None] = lambda action: action()


_IDLE = Activity(lambda _, t: {"status": t("You are in!"), "detail": t("Look at the big screen")})


class Host:
    """The arcade's one room and its server. Nothing listens before `invite` or `reopen`."""

    def __init__(self, services: Services, listen: tuple[str, int] | None) -> None:
        """`listen` is from the command line."""
        self._services, self._listen = services, listen
        self.room = Room(services.t.language)
        self.server: Server | None = None
        self.address = ""
        self._activities: dict[Scene, Activity] = {}
        self._screens: dict[Link, JsonObject] = {}  # as last sent
        self._stored: JsonObject = {}  # the open room, as the save has it
        self._revision = self._since_refresh = self._since_sync = 0
        self._needs_sync = False
        services.tasks.append(self._update)

    @property
    def url(self) -> str:
        port = self.server.port if self.server else 0
        return f"http://{self.address}:{port}/?code={self.room.code}"

    @property
    def has_no_network(self) -> bool:
        return self.address == LOOPBACK and not self._listen

    @property
    def has_waiting_room(self) -> bool:
        """Whether `reopen` would bring one back. A new room replaces it only once it has a seat."""
        return not self._stored and bool(self.seat_ids())

    def seat_ids(self) -> set[int]:
        """Of the room that is open, or else of one that waits."""
        room = self.room
        if not self._stored:
            self._restore(room := Room("en"))
        return {phone.id for phone in room.phones}

    def addresses(self) -> list[str]:
        """Those that it may listen on. They are read anew, since a laptop changes networks."""
        is_given = self._listen and self._listen[0] != _EVERY_ADDRESS
        return [self._listen[0]] if self._listen and is_given else local_addresses()

    def attach(self, scene: Scene, activity: Activity) -> None:
        """The phones follow this while the scene is open, unless a scene above it has its own."""
        self._activities[scene], self._revision = activity, 0

    def invite(self) -> bool:
        """Open a new room, unless one is open. If that fails, a notice says why."""
        self.room.language = self._services.t.language
        if not self.server and self.has_waiting_room:
            told = N_(
                "The last room waits behind Continue on the menu, until somebody joins this one."
            )
            self._services.notices.post(UserError(told))
        return bool(self.server) or self._listen_on(self.addresses(), 0)

    def reopen(self) -> bool:
        """Bring back a room that was cut off, if there is one. False if it cannot listen."""
        if not self.has_waiting_room:
            return True
        self.stop()
        self.room.close()
        stored = self._restore(self.room) or {"address": "", "port": 0}
        addresses = sorted(self.addresses(), key=lambda each: each != stored["address"])
        if not self._listen_on(addresses, stored["port"]):
            self.room.close()  # it stays in the save, for another try
        return bool(self.server)

    def move_to(self, address: str) -> None:
        """Listen on another address. If that fails, it stays where it is."""
        if (old := self.server) and address != self.address:
            if self._listen:  # it listens on all of them
                self.address = address
            elif self._listen_on([address], old.port):
                old.stop()

    def rename(self, phone: Phone, name: str) -> None:
        self.room.rename(phone, name)
        self._wipe_old_names([phone], in_marks=True)

    def give_animal_names(self) -> None:
        self.room.give_animal_names()
        self._wipe_old_names(self.room.phones, in_marks=False)

    def remove(self, phone: Phone) -> None:
        self.room.remove(phone)
        self._wipe_old_names([phone], in_marks=False)

    def close(self) -> None:
        if self._stored:
            self._services.store.documents.delete(ROOM)
        self.room.close()
        self.stop()

    def stop(self) -> None:
        """Stop listening. The room stays in the save, and its pages wait."""
        if self.server:
            self.server.stop()
        self.server, self._stored, self._services.stays_awake = None, {}, False

    def _restore(self, room: Room) -> JsonObject | None:
        stored = self._services.store.documents.left_behind(ROOM, self._services.now())
        with suppress(ValueError, TypeError, KeyError):
            if stored and stored["address"] and stored["port"] in range(2**16):
                room.restore(stored, host_time())
                return stored
        return None

    def _listen_on(self, addresses: Sequence[str], last_port: int) -> bool:
        """On the first address that works, since the system may list one that is gone."""
        from game.features.room.server import Server  # only here, since it is slow to import

        given_address, given_port = self._listen or ("", 0)
        usual = [last_port] * bool(last_port) + [_USUAL_PORT] * (not self._listen)
        for address, port in product(addresses, [given_port] if given_port else [*usual, 0]):
            try:
                bound = given_address or address
                self.server = Server(bound, port, self.room.language, wake_the_loop)
            except OSError as error:
                why = reason(error)
            else:
                self.address, self._services.stays_awake = address, True
                self._store(at_once=True)
                return True
        told = N_("Phones cannot be invited ({reason}).")
        self._services.notices.post(UserError(told, reason=why))
        return False

    def _store(self, at_once: bool) -> None:
        if self.server and (self.room.phones or self._stored):
            state = self.room.to_json() | {"address": self.address, "port": self.server.port}
            if at_once or state != self._stored:
                documents, now = self._services.store.documents, self._services.now()
                documents.hold(ROOM, state, now, at_once=at_once)
                self._stored, self._needs_sync = state, not at_once

    @property
    def activity(self) -> Activity:
        """That of the topmost scene that has one."""
        return next(reversed(self._activities.values()), _IDLE)

    def _wipe_old_names(self, phones: Sequence[Phone], in_marks: bool) -> None:
        """`in_marks` says whether quizzes that are over get the new name too."""
        for activity in list(self._activities.values()):
            activity.follow()
        self._store(at_once=True)
        new_names = {phone.id: self.room.up_to_date(phone.seat).name for phone in phones}
        self._services.store.eraser.rename_phones(new_names, in_marks)

    def _update(self, ms: int, scenes: Sequence[Scene]) -> None:
        self._activities = {s: self._activities[s] for s in scenes if s in self._activities}
        top, shown = scenes[-1], self.activity
        self._since_refresh += ms
        taps = self._read_inbox(ms, shown)
        self.room.update(host_time())
        has_changed, self._revision = self._revision != self.room.revision, self.room.revision
        # Whoever has only tapped is answered at once. The others can wait for the next refresh.
        is_late = self._since_refresh >= _REFRESH_MS
        is_due = has_changed or is_late or (top.needs_redraw and not taps)
        if is_due:
            self._since_refresh = 0
            for activity in list(self._activities.values()):
                activity.follow()
        for phone, tap, lag in taps:
            if tap.step == shown.screen(phone, translator(phone.language)).get("step", ""):
                shown.on_tap(phone, tap.what, lag)
                self._needs_sync = True
        if has_changed:
            self._store(at_once=False)
        if has_changed or taps:
            top.redraw()
        for phone in self.room.phones if is_due else [phone for phone, *_ in taps]:
            self._show(phone, shown)
        # A sync also takes the answers so far to the disk, in case the battery gives out.
        self._since_sync += ms
        if self._needs_sync and self._since_sync >= _SYNC_MS and not top.times_input:
            self._since_sync = 0
            self._store(at_once=True)

    def _read_inbox(self, ms: int, shown: Activity) -> list[tuple[Phone, Tap, int]]:
        """Hand the room what is its business, and return the taps, each with its lag."""
        taps = []
        while self.server and not self.server.inbox.empty():
            link, message, at, lag = self.server.inbox.get()
            if isinstance(message, Tap) and (phone := self.room.phone_on(link)):
                # Under --drive the game's time may have stood still while the tap lay here.
                taps.append((phone, message, int(min(999, lag + min(ms, host_time() - at)))))
            elif isinstance(message, Hello):
                self.room.greet(link, message, at)
            elif isinstance(message, Join):
                self.room.other_names = shown.other_names()
                self.room.ask_to_join(link, message, at)
            elif message is None:
                self.room.lose(link)
                self._screens.pop(link, None)
        return taps

    def _show(self, phone: Phone, activity: Activity) -> None:
        if phone.link is None:
            return
        own = {"type": "screen", "name": phone.name, "avatar": phone.avatar}
        screen = own | activity.screen(phone, translator(phone.language))
        # The time until a coming colour changes at every step, and is no news.
        due = host_time() + float(screen.pop("due_in", 0))
        if self._screens.get(phone.link) != screen:
            self._screens[phone.link] = screen
            phone.link.send(_in_full(screen) | {"due": due})


def _in_full(value: Any) -> Any:
    """With every shortened text whole again, since the page fits its words itself."""
    if isinstance(value, dict):
        return {key: _in_full(each) for key, each in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [*map(_in_full, value)]
    return as_spoken(value) if isinstance(value, str) else value
