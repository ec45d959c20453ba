"""The cabinet of stars. Pressing a goal opens a round that can reach it."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from game.core.cabinet import MedalSlot, next_medal
from game.core.medals import Medal
from game.engine.ui.adaptive import FitColumns, in_rows
from game.engine.ui.layout import Column, Node, Row, Sized, Transformed
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control
from game.engine.widgets.buttons import button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, text
from game.features.daily.scene import open_leg
from game.features.records.model import (
    aim_at_medal,
    cabinet_tabs,
    earned_slots,
    next_goals,
    shelves_of,
    tab_values,
)
from game.play.arcade import Arcade
from game.play.page import Page
from game.play.stars import describe_goal, describe_stars, star_count, stars
from game.play.wording import dotted, short_name

LABEL_WIDTH, SMALL_TILE, LARGE_TILE, GAP = with_text(100), 94, 220, 6
CARD_WIDTH = Scaled(290, 520)


MOST_ACROSS = 6


class CabinetScene(Page):
    """The stars that the player has, and a few to try for next. A button leads to all others."""

    name = "medals"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade

    def on_enter(self) -> None:
        self.cabinet = self.services.store.cabinet()

    def try_for(self, slot: MedalSlot) -> Push:
        if goal := next_medal(self.cabinet.medal(slot)):
            self.services.notices.post(describe_goal(self.t, slot, goal))
        if slot.is_daily_only:
            return Push(open_leg(self.arcade, slot.rules, None))
        free = self.arcade.free_play(slot.rules)
        aim_at_medal(free, slot)
        return Push(self.arcade.open_game(free))

    def names(self, slot: MedalSlot) -> list[str]:
        """From the general to the particular: the game, the mode, and the value of each option."""
        options = {option.id: option for option in slot.mode.options}
        values = (options[id].values[value] for id, value in slot.options.items())
        return [self.t(name) for name in (slot.rules.title, slot.mode.name, *values)]

    def goal_tile(self, id: str, slot: MedalSlot, content: Node, pad: float) -> Node:
        t, medal = self.t, self.cabinet.medal(slot)
        goal = next_medal(medal)
        words = sentences(
            [
                ", ".join(self.names(slot)),
                describe_stars(t, medal or 0),
                describe_goal(t, slot, goal) if goal else "",
            ]
        )
        control = Control(partial(self.try_for, slot), default=True)
        accent = self.arcade.game(slot.rules.id).accent
        return tile(
            id, words, control, content, pad=(pad, pad + 2), accent=accent, value=medal and medal.id
        )

    def card(self, kind: str, slot: MedalSlot) -> Node:
        """A goal with its mode's picture. One to try for next says what it takes."""
        id = f"{kind}-{slot.key.replace('/', '-')}"
        medal = self.cabinet.medal(slot)
        names = self.names(slot)
        game, goal = self.arcade.game(slot.rules.id), next_medal(medal)
        what = dotted(*(name for name in names[1:] if name != self.t("Population")))
        lines = Column(
            caption(f"{id}-game", names[0], 15, game.accent, bold=True, align=0),
            caption(f"{id}-name", what, 18, bold=True, align=0, rows=2),
            gap=-2,
        )
        top = Row(emoji(f"{id}-icon", game.screens().views[slot.mode.id].emoji, 48), lines.grow())
        line = (
            caption(f"{id}-goal", describe_goal(self.t, slot, goal), 16, Tone.QUIET, rows=2)
            if goal and kind == "next"
            else None
        )
        content = Column(Sized(top, max_height=inf), stars(f"{id}-stars", medal, 42), line, gap=4)
        return Sized(self.goal_tile(id, slot, content, 14), CARD_WIDTH, max_height=inf)

    def cards(self, across: int) -> Node:
        def section(kind: str, title: str, slots: Sequence[MedalSlot]) -> list[Node]:
            cards = [self.card(kind, slot) for slot in slots]
            rows = [Sized(Row(*row), max_height=0) for row in in_rows(cards, across)]
            heading = text(f"{kind}-title", title, 24, bold=True)
            return [Column(heading, *rows[:1], gap=6), *rows[1:]] if rows else []

        t = self.t
        earned = section("earned", t("Your stars"), earned_slots(self.cabinet))
        return self.paged(
            "cabinet", *section("next", t("Try next"), next_goals(self.cabinet)), *earned, gap=12
        )

    def stars_header(self, title: str, *others: Node) -> Node:
        count, t = self.cabinet.stars(), self.t
        total = Transformed(
            star_count("star-count", count, 30),
            lambda w: w._replace(speech=describe_stars(t, count) * bool(w.text)),
        )
        return self.header(title, total, *others, subtitle=short_name(t, self.services.player))

    def view(self) -> Node:
        every = button(
            "all-goals-button", self.t("All goals"), lambda: Push(AllGoalsScene(self.arcade))
        )
        return self.page(
            self.stars_header(self.t("Stars"), every), FitColumns(CARD_WIDTH, self.cards, gap=12)
        )


