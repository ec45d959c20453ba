"""The way from the map into a stop's round, and the screens of a duel with a rival."""

from math import inf
from typing import Any

from game.core.duel import winner
from game.core.round import Record
from game.countries.country import REGION_NAMES
from game.engine.text import N_
from game.engine.ui.adaptive import by_shape, dropped_first
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, entering
from game.engine.ui.scene import Go, Scene
from game.engine.ui.sizes import Length, Scaled
from game.engine.ui.theme import GOLD, HOME_SKY
from game.engine.ui.widget import Widget
from game.engine.widgets.panels import also_known_as
from game.engine.widgets.text import text
from game.features.tour.art import RaysArt
from game.features.tour.model import Journey, StopRound
from game.features.tour.stops import Stop
from game.play.addon import Place
from game.play.arcade import Arcade
from game.play.duel_view import DuelView
from game.play.game import NextStep
from game.play.game_scene import GameScene
from game.play.layout import Body
from game.play.mascot.model import Mood
from game.play.mascot.widgets import TAIL_DOWN, bubble
from game.play.page import Hint
from game.play.result import RISE
from game.play.seats import seat_avatar
from game.play.stars import goal_line

# What each rival says before the duel, and when it has been beaten.
LINES = {
    "squirrel": (N_("I hid them all. But where?"), N_("So that is where they were!")),
    "leopard": (N_("I pounce on anything that moves!"), N_("Too hasty again. Well played!")),
    "elephant": (
        N_("I am never wrong. Can you be quicker?"),
        N_("I shall not forget you, my friend."),
    ),
    "parrot": (N_("I saw that! I saw that!"), N_("Well played! Well played!")),
    "shark": (N_("Nobody is quicker than me."), N_("Nobody but you, it seems!")),
}


def open_stop(arcade: Arcade, stop: Stop) -> Scene:
    services = arcade.services
    source = StopRound(stop, services.seeds, services.player)

    def journey() -> Journey:
        return Journey.of(services.store, services.settings)

    def label() -> str:
        t, region = services.t, journey().region_after(stop)
        return t("Next up: {region}", region=t(REGION_NAMES[region])) if region else t("To the map")

    step = NextStep(label, lambda: Go.BACK, lambda: bool(journey().medal(stop)))
    return RivalScene(arcade, source, step) if stop.rival else arcade.open_game(source, step)


class RivalScene(GameScene[Any]):
    """Any game's duel, between the player and a rival, who takes the mascot's place."""

    round_view: DuelView[Any]

    def seat(self, n: int, size: Length) -> Node:
        return seat_avatar(self.services, f"seat-{n + 1}-symbol", self.round_view.seats[n], size)

    def host(self, mood: Mood, height: Length) -> Node:
        return self.seat(1, Scaled(170, 110))

    def greeting(self) -> str:
        return self.t(LINES[self.round_view.seats[1].level][0])

    def hint_text(self, device: Device, hint: Hint) -> str:
        view = self.round_view
        return super().hint_text(device, view.solo_hint if hint is view.hint else hint)

    def play_view(self) -> Node:
        view = self.round_view
        return self.play_screen(view.screen(self.runner.count), hint=view.solo_hint)

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        self.accent, self.sky = GOLD, HOME_SKY

    def new_round(self) -> None:
        super().new_round()
        self.accent, self.sky = self.game.accent, self.game.sky

    def result_view(self) -> Node:
        t, view, award = self.t, self.round_view, self.runner.award
        is_won = winner(view.points) == 0
        says = t(LINES[view.seats[1].level][1]) if is_won else t("Shall we play again?")

        def side(n: int, words: str) -> Node:
            points = text(
                f"seat-{n + 1}",
                str(view.points[n]),
                Scaled(56, 30),
                bold=True,
                value=view.points[n],
                speech=f"{view.names[n]}: {view.points[n]}",
            )
            said = dropped_first(
                Sized(
                    Column(Sized(Node(), max_height=inf), bubble(words, TAIL_DOWN)),
                    min_height=110,
                    max_height=110,
                )
            )
            return Column(said, self.seat(n, Scaled(170, 90)), points, gap=16).grow()

        words = t("You beat {name}!", name=view.names[1]) if is_won else view.headline()
        headline = text("message", words, Scaled(52, 28), bold=True, rows=2)
        middle = Column(
            also_known_as("mascot", self.stars_row() or Node(), state=self.mood.value),
            entering(headline, RISE),
            *self.added(Place.RESULT_ROWS),
            *self.added(Place.RESULT_OFFER),
            award and goal_line(t, award.slot, award.next_medal),
            gap=Scaled(18, 6),
        )
        left, right = side(0, ""), side(1, says)
        body = by_shape(Row(left, middle.grow(2), right, gap=20), Column(middle, Row(left, right)))
        body = Panel(Widget("result", "container", art=RaysArt() if is_won else None), body, (0, 0))
        return self.screen(Body(self.guarded(body), self.guarded(self.result_buttons())))
