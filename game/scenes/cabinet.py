"""The cabinet: every medal that there is to win. A press on one tries for it."""

from functools import partial
from itertools import groupby

from game.core.cabinet import Contest, next_medal
from game.core.medals import Medal
from game.scenes.awards import describe_goal
from game.scenes.daily import open_leg
from game.scenes.game import Games, find_game
from game.scenes.page import MARGIN, Page, heading
from game.scenes.wording import short_name
from game.services import Services
from game.ui.layout import Column, Node, Panel, Row, Sized, part_of
from game.ui.narrator import sentences
from game.ui.scene import Push
from game.ui.theme import AMBER, Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.medals import medal_name, medal_picture
from game.widgets.panels import TileArt
from game.widgets.text import text

LABEL_WIDTH, PLACE_WIDTH, GAP = 130, 92, 6


class CabinetScene(Page):
    """A shelf for each mode, with a place for each of its difficulties, regions or board sizes."""

    name = "medals"
    accent = AMBER

    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services)
        self.games = games

    def on_enter(self) -> None:
        self.cabinet = self.services.store.cabinet()

    def try_for(self, contest: Contest) -> Push:
        services, game = self.services, find_game(self.games, contest.rules.id)
        if goal := next_medal(self.cabinet.medal(contest)):
            condition = contest.medals.condition and self.t(contest.medals.condition)
            services.notices.post(sentences([describe_goal(self.t, contest, goal), condition]))
        if contest.is_daily_only:
            return Push(open_leg(services, self.games, game, None))
        services.own_list = None if game.plays_own_lists else services.own_list
        rounds = game.free_rounds(services, contest.mode.id)
        rounds.options |= {**contest.medals.needs_options, **contest.options}
        return Push(game.open(services, rounds))

    def names(self, contest: Contest) -> list[str]:
        """From the general to the particular: the game, the mode, and the value of each option."""
        options = (option for option in contest.mode.options if option.id in contest.options)
        values = (option.values[contest.options[option.id]] for option in options)
        return [self.t(name) for name in (contest.rules.title, contest.mode.name, *values)]

    def place(self, contest: Contest) -> Node:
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
        content = Column(
            medal_picture(f"{id}-medal", medal, 42),
            text(
                f"{id}-name",
                names[-1],
                15,
                rows=2,
                tone=Tone.TEXT if medal else Tone.QUIET,
                speech="",
            ),
            gap=2,
        )
        return Panel(widget, part_of(id, content), (4, 9))

    def shelves(self, viewport: Viewport) -> list[Node]:
        rows: list[Node] = []
        scale = viewport.text_scale
        room = min(viewport.width - 2 * MARGIN[0], self.max_width) - LABEL_WIDTH * scale
        across = max(1, int(room / (PLACE_WIDTH * scale + GAP)))
        for (title, *rest), shelf in groupby(self.cabinet.contests, lambda c: self.names(c)[:-1]):
            contests = list(shelf)
            accent = find_game(self.games, contests[0].rules.id).accent
            for start in range(0, len(contests), across):
                id, places = f"shelf-{len(rows)}", contests[start : start + across]
                label = Column(
                    text(id, title, 16, bold=True, align=0, rows=2, tone=accent, speech=""),
                    text(f"{id}-mode", " · ".join(rest), 16, align=0, speech="") if rest else None,
                    gap=0,
                )
                cells = [*map(self.place, places), *(Node() for _ in range(across - len(places)))]
                rows.append(
                    Row(Sized(label, LABEL_WIDTH * scale), *(c.grow() for c in cells), gap=GAP)
                )
        return rows

    def count(self, medal: Medal) -> Node:
        count = self.cabinet.held().count(medal)
        spoken = f"{medal_name(self.t, medal)}: {count}"
        number = text(f"{medal.id}-count", str(count), 26, bold=True, value=count, speech=spoken)
        return Row(medal_picture(f"{medal.id}-icon", medal, 38), number, gap=8)

    def view(self, viewport: Viewport) -> Node:
        title = heading("title", self.t("Medals"), short_name(self.t, self.services.player))
        header = self.header(viewport, self.back_button(), title, *map(self.count, reversed(Medal)))
        return self.page(viewport, header, self.paged("shelves", *self.shelves(viewport), gap=GAP))
