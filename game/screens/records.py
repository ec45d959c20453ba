"""A game's bests, trend, own chart and recent rounds."""

from datetime import date
from functools import partial

from game.core.model import Record
from game.core.text import N_
from game.screens.dialog import Dialog
from game.screens.export import export_history
from game.screens.game import Game
from game.screens.page import Page, chart_panel
from game.screens.replay import ReplayScene
from game.screens.services import Services
from game.shell.store import Standing
from game.ui.chart import Chart, Series
from game.ui.frame import Frame
from game.ui.layout import Column, Flow, Node, Panel, Picture, Row, Sheet
from game.ui.parts import button, chip, note, text
from game.ui.scene import Push
from game.ui.widget import Action, Control, Widget

# Every query is bounded, so a long history cannot freeze the screen.
CHARTED, LISTED = 1000, 30
SECTIONS = {"bests": N_("Bests"), "charts": N_("Charts"), "recent": N_("Recent rounds")}


class RecordsScene(Page):
    name = "records"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.section = "bests"
        self.show_game(services.games[0])

    def show_game(self, game: Game) -> None:
        store = self.services.store
        self.game, self.accent, self.pages = game, game.accent, {}
        # A board whose rounds set no best is still listed, by its latest round.
        found = (store.best(board) or store.latest(board, 1)[0] for board in store.boards(game.id))
        modes = [mode.id for mode in game.rules.modes]
        self.bests = sorted(found, key=lambda record: modes.index(record.setup.mode))
        self.show_recent(0)
        self.board = ""
        self.charts: list[Chart] = []
        if self.recent:
            self.show_board(self.recent[0])

    def show_recent(self, skip: int) -> None:
        self.skip, self.pages["recent"] = skip, 0
        self.recent = self.services.store.recent(self.game.id, LISTED + 1, skip)

    def show_board(self, record: Record) -> None:
        self.board = record.setup.board
        standings = self.services.store.standings(CHARTED, board=self.board)
        charts = (
            self.trend(record.setup.mode, standings),
            self.game.insight(self.services, standings),
        )
        self.charts = [chart for chart in charts if chart and standings]

    def choose_board(self, record: Record) -> None:
        self.show_board(record)
        self.section = "charts"

    def show_section(self, section: str) -> None:
        self.section = section

    def day(self, played_at: str) -> str:
        return self.t.date(date.fromisoformat(played_at[:10]))

    def trend(self, mode: str, standings: list[Standing]) -> Chart:
        t, measure = self.t, self.game.measure(self.t, mode)
        marks = tuple(standing.mark for standing in standings) or (0,)
        rounds = t.plural("{n} round", "{n} rounds", len(standings))
        summary = t(
            "{measure}: first {first}, latest {latest}, average {average}",
            measure=measure,
            first=marks[0],
            latest=marks[-1],
            average=t.number(sum(marks) / len(marks), 1),
        )
        days = {day: self.day(day) for day in {standing.played_at[:10] for standing in standings}}
        labels = tuple(days[standing.played_at[:10]] for standing in standings)
        series = (Series(measure, marks),)
        return Chart("lines", t("Trend"), f"{rounds}. {summary}", rounds, measure, labels, series)

    def watch(self, id: int) -> Push | None:
        record = self.services.store.record(id)
        return record and Push(ReplayScene(self.services, record))

    def ask_to_erase(self) -> Push:
        def erase() -> None:
            if self.services.store.erase_history(self.services.today):
                self.services.notices.post(t("Your history was erased."))
            self.show_game(self.game)

        t = self.t
        warning = t("Every round, best and replay of every game will be gone for good.")
        return Push(Dialog(self.services, t("Erase your history?"), warning, (t("Erase"), erase)))

    def entry(
        self, id: str, record: Record, under: str, action: Action, icon: str, selected: bool = False
    ) -> Node:
        result = self.game.describe(self.t, record.setup.mode, record.result.mark)
        widget = Widget(
            id, "tile", f"{result}, {under}", record.result.score, enabled=True
        )._replace(state="selected" if selected else None, tone="accent", control=Control(action))
        lines = Column(
            text(f"{id}-result", result, 20, bold=True, align=0, rows=1, icon=icon, speech=""),
            text(f"{id}-label", under, 15, align=0, rows=2, tone="quiet", speech=""),
            gap=0,
        )
        return Panel(widget, lines, (16, 7))

    def bests_view(self) -> Node:
        rows = (
            self.entry(
                f"best-{i}",
                record,
                self.game.label(self.t, record.setup),
                partial(self.choose_board, record),
                icon="star" if record.sets_best else "",
                selected=record.setup.board == self.board,
            )
            for i, record in enumerate(self.bests)
        )
        return self.paged("bests", *rows)

    def recent_view(self) -> Node:
        t = self.t
        rows = [
            self.entry(
                f"round-{record.id}",
                record,
                f"{self.day(record.played_at)} · {self.game.label(t, record.setup)}",
                partial(self.watch, record.id),
                icon="play",
            )
            for record in self.recent[:LISTED]
        ]
        newer = button(
            "newer-button", t("Newer rounds"), partial(self.show_recent, self.skip - LISTED)
        )
        older = button(
            "older-button", t("Older rounds"), partial(self.show_recent, self.skip + LISTED)
        )
        more = len(self.recent) > LISTED
        return self.paged("recent", newer if self.skip else None, *rows, older if more else None)

    def charts_view(self, stacked: bool) -> Node:
        views = [chart_panel(f"chart-{i}", chart) for i, chart in enumerate(self.charts)]
        return Column(*views) if stacked else Row(*(view.sharing() for view in views))

    def body(self, frame: Frame) -> Node:
        t = self.t
        if not self.bests:
            empty = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
            return Column(Picture(self.game.emblem, 1.6, 40, 190), empty, gap=24)
        if frame.width / frame.text_scale >= 1200 and not frame.tall:
            bests, recent = (
                Sheet(text(f"{id}-title", t(SECTIONS[id]), bold=True, align=0, speech=""), view)
                for id, view in (("bests", self.bests_view()), ("recent", self.recent_view()))
            )
            return Row(
                bests.sharing(), self.charts_view(True).sharing(1.9), recent.sharing(), gap=20
            )
        tabs = (
            chip(f"section-{id}", t(name), id == self.section, partial(self.show_section, id))
            for id, name in SECTIONS.items()
        )
        views = {"bests": self.bests_view, "recent": self.recent_view}
        view = views.get(self.section, partial(self.charts_view, frame.tall))()
        return Sheet(Flow(*tabs), view)

    def view(self, frame: Frame) -> Node:
        t, services = self.t, self.services
        games = (
            chip(
                f"records-{game.id}",
                t(game.title),
                game is self.game,
                partial(self.show_game, game),
                default=True,
            )
            for game in services.games
        )
        export = button("export-button", t("Export"), partial(export_history, services))
        erase = button("erase-button", t("Erase"), self.ask_to_erase)
        header = Column(self.plain_header(frame, t("Records"), export, erase), Flow(*games), gap=4)
        return self.page(frame, header, self.body(frame))
