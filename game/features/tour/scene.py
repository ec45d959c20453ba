"""The tour's map: a region with its stops, and the card of the one that the player stands on."""

from functools import partial

from game.core.duel import RIVALS
from game.core.players import AVATARS
from game.countries.country import REGION_NAMES
from game.countries.map import Camera
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.text import N_
from game.engine.ui.adaptive import by_shape, dropped_first
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, Transformed
from game.engine.ui.pictures import Fill, Picture, Square
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Control, Point, Widget
from game.engine.widgets.buttons import button, icon_button, main_button
from game.engine.widgets.chips import ChipGroundArt, PictureChipArt
from game.engine.widgets.emoji import EmojiArt, emoji
from game.engine.widgets.panels import panel, piece
from game.engine.widgets.text import caption, text
from game.features.tour.art import Route, TourMapArt, TravellerArt, filled_countries
from game.features.tour.journey import JourneyScene
from game.features.tour.layout import FinaleLayout, MapLayout
from game.features.tour.model import SKIPPED, Journey, StopState
from game.features.tour.playing import open_stop
from game.features.tour.stops import Stop
from game.features.tour.widgets import place_of, star_total, stop_picture, stop_widget
from game.games.higher_lower.entry import SEA_SKY
from game.play.arcade import Arcade
from game.play.avatars import avatar_picture
from game.play.flags import flag
from game.play.layout import GameFrame
from game.play.mascot.model import Mood
from game.play.mascot.widgets import mascot, speak
from game.play.page import USUAL_HINT, Hint, Page, heading
from game.play.regions import RegionArt
from game.play.result import PERFECT_SCRAPS
from game.play.stars import AwardSound, OneStarArt, goal_list
from game.play.wording import dotted

HINT = Hint(keys=N_("{left} and {right} to travel · {confirm} to play · {back} to go back"))


