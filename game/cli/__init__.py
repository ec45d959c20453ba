"""The entry point: it runs a command, and turns any failure into a message and an exit status."""

import gc
import os
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from game.engine.desktop import terminal
from game.engine.text import UserError
from game.storage.home import Home


def main(argv: Sequence[str] | None = None) -> int:
    has_stderr = terminal.prepare_streams()
    args = None
    argv = sys.argv[1:] if argv is None else argv
    try:
        # Importing makes no garbage, so looking for some would only delay the start.
        gc.disable()
        _set_pygame_options()
        from game.cli.arguments import parse

        gc.freeze()
        gc.set_threshold(10_000)  # a screen is thousands of small objects, and few are in cycles
        gc.enable()

        args = parse(argv)
        # A bug on another thread is logged too, but the game goes on.
        threading.excepthook = lambda hook: report(hook.exc_value or Exception(), argv, box=False)
        run(args)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        pass  # whatever read our output has closed it, as `head` does
    except Exception as error:
        # Started from an icon, the program has nobody reading its standard error.
        unread = not has_stderr or not (isinstance(error, UserError) or sys.stderr.isatty())
        has_window = args is None or (_opens_window(args) and not args.drive)
        report(error, argv, box=unread and has_window)
        return 1
    return 0


def _set_pygame_options() -> None:
    """Hide pygame's greeting and name the window's class. Call it before importing pygame."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ.setdefault(name, "wits-arcade")


def _opens_window(args: Namespace) -> bool:
    return args.command == "play" or (args.command == "replay" and not (args.save or args.check))


def run(args: Namespace) -> None:
    if _opens_window(args) and args.drive:
        from game.cli.drive import driven

        with driven(args) as driver:
            driver.serve(sys.stdin)
    elif _opens_window(args):
        from game.cli.launch import play

        play(args)
    else:
        from game.cli.commands import COMMANDS

        COMMANDS[args.command](args)


def report(error: BaseException, argv: Sequence[str], box: bool) -> None:
    from game.cli.crash import log_bug

    bug = not isinstance(error, UserError)
    # The arguments may not have been read yet, if it was an import that failed.
    only_home = ArgumentParser(add_help=False, allow_abbrev=False)
    only_home.add_argument("--home", nargs="?")
    home = Home.find(only_home.parse_known_args(argv)[0].home)
    message = log_bug(error, home.log) if bug else str(error)
    with suppress(OSError):
        print(f"wits-arcade: {message}", file=sys.stderr)
    if box:
        terminal.message_box("Wits Arcade", message)
