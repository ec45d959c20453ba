"""The room's own screens, and the sign that leads to them from every other."""

from collections.abc import Collection, Sequence
from functools import partial

from game.engine.text import dotted, elided
from game.engine.ui.adaptive import Flow, by_shape
from game.engine.ui.layout import AtLeft, Node, Row, Scaled, Transformed
from game.engine.ui.scene import Go, Push, ReturnTo, opener
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, SceneChange, Widget, without_focus
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import strong
from game.features.room.host import Host
from game.features.room.invitation import PARTY_SKY, gathering
from game.features.room.model import Phone, Room
from game.features.room.names import cleaned
from game.services import Services
from game.ui.crowd import crowd_tile
from game.ui.dialog import confirm, dialog_panel
from game.ui.page import Page
from game.ui.seats import seat_names
from game.ui.text_entry import TextScene
from game.ui.wording import SHORT_NAME_LENGTH


def room_sign(host: Host, page: Page) -> Node | None:
    """A phone's wish for its seat, or else, between rounds, the way to the room."""
    if not host.server:
        return None
    if phone := host.room.claim:
        return _claim_bar(page, host.room, phone)
    is_there = isinstance(page, RoomScene) or page.is_in_play
    return None if is_there else room_button(page.services, host)


def room_button(services: Services, host: Host) -> Node:
    def show() -> ReturnTo:
        return ReturnTo(RoomScene.name, lambda: Push(RoomScene(services, host)))

    t, count = services.t, len(host.room.phones)
    code = t.labelled(t("Room"), host.room.code)
    words = dotted(code, t.plural("{n} phone", "{n} phones", count))
    return by_shape(*(button("room-button", each, show, value=count) for each in (words, code)))


def _claim_bar(page: Page, room: Room, phone: Phone) -> Node:
    t, name = page.t, elided(phone.name, SHORT_NAME_LENGTH)
    words = t("{name} is back, on another phone", name=name)
    if phone.link and not phone.is_away:  # so it may as well be a second pupil of that name
        words = t("{name} is still here, but another phone asks for that seat", name=name)
    admit, refuse = (partial(room.answer_claim, phone, each) for each in (True, False))
    bar = Row(
        strong("claim", words, Scaled(18, 12), rows=2, value=phone.name).grow(),
        button("admit-button", t("Let in"), admit, Tone.SUCCESS, debounced=True),
        button("refuse-button", t("No"), refuse, debounced=True),
    )
    # In play, anybody's stray Space would press whatever has the focus.
    shown = Transformed(bar, without_focus) if page.is_in_play else bar
    return panel("claim-bar", shown, edge=Tone.HIGHLIGHT, pad=(16, 4))


class RoomScene(Page):
    """The invitation and the seats. Pressing a seat renames or removes it."""

    name = "room"
    sky = PARTY_SKY

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services)
        self._host = host

    def view(self) -> Node:
        t, services, host = self.t, self.services, self._host
        ask = partial(host.activity.guarded, self._ask_about_animals)
        rename = button("animals-button", t("Animal names"), ask)
        close = button("close-room-button", t("Close the room"), self._ask_to_close)
        animals = None if host.room.has_animal_names else rename
        header = self.header(t("Play on phones"), animals, close)
        go_on = main_button("continue-button", t("Continue"), lambda: Go.BACK, debounced=True)
        return self.page(header, gathering(services, host, phone_tiles(services, host), Row(go_on)))

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._host.server else (Go.BACK,)

    def _ask_about_animals(self) -> Push:
        t = self.t
        words = t(
            "Everyone is named after their animal, and keeps their points. This cannot be undone."
        )
        title = t("Animal names")
        return confirm(self.services, title, words, t("Rename"), self._host.give_animal_names)

    def _ask_to_close(self) -> Push | None:
        t = self.t
        if self._host.room.phones:
            words = t("Everyone on a phone loses their seat.")
            title = t("Close the room?")
            return confirm(self.services, title, words, t("Close the room"), self._host.close)
        self._host.close()
        return None


def phone_tiles(services: Services, host: Host, ready: Collection[Phone] = ()) -> list[Widget]:
    phones = host.room.phones
    names = seat_names(services, [phone.seat for phone in phones])

    def tile(n: int, phone: Phone) -> Widget:
        state = "away" if phone.is_away else "ready" if phone in ready else None
        control = Control(
            partial(host.activity.guarded, opener(_PhoneScene, services, host, phone))
        )
        widget = crowd_tile(services, n, phone.seat, names[n], None, state=state)
        return widget._replace(control=control, speech=names[n])

    return [tile(n, phone) for n, phone in enumerate(phones)]


def rename_button(services: Services, host: Host, phone: Phone) -> Node:
    def rename(typed: str) -> SceneChange | str:
        if problem := host.room.name_problem(name := cleaned(typed), of=phone):
            return services.t(problem)
        host.rename(phone, name)
        return Go.BACK

    words = services.t("Rename")
    return button("rename-button", words, opener(TextScene, services, words, phone.name, rename))


class _PhoneScene(Page):
    """What the host can do about one phone's seat."""

    name = "dialog"

    def __init__(self, services: Services, host: Host, phone: Phone) -> None:
        super().__init__(services)
        self._host, self._phone = host, phone

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._phone in self._host.room.phones else (Go.BACK,)

    def view(self) -> Node:
        t, phone = self.t, self._phone
        buttons = Flow(
            button("confirm-button", t("Remove"), self._remove, Tone.DANGER, debounced=True),
            rename_button(self.services, self._host, phone),
            main_button("cancel-button", t("Done"), lambda: Go.BACK),
        )
        words = t(
            "Renaming keeps their points. Removing takes them out of this game, with their answers."
        )
        dialog = dialog_panel(elided(phone.name, 24), words, buttons)
        return self.page(AtLeft(self.back_button()), dialog)

    def _remove(self) -> Go:
        self._host.remove(self._phone)
        return Go.BACK
