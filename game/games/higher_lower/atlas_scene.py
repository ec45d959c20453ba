"""The atlas: a map of the world that fills in as the player learns."""

from functools import partial
from math import inf
from typing import cast
from unicodedata import normalize

from game.core.text import N_
from game.countries.builtin import built_in
from game.countries.country import Country
from game.countries.map import coarse_map
from game.games.higher_lower import atlas_art
from game.games.higher_lower.atlas import Atlas, Knowledge
from game.games.higher_lower.atlas_art import WHOLE_WORLD, AtlasArt, SwatchArt, View
from game.games.higher_lower.atlas_card import NAMES, CountryCard
from game.games.higher_lower.model import Streak
from game.games.higher_lower.rules import POOL, PRACTICE, REGIONS
from game.gfx import icons
from game.scenes.choice import Choice, ChoiceScene
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint, Page
from game.services import Services
from game.ui.layout import (
    Column,
    Fill,
    Flow,
    Node,
    Panel,
    Picture,
    Row,
    Sized,
    part_of,
)
from game.ui.narrator import sentences
from game.ui.scene import Go, Push
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Point, Rect, Widget
from game.widgets.buttons import IconButton, button, chip, main_button
from game.widgets.medals import bar
from game.widgets.panels import TileArt, panel
from game.widgets.text import text

ICONS = {Knowledge.KNOWN: icons.TICK, Knowledge.LEARNING: icons.RING, Knowledge.NOT_MET: None}
HINT = Hint(
    N_("Click a country"),
    N_("Tap a country"),
    N_("{move} for a country · {confirm} to zoom · {next} for the buttons"),
)
WORLD, REGION, CLOSE = range(3)
CLOSE_WIDTH = 170
# Unicode has these four letters after the rest of their alphabet.
UKRAINIAN_ORDER = str.maketrans({"ґ": "гя", "є": "ея", "і": "ия", "ї": "ияя"})


