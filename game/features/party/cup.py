"""The way through a cup's screens: each duel in its turn, its standings, and then the podium."""

from collections.abc import Sequence
from functools import partial

from game.arcade import Arcade
from game.core.duel import DUEL, winner
from game.engine.gfx import Confetti, icons
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, by_text_size, row_or_column
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.scene import Go, Push, Replace, Scene
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import group
from game.engine.widgets.text import strong
from game.features.party.briefing import intro_of, rule_of
from game.features.party.duel import PartyDuel
from game.features.party.model import Cup, stored_wins
from game.features.party.phones import waiting
from game.features.party.seating import read_press
from game.features.party.standings import seats_podium, standings, tally, winner_line
from game.features.room.entry import RoomFeature
from game.features.room.host import Activity
from game.features.room.invitation import PARTY_SKY
from game.games.reflex.rules import RULES as REFLEX
from game.round.details import DetailsScene
from game.round.result import BEST_SCRAPS, PERFECT_SCRAPS, WIN_SCRAPS, Guard
from game.round.scene import RoundScene
from game.ui.page import USUAL_HINT, Hint, Page
from game.ui.stars import AwardSound

_READY = N_("Press your keys when you are ready")


def open_next(arcade: Arcade, cup: Cup) -> Scene:
    """The cup's next duel, or its podium. A lone duel has the podium in its standings."""

    def go_on() -> Replace:
        return _rematch(arcade, cup) if cup.is_lone_duel else Replace(open_next(arcade, cup))

    if (game := cup.next_game) is None:
        return PodiumScene(arcade, cup)
    return PartyDuel(arcade, cup, game, partial(_StandingsScene, cup, go_on)).scene


class _StandingsScene(Page):
    """Who has won a duel, how the cup stands, and the rule and the keys of the next game."""

    sky = PARTY_SKY

    def __init__(self, cup: Cup, go_on: Action, duel: RoundScene) -> None:
        super().__init__(services := duel.services)
        self.name, self._cup, self._go_on, self._duel = duel.name, cup, go_on, duel
        self._wins, self._guard = stored_wins(services.store), Guard()
        self._coming = intro_of(duel.arcade, cup.next_game, cup.seating) if cup.next_game else None
        self._guard.start()
        services.audio.play(duel.mode_view.summary().sounds.win)
        if (best := winner(self._points)) is not None:
            scraps = BEST_SCRAPS if cup.is_lone_duel else WIN_SCRAPS
            services.effects.start(Confetti(f"seat-{best + 1}", scraps))
        duel.arcade.feature(RoomFeature).host.attach(self, self._on_phones())

    @property
    def _points(self) -> list[int]:
        """Of each seat of the duel. One that the host has removed has none."""
        model, removed = self._duel.runner.model, self._cup.seating.room.removed
        pairs = zip(model.seats, model.scores, strict=True)
        return [n * (seat.phone not in removed) for seat, n in pairs]

    def _on_phones(self) -> Activity:
        """They show the figure that is large on this screen."""
        cup, runner = self._cup, self._duel.runner
        return waiting(
            self.services,
            cup.seating,
            lambda: cup.last_duel if cup.is_lone_duel else cup.table,
            asks_ready=bool(self._coming),
            winner_words=N_("{name} wins!") if cup.is_lone_duel else "",
            follow=lambda: runner.reseat(
                tuple(map(cup.seating.room.up_to_date, runner.model.seats))
            ),
        )

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._cup.seating.can_start else (Go.BACK,)

    @property
    def is_still(self) -> bool:
        return not self._guard.is_up

    def update(self, ms: int) -> None:
        if self._guard.update(ms):
            self.redraw()

    def on_press(self) -> None:
        self._guard.note_press()

    def on_back(self) -> Go | None:
        return None if self._guard.is_up else Go.BACK

    def on_pad_lost(self, pad: Controller) -> None:
        self._cup.seating.lose_pad(pad)
        self.redraw()

    def capture(self, press: Press) -> Intent | None:
        """A seat's keys say that it is ready. Once all are, they work the main button."""
        seating = self._cup.seating
        if (read := read_press(press, self.services.settings.pairs)) is None:
            is_stray = press.owner.device is Device.PAD and press.intent is Intent.BACK
            return None if is_stray and not self._cup.ends_with_its_duel else press.intent
        if seating.reclaim_seat(owner := read[0]) or self._guard.is_up:
            return None
        is_waiting = self._coming and not seating.all_ready
        seating.note_ready(owner)
        is_pair = owner.device is Device.KEYBOARD and seating.number_of(owner) is not None
        return press.intent or (Intent.CONFIRM if is_pair and not is_waiting else None)

    def view(self) -> Node:
        t, cup = self.t, self._cup
        id, words = "next-button", t("Next game") if cup.next_game else t("To the podium")
        if cup.ends_with_its_duel:
            id, words = "rematch-button", t("Rematch")
        buttons = Flow(
            button("back-button", t("Change seats"), lambda: Go.BACK),
            main_button(id, words, self._go_on, debounced=True),
            button("details-button", t("Details"), self._open_details, icon=icons.BARS),
        )
        title, subtitle = t(self._duel.game.rules.title), self._duel.company.subtitle
        header = self.game_header(title, subtitle, lambda: Go.BACK)
        hint = Hint(_READY, _READY, _READY) if self._coming else USUAL_HINT
        body = group("result", self._body())
        guarded = self._guard.around(buttons)
        return self.page(header, body, hint, buttons=guarded, id="game-container")

    def _body(self) -> Node:
        services, cup = self.services, self._cup
        seats, points = self._duel.runner.model.seats, self._points
        title = winner_line(services, seats, points, is_final=cup.is_lone_duel)
        if cup.is_lone_duel:
            rows = seats_podium(services, seats, points), tally(services, seats, self._wins, 18)
            return self.paged("result", title, *rows)
        table, coming = standings(services, cup, self._coming), self._coming_next()
        side_by_side = row_or_column(Column(*table).grow(1.4), Column(*coming).grow(), gap=28)
        alone = Sized(Column(*table), 1100 if cup.seating.is_crowd else 700)
        usual = Column(title, side_by_side if coming else alone, gap=16)
        return by_text_size(usual, self.paged("result", title, *table, *coming, gap=6))

    def _coming_next(self) -> list[Node]:
        if not (self._coming and (free := self._cup.next_game)):
            return []
        title = self.t("Next: {game}", game=self.t(free.rules.title))
        accent = self._duel.arcade.game(free.rules.id).accent
        return [strong("next-game", title, 28, accent), rule_of(self._coming)]

    def _open_details(self) -> Push:
        duel = self._duel
        return Push(DetailsScene(duel.arcade, duel.runner, duel.mode_view.summary().details))


