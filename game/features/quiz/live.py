"""The live quiz's scene: the invitation, the questions at the teacher's pace, and the result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.details import JsonObject
from game.core.model import Seat
from game.core.sources import FreePlay
from game.engine.gfx import icons
from game.engine.text import elided
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import with_text
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, icon_button, main_button
from game.features.phones.host import Host
from game.features.phones.invitation import gathering, lock_button
from game.features.phones.model import Phone
from game.features.phones.playing import PhoneRoundScene
from game.features.quiz.live_model import LiveRound, seat_of_phone
from game.features.tables.options import OptionsScene
from game.games.higher_lower.live.model import NEXT
from game.games.higher_lower.live.view import LiveQuizView
from game.play.arcade import Arcade
from game.play.crowd import crowd_tile
from game.play.dialog import Confirmation, DialogScene
from game.play.layout import Body
from game.play.mascot.model import Moment
from game.play.page import USUAL_HINT
from game.play.wording import describe_setup


class LiveScene(PhoneRoundScene):
    """Its start screen is the invitation. That can be opened again during the quiz."""

    round_view: LiveQuizView
    source: LiveRound

    def __init__(
        self, arcade: Arcade, free: FreePlay[Any], host: Host, results_button: Callable[[], Node]
    ) -> None:
        self.phones, self.results_button, self.shows_room = host, results_button, False
        super().__init__(arcade, LiveRound(free, host.room), None)

    def start(self) -> None:
        self.source.take_seats()
        self.new_round()
        super().start()

    def on_close(self) -> None:
        super().on_close()
        self.phones.close()

    def leave(self) -> SceneChange | None:
        """One stray click must not end the quiz for a whole class."""
        if self.runner.begun is None or self.runner.record or not self.phones.room.phones:
            return super().leave()
        t = self.t
        warning = t("The room closes for everyone. The answers so far are kept.")
        end = Confirmation(t("End Game"), lambda: Go.MENU)
        return Push(DialogScene(self.services, t("End the quiz?"), warning, end))

    def on_away(self) -> None:
        """No clock runs, so pupils can go on answering while the teacher is in another window."""

    def on_back(self) -> SceneChange | None:
        if self.shows_room:
            self.toggle_room()
            return None
        return super().on_back()

    def on_enter(self) -> None:
        if self.runner.begun is None:  # the options may have changed
            self.new_round()

    def options_button(self) -> list[Node]:
        """Another topic needs no new room."""

        def change() -> Push:
            self.show_start()
            return Push(OptionsScene(self.arcade, [self.source.free]))

        return [icon_button("change-button", icons.SLIDERS, self.t("Options"), change)]

    def remark_on(self, moment: Moment) -> None:
        """Ending early is the teacher's choice, and no loss."""
        super().remark_on(Moment.GOOD if moment is Moment.LOSS else moment)

    def toggle_room(self) -> None:
        self.shows_room = not self.shows_room
        self.reset_focus()

    # The phones

    def seated_phones(self) -> dict[Phone, int]:
        return self.source.seat_numbers()

    def late_seat(self, number: int) -> Seat | None:
        seats = self.source.seats_by_now()
        return seats[number] if number < len(seats) else None

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        if self.runner.begun is None:
            return {"points": 0, "status": t("You are in!"), "ready": phone in self.source.ready}
        return super().phone_screen(phone, t)

    def final_screen(self, seat: int, t: Translator) -> JsonObject:
        model = self.runner.model
        return {
            "status": t(
                "{right} of {all} right", right=model.scores[seat], all=len(model.marks_of(seat))
            ),
            "mood": "right",
        }

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        self.source.ready.add(phone)
        super().on_tap(phone, what, lag)

    def ask_to_remove(self, phone: Phone) -> Push:
        t = self.t
        remove = Confirmation(t("Remove"), partial(self.phones.room.remove, phone))
        title = t("Remove {name}?", name=elided(phone.name, 24))
        return Push(
            DialogScene(
                self.services, title, t("They can join again unless you lock the room."), remove
            )
        )

    # The screens

    def subtitle(self) -> str:
        return describe_setup(self.t, self.game.rules, self.runner.model.setup)

    def room_view(self, main: Node) -> Node:
        def tile(n: int, phone: Phone) -> Widget:
            state = "away" if phone.is_away else "ready" if phone in self.source.ready else None
            control = Control(partial(self.ask_to_remove, phone))
            widget = crowd_tile(
                self.services, n, seat_of_phone(phone), phone.name, None, state=state
            )
            return widget._replace(enabled=True, control=control, speech=phone.name)

        tiles = [tile(n, phone) for n, phone in enumerate(self.phones.room.phones)]
        return self.screen(
            Body(
                gathering(
                    self.t, self.phones, tiles, Flow(lock_button(self.t, self.phones.room), main)
                )
            )
        )

    def start_view(self) -> Node:
        start = main_button(
            "start-button", self.t("Start Game"), self.start, icon=icons.PLAY, debounced=True
        )
        return self.room_view(Row(*self.options_button(), start))

    def round_buttons(self) -> list[Node]:
        return [
            icon_button(
                "end-button",
                icons.FLAG,
                self.t("End Game"),
                lambda: self.react(self.runner.end_early()),
            )
        ]

    def play_view(self) -> Node:
        t, view, model = self.t, self.round_view, self.runner.model
        if self.shows_room:
            return self.room_view(main_button("continue-button", t("Continue"), self.toggle_room))
        words = t("Go on") if model.question.answer else t("Show the answer")
        code = (
            t.labelled(t("Room code"), self.phones.room.code)
            if self.phones.server
            else t("Play on phones")
        )
        room = button("room-button", code, self.toggle_room, value=self.phones.url)
        main = main_button("next-button", words, partial(self.play, NEXT), debounced=True)
        small = icon_button("room-button", icons.HASH, code, self.toggle_room)
        foot = Row(view.answered().grow(), main, by_width(with_text(900), Row(room), None).grow())
        room_in_header = by_width(with_text(900), None, small)
        return self.play_screen(
            Body(view.board(), foot), stats=[*view.stats(), room_in_header], hint=USUAL_HINT
        )

    def result_rows(self) -> list[Node | None]:
        return [*super().result_rows(), Row(self.results_button())]
