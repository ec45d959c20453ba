"""The screens that the menu leads to. It imports this file only once it is on the window."""

from collections.abc import Callable

from game.scenes.challenge import ChallengeScene
from game.scenes.credits import CreditsScene
from game.scenes.daily import DailyScene
from game.scenes.game import Games
from game.scenes.party.lobby import LobbyScene
from game.scenes.players import PlayersScene
from game.scenes.records import RecordsScene
from game.scenes.settings import SettingsScene
from game.services import Services
from game.ui.scene import Scene

DESTINATIONS: dict[str, Callable[[Services, Games], Scene]] = {
    "challenge": ChallengeScene,
    "credits": lambda services, _: CreditsScene(services),
    "daily": DailyScene,
    "party": LobbyScene,
    "players": lambda services, _: PlayersScene(services),
    "records": RecordsScene,
    "settings": lambda services, _: SettingsScene(services),
}
