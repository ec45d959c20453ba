"""Taking seats, and choosing what to play."""

from functools import partial
from typing import Any

from game.core.duel import DUEL, LEVELS
from game.core.sources import FreePlay
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.adaptive import dropped_first
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Column, Node, Panel, Row, Transformed
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import IconButton, button, chip, main_button, stepper
from game.engine.widgets.panels import TileArt
from game.engine.widgets.text import Label, TextArt, caption, text
from game.features.party.art import PINK
from game.features.party.cup import open_next
from game.features.party.labels import member_label, pair_label
from game.features.party.model import Cup, stored_wins
from game.features.party.options import OptionsScene
from game.features.party.seating import Member, Seating, read_press
from game.features.party.standings import tally
from game.features.settings.controls import ControlsScene
from game.play.arcade import Arcade
from game.play.game import Game, Games
from game.play.page import Hint, Lobby
from game.play.seats import SeatArt, around_stage, card_places, seat_colour, seat_names
from game.play.symbols import symbol_picture
from game.play.wording import describe_options, describe_setup, dotted, relaxed

# For this long, the pad that has just joined cannot start the game without the others.
NEWCOMER_MS = 700
JOIN = N_("To join, press your keys or a pad's button, or tap a corner")
HINT = Hint(JOIN, JOIN, JOIN)


