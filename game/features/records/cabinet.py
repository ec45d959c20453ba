"""The cabinet: every medal that there is to win. Pressing one opens a round that can win it."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import Any

from game.core.cabinet import MedalSlot, next_medal
from game.core.medals import Medal
from game.engine.ui.adaptive import FitColumns, Flow
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Push
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import AMBER, Tone
from game.engine.ui.widget import Control
from game.engine.widgets.buttons import chip
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, text
from game.features.daily.scene import open_leg
from game.features.records.model import aim_at_medal, cabinet_tabs, shelves_of
from game.play.arcade import Arcade
from game.play.awards import describe_goal
from game.play.game import Game
from game.play.medals import COLOURS, medal_name, medal_picture
from game.play.page import Page
from game.play.wording import short_name

LABEL_WIDTH, SMALL_TILE, LARGE_TILE, GAP = with_text(100), 94, 220, 6


class CabinetScene(Page):
    """Tabs with shelves, and on those a tile for each medal."""

    name = "medals"
    accent = AMBER

    def __init__(self, arcade: Arcade, game: Game[Any]) -> None:
        super().__init__(arcade.services)
        self.arcade, self.tabs = arcade, cabinet_tabs(self.services.store.slots)
        first = (id for id, slots in self.tabs.items() if slots[0].rules is game.rules)
        self.tab = next(first, next(iter(self.tabs)))

    def on_enter(self) -> None:
        self.cabinet = self.services.store.cabinet()

    def show_tab(self, id: str) -> None:
        self.tab, self.open_pages = id, {}

    def try_for(self, slot: MedalSlot) -> Push:
        if goal := next_medal(self.cabinet.medal(slot)):
            condition = slot.medals.condition and self.t(slot.medals.condition)
            self.services.notices.post(sentences([describe_goal(self.t, slot, goal), condition]))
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

    def medal_tile(self, slot: MedalSlot, is_large: bool) -> Node:
        t, id = self.t, f"try-{slot.key.replace('/', '-')}"
        names, medal = self.names(slot), self.cabinet.medal(slot)
        goal = next_medal(medal)
        held = medal_name(t, medal) if medal else t("No medal yet")
        words = sentences([", ".join(names), held, describe_goal(t, slot, goal) if goal else ""])
        needed = slot.medals.describe(t, slot.goals[goal or Medal.GOLD])
        colour = COLOURS[goal] if goal else Tone.QUIET
        picture, title, line, gap, pad = (96, 21, 16, 8, 18) if is_large else (40, 15, 14, 0, 8)
        content = Column(
            medal_picture(f"{id}-medal", medal, picture),
            Sized(caption(f"{id}-name", names[-1], title, bold=is_large, rows=2), max_height=inf),
            caption(f"{id}-goal", needed, line, colour, rows=1 + is_large),
            gap=gap,
        )
        control, accent = (
            Control(partial(self.try_for, slot), default=True),
            self.arcade.game(slot.rules.id).accent,
        )
        return tile(
            id, words, control, content, pad=(4, pad), accent=accent, value=medal and medal.id
        )

    def shelves(self, columns: int) -> Node:
        """The open tab's medals in rows. If they go by an option, each row names its mode."""
        slots = self.tabs[self.tab]
        shelves, has_labels = shelves_of(slots), bool(slots[0].options)
        across = max(1, min(columns - has_labels, max(map(len, shelves))))
        is_large = across * LARGE_TILE <= (columns - has_labels) * (SMALL_TILE + GAP)
        rows: list[Node] = []
        for shelf in shelves:
            for start in range(0, len(shelf), across):
                name = self.t(shelf[0].mode.name)
                label = caption(f"shelf-{len(rows)}", name, 17, bold=True, align=0, rows=2)
                cells = [self.medal_tile(slot, is_large) for slot in shelf[start : start + across]]
                cells += [Node()] * (across - len(cells))
                tiles = (Sized(cell, LARGE_TILE, max_height=inf) for cell in cells)
                shelf_row = Row(*(each.grow() for each in tiles), gap=GAP)
                widest = across * (LARGE_TILE + GAP) - GAP
                row = Row(
                    Sized(label, LABEL_WIDTH) if has_labels else None, shelf_row.grow(), gap=GAP
                )
                rows.append(
                    Sized(row, widest + (LABEL_WIDTH.usual + GAP) * has_labels, max_height=0)
                )
        return self.paged("shelves", *rows, gap=GAP)

    def tab_chips(self) -> Iterator[Node]:
        for id, (slot, *_) in self.tabs.items():
            names = self.names(slot)
            name = names[2] if len(names) > 3 else names[0]
            yield chip(f"medals-{id}", name, partial(self.show_tab, id), selected=id == self.tab)

    def count(self, medal: Medal) -> Node:
        count = self.cabinet.held().count(medal)
        spoken = f"{medal_name(self.t, medal)}: {count}"
        number = text(f"{medal.id}-count", str(count), 26, bold=True, value=count, speech=spoken)
        return Row(medal_picture(f"{medal.id}-icon", medal, 38), number, gap=8)

    def view(self) -> Node:
        t, counts = self.t, map(self.count, reversed(Medal))
        header = self.header(t("Medals"), *counts, subtitle=short_name(t, self.services.player))
        shelves = FitColumns(with_text(SMALL_TILE), self.shelves, gap=GAP)
        return self.page(Column(header, Flow(*self.tab_chips(), gap=8), gap=4), shelves)
