"""Keeps the room going beside whichever scene is on top, until the host leaves."""

from collections.abc import Callable
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from game.core.details import JsonObject
from game.core.duel import MAX_SEATS
from game.engine.desktop.events import wake_the_loop
from game.engine.files import reason
from game.engine.text import N_, UserError
from game.engine.ui.scene import Scene
from game.engine.ui.translation import translator
from game.features.phones.clock import host_time
from game.features.phones.messages import Hello, Join, Tap
from game.features.phones.model import Activity, Link, Phone, Room
from game.services import Services

if TYPE_CHECKING:
    from game.features.phones.server import Server

_USUAL_PORT, _LOOPBACK, _EVERY_ADDRESS = 8470, "127.0.0.1", "0.0.0.0"
_REFRESH_MS, LONGEST_LAG_MS, _HELP_AFTER_MS = 100, 2000, 20_000


def _local_addresses() -> list[str]:
    """The machine's addresses, with the likeliest for a home or a school first."""
    import ifaddr

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [ip for ip in usable if not (ip.is_loopback or ip.is_link_local)]
    # Addresses that start with 172 are mostly those of virtual machines.
    usable.sort(key=lambda ip: (not ip.is_private, {192: 0, 10: 1}.get(ip.packed[0], 2)))
    return list(dict.fromkeys(map(str, usable))) or [_LOOPBACK]


class Host:
    """The room and its server. Nothing listens before `invite`, or after `close`."""

    def __init__(
        self, services: Services, listen: tuple[str, int] | None, others: Callable[[], int]
    ) -> None:
        """`listen` is from the command line. `others` counts the seats that are no phone's."""
        self.services, self._listen = services, listen
        self.room = Room(services.t.language, lambda: len(self.room.phones) + others() < MAX_SEATS)
        self.server: Server | None = None
        self.addresses: list[str] = []
        self.screens: dict[Phone, tuple[Link, JsonObject]] = {}  # as last sent
        self._open_ms = self._since_refresh = 0

    @property
    def url(self) -> str:
        if self.server:
            return f"http://{self.addresses[0]}:{self.server.port}/?code={self.room.code}"
        return ""

    @property
    def needs_help(self) -> bool:
        return self._open_ms >= _HELP_AFTER_MS and not self.room.phones

    def invite(self) -> None:
        """Start listening. If that fails, a notice says why."""
        from game.features.phones.server import Server

        address, port = self._listen or (_EVERY_ADDRESS, _USUAL_PORT)
        self.addresses = self.addresses or (
            _local_addresses() if address == _EVERY_ADDRESS else [address]
        )
        attempts = (
            [self._listen] if self._listen else [(self.addresses[0], port), (self.addresses[0], 0)]
        )
        for attempt in attempts:
            try:
                self.server = Server(*attempt, wake_the_loop)
            except OSError as error:
                problem = UserError(
                    N_("Phones cannot be invited ({reason})."), reason=reason(error)
                )
            else:
                self.services.tasks.append(self.update)
                return
        self.services.notices.post(problem)

    def step_address(self, by: int) -> None:
        self.close()
        self.addresses = self.addresses[by:] + self.addresses[:by]
        self.invite()

    def close(self) -> None:
        if self.server:
            self.services.tasks.remove(self.update)
            self.room.announce_closing()
            self.server.stop()
        self.server, self._open_ms = None, 0

    def update(self, ms: int, scene: Scene) -> None:
        if (shown := self.room.activity) is None:
            return
        needed_help, self._open_ms = self.needs_help, self._open_ms + ms
        self._since_refresh += ms
        taps = self._read_inbox(ms)
        if self.room.update(host_time()) or needed_help != self.needs_help:
            scene.redraw()
        if shown.follow_phones():
            scene.redraw()
        for phone, tap, lag in taps:
            if tap.step == shown.phone_screen(phone, translator(phone.language)).get("step", ""):
                shown.on_tap(phone, tap.what, lag)
                scene.redraw()
        # Whoever has only tapped is answered at once. The others can wait for the next refresh.
        is_due = self._since_refresh >= _REFRESH_MS or (scene.needs_redraw and not taps)
        self._since_refresh = 0 if is_due else self._since_refresh
        for phone in self.room.phones if is_due else [phone for phone, *_ in taps]:
            self._show(phone, shown)

    def _read_inbox(self, ms: int) -> list[tuple[Phone, Tap, int]]:
        """Hand the room what is its business, and return the taps, each with its lag."""
        taps = []
        while self.server and not self.server.inbox.empty():
            link, message, at, lag = self.server.inbox.get()
            if isinstance(message, Tap) and (phone := self.room.phone_on(link)):
                # Under --drive the game's time may have stood still while the tap lay here.
                taps.append(
                    (phone, message, int(min(LONGEST_LAG_MS, lag + min(ms, host_time() - at))))
                )
                continue
            self._since_refresh = _REFRESH_MS
            if isinstance(message, Hello):
                self.room.greet(link, message)
            elif isinstance(message, Join):
                self.room.ask_to_join(link, message)
            elif message is None:
                self.room.lose(link)
        return taps

    def _show(self, phone: Phone, activity: Activity) -> None:
        screen = activity.phone_screen(phone, translator(phone.language))
        # The time until a coming colour changes at every step, and is no news.
        due = screen.pop("due_in", 0)
        if phone.is_linked and self.screens.get(phone) != (phone.link, screen):
            self.screens[phone] = phone.link, screen
            own = {"type": "screen", "name": phone.name, "avatar": phone.avatar}
            phone.link.send(own | screen | {"due": host_time() + due})
