"""One duel of a party: it gives each press to the seat that made it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.sources import FreePlay
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Scene
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.text import text
from game.features.party.briefing import member_label, pair_keys
from game.features.party.model import Cup
from game.features.party.phones import names_at_the_machine
from game.features.party.seating import Member, read_press
from game.features.room.entry import RoomFeature
from game.features.room.host import Activity
from game.features.room.playing import PhoneRound
from game.round.mode_view import SeatControls, SeatsView
from game.round.scene import Company, RoundScene
from game.ui.seats import seat_names


class PartyDuel:
    """Opens a RoundScene for the seats, and is its Company."""

    def __init__(
        self,
        arcade: Arcade,
        cup: Cup,
        game: FreePlay[Any],
        standings: Callable[[RoundScene], Scene],
    ) -> None:
        self._services, self._seating = arcade.services, cup.seating
        self.scene = scene = RoundScene(arcade, cup.round_of(game, arcade.services.store.journal))
        which = arcade.services.t("Game {n} of {all}", n=len(cup.duels) + 1, all=len(cup.games))
        scene.company = Company(
            subtitle="" if cup.is_lone_duel else which,
            controls=self._controls,
            capture=self._capture,
            on_pad_lost=self._on_pad_lost,
            pause_rows=self._pause_rows,
            is_at_this_machine=lambda: any(m.owner and not m.phone for m in cup.seating.members),
            has_gone=lambda: not cup.seating.can_start,
            standings=partial(standings, scene),
        )
        phones = PhoneRound(scene, cup.seating.room, lambda: cup.seating.seats)
        names = partial(names_at_the_machine, arcade.services, cup.seating)
        activity = Activity(phones.screen, phones.on_tap, phones.follow, names)
        arcade.feature(RoomFeature).host.attach(scene, activity)
        cup.seating.forget_ready()
        is_resumed = scene.runner.begun is not None
        scene.start()
        cup.note_start(scene.runner.begun.token if scene.runner.begun else "")
        if is_resumed or cup.seating.without_pads:
            scene.pause()

    def _members(self) -> dict[int, Member]:
        """By their places in this duel, which stay the same whoever leaves the party."""
        members = enumerate(map(self._seating.member_of, self.scene.runner.model.seats))
        return {n: member for n, member in members if member}

    def _controls(self) -> SeatControls:
        def using(device: Device) -> dict[int, Controller]:
            return {n: m.owner for n, m in members.items() if m.owner and m.owner.device is device}

        services, members = self._services, self._members()
        return SeatControls(
            labels={n: member_label(services, self._seating, m) for n, m in members.items()},
            touching=list(using(Device.TOUCH)),
            pads=list(using(Device.PAD)),
            pairs={n: pair_keys(services, o.number) for n, o in using(Device.KEYBOARD).items()},
        )

    def _capture(self, press: Press) -> Intent | None:
        if (read := read_press(press, self._services.settings.pairs)) is None:
            return press.intent
        (owner, key), is_pad = read, press.owner.device is Device.PAD
        if self._seating.reclaim_seat(owner):
            return None
        seat = next((n for n, each in self._members().items() if each.owner == owner), None)
        view = self.scene.mode_view
        if not self.scene.is_running:  # a seat's own keys work Resume too
            return press.intent or (None if seat is None or is_pad else Intent.CONFIRM)
        if seat is not None and is_pad and seat == self.scene.runner.model.seat_to_move:
            return press.intent  # it moves the focus over the board
        if seat is not None and isinstance(view, SeatsView):
            view.press(seat, key)
        return None

    def _on_pad_lost(self, pad: Controller) -> None:
        if self._seating.lose_pad(pad):
            self.scene.on_away()
            self.scene.redraw()

    def _pause_rows(self) -> list[Node]:
        """One lost pad at a time, since a pad that is not recognised gets the first free seat."""
        t, seating = self._services.t, self._seating
        if not seating.without_pads:
            return []
        n = seating.members.index(seating.without_pads[0])
        name = seat_names(self._services, seating.seats)[n]
        words = t("{name}: to come back, press a free pad or pair of keys.", name=name)
        touch = button("touch-button", t("Play by touch"), seating.go_on_by_touch)
        return [text("pad-lost", words, 22, Tone.HIGHLIGHT, bold=True), Row(touch)]
