"""The header, the margins and the line of hints that every screen has."""

from collections.abc import Callable, Mapping
from math import inf
from typing import NamedTuple

from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.adaptive import ByDevice, IfItFits
from game.engine.ui.intents import DIRECTIONS, Device
from game.engine.ui.layout import Column, Length, Node, Panel, Row, Scaled, Sized, altered
from game.engine.ui.scene import Go, Scene
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Widget
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.header import Header
from game.engine.widgets.paging import LongList, OpenPages, Pages
from game.engine.widgets.text import notice, strong
from game.services import Services

_MARGIN, _MAX_WIDTH = (28, 12), 1500
_KEY_NAMES = {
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

    max_width = _MAX_WIDTH

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.open_pages: OpenPages = {}

    @property
    def t(self) -> Translator:
        return self.services.t

    @property
    def is_in_play(self) -> bool:
        """Whether a round is running, so that a sign at the foot has to be urgent."""
        return False

    def page(
        self,
        header: Node | None,
        body: Node,
        hint: Hint = USUAL_HINT,
        *,
        buttons: Node | None = None,
        id: str = "screen",
    ) -> Node:
        """A whole screen. The body gets the height that the other parts leave."""
        parts = Column(header, Sized(body, max_height=inf), buttons, self._footer(hint))
        return Panel(Widget(id, "container"), Sized(parts, self.max_width), _MARGIN)

    def header(self, title: str, *others: Node | None, subtitle: str = "") -> Node:
        """Back, the title, and any other controls."""
        return Header(self.back_button(), heading("title", title, subtitle), *others)

    def game_header(self, title: str, subtitle: str, back: Action, *others: Node | None) -> Node:
        """The header of a round's screens, whose widgets have ids of their own."""
        arrow = icon_button("menu-button", icons.LEFT, self.t("Back"), back)
        name = heading("game-title", title, subtitle)
        return Sized(Row(arrow, name.grow(), *others, gap=14), min_height=Scaled(60, 104))

    def back_button(self) -> Node:
        return icon_button("back-button", icons.LEFT, self.t("Back"), lambda: Go.BACK)

    def _footer(self, hint: Hint) -> Node:
        """The latest notice or the hint for the device in use, beside any signs."""

        def line(device: Device) -> Node:
            words = self.hint_text(device, hint)
            speech = words if hint.spoken else ""
            shown = strong("hint", words, 17, Tone.QUIET, speech=speech, detail=words)
            return Sized(altered(shown, is_said_once=True) if words else Node(), min_height=26)

        notices = self.services.notices.text(self.t)
        foot = Row(notice(notices)) if notices else ByDevice(line)
        signs = [sign(self) for sign in self.services.signs]
        if count := len(self.services.store.database.unsaved_rounds):
            words = self.t.plural("{n} round is not saved", "{n} rounds are not saved", count)
            signs.append(notice(words, "unsaved-sign", count, rows=1))
        if not any(signs):
            return foot
        alone = Column(Row(*signs), foot if notices else None, gap=0)
        return IfItFits(Row(*signs, foot.grow()), alone)

    def hint_text(self, device: Device, hint: Hint) -> str:
        template = {Device.MOUSE: hint.click, Device.TOUCH: hint.tap}.get(device, hint.keys)
        return template and self.t(template, **key_labels(self.services, device))

    def paged(self, id: str, *rows: Node | None, gap: Length = 10) -> Node:
        """A column that turns pages if it is too long."""
        return Pages(id, self.open_pages, self.t, *rows, gap=gap)

    def long_list(
        self,
        id: str,
        count: int,
        row: Callable[[int], Node],
        gap: float = 10,
        ids: Mapping[str, int] | None = None,
    ) -> Node:
        """Pages of so many rows. `ids` are those of widgets to open it at, each with its row."""
        return LongList(id, self.open_pages, self.t, count, row, gap, ids)


def heading(
    id: str,
    words: str,
    subtitle: str = "",
    *,
    subtitle_id: str = "round-label",
    value: str | int | None = None,
) -> Node:
    """A screen's title over a smaller subtitle, whose widget carries `value` for scripts."""
    title = strong(id, words, 28, align=0, role="heading")
    under = strong(subtitle_id, subtitle, 16, Tone.QUIET, align=0, rows=2, value=value)
    return Column(title, under if subtitle else None, gap=-3)


def key_label(t: Translator, name: str) -> str:
    if name in _KEY_NAMES:
        return t(_KEY_NAMES[name])
    return name.upper() if len(name) <= 3 else name.title()


def key_labels(services: Services, device: Device) -> dict[str, str]:
    """What a hint calls the key or button of each intention."""
    t, on_pad = services.t, device is Device.PAD
    bindings = services.settings.buttons if on_pad else services.settings.keys
    labels = {str(intent): key_label(t, name) for intent, name in bindings.items()}
    if all(bindings[direction] == direction for direction in DIRECTIONS):
        return labels | {"move": t("D-pad") if on_pad else t("Arrows")}
    return labels | {"move": " ".join(labels[direction] for direction in DIRECTIONS)}
