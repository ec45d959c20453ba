"""Builds the services, the window and the first scenes, ready for the loop to run."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from game.app import App
from game.arcade import Arcade
from game.catalog import FEATURES, GAMES, RULES
from game.core.rng import Seeds
from game.core.round import Record
from game.core.rules import Rules
from game.countries.map import coarse_map
from game.engine.desktop.audio import Audio
from game.engine.desktop.clock import RealClock
from game.engine.desktop.speech import Speech
from game.engine.desktop.window import Window, first_size, start_video
from game.engine.text import UserError
from game.engine.ui.scene import Scene
from game.engine.ui.sizes import DEFAULT_WINDOW
from game.menu import MenuScene
from game.services import Devices, Services
from game.storage.home import Home

_TITLE = "Wits Arcade"


def play(args: Namespace) -> None:
    with running(args, Devices(RealClock(), Audio(), Speech())) as app:
        app.run()


@contextmanager
def running(args: Namespace, devices: Devices) -> Iterator[App]:
    """Build the App, and close it however the block ends. After a crash, no backup is made."""
    replay = None
    if args.command == "replay":
        from game.cli.commands import find_replay

        replay = find_replay(args)
    with ExitStack() as closing:
        services = _make_services(args, devices)
        closing.push(lambda _, error, __: services.close(back_up=not isinstance(error, Exception)))
        arcade = Arcade(services, GAMES, FEATURES, args)
        closing.push(lambda _, error, __: None if isinstance(error, Exception) else arcade.close())
        start_video()
        first = _first_scene(arcade, args, replay)
        usual_size = DEFAULT_WINDOW if args.drive else first_size(services.settings.window)
        window = Window(_TITLE, args.size or usual_size)
        closing.callback(window.native.destroy)
        scenes = [MenuScene(arcade), *([first] if first else [])]
        app = App(arcade, window, scenes)
        closing.callback(app.close)
        # While the menu waits, import what a press on a tile will need.
        app.renderer.idle_steps.append(partial(import_module, "game.round.scene"))
        app.renderer.idle_steps += (partial(_import_classic, rules) for rules in RULES)
        app.renderer.idle_steps.append(coarse_map)
        yield app


def _import_classic(rules: Rules[Any]) -> None:
    resolve_name(rules.modes[0].view)


def _first_scene(arcade: Arcade, args: Namespace, replay: Record | None) -> Scene | None:
    """The scene that the command line asks for, if it asks for more than the menu."""
    if replay:
        from game.round.replay import ReplayScene

        return ReplayScene(arcade, replay)
    for feature in arcade.features:
        if scene := feature.first_scene():
            return scene
    is_duel = args.mode and arcade.game(args.game).rules.mode(args.mode).is_duel
    if is_duel or args.daily is not None or args.challenge is not None:
        raise UserError("This copy of the game was made without that feature.")
    if args.game:
        from game.round.scene import RoundScene

        return RoundScene(arcade, arcade.free_play(arcade.game(args.game).rules, args.mode))
    return None


def _make_services(args: Namespace, devices: Devices) -> Services:
    given = {"language": args.language, "flags": args.flags, "fullscreen": args.fullscreen}
    overrides = {name: value for name, value in given.items() if value}
    if args.drive:  # ignore a saved fullscreen setting: a script relies on its window size
        overrides["fullscreen"] = args.fullscreen
    return Services(
        rules=RULES,
        home=Home.find(args.home),
        devices=devices,
        flag_url=args.flag_url,
        seeds=Seeds(args.seed),
        overrides=overrides,
        player_name=args.player,
    )
