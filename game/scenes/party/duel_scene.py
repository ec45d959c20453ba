"""One duel of a party, from its first moment to its standings."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from game.core.duel import DUEL, winner
from game.core.model import Events
from game.core.round import Record
from game.core.runner import RoundEvent, RoundState
from game.core.sources import RoundSource
from game.desktop.audio import CommonSound
from game.gfx.effects import Confetti
from game.scenes.duel_view import DuelView, SeatKey
from game.scenes.game import Games, Onward
from game.scenes.game_scene import GameScene
from game.scenes.page import HINT_WITHOUT_BACK, Hint, dotted
from game.scenes.party.seating import Seating
from game.scenes.party.standings import podium, standings, tally, winner_line
from game.scenes.regions import Regions
from game.scenes.result import BEST_SCRAPS, WIN_SCRAPS
from game.scenes.round_scene import RESULT_GUARD_MS
from game.services import Services
from game.ui.intents import Device, Intent, Owner, Press
from game.ui.layout import Column, Flow, Node, Row, Sized, Transformed
from game.ui.scene import Go
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import SceneChange, Widget
from game.widgets.buttons import button, main_button
from game.widgets.text import text


class Progress(NamedTuple):
    """The games of a cup, and the points of those that have been played. A lone duel has one."""

    games: Games
    earlier: Sequence[Sequence[int]]


class DuelScene(GameScene[Any]):
    """Gives each press to the seat that made it. It serves every game, through its DuelView."""

    has_rivals = True
    round_view: DuelView[Any]

    def __init__(
        self,
        services: Services,
        source: RoundSource[Any],
        onward: Onward,
        seating: Seating,
        progress: Progress,
    ) -> None:
        super().__init__(services, progress.games[len(progress.earlier)], source, onward)
        self.seating, self.progress = seating, progress
        self.show_devices()
        self.start()
        if any(member.has_lost_pad for member in seating.members):
            self.pause()

    def show_devices(self) -> None:
        view, members = self.round_view, self.seating.members
        view.labels = list(map(self.seating.label, members))
        owners = enumerate(member.owner for member in members)
        view.touching = [n for n, owner in owners if owner and owner.device is Device.TOUCH]
        view.pairs = {
            n: self.seating.pair_keys(member.owner.number)
            for n, member in enumerate(members)
            if member.owner and member.owner.device is Device.KEYBOARD
        }

    @property
    def always_shows_focus(self) -> bool:
        """Whoever plays by keys or pad needs the cursor, even after a rival's click."""
        turn = self.round_view.turn
        owner = self.seating.members[turn].owner if turn is not None and self.is_running else None
        return bool(owner and not owner.device.is_pointer)

    def on_pad_lost(self, pad: Owner) -> None:
        if self.seating.lose_pad(pad):
            self.show_devices()
            self.on_away()
            self.redraw()

    def capture(self, press: Press) -> Intent | None:
        if (read := self.seating.read(press)) is None:
            return press.intent
        (owner, key), is_pad = read, press.owner.device is Device.PAD
        if self.seating.take_back(owner):
            self.show_devices()
            return None
        seat, turn = self.seating.number_of(owner), self.round_view.turn
        if self.guard_ms:  # they are still pressing for the duel
            return None
        if not self.is_running:
            return press.intent if is_pad or seat is None else press.intent or Intent.CONFIRM
        if seat is not None and turn is None:
            self.round_view.press(seat, key)
        elif seat is not None and seat == turn:
            return (
                press.intent if is_pad else Intent.NEXT if key is SeatKey.UPPER else Intent.CONFIRM
            )
        return None

    def on_back(self) -> SceneChange | None:
        """Between two games, one stray press must not throw the cup away."""
        return None if self.runner.record and len(self.progress.games) > 1 else super().on_back()

    def go_on_by_touch(self) -> None:
        member = next(member for member in self.seating.members if member.has_lost_pad)
        self.seating.take_back(Owner(Device.TOUCH, member.seat.corner))
        self.show_devices()

    def react(self, events: Events) -> None:
        if RoundEvent.COUNTED in events:
            self.round_view.sound(CommonSound.MOVE)
        super().react(events)

    def on_finished(self, record: Record) -> None:
        view, best = self.round_view, winner(self.round_view.points)
        view.sound(view.finales.win)
        if best is not None:
            is_all = len(self.progress.games) == 1
            view.effect(Confetti(f"seat-{best + 1}", BEST_SCRAPS if is_all else WIN_SCRAPS))
        self.wins = self.services.store.duel_wins()
        self.guard_ms = RESULT_GUARD_MS
        self.reset_focus()

    # The screens

    def subtitle(self) -> str:
        games, earlier = self.progress
        which = self.t("Game {n} of {all}", n=len(earlier) + 1, all=len(games))
        return dotted(which if len(games) > 1 else "", super().subtitle())

    def round_buttons(self) -> list[Node]:
        seats = button("back-button", self.t("Change seats"), lambda: Go.BACK)
        return [] if self.is_running else [seats]

    def pause_heading(self) -> Node:
        members = zip(self.round_view.names, self.seating.members, strict=True)
        if lost := ", ".join(name for name, member in members if member.has_lost_pad):
            words = self.t("{name}: to come back, press a free pad or pair of keys.", name=lost)
            touch = button("touch-button", self.t("Play by touch"), self.go_on_by_touch)
            return Column(
                text("pad-lost", words, 19, bold=True, tone=Tone.HIGHLIGHT), Row(touch), gap=4
            )
        return super().pause_heading()

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        view, count = self.round_view, None
        if self.runner.state is RoundState.COUNTING_IN:
            count = text("count-in", str(self.runner.count), 170, bold=True, rows=1)
        board = regions.down_to_the_hint(regions.body), view.board(viewport, count)
        all_touch = len(view.touching) == sum(not seat.level for seat in view.seats)
        words = view.hint.tap if all_touch else view.hint.keys
        hint = Hint(click=words, tap=words, keys=words)  # whoever pressed last
        screen = self.screen(viewport, regions, board, header=self.play_header(), hint=hint)
        return Transformed(screen, out_of_reach_of_keys)

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        t, services, onward = self.t, self.services, cast(Onward, self.onward)
        (games, earlier), seats, points = self.progress, self.seating.seats, self.round_view.points
        if len(games) == 1:
            rows = [
                podium(viewport, services, seats, points),
                tally(services, seats, self.wins, 18),
            ]
            main = main_button("rematch-button", onward.label(), onward.action, starts_round=True)
        else:
            table = standings(viewport, services, seats, [*earlier, points], len(games))
            rows = [*(Sized(row, 760 * viewport.text_scale) for row in table), self.coming_next()]
            main = main_button("next-button", onward.label(), onward.action, starts_round=True)
        body = self.column(
            viewport,
            "result",
            winner_line(viewport, services, seats, points, is_final=len(games) == 1),
            *rows,
            gap=12 / viewport.text_scale,
        )
        replay = button("replay-button", t("Watch Replay"), self.watch)
        buttons = self.guarded(Flow(*self.round_buttons(), replay, main))
        areas = (regions.body, body), (regions.footer, buttons)
        return self.screen(viewport, regions, *areas, hint=HINT_WITHOUT_BACK)

    def coming_next(self) -> Node | None:
        """The next duel starts without a start screen, so its rule is told here."""
        t, (games, earlier) = self.t, self.progress
        for game in games[len(earlier) + 1 :][:1]:
            title = t("Next: {game}", game=t(game.rules.title))
            return Column(
                text("next-game", title, 21, bold=True, rows=1, tone=game.accent),
                text("next-rule", t(game.rules.mode(DUEL).summary), 17, rows=2, tone=Tone.QUIET),
                gap=0,
            )
        return None


def out_of_reach_of_keys(widget: Widget) -> Widget:
    """Or a stray Space would press Menu in mid-duel. The pause has the same buttons."""
    if widget.id in ("menu-button", "pause-button") and widget.control:
        return widget._replace(control=widget.control._replace(focusable=False))
    return widget
