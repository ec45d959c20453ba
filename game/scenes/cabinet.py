"""The cabinet: every medal that there is to win. A press on one tries for it."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from math import inf
from typing import Any

from game.core.cabinet import Contest, next_medal
from game.core.medals import Medal
from game.scenes.awards import describe_goal
from game.scenes.daily import open_leg
from game.scenes.game import Game, Games, find_game
from game.scenes.page import MARGIN, Page, heading
from game.scenes.wording import short_name
from game.services import Services
from game.ui.layout import Column, Flow, Node, Panel, Row, Sized, part_of
from game.ui.narrator import sentences
from game.ui.scene import Push
from game.ui.theme import AMBER, Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.buttons import chip
from game.widgets.medals import COLOURS, medal_name, medal_picture
from game.widgets.panels import TileArt
from game.widgets.text import text

LABEL_WIDTH, PLACE_WIDTHS, GAP = 100, (94, 220), 6


class CabinetScene(Page):
    """A tab for each game, with a shelf for each mode, and on it a place for each contest.

    A game whose medals go by two options has a tab for each value of the first.
    """

    name = "medals"
    accent = AMBER

    def __init__(self, services: Services, games: Games, game: Game[Any]) -> None:
        super().__init__(services)
        self.games = games
        self.tabs: dict[str, list[Contest]] = {}
        for contest in services.store.contests:
            id = "-".join([contest.rules.id, *list(contest.options.values())[:-1]])
            self.tabs.setdefault(id, []).append(contest)
        first = (id for id, contests in self.tabs.items() if contests[0].rules.id == game.id)
        self.tab = next(first, next(iter(self.tabs)))

    def on_enter(self) -> None:
        self.cabinet = self.services.store.cabinet()

    def show_tab(self, id: str) -> None:
        self.tab, self.open_pages = id, {}

    def try_for(self, contest: Contest) -> Push:
        services, game = self.services, find_game(self.games, contest.rules.id)
        if goal := next_medal(self.cabinet.medal(contest)):
            condition = contest.medals.condition and self.t(contest.medals.condition)
            services.notices.post(sentences([describe_goal(self.t, contest, goal), condition]))
        if contest.is_daily_only:
            return Push(open_leg(services, self.games, game, None))
        services.own_list = None if game.deal_own else services.own_list
        rounds = game.free_rounds(services, contest.mode.id)
        rounds.options |= {**contest.medals.needs_options, **contest.options}
        return Push(game.open(services, rounds))

    def names(self, contest: Contest) -> list[str]:
        """From the general to the particular: the game, the mode, and the value of each option."""
        options = {option.id: option for option in contest.mode.options}
        values = (options[id].values[value] for id, value in contest.options.items())
        return [self.t(name) for name in (contest.rules.title, contest.mode.name, *values)]

    def place(self, contest: Contest, width: float, is_wide: bool) -> Node:
        t, id = self.t, f"try-{contest.key.replace('/', '-')}"
        names, medal = self.names(contest), self.cabinet.medal(contest)
        goal = next_medal(medal)
        held = medal_name(t, medal) if medal else t("No medal yet")
        widget = Widget(
            id,
            "tile",
            sentences([", ".join(names), held, describe_goal(t, contest, goal) if goal else ""]),
            value=medal and medal.id,
            enabled=True,
            art=TileArt(find_game(self.games, contest.rules.id).accent),
            control=Control(partial(self.try_for, contest), default=True),
        )
        name = text(f"{id}-name", names[-1], 21 if is_wide else 15, bold=is_wide, rows=2, speech="")
        needed = contest.medals.describe(t, contest.goals[goal or Medal.GOLD])
        colour = COLOURS[goal] if goal else Tone.QUIET
        content = Column(
            medal_picture(f"{id}-medal", medal, 96 if is_wide else 40),
            Sized(name, max_height=inf),
            text(
                f"{id}-goal",
                needed,
                16 if is_wide else 14,
                rows=1 + is_wide,
                tone=colour,
                speech="",
            ),
            gap=8 if is_wide else 0,
        )
        return Sized(
            Panel(widget, part_of(id, content), (4, 18 if is_wide else 8)), width, max_height=inf
        )

    def shelves(self, viewport: Viewport) -> list[Node]:
        scale, contests = viewport.text_scale, self.tabs[self.tab]
        has_labels = bool(contests[0].options)  # or else all of the modes stand on one shelf
        shelves = [
            list(shelf) for _, shelf in groupby(contests, lambda c: has_labels and c.mode.id)
        ]
        room = (
            min(viewport.width - 2 * MARGIN[0], self.max_width) - LABEL_WIDTH * scale * has_labels
        )
        across = max(1, min(max(map(len, shelves)), int(room / (PLACE_WIDTHS[0] * scale + GAP))))
        width = min(room / across - GAP, PLACE_WIDTHS[1])
        is_wide = width == PLACE_WIDTHS[1] and scale == 1
        rows: list[Node] = []
        for shelf in shelves:
            for start in range(0, len(shelf), across):
                name = self.t(shelf[0].mode.name)
                label = text(f"shelf-{len(rows)}", name, 17, bold=True, align=0, rows=2, speech="")
                cells = [self.place(c, width, is_wide) for c in shelf[start : start + across]]
                cells += [Sized(Node(), width) for _ in range(across - len(cells))]
                row = Row(
                    Sized(label, LABEL_WIDTH * scale) if has_labels else None, *cells, gap=GAP
                )
                rows.append(Sized(row, max_height=0))
        return rows

    def tab_chips(self) -> Iterator[Node]:
        for id, (contest, *_) in self.tabs.items():
            names = self.names(contest)
            name = names[2] if len(names) > 3 else names[0]
            yield chip(f"medals-{id}", name, partial(self.show_tab, id), selected=id == self.tab)

    def count(self, medal: Medal) -> Node:
        count = self.cabinet.held().count(medal)
        spoken = f"{medal_name(self.t, medal)}: {count}"
        number = text(f"{medal.id}-count", str(count), 26, bold=True, value=count, speech=spoken)
        return Row(medal_picture(f"{medal.id}-icon", medal, 38), number, gap=8)

    def view(self, viewport: Viewport) -> Node:
        title = heading("title", self.t("Medals"), short_name(self.t, self.services.player))
        header = self.header(viewport, self.back_button(), title, *map(self.count, reversed(Medal)))
        shelves = self.paged("shelves", *self.shelves(viewport), gap=GAP)
        return self.page(viewport, Column(header, Flow(*self.tab_chips(), gap=8), gap=4), shelves)
