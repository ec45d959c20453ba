"""Which scene a dropped file leads to: a replay, a game on a list of countries, or a message."""

from pathlib import Path

from game.core.replay import FORMAT, read_replay
from game.core.text import N_, Problem
from game.countries.lists import read_list
from game.files import naming_file, read_text
from game.scenes.dialog import DialogScene
from game.scenes.game import Games, find_game
from game.scenes.replay import ReplayScene
from game.services import Services
from game.ui.scene import Open, Push
from game.ui.widget import SceneChange


def open_file(services: Services, games: Games, path: Path) -> SceneChange:
    t = services.t
    try:
        with naming_file(path):
            if services.store.database.file.is_part(path):
                raise Problem(N_("This is the game's own save."))
            if FORMAT in (content := read_text(path)):
                record = read_replay(content, services.rules)
                return Push(ReplayScene(services, find_game(games, record.setup.game), record))
        services.own_list = read_list(path)
    except Problem as problem:
        return Push(DialogScene(services, t("This file cannot be used"), t.problem(problem)))
    count = len(services.own_list.countries)
    services.notices.post(t.plural("{n} entry was read.", "{n} entries were read.", count))
    game = next(game for game in games if game.plays_own_lists)
    return Open(game.open(services, game.free_rounds(services)))
