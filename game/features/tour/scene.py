"""The tour's map: a region with its stops, and the card of the one that the player stands on."""

from functools import partial

from game.arcade import Arcade
from game.core.duel import RIVALS
from game.core.players import AVATARS
from game.countries.country import REGION_NAMES
from game.countries.map import Camera
from game.engine.gfx import Confetti, Sparks, icons
from game.engine.text import N_, dotted
from game.engine.ui.adaptive import by_shape, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, Transformed, altered
from game.engine.ui.pictures import Picture
from game.engine.ui.scene import Push
from game.engine.ui.theme import GOLD, SEA_SKY, Tone
from game.engine.ui.widget import Point, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.emoji import EmojiArt
from game.engine.widgets.panels import piece
from game.engine.widgets.text import strong
from game.features.tour.art import Route, TourMapArt, TravellerArt, filled_countries
from game.features.tour.journey import JourneyScene
from game.features.tour.layout import RegionMap, WorldMap
from game.features.tour.model import SKIPPED, Journey, StopState
from game.features.tour.playing import open_stop
from game.features.tour.stops import Stop
from game.features.tour.widgets import place_of, star_total, stop_widget
from game.round.result import PERFECT_SCRAPS
from game.ui.avatars import avatar_picture
from game.ui.flags import flag
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot, speak
from game.ui.page import Hint, Page
from game.ui.stars import AwardSound, OneStarArt, goal_list

_HINT = Hint(keys=N_("{left} and {right} to travel · {confirm} to play · {back} to go back"))


