"""A class's save, with 50,000 rounds over 50 players, against the same players with none."""

import re
from contextlib import closing
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from game.features.atlas.model import Atlas
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES, SOLO_MODES, any_record, daily_record
from tools.benchmark.desk import Desk, now, pause
from tools.benchmark.rounds import centre, noted, rehearsal, window

PLAYERS, DAYS, SWITCHES = 50, 200, 12
# The way to each screen from the menu, and back. The screen is the one after the first press.
SCREENS = {
    "Reflex Click": ("menu-reflex", "menu-button"),
    "Higher or Lower": ("menu-higher-lower", "menu-button"),
    "Match Color": ("menu-match", "menu-button"),
    "Daily run": ("daily-button", "back-button"),
    "World tour": ("tour-button", "back-button"),
    "Party": ("party-button", "back-button"),
    "Players": ("player-button", "back-button"),
    "Settings": ("settings-button", "back-button"),
    "Records": ("records-button",),
    "Records of Higher or Lower": ("records-higher-lower",),
    "Atlas": ("atlas-button",),
    "Records of Match Color": ("records-match", "more-button"),
    "Everyone's best": ("everyone-button", "back-button"),
    "All goals": ("medals-button", "back-button"),
    "Menu": ("back-button",),
}


def fill_save(home: Path, count: int) -> None:
    """Everyone has played the daily run on each of the last days. The rest is free play."""
    days = [date.today() - timedelta(n) for n in range(DAYS, 0, -1)] if count else []
    free = cycle([any_record(game, mode, seed) for seed in range(25) for game, mode in SOLO_MODES])
    with closing(Store(home, FIRST_GAMES, print)) as store:
        while len(store.players.all) < PLAYERS:
            store.players.add(*store.players.ready_made()[1:])
        ids = cycle(store.players.by_id)
        for n, day in enumerate(days):
            legs = [daily_record(rules.id, day) for rules in FIRST_GAMES]
            today = (n + 1) * count // DAYS - n * count // DAYS
            for leg in legs:
                for id in store.players.by_id:
                    store.add(leg._replace(player=id))
            for _ in range(today - len(legs) * PLAYERS):
                store.add(next(free)._replace(played_at=legs[0].played_at, player=next(ids)))
            next(free)  # or each player would always get the same few modes
        for id in store.players.by_id:  # as the result of each round would have
            store.player = id
            Atlas.of(store)


def saving(*homes: Path) -> list[float]:
    """The median time to look up the best and the rating and store a round, as its end does."""
    record = any_record("match", played_at="2031-01-01T12:00:00+00:00")
    stores, times = [Store(home, FIRST_GAMES, print) for home in homes], [[] for _ in homes]
    for seed in range(300):
        for store, own in zip(stores, times, strict=True):
            start = now()
            store.best(record.leaderboard_key)
            store.best_star_score(store.reader.slot_key(record.setup))
            setup = record.setup._replace(seed=seed * 223_693)
            store.add(record._replace(setup=setup, player=store.player))
            own.append(now() - start)
    for store in stores:
        store.close()
    return [median(own) for own in times]


def switching(desk: Desk, *homes: Path) -> list[float]:
    """The median time from a click on a player to their menu. The saves take turns."""
    with rehearsal(desk, like=homes[0]) as p:
        chip = centre(p, "player-button")
        p.click("player-button")
        in_sight = [id for id in p.widgets if re.fullmatch(r"player-\d+", id)]
        tiles = [centre(p, id) for id in islice(cycle(in_sight), SWITCHES)]
    times: list[list[float]] = [[] for _ in homes]
    for start in range(0, SWITCHES, 6):
        for home, own in zip(homes, times, strict=True):
            with window(desk, home):
                for tile in tiles[start : start + 6]:
                    desk.next_screen(chip)
                    own.append(desk.next_screen(tile))
    return [median(own) for own in times]


def opening(desk: Desk, home: Path, launches: int = 3) -> dict[str, float]:
    """The median time from a click to each screen, the first time that it opens in a launch."""
    with rehearsal(desk, like=home) as p:
        ways = {name: noted(p, lambda p, ids=ids: p.click(*ids)) for name, ids in SCREENS.items()}
    times: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(launches):
        with window(desk, home):
            for name, points in ways.items():
                times[name].append(desk.next_screen(points[0]))
                for point in points[1:]:  # not timed, and More opens no whole screen
                    desk.move(point)
                    pause(400)
                    desk.click()
    return {name: median(own) for name, own in times.items()}