class LobbyScene(Lobby):
    """The party's first screen: a seat in each corner, around the choice of the cup or one game."""

    name = "party"
    accent = PINK

    def __init__(self, arcade: Arcade, only: Game[Any] | None = None) -> None:
        super().__init__(arcade.services)
        self.arcade, self.games = arcade, [game for game in arcade.games if game.rules.has_duel]
        self.rounds = {game.id: arcade.free_play(game.rules, DUEL) for game in self.games}
        self.seating = Seating(self.services.store.players, self.services.player)
        self.only = only  # None for the cup
        self.cup: Cup | None = None  # the latest
        self.newcomer: Controller | None = None
        self.newcomer_ms = 0

    @property
    def chosen(self) -> Games:
        return [self.only] if self.only else self.games

    @property
    def chosen_rounds(self) -> list[FreePlay[Any]]:
        return [self.rounds[game.id] for game in self.chosen]

    @property
    def has_cup_under_way(self) -> bool:
        return bool(self.cup and self.cup.next_game)

    def on_enter(self) -> None:
        self.services.store.players.reload()
        self.seating.host = self.services.player
        self.wins = stored_wins(self.services.store)
        for free in self.rounds.values():  # a table may have been dropped meanwhile
            self.arcade.adjust_free_play(free)

    def on_pad_lost(self, pad: Controller) -> None:
        if self.seating.lose_pad(pad):
            self.redraw()

    def capture(self, press: Press) -> Intent | None:
        """The first press takes a seat. A pad then works the screen, and Back gives its seat up."""
        seat = self.seating.number_of(press.owner) if press.owner.device is Device.PAD else None
        if seat is not None and press.intent is Intent.BACK:
            del self.seating.members[seat]
            return None
        if press.intent is Intent.PAUSE:  # the button that is labelled Start
            self.focus = ""  # the main button
            return Intent.CONFIRM
        if (read := read_press(press, self.services.settings.pairs)) is None:
            return press.intent
        owner, is_pair = read[0], press.owner.device is Device.KEYBOARD
        if self.seating.reclaim_seat(owner):
            return None
        if self.seating.number_of(owner) is None and self.seating.free_corners:
            self.join(owner, owner.number if is_pair else None)
            return None
        is_double = owner == self.newcomer and self.newcomer_ms < NEWCOMER_MS
        return None if is_double else press.intent

    def update(self, ms: int) -> None:
        self.newcomer_ms += ms

    def join(self, owner: Controller | None, corner: int | None) -> None:
        self.seating.join(owner, corner)
        self.services.audio.play(CommonSound.NOTICE)
        self.focus, self.newcomer, self.newcomer_ms = "", owner, 0

    def choose(self, game: Game[Any] | None) -> None:
        self.only = game

    def start(self) -> Push:
        cup = Cup(self.chosen_rounds, self.seating)
        self.cup = self.cup if cup.is_lone_duel else cup  # a lone duel leaves a cup waiting
        return self.go_on(cup)

    def go_on(self, cup: Cup) -> Push:
        return Push(open_next(self.arcade, cup))

    def show_options(self) -> Push:
        return Push(OptionsScene(self.arcade, self.chosen_rounds))

    def show_controls(self) -> Push:
        return Push(ControlsScene(self.services, starts_at_pairs=True))

    def start_buttons(self) -> Node:
        t, cup = self.t, self.cup
        if cup and cup.can_go_on and not self.only:
            go_on = main_button(
                "continue-button", t("Continue"), partial(self.go_on, cup), debounced=True
            )
            again = button("start-button", t("New cup"), self.start, debounced=True)
            return Column(again, go_on, gap=8)
        start = main_button(
            "start-button", t("Start Game"), self.start, icon=icons.PLAY, debounced=True
        )
        return Transformed(start, lambda w: w._replace(enabled=self.seating.can_start))

    def view(self) -> Node:
        t, seating = self.t, self.seating
        cards = {corner: self.empty_card(corner) for corner in seating.free_corners}
        cards |= {place: self.card(n) for n, place in enumerate(card_places(seating.seats))}
        has_options = any(free.mode.options for free in self.chosen_rounds)
        header = self.header(
            t("Party"),
            button("change-button", t("Options"), self.show_options, enabled=has_options),
            button("controls-button", t("Controls"), self.show_controls),
        )
        return self.page(header, around_stage(cards, self.middle(), share=1.05, height=280), HINT)

    def middle(self) -> Node:
        t, only = self.t, self.only
        choices = {"cup": (t("Party cup"), None)} | {
            g.id: (t(g.rules.title), g) for g in self.games
        }
        chips = [
            chip(f"party-{id}", name, partial(self.choose, game), selected=game is only)
            for id, (name, game) in choices.items()
        ]
        about = t(only.rules.mode(DUEL).summary) if only else t("Every game in a row, and a podium")
        describe = describe_setup if only else describe_options
        setups = (describe(t, free.rules, free.setup()) for free in self.chosen_rounds)
        choice = self.paged(
            "choice",
            dropped_first(
                Row(*(game.emblem_picture(0, 110).grow() for game in self.chosen), gap=4)
            ),
            *chips,
            text("party-summary", about, 17, rows=3),
            caption("party-options", dotted(*setups), 15, Tone.QUIET, rows=3),
            tally(self.services, self.seating.seats, self.wins, 15),
            gap=8,
        )
        return Column(choice, self.start_buttons())

    def empty_card(self, corner: int) -> Node:
        t, id = self.t, f"corner-{corner + 1}"
        keys = pair_label(self.services, self.seating.free_pair(corner))
        label = Widget(f"{id}-keys", "text", keys, art=TextArt(Tone.ACCENT), detail=keys)
        add_computer = partial(self.join, None, corner)
        content = Column(
            Label(label, Scaled(40, 20), bold=True, rows=1),
            caption(f"{id}-others", t("or a pad, or a tap here"), 15, Tone.QUIET, rows=2),
            Row(button(f"computer-{corner + 1}", t("Add the computer"), add_computer)),
            gap=6,
        )
        control = Control(
            partial(self.join, Controller(Device.TOUCH), corner), focusable=False, silent=True
        )
        speech = t("Free seat: {keys}", keys=keys) if corner == self.seating.free_corners[0] else ""
        widget = Widget(
            id, "tile", enabled=True, art=TileArt(Tone.ACCENT), control=control, speech=speech
        )
        return Panel(widget, content, (14, 10))

    def card(self, n: int) -> Node:
        t, id, seating = self.t, f"seat-{n + 1}", self.seating
        member, name = seating.members[n], seat_names(self.services, seating.seats)[n]
        seat, label = member.seat, member_label(self.services, seating, member)
        leave = partial(seating.members.remove, member)
        title = Row(
            symbol_picture(f"{id}-symbol", seat.symbol, 52),
            Column(
                caption(f"{id}-name", name, 23, bold=True, align=0),
                caption(f"{id}-label", label, 15, Tone.QUIET, align=0) if member.owner else None,
                gap=-3,
            ).grow(),
            IconButton(f"{id}-leave", icons.CROSS, t("Remove {name}", name=name), leave),
            gap=10,
        )
        widget = Widget(
            id,
            "panel",
            name,
            value=0,
            art=SeatArt(seat_colour(seat), is_lit=not member.has_lost_pad),
            speech=sentences([dotted(name, label)]),
            urgent=True,
        )
        return Panel(widget, Column(title, *self.steppers(id, member, name), gap=8), (18, 12))

    def steppers(self, id: str, member: Member, name: str) -> list[Node]:
        t, seating, seat = self.t, self.seating, member.seat
        if seat.level:
            level = t(LEVELS[seat.level])
            return [
                stepper(f"{id}-level", name, level, seat.level, partial(seating.step_level, member))
            ]
        who = name if seat.player else t("Guest")
        timing = relaxed(t, seat.pace) or t("Standard timing")
        return [
            stepper(
                f"{id}-player",
                t("Who is playing?"),
                who,
                seat.symbol,
                partial(seating.step_player, member),
            ),
            stepper(
                f"{id}-pace",
                dotted(name, t("Timing")),
                timing,
                seat.pace,
                partial(seating.step_pace, member),
                rows=1,
            ),
        ]
