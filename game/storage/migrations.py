"""The save's tables, as the steps that bring a save of any earlier version up to date.

A released step never changes: append another.
"""

from sqlite3 import Connection

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    # To version 1. `board` is the leaderboard key, `mark` the score's value, and `countries` the
    # setup's items.
    (
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            played_at TEXT NOT NULL, occasion TEXT NOT NULL, day TEXT NOT NULL,
            seed_text TEXT NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL, options TEXT NOT NULL,
            seed INTEGER NOT NULL, pace REAL NOT NULL, list_id TEXT NOT NULL,
            list_name TEXT NOT NULL, outcome TEXT NOT NULL, score INTEGER NOT NULL,
            details TEXT NOT NULL, mark INTEGER NOT NULL, centiseconds INTEGER NOT NULL,
            board TEXT NOT NULL, rank INTEGER, duration INTEGER NOT NULL,
            countries TEXT NOT NULL, moves TEXT NOT NULL
        )""",
        "CREATE INDEX rounds_by_game ON rounds (game)",
        "CREATE INDEX rounds_by_board ON rounds (board)",
        "CREATE INDEX rounds_by_rank ON rounds (board, rank DESC) WHERE rank IS NOT NULL",
        "CREATE INDEX rounds_by_day ON rounds (day, game) WHERE occasion = 'daily'",
        """CREATE TABLE daily_attempts (
            day TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (day, game)
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    # To version 2.
    (
        "ALTER TABLE rounds ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE rounds ADD COLUMN data_version INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE rounds ADD COLUMN won INTEGER NOT NULL DEFAULT 0",
        "UPDATE rounds SET won = 1 WHERE outcome IN ('won', 'perfect', 'finished', 'draw')",
    ),
    # To version 3.
    (
        """CREATE TABLE unfinished (
            token TEXT PRIMARY KEY, owner TEXT NOT NULL, started_at TEXT NOT NULL,
            occasion TEXT NOT NULL, day TEXT NOT NULL, seed_text TEXT NOT NULL, game TEXT NOT NULL,
            mode TEXT NOT NULL, options TEXT NOT NULL, seed INTEGER NOT NULL, pace REAL NOT NULL,
            rules_version INTEGER NOT NULL, data_version INTEGER NOT NULL, list_id TEXT NOT NULL,
            list_name TEXT NOT NULL, time INTEGER NOT NULL, countries TEXT NOT NULL
        )""",
        """CREATE TABLE unfinished_moves (
            token TEXT NOT NULL, time INTEGER NOT NULL, name TEXT NOT NULL
        )""",
        # The bad rows that the player has been told of.
        "CREATE TABLE reported_rounds (id INTEGER PRIMARY KEY)",
        "ALTER TABLE daily_attempts ADD COLUMN finished INTEGER NOT NULL DEFAULT 0",
        """UPDATE daily_attempts SET finished = 1
            WHERE (day, game) IN (SELECT day, game FROM rounds WHERE occasion = 'daily')""",
    ),
    # To version 4. All that is there belongs to the first player. `storage.backfill` does the
    # part that needs the games' rules. `contest` is the star slot's key, `merit` the star score,
    # and `digests` holds the summaries.
    (
        "CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL, symbol TEXT NOT NULL)",
        "INSERT INTO players VALUES (1, 'Star', 'star')",
        """CREATE TABLE player_settings (
            player INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
            PRIMARY KEY (player, name)
        )""",
        """INSERT INTO player_settings SELECT 1, name, value FROM settings
            WHERE name NOT IN ('volume', 'muted', 'fullscreen', 'flags', 'window')""",
        """CREATE TABLE deals (
            player INTEGER NOT NULL, deal TEXT NOT NULL, seed INTEGER NOT NULL,
            finished INTEGER NOT NULL, PRIMARY KEY (player, deal)
        ) WITHOUT ROWID""",
        "ALTER TABLE unfinished ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE rounds ADD COLUMN player INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE rounds ADD COLUMN contest TEXT",
        "ALTER TABLE rounds ADD COLUMN merit INTEGER",
        "DROP INDEX rounds_by_game",
        "DROP INDEX rounds_by_board",
        # These two hold all that a chart needs, so that it reads no page of the table itself.
        """CREATE INDEX player_games
            ON rounds (player, game, id, mode, played_at, score, mark, details)""",
        """CREATE INDEX player_boards
            ON rounds (player, board, id, game, mode, played_at, score, mark, details)""",
        "CREATE INDEX player_seeds ON rounds (player, seed)",
        "CREATE INDEX player_ranks ON rounds (player, board, rank DESC) WHERE rank IS NOT NULL",
        "CREATE INDEX player_merits ON rounds (player, contest, merit) WHERE rank IS NOT NULL",
        """CREATE INDEX player_days ON rounds (player, day, played_at, duration, occasion)
            WHERE day != ''""",
        "CREATE INDEX quizzes ON rounds (seed, board, player, occasion, mode) WHERE mode = 'quiz'",
        """CREATE TABLE digests (
            player INTEGER NOT NULL, name TEXT NOT NULL, last_round INTEGER NOT NULL,
            value TEXT NOT NULL, PRIMARY KEY (player, name)
        )""",
        "CREATE INDEX rounds_to_measure ON rounds (id) WHERE contest IS NULL",
    ),
    # To version 5.
    (
        "ALTER TABLE rounds ADD COLUMN seats TEXT NOT NULL DEFAULT '[]'",
        "CREATE INDEX duels ON rounds (mode, seats, details) WHERE mode = 'duel'",
    ),
    # To version 6. `started_at` is empty for a round that an older version has stored.
    (
        "ALTER TABLE rounds ADD COLUMN started_at TEXT NOT NULL DEFAULT ''",
        "DROP INDEX player_days",
        """CREATE INDEX player_days
            ON rounds (player, day, played_at, started_at, duration, occasion) WHERE day != ''""",
    ),
    # To version 7.
    ("ALTER TABLE players ADD COLUMN chosen_avatar TEXT NOT NULL DEFAULT ''",),
    # To version 8.
    (
        "ALTER TABLE rounds ADD COLUMN mission TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rounds ADD COLUMN goals TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE unfinished ADD COLUMN mission TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE unfinished ADD COLUMN goals TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE unfinished ADD COLUMN seats TEXT NOT NULL DEFAULT '[]'",
        "CREATE INDEX live_quizzes ON rounds (mode) WHERE mode = 'live-quiz'",
        """CREATE INDEX player_missions
            ON rounds (player, mission, goals, merit, occasion) WHERE mission != ''""",
    ),
    # To version 9.
    (
        """CREATE TABLE documents (
            kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (kind, key)
        )""",
        "CREATE INDEX laptop_quizzes ON rounds (seed, mode) WHERE mode = 'laptop-quiz'",
        # Line-up's third star now takes 25 points, and whoever won it with 24 keeps it.
        "UPDATE rounds SET merit = 25 WHERE contest = 'higher-lower/line-up' AND merit = 24",
    ),
)
VERSION = len(MIGRATIONS)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection, version: int = VERSION) -> None:
    """Bring a save up to a version, all at once or not at all."""
    if version_of(connection) >= version:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock, since another copy may have just done the same.
        for done in range(version_of(connection), version):
            for statement in MIGRATIONS[done]:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {done + 1}")
