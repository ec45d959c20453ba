"""The invitation on the big screen: a QR code, the address and the room's code."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, SpriteCanvas
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, by_shape, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.pictures import Picture
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import INK, Sky, Tone, rgb
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, SceneChange, Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.panels import piece
from game.engine.widgets.text import fine_print, note, notice, strong, text
from game.features.room.host import Host
from game.features.room.network import LOOPBACK
from game.services import Services
from game.ui.crowd import Crowd
from game.ui.page import Page

PARTY_SKY = Sky(rgb("#2a0f4a"), rgb("#86276f"))
_QUIET_ZONE = 4  # modules
_CAUSES = (
    N_("The phone has to be on the same Wi-Fi as this computer, and not on mobile data."),
    N_("A guest or school network may keep devices apart. A phone's hotspot works instead."),
    N_("This computer's firewall has to allow the game, and a VPN has to be off."),
)


@dataclass
class _QrArt(Art):
    """The widget's value as a QR code, in whole pixels."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        side = min(widget.rect.w, widget.rect.h)
        canvas.blit(canvas.sprite((side, side), _draw_code, str(widget.value)), widget.rect.centre)


def _draw_code(canvas: SpriteCanvas, url: str) -> None:
    import segno

    matrix = segno.make_qr(url, error="m").matrix
    step = max(1, canvas.rect.w // (len(matrix) + 2 * _QUIET_ZONE))
    start = (canvas.rect.w - step * len(matrix)) // 2
    for y, row in enumerate(matrix):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            canvas.fill(INK, Rect(start + x * step, start + y * step, step, step))


def _invitation(services: Services, host: Host) -> Node:
    """The card to join by, over the way to help."""
    t, address, code = services.t, urlsplit(host.url).netloc, host.room.code
    spelled = " ".join(code)
    speech = t.labelled(t("Room code"), spelled)
    lines = Column(
        strong("join-address", address, Scaled(22, 15), Tone.QUIET_DARK, value=host.url),
        strong("room-code", spelled, Scaled(44, 22), Tone.DARK, value=code, speech=speech),
        gap=-2,
    )
    title = strong("join-title", t("Join with your phone"), 24, Tone.DARK, rows=2)
    qr = Picture(Widget("qr-code", "picture", value=host.url, art=_QrArt()), 1, 130, 420)
    upright = Column(hidden_with_large_text(title), qr, lines, gap=4)
    content = by_shape(upright, Row(qr.grow(), Column(title, lines).grow()))
    card = piece(Widget("invitation", "panel"), content, Tone.PAPER, pad=(20, 16))
    card.flexible = True
    words = t("This computer is on no network, so no phone can join.")
    warning = notice(words, "no-network") if host.has_no_network else None
    help = button("help-button", t("Nobody gets in?"), lambda: Push(_HelpScene(services, host)))
    return Column(card, warning, Row(help), gap=8)


def phones_button(t: Translator, action: Action) -> Node:
    return button("phones-button", t("Play on phones"), action, Tone.PAPER)


def gathering(services: Services, host: Host, tiles: Sequence[Widget], *under: Node | None) -> Node:
    """The invitation beside those who have come. The room has to be open."""
    t, is_locked, ready = services.t, host.room.is_locked, sum(w.state == "ready" for w in tiles)
    words = t.plural("{n} player", "{n} players", len(tiles))
    count = text("player-count", words, Scaled(28, 16), bold=True, value=len(tiles))
    words = t("{n} of {all} ready", n=ready, all=len(tiles))
    readiness = fine_print("ready-count", words, value=ready) if ready else None
    words, state = (t("Unlock the room"), "locked") if is_locked else (t("Lock the room"), None)
    lock = button("lock-button", words, host.room.toggle_lock, state=state)
    people = Column(Flow(count, readiness, lock, gap=20), Crowd(tiles), *under, gap=8)
    card = _invitation(services, host)
    wide = Row(card.grow(), people.grow(1.9), gap=28)
    return by_shape(wide, Column(Sized(card, max_height=380), people))


class _HelpScene(Page):
    """The usual causes, and this machine's other addresses to try."""

    name = "help"
    sky = PARTY_SKY

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services)
        self._host, self._addresses = host, host.addresses()

    def view(self) -> Node:
        t, host = self.t, self._host
        causes = (text(f"cause-{n}", t(each), 22, align=0) for n, each in enumerate(_CAUSES, 1))
        others = [each for each in self._addresses if each not in (LOOPBACK, host.address)]
        buttons = (
            button(f"address-{n}", each, partial(self._move_to, each), value=each)
            for n, each in enumerate(others, 1)
        )
        words = t("Or try another address of this computer. Everyone then scans the code again.")
        offer = [note("address-guide", words), Flow(*buttons)] if others else []
        body = Sized(self.paged("causes", *causes, *offer, gap=22), with_text(760))
        return self.page(self.header(t("Nobody gets in?")), body)

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._host.server else (Go.BACK,)

    def _move_to(self, address: str) -> Go:
        self._host.move_to(address)
        return Go.BACK
