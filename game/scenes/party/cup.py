"""The cup: a list of duels, one after another, and then the podium."""

from collections.abc import Mapping
from typing import Any

from game.core.duel import cup_points, winner
from game.core.round import Record
from game.core.sources import FreePlay, PartyRound
from game.desktop.audio import CommonSound
from game.gfx.effects import Confetti
from game.scenes.game import Games, Onward
from game.scenes.page import Page, heading
from game.scenes.party.duel_scene import DuelScene, Progress
from game.scenes.party.seating import Seating
from game.scenes.party.standings import PINK, podium, tally, winner_line
from game.scenes.result import PERFECT_SCRAPS
from game.services import Services
from game.ui.intents import Intent, Press
from game.ui.layout import Flow, Node
from game.ui.scene import Go, Replace, Scene
from game.ui.viewport import Viewport
from game.widgets.buttons import button, main_button


class Cup:
    """Opens each scene in its turn. A lone duel is a cup of one game, and its own podium."""

    def __init__(
        self,
        services: Services,
        seating: Seating,
        games: Games,
        rounds: Mapping[str, FreePlay[Any]],
    ) -> None:
        self.services, self.seating, self.games, self.rounds = services, seating, games, rounds
        self.duels: list[list[int]] = []  # the points of each that has been played
        self.symbols = [seat.symbol for seat in seating.seats]

    @property
    def can_go_on(self) -> bool:
        """Whether it is half played, by those who are still in their seats."""
        is_same_company = self.symbols == [seat.symbol for seat in self.seating.seats]
        return is_same_company and 0 < len(self.duels) < len(self.games)

    def open_next(self) -> Scene:
        if len(self.duels) == len(self.games):
            return PodiumScene(self)
        game = self.games[len(self.duels)]
        source = PartyRound(self.rounds[game.id], self.seating.seats, self.note_result)
        onward = Onward(self.label, self.rematch if len(self.games) == 1 else self.go_on)
        return DuelScene(
            self.services, source, onward, self.seating, Progress(self.games, self.duels[:])
        )

    def note_result(self, record: Record) -> None:
        self.duels.append(record.result.details["points"])

    def label(self) -> str:
        t = self.services.t
        if len(self.games) == 1:
            return t("Rematch")
        return t("Next game") if len(self.duels) < len(self.games) else t("To the podium")

    def go_on(self) -> Replace:
        return Replace(self.open_next())

    def rematch(self) -> Replace:
        self.duels = []
        return self.go_on()


class PodiumScene(Page):
    """The end of a cup."""

    name = "podium"
    accent = PINK

    def __init__(self, cup: Cup) -> None:
        super().__init__(cup.services)
        self.cup, self.points = cup, cup_points(cup.duels)
        self.wins = self.services.store.duel_wins()
        self.services.audio.play(CommonSound.DAILY_RUN)
        anchor = (
            "party-winner" if (best := winner(self.points)) is None else f"seat-{best + 1}-symbol"
        )
        self.services.effects.append(Confetti(anchor, PERFECT_SCRAPS, delay_ms=400))

    def capture(self, press: Press) -> Intent | None:
        """A seat's own keys start the rematch too."""
        if (read := self.cup.seating.read(press)) is None:
            return press.intent
        return None if self.cup.seating.take_back(read[0]) else press.intent or Intent.CONFIRM

    def view(self, viewport: Viewport) -> Node:
        t, services, seats = self.t, self.services, self.cup.seating.seats
        body = self.paged(
            "podium",
            winner_line(viewport, services, seats, self.points, is_final=True),
            podium(viewport, services, seats, self.points),
            tally(services, seats, self.wins, 18),
        )
        buttons = Flow(
            button("back-button", t("Change seats"), lambda: Go.BACK),
            main_button("rematch-button", t("Rematch"), self.cup.rematch, starts_round=True),
        )
        menu = button("menu-button", t("Menu"), lambda: Go.MENU)
        header = self.header(viewport, menu, heading("title", t("Party cup")))
        return self.page(viewport, header, body, buttons=buttons)
