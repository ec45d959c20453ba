"""A game's entry in the catalogue: all that the menu needs of it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game.core.model import M, Setup
from game.core.rules import Rules
from game.core.sources import FreePlay, RoundSource
from game.countries.country import CountryList
from game.gfx.art import Art
from game.services import Services
from game.storage.export import ExportFile
from game.ui.layout import Node, Picture
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widget import Action, Widget

if TYPE_CHECKING:
    from game.scenes.round_view import Play, RoundView
    from game.widgets.chart import Chart

Rows = Callable[[], list[Node]]


def remembered_options(services: Services, rules: Rules[Any]) -> dict[str, str]:
    """The options that the player last chose in this game."""
    prefix, saved = f"{rules.id}/", services.settings.choices
    return {key.removeprefix(prefix): saved[key] for key in saved if key.startswith(prefix)}


def usual_free_play(services: Services, rules: Rules[M], mode_id: str) -> FreePlay[M]:
    return FreePlay(rules, services.seeds, mode_id, remembered_options(services, rules))


class Onward(NamedTuple):
    """Where a result's main button leads, for a round that is one of several."""

    label: Callable[[], str]
    action: Action


class SideTile(NamedTuple):
    """A small tile on the menu, which leads to a screen."""

    id: str
    picture: Art
    title: str
    line: str
    action: Action


class Screens(NamedTuple, Generic[M]):
    """What a game shows beyond the menu. Each game's scene.py has one, named SCREENS."""

    scene: Callable[[Services, "Game[M]", RoundSource[M], Onward | None], Scene]
    round_view: Callable[[Services, M, "Play | None"], "RoundView[Any]"]
    # Its own chart on the records screen, for the leaderboard with this key.
    chart: Callable[[Services, str], "Chart | None"] = lambda *_: None
    # Makes the rows that choose an own list for a party. Its last argument is called on a change.
    list_rows: Callable[[Services, "Game[M]", Callable[[], None]], Rows] | None = None
    # A further button under Records, and further files for Export.
    records_button: Callable[[Services, "Game[M]"], Node | None] = lambda *_: None
    exports: Callable[[Services], list[ExportFile]] = lambda _: []
    # These load what its first screens need. They are called one by one while the menu is at rest.
    preloads: Sequence[Callable[[], object]] = ()


class Game(NamedTuple, Generic[M]):
    """Each game's entry.py has one, named GAME, which `game.catalog` lists."""

    rules: Rules[M]
    accent: Colour
    emblem: Art  # its picture on the menu
    screens: Callable[[], Screens[M]]  # imports the rest of the game, which the menu does without
    free_play: Callable[[Services, Rules[M], str], FreePlay[M]] = usual_free_play
    # Deals a round from a player's own list. A list that is dropped on the window opens this game.
    deal_own: Callable[[Setup, CountryList], Setup] | None = None
    side_tile: Callable[[Services, "Game[M]"], SideTile] | None = None

    @property
    def id(self) -> str:
        return self.rules.id

    def open(
        self, services: Services, source: RoundSource[M], onward: Onward | None = None
    ) -> Scene:
        return self.screens().scene(services, self, source, onward)

    def free_rounds(self, services: Services, mode_id: str | None = None) -> FreePlay[M]:
        """Free play in a mode, or in Classic."""
        return self.free_play(services, self.rules, mode_id or self.rules.modes[0].id)

    def emblem_picture(self, min_height: float, max_height: float) -> Node:
        id = f"{self.id}-emblem"
        return Picture(Widget(id, id, art=self.emblem), 1.9, min_height, max_height)


Games = Sequence[Game[Any]]


def find_game(games: Games, id: str) -> Game[Any]:
    return next(game for game in games if game.id == id)
