"""The scene that the command line asks for, above the menu."""

from argparse import Namespace
from datetime import date

from game.catalog import GAMES
from game.core.duel import DUEL
from game.core.round import Record
from game.scenes.challenge import open_challenge, read_challenge
from game.scenes.daily import DailyScene, open_leg
from game.scenes.game import find_game
from game.scenes.party.lobby import LobbyScene
from game.scenes.replay import ReplayScene
from game.services import Services
from game.ui.scene import Scene


def first_scene(services: Services, args: Namespace, replay: Record | None) -> Scene | None:
    game = find_game(GAMES, args.game) if args.game else None
    if replay:
        return ReplayScene(services, find_game(GAMES, replay.setup.game), replay)
    if args.challenge is not None:
        return open_challenge(services, GAMES, read_challenge(services, GAMES, args.challenge))
    if args.daily is not None:
        day = args.daily if isinstance(args.daily, date) else None
        return open_leg(services, GAMES, game, day) if game else DailyScene(services, GAMES, day)
    if args.mode == DUEL:
        return LobbyScene(services, GAMES, game)
    return game.open(services, game.free_rounds(services, args.mode)) if game else None
