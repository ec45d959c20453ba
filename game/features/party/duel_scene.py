"""One duel of a party, from its first moment to its standings."""

from typing import Any, cast

from game.core.details import JsonObject
from game.core.duel import SeatKey, winner
from game.core.model import Events, Seat
from game.core.round import Record
from game.core.runner import RoundEvent
from game.core.sources import RoundSource
from game.engine.desktop.audio import CommonSound
from game.engine.gfx.effects import Confetti
from game.engine.text import N_
from game.engine.ui.adaptive import by_text_size, row_or_column
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Column, Node, Row, Sized, Transformed, spoken_on_request
from game.engine.ui.scene import Go
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import group
from game.engine.widgets.text import text
from game.features.party.art import PARTY_SKY
from game.features.party.briefing import preview_of, rule_of
from game.features.party.labels import member_label, pair_keys
from game.features.party.model import Cup, stored_wins
from game.features.party.seating import read_press
from game.features.party.standings import place_screen, seats_podium, standings, tally, winner_line
from game.features.phones.model import Phone
from game.features.phones.playing import PhoneRoundScene
from game.play.arcade import Arcade
from game.play.duel_view import DuelView
from game.play.game import NextStep
from game.play.layout import Body
from game.play.page import HINT_WITHOUT_BACK, Hint
from game.play.result import BEST_SCRAPS, WIN_SCRAPS
from game.play.round_scene import RESULT_GUARD_MS
from game.play.wording import dotted

READY = N_("Press your keys when you are ready")
ON_PHONES = N_("Play on your phone")
READY_HINT = Hint(READY, READY, READY)


