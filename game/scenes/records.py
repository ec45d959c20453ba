"""A game's bests, charts and recent rounds."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.core.duel import winner
from game.core.round import Record
from game.core.rules import Scoring
from game.core.text import N_
from game.gfx import icons
from game.gfx.icons import Icon
from game.scenes.cabinet import CabinetScene
from game.scenes.dialog import Confirmation, DialogScene
from game.scenes.game import Game, Games
from game.scenes.leaderboard import LeaderboardScene
from game.scenes.page import Page, dotted, heading
from game.scenes.replay import ReplayScene
from game.scenes.seats import seat_names
from game.scenes.wording import (
    describe_occasion,
    describe_score,
    describe_setup,
    player_name,
    short_name,
    winning_words,
)
from game.services import Services
from game.storage.export import ExportFile
from game.storage.history import csv_lines
from game.storage.rows import DatedScore
from game.ui.layout import Column, Flow, Node, Panel, Row, SameSize, TopColumn, part_of
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.viewport import Viewport
from game.ui.widget import Action, Control, Widget
from game.widgets.buttons import button, chip
from game.widgets.chart import CHARTED_ROUNDS, Chart, ChartKind, Series, chart_panel
from game.widgets.paging import LongList
from game.widgets.panels import TileArt
from game.widgets.text import in_room_for, note, text

# Every query is bounded, so a long history cannot freeze the screen.
LISTED = 30
SECTIONS = {"bests": N_("Bests"), "charts": N_("Charts"), "recent": N_("Recent rounds")}


class RecordsScene(Page):
    """Three sections for the chosen game: side by side if there is room, and else as tabs."""

    name = "records"

    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services)
        self.games = games
        self.section = "bests"
        self.game, self.last_id = games[0], -1

    def on_enter(self) -> None:
        """Coming back from a replay keeps the page, unless rounds have come or gone meanwhile."""
        latest = self.services.store.recent(self.game.id, 1)
        if self.last_id != (latest[0].id if latest else 0):
            self.show_game(self.game)

    def show_game(self, game: Game[Any]) -> None:
        store = self.services.store
        self.game, self.accent, self.open_pages = game, game.accent, {}
        # A leaderboard whose rounds set no best is still listed, by its latest round.
        found: list[Record] = []
        for key in store.leaderboard_keys(game.id):
            found += [best] if (best := store.best(key)) else store.latest(key, 1)
        modes = [mode.id for mode in game.rules.modes]
        solo = (record for record in found if not record.setup.seats)
        self.bests = sorted(solo, key=lambda record: modes.index(record.setup.mode))
        self.show_recent(0)
        self.last_id = self.recent[0].id if self.recent else 0
        self.charted_key = ""
        self.charts: list[Chart] = []
        if latest := next((r for r in (*self.recent, *self.bests) if not r.setup.seats), None):
            self.chart_leaderboard(latest)

    def show_recent(self, skip: int) -> None:
        self.skip, self.open_pages["recent"] = skip, 0
        self.recent = self.services.store.recent(self.game.id, LISTED + 1, skip)

    def show_section(self, section: str) -> None:
        self.section = section

    def chart_leaderboard(self, record: Record) -> None:
        """Chart the rounds that compete with this one."""
        self.charted_key, self.charts = record.leaderboard_key, []
        if rounds := self.services.store.scores(CHARTED_ROUNDS, self.charted_key):
            trend = trend_chart(self.t, self.game.rules.mode_of(record.setup).scoring, rounds)
            self.charts = [
                c for c in (trend, self.game.screens().chart(self.services, self.charted_key)) if c
            ]

    def choose_best(self, record: Record) -> None:
        self.chart_leaderboard(record)
        self.section = "charts"

    def watch(self, id: int) -> Push | None:
        record = self.services.store.record(id)
        return record and Push(ReplayScene(self.services, self.game, record))

    def files_to_export(self) -> list[ExportFile]:
        store = self.services.store
        lines = csv_lines(
            store.history_snapshot(), dict(store.players.by_id), self.t.cldr["decimal"]
        )
        further = (file for game in self.games for file in game.screens().exports(self.services))
        return [ExportFile("history", lines), *further]

    def ask_to_erase(self) -> Push:
        t, player = self.t, self.services.player
        title = t("Erase the history of {name}?", name=short_name(t, player))
        warning = t(
            "Every round, best, medal and replay of {name} will be erased. "
            "You can undo this until you close the game.",
            name=player_name(t, player),
        )
        return Push(
            DialogScene(self.services, title, warning, Confirmation(t("Erase"), self.erase))
        )

    def erase(self) -> None:
        services = self.services
        services.exporter.wait()
        if services.store.eraser.erase_history(services.player, services.today):
            name = player_name(self.t, services.player)
            services.notices.post(self.t("The history of {name} was erased.", name=name))

    def undo(self) -> None:
        services = self.services
        services.store.eraser.undo(services.player)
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
                t("Medals"),
                lambda: Push(CabinetScene(services, self.games, self.game)),
            ),
            button("everyone-button", t("Everyone"), everyone) if has_company else None,
            button("export-button", t("Export"), partial(services.export, self.files_to_export)),
            button("erase-button", t("Erase"), self.ask_to_erase),
            button("undo-button", t("Undo"), self.undo, tone=Tone.HIGHLIGHT) if can_undo else None,
        ]

    def view(self, viewport: Viewport) -> Node:
        t = self.t
        games = (
            chip(
                f"records-{game.id}",
                t(game.rules.title),
                partial(self.show_game, game),
                selected=game is self.game,
                default=True,
            )
            for game in self.games
        )
        title = heading("title", t("Records"), short_name(t, self.services.player))
        header = self.header(viewport, self.back_button(), title, *self.buttons())
        others = (game.screens().records_button(self.services, game) for game in self.games)
        return self.page(
            viewport,
            Column(header, Flow(*games, *others), gap=4),
            self.body(viewport),
        )

    def body(self, viewport: Viewport) -> Node:
        t = self.t
        if not self.recent:
            empty = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
            return Column(self.game.emblem_picture(40, 190), empty, gap=24)
        if viewport.width / viewport.text_scale >= 1200 and not viewport.tall:
            bests, recent = (
                TopColumn(text(f"{id}-title", t(SECTIONS[id]), bold=True, align=0, speech=""), rows)
                for id, rows in (("bests", self.bests_list()), ("recent", self.recent_list()))
            )
            return Row(
                bests.grow(), self.chart_panels(stacked=True).grow(1.9), recent.grow(), gap=20
            )
        tabs = (
            chip(
                f"section-{id}",
                t(name),
                partial(self.show_section, id),
                selected=id == self.section,
            )
            for id, name in SECTIONS.items()
        )
        sections = {
            "bests": self.bests_list,
            "charts": lambda: self.chart_panels(stacked=viewport.tall),
            "recent": self.recent_list,
        }
        return TopColumn(Flow(*tabs), sections[self.section]())

    def bests_list(self) -> Node:
        def row(index: int) -> Node:
            record = self.bests[index]
            return self.round_row(
                f"best-{index}",
                record,
                partial(self.choose_best, record),
                icon=None if record.rank is None else icons.STAR,
                selected=record.leaderboard_key == self.charted_key,
            )

        if not self.bests:
            return note("no-bests", self.t("No best yet"))
        return LongList("bests", self.open_pages, self.t, count=len(self.bests), row=row)

    def recent_list(self) -> Node:
        t = self.t

        def round(record: Record) -> Node:
            day, watch = day_of(t, record.played_at), partial(self.watch, record.id)
            return self.round_row(f"round-{record.id}", record, watch, icon=icons.PLAY, day=day)

        def turn(id: str, words: str, step: int) -> Node:
            leap = button(id, words, partial(self.show_recent, self.skip + step))
            return SameSize(leap, round(self.recent[0]))

        rows = [partial(round, record) for record in self.recent[:LISTED]]
        if self.skip:
            rows.insert(0, partial(turn, "newer-button", t("Newer rounds"), -LISTED))
        if len(self.recent) > LISTED:
            rows.append(partial(turn, "older-button", t("Older rounds"), LISTED))
        return LongList("recent", self.open_pages, t, count=len(rows), row=lambda i: rows[i]())

    def chart_panels(self, stacked: bool) -> Node:
        panels = [chart_panel(f"chart-{i}", chart) for i, chart in enumerate(self.charts)]
        return Column(*panels) if stacked else Row(*(panel.grow() for panel in panels))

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
        """A recent round has a day, and a best has none."""
        t, rules = self.t, self.game.rules
        score = describe_score(t, rules, record.setup, record.result.score)
        who_won = ""
        if seats := record.setup.seats:
            points = record.result.details["points"]
            score = " : ".join(map(str, points))
            who_won = winning_words(t, seat_names(self.services, seats), winner(points))
        label = dotted(day, who_won, describe_setup(t, rules, record.setup))
        if day:
            label = dotted(label, describe_occasion(t, record.occasion))
        elif record.rank is None:
            score = t("No best yet")
        widget = Widget(
            id,
            "tile",
            f"{score}, {label}",
            value=record.result.history_score,
            state="selected" if selected else None,
            enabled=True,
            art=TileArt(Tone.ACCENT),
            control=Control(action),
        )
        size = 20 if day else 28
        result = text(f"{id}-result", score, size, bold=True, align=0, rows=1, icon=icon, speech="")
        lines = Column(
            in_room_for(result, 1, size),
            in_room_for(
                text(f"{id}-label", label, 15, align=0, rows=2, tone=Tone.QUIET, speech=""), 2, 15
            ),
            gap=0,
        )
        return Panel(widget, part_of(id, lines), (16, 7))


def day_of(t: Translator, played_at: str) -> str:
    return t.date(date.fromisoformat(played_at[:10]))


def trend_chart(t: Translator, scoring: Scoring, rounds: Sequence[DatedScore]) -> Chart | None:
    # Where less is better, 0 stands for a round without a result.
    rounds = [round for round in rounds if round.score or not scoring.lower_wins]
    if not rounds:
        return None
    measure, scores = t(scoring.measure), tuple(round.score for round in rounds)
    count = t.plural("{n} round", "{n} rounds", len(rounds))
    summary = t(
        "{measure}: first {first}, latest {latest}, average {average}",
        measure=measure,
        first=scores[0],
        latest=scores[-1],
        average=t.number(sum(scores) / len(scores), 1),
    )
    days = {day: t.date(day) for day in {round.day for round in rounds}}
    return Chart(
        kind=ChartKind.LINES,
        title=t("Trend"),
        summary=f"{count}. {summary}",
        x_title=count,
        y_title=measure,
        labels=tuple(days[round.day] for round in rounds),
        series=(Series(measure, scores),),
    )
