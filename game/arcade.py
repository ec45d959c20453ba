"""The games and the features of one launch, and the places where a feature can plug in."""

from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.model import JsonObject, M
from game.core.players import Player
from game.core.round import Record
from game.core.rules import PastRounds, Rules
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.desktop.window import pasted_text
from game.engine.files import in_file
from game.engine.gfx import Art
from game.engine.text import N_, UserError
from game.engine.ui.intents import Controller
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.scene import Scene
from game.engine.ui.theme import Colour, Sky
from game.engine.ui.widget import Action, SceneChange, Widget
from game.services import Services
from game.storage.store import Store
from game.ui.mascot.model import Chatter

_ROUNDS_REMEMBERED = 1000  # by a mode that deals from the player's past


class MenuTile(NamedTuple):
    """A feature's tile on the menu."""

    id: str
    title: str
    line: str  # a few words under the title
    emoji: str
    action: Action


class Game(NamedTuple, Generic[M]):
    """A game as the menu knows it. Its entry.py has one, named GAME, for `game.catalog`."""

    rules: Rules[M]
    accent: Colour
    sky: Sky
    emblem: Art  # its picture on the menu

    @property
    def id(self) -> str:
        return self.rules.id

    def emblem_picture(self, min_height: float, max_height: float) -> Node:
        id = f"{self.id}-emblem"
        return Picture(Widget(id, id, art=self.emblem), 1.5, min_height, max_height)


Games = Sequence[Game[Any]]


class OptionRow(NamedTuple):
    """A row of a game's Options. One with no label is a button beside Start Game."""

    label: str
    node: Node


class ResultExtras(NamedTuple):
    """What a feature adds to a result. All but `details` are for big news, or for a next step."""

    details: Sequence[Node | None] = ()  # rows under Details
    sentence: Node | None = None  # in place of the mode's own
    picture: Node | None = None  # in place of the mode's own
    button: Node | None = None  # beside Options and Details


class RoundExtras(NamedTuple):
    """What a feature adds to one round. `result` is called once the round is over and stored."""

    subtitle: str = ""
    note: Node | None = None  # one line on the start
    result: Callable[[Record], ResultExtras] = lambda record: ResultExtras()
    pause_button: Node | None = None


class RecordsTab(NamedTuple):
    """A feature's own tab of Records. `open` is given the bar of tabs, to put in its header."""

    id: str
    name: str
    open: Callable[[Node], Scene]


class Unfinished(NamedTuple):
    """Something that was cut off, for the menu's Continue button."""

    words: str
    action: Action


class Feature:
    """An extra, such as the atlas. Its entry.py has a subclass, which `game.catalog` lists.

    Each method is a place where it can plug in, and by default adds nothing. There is one
    instance for each launch, so it can keep what has to outlast its screens. Its screens are
    imported in the methods that open them, so that the menu does not wait for them.
    """

    reads_any_file = False  # so its `read_file` is asked last

    def __init__(self, arcade: "Arcade", args: Namespace) -> None:
        """`args` are those of the command line."""
        self.arcade, self.services, self.args = arcade, arcade.services, args

    def menu_button(self) -> Node | None:
        """A button in the menu's header. The menu calls each `menu_` method as it opens."""
        return None

    def menu_tile(self) -> MenuTile | None:
        """A small tile under those of the games."""
        return None

    def menu_offer(self) -> Node | None:
        """A line at the foot of the menu, which blocks nothing."""
        return None

    def unfinished(self) -> Unfinished | None:
        return None

    def stars(self) -> int:
        """The stars that the player has won with this feature, for their total."""
        return 0

    def won_avatars(self, player: Player) -> list[str]:
        return []

    @staticmethod
    def player_fields(store: Store, player: Player) -> JsonObject:
        """Further fields for the command `players --json`."""
        return {}

    @staticmethod
    def marks(store: Store) -> Iterable[JsonObject]:
        """Records for the command `marks`."""
        return ()

    def records_tab(self) -> RecordsTab | None:
        return None

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        """Called for each round as it is dealt."""
        return None

    def option_rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[OptionRow]:
        """Rows for a game's Options. They change `free` alone, and then call `on_change`."""
        return []

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        """Carry an earlier choice of the player's into free play that is about to open."""

    def keep_choices(self, free: FreePlay[Any]) -> None:
        """The player has left Options with these choices, which are to be remembered."""

    def first_scene(self) -> Scene | None:
        """The scene to open above the menu, if the command line asks for one of this feature's."""
        return None

    def read_file(self, path: Path) -> Action | None:
        """If a dropped file is of the feature's kind, read it and return what to do with it.

        It runs on a thread, so only the returned action may touch the save or the screen.
        """
        return None

    def read_pasted(self, text: str) -> Action | None:
        """The same for the clipboard's text, after Ctrl+V."""
        return None

    def on_pad_lost(self, pad: Controller) -> None:
        """A pad was unplugged. Open scenes are told too, so this is for any that is kept closed."""

    def close(self) -> None:
        """The game is quitting, and its scenes have closed. After a crash it is not called."""


