"""The live quiz: the invitation, and then the questions at the teacher's pace."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.details import JsonObject
from game.core.sources import FreePlay
from game.engine.text import elided
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import button, main_button
from game.features.phones.host import Host
from game.features.phones.invitation import gathering, lock_button
from game.features.phones.model import Phone, Room
from game.features.phones.playing import PhoneRound
from game.features.quiz.live_model import LiveRound, seat_of_phone
from game.round.options import OptionsScene
from game.round.scene import Company, RoundScene
from game.services import Services
from game.ui.crowd import crowd_tile
from game.ui.dialog import Confirmation, DialogScene
from game.ui.page import Page
from game.ui.wording import describe_setup


def open_by_hands(arcade: Arcade, free: FreePlay[Any]) -> Push:
    return Push(_open_round(arcade, LiveRound(free, Room("en", lambda: False)), tuple))


def _open_round(
    arcade: Arcade, source: LiveRound, buttons: Callable[[], Sequence[Node]]
) -> RoundScene:
    scene = RoundScene(arcade, source)
    # No clock runs, so pupils can go on answering while the teacher is in another window.
    scene.company = Company(buttons=buttons, is_at_this_machine=lambda: False)
    scene.start()
    return scene


class QuizLobbyScene(Page):
    """The invitation, with everyone who has joined. It owns the room, and is its activity."""

    def __init__(self, arcade: Arcade, free: FreePlay[Any], listen: tuple[str, int] | None) -> None:
        super().__init__(arcade.services)
        game = arcade.game(free.rules.id)
        self.name, self.accent, self.sky = game.id, game.accent, game.sky
        self._arcade, self._free, self._ready = arcade, free, set[Phone]()
        self.host = Host(self.services, listen, others=lambda: 0)
        self.host.invite()

    def on_enter(self) -> None:
        self.host.room.activity = self

    def on_close(self) -> None:
        self.host.close()

    def follow_phones(self) -> bool:
        return False

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        return {"points": 0, "status": t("You are in!"), "ready": phone in self._ready}

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        self._ready.add(phone)

    def view(self) -> Node:
        t, free = self.t, self._free
        start = main_button("start-button", t("Start Game"), self._start, debounced=True)
        options = button(
            "change-button", t("Options"), lambda: Push(OptionsScene(self._arcade, [free]))
        )
        header = self.game_header(
            t(free.rules.title), describe_setup(t, free.rules, free.setup()), lambda: Go.BACK
        )
        return self.page(header, _room_view(self.services, self.host, self._ready, options, start))

    def _start(self) -> Push:
        def final_screen(seat: int, t: Translator) -> JsonObject:
            model = scene.runner.model
            words = t(
                "{right} of {all} right", right=model.scores[seat], all=len(model.marks_of(seat))
            )
            return {"status": words, "mood": "right"}

        def room_button() -> list[Node]:
            words = self.t.labelled(self.t("Room code"), self.host.room.code)
            return [
                button(
                    "room-button",
                    words,
                    lambda: Push(_RoomScene(self.services, self.host)),
                    value=self.host.url,
                )
            ]

        source = LiveRound(self._free, self.host.room)
        scene = _open_round(self._arcade, source, room_button)
        self.host.room.activity = PhoneRound(scene, source, final_screen)
        return Push(scene)


class _RoomScene(Page):
    """The invitation again, for whoever comes in the middle of the quiz."""

    name = "room"

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services)
        self._host = host

    def view(self) -> Node:
        go_on = main_button("continue-button", self.t("Continue"), lambda: Go.BACK)
        return self.page(
            self.header(self.t("Play on phones")), _room_view(self.services, self._host, (), go_on)
        )


def _room_view(services: Services, host: Host, ready: Collection[Phone], *buttons: Node) -> Node:
    t = services.t

    def ask_to_remove(phone: Phone) -> Push:
        remove = Confirmation(t("Remove"), partial(host.room.remove, phone))
        title = t("Remove {name}?", name=elided(phone.name, 24))
        return Push(
            DialogScene(services, title, t("They can join again unless you lock the room."), remove)
        )

    def tile(n: int, phone: Phone) -> Widget:
        state = "away" if phone.is_away else "ready" if phone in ready else None
        widget = crowd_tile(services, n, seat_of_phone(phone), phone.name, None, state=state)
        return widget._replace(
            enabled=True, control=Control(partial(ask_to_remove, phone)), speech=phone.name
        )

    tiles = [tile(n, phone) for n, phone in enumerate(host.room.phones)]
    return gathering(t, host, tiles, Flow(lock_button(t, host.room), *buttons))
