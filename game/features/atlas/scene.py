"""The atlas's screen."""

from functools import partial
from math import inf

from game.arcade import Arcade
from game.countries.builtin import built_in
from game.countries.country import REGION_NAMES, Country
from game.engine.gfx import icons
from game.engine.text import N_, sentences
from game.engine.ui.adaptive import Flow, by_shape, by_text_size, by_width, grid_of
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Point, Rect, Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.chips import Tabs
from game.engine.widgets.emoji import emoji
from game.engine.widgets.header import Header
from game.engine.widgets.panels import panel, tile
from game.engine.widgets.text import caption, fine_print, strong, subcaption
from game.features.atlas.art import AtlasArt, SwatchArt
from game.features.atlas.card import NAMES, CountryCard
from game.features.atlas.cursor import CLOSE, MapCursor
from game.features.atlas.model import Atlas, Knowledge, aim_at_region, describe_known
from game.games.higher_lower.rules import RULES
from game.round.scene import RoundScene
from game.ui.choice import Choice, ChoiceScene
from game.ui.page import Hint, Page, heading

_ICONS = {Knowledge.KNOWN: icons.TICK, Knowledge.LEARNING: icons.RING, Knowledge.NOT_MET: None}
_HINT = Hint(
    N_("Click a country"),
    N_("Tap a country"),
    N_("{move} for a country · {confirm} to zoom · {next} for the buttons"),
)


class AtlasScene(Page):
    """The map with its regions, beside a card about the chosen country."""

    name = "atlas"

    def __init__(self, arcade: Arcade, records_tabs: Node) -> None:
        super().__init__(arcade.services)
        self._records_tabs = records_tabs
        game = arcade.game(RULES.id)
        self.arcade, self.accent, self.sky = arcade, game.accent, game.sky
        self.cursor = MapCursor()
        self.tabs = Tabs("map-tab")  # with large text, the map, the regions and the card take turns

    def on_enter(self) -> None:
        self.atlas = Atlas.of(self.services.store)

    def _list_by_name(self) -> Push:
        def pick(code: str) -> Go:
            self.cursor.choose(code)
            self.tabs.show("card-tab")
            self.open_pages = {}
            return Go.BACK

        def choice(country: Country) -> Choice:
            name, knowledge = self.t.country(country.name), self.atlas.knowledge(country)
            id, action = f"country-{country.code}", partial(pick, country.code)
            spoken = sentences([name, self.t(NAMES[knowledge])])
            is_chosen = country is self.cursor.chosen
            return Choice(id, name, action, is_chosen, _ICONS[knowledge], spoken)

        choices = [*map(choice, self.atlas.countries)]
        choices.sort(key=lambda each: self.t.sort_key(each.label))
        return Push(ChoiceScene(self.services, self.t("Countries"), choices, width=300))

    def _practise(self) -> Push:
        free = self.arcade.free_play(RULES)
        aim_at_region(free, self.cursor.chosen.region)
        scene = RoundScene(self.arcade, free)
        scene.start()  # it has no timer, so there is nothing to get ready for
        return Push(scene)

    def view(self) -> Node:
        t, known = self.t, self.atlas.count(Knowledge.KNOWN)
        progress = describe_known(t, known, len(self.atlas.countries))
        title = heading("title", t("Records"), progress, subtitle_id="atlas-known", value=known)
        one_line = strong("atlas-known", progress, 16, align=0, value=known)
        title = by_text_size(title, one_line)  # which leaves the map its height
        return self.page(Header(self.back_button(), title, self._records_tabs), self.body(), _HINT)

    def _map_buttons(self) -> list[Node]:
        t, cursor = self.t, self.cursor
        words = t("Zoom out") if cursor.zoom == CLOSE else t("Zoom in")
        zoom = button("zoom-button", words, cursor.next_zoom)
        return [zoom, button("countries-button", t("By name"), self._list_by_name)]

    def body(self) -> Node:
        t, country = self.t, self.cursor.chosen
        words = t("Practice: {region}", region=t(REGION_NAMES[country.region]))
        card = CountryCard(t, self.atlas, country)
        portrait, facts, sources = card.portrait(), card.facts(), card.sources()
        practice = main_button("practice-button", words, self._practise)
        key, regions = self.key(), [self.region(region).grow() for region in REGION_NAMES]
        two_rows = grid_of(regions, 3, gap=8)
        tools = self._map_buttons()
        row = by_width(1200, Row(*regions, gap=8), two_rows)
        world = Column(self.map(), Flow(key, *tools), row, gap=8)

        content = Column(*portrait, *facts, sources, practice, gap=6)
        upright = panel("country-card", content, pad=(18, 12))
        halves = Row(Column(*portrait).grow(), Column(*facts, gap=4).grow(1.2), gap=24)
        wide = Row(world.grow(), Sized(upright, 330, max_height=inf), gap=16)
        both = by_shape(
            wide, Column(world, panel("country-card", Column(halves, sources, practice)))
        )
        name = t.country(country.name)
        tabs = {
            "map-tab": (t("Map"), Row(self.map(speech=name).grow(), Column(*tools))),
            "regions-tab": (t("Regions"), self.paged("world", key, *regions)),
            "card-tab": (name, self.paged("card", *portrait[1:], *facts, sources, Row(practice))),
        }
        return by_text_size(both, self.tabs.view(tabs))

    def map(self, speech: str = "") -> Node:
        def point_at(point: Point, rect: Rect) -> None:
            cursor.point_at((point[0] - rect.x, point[1] - rect.y), (rect.w, rect.h))

        cursor, code = self.cursor, self.cursor.chosen.code
        control = Control(cursor.next_zoom, default=True, spoken=self.t("Map"))
        control = control._replace(point_at=point_at, steer=cursor.steer)
        states = tuple((c.code, self.atlas.knowledge(c)) for c in self.atlas.countries)
        art = AtlasArt(states, code, cursor.view, tuple(cursor.names.items()))
        widget = Widget("map", "map", value=code, art=art, control=control, speech=speech)
        return panel("map-panel", Fill(widget, 200, 900), pad=(10, 10))

    def key(self) -> Node:
        def entry(knowledge: Knowledge) -> Node:
            swatch = Widget(f"key-{knowledge}", "picture", art=SwatchArt(knowledge))
            count = self.atlas.count(knowledge)
            words = self.t.labelled(self.t(NAMES[knowledge]), count)
            label = fine_print(f"count-{knowledge}", words, 16, rows=1, value=count)
            return Row(Picture(swatch, 1, 20, 20), label, gap=8)

        return Flow(*map(entry, NAMES), gap=26)

    def region(self, region: str) -> Node:
        t, id, countries = self.t, f"atlas-{region}", built_in().pool(region)
        name, known = t(REGION_NAMES[region]), self.atlas.count(Knowledge.KNOWN, countries)
        badge = subcaption(f"{id}-count", f"{known}/{len(countries)}", 15)
        if region in self.atlas.finished_regions:
            badge = emoji(f"{id}-trophy", "trophy", 26)
        labels = Row(caption(f"{id}-name", name, 18, align=0).grow(), badge, gap=4)
        content = Column(labels, bar(f"{id}-bar", known / len(countries), Tone.ACCENT), gap=4)
        words = sentences([name, describe_known(t, known, len(countries))])
        control = Control(partial(self.cursor.toggle_region, region))
        state = "selected" if region == self.cursor.region else None
        return tile(id, words, control, content, pad=(12, 12), value=known, state=state)
