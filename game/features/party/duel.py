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
from game.features.party.seating import read_press
from game.features.phones.playing import PhoneRound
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
        self.scene = scene = RoundScene(arcade, cup.round_of(game))
        which = arcade.services.t("Game {n} of {all}", n=len(cup.duels) + 1, all=len(cup.games))
        scene.company = Company(
            subtitle="" if cup.is_lone_duel else which,
            controls=self._controls,
            capture=self._capture,
            on_pad_lost=self._on_pad_lost,
            pause_rows=self._pause_rows,
            standings=partial(standings, scene),
        )
        if room := cup.seating.room:
            room.activity = PhoneRound(scene, cup.seating, lambda seat, t: {"status": ""})
        cup.seating.forget_ready()
        scene.start()
        if cup.seating.without_pads:
            scene.pause()

    def _controls(self) -> SeatControls:
        services, seating = self._services, self._seating
        pairs = seating.using(Device.KEYBOARD).items()
        return SeatControls(
            labels={
                n: member_label(services, seating, each) for n, each in enumerate(seating.members)
            },
            touching=list(seating.using(Device.TOUCH)),
            pads=list(seating.using(Device.PAD)),
            pairs={n: pair_keys(services, owner.number) for n, owner in pairs},
        )

    def _capture(self, press: Press) -> Intent | None:
        if (read := read_press(press, self._services.settings.pairs)) is None:
            return press.intent
        (owner, key), is_pad = read, press.owner.device is Device.PAD
        if self._seating.reclaim_seat(owner):
            return None
        seat, view = self._seating.number_of(owner), self.scene.mode_view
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
        name = seat_names(self._services, seating.seats)[
            seating.members.index(seating.without_pads[0])
        ]
        words = t("{name}: to come back, press a free pad or pair of keys.", name=name)
        touch = button("touch-button", t("Play by touch"), seating.go_on_by_touch)
        return [text("pad-lost", words, 22, bold=True, tone=Tone.HIGHLIGHT), Row(touch)]
