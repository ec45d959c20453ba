"""A game's bests, charts and recent rounds."""

from functools import partial
from typing import Any

from game.arcade import Arcade, Game
from game.core.duel import DuelDetails, winner
from game.core.round import Record
from game.engine.gfx import icons
from game.engine.gfx.icons import Icon
from game.engine.ui.adaptive import Flow, by_width, row_or_column
from game.engine.ui.layout import Column, Node, Row, SameSize, TopColumn
from game.engine.ui.scene import Push, Replace
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action, Control
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.chart import Chart, chart_panel
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.paging import LongList
from game.engine.widgets.panels import tile
from game.engine.widgets.tabs import Tabs
from game.engine.widgets.text import caption, in_room_for, note, text
from game.features.records.goals import GoalsScene
from game.features.records.leaderboard import LeaderboardScene
from game.features.records.model import CHARTED_ROUNDS, GameRecords
from game.features.records.trend import trend_chart
from game.round.replay import ReplayScene
from game.storage.export import ExportFile
from game.storage.history import csv_lines
from game.ui.dialog import Confirmation, DialogScene, ask_about_damaged_copies
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Page
from game.ui.seats import seat_names
from game.ui.wording import (
    day_of,
    describe_occasion,
    describe_score,
    describe_setup,
    dotted,
    player_name,
    short_name,
    winning_words,
)


