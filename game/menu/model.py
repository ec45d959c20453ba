"""What the menu says of a game, worked out with no screen."""

from typing import Any

from game.core.model import Setup
from game.core.round import Record
from game.core.rules import Mode
from game.storage.store import Store


def best_to_show(store: Store, mode: Mode[Any], setup: Setup) -> Record | None:
    """The best of a round like this one, or else the latest best under other options."""
    if best := store.best(mode.leaderboard_key(setup)):
        return best
    bests = (
        store.best(key)
        for key in store.leaderboard_keys(setup.game)
        if key.startswith(f"{setup.game}/{setup.mode}/")
    )
    return max(
        (best for best in bests if best and best.setup.pace == setup.pace),
        key=lambda best: best.id,
        default=None,
    )