class TourScene(Page):
    """The map. When the last stop has just been passed, it shows the whole world once."""

    name = "tour"
    sky = SEA_SKY

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade = arcade
        self.journey = Journey.of(arcade.services.store, arcade.services.settings)
        self.stop = self._came_from = self.journey.next_stop
        self._is_finale = False

    def on_enter(self) -> None:
        before, self.journey = self.journey, Journey.of(self.services.store, self.services.settings)
        self.filled, self.focus = filled_countries(self.journey), ""
        if self.journey.is_finished and not before.is_finished:
            self._begin_finale()
        elif self.journey.passed != before.passed:
            self._travel_to(self.journey.next_stop)
            self.services.effects.start(Sparks("traveller", GOLD, delay_ms=800))
            speak(self.services, Mood.CHEERING, delay_ms=500)

    def _begin_finale(self) -> None:
        self._is_finale = True
        self.services.audio.play(AwardSound.FANFARE)
        speak(self.services, Mood.PROUD, delay_ms=2400)
        for n, anchor in enumerate(("finale", "finale-player", "mascot")):
            self.services.effects.start(Confetti(anchor, PERFECT_SCRAPS + n, delay_ms=1200 * n))

    def _travel_to(self, stop: Stop) -> None:
        self._came_from, self.stop, self.focus = self.stop, stop, ""

    def choose(self, stop: Stop) -> Push | None:
        """The first press travels to a stop, and the second plays it."""
        if stop is self.stop:
            return self.play()
        self._travel_to(stop)
        return None

    def step(self, step: int) -> None:
        self._travel_to(self.journey.beside(self.stop, step))

    def steer(self, stop: Stop, way: Point) -> bool:
        """The arrows follow the route, as in a list, and leave it at either end."""
        following = f"stop-{stop.number + int(sum(way))}"
        own = self.journey.stops_in(stop.region)
        is_here = any(f"stop-{each.number}" == following for each in own)
        self.focus = following if is_here else self.focus
        return is_here

    def play(self) -> Push:
        return Push(open_stop(self.arcade, self.stop))

    def _skip(self) -> None:
        self.services.remember_choice(SKIPPED, self.stop.id)
        self.on_enter()

    def _open_journey(self) -> Push:
        self._is_finale = False
        return Push(JourneyScene(self.arcade, self._travel_to))

    def view(self) -> Node:
        t = self.t
        if self._is_finale:
            header = self.header(t("World tour"), star_total(t, self.journey))
            return self.page(header, self.finale())
        journey = button("journey-button", t("Your journey"), self._open_journey)
        header = self.header(t("World tour"), star_total(t, self.journey), journey)
        regions = Row(choice_bar("regions", *map(self._region_chip, self.journey.regions)))
        card, stops = Sized(self.card(), Scaled(340, 470)), Column(regions, self.region())
        body = by_shape(Row(stops.grow(), card), Column(stops, card))
        return self.page(header, body, _HINT)

    def map(self, camera: Camera, points: tuple[Point, ...]) -> Widget:
        first = self.journey.stops_in(self.stop.region)[0]
        art = TourMapArt(camera, self.filled, Route(points, self.journey.passed - first.number + 1))
        return Widget("tour-map", "map", art=art)

    def region(self) -> Node:
        journey, player = self.journey, self.services.player
        stops = {}
        for stop in journey.stops_in(self.stop.region):
            choose, steer = partial(self.choose, stop), partial(self.steer, stop)
            stops[stop] = stop_widget(self.t, journey, stop, choose, steer)
        art = TravellerArt(player.avatar, player.symbol)
        traveller = Widget("traveller", "icon", value=self.stop.number, art=art)
        return RegionMap(stops, self.map, traveller, (self._came_from, self.stop))

    def _region_chip(self, region: str) -> Node:
        stop, name = self.journey.way_into(region), self.t(REGION_NAMES[region])
        id, travel = f"tour-{region}", partial(self._travel_to, stop)
        if self.journey.state(stop) is not StopState.LOCKED:
            return chip(id, name, travel, selected=region == self.stop.region)
        locked = chip(id, name, travel, selected=False, emoji="lock")
        return altered(locked, state="unavailable", enabled=False)

    def card(self) -> Node:
        t, stop, mission = self.t, self.stop, self.stop.mission
        rival = stop.rival and t.labelled(t(AVATARS[stop.rival]), t(RIVALS[stop.rival]))
        what = dotted(t(mission.rules.title), rival or t(mission.mode.name))

        def with_arrows(widget: Widget) -> Widget:
            return widget._replace(
                control=widget.control and widget.control._replace(adjust=self.step)
            )

        words = t.in_context("start a round", "Play")
        play = main_button("tour-play-button", words, self.play, icon=icons.PLAY)
        skip = button("skip-button", t("Skip for now"), self._skip)
        picture = Widget("stop-picture", "icon", art=EmojiArt(stop.picture))
        content = Column(
            by_shape(hidden_with_large_text(flag("stop-flag", stop.country, 44, 60)), None),
            strong("stop-place", place_of(t, stop), Scaled(18, 13), Tone.QUIET_DARK, rows=2),
            strong("stop-title", t(stop.title), Scaled(28, 18), Tone.DARK, rows=3),
            hidden_with_large_text(Picture(picture, 1, 30, 96)),
            strong("stop-mode", what, Scaled(16, 12), Tone.QUIET_DARK, rows=2),
            goal_list(t, mission.slot, self.journey.rating(stop), Tone.DARK),
            Transformed(play, with_arrows),
            skip if self.journey.can_skip(stop) else None,
            gap=Scaled(8, 2),
        )
        card = piece(Widget("stop-card", "panel"), content, Tone.PAPER, pad=(22, Scaled(22, 6)))
        return Column(card)

    def finale(self) -> Node:
        t, journey = self.t, self.journey
        stars = {}
        for stop in journey.stops:
            count, state = int(journey.rating(stop) or 0), journey.state(stop).value
            art = OneStarArt(count > 0)
            stars[stop] = Widget(f"stop-{stop.number}", "tile", value=count, state=state, art=art)
        title = strong("finale", t("You have been all around the world!"), Scaled(38, 22), rows=2)
        words = Column(
            title, Row(main_button("journey-button", t("Your journey"), self._open_journey))
        )
        player = avatar_picture("finale-player", self.services.player, Scaled(140, 70))
        friend = Sized(mascot(self.services, Mood.PROUD, 160), Scaled(180, 90))
        under = Sized(Row(player, words.grow(), friend), max_height=170)
        return Column(WorldMap(stars, self.map), under)
