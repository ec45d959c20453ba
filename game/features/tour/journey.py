"""The page of the whole journey: every stop with its stars, and the prizes."""

from collections.abc import Callable
from functools import partial

from game.arcade import Arcade
from game.countries.country import REGION_NAMES
from game.engine.ui.adaptive import Flow, IfItFits
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Go
from game.engine.ui.widget import SceneChange
from game.engine.widgets.text import caption
from game.features.tour.layout import STOP_HEIGHT, STOP_WIDTH
from game.features.tour.model import Journey, stars_left
from game.features.tour.stops import PRIZES, Stop
from game.features.tour.widgets import prize_button, star_total, stop_widget
from game.ui.page import Page
from game.ui.stars import star_count


class JourneyScene(Page):
    """A row of stops for each region. Pressing one goes back to the map, at that stop."""

    name = "journey"
    max_width = 1100

    def __init__(self, arcade: Arcade, travel_to: Callable[[Stop], None]) -> None:
        super().__init__(arcade.services)
        self._travel_to = travel_to
        self.journey = Journey.of(arcade.services.store, arcade.services.settings)

    def choose(self, stop: Stop) -> SceneChange:
        self._travel_to(stop)
        return Go.BACK

    def view(self) -> Node:
        t, journey = self.t, self.journey
        won, subtitle = journey.prizes, stars_left(t, journey)
        buttons = (prize_button(self.services, each, 56, is_won=each in won) for each in PRIZES)
        prizes = Flow(*buttons, gap=10)
        body = self.paged("journey", *map(self._region_row, journey.regions), prizes, gap=14)
        header = self.header(t("Your journey"), star_total(t, journey), subtitle=subtitle)
        return self.page(header, body)

    def _region_row(self, region: str) -> Node:
        t, stars = self.t, self.journey.stars(region)
        name = caption(f"{region}-name", t(REGION_NAMES[region]), Scaled(24, 16), align=0)
        title = Row(name.grow(), star_count(f"{region}-stars", stars, 20))
        own = self.journey.stops_in(region)
        stops = (stop_widget(t, self.journey, stop, partial(self.choose, stop)) for stop in own)
        cells = [Sized(Fill(stop, STOP_HEIGHT, STOP_HEIGHT), STOP_WIDTH) for stop in stops]
        beside = Row(Sized(title, Scaled(200, 300)), *cells, gap=14)
        return IfItFits(beside, Column(Sized(title, 660), Row(*cells, gap=4), gap=2))
