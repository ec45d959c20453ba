"""What the tests of a game's screens share."""

from datetime import date, datetime
from types import SimpleNamespace

import pytest

from game.arcade import Arcade
from game.catalog import GAMES
from game.core.rng import Seeds
from game.engine.ui.notices import Notices
from tests.support.views import plain_services


@pytest.fixture
def arcade(store):
    """The games on a real save, with no window and no features."""
    services = plain_services(store)
    services.seeds, services.notices = Seeds("test"), Notices()
    services.today, services.now = date(2027, 1, 31), lambda: datetime(2027, 1, 31, 12)
    services.change_settings = lambda settings: setattr(services, "settings", settings)
    return Arcade(services, GAMES, (), SimpleNamespace())
