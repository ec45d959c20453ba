"""The invitation on the big screen: a QR code, the address and the room's code."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.text import N_
from game.engine.ui.adaptive import by_shape, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Picture
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import INK, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Widget
from game.engine.widgets.buttons import button, stepper
from game.engine.widgets.panels import piece
from game.engine.widgets.text import fine_print, text
from game.features.phones.host import Host
from game.features.phones.model import Room
from game.ui.crowd import Crowd

_QUIET_ZONE = 2  # modules, to which the paper around them adds
_CAUSES = N_(
    "Nobody yet? The phone must be on the same Wi-Fi. A guest network keeps devices apart, "
    "and this computer's firewall may need to allow the game."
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


def _invitation(t: Translator, host: Host) -> Node:
    """The card to join by, or while nothing listens the button that starts it."""
    if not host.server:
        return Row(phones_button(t, host.invite))
    address, code = f"{host.addresses[0]}:{host.server.port}", host.room.code
    lines = Column(
        text(
            "join-address",
            address,
            Scaled(22, 15),
            bold=True,
            rows=1,
            tone=Tone.QUIET_DARK,
            value=host.url,
        ),
        text(
            "room-code",
            " ".join(code),
            Scaled(44, 22),
            bold=True,
            rows=1,
            tone=Tone.DARK,
            value=code,
            speech=t.labelled(t("Room code"), " ".join(code)),
        ),
        gap=-2,
    )
    title = text("join-title", t("Join with your phone"), 24, bold=True, rows=2, tone=Tone.DARK)
    qr = Picture(Widget("qr-code", "picture", value=host.url, art=_QrArt()), 1, 130, 420)
    content = by_shape(
        Column(hidden_with_large_text(title), qr, lines, gap=4),
        Row(qr.grow(), Column(title, lines).grow()),
    )
    card = piece(Widget("invitation", "panel"), content, Tone.PAPER, pad=(20, 16))
    card.flexible = True
    others = (
        stepper("address", t("Network"), host.addresses[0], host.addresses[0], host.step_address)
        if len(host.addresses) > 1
        else None
    )
    return Column(card, others, gap=8)


def phones_button(t: Translator, action: Action) -> Node:
    return button("phones-button", t("Play on phones"), action, tone=Tone.PAPER)


def lock_button(t: Translator, room: Room) -> Node:
    def toggle() -> None:
        room.is_locked = not room.is_locked

    words = t("Unlock the room") if room.is_locked else t("Lock the room")
    return button("lock-button", words, toggle, state="locked" if room.is_locked else None)


def gathering(t: Translator, host: Host, tiles: Sequence[Widget], *under: Node | None) -> Node:
    """The invitation beside those who have come, or beside the usual causes if nobody has."""
    count = text(
        "player-count",
        t.plural("{n} player", "{n} players", len(tiles)),
        Scaled(28, 16),
        bold=True,
        value=len(tiles),
    )
    ready = sum(tile.state == "ready" for tile in tiles)
    words = t("{n} of {all} ready", n=ready, all=len(tiles))
    heading = Row(count, fine_print("ready-count", words, value=ready) if ready else None, gap=20)
    help = (
        text("join-help", t(_CAUSES), Scaled(19, 12), bold=True, tone=Tone.HIGHLIGHT)
        if host.needs_help
        else None
    )
    people = Column(heading, help, Crowd(tiles), *under, gap=8)
    return by_shape(
        Row(_invitation(t, host).grow(), people.grow(1.9), gap=28),
        Column(Sized(_invitation(t, host), max_height=330), people),
    )
