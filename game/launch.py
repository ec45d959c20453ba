"""Builds the services, the window and the first scene, and runs the loop."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date

from game.app import App
from game.catalog import GAMES
from game.core.challenge import read_code
from game.core.model import Record
from game.screens.daily import DailyScene
from game.screens.menu import MenuScene
from game.screens.occasions import Daily, Free, Friendly
from game.screens.play import PlayScene
from game.screens.replay import ReplayScene
from game.screens.services import Services
from game.shell.atlas import built_in
from game.shell.clock import Clock, RealClock, VirtualClock
from game.shell.paths import Home
from game.shell.settings import DEFAULT_WINDOW
from game.shell.window import Window, first_size, start_video
from game.ui.scene import Scene
from game.ui.stage import Stage

WITHOUT_DEVICES = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    # SDL would turn a signal into an event, which nobody reads while we wait for a command.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


def play(args: Namespace) -> None:
    if args.drive:
        from game.drive import Driver

        clock = VirtualClock()
        with running(args, clock) as app:
            Driver(app, clock).serve(sys.stdin, sys.stdout)
    else:
        with running(args, RealClock()) as app:
            app.run()


@contextmanager
def running(args: Namespace, clock: Clock) -> Iterator[App]:
    """However the program ends, a streak is kept and the save is backed up."""
    countries, replay = built_in(), None
    if args.command == "replay":
        from game.commands import find_replay

        replay = find_replay(args)
    if args.countries:
        from game.shell.lists import read_list

        countries = read_list(args.countries)
    if args.drive:
        os.environ.update(
            WITHOUT_DEVICES | {k: v for k in WITHOUT_DEVICES if (v := os.environ.get(k))}
        )
    given = {"language": args.language, "flags": args.flags, "fullscreen": args.fullscreen}
    overrides = {name: value for name, value in given.items() if value}
    with ExitStack() as closing:
        services = Services(GAMES, Home.find(args.home), args.flag_url, args.seed, overrides)
        closing.callback(services.store.close, back_up=True)
        services.countries = countries
        start_video()
        stage = Stage(MenuScene(services), *first_scenes(services, args, replay))
        if args.drive:  # a script counts on its window size
            services.settings = services.settings._replace(fullscreen=args.fullscreen)
        usual = DEFAULT_WINDOW if args.drive else first_size(services.settings.window)
        window = Window(args.size or usual)
        closing.callback(window.native.destroy)
        app = App(services, window, clock, stage)
        closing.callback(app.close)
        yield app


def first_scenes(services: Services, args: Namespace, replay: Record | None) -> list[Scene]:
    game = services.game(args.game) if args.game else None
    if replay:
        return [ReplayScene(services, replay)]
    if args.challenge is not None:
        friendly = Friendly(
            services, read_code(args.challenge, services.rules, built_in().countries)
        )
        return [PlayScene(services, friendly.game, friendly)]
    if args.daily is not None:
        day = args.daily if isinstance(args.daily, date) else services.today
        return [
            PlayScene(services, game, Daily(services, game, day))
            if game
            else DailyScene(services, day)
        ]
    return [PlayScene(services, game, Free(services, game, args.mode))] if game else []
