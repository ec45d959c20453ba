"""Taking seats, and choosing what to play."""

from functools import partial
from typing import Any

from game.arcade import Arcade, Game, Games
from game.core.duel import DUEL
from game.core.sources import FreePlay
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.adaptive import Flow, dropped_first
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Column, Node, Row, Transformed
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import button, icon_button, main_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.text import caption, text
from game.features.party.art import PARTY_SKY
from game.features.party.briefing import intro_of, rule_of
from game.features.party.cup import open_next
from game.features.party.model import Cup, stored_wins
from game.features.party.seat_cards import SeatCard, SeatScene, empty_card
from game.features.party.seating import Member, Seating, Waiting, read_press
from game.features.party.standings import tally
from game.features.phones.host import Host
from game.features.phones.invitation import gathering, lock_button, phones_button
from game.features.settings.controls import ControlsScene
from game.round.options import OptionsScene
from game.ui.crowd import crowd_tile
from game.ui.page import Hint, Page
from game.ui.seats import around_stage, card_places, seat_names
from game.ui.wording import describe_options, dotted, short_name

# For this long, the pad that has just joined cannot start the game without the others.
NEWCOMER_MS = 700
TOO_FEW = N_("Press your keys to join. A party takes at least two.")
JOIN = N_("Press your keys to join, and again when you are ready")
WITH_PHONES = N_("Same Wi-Fi, nothing to install. Keys and pads can join too.")
ALL_READY = N_("Everyone is ready!")


class LobbyScene(Page):
    """The party's first screen: a seat in each corner, around the choice of the cup or one game."""

    name = "party"
    sky = PARTY_SKY

    def __init__(
        self, arcade: Arcade, only: Game[Any] | None = None, listen: tuple[str, int] | None = None
    ) -> None:
        super().__init__(arcade.services)
        self.arcade, self.games = arcade, [game for game in arcade.games if game.rules.has_duel]
        self.rounds = {game.id: arcade.free_play(game.rules, DUEL) for game in self.games}
        self.seating = Seating(self.services.store.players, self.services.player)
        self.host = Host(
            self.services, listen, lambda: len(self.seating.members) - len(self.seating.phones)
        )
        self.seating.room = self.host.room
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
    def chosen_title(self) -> str:
        return self.t(self.only.rules.title) if self.only else self.t("Party cup")

    @property
    def has_cup_under_way(self) -> bool:
        return bool(self.cup and self.cup.next_game)

    def on_enter(self) -> None:
        self.services.store.players.reload()
        self.seating.host = self.services.player
        self.wins = stored_wins(self.services.store)
        for free in self.rounds.values():  # a table may have been dropped meanwhile
            self.arcade.adjust_free_play(free)
        self.seating.forget_ready()
        self.host.room.activity = Waiting(self.seating)
        self.choose(self.only)

    def on_close(self) -> None:
        self.host.close()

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
        if is_double:
            return None
        self.seating.note_ready(owner)
        return press.intent

    def update(self, ms: int) -> None:
        self.newcomer_ms += ms

    def join(self, owner: Controller | None, corner: int | None) -> None:
        self.seating.join(owner, corner)
        self.services.audio.play(CommonSound.NOTICE)
        self.focus, self.newcomer, self.newcomer_ms = "", owner, 0

    def choose(self, game: Game[Any] | None) -> None:
        self.only = game
        self.preview = intro_of(self.arcade, self.chosen_rounds[0], self.seating)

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
        t, seating, has_room = self.t, self.seating, self.host.server or self.seating.phones
        has_options = any(free.mode.has_choices for free in self.chosen_rounds)
        options = icon_button("change-button", icons.SLIDERS, t("Options"), self.show_options)
        header = self.header(
            t("Party"),
            lock_button(t, self.host.room) if has_room else phones_button(t, self.host.invite),
            Transformed(options, lambda widget: widget._replace(enabled=has_options)),
            icon_button("controls-button", icons.GEAR, t("Controls"), self.show_controls),
        )
        words = TOO_FEW if not seating.can_start else ALL_READY if seating.all_ready else JOIN
        words = WITH_PHONES if has_room and words != ALL_READY else words
        return self.page(
            header, self.room() if has_room else self.corners(), Hint(words, words, words)
        )

    def room(self) -> Node:
        """With phones, every seat is a small tile, which leads to its card."""
        t, seating = self.t, self.seating
        names = seat_names(self.services, seating.seats)

        def tile(n: int, member: Member) -> Widget:
            is_away = member.has_lost_pad or (member.phone and member.phone.is_away)
            state = "away" if is_away else "ready" if member.is_ready else None
            control = Control(lambda: Push(SeatScene(self.services, seating, member, self.preview)))
            return crowd_tile(self.services, n, member.seat, names[n], None, state=state)._replace(
                enabled=True, control=control, speech=names[n]
            )

        extra = None
        if claim := seating.claim():
            words = t("Yes, this is our {name}", name=short_name(t, claim[1]))
            extra = button(
                "consent-button", words, partial(seating.give_to, *claim), tone=Tone.HIGHLIGHT
            )
        elif corners := seating.free_corners:
            extra = button(
                f"computer-{corners[0] + 1}",
                t("Add the computer"),
                partial(self.join, None, corners[0]),
            )
        tiles = [tile(n, member) for n, member in enumerate(seating.members)]
        title = caption("party-title", self.chosen_title, Scaled(22, 14), bold=True)
        choice = Column(title, Flow(self.games_bar(), extra), gap=2)
        return gathering(t, self.host, tiles, choice, Row(self.start_buttons()))

    def corners(self) -> Node:
        seating = self.seating
        cards = {
            corner: empty_card(self.services, seating, corner, self.join)
            for corner in seating.free_corners
        }
        cards |= {
            place: SeatCard(self.services, seating, n).view(self.preview)
            for n, place in enumerate(card_places(seating.seats))
        }
        return around_stage(cards, self.middle(), share=1.25, height=296)

    def games_bar(self) -> Node:
        t, only = self.t, self.only
        choices = {"cup": (t("Party cup"), "trophy", None)} | {
            g.id: (t(g.rules.title), g.rules.mode(DUEL).emoji, g) for g in self.games
        }
        chips = (
            chip(
                f"party-{id}",
                name,
                partial(self.choose, game),
                selected=game is only,
            )
            for id, (name, _, game) in choices.items()
        )
        return choice_bar("games-bar", *chips)

    def middle(self) -> Node:
        t, only = self.t, self.only
        first = t(self.chosen[0].rules.title)
        about = (
            t(only.rules.mode(DUEL).summary)
            if only
            else t("Three games. First: {game}", game=first)
        )
        setups = (describe_options(t, free.rules, free.setup()) for free in self.chosen_rounds)
        choice = self.paged(
            "choice",
            Row(self.games_bar()),
            Column(
                dropped_first(caption("party-title", self.chosen_title, 28, bold=True)),
                text("party-summary", about, Scaled(17, 12), rows=3),
                gap=-2,
            ),
            dropped_first(rule_of(self.preview)),
            caption("party-options", dotted(*setups), 15, Tone.QUIET, rows=3),
            tally(self.services, self.seating.seats, self.wins, 15),
            gap=8,
        )
        return Column(choice, self.start_buttons())