class AtlasScene(Page):
    """The map with its regions, beside a card about the chosen country."""

    name = "atlas"

    def __init__(self, services: Services, game: Game[Streak]) -> None:
        super().__init__(services)
        self.game, self.accent = game, game.accent
        self.by_code = {country.code: country for country in built_in().countries}
        self.chosen = self.by_code["BR"]
        self.zoom = WORLD
        self.shown: View = WHOLE_WORLD
        self.shows_card = False  # where the map and the card have no room side by side

    def on_enter(self) -> None:
        self.atlas = Atlas.of(self.services.store)

    @property
    def card(self) -> CountryCard:
        return CountryCard(self.t, self.atlas, self.chosen)

    def zoom_to(self, zoom: int) -> None:
        self.zoom = min(CLOSE, max(WORLD, zoom))
        # Russia's middle is so far east that Europe would be left small.
        region = (
            c.code
            for c in built_in().pool(self.chosen.region)
            if c.code != "RU" or c is self.chosen
        )
        views = (
            WHOLE_WORLD,
            atlas_art.view_of(region, 400),
            atlas_art.view_of([self.chosen.code], CLOSE_WIDTH),
        )
        self.shown = views[self.zoom]

    def choose(self, code: str | None) -> bool:
        """The map moves only if the country would be out of sight."""
        if code:
            self.chosen, self.open_pages = self.by_code[code], {}
            (x, y), (left, top, width, height) = coarse_map().middles[code], self.shown
            if not (left < x < left + width and top < y < top + height):
                self.zoom_to(self.zoom)
        return bool(code)

    def point_at(self, point: Point, rect: Rect) -> None:
        pixel = point[0] - rect.x, point[1] - rect.y
        self.choose(atlas_art.country_at(pixel, self.shown, (rect.w, rect.h), self.by_code))

    def steer(self, direction: Point) -> bool:
        return self.choose(atlas_art.neighbour(self.chosen.code, direction, self.by_code))

    def show_region(self, region: str) -> None:
        """Pressing the region that is shown goes back to the world."""
        is_shown = self.zoom > WORLD and self.chosen.region == region
        if self.chosen.region != region:
            countries = [country for country in built_in().pool(region) if country.code != "RU"]
            self.chosen = max(countries, key=lambda country: country.figure)
        self.zoom_to(WORLD if is_shown else REGION)

    def show_card(self, shows_card: bool) -> None:
        self.shows_card = shows_card

    def list_by_name(self) -> Push:
        def pick(code: str) -> Go:
            self.choose(code)
            self.shows_card = True
            return Go.BACK

        def choice(country: Country) -> Choice:
            name, knowledge = self.t.country(country.name), self.atlas.knowledge(country)
            spoken = sentences([name, self.t(NAMES[knowledge])])
            action = partial(pick, country.code)
            return Choice(
                f"country-{country.code}",
                name,
                action,
                country is self.chosen,
                ICONS[knowledge],
                spoken,
            )

        choices = sorted(map(choice, self.atlas.countries), key=lambda each: sort_key(each.label))
        return Push(ChoiceScene(self.services, self.t("Countries"), choices, width=300))

    def practise(self) -> Push:
        self.services.own_list = None
        rounds = self.game.free_rounds(self.services, PRACTICE.id)
        rounds.options[POOL.id] = self.chosen.region
        scene = cast(GameScene[Streak], self.game.open(self.services, rounds))
        scene.start()  # it has no timer, so there is nothing to get ready for
        return Push(scene)

    def view(self, viewport: Viewport) -> Node:
        t, known = self.t, self.atlas.count(Knowledge.KNOWN)
        progress = t("{known} of {all} known", known=known, all=len(self.atlas.countries))
        title = Column(
            text("title", t("Atlas"), 28, bold=True, align=0, rows=1, role="heading"),
            text(
                "atlas-known",
                progress,
                16,
                bold=True,
                align=0,
                rows=1,
                tone=Tone.ACCENT,
                value=known,
            ),
            gap=-3,
        )
        controls = [
            IconButton(
                "zoom-out-button", icons.MINUS, t("Zoom out"), lambda: self.zoom_to(self.zoom - 1)
            ),
            IconButton(
                "zoom-in-button", icons.PLUS, t("Zoom in"), lambda: self.zoom_to(self.zoom + 1)
            ),
            button("countries-button", t("By name"), self.list_by_name),
        ]
        words = t("Practice: {region}", region=t(REGIONS[self.chosen.region]))
        practice = main_button("practice-button", words, self.practise)
        if viewport.text_scale > 1:
            return self.enlarged_view(viewport, title, controls, practice)
        world = Column(
            self.map(), self.key(), self.regions(3 if viewport.width < 1200 else 5), gap=8
        )
        if viewport.tall:
            facts = self.card.facts()
            rows: Node = Row(
                Column(*self.card.portrait()).grow(), Column(*facts, gap=4).grow(1.2), gap=24
            )
            body: Node = Column(
                world, panel("country-card", Column(rows, self.card.sources(), practice))
            )
        else:
            rows = Column(
                *self.card.portrait(), *self.card.facts(), self.card.sources(), practice, gap=6
            )
            body = Row(
                world.grow(),
                Sized(panel("country-card", rows, pad=(18, 12)), 330, max_height=inf),
                gap=16,
            )
        return self.page(
            viewport, self.header(viewport, self.back_button(), title, *controls), body, HINT
        )

    def enlarged_view(
        self, viewport: Viewport, title: Node, controls: list[Node], practice: Node
    ) -> Node:
        """The map and the card take turns."""
        tabs = (
            chip(
                "map-tab",
                self.t("Map"),
                partial(self.show_card, False),
                selected=not self.shows_card,
            ),
            chip(
                "card-tab",
                self.t.country(self.chosen.name),
                partial(self.show_card, True),
                selected=self.shows_card,
            ),
        )
        if self.shows_card:
            body = self.paged(
                "card",
                *self.card.portrait()[1:],
                *self.card.facts(),
                self.card.sources(),
                Row(practice),
            )
        else:
            body = self.paged(
                "world", Sized(self.map(), min_height=330), self.key(), *map(self.region, REGIONS)
            )
        header = Column(
            self.header(viewport, self.back_button(), title, *controls), Row(*tabs), gap=4
        )
        return self.page(viewport, header, Sized(body, 900), HINT)

    def map(self) -> Node:
        states = tuple((c.code, self.atlas.knowledge(c)) for c in self.atlas.countries)
        control = Control(
            lambda: self.zoom_to((self.zoom + 1) % (CLOSE + 1)),
            default=True,
            point_at=self.point_at,
            steer=self.steer,
            spoken=self.t("Map"),
        )
        art = AtlasArt(states, self.chosen.code, self.shown)
        said = self.t.country(self.chosen.name) if self.services.settings.text_size > 100 else ""
        widget = Widget(
            "map",
            "map",
            value=self.chosen.code,
            enabled=True,
            art=art,
            control=control,
            speech=said,
        )
        return panel("map-panel", Fill(widget, 200, 900), pad=(10, 10))

    def key(self) -> Node:
        def entry(knowledge: Knowledge) -> Node:
            swatch = Picture(
                Widget(f"key-{knowledge}", "picture", art=SwatchArt(knowledge)), 1, 20, 20
            )
            count, name = self.atlas.count(knowledge), self.t(NAMES[knowledge])
            return Row(
                swatch,
                text(
                    f"count-{knowledge}",
                    f"{name}: {count}",
                    16,
                    rows=1,
                    tone=Tone.QUIET,
                    value=count,
                    speech="",
                    detail=f"{name}: {count}",
                ),
                gap=8,
            )

        return Flow(*map(entry, NAMES), gap=26)

    def regions(self, across: int) -> Node:
        tiles = [self.region(region).grow() for region in REGIONS]
        return Column(
            *(Row(*tiles[n : n + across], gap=8) for n in range(0, len(tiles), across)), gap=8
        )

    def region(self, region: str) -> Node:
        t, id, countries = self.t, f"atlas-{region}", built_in().pool(region)
        name, known = t(REGIONS[region]), self.atlas.count(Knowledge.KNOWN, countries)
        widget = Widget(
            id,
            "tile",
            sentences([name, t("{known} of {all} known", known=known, all=len(countries))]),
            value=known,
            state="selected" if self.zoom > WORLD and region == self.chosen.region else None,
            enabled=True,
            art=TileArt(Tone.ACCENT),
            control=Control(partial(self.show_region, region)),
        )
        words = Row(
            text(f"{id}-name", name, 18, bold=True, align=0, rows=1, speech="").grow(),
            text(
                f"{id}-count", f"{known}/{len(countries)}", 15, rows=1, tone=Tone.QUIET, speech=""
            ),
            gap=4,
        )
        return Panel(
            widget,
            part_of(
                id, Column(words, bar(f"{id}-bar", known / len(countries), Tone.ACCENT), gap=4)
            ),
            (12, 12),
        )


def sort_key(name: str) -> str:
    """Accents do not move a name to the end of the alphabet."""
    return normalize("NFKD", name.casefold().translate(UKRAINIAN_ORDER))