class TourScene(Page):
    """The map. When the last stop has just been passed, it shows the whole world once."""

    name = "tour"
    sky = SEA_SKY

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade
        self.journey = Journey.of(arcade.services.store, arcade.services.settings)
        self.stop = self.came_from = self.journey.next_stop
        self.is_finale = False

    def on_enter(self) -> None:
        before, self.journey = self.journey, Journey.of(self.services.store, self.services.settings)
        self.filled, self.focus = filled_countries(self.journey), ""
        if self.journey.is_finished and not before.is_finished:
            self.begin_finale()
        elif self.journey.passed != before.passed:
            self.travel_to(self.journey.next_stop)
            self.services.effects.start(Sparks("traveller", GOLD, delay_ms=800))
            speak(self.services, Mood.CHEERING, delay_ms=500)

    def begin_finale(self) -> None:
        self.is_finale = True
        self.services.audio.play(AwardSound.FANFARE)
        speak(self.services, Mood.PROUD, delay_ms=2400)
        for n, anchor in enumerate(("finale", "finale-player", "mascot")):
            self.services.effects.start(Confetti(anchor, PERFECT_SCRAPS + n, delay_ms=1200 * n))

    def travel_to(self, stop: Stop) -> None:
        self.came_from, self.stop, self.focus = self.stop, stop, ""

    def choose(self, stop: Stop) -> Push | None:
        """The first press travels to a stop, and the second plays it."""
        if stop is self.stop:
            return self.play()
        self.travel_to(stop)
        return None

    def step(self, step: int) -> None:
        self.travel_to(self.journey.beside(self.stop, step))

    def steer(self, stop: Stop, way: Point) -> bool:
        """The arrows follow the route, as in a list, and leave it at either end."""
        following = f"stop-{stop.number + int(sum(way))}"
        is_here = any(
            f"stop-{each.number}" == following for each in self.journey.stops_in(stop.region)
        )
        self.focus = following if is_here else self.focus
        return is_here

    def play(self) -> Push:
        return Push(open_stop(self.arcade, self.stop))

    def skip(self) -> None:
        self.services.remember_choice(SKIPPED, self.stop.id)
        self.on_enter()

    def open_journey(self) -> Push:
        self.is_finale = False
        return Push(JourneyScene(self.arcade, self.travel_to))

    def view(self) -> Node:
        t = self.t
        region = "" if self.is_finale else t(REGION_NAMES[self.stop.region])
        title = Row(self.back_button(), heading("title", t("World tour"), region).grow(), gap=14)
        journey = icon_button("journey-button", icons.LIST, t("Your journey"), self.open_journey)
        figures = Row(star_total(t, self.journey), None if self.is_finale else journey)
        part, hint = (self.finale(), USUAL_HINT) if self.is_finale else (self.region(), HINT)
        return GameFrame(title, figures, [part], self.footer(hint))

    def map(self, camera: Camera, points: tuple[Point, ...]) -> Node:
        first = self.journey.stops_in(self.stop.region)[0]
        art = TourMapArt(camera, self.filled, Route(points, self.journey.passed - first.number + 1))
        return Fill(Widget("tour-map", "map", art=art), 0)

    def region(self) -> MapLayout:
        journey, player = self.journey, self.services.player
        stops = {
            stop: stop_widget(
                self.arcade, journey, stop, partial(self.choose, stop), partial(self.steer, stop)
            )
            for stop in journey.stops_in(self.stop.region)
        }
        art = TravellerArt(player.avatar, player.symbol)
        return MapLayout(
            stops=stops,
            map=self.map,
            card=self.card(),
            regions=panel(
                "regions", Column(*map(self.region_row, journey.regions), gap=2), pad=(8, 8)
            ),
            region_chips=[self.region_chip(region) for region in journey.regions],
            traveller=Widget("traveller", "icon", value=self.stop.number, art=art),
            way=(self.came_from, self.stop),
        )

    def region_button(self, region: str) -> Widget:
        stop, name = self.journey.way_into(region), self.t(REGION_NAMES[region])
        is_open = self.journey.state(stop) is not StopState.LOCKED
        state = "selected" if region == self.stop.region else None if is_open else "unavailable"
        control = Control(partial(self.travel_to, stop))
        return Widget(f"tour-{region}", "tile", name, state=state, enabled=is_open, control=control)

    def region_chip(self, region: str) -> Node:
        widget = self.region_button(region)
        picture = RegionArt(region) if widget.enabled else EmojiArt("lock")
        return Square(widget._replace(art=PictureChipArt(picture), has_tooltip=True), 52)

    def region_row(self, region: str) -> Node:
        widget, stars = self.region_button(region), self.journey.stars(region)
        id, tone = widget.id, Tone.DARK if widget.state == "selected" else Tone.TEXT
        star = Picture(Widget(f"{id}-star", "icon", art=OneStarArt()), 1, 22, 22)
        count = Row(star, caption(f"{id}-stars", str(stars), 18, tone, bold=True), gap=3)
        name = caption(f"{id}-name", widget.text, 19, tone, bold=True, align=0)
        row = Row(name.grow(), count if widget.enabled else emoji(f"{id}-lock", "lock", 24), gap=4)
        return Panel(widget._replace(art=ChipGroundArt()), Sized(row, min_height=50), (14, 0))

    def card(self) -> Node:
        t, stop, mission = self.t, self.stop, self.stop.mission
        rival = stop.rival and t.labelled(t(AVATARS[stop.rival]), t(RIVALS[stop.rival]))
        what = dotted(t(mission.rules.title), rival or t(mission.mode.name))
        play = Transformed(
            main_button(
                "tour-play-button",
                t.in_context("start a round", "Play"),
                self.play,
                icon=icons.PLAY,
            ),
            lambda widget: widget._replace(
                control=widget.control and widget.control._replace(adjust=self.step)
            ),
        )
        skip = (
            button("skip-button", t("Skip for now"), self.skip)
            if self.journey.can_skip(stop)
            else None
        )
        picture = Widget("stop-picture", "icon", art=EmojiArt(stop_picture(self.arcade, stop)))
        content = Column(
            by_shape(dropped_first(flag("stop-flag", stop.country, 44, 60)), None),
            text(
                "stop-place",
                place_of(t, stop),
                Scaled(18, 13),
                bold=True,
                rows=2,
                tone=Tone.QUIET_DARK,
            ),
            text("stop-title", t(stop.title), Scaled(28, 18), bold=True, rows=3, tone=Tone.DARK),
            dropped_first(Picture(picture, 1, 30, 96)),
            text("stop-mode", what, Scaled(16, 12), bold=True, rows=2, tone=Tone.QUIET_DARK),
            goal_list(t, mission.slot, self.journey.medal(stop), Tone.DARK),
            play,
            skip,
            gap=Scaled(8, 2),
        )
        return Column(
            piece(Widget("stop-card", "panel"), content, Tone.PAPER, pad=(22, Scaled(22, 6)))
        )

    def finale(self) -> FinaleLayout:
        t, journey = self.t, self.journey
        stars = {
            stop: Widget(
                f"stop-{stop.number}",
                "tile",
                value=int(journey.medal(stop) or 0),
                state=journey.state(stop).value,
                art=OneStarArt(bool(journey.medal(stop))),
            )
            for stop in journey.stops
        }
        words = Column(
            text(
                "finale",
                t("You have been all around the world!"),
                Scaled(38, 22),
                bold=True,
                rows=2,
            ),
            Row(main_button("journey-button", t("Your journey"), self.open_journey)),
        )
        player = avatar_picture("finale-player", self.services.player, Scaled(140, 70))
        friend = Sized(mascot(self.services, Mood.PROUD, 160), Scaled(180, 90))
        return FinaleLayout(stars, self.map, Row(player, words.grow(), friend))
