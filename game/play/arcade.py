"""The games and the features of one launch, and the base class of every feature."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.core.duel import DUEL
from game.core.model import M
from game.core.round import Record
from game.core.rules import PastRounds, Rules
from game.core.runner import RoundRunner
from game.core.sources import FreePlay, RoundSource
from game.engine.files import in_file
from game.engine.text import N_, Problem
from game.engine.ui.intents import Controller
from game.engine.ui.layout import Node
from game.engine.ui.scene import Scene
from game.engine.ui.widget import Action, SceneChange
from game.play.addon import RoundAddon
from game.play.game import Game, Games, NextStep
from game.play.mascot.model import Chatter
from game.play.tiles import MenuTile
from game.services import Services
from game.storage.export import ExportFile

ROUNDS_REMEMBERED = 1000  # by a mode that deals from the player's past


class Feature:
    """An extra, such as the atlas. Its entry.py has a subclass, which `game.catalog` lists.

    Each method is a place where it can plug in, and by default adds nothing. There is one
    instance for each launch, so it can keep what has to outlast its screens. Its screens are
    imported in the methods that open them, so that the menu does not wait for them.
    """

    def __init__(self, arcade: "Arcade", args: Namespace) -> None:
        """`args` are those of the command line."""
        self.arcade, self.services, self.args = arcade, arcade.services, args

    def menu_header(self) -> Node | None:
        """A control at the menu's top left. The menu calls each `menu_` method as it opens."""
        return None

    def menu_tile(self) -> MenuTile | None:
        """A tile beside those of the games. The first feature's is the large one."""
        return None

    def menu_button(self) -> Node | None:
        """An icon button in the menu's top right corner."""
        return None

    def records_button(self) -> Node | None:
        """A button on the Records screen, which leads to a page of the feature's own."""
        return None

    def exports(self) -> list[ExportFile]:
        """Further files for the Export button."""
        return []

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        """What it adds to a round's screens. It calls `redeal` if it changes what is dealt."""
        return None

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        """Carry an earlier choice of the player's into free play that is about to open."""

    def first_scene(self) -> Scene | None:
        """The scene to open above the menu, if the command line asks for one of this feature's."""
        return None

    def read_file(self, path: Path) -> Action | None:
        """If a dropped file is of the feature's kind, read it and return what to do with it.

        It runs on a thread, so only the returned action may touch the save or the screen.
        """
        return None

    def on_pad_lost(self, pad: Controller) -> None:
        """A pad was unplugged. Open scenes are told too, so this is for any that is put aside."""


F = TypeVar("F", bound=Feature)


class Arcade:
    """The games and the features of a launch. Scenes use it to open games and ask the features."""

    def __init__(
        self, services: Services, games: Games, features: Iterable[type[Feature]], args: Namespace
    ) -> None:
        self.services, self.games = services, games
        self.chatter = Chatter(services.seeds.source)
        self.features = [feature(self, args) for feature in features]

    def game(self, id: str) -> Game[Any]:
        return next(game for game in self.games if game.id == id)

    def feature(self, kind: type[F]) -> F:
        """The instance of a feature's class, for another feature that builds on it."""
        return next(feature for feature in self.features if isinstance(feature, kind))

    def free_play(self, rules: Rules[M], mode_id: str | None = None) -> FreePlay[M]:
        """Free play in a mode or in Classic, with all that the player last chose for the game."""
        free = plain_free_play(self.services, rules, mode_id or rules.modes[0].id)
        self.adjust_free_play(free)
        return free

    def adjust_free_play(self, free: FreePlay[Any]) -> None:
        for feature in self.features:
            feature.adjust_free_play(free)

    def open_game(self, source: RoundSource[Any], next_step: NextStep | None = None) -> Scene:
        """The scene that plays a source's rounds."""
        return self.game(source.rules.id).screens().scene(self, source, next_step)

    def open_replay(self, record: Record) -> Scene:
        from game.play.replay import ReplayScene

        return ReplayScene(self.services, self.game(record.setup.game), record)

    def first_scene(self, args: Namespace) -> Scene | None:
        """The scene that the command line asks for, if it asks for more than the menu."""
        for feature in self.features:
            if scene := feature.first_scene():
                return scene
        if args.mode == DUEL or args.daily is not None or args.challenge is not None:
            raise Problem("This copy of the game was made without that feature.")
        if args.game:
            return self.open_game(self.free_play(self.game(args.game).rules, args.mode))
        return None

    def open_file(self, path: Path) -> SceneChange | None:
        """Give a dropped file to the first feature that knows its kind."""
        from game.play.waiting import in_background, refuse_file

        def read() -> Action:
            if self.services.store.database.file.is_part(path):
                raise in_file(path, Problem(N_("This is the game's own save.")))
            actions = (feature.read_file(path) for feature in self.features)
            return next(filter(None, actions), lambda: None)

        return in_background(
            self.services, read, lambda action: action(), partial(refuse_file, self.services)
        )


def plain_free_play(services: Services, rules: Rules[M], mode_id: str) -> FreePlay[M]:
    """Free play on the game's built-in data, with the options that the player last chose."""

    def past_rounds() -> PastRounds:
        rounds = services.store.latest_figures(ROUNDS_REMEMBERED, game=rules.id)
        return [round.details for round in rounds]

    prefix, saved = f"{rules.id}/", services.settings.choices
    options = {key.removeprefix(prefix): saved[key] for key in saved if key.startswith(prefix)}
    easiest = rules.easiest_options if services.settings.easy_starts else {}
    return FreePlay(rules, services.seeds, mode_id, easiest | options, past_rounds)
