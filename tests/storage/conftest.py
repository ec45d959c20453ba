import sqlite3
from contextlib import ExitStack, closing

import pytest

from game.core.daily import daily_setup
from game.core.round import Move, Occasion, UnfinishedRound
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES


@pytest.fixture
def told():
    """The notices that the player would have been shown."""
    return []


@pytest.fixture
def open_store(home, told):
    """Each call stands for another copy of the game on the same save."""
    with ExitStack() as stack:

        def start(**options):
            store = Store(home, FIRST_GAMES, lambda problem: told.append(str(problem)), **options)
            stack.callback(store.journal.close)
            stack.callback(lambda: store.database.connection.close())
            return store

        yield start


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def sql(home):
    """Runs a statement on the save, or on a backup, as another program would."""

    def execute(statement, file="save.sqlite3"):
        with closing(sqlite3.connect(home / file)) as connection, connection:
            return connection.execute(statement).fetchall()

    return execute


@pytest.fixture
def lock(store, home, monkeypatch):
    """Another program holds the save's write lock, until `lock.rollback()`."""
    for module in ("database", "erasing"):
        monkeypatch.setattr(f"game.storage.{module}.LOCK_WAIT_MS", 1)
    with closing(sqlite3.connect(home / "save.sqlite3", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


@pytest.fixture
def put_aside(store):
    """Leaves a day's board of Match Color half played."""

    def leave(day):
        setup, token = daily_setup(FIRST_GAMES[2], day), day.isoformat()
        store.deals.meet(setup)
        store.journal.begin(UnfinishedRound(token, setup, token, Occasion.DAILY, token))
        store.journal.log(token, [Move(0, "1")])
        store.journal.put_aside(token, 0)

    return leave
