"""The header, the margins and the line of hints that every screen has."""

from math import inf
from typing import NamedTuple

from game.core.text import N_
from game.screens.services import Services
from game.ui.chart import Chart
from game.ui.frame import Frame
from game.ui.intents import DIRECTIONS, Device
from game.ui.layout import Column, Fill, Flow, Node, Panel, Row, Sized
from game.ui.parts import Lettered, Pages, button, note, text
from game.ui.scene import Go, Scene
from game.ui.translation import Translator
from game.ui.widget import Widget

MARGIN, MOST_WIDTH = (28, 14), 1500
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
    """Untranslated. `keys` serves the pad too, and may name any intention in braces, or `move`."""

    click: str = ""
    tap: str = ""
    keys: str = N_("{move} to choose · {confirm} to confirm · {back} to go back")


USUAL_HINT = Hint()


def key_label(t: Translator, name: str) -> str:
    if name in KEY_NAMES:
        return t(KEY_NAMES[name])
    return name.upper() if len(name) <= 3 else name.title()


def key_labels(services: Services, device: Device) -> dict[str, str]:
    t, on_pad = services.t, device is Device.PAD
    bindings = services.settings.buttons if on_pad else services.settings.keys
    labels = {str(intent): key_label(t, name) for intent, name in bindings.items()}
    if all(bindings[direction] == direction for direction in DIRECTIONS):
        return labels | {"move": t("D-pad") if on_pad else t("Arrows")}
    return labels | {"move": " ".join(labels[direction] for direction in DIRECTIONS)}


def panel(id: str, child: Node, tone: str = "text") -> Node:
    return Panel(Widget(id, "panel", tone=tone), child, (24, 24))


def chart_panel(id: str, chart: Chart) -> Node:
    picture = Fill(Widget(id, "chart", chart.summary, data=chart, speech=chart.summary), 110, 420)
    title = text(f"{id}-title", chart.title, bold=True, align=0, rows=1)
    return Panel(Widget(f"{id}-panel", "panel"), Column(title, picture, gap=2), (20, 14))


def beside(frame: Frame, first: Node, second: Node, share: float = 1) -> Node:
    """Side by side in a wide window, and one above the other in a tall one."""
    if frame.tall:
        first.yields = True
        return Sized(Column(Sized(first), Sized(second), gap=20), 760)
    narrow = max(1, 1280 / frame.width)
    both = Row(Sized(first).sharing(), Sized(second).sharing(share * narrow), gap=36)
    return Sized(both, 1140 * frame.text_scale)


class Page(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services

    @property
    def t(self) -> Translator:
        return self.services.t

    def paged(self, id: str, *rows: Node | None, gap: float = 10) -> Node:
        return Pages(id, self.pages, self.t, *rows, gap=gap)

    def sheet(self, frame: Frame, id: str, *rows: Node | None, gap: float) -> Node:
        """A panel that is read at a glance. Only enlarged text makes it turn pages."""
        whole = frame.text_scale == 1
        return panel(id, Column(*rows, gap=gap) if whole else self.paged(id, *rows, gap=gap))

    def page(
        self,
        frame: Frame,
        header: Node | None,
        body: Node,
        hint: Hint = USUAL_HINT,
        *,
        buttons: Node | None = None,
        id: str = "screen",
    ) -> Node:
        parts = Column(header, Sized(body, most=inf), buttons, self.footer(frame, hint))
        return Panel(Widget(id, "container"), Sized(parts, MOST_WIDTH), MARGIN)

    def header(self, frame: Frame, back: Node | None, title: Node, *others: Node | None) -> Node:
        """The others go on a second line where there is no room beside the title."""
        left, right = Row(back, title.sharing(), gap=20), Flow(*others, gap=18)
        room = min(frame.width - 2 * MARGIN[0], MOST_WIDTH) - 20
        if not right.children:
            return Sized(left, least=60)
        if min(left.width(frame), 470 * frame.text_scale) + right.width(frame) <= room:
            return Sized(Row(left.sharing(), right, gap=20), least=60)
        return Column(left, right, gap=6)

    def plain_header(self, frame: Frame, title: str, *others: Node | None) -> Node:
        back = button("back-button", self.t("Back"), lambda: Go.BACK)
        return self.header(frame, back, heading("title", title), *others)

    def footer(self, frame: Frame, hint: Hint) -> Node:
        if notice := self.services.notices.text(self.t):
            widget = Widget("notice", "notice", notice, speech=notice)
            return Row(Lettered(widget, 18, True, pad=(16, 4), least=(0, 34), rows=3))
        words = self.hint_text(frame, hint)
        return Sized(note("hint", words) if words else Node(), least=34)

    def hint_text(self, frame: Frame, hint: Hint) -> str:
        template = {Device.MOUSE: hint.click, Device.TOUCH: hint.tap}.get(frame.device, hint.keys)
        return template and self.t(template, **key_labels(self.services, frame.device))


def heading(id: str, words: str, under: str = "") -> Node:
    title = text(id, words, 30, bold=True, align=0, rows=1, role="heading")
    subtitle = text("round-label", under, 16, bold=True, align=0, rows=2, tone="accent")
    return Column(title, subtitle if under else None, gap=-3)
