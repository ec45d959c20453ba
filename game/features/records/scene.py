"""One mode's best, stars, chart and recent rounds at a time."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from math import inf
from typing import Any

from game.arcade import Arcade, Game, RecordsTab
from game.core.duel import DuelDetails, winner
from game.core.round import Record
from game.engine.gfx import icons
from game.engine.text import dotted, sentences
from game.engine.ui.adaptive import Flow, by_width, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, SameSize, Scaled, Sized, TopColumn, with_text
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Go, Push, Replace
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import button, stepper
from game.engine.widgets.chips import Tabs, chip, choice_bar
from game.engine.widgets.header import Header
from game.engine.widgets.panels import panel, tile
from game.engine.widgets.text import caption, fine_print, note, strong, subcaption
from game.features.records.chart import TrendArt
from game.features.records.goals import GoalsScene
from game.features.records.leaderboard import LeaderboardScene
from game.features.records.model import (
    ModeRecords,
    last_played,
    modes_of,
    open_history,
    trend_words,
)
from game.round.replay import ReplayScene
from game.storage.history import csv_lines
from game.ui import wording
from game.ui.dialog import ask_about_damaged_copies, confirm
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Page, heading
from game.ui.seats import seat_names
from game.ui.stars import describe_stars, stars


class RecordsScene(Page):
    """A game's modes beside the chosen one. The rare buttons appear under More."""

    name = "records"

    def __init__(self, arcade: Arcade, game: Game[Any]) -> None:
        super().__init__(arcade.services)
        self._arcade, self._game, self.accent, self.sky = arcade, game, game.accent, game.sky
        self._tabs, self._shows_more, self._chosen = Tabs("section-bests"), False, 0
        self.focus = f"records-{game.id}"
        self._read()

    def on_enter(self) -> None:
        """Coming back from a replay keeps the page, unless rounds have come or gone meanwhile."""
        if self.services.store.recent(self._game.id, 1) != self._latest:
            self._read()
        self._stars, self._collection = self._arcade.stars(), self.services.store.star_collection()

    def on_back(self) -> Go | None:
        """More closes first."""
        was_open, self._shows_more = self._shows_more, False
        return None if was_open else Go.BACK

    def view(self) -> Node:
        t, name = self.t, wording.short_name(self.t, self.services.player)
        icon = icons.CHEVRON_UP if self._shows_more else icons.CHEVRON_DOWN
        more = button("more-button", t("More"), self._toggle_more, icon=icon)
        under = dotted(name, describe_stars(t, self._stars))
        title = heading("title", t("Records"), under, subtitle_id="star-count", value=self._stars)
        header = Header(self.back_button(), title, _tab_bar(self._arcade, self._game.id), more)
        can_undo = self.services.store.eraser.can_undo(self.services.player)
        undo = button("undo-button", t("Undo"), self._undo, Tone.HIGHLIGHT) if can_undo else None
        rare = [*self._rare_buttons(), undo] if self._shows_more else [undo]
        body = hidden_with_large_text(self._body()) if self._shows_more else self._body()
        buttons = Flow(*rare) if any(rare) else None
        return self.page(header, TopColumn(buttons, Sized(body, max_height=inf)))

    def _read(self) -> None:
        store = self.services.store
        self._modes = modes_of(store, self._game.rules)
        self._latest = store.recent(self._game.id, 1)
        self._choose(last_played(self._modes))

    def _choose(self, index: int) -> None:
        self._chosen, self.open_pages["recent"] = index, 0
        self._trend = self._modes[index].trend()

    def _open_mode(self, index: int) -> None:
        self._choose(index)
        self._tabs.show("section-charts" if self._trend.values else "section-recent")

    def _step_board(self, by: int) -> None:
        self._modes[self._chosen].step_board(by)
        self._choose(self._chosen)

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more

    # The parts of the screen

    def _body(self) -> Node:
        t, chosen = self.t, self._modes[self._chosen]
        modes = self.paged("modes", *map(self._mode_row, range(len(self._modes))), gap=8)
        chart, recent = self._chart(chosen), self._recent(chosen)
        if not chosen.recent:
            empty = note("no-rounds", t("No rounds yet. Play one, and it will be here."))
            recent = Column(mascot(self.services, Mood.THINKING, 200), empty, gap=20)
        right = Column(chart, Sized(recent, min_height=190, max_height=190)) if chart else recent
        parts = {
            "section-bests": (t("Bests"), modes),
            "section-charts": (t("Chart"), chart or recent),
            "section-recent": (t("Recent rounds"), recent),
        }
        wide = Row(TopColumn(modes).grow(), right.grow(1.7), gap=24)
        return by_width(with_text(900), wide, self._tabs.view(parts))

    def _mode_row(self, index: int) -> Node:
        t, records, is_chosen = self.t, self._modes[index], index == self._chosen
        id, mode, best = f"best-{records.mode.id}", records.mode, records.shown
        words = t("No best yet") if records.recent else t("Not played")
        rating = records.rating(self._collection)
        if best and best.rank is not None:
            words = wording.describe_score(t, records.rules, best.setup, best.result.score)
        if best and records.bests[1:]:
            words = dotted(words, wording.describe_options(t, records.rules, best.setup))
        if mode.is_duel:
            words = t("With friends")
        state = "selected" if is_chosen else None
        name = caption(f"{id}-name", t(mode.name), Scaled(22, 16), align=0)
        lines = Column(name, subcaption(f"{id}-result", words, Scaled(18, 14), align=0), gap=-2)
        content = Row(lines.grow(), stars(f"{id}-stars", rating, 36) if mode.star_rules else None)
        said = sentences([t(mode.name), words, describe_stars(t, rating) if rating else ""])
        control = Control(partial(self._open_mode, index))
        value = best and best.result.history_score
        return tile(id, said, control, content, pad=(18, 12), value=value, state=state)

    def _chart(self, records: ModeRecords) -> Node | None:
        if not records.bests:
            return None
        t, (scores, lower_wins, is_time) = self.t, self._trend
        title = strong("trend", trend_words(t, scores, lower_wins), Scaled(22, 14), align=0, rows=2)
        count = t.plural("{n} round", "{n} rounds", len(scores))
        count = dotted(count, t("Time in seconds") if is_time else "")
        art = TrendArt(self._trend) if scores else None
        line = Fill(Widget("chart", "chart", count, len(scores), art=art, detail=count), 80)
        best = records.bests[0]
        what = wording.describe_setup(t, records.rules, best.setup)
        board = stepper("board", t("Mode"), what, best.leaderboard_key, self._step_board, rows=2)
        if len(records.bests) == 1:
            board = fine_print("board", dotted(what, count), 16, rows=1, align=0)
        return panel("chart-panel", Column(title, line, board, gap=4), pad=(20, 14))

    def _recent(self, records: ModeRecords) -> Node:
        def turn(id: str, words: str, step: int) -> Node:
            def leap() -> None:
                records.turn(step)
                self.open_pages["recent"] = 0

            return SameSize(button(id, words, leap), self._round_row(records.recent[0]))

        t, rows = self.t, [partial(self._round_row, record) for record in records.recent]
        if records.skip:
            rows.insert(0, partial(turn, "newer-button", t("Newer rounds"), -1))
        if records.has_older:
            rows.append(partial(turn, "older-button", t("Older rounds"), 1))
        return self.long_list("recent", len(rows), lambda n: rows[n](), gap=6) if rows else Node()

    def _round_row(self, record: Record) -> Node:
        def watch() -> Push | None:
            whole = self.services.store.record(record.id)
            return whole and Push(ReplayScene(self._arcade, whole))

        t, id, rules = self.t, f"round-{record.id}", self._game.rules
        result = wording.describe_score(t, rules, record.setup, record.result.score)
        if rules.mode_of(record.setup).is_for_party:
            names = seat_names(self.services, record.setup.seats)
            result = wording.winning_words(
                t, names, winner(DuelDetails.of(record.result.details).points)
            )
        when = wording.day_in_words(
            t, date.fromisoformat(record.played_at[:10]), self.services.today
        )
        why = wording.describe_play_context(t, record.play_context)
        label = dotted(when, why, wording.describe_options(t, rules, record.setup))
        content = Row(
            caption(f"{id}-result", result, Scaled(20, 14), align=0).grow(),
            subcaption(f"{id}-label", label, Scaled(16, 11), align=0, rows=2).grow(1.2),
            caption(f"{id}-watch", t("Watch"), Scaled(17, 12), icon=icons.PLAY),
        )
        value = record.result.history_score
        row = Sized(content, min_height=Scaled(44, 60))
        return tile(id, f"{result}, {label}", Control(watch), row, pad=(16, 6), value=value)

    # Under More

    def _rare_buttons(self) -> list[Node | None]:
        t, services = self.t, self.services

        def everyone() -> Push:
            shown = self._modes[self._chosen].bests[:1]
            key = shown[0].leaderboard_key if shown else ""
            return Push(LeaderboardScene(services, self._game, key))

        others = services.store.players.all[1:]
        return [
            button("medals-button", t("All goals"), lambda: Push(GoalsScene(self._arcade))),
            button("everyone-button", t("Everyone"), everyone) if others else None,
            button("export-button", t("Export"), self._export),
            button("erase-button", t("Erase"), self._ask_to_erase),
        ]

    def _export(self) -> None:
        def lines() -> Iterator[str]:
            store.players.reload()
            return csv_lines(open_history(store), dict(store.players.by_id), self.t.cldr["decimal"])

        services, store = self.services, self.services.store
        stem = f"wits-arcade-history-{services.today}"
        services.exporter.start(services.home.exports, stem, lines)

    def _ask_to_erase(self) -> Push:
        t, player = self.t, self.services.player
        title = t("Erase the history of {name}?", name=wording.short_name(t, player))
        warning = t(
            "Every round, best, star and replay of {name} will be erased. "
            "You can undo this until you close the game.",
            name=wording.player_name(t, player),
        )
        return confirm(self.services, title, warning, t("Erase"), self._erase)

    def _erase(self) -> Replace | None:
        services = self.services
        services.exporter.wait()
        if not services.store.eraser.erase_history(services.player, services.today):
            return None
        name = wording.player_name(self.t, services.player)
        services.notices.post(self.t("The history of {name} was erased.", name=name))
        return ask_about_damaged_copies(services, name)

    def _undo(self) -> None:
        services = self.services
        if services.store.eraser.undo(services.player):
            name = wording.player_name(self.t, services.player)
            services.notices.post(self.t("The history of {name} is back.", name=name))
            self.on_enter()


def _tab_bar(arcade: Arcade, selected: str) -> Node:
    """A tab for each game, and those of the features. Each is a scene of its own."""

    def open_game(game: Game[Any]) -> Replace:
        return Replace(RecordsScene(arcade, game))

    def open_tab(tab: RecordsTab) -> Replace:
        # It keeps the room of More, so that no tab moves under the pointer.
        more = button("more-button", t("More"), lambda: None, icon=icons.CHEVRON_DOWN)
        gap = SameSize(Node(), more)
        return Replace(tab.open(Row(_tab_bar(arcade, tab.id), hidden_with_large_text(gap))))

    t, tabs = arcade.services.t, (feature.records_tab() for feature in arcade.features)
    doors = {
        g.id: (f"records-{g.id}", t(g.rules.title), partial(open_game, g)) for g in arcade.games
    }
    doors |= {tab.id: (tab.id, tab.name, partial(open_tab, tab)) for tab in tabs if tab}
    chips = (chip(*door, selected=id == selected) for id, door in doors.items())
    return choice_bar("games-bar", *chips)
