"""The command line's grammar."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.catalog import RULES
from game.core.players import MAX_NAME_LENGTH, tidy_name
from game.engine.files import OLD_ENCODINGS
from game.engine.text import excerpt
from game.engine.ui.translation import languages
from game.features.tables.source import Kind
from game.storage.settings import FLAG_SOURCES, is_window_size

_FLAG_URL = "https://flagsapi.com/{code}/flat/64.png"
GAMES = {rules.id: rules for rules in RULES}
_USAGE = f"""wits-arcade [{" | ".join(GAMES)}] [options]
       wits-arcade countries [FILE] [--json] [--column HEADING] [--year YYYY]
       wits-arcade history [--json | --csv] [--player NAME]
       wits-arcade players [--json]
       wits-arcade marks [--json | --csv | --reset-pin]
       wits-arcade replay ID_OR_FILE [--save FILE | --check]"""
# The commands that each of these options belongs to.
_COMMANDS_OF_OPTION = {
    "json": ("countries", "history", "players", "marks"),
    "csv": ("history", "marks"),
    "reset_pin": ("marks",),
    "save": ("replay",),
    "check": ("replay",),
    "mode": ("play",),
    "daily": ("play",),
    "challenge": ("play",),
}


_TABLE_OPTIONS = (
    "column",
    "year",
    "names",
    "heading_row",
    "sheet",
    "turn",
    "figures",
    "decimal_mark",
    "date_order",
    "separator",
    "encoding",
)


class _Parser(ArgumentParser):
    """An ArgumentParser that reports wrong arguments in one line, without the usage text."""

    def format_help(self) -> str:
        self.epilog = "modes:\n" + "\n".join(f"  {g}: {', '.join(_modes_of(g))}" for g in GAMES)
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"wits-arcade: {message}. See wits-arcade --help.\n")


def _window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text)
    if not found or not is_window_size(size := (int(found[1]), int(found[2]))):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a size from 640x480 to 8192x8192")
    return size


def player_name(text: str) -> str:
    if not 0 < len(name := tidy_name(text)) <= MAX_NAME_LENGTH:
        raise ArgumentTypeError(f"a name has from 1 to {MAX_NAME_LENGTH} characters")
    return name


def year(text: str) -> int:
    if not re.fullmatch("[12][0-9]{3}", text):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a year such as 2024")
    return int(text)


def _row_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,7}", text):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not the number of a row, or 0")
    return int(text)


def _address(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"((?:[0-9]{1,3}\.){3}[0-9]{1,3}|localhost):([0-9]{1,5})", text)
    if not found or int(found[2]) > 65535:
        raise ArgumentTypeError(f"“{excerpt(text)}” is not an address such as 192.168.1.5:8470")
    return found[1].replace("localhost", "127.0.0.1"), int(found[2])


def flag_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#\s{}]+[/?]\S*\{code\}\S*", text):
        raise ArgumentTypeError("it must be an http or https address with {code} after the host")
    return text


def _build_parser() -> _Parser:
    parser = _Parser(
        "wits-arcade",
        _USAGE,
        "Three short games of reaction, knowledge and memory. With no game named, the menu opens.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("words", nargs="*", metavar="GAME or COMMAND", help="as shown above")
    add("--version", action="version", version=f"wits-arcade {__version__}")
    add("--home", metavar="DIR", help="keep the save, the log and the flag cache in this folder")
    add = parser.add_argument_group("playing").add_argument
    add("--mode", metavar="NAME", help="a mode of the named game; classic by default")
    add("--player", metavar="NAME", type=player_name, help="play as this player, new if need be")
    add("--seed", metavar="TEXT", help="the same text deals the same rounds")
    add("--size", metavar="WxH", type=_window_size, help="the size of the window")
    add("--fullscreen", action="store_true", help="fill the screen")
    add("--language", choices=languages(), help="the system's by default")
    add("--countries", metavar="FILE", type=Path, help="your own list: CSV, JSON or a workbook")
    add("--column", metavar="HEADING", help="the figures to take from it; the likeliest by default")
    add("--year", metavar="YYYY", type=year, help="the year to take from it; the latest by default")
    add("--cards", metavar="FILE", type=Path, help="your own pairs of words, for Match Color")
    add("--flags", choices=FLAG_SOURCES, help="auto: built-in first; online: the service's first")
    add("--flag-url", metavar="TEMPLATE", type=flag_url, default=_FLAG_URL, help="the flag service")
    add("--daily", metavar="YYYY-MM-DD", nargs="?", const="today", help="a day's run")
    add("--challenge", metavar="CODE", help="a friend's challenge")
    add(
        "--listen", metavar="ADDRESS:PORT", type=_address, help="where phones connect, once invited"
    )
    add("--drive", action="store_true", help="take commands on standard input, with no display")
    add = parser.add_argument_group("reading a table").add_argument
    add("--names", metavar="HEADING", help="the column of the names, by heading or number")
    add("--heading-row", metavar="N", type=_row_number, help="the row of headings; 0 for none")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--turn", choices=("yes", "no"), help="whether the table lies sideways")
    figures = [kind.value for kind in Kind if kind is not Kind.WORDS]
    add("--figures", choices=figures, help="what the figures are")
    add("--decimal-mark", choices=(".", ","), metavar="MARK", help="a dot or a comma")
    add("--date-order", choices=("day-first", "month-first"), help="for a date such as 01/07/1916")
    add("--separator", metavar="TEXT", help="what stands between a text's cells")
    add("--encoding", choices=("utf-8", *OLD_ENCODINGS), metavar="NAME", help="such as cp1252")

    add = parser.add_argument_group("other commands").add_argument
    add("--json", action="store_true", help="print JSON")
    add("--csv", action="store_true", help="print CSV")
    add("--reset-pin", action="store_true", help="have Class ask for a new PIN")
    add("--save", metavar="FILE", type=Path, help="write the replay to a file")
    add("--check", action="store_true", help="play the replay with no window; print its result")
    return parser


def parse(argv: Sequence[str]) -> Namespace:
    parser = _build_parser()
    args = parser.parse_intermixed_args(argv)
    if args.daily in GAMES:  # as in: --daily match
        args.words, args.daily = [args.daily, *args.words], "today"
    if args.drive and args.listen is None:
        args.listen = "127.0.0.1", 0
    try:
        _read_words(args)
        _check_options(args)
    except ArgumentTypeError as error:
        parser.error(str(error))
    return args


def _read_words(args: Namespace) -> None:
    first, rest = (args.words[0], args.words[1:]) if args.words else (None, [])
    args.command, args.game, args.file = first, None, None
    if first is None or first in GAMES:
        args.command, args.game = "play", first
    elif first == "countries":
        args.file = Path(rest.pop(0)) if rest else None
    elif first == "replay":
        if not rest:
            raise ArgumentTypeError("replay needs the id of a round, or a file")
        args.round = rest.pop(0)
    elif first not in ("history", "players", "marks"):
        known = ", ".join([*GAMES, "countries", "history", "players", "marks", "replay"])
        raise ArgumentTypeError(f"“{excerpt(first)}” is not one of {known}")
    if rest:
        raise ArgumentTypeError(f"{first} does not take “{excerpt(rest[0])}”")


def _check_options(args: Namespace) -> None:
    given = [name for name in _COMMANDS_OF_OPTION if getattr(args, name) not in (None, False)]
    for name in given:
        if args.command not in _COMMANDS_OF_OPTION[name]:
            commands = _COMMANDS_OF_OPTION[name]
            where = "a game" if "play" in commands else " and ".join(commands)
            raise ArgumentTypeError(f"--{name.replace('_', '-')} goes only with {where}")
    for name in _TABLE_OPTIONS:
        if getattr(args, name) is not None and not (args.file or args.countries or args.cards):
            raise ArgumentTypeError(f"--{name.replace('_', '-')} needs the file of a list")
    if args.cards and (args.command != "play" or args.game not in (None, "match")):
        raise ArgumentTypeError("--cards goes only with match")
    if args.mode is not None and args.game is None:
        raise ArgumentTypeError("--mode needs the name of a game")
    if args.mode is not None and args.mode not in _modes_of(args.game):
        raise ArgumentTypeError(f"the modes of {args.game} are {', '.join(_modes_of(args.game))}")
    if args.mode == "classic" and args.daily:
        given.remove("mode")
    if len(given) > 1:
        first, second, *_ = (name.replace("_", "-") for name in given)
        raise ArgumentTypeError(f"--{first} and --{second} do not go together")
    if args.daily not in (None, "today"):
        args.daily = day(args.daily)


def day(text: str) -> date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"--daily takes a date such as 2027-01-31, not “{excerpt(text)}”")


def _modes_of(game: str) -> list[str]:
    """What `--mode` takes. Asking imports the game's modes, so a plain launch does not."""
    return [mode.id for mode in GAMES[game].modes if mode.is_for_party or not mode.is_duel]
