"""What a game gives the arcade: its entry in the catalogue, and its screens."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game.core.model import M, Model
from game.core.rules import Mode, Rules
from game.engine.gfx.art import Art
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.scene import Scene
from game.engine.ui.theme import Colour, Sky
from game.engine.ui.widget import Action, Widget
from game.services import Services

if TYPE_CHECKING:  # the menu has no use for these, and starts sooner without them
    from game.engine.widgets.chart import Chart
    from game.play.round_view import Play, RoundView


# A chart goes back this many rounds, so that a long history cannot slow it down.
CHARTED_ROUNDS = 1000
# A game's own chart has to read the details of each round, which is slower.
DETAILED_ROUNDS = 200


class NextStep(NamedTuple):
    """The main button of a result, for a round that is one of a series such as a cup."""

    label: Callable[[], str]
    action: Action
    is_due: Callable[[], bool] = lambda: True  # until it is, Play Again stays the main button


class ModeView(NamedTuple, Generic[M]):
    """Binds a mode to the class that shows its rounds. mypy checks that the two fit."""

    mode: Mode[M]
    view: Callable[[Services, M, "Play | None"], "RoundView[Any]"]
    emoji: str  # its picture on the start screen


class Screens:
    """What a game shows beyond the menu. Each game's scene.py has one, named SCREENS."""

    def __init__(
        self,
        rules: Rules[Any],
        scene: Callable[..., Scene],
        views: Sequence[ModeView[Any]],
        chart: Callable[[Services, str], "Chart | None"] = lambda *_: None,
        pictures: Mapping[str, Art] | None = None,
    ) -> None:
        """`scene` is a subclass of GameScene. `chart` charts a leaderboard, under Records.

        `pictures` stand in place of the words on the chips of options, by those chips' ids.
        """
        self.scene, self.chart, self.pictures = scene, chart, pictures or {}
        self.views = {each.mode.id: each for each in views}
        if missing := [mode.id for mode in rules.modes if mode.id not in self.views]:
            raise ValueError(f"{rules.id} needs a ModeView in its SCREENS for: {missing}")

    def round_view(self, services: Services, model: Model, play: "Play | None") -> "RoundView[Any]":
        return self.views[model.setup.mode].view(services, model, play)


class Game(NamedTuple, Generic[M]):
    """A game as the menu knows it. Its entry.py has one, named GAME, for `game.catalog`."""

    rules: Rules[M]
    accent: Colour
    sky: Sky
    emblem: Art  # its picture on the menu
    screens: Callable[[], Screens]  # imports the rest of the game, which the menu does without

    @property
    def id(self) -> str:
        return self.rules.id

    def emblem_picture(self, min_height: float, max_height: float) -> Node:
        id = f"{self.id}-emblem"
        return Picture(Widget(id, id, art=self.emblem), 1.5, min_height, max_height)


Games = Sequence[Game[Any]]
