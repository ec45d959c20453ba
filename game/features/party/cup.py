"""The way through a cup's screens: each duel in its turn, and then the podium."""

from functools import partial

from game.core.details import JsonObject
from game.core.duel import DUEL, winner
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Replace, Scene
from game.engine.ui.translation import Translator
from game.engine.widgets.buttons import button, icon_button, main_button
from game.engine.widgets.header import Header
from game.features.party.art import PARTY_SKY
from game.features.party.duel_scene import DuelScene
from game.features.party.model import Cup, stored_wins
from game.features.party.seating import read_press
from game.features.party.standings import place_screen, seats_podium, tally, winner_line
from game.features.phones.host import OnPhones
from game.features.phones.model import Phone
from game.games.reflex.rules import RULES as REFLEX
from game.play.arcade import Arcade
from game.play.game import NextStep
from game.play.page import Page, heading
from game.play.result import PERFECT_SCRAPS
from game.play.stars import AwardSound


def open_next(arcade: Arcade, cup: Cup) -> Scene:
    """The cup's next duel, or its podium. A lone duel shows the podium in its own result."""

    def label() -> str:
        t = arcade.services.t
        if cup.is_lone_duel:
            return t("Rematch")
        return t("Next game") if cup.next_game else t("To the podium")

    def go_on() -> Replace:
        return rematch(arcade, cup) if cup.is_lone_duel else Replace(open_next(arcade, cup))

    if cup.next_game:
        cup.seating.follow()
    source = cup.next_round()
    if source:
        return DuelScene(arcade, source, NextStep(label, go_on), cup)
    return PodiumScene(arcade, cup)


def rematch(arcade: Arcade, cup: Cup) -> Replace:
    cup.start_over()
    return Replace(open_next(arcade, cup))


class PodiumScene(Page, OnPhones):
    """The podium at the end of a cup, with a rematch, and for a draw a deciding green."""

    name = "podium"
    sky = PARTY_SKY

    def __init__(self, arcade: Arcade, cup: Cup) -> None:
        super().__init__(arcade.services)
        self.arcade, self.cup, self.points = arcade, cup, cup.totals
        self.seats = cup.seating.seats
        self.wins = stored_wins(self.services.store)
        self.services.audio.play(AwardSound.FANFARE)
        anchor = (
            "party-winner" if (best := winner(self.points)) is None else f"seat-{best + 1}-symbol"
        )
        self.services.effects.start(Confetti(anchor, PERFECT_SCRAPS, delay_ms=400))

    def capture(self, press: Press) -> Intent | None:
        """A seat's own keys work the main button too."""
        if (read := read_press(press, self.services.settings.pairs)) is None:
            return press.intent
        return None if self.cup.seating.reclaim_seat(read[0]) else press.intent or Intent.CONFIRM

    def phone_screen(self, phone: Phone, t: Translator) -> JsonObject:
        seat = self.cup.seating.phones.get(phone)
        if seat is None:
            return super().phone_screen(phone, t)
        return place_screen(t, self.points, seat)

    def decide(self) -> Replace:
        arcade, cup = self.arcade, self.cup
        decider = cup.decider(arcade.free_play(REFLEX, DUEL))

        def back_to_podium() -> Replace:
            cup.note_decider(decider)
            return Replace(PodiumScene(arcade, cup))

        step = NextStep(lambda: self.t("To the podium"), back_to_podium)
        return Replace(DuelScene(arcade, decider.round_of(decider.games[0]), step, decider))

    def view(self) -> Node:
        t, services, seats = self.t, self.services, self.seats
        body = self.paged(
            "podium",
            winner_line(services, seats, self.points, is_final=True),
            seats_podium(services, seats, self.points),
            tally(services, seats, self.wins, 18),
        )
        again, is_drawn = partial(rematch, self.arcade, self.cup), len(self.cup.leaders) > 1
        buttons = Flow(
            button("back-button", t("Change seats"), lambda: Go.BACK),
            main_button("decider-button", t("Deciding green"), self.decide, debounced=True)
            if is_drawn
            else None,
            (button if is_drawn else main_button)(
                "rematch-button", t("Rematch"), again, debounced=True
            ),
        )
        menu = icon_button("menu-button", icons.LEFT, t("Menu"), lambda: Go.MENU)
        header = Header(menu, heading("title", t("Party cup")))
        return self.page(header, body, buttons=buttons)
