"""A file dropped on the window: a replay, or a list of countries."""

from pathlib import Path

from game.core.model import Record
from game.core.replay import FORMAT, read_replay
from game.core.rules import Rules
from game.core.text import Problem
from game.screens.dialog import Dialog
from game.screens.play import PlayScene
from game.screens.replay import ReplayScene
from game.screens.services import Services
from game.shell.files import naming, read_text
from game.shell.lists import read_list
from game.ui.scene import Change, Open, Push


def read_replay_file(path: Path, games: list[Rules]) -> Record:
    with naming(path):
        return read_replay(read_text(path), games)


def is_replay(path: Path) -> bool:
    with naming(path):
        return FORMAT in read_text(path)


def open_file(services: Services, path: Path) -> Change:
    t = services.t
    try:
        if is_replay(path):
            return Push(ReplayScene(services, read_replay_file(path, services.rules)))
        services.countries = read_list(path)
    except Problem as problem:
        return Push(Dialog(services, t("This file cannot be used"), t.problem(problem)))
    count = len(services.countries.countries)
    services.notices.post(t.plural("{n} entry was read.", "{n} entries were read.", count))
    game = next(game for game in services.games if game.rules.modes[0].takes_own_list)
    return Open(PlayScene(services, game))