class AllGoalsScene(CabinetScene):
    """Every goal that there is, on shelves, under a tab for each game or measure."""

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self.tabs = cabinet_tabs(self.services.store.slots)
        self.tab = next(iter(self.tabs))

    def tile_name(self, slot: MedalSlot) -> str:
        """What neither its tab nor its shelf says."""
        _, mode, *values = self.names(slot)
        return dotted(*values[len(tab_values(slot)) :]) or mode

    def medal_tile(self, slot: MedalSlot, is_large: bool) -> Node:
        id, medal = f"try-{slot.key.replace('/', '-')}", self.cabinet.medal(slot)
        needed = slot.medals.describe(self.t, slot.goals[next_medal(medal) or Medal.GOLD])
        picture, title, line, gap, pad = (60, 21, 16, 8, 14) if is_large else (28, 15, 14, 0, 4)
        content = Column(
            stars(f"{id}-medal", medal, picture),
            Sized(
                caption(f"{id}-name", self.tile_name(slot), title, bold=is_large, rows=2),
                max_height=inf,
            ),
            caption(f"{id}-goal", needed, line, Tone.QUIET, rows=3),
            gap=gap,
        )
        return self.goal_tile(id, slot, content, pad)

    def show_tab(self, id: str) -> None:
        self.tab, self.open_pages = id, {}

    def shelves(self, columns: int) -> Node:
        """The open tab's medals in rows. If they go by an option, each row names its mode."""
        slots = self.tabs[self.tab]
        shelves = shelves_of(slots)
        across = max(1, min(columns - 1, MOST_ACROSS, max(map(len, shelves))))
        is_large = across * LARGE_TILE <= (columns - 1) * (SMALL_TILE + GAP)
        rows: list[Node] = []
        for shelf in shelves:
            for start in range(0, len(shelf), across):
                name = self.t(shelf[0].mode.name) if shelf[0].options else ""
                label = caption(f"shelf-{len(rows)}", name, 17, bold=True, align=0, rows=2)
                cells = [self.medal_tile(slot, is_large) for slot in shelf[start : start + across]]
                cells += [Node()] * (across - len(cells))
                tiles = (Sized(cell, LARGE_TILE, max_height=inf) for cell in cells)
                shelf_row = Row(*(each.grow() for each in tiles), gap=GAP)
                widest = across * (LARGE_TILE + GAP) - GAP
                row = Row(Sized(label, LABEL_WIDTH), shelf_row.grow(), gap=GAP)
                rows.append(Sized(row, widest + LABEL_WIDTH.usual + GAP, max_height=0))
        return self.paged("shelves", *rows, gap=GAP)

    def tab_chips(self) -> Iterator[Node]:
        for id, slots in self.tabs.items():
            game, mode, *values = self.names(slots[0])
            has_one_mode = slots[0].mode is slots[-1].mode
            name = values[0] if tab_values(slots[0]) else mode if has_one_mode else game
            yield chip(f"medals-{id}", name, partial(self.show_tab, id), selected=id == self.tab)

    def view(self) -> Node:
        tabs = Row(choice_bar("tabs", *self.tab_chips()))
        shelves = FitColumns(with_text(SMALL_TILE), self.shelves, gap=GAP)
        return self.page(Column(self.stars_header(self.t("All goals")), tabs, gap=4), shelves)