class PodiumScene(Page):
    """The podium at the end of a cup, with a rematch, and for a draw a deciding green."""

    name = "podium"
    sky = PARTY_SKY

    def __init__(self, arcade: Arcade, cup: Cup) -> None:
        super().__init__(services := arcade.services)
        self._arcade, self._cup, self._guard = arcade, cup, Guard()
        self._guard.start()  # or a double click on the way here would start a rematch
        cup.note_podium()
        self._wins, best = stored_wins(services.store), winner(cup.totals)
        services.audio.play(AwardSound.FANFARE)
        anchor = "party-winner" if best is None else f"seat-{best + 1}-symbol"
        services.effects.start(Confetti(anchor, PERFECT_SCRAPS, delay_ms=400))
        words = N_("{name} wins the cup!")
        phones = waiting(services, cup.seating, lambda: cup.table, winner_words=words)
        arcade.feature(RoomFeature).host.attach(self, phones)

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._cup.seating.can_start else (Go.BACK,)

    @property
    def is_still(self) -> bool:
        return not self._guard.is_up

    def update(self, ms: int) -> None:
        if self._guard.update(ms):
            self.redraw()

    def capture(self, press: Press) -> Intent | None:
        """A seat's own keys work the main button too."""
        if (read := read_press(press, self.services.settings.pairs)) is None:
            return press.intent
        return None if self._cup.seating.reclaim_seat(read[0]) else press.intent or Intent.CONFIRM

    def view(self) -> Node:
        t, services = self.t, self.services
        seats, points = self._cup.seating.seats, self._cup.totals
        title = winner_line(services, seats, points, is_final=True)
        wins = tally(services, seats, self._wins, 18)
        body = self.paged("podium", title, seats_podium(services, seats, points), wins)
        again, is_drawn = partial(_rematch, self._arcade, self._cup), len(self._cup.leaders) > 1
        decide = main_button("decider-button", t("Deciding green"), self._decide, debounced=True)
        make = button if is_drawn else main_button
        rematch = make("rematch-button", t("Rematch"), again, debounced=True)
        menu = button("menu-button", t("Menu"), lambda: Go.MENU)
        buttons = Flow(menu, decide if is_drawn else None, rematch)
        return self.page(self.header(t("Party cup")), body, buttons=self._guard.around(buttons))

    def _decide(self) -> Replace:
        arcade, cup = self._arcade, self._cup
        decider = cup.decider(arcade.free_play(REFLEX, DUEL))

        def back_to_podium() -> Replace:
            return Replace(PodiumScene(arcade, cup))

        standings = partial(_StandingsScene, decider, back_to_podium)
        return Replace(PartyDuel(arcade, decider, decider.games[0], standings).scene)


def _rematch(arcade: Arcade, cup: Cup) -> Replace:
    cup.start_over()
    return Replace(open_next(arcade, cup))
