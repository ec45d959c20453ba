"""Builds the services, the window and the first scene, and runs the loop."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from game.app import App
from game.catalog import GAMES, RULES
from game.core.rng import Seeds
from game.desktop.clock import Clock, RealClock, VirtualClock
from game.desktop.paths import Home
from game.desktop.window import Window, first_size, start_video
from game.scenes.menu import MenuScene, destinations
from game.services import Services
from game.storage.settings import DEFAULT_WINDOW
from game.ui.widget import SceneChange

WITHOUT_DEVICES = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    # SDL would turn a signal into an event, which nobody reads while we wait for a command.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}

# The imports inside the functions below are of code that most launches never need.


def play(args: Namespace) -> None:
    if args.drive:
        from game.cli.drive import Driver

        clock = VirtualClock()
        with running(args, clock) as app:
            Driver(app, clock).serve(sys.stdin)
    else:
        with running(args, RealClock()) as app:
            app.run()


@contextmanager
def running(args: Namespace, clock: Clock) -> Iterator[App]:
    """However the program ends, a streak is kept. The save is backed up, unless after a crash."""
    replay = None
    if args.command == "replay":
        from game.cli.commands import find_replay

        replay = find_replay(args)
    if args.drive:
        os.environ.update({name: os.environ.get(name) or v for name, v in WITHOUT_DEVICES.items()})
    with ExitStack() as closing:
        services = make_services(args)
        closing.push(lambda _, error, __: services.close(back_up=not isinstance(error, Exception)))
        if args.drive:
            services.said, services.audio.played = [], []
            services.patience_s = None  # a script's next command must find the work done
        if args.countries:
            from game.countries.lists.reading import Source, read_list

            source = Source(args.countries, services.t.language, args.column, args.year)
            services.own_list = read_list(source)
        start_video()
        first = None
        if replay or args.game or args.daily is not None or args.challenge is not None:
            from game.cli.first_scene import first_scene

            first = first_scene(services, args, replay)
        usual_size = DEFAULT_WINDOW if args.drive else first_size(services.settings.window)
        window = Window(args.size or usual_size)
        closing.callback(window.native.destroy)
        app = App(
            services=services,
            window=window,
            clock=clock,
            scenes=[MenuScene(services, GAMES), *([first] if first else [])],
            open_file=partial(open_dropped_file, services),
            chores=preloads(),
        )
        closing.callback(app.close)
        yield app


def make_services(args: Namespace) -> Services:
    given = {"language": args.language, "flags": args.flags, "fullscreen": args.fullscreen}
    overrides = {name: value for name, value in given.items() if value}
    if args.drive:  # a script counts on its window size
        overrides["fullscreen"] = args.fullscreen
    return Services(
        rules=RULES,
        home=Home.find(args.home),
        flag_url=args.flag_url,
        seeds=Seeds(args.seed),
        overrides=overrides,
        player_name=args.player,
    )


def preloads() -> Iterator[Callable[[], object]]:
    yield from (game.screens for game in GAMES)
    yield destinations
    for game in GAMES:
        yield from game.screens().preloads


def open_dropped_file(services: Services, path: Path) -> SceneChange | None:
    from game.scenes.dropped import open_file

    return open_file(services, GAMES, path)
