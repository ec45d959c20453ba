"""The live quiz: the invitation, and then the questions at the teacher's pace."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.model import JsonObject
from game.core.round import UnfinishedRound
from game.core.sources import FreePlay, RoundSource
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push, opener
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button, main_button
from game.features.quiz.live_model import LiveRound
from game.features.quiz.pin import Pin
from game.features.quiz.pin_scene import behind_pin
from game.features.room.entry import RoomFeature
from game.features.room.host import Activity, Host
from game.features.room.invitation import gathering
from game.features.room.model import Phone
from game.features.room.playing import PhoneRound
from game.features.room.scene import phone_tiles, room_button
from game.round.options import OptionsScene
from game.round.scene import Company, RoundScene
from game.ui.page import Page
from game.ui.wording import describe_setup


def open_live_quiz(
    arcade: Arcade,
    questions: RoundSource[Any],
    by_hands: bool,
    suspended: UnfinishedRound | None = None,
    left_before: Collection[int] = (),
) -> Push:
    """Start it, or go on with a `suspended` one."""
    services, host = arcade.services, arcade.feature(RoomFeature).host
    source = LiveRound(questions, None if by_hands else host.room, left_before)
    source.suspended = suspended
    scene = RoundScene(arcade, source)
    phones = PhoneRound(scene, host.room, source.seats)

    def follow() -> None:
        while source.drop_removed(scene.runner, services.store.journal):
            scene.deal()
        phones.follow()

    def has_gone() -> bool:
        """Closing the room ends the quiz, so that its marks are in Class at once."""
        if is_closed := not (by_hands or host.server):
            scene.runner.end_early()
        return is_closed

    def guarded(action: Action) -> SceneChange | None:
        """A seat holds a pupil's answers, so each change asks for the PIN anew."""
        pin = Pin(services.store.documents)
        return behind_pin(services, pin, action) if pin.is_decided else action()

    def buttons() -> list[Node]:
        return [room_button(services, host)] if host.server else []

    # No clock runs, so pupils can go on answering while the teacher is in another window.
    scene.company = Company(buttons=buttons, has_gone=has_gone, is_at_this_machine=lambda: False)
    scene.start()
    if not by_hands:
        host.attach(scene, Activity(phones.screen, phones.on_tap, follow, guarded=guarded))
    return Push(scene)


def invite_class(arcade: Arcade, questions: RoundSource[Any]) -> Push | None:
    host = arcade.feature(RoomFeature).host
    return Push(_QuizLobbyScene(arcade, host, questions)) if host.invite() else None


class _QuizLobbyScene(Page):
    """The invitation, with everyone who has joined."""

    def __init__(self, arcade: Arcade, host: Host, questions: RoundSource[Any]) -> None:
        super().__init__(arcade.services)
        game = arcade.game(questions.rules.id)
        self.name, self.accent, self.sky = game.id, game.accent, game.sky
        self._arcade, self._host, self._questions = arcade, host, questions
        self._ready = set[Phone]()
        self._left_before = {phone.id for phone in host.room.phones if phone.is_away}
        host.attach(self, Activity(self._phone_screen, lambda phone, *_: self._ready.add(phone)))

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._host.server else (Go.BACK,)

    def view(self) -> Node:
        t, services, questions = self.t, self.services, self._questions
        left = self._left_before
        begin = partial(open_live_quiz, self._arcade, questions, False, left_before=left)
        start, options = main_button("start-button", t("Start Game"), begin, debounced=True), None
        if isinstance(free := questions, FreePlay):
            options = button(
                "change-button", t("Options"), opener(OptionsScene, self._arcade, [free])
            )
        what = describe_setup(t, questions.rules, questions.setup())
        header = self.game_header(t(questions.rules.title), what, lambda: Go.BACK)
        tiles = phone_tiles(services, self._host, self._ready)
        return self.page(header, gathering(services, self._host, tiles, Flow(start, options)))

    def _phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        return {"points": 0, "status": t("You are in!"), "ready": phone in self._ready}
