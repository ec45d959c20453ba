"""Taking seats, and choosing what to play."""

from collections.abc import Sequence
from functools import partial
from itertools import starmap
from typing import Any

from game.arcade import Arcade
from game.core.rules import Mode
from game.core.sources import FreePlay
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import N_, dotted
from game.engine.ui.adaptive import Flow, by_shape, by_text_size, grid_of, hidden_with_large_text
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, altered
from game.engine.ui.scene import Push, Replace
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.text import strong, text
from game.features.party.cup import open_next
from game.features.party.model import Cup, stored_wins
from game.features.party.phones import waiting
from game.features.party.saving import forget_other_duels, keep_cup
from game.features.party.seat_cards import SeatScene, free_places, phones_place, seat_in_row
from game.features.party.seating import Identity, Member, Seating, identity_of, read_press
from game.features.party.standings import tally
from game.features.room.entry import RoomFeature
from game.features.room.invitation import PARTY_SKY, gathering
from game.round.options import OptionsScene
from game.storage.documents import CUP
from game.ui.crowd import crowd_tile
from game.ui.dialog import confirm
from game.ui.page import Hint, Page
from game.ui.seats import seat_names
from game.ui.wording import describe_options, short_name

# For this long, the pad that has just joined cannot start the game without the others.
_NEWCOMER_MS = 700
_TOO_FEW = N_("Press your keys to join. A party takes at least two.")
_JOIN = N_("Press your keys to join, and again when you are ready")
_WITH_PHONES = N_("Same Wi-Fi, nothing to install. Keys and pads can join too.")
_ALL_READY = N_("Everyone is ready!")


