"""A walk through every screen, for the tests of layout and for screenshots."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pkgutil import walk_packages
from threading import Event

import game
from game.engine.ui.scene import Scene
from game.ui.waiting import in_background
from tests.support import SAMPLES
from tests.support.class_walk import room, tables
from tests.support.player import Player
from tests.support.simulation import MODES, RULES
from tests.support.travelling import STOPS, earn


def screen_walk(p: Player, settle_ms: int = 0) -> Iterator[str]:
    """Starts on the menu of an empty save, and yields a name at each stop.

    Each part is a generator that starts and ends on the menu. `settle_ms` is waited at each stop.
    """
    for part in (
        empty,
        reflex,
        higher_lower,
        match,
        daily,
        players,
        party,
        world,
        others,
        modes,
        journey,
        tables,
        room,
        trouble,
    ):
        for name in part(p):
            p.wait(settle_ms)
            yield name


def all_places() -> set[str]:
    """Every scene by its name, and every mode's result. The walk has to reach them all."""

    def names(base: type[Scene]) -> Iterator[str]:
        for scene in base.__subclasses__():
            yield from [scene.name] * scene.__module__.startswith("game.")
            yield from names(scene)

    for module in walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            import_module(module.name)
    return {*names(Scene), *(f"{id}/{mode}/over" for id, mode in MODES)} - {""}


def place_of(p: Player) -> str:
    scene = p.app.scenes.top
    if runner := getattr(scene, "runner", None):
        return f"{scene.name}/{runner.mode.id}/{runner.state.name.lower()}"
    return scene.name