class RecordsScene(Page):
    """Shows a game's bests, charts and recent rounds: side by side if they fit, else as tabs."""

    name = "records"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade, self.tabs = arcade, Tabs("section-bests")
        self.show_game(arcade.games[0])

    def on_enter(self) -> None:
        """Coming back from a replay keeps the page, unless rounds have come or gone meanwhile."""
        if self.records.is_outdated:
            self.show_game(self.game)

    def show_game(self, game: Game[Any]) -> None:
        self.game, self.accent, self.sky, self.open_pages = game, game.accent, game.sky, {}
        self.records = GameRecords(self.services.store, game.rules)
        self.charted_key = ""
        self.charts: list[Chart | None] = []
        if first := self.records.first_to_chart:
            self.chart_leaderboard(first)

    def turn_recent(self, pages: int) -> None:
        self.records.turn(pages)
        self.open_pages["recent"] = 0

    def chart_leaderboard(self, record: Record) -> None:
        """Chart the rounds that compete with this one."""
        self.charted_key = record.leaderboard_key
        scoring = self.game.rules.mode_of(record.setup).scoring
        trend = trend_chart(self.t, scoring, self.records.trend(record, CHARTED_ROUNDS))
        self.charts = [trend]

    def choose_best(self, record: Record) -> None:
        self.chart_leaderboard(record)
        self.tabs.show("section-charts")

    def watch(self, id: int) -> Push | None:
        record = self.services.store.record(id)
        return record and Push(ReplayScene(self.arcade, record))

    def files_to_export(self) -> list[ExportFile]:
        store = self.services.store
        store.players.reload()
        lines = csv_lines(
            store.history_snapshot(), dict(store.players.by_id), self.t.cldr["decimal"]
        )
        further = (file for feature in self.arcade.features for file in feature.exports())
        return [ExportFile("history", lines), *further]

    def ask_to_erase(self) -> Push:
        t, player = self.t, self.services.player
        title = t("Erase the history of {name}?", name=short_name(t, player))
        warning = t(
            "Every round, best, star and replay of {name} will be erased. "
            "You can undo this until you close the game.",
            name=player_name(t, player),
        )
        return Push(
            DialogScene(self.services, title, warning, Confirmation(t("Erase"), self.erase))
        )

    def erase(self) -> Replace | None:
        services = self.services
        services.exporter.wait()
        if not services.store.eraser.erase_history(services.player, services.today):
            return None
        name = player_name(self.t, services.player)
        services.notices.post(self.t("The history of {name} was erased.", name=name))
        return ask_about_damaged_copies(services, name)

    def undo(self) -> None:
        services = self.services
        if services.store.eraser.undo(services.player):
            name = player_name(self.t, services.player)
            services.notices.post(self.t("The history of {name} is back.", name=name))
            self.show_game(self.game)

    def buttons(self) -> list[Node | None]:
        t, services = self.t, self.services

        def everyone() -> Push:
            return Push(LeaderboardScene(services, self.game, self.charted_key))

        has_company = len(services.store.players.all) > 1
        can_undo = services.store.eraser.can_undo(services.player)
        return [
            button(
                "medals-button",
                t("Stars"),
                lambda: Push(GoalsScene(self.arcade)),
                tone=Tone.HIGHLIGHT,
            ),
            button("everyone-button", t("Everyone"), everyone) if has_company else None,
            icon_button(
                "export-button",
                icons.SHARE,
                t("Export"),
                partial(services.export, self.files_to_export),
            ),
            icon_button("erase-button", icons.BIN, t("Erase"), self.ask_to_erase),
            button("undo-button", t("Undo"), self.undo, tone=Tone.HIGHLIGHT) if can_undo else None,
        ]

    def view(self) -> Node:
        t = self.t
        games = (
            chip(
                f"records-{game.id}",
                t(game.rules.title),
                partial(self.show_game, game),
                selected=game is self.game,
                default=True,
            )
            for game in self.arcade.games
        )
        name = short_name(t, self.services.player)
        header = self.header(t("Records"), *self.buttons(), subtitle=name)
        others = (feature.records_button() for feature in self.arcade.features)
        return self.page(
            Column(header, Flow(choice_bar("games-bar", *games), *others), gap=6), self.body()
        )

    def body(self) -> Node:
        t = self.t
        if not self.records.recent:
            empty = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
            return Column(mascot(self.services, Mood.THINKING, 220), empty, gap=24)
        bests, recent = self.bests_list(), self.recent_list()
        charts = [
            chart_panel(f"chart-{n}", each).grow()
            for n, each in enumerate(filter(None, self.charts))
        ]
        columns = Row(
            TopColumn(caption("bests-title", t("Bests"), 20, bold=True, align=0), bests).grow(),
            Column(*charts).grow(1.9),
            TopColumn(
                caption("recent-title", t("Recent rounds"), 20, bold=True, align=0), recent
            ).grow(),
            gap=20,
        )
        tabs = {
            "section-bests": (t("Bests"), bests),
            "section-charts": (t("Charts"), row_or_column(*charts)),
            "section-recent": (t("Recent rounds"), recent),
        }
        return by_width(with_text(1200), columns, self.tabs.view(tabs))

    def bests_list(self) -> Node:
        def row(index: int) -> Node:
            record = self.records.bests[index]
            return self.round_row(
                f"best-{index}",
                record,
                partial(self.choose_best, record),
                icon=None if record.rank is None else icons.STAR,
                selected=record.leaderboard_key == self.charted_key,
            )

        if not self.records.bests:
            return note("no-bests", self.t("No best yet"))
        return LongList("bests", self.open_pages, self.t, count=len(self.records.bests), row=row)

    def recent_list(self) -> Node:
        t = self.t

        def round(record: Record) -> Node:
            day, watch = day_of(t, record.played_at), partial(self.watch, record.id)
            return self.round_row(f"round-{record.id}", record, watch, icon=icons.PLAY, day=day)

        def turn(id: str, words: str, step: int) -> Node:
            leap = button(id, words, partial(self.turn_recent, step))
            return SameSize(leap, round(self.records.recent[0]))

        rows = [partial(round, record) for record in self.records.recent]
        if self.records.skip:
            rows.insert(0, partial(turn, "newer-button", t("Newer rounds"), -1))
        if self.records.has_older:
            rows.append(partial(turn, "older-button", t("Older rounds"), 1))
        return LongList("recent", self.open_pages, t, count=len(rows), row=lambda i: rows[i]())

    def round_row(
        self,
        id: str,
        record: Record,
        action: Action,
        *,
        icon: Icon | None,
        day: str = "",
        selected: bool = False,
    ) -> Node:
        """A round as a row to press. `day` is given for a recent round, and not for a best."""
        t, rules = self.t, self.game.rules
        score = describe_score(t, rules, record.setup, record.result.score)
        who_won = ""
        if seats := record.setup.seats:
            points = DuelDetails.of(record.result.details).points
            score = " : ".join(map(str, points))
            who_won = winning_words(t, seat_names(self.services, seats), winner(points))
        label = dotted(day, who_won, describe_setup(t, rules, record.setup))
        if day:
            label = dotted(label, describe_occasion(t, record.occasion))
        elif record.rank is None:
            score = t("No best yet")
        size = 20 if day else 28
        result = text(f"{id}-result", score, size, bold=True, align=0, rows=1, icon=icon, speech="")
        lines = Column(
            in_room_for(result, 1, size),
            in_room_for(caption(f"{id}-label", label, 15, Tone.QUIET, align=0, rows=2), 2, 15),
            gap=0,
        )
        words = f"{score}, {label}"
        value = record.result.history_score
        state = "selected" if selected else None
        return tile(id, words, Control(action), lines, pad=(16, 7), value=value, state=state)
