"""The header, the margins and the line of hints that every screen has."""

from math import inf
from typing import NamedTuple

from game.core.text import N_
from game.services import Services
from game.ui.intents import DIRECTIONS, Device
from game.ui.layout import Column, Flow, Node, Panel, Row, Sized
from game.ui.scene import Go, Scene
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.viewport import Viewport
from game.ui.widget import Widget
from game.widgets.buttons import button
from game.widgets.paging import OpenPages, Pages
from game.widgets.text import notice, text

MARGIN, MAX_WIDTH = (28, 12), 1500
KEY_NAMES = {
    "return": N_("Enter"),
    "space": N_("Space"),
    "escape": N_("Esc"),
    "up": N_("Up"),
    "down": N_("Down"),
    "left": N_("Left"),
    "right": N_("Right"),
}


class Hint(NamedTuple):
    """The line at the foot of a page, for each kind of device, marked with N_.

    `keys` serves the pad too. It may name any intention in braces, or `{move}` for all four
    directions, and the player's own key or button is put in.
    """

    click: str = ""
    tap: str = ""
    keys: str = N_("{move} to choose · {confirm} to confirm · {back} to go back")
    spoken: bool = True  # a game's is not, since its round is running by then


USUAL_HINT = Hint()
HINT_WITHOUT_BACK = Hint(keys=N_("{move} to choose · {confirm} to confirm"))


class Page(Scene):
    """A scene with services and the usual frame around it. Every screen is one."""

    max_width = MAX_WIDTH

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.open_pages: OpenPages = {}

    @property
    def t(self) -> Translator:
        return self.services.t

    def page(
        self,
        viewport: Viewport,
        header: Node | None,
        body: Node,
        hint: Hint = USUAL_HINT,
        *,
        buttons: Node | None = None,
        id: str = "screen",
    ) -> Node:
        """A whole screen. The body gets the height that the other parts leave."""
        parts = Column(header, Sized(body, max_height=inf), buttons, self.footer(viewport, hint))
        return Panel(Widget(id, "container"), Sized(parts, self.max_width), MARGIN)

    def header(
        self, viewport: Viewport, back: Node | None, title: Node, *others: Node | None
    ) -> Node:
        """The others go on a second line where there is no room beside the title."""
        left, right = Row(back, title.grow(), gap=20), Flow(*others, gap=18)
        room = min(viewport.width - 2 * MARGIN[0], MAX_WIDTH) - 20
        if not right.children:
            return Sized(left, min_height=60)
        if min(left.width(viewport), 470 * viewport.text_scale) + right.width(viewport) <= room:
            return Sized(Row(left.grow(), right, gap=20), min_height=60)
        return Column(left, right, gap=6)

    def plain_header(self, viewport: Viewport, title: str, *others: Node | None) -> Node:
        return self.header(viewport, self.back_button(), heading("title", title), *others)

    def back_button(self) -> Node:
        return button("back-button", self.t("Back"), lambda: Go.BACK)

    def footer(self, viewport: Viewport, hint: Hint) -> Node:
        if words := self.services.notices.text(self.t):
            return Row(notice(words))
        words = self.hint_text(viewport, hint)
        line = text(
            "hint",
            words,
            17,
            rows=1,
            tone=Tone.QUIET,
            speech=words if hint.spoken else "",
            detail=words,
        )
        return Sized(line if words else Node(), min_height=28)

    def hint_text(self, viewport: Viewport, hint: Hint) -> str:
        device = viewport.device
        template = {Device.MOUSE: hint.click, Device.TOUCH: hint.tap}.get(device, hint.keys)
        return template and self.t(template, **key_labels(self.services, device))

    def paged(self, id: str, *rows: Node | None, gap: float = 10) -> Node:
        """A column that turns pages if it is too long."""
        return Pages(id, self.open_pages, self.t, *rows, gap=gap)


def heading(id: str, words: str, subtitle: str = "") -> Node:
    title = text(id, words, 28, bold=True, align=0, rows=1, role="heading")
    under = text("round-label", subtitle, 16, bold=True, align=0, rows=1, tone=Tone.ACCENT)
    return Column(title, under if subtitle else None, gap=-3)


def dotted(*parts: str) -> str:
    """The parts that are not empty, with a dot between them. None is said twice."""
    pieces = (piece for part in parts if part for piece in part.split(" · "))
    return " · ".join(dict.fromkeys(pieces))


def key_label(t: Translator, name: str) -> str:
    if name in KEY_NAMES:
        return t(KEY_NAMES[name])
    return name.upper() if len(name) <= 3 else name.title()


def key_labels(services: Services, device: Device) -> dict[str, str]:
    """What a hint calls the key or button of each intention."""
    t, on_pad = services.t, device is Device.PAD
    bindings = services.settings.buttons if on_pad else services.settings.keys
    labels = {str(intent): key_label(t, name) for intent, name in bindings.items()}
    if all(bindings[direction] == direction for direction in DIRECTIONS):
        return labels | {"move": t("D-pad") if on_pad else t("Arrows")}
    return labels | {"move": " ".join(labels[direction] for direction in DIRECTIONS)}
