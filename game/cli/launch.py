"""Builds the services, the window and the first scenes, ready for the loop to run."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from game.app import App
from game.catalog import FEATURES, GAMES, RULES
from game.core.rng import Seeds
from game.engine.desktop.audio import Audio
from game.engine.desktop.clock import RealClock
from game.engine.desktop.speech import Speech
from game.engine.desktop.window import Window, first_size, start_video
from game.engine.ui.sizes import DEFAULT_WINDOW
from game.menu.scene import MenuScene
from game.play.arcade import Arcade
from game.services import Devices, Services
from game.storage.home import Home

TITLE = "Wits Arcade"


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
        services = make_services(args, devices)
        closing.push(lambda _, error, __: services.close(back_up=not isinstance(error, Exception)))
        arcade = Arcade(services, GAMES, FEATURES, args)
        start_video()
        first = arcade.open_replay(replay) if replay else arcade.first_scene(args)
        usual_size = DEFAULT_WINDOW if args.drive else first_size(services.settings.window)
        window = Window(TITLE, args.size or usual_size)
        closing.callback(window.native.destroy)
        scenes = [MenuScene(arcade), *([first] if first else [])]
        app = App(services, window, scenes, arcade.open_file)
        closing.callback(app.close)
        app.renderer.idle_steps += (game.screens for game in GAMES)  # preloads them
        yield app


def make_services(args: Namespace, devices: Devices) -> Services:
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