class DuelScene(PhoneRoundScene):
    """Plays any game's duel through its DuelView, and gives each press to the seat that made it."""

    round_view: DuelView[Any]

    def __init__(
        self, arcade: Arcade, source: RoundSource[Any], next_step: NextStep, cup: Cup
    ) -> None:
        super().__init__(arcade, source, next_step)
        self.cup, self.seating, self.number = cup, cup.seating, len(cup.duels) + 1
        self.seating.forget_ready()
        self.show_devices()
        self.start()
        if self.seating.without_pads:
            self.pause()

    def show_devices(self) -> None:
        view, services, seating = self.round_view, self.services, self.seating
        view.labels = {
            n: member_label(services, seating, each) for n, each in enumerate(seating.members)
        }
        view.touching = list(seating.using(Device.TOUCH))
        pairs = seating.using(Device.KEYBOARD).items()
        view.pairs = {n: pair_keys(services, owner.number) for n, owner in pairs}

    @property
    def always_shows_focus(self) -> bool:
        """Whoever plays by keys or pad needs the cursor, even after a rival's click."""
        turn = self.round_view.turn
        owner = self.seating.members[turn].owner if turn is not None and self.is_running else None
        return bool(owner and owner.device in (Device.KEYBOARD, Device.PAD))

    def seated_phones(self) -> dict[Phone, int]:
        return self.seating.phones

    def late_seat(self, number: int) -> Seat | None:
        return self.seating.members[number].seat if number < len(self.seating.members) else None

    def follow_phones(self) -> None:
        if self.seating.follow():
            self.show_devices()
        super().follow_phones()

    def final_screen(self, seat: int, t: Translator) -> JsonObject:
        points = self.round_view.points if self.cup.ends_with_its_duel else self.cup.totals
        screen = place_screen(t, points, seat)
        return screen | {"ready": self.seating.members[seat].is_ready} if self.coming else screen

    def on_tap(self, phone: Phone, what: str, lag: int) -> None:
        if what == "ready":
            self.seating.note_ready(Controller(Device.PHONE, phone.number))
        super().on_tap(phone, what, lag)

    def on_pad_lost(self, pad: Controller) -> None:
        if self.seating.lose_pad(pad):
            self.show_devices()
            self.on_away()
            self.redraw()

    def capture(self, press: Press) -> Intent | None:
        if (read := read_press(press, self.services.settings.pairs)) is None:
            return press.intent
        (owner, key), is_pad = read, press.owner.device is Device.PAD
        if self.seating.reclaim_seat(owner):
            self.show_devices()
            return None
        seat, turn = self.seating.number_of(owner), self.round_view.turn
        if self.guard_ms:  # they are still pressing for the duel
            return None
        if not self.is_running:
            return self.between_duels(press, owner) if seat is not None else press.intent
        if seat is not None and turn is None:
            self.round_view.press(seat, key)
        elif seat is not None and seat == turn:
            if is_pad:
                return press.intent
            return Intent.NEXT if key is SeatKey.UPPER else Intent.CONFIRM
        return None

    def between_duels(self, press: Press, owner: Controller) -> Intent | None:
        """A seat's keys say that it is ready. Once all are, they work the main button."""
        waits = self.runner.record and self.coming and not self.seating.all_ready
        self.seating.note_ready(owner)
        return press.intent or (None if waits or owner.device is Device.PAD else Intent.CONFIRM)

    def on_back(self) -> SceneChange | None:
        """Ignore Back on a result within a cup, so that a stray press cannot throw the cup away."""
        is_within_cup = self.runner.record and not self.cup.ends_with_its_duel
        return None if is_within_cup else super().on_back()

    def go_on_by_touch(self) -> None:
        self.seating.go_on_by_touch()
        self.show_devices()

    def react(self, events: Events) -> None:
        if RoundEvent.COUNTED in events:
            self.round_view.sound(CommonSound.MOVE)
        super().react(events)

    def on_finished(self, record: Record) -> None:
        view, best = self.round_view, winner(self.round_view.points)
        view.sound(view.end_sounds.win)
        if best is not None:
            is_all = self.cup.is_lone_duel
            view.effect(Confetti(f"seat-{best + 1}", BEST_SCRAPS if is_all else WIN_SCRAPS))
        self.wins, coming = stored_wins(self.services.store), self.cup.next_game
        self.coming = preview_of(self.arcade, coming, self.seating) if coming else None
        self.accent, self.sky = GOLD, PARTY_SKY
        self.guard_ms = RESULT_GUARD_MS
        self.reset_focus()

    # The screens

    def subtitle(self) -> str:
        which = self.t("Game {n} of {all}", n=self.number, all=len(self.cup.games))
        what = self.t("All at once") if self.round_view.is_crowd else super().subtitle()
        return dotted("" if self.cup.is_lone_duel else which, what)

    def title(self) -> Node:
        is_urgent = self.is_running and not self.round_view.has_time_to_listen
        return spoken_on_request(super().title()) if is_urgent else super().title()

    def round_buttons(self) -> list[Node]:
        seats = button("back-button", self.t("Change seats"), lambda: Go.BACK)
        return [] if self.is_running else [seats]

    def pause_heading(self) -> Node:
        members = zip(
            self.round_view.names, self.seating.members, strict=False
        )  # less any latecomer
        # One at a time, since a pad that cannot be recognised gets the first seat that is waiting.
        if lost := next((name for name, member in members if member.has_lost_pad), ""):
            words = self.t("{name}: to come back, press a free pad or pair of keys.", name=lost)
            touch = button("touch-button", self.t("Play by touch"), self.go_on_by_touch)
            return Column(
                text("pad-lost", words, 19, bold=True, tone=Tone.HIGHLIGHT), Row(touch), gap=4
            )
        return super().pause_heading()

    def play_view(self) -> Node:
        view, count = self.round_view, self.runner.count
        all_touch = len(view.touching) == sum(not seat.level for seat in view.seats)
        all_phones = all(seat.name or seat.level for seat in view.seats)
        words = ON_PHONES if all_phones else view.hint.tap if all_touch else view.hint.keys
        hint = Hint(click=words, tap=words, keys=words, spoken=view.has_time_to_listen)
        return Transformed(self.play_screen(view.screen(count), hint=hint), out_of_reach_of_keys)

    def result_view(self) -> Node:
        services, cup, step = self.services, self.cup, cast(NextStep, self.next_step)
        seats, points = self.round_view.seats, self.round_view.points
        title = winner_line(services, seats, points, is_final=cup.is_lone_duel)
        if cup.is_lone_duel:
            rows = seats_podium(services, seats, points), tally(services, seats, self.wins, 18)
            body = self.paged("result", title, *rows)
        else:
            table, coming = standings(services, cup, self.coming), self.coming_next()
            side_by_side = row_or_column(Column(*table).grow(1.4), Column(*coming).grow(), gap=28)
            alone = Sized(Column(*table), 1100 if self.seating.is_crowd else 700)
            usual = Column(title, side_by_side if coming else alone, gap=16)
            body = by_text_size(usual, self.paged("result", title, *table, *coming, gap=6))
        id = "rematch-button" if cup.ends_with_its_duel else "next-button"
        main = main_button(id, step.label(), step.action, debounced=True)
        buttons = self.guarded(Row(*self.round_buttons(), main, *self.review_buttons()))
        return self.screen(
            Body(group("result", body), buttons),
            hint=READY_HINT if self.coming else HINT_WITHOUT_BACK,
        )

    def coming_next(self) -> list[Node]:
        if self.coming is None:
            return []
        t, game = self.t, self.arcade.game(self.coming.model.setup.game)
        title = t("Next: {game}", game=t(game.rules.title))
        return [
            text("next-game", title, 28, bold=True, rows=1, tone=game.accent),
            rule_of(self.coming),
        ]


def out_of_reach_of_keys(widget: Widget) -> Widget:
    """Keep the focus off Menu and Pause, or a stray Space would press one in mid-duel."""
    if widget.id in ("menu-button", "pause-button") and widget.control:
        return widget._replace(control=widget.control._replace(focusable=False))
    return widget
