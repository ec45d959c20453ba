"""Taking seats, and choosing what to play."""

from functools import partial
from typing import Any

from game.core.duel import DUEL, LEVELS, MAX_SEATS
from game.core.text import N_
from game.desktop.audio import CommonSound
from game.gfx import icons
from game.scenes.controls import ControlsScene
from game.scenes.game import Game, Games
from game.scenes.page import Hint, Page, dotted
from game.scenes.party.cup import Cup
from game.scenes.party.options import OptionsScene
from game.scenes.party.seating import Member, Seating
from game.scenes.party.standings import PINK, tally
from game.scenes.seats import SeatArt, in_corners, seat_colour, seat_names
from game.scenes.wording import describe_setup, relaxed
from game.services import Services
from game.ui.intents import Device, Intent, Owner, Press
from game.ui.layout import Column, Node, Panel, Row, Transformed
from game.ui.narrator import sentences
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.buttons import IconButton, button, chip, main_button, stepper
from game.widgets.panels import TileArt
from game.widgets.symbols import symbol_picture
from game.widgets.text import text

# For this long, the pad that has just joined cannot start the game without the others.
NEWCOMER_MS = 700
JOIN = N_("To join, press your keys or a pad's button, or tap a corner")
HINT = Hint(JOIN, JOIN, JOIN)


class LobbyScene(Page):
    """A seat in each corner, around the choice of the cup or one game."""

    name = "party"
    accent = PINK

    def __init__(self, services: Services, games: Games, only: Game[Any] | None = None) -> None:
        super().__init__(services)
        self.games = [game for game in games if game.rules.has_duel]
        self.rounds = {game.id: game.free_rounds(services, DUEL) for game in self.games}
        self.seating = Seating(services)
        self.only = only  # None for the cup
        self.cup: Cup | None = None  # the latest
        self.newcomer: Owner | None = None
        self.newcomer_ms = 0

    @property
    def chosen(self) -> Games:
        return [self.only] if self.only else self.games

    def on_enter(self) -> None:
        self.services.party = self
        self.wins = self.services.store.duel_wins()

    def on_close(self) -> None:
        self.services.party = None

    def on_pad_lost(self, pad: Owner) -> None:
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
        if (read := self.seating.read(press)) is None:
            return press.intent
        owner, is_pair = read[0], press.owner.device is Device.KEYBOARD
        if self.seating.take_back(owner):
            return None
        if self.seating.number_of(owner) is None and self.seating.free_corners:
            self.join(owner, owner.number if is_pair else None)
            return None
        is_double = owner == self.newcomer and self.newcomer_ms < NEWCOMER_MS
        return None if is_double else press.intent

    def update(self, ms: int) -> None:
        self.newcomer_ms += ms

    def join(self, owner: Owner | None, corner: int | None) -> None:
        self.seating.join(owner, corner)
        self.services.audio.play(CommonSound.NOTICE)
        self.focus, self.newcomer, self.newcomer_ms = "", owner, 0

    def choose(self, game: Game[Any] | None) -> None:
        self.only = game

    def start(self) -> Push:
        self.cup = Cup(self.services, self.seating, self.chosen, self.rounds)
        return Push(self.cup.open_next())

    def start_buttons(self) -> Node:
        t, cup = self.t, self.cup
        if cup and cup.can_go_on and not self.only:
            go_on = main_button(
                "continue-button", t("Continue"), lambda: Push(cup.open_next()), starts_round=True
            )
            again = button("start-button", t("New cup"), self.start, starts_round=True)
            return Column(again, go_on, gap=8)
        start = main_button(
            "start-button", t("Start Game"), self.start, icon=icons.PLAY, starts_round=True
        )
        return Transformed(start, lambda w: w._replace(enabled=self.seating.can_start))

    def view(self, viewport: Viewport) -> Node:
        t, services = self.t, self.services
        cards = {corner: self.empty_card(viewport, corner) for corner in self.seating.free_corners}
        cards |= {seat.corner: self.card(n) for n, seat in enumerate(self.seating.seats)}
        has_options = any(self.rounds[game.id].mode.options for game in self.chosen)
        header = self.plain_header(
            viewport,
            t("Party"),
            button(
                "change-button",
                t("Options"),
                lambda: Push(OptionsScene(services, self.chosen, self.rounds)),
                enabled=has_options,
            ),
            button(
                "controls-button",
                t("Controls"),
                lambda: Push(ControlsScene(services, starts_at_pairs=True)),
            ),
        )
        body = in_corners(viewport, cards, self.middle(viewport), share=1.05, height=280)
        return self.page(viewport, header, body, HINT)

    def middle(self, viewport: Viewport) -> Node:
        t, only = self.t, self.only
        choices = {"cup": (t("Party cup"), None)} | {
            g.id: (t(g.rules.title), g) for g in self.games
        }
        chips = [
            chip(f"party-{id}", name, partial(self.choose, game), selected=game is only)
            for id, (name, game) in choices.items()
        ]
        about = t(only.rules.mode(DUEL).summary) if only else t("Every game in a row, and a podium")
        setups = (describe_setup(t, g.rules, self.rounds[g.id].setup()) for g in self.chosen)
        choice = self.paged(
            "choice",
            Row(*(game.emblem_picture(0, 110).grow() for game in self.chosen), gap=4)
            if viewport.text_scale == 1
            else None,
            *chips,
            text("party-summary", about, 17, rows=3),
            text("party-options", dotted(*setups), 15, rows=3, tone=Tone.QUIET, speech=""),
            tally(self.services, self.seating.seats, self.wins, 15),
            gap=8,
        )
        return Column(choice, self.start_buttons())

    def empty_card(self, viewport: Viewport, corner: int) -> Node:
        t, id, seating = self.t, f"corner-{corner + 1}", self.seating
        pairs = (
            p
            for p in (corner, *range(MAX_SEATS))
            if seating.number_of(Owner(Device.KEYBOARD, p)) is None
        )
        keys = seating.pair_label(next(pairs))
        content = Column(
            text(
                f"{id}-keys",
                keys,
                40 / viewport.text_scale,
                bold=True,
                rows=1,
                tone=Tone.ACCENT,
                speech="",
                detail=keys,
            ),
            text(
                f"{id}-others", t("or a pad, or a tap here"), 15, rows=2, tone=Tone.QUIET, speech=""
            ),
            Row(
                button(
                    f"computer-{corner + 1}",
                    t("Add the computer"),
                    partial(self.join, None, corner),
                )
            ),
            gap=6,
        )
        touch = partial(self.join, Owner(Device.TOUCH, corner), corner)
        control = Control(touch, focusable=False, silent=True)
        is_next = corner == seating.free_corners[0]
        speech = t("Free seat: {keys}", keys=keys) if is_next else ""
        widget = Widget(
            id, "tile", enabled=True, art=TileArt(Tone.ACCENT), control=control, speech=speech
        )
        return Panel(widget, content, (14, 10))

    def card(self, n: int) -> Node:
        t, id, seating = self.t, f"seat-{n + 1}", self.seating
        member, name = seating.members[n], seat_names(self.services, seating.seats)[n]
        seat, label = member.seat, seating.label(member)
        leave = partial(seating.members.remove, member)
        title = Row(
            symbol_picture(f"{id}-symbol", seat.symbol, 52),
            Column(
                text(f"{id}-name", name, 23, bold=True, align=0, rows=1, speech=""),
                text(f"{id}-label", label, 15, align=0, rows=1, tone=Tone.QUIET, speech="")
                if member.owner
                else None,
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
            ),
        ]
