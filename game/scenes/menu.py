"""The first screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from pygame import Rect

from game.core.text import N_
from game.gfx import icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas
from game.scenes.daily_run import DailyRun, streak_of
from game.scenes.game import Game, Games, SideTile
from game.scenes.page import Hint, Page, dotted, key_labels
from game.scenes.tiles import CompanyArt, game_tile, link_tile, player_chip, tile_row
from game.scenes.wording import days_in_a_row, describe_score, relaxed
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Node, Panel, Picture, Row, Sized, part_of
from game.ui.scene import Go, Push, Scene
from game.ui.theme import Tone, rgb
from game.ui.viewport import Viewport
from game.ui.widget import Action, Control, Widget
from game.widgets.buttons import button
from game.widgets.panels import BadgeArt, TileArt
from game.widgets.text import fine_print, text

HINT = Hint(
    N_("Click a game to play"), N_("Tap a game to play"), N_("{move} to choose · {confirm} to play")
)


def destinations() -> Mapping[str, Callable[[Services, Games], Scene]]:
    from game.scenes.destinations import DESTINATIONS

    return DESTINATIONS


class MenuScene(Page):
    """A tile for each game with its best, and the way to every other screen."""

    name = "menu"
    max_width = 1190
    accent = rgb("#7c8cff")

    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services)
        self.games = games

    def on_enter(self) -> None:
        store, today = self.services.store, self.services.today
        self.statuses = {game.id: self.best_of(game) for game in self.games}
        self.cabinet = store.cabinet()
        self.side_tiles = [g.side_tile(self.services, g) for g in self.games if g.side_tile]
        self.run = DailyRun(self.services, today)
        played = store.deals.daily_days()
        self.streak = streak_of(played, today)
        days = (today - timedelta(n) for n in range(6, -1, -1))
        self.week = tuple((day.day, played.get(day, False)) for day in days)

    def best_of(self, game: Game[Any]) -> str:
        """The best of the round that the game's tile leads to, in words."""
        services, t = self.services, self.t
        free = game.free_rounds(services)
        setup = free.setup()._replace(pace=services.settings.pace)
        best = services.store.best(free.mode.leaderboard_key(setup))
        if best is None:
            return dotted(t.in_context("start a round", "Play"), relaxed(t, setup.pace))
        return t("Best: {result}", result=describe_score(t, game.rules, setup, best.result.score))

    def on_new_day(self) -> None:
        self.on_enter()

    def on_back(self) -> None:
        """Only the Quit button quits."""

    def hint_text(self, viewport: Viewport, hint: Hint) -> str:
        key = key_labels(self.services, viewport.device)[Intent.SPEECH]
        return dotted(super().hint_text(viewport, hint), self.t("{key} for speech", key=key))

    def view(self, viewport: Viewport) -> Node:
        games = tile_row(viewport, [self.tile(viewport, game) for game in self.games])
        body = Column(games, self.small_tiles(viewport), gap=18)
        header = Sized(self.title_row(viewport), min_height=72)
        return self.page(viewport, header, body, HINT)

    def footer(self, viewport: Viewport, hint: Hint) -> Node:
        t = self.t
        credits = button("credits-button", t("Credits"), self.opens("credits"))
        quit = button("quit-button", t("Quit"), lambda: Go.QUIT)
        code = button("challenge-button", t("Enter a code"), self.opens("challenge"))
        records = button("records-button", t("Records"), self.opens("records"))
        line = super().footer(viewport, hint)
        if viewport.width / viewport.text_scale < 1100:
            return Column(Row(records, code, credits, quit, gap=16), line, gap=2)
        return Row(records, code, line.grow(), credits, quit, gap=12)

    def title_row(self, viewport: Viewport) -> Node:
        t = self.t
        logo = Picture(Widget("logo", "icon", art=BadgeArt(icons.TICK, Tone.SUCCESS)), 1, 52, 52)
        slogan = fine_print(
            "tagline", t("Be quick. Know the world. Forget nothing."), rows=1, size=16, align=0
        )
        title = Column(
            text("title", "Wits Arcade", 42, bold=True, align=0, rows=1, role="heading"),
            slogan if viewport.text_scale < 1.4 else None,
            gap=-7,
        )
        settings = button("settings-button", t("Settings"), self.opens("settings"))
        chip = player_chip(
            viewport,
            self.services,
            len(self.cabinet.held()),
            self.opens("players"),
        )
        if viewport.tall:
            return Column(Row(logo, title.grow(), gap=14), Row(chip.grow(), settings, gap=14))
        return Row(logo, title.grow(), chip, settings, gap=14)

    def tile(self, viewport: Viewport, game: Game[Any]) -> Node:
        def play() -> Push:
            return Push(game.open(self.services, game.free_rounds(self.services)))

        status = self.statuses[game.id]
        medals = [max(self.cabinet.held(m), default=None) for m in game.rules.modes if m.medals]
        return game_tile(viewport, self.services, game, status=status, medals=medals, action=play)

    def opens(self, name: str) -> Action:
        return lambda: Push(destinations()[name](self.services, self.games))

    def small_tiles(self, viewport: Viewport) -> Node:
        t, daily = self.t, self.daily_tile(viewport)
        party = SideTile(
            "party-button", CompanyArt(), t("Party"), t("2 to 4 players"), self.opens("party")
        )
        others = [link_tile(viewport, tile) for tile in (*self.side_tiles, party)]
        if viewport.tall:
            return Column(daily, Row(*(tile.grow() for tile in others), gap=18), gap=18)
        return Row(daily.grow(), *(tile.grow() for tile in others), gap=22)

    def daily_tile(self, viewport: Viewport) -> Node:
        t, id = self.t, "daily-button"
        played = [t(leg.rules.title) for leg in self.run.legs if leg.is_over]
        if self.run.next_leg is None:
            done = t("Today: {result}", result=t.plural("{n} point", "{n} points", self.run.total))
        else:
            done = t("{done} of {all} done today", done=len(played), all=len(self.games))
            done += f" ({', '.join(played)})" if played else ""
        days = days_in_a_row(t, self.streak) if self.streak else ""
        content = Column(
            text(
                f"{id}-title",
                t("Daily run"),
                26,
                bold=True,
                align=0,
                rows=1,
                tone=Tone.DARK,
                speech="",
            ),
            text(
                "daily-status",
                dotted(done, days),
                16,
                align=0,
                rows=2,
                tone=Tone.DARK,
                value=self.streak,
            ),
            Fill(Widget("daily-week", "picture", art=WeekArt(self.week)), 36, 36)
            if viewport.text_scale < 1.4
            else None,
            gap=3,
        )
        art, control = TileArt(Tone.HIGHLIGHT, filled=True), Control(self.opens("daily"))
        widget = Widget(id, "button", t("Daily run"), enabled=True, art=art, control=control)
        return Panel(widget, part_of(id, content), (24, 16))


@dataclass
class WeekArt(Art):
    """The last seven days, each with its number, and with a tick if its daily was played."""

    days: tuple[tuple[int, bool], ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, ink = Rect(widget.rect), canvas.theme.background
        side = min(rect.h, rect.w // 8) // 2 * 2
        for i, (number, played) in enumerate(self.days):
            left = rect.x + i * min(1.35 * side, (rect.w - side) / 6)
            place = Rect(left, rect.y + round(canvas.px(4) * look.press), side, side)
            if played:
                canvas.disc(place.center, side / 2, ink)
                canvas.icon(icons.TICK, place.center, side * 0.5, canvas.theme.highlight)
            else:
                canvas.box(place, side // 2, None, ink, canvas.px(3 if i == 6 else 1))
                canvas.label(str(number), place, side * 0.42, ink)