class LobbyScene(Page):
    """The party's first screen: a row of seats, over the choice of the cup or one game."""

    name = "party"
    sky = PARTY_SKY

    def __init__(self, arcade: Arcade, only: Mode[Any] | None = None) -> None:
        super().__init__(arcade.services)
        self.arcade, games = arcade, arcade.services.rules
        modes = ((rules, mode.id) for rules in games for mode in rules.party_modes)
        self.rounds = list(starmap(arcade.free_play, modes))
        self.host = arcade.feature(RoomFeature).host
        self.seating = Seating(self.services.store.players, self.services.player, self.host.room)
        self.only = only  # None for the cup
        self.cup: Cup | None = None  # the latest
        self.resumes_duel = False  # whether a duel that was cut off opens at once
        self._newcomer: Controller | None = None
        self._newcomer_ms = 0

    @property
    def chosen_rounds(self) -> list[FreePlay[Any]]:
        return [f for f in self.rounds if f.mode is (self.only or f.rules.party_modes[0])]

    @property
    def has_cup_under_way(self) -> bool:
        return bool(self.cup and self.cup.is_under_way)

    def on_enter(self) -> None:
        self.services.store.players.reload()
        self.seating.player = self.services.player
        self._wins = stored_wins(self.services.store)
        for free in self.rounds:  # a table may have been dropped meanwhile
            self.arcade.adjust_free_play(free)
        self.seating.forget_ready()
        self.seating.follow()
        if self.cup and self.cup.is_lone_duel and not self.resumes_duel:  # it was left on purpose
            self.cup.start_over()
        forget_other_duels(self.services)
        self.host.attach(self, waiting(self.services, self.seating, self._points, asks_ready=True))

    def due_changes(self) -> Sequence[SceneChange | None]:
        resumes, self.resumes_duel = self.resumes_duel, False
        return [self._go_on(self.cup)] if resumes and self.cup and self.cup.round_token else ()

    def adopt(self, cup: Cup) -> None:
        """Make it the cup that can be continued, even after a restart."""
        self.cup, cup.on_change = cup, partial(keep_cup, self.services, cup)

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
        is_double = owner == self._newcomer and self._newcomer_ms < _NEWCOMER_MS
        if is_double:
            return None
        self.seating.note_ready(owner)
        return press.intent

    def update(self, ms: int) -> None:
        self._newcomer_ms += ms

    def join(self, owner: Controller | None, corner: int | None) -> None:
        self.seating.join(owner, corner)
        self.services.audio.play(CommonSound.NOTICE)
        self.focus, self._newcomer, self._newcomer_ms = "", owner, 0

    def choose(self, mode: Mode[Any] | None) -> None:
        self.only = mode

    def start(self) -> Push:
        cup, services = Cup(self.chosen_rounds, self.seating), self.services
        # A lone duel leaves a cup waiting.
        if not (cup.is_lone_duel and services.store.documents.left_behind(CUP, services.now())):
            self.adopt(cup)
        return self._go_on(cup)

    def _ask_to_start(self) -> SceneChange:
        t = self.t
        stored = self.services.store.documents.left_behind(CUP, self.services.now()) or {}
        has_waiting_phones = self.host.has_waiting_room
        if self.only or not (stored.get("duels") and (self._points() or has_waiting_phones)):
            return self.start()
        words = t("The points of the cup that is under way will be lost.")
        title, name = t("Start a new cup?"), t("New cup")
        return confirm(self.services, title, words, name, lambda: Replace(self.start().scene))

    def _points(self) -> dict[Identity, int]:
        return self.cup.table if self.cup and self.cup.is_under_way else {}

    def _open_card(self, member: Member) -> Push:
        return Push(SeatScene(self.services, self.seating, self.host, member))

    def _invite(self) -> None:
        self.host.invite()

    def _go_on(self, cup: Cup) -> Push:
        return Push(open_next(self.arcade, cup))

    def _show_options(self) -> Push:
        return Push(OptionsScene(self.arcade, self.chosen_rounds))

    def _start_buttons(self) -> Node:
        t, cup = self.t, self.cup
        has_options = any(free.mode.has_choices for free in self.chosen_rounds)
        id, show = "change-button", self._show_options
        options = button(id, t("Options"), show, icon=icons.SLIDERS, enabled=has_options)
        if cup and cup.can_go_on and not self.only:
            action = partial(self._go_on, cup)
            go_on = main_button("continue-button", t("Continue"), action, debounced=True)
            new = button("start-button", t("New cup"), self._ask_to_start, debounced=True)
            return Flow(new, go_on, options, gap=20)
        start = main_button("start-button", t("Start Game"), self._ask_to_start, debounced=True)
        return Flow(altered(start, enabled=self.seating.can_start), options, gap=20)

    def view(self) -> Node:
        t, seating, has_room = self.t, self.seating, self.host.server
        header = self.header(t("Party"))
        words = _TOO_FEW if not seating.can_start else _ALL_READY if seating.all_ready else _JOIN
        words = _WITH_PHONES if has_room and words != _ALL_READY else words
        if has_room:
            return self.page(header, self._room(), Hint(words, words, words))
        hint = Hint(words, words, words)
        return self.page(header, self._row_of_seats(), hint, buttons=self._start_buttons())

    def _row_of_seats(self) -> Node:
        t, seating = self.t, self.seating
        taken = (
            seat_in_row(self.services, seating, n, partial(self._open_card, member))
            for n, member in enumerate(seating.members)
        )
        free = free_places(self.services, seating, self.join)
        places = [*taken, *free, phones_place(t, self._invite)]
        seats = by_shape(Row(*places), grid_of(places, 3))
        setups = (describe_options(t, free.rules, free.setup()) for free in self.chosen_rounds)
        about = t(self.only.summary) if self.only else t("One duel of each game")
        chosen = text("party-options", dotted(about, *setups), Scaled(18, 12), Tone.QUIET, rows=2)
        wins = hidden_with_large_text(tally(self.services, seating.seats, self._wins, 16))
        choice = Column(Row(self._games_bar()), chosen, wins, gap=6)
        title = strong("party-title", t("Who is playing?"), 38)
        row = Sized(seats, 212 * len(places), max_height=0)
        return Column(hidden_with_large_text(title), row, choice, gap=Scaled(24, 8))

    def _room(self) -> Node:
        """With phones, every seat is a small tile, which leads to its card."""
        t, seating = self.t, self.seating
        names, points = seat_names(self.services, seating.seats), self._points()

        def tile(n: int, member: Member) -> Widget:
            is_away = member.has_lost_pad or (member.phone and member.phone.is_away)
            state = "away" if is_away else "ready" if member.is_ready else None
            control = Control(partial(self._open_card, member))
            own = points.get(identity_of(member.seat))
            widget = crowd_tile(self.services, n, member.seat, names[n], own, state=state)
            return widget._replace(control=control, speech=names[n])

        extra = None
        if claim := seating.claim():
            words = t("Yes, this is our {name}", name=short_name(t, claim[1]))
            give = partial(seating.give_to, *claim)
            extra = button("consent-button", words, give, Tone.HIGHLIGHT)
        elif corners := seating.free_corners:
            add = partial(self.join, None, corners[0])
            extra = button(f"computer-{corners[0] + 1}", t("Add the computer"), add)
        tiles = [tile(n, member) for n, member in enumerate(seating.members)]
        choices = Flow(self._games_bar(), extra)
        return gathering(self.services, self.host, tiles, choices, self._start_buttons())

    def _games_bar(self) -> Node:
        t, choices = self.t, dict[Mode[Any] | None, tuple[str, str, str]]()
        choices[None] = "cup", t("Cup"), "trophy"
        for rules, mode in ((free.rules, free.mode) for free in self.rounds):
            is_first = mode is rules.party_modes[0]
            id, name = (rules.id, rules.title) if is_first else (f"{rules.id}-{mode.id}", mode.name)
            choices[mode] = id, t(name), mode.emoji

        def bar(has_pictures: bool) -> Node:
            chips = []
            for mode, (id, name, picture) in choices.items():
                choose, emoji = partial(self.choose, mode), picture * has_pictures
                chips.append(
                    chip(f"party-{id}", name, choose, selected=mode is self.only, emoji=emoji)
                )
            return choice_bar("games-bar", *chips)

        return by_text_size(bar(True), bar(False))