def trouble(p: Player) -> Iterator[str]:
    """A slow file, and a save that takes no rounds."""
    p.clock.patience_s, done = 0, Event()
    p.app.scenes.change(in_background(p.services, done.wait, print, print))
    p.clock.patience_s = None
    p.do("see")
    yield "waiting"
    p.click("back-button")
    done.set()
    with closing(sqlite3.connect(p.services.store.database.file.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        p.click("menu-reflex", "start-button", "circle").wait(600)
        yield "unsaved-result"
        p.click("menu-button", "quit-button")
        yield "unsaved"
        p.click("elsewhere-button")
        yield "elsewhere"
        p.click("back-button", "cancel-button")
    p.wait(2500)


def empty(p: Player) -> Iterator[str]:
    yield "menu-new"
    p.click("records-button")
    yield "records-empty"
    p.click("back-button")


def reflex(p: Player) -> Iterator[str]:
    p.click("menu-reflex")
    yield "reflex-start"
    p.click("start-button")
    yield "reflex-red"
    p.click("pause-button")
    yield "reflex-pause"
    p.click("resume-button")
    yield "reflex-count-in"
    p.await_circle("red").play_reflex(greens=1).await_circle("green").wait(200).click("circle")
    yield "reflex"
    p.play_reflex(10, 7).wait(600)
    yield "reflex-win"
    p.details()
    yield "reflex-details"
    p.click("back-button")
    for _ in range(3):
        p.click("start-button", "circle").wait(600)
    yield "reflex-loss"
    p.click("change-button").choose("mode-reaction").click("start-button", "circle")
    yield "reaction-false-start"
    for reaction in (240, 190, 530, 220, 260):
        p.play_reflex(reaction, 1, greens=1)
    p.wait(600)
    yield "reaction-result"
    p.click("change-button").choose("mode-survival")
    yield "survival-options"
    p.click("start-button").play_reflex(hits=1, greens=2).play_reflex(hits=0, greens=1)
    yield "survival"
    p.play_reflex(hits=0).wait(600)
    yield "survival-result"
    p.click("menu-button")


def higher_lower(p: Player) -> Iterator[str]:
    p.click("menu-higher-lower")
    yield "higher-lower-start"
    p.click("change-button")
    yield "higher-lower-options"
    p.click("start-button").answer().wait(1000).answer().wait(1000).answer().wait(2500)
    yield "higher-lower"
    p.click("pause-button")
    yield "higher-lower-pause"
    p.click("resume-button").answer(False).wait(700)
    yield "higher-lower-reveal"
    p.wait(1500)
    yield "higher-lower-result"
    p.details()
    yield "higher-lower-details"
    p.choose("review-button")
    yield "review"
    p.click("back-button", "back-button").start_with("mode-close-call", "region-oceania")
    p.play_higher_lower().wait(600)
    yield "higher-lower-perfect"
    p.click("change-button").choose("mode-practice", "difficulty-hard").click("start-button")
    yield "practice"
    p.answer(False).wait(1500).answer().wait(1000).click("end-button").wait(600)
    yield "practice-result"
    p.click("menu-button", "menu-higher-lower").choose("difficulty-easy").click("menu-button")


def match(p: Player) -> Iterator[str]:
    p.click("menu-match")
    yield "match-first"
    p.play_match(pairs=3)
    p.click(p.cards("down")[-1]).wait(300)
    yield "match"
    p.click("pause-button")
    yield "match-pause"
    p.click("resume-button").play_match().wait(600)
    yield "match-result"
    p.details()
    yield "match-details"
    p.click("replay-button", "replay-bar")
    yield "replay"
    p.click("back-button", "back-button").start_with("pairs-18")
    p.play_match(pairs=15).wait(300)
    yield "match-large"
    p.click("change-button").choose("mode-versus", "pairs-6", "deck-names", "opponent-forgetful")
    yield "match-options"
    p.click("start-button").play_match(pairs=2)
    p.click(p.cards("down")[0]).wait(300)
    yield "versus"
    p.play_match().wait(600)
    yield "versus-result"
    p.click("menu-button")


def modes(p: Player) -> Iterator[str]:
    """The modes that look unlike their game's Classic."""
    p.click("menu-reflex").choose("mode-targets")
    yield "targets-start"
    p.click("start-button").play_targets(6).wait(900)
    yield "targets"
    p.play_targets(9).wait(30_000)
    yield "targets-result"
    p.start_with("mode-beat").wait(500)
    yield "beat"
    p.play_beat().wait(600)
    yield "beat-result"
    p.click("menu-button", "menu-higher-lower").choose("mode-line-up")
    yield "line-up-start"
    p.click("start-button")
    for _ in range(8):
        p.place().wait(1000)
    yield "line-up"
    p.place(False).wait(1200)
    yield "line-up-full"
    p.wait(1200).play_line_up(0).wait(600)
    yield "line-up-result"
    p.click("menu-button", "menu-match").choose("mode-peek")
    yield "peek-start"
    p.click("start-button")
    yield "peek-look"
    p.wait(4000)
    yield "peek"
    p.click("menu-button", "menu-match").choose("mode-peek").play_peek(9).wait(600)
    yield "peek-result"
    p.click("change-button").choose("mode-shuffle", "deck-capitals", "region-europe")
    yield "shuffle-options"
    p.click("start-button").play_match(pairs=5).wait(300)
    yield "shuffle"
    p.play_match().wait(600)
    yield "shuffle-result"
    p.click("menu-button")


def daily(p: Player) -> Iterator[str]:
    p.do("clock 2027-01-29T12:00:00").click("daily-button")
    yield "daily-new"
    p.choose("daily-higher-lower")
    yield "daily-start"
    p.click("start-button").play_higher_lower(9).wait(600)
    yield "daily-result"
    p.details().choose("copy-button").click("back-button")
    yield "notice"
    p.wait(8000).do("key escape")
    yield "daily"
    p.click("daily-start-button", "start-button").play_reflex(200, 6).wait(600)
    yield "daily-reflex-result"
    p.click("next-button").play_match().wait(600)
    yield "daily-match-result"
    p.click("next-button")
    yield "daily-total"
    p.click("calendar-button")
    yield "calendar"
    p.click("back-button", "twist-button")
    yield "twist"
    p.click("menu-button").choose("daily-match").play_match().wait(600)
    yield "daily-practice"
    p.to_menu()


def players(p: Player) -> Iterator[str]:
    """A second player makes a code, for the first to play."""
    p.click("player-button", "add-player-button")
    yield "naming"
    p.click("name-field")
    yield "naming-keys"
    p.click("animals-button", "avatar-frog").do("type Zoë Ковальчук").click(
        "done-button", "menu-higher-lower", "start-button"
    )
    code = p.play_higher_lower(2).detail("challenge-code")
    p.click("menu-button", "player-button", "add-player-button", "done-button")
    p.click("player-button", "remove-button")
    yield "remove"
    p.click("confirm-button").wait(8000)
    yield "players"
    p.click(
        "back-button", "menu-reflex", "change-button", "challenge-button", "key-A", "play-button"
    )
    yield "challenge"
    p.click("delete-button").do(*(f"key {character}" for character in code.lower()))
    p.click("play-button", "start-button").play_higher_lower(3).wait(600)
    yield "challenge-result"
    p.click("menu-button", "daily-button")
    yield "daily-turn"
    p.choose("turn-button").click("start-button", "circle").wait(600)
    p.click("next-button", "start-button").play_higher_lower(4).wait(600)
    p.click("next-button").play_match().wait(600).click("next-button")
    yield "daily-home"
    p.click("menu-button", "player-button")
    p.click(next(id for id, tile in p.widgets.items() if tile["value"] == "Star"))


def party(p: Player) -> Iterator[str]:
    p.click("party-button")
    yield "party-empty"
    p.do("key q", "pad a", "tap corner-3").click("computer-4", "seat-2", "seat-2-player")
    yield "seat"
    p.click("back-button", "seat-3", "seat-3-pace", "back-button")
    yield "party"
    p.click("change-button")
    yield "party-options"
    p.choose("pairs-6").click("done-button", "start-button").wait(400).do("tap seat-3")
    p.await_circle("green").wait(190).do("key q").wait(14).do("pad a")
    yield "duel-reflex"
    p.do("unplug")
    yield "duel-pad-lost"
    p.do("pad a 2", "pad a 2")
    yield "duel-count-in"
    p.wait(2500).play_duel()
    yield "standings"
    p.click("next-button").wait(200).do("key q")
    yield "duel-question"
    p.do("pad down 2", "tap seat-3-higher")
    while p["seat-1"]["state"] == "answered":
        p.wait(300)
    yield "duel-reveal"
    p.play_duel().click("next-button").play_match(pairs=3)
    yield "duel-match"
    p.play_duel().click("next-button")
    yield "podium"
    p.click("back-button", "seat-4", "seat-4-leave", "seat-3", "seat-3-leave").choose("party-match")
    yield "party-tally"
    p.click("start-button").play_duel()
    yield "duel-result"
    p.details().click("replay-button", "replay-bar")
    yield "duel-replay"
    p.to_menu()


def world(p: Player) -> Iterator[str]:
    p.click("menu-higher-lower", "change-button").choose("measure-income", "mode-quiz")
    yield "quiz-options"
    p.click("start-button", "higher-button").wait(1500)
    yield "income"
    while not p.finished:
        p.click("lower-button").wait(1500)
    p.wait(600)
    yield "quiz-result"
    p.start_with("measure-population")
    p.click("end-button").wait(600).click("change-button").choose("open-list-button")
    yield "open"
    p.play_table(SAMPLES / "lists" / "years.csv").wait(8000)
    yield "own-list"
    p.click("change-button")
    yield "own-list-options"
    p.choose("year-button")
    yield "years"
    p.click("back-button").choose("grid-button", "table-left-out")
    yield "left-out"
    p.click("back-button", "back-button").choose("built-in-button")
    p.click("start-button", "menu-button", "records-button", "atlas-button")
    yield "atlas"
    p.choose(*["regions-tab"] * ("regions-tab" in p), "atlas-europe")
    yield "atlas-europe"
    p.click("countries-button")
    yield "countries"
    p.do("key d", "key return")
    yield "atlas-country"
    p.click("back-button")


def journey(p: Player) -> Iterator[str]:
    """The world tour. Stored rounds stand in for most of its stops."""
    p.click("tour-button")
    yield "tour-new"
    p.click("tour-play-button")
    yield "stop-start"
    p.click("start-button").wait(21_000).click("start-button").play_targets(8).wait(21_000)
    yield "stop-result"
    for number in (10, 20, 30, 50):
        for stop in STOPS[: number - 1]:
            earn(p.services.store, stop, 1 + stop.number % 3)
        for _ in range(3):
            earn(p.services.store, STOPS[number - 1], 0)
        p.to_menu().click("tour-button")
        yield f"tour-{number}"
        p.click("tour-play-button")
        yield f"rival-start-{number}"
        p.click("start-button").wait(400)
        yield f"rival-{number}"
        p.play_rival()
        yield f"rival-result-{number}"
    p.click("next-button")
    yield "finale"
    p.click("journey-button")
    yield "journey"
    p.click("back-button", "back-button")


def others(p: Player) -> Iterator[str]:
    p.click("records-button", "more-button")
    yield "records-more"
    p.click("medals-button")
    yield "medals"
    p.click("back-button", "records-higher-lower", "more-button", "everyone-button")
    yield "leaderboard"
    p.click("back-button")
    for id in RULES:
        p.click(f"records-{id}")
        yield f"records-{id}"
        for section in ("charts", "recent", "bests"):
            if f"section-{section}" in p:
                p.click(f"section-{section}")
                yield f"records-{id}-{section}"
    p.click("more-button", "erase-button")
    yield "erase"
    p.click("confirm-button")
    yield "erased"
    p.click("undo-button", "back-button").wait(8000).click("settings-button")
    yield "settings"
    p.click("controls-button")
    yield "controls"
    p.click("back-button", "more-button")
    yield "settings-more"
    p.click("back-button", "credits-button")
    yield "credits"
    p.choose("licence-0")
    yield "licence"
    p.to_menu()
    yield "menu"