F = TypeVar("F", bound=Feature)


class Arcade:
    """The games and the features of a launch. Scenes use it to find games and ask the features."""

    def __init__(
        self, services: Services, games: Games, features: Iterable[type[Feature]], args: Namespace
    ) -> None:
        self.services, self.games = services, games
        self.chatter = Chatter(services.seeds.source)
        self.features: list[Feature] = []
        for feature in features:  # each can find those before it
            self.features.append(feature(self, args))

    def game(self, id: str) -> Game[Any]:
        return next(game for game in self.games if game.id == id)

    def feature(self, kind: type[F]) -> F:
        """The instance of a feature's class, for another feature that builds on it."""
        return next(feature for feature in self.features if isinstance(feature, kind))

    def stars(self) -> int:
        """The player's one total: from the games' own goals, and from every feature."""
        return self.services.store.stars_by_game().total() + sum(f.stars() for f in self.features)

    def unfinished(self) -> Unfinished | None:
        """That of the last feature which has any, since it builds on those before it."""
        return next(filter(None, [each.unfinished() for each in reversed(self.features)]), None)

    def close(self) -> None:
        for feature in self.features:
            feature.close()

    def free_play(self, rules: Rules[M], mode_id: str | None = None) -> FreePlay[M]:
        """Free play in a mode or in Classic, with all that the player last chose for the game."""
        free = plain_free_play(self.services, rules, mode_id or rules.modes[0].id)
        self.adjust_free_play(free)
        return free

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        for feature in self.features:
            feature.adjust_free_play(free)

    def keep_choices(self, free: FreePlay[Any]) -> None:
        """Remember for later launches what the player has chosen for a game."""
        for option in free.mode.options:
            if option.remembered and option.id in free.options and not free.setup().list_id:
                key = f"{free.rules.id}/{option.id}"
                self.services.remember_choice(key, free.options[option.id])
        for feature in self.features:
            feature.keep_choices(free)

    def open_file(self, path: Path) -> SceneChange | None:
        """Give a dropped file to the first feature that knows its kind."""

        def read(feature: Feature) -> Action | None:
            if self.services.store.database.file.is_part(path):
                raise in_file(path, UserError(N_("This is the game's own save.")))
            return feature.read_file(path)

        return self._open_with(read)

    def paste(self) -> SceneChange | None:
        text = pasted_text()
        return self._open_with(lambda feature: feature.read_pasted(text)) if text.strip() else None

    def _open_with(self, read: Callable[[Feature], Action | None]) -> SceneChange | None:
        from game.ui.waiting import in_background, refuse_file

        def first_action() -> Action:
            features = sorted(self.features, key=lambda each: each.reads_any_file)
            return next(filter(None, map(read, features)), lambda: None)

        refuse = partial(refuse_file, self.services)
        return in_background(self.services, first_action, lambda action: action(), refuse)


def plain_free_play(services: Services, rules: Rules[M], mode_id: str) -> FreePlay[M]:
    """Free play on the game's built-in data, with the options that the player last chose."""

    def past_rounds() -> PastRounds:
        rounds = services.store.latest_figures(_ROUNDS_REMEMBERED, game=rules.id)
        return [round.details for round in rounds]

    prefix, saved = f"{rules.id}/", services.settings.choices
    options = {key.removeprefix(prefix): saved[key] for key in saved if key.startswith(prefix)}
    easiest = rules.easiest_options if services.settings.easy_starts else {}
    return FreePlay(rules, services.seeds, mode_id, easiest | options, past_rounds)
