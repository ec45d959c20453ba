"""Everything that the arcade is made of: its games, and the features that build on them."""

from game.arcade import Games
from game.features.atlas.entry import AtlasFeature
from game.features.challenge.entry import ChallengeFeature
from game.features.daily.entry import DailyFeature
from game.features.household.entry import HouseholdFeature
from game.features.party.entry import PartyFeature
from game.features.players.entry import PlayersFeature
from game.features.quiz.entry import QuizFeature
from game.features.records.entry import RecordsFeature
from game.features.room.entry import RoomFeature
from game.features.settings.entry import SettingsFeature
from game.features.tables.entry import TablesFeature
from game.features.tour.entry import TourFeature
from game.games.higher_lower.entry import GAME as HIGHER_LOWER
from game.games.match.entry import GAME as MATCH
from game.games.reflex.entry import GAME as REFLEX

# In the order of the menu. Challenge codes number the games by this order: only append.
GAMES: Games = (REFLEX, HIGHER_LOWER, MATCH)
RULES = tuple(game.rules for game in GAMES)

# Where several features add to one screen, their parts appear in this order.
FEATURES = (
    PlayersFeature,
    TourFeature,
    DailyFeature,
    RoomFeature,
    PartyFeature,
    AtlasFeature,
    RecordsFeature,
    ChallengeFeature,
    SettingsFeature,
    TablesFeature,
    QuizFeature,
    HouseholdFeature,
)

if len({game.id for game in GAMES}) < len(GAMES):
    raise ValueError("two games have the same id")
