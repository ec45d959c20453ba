"""Records, replays, the daily challenge and challenge codes."""

import csv
import json
from datetime import UTC, date, datetime
from pathlib import Path

import pygame
import pytest

from game.core import challenge
from game.core.daily import streak
from game.core.replay import read_replay
from game.core.text import Problem
from game.shell.atlas import built_in
from tools.simulation import RULES, play_any

GAMES, COUNTRIES = list(RULES.values()), built_in().countries
SAMPLES = Path(__file__).parent / "samples"
REPLAYS = {path.stem: path.read_text("utf-8") for path in (SAMPLES / "replays").iterdir()}
CODE = "4G00G-002D4-0H005-Q3EGV"


def history(p):
    return list(p.services.store.history())


def deal_of(p):
    return p.app.stage.scene.round.model.deal()


def on_day(p, day):
    p.services.now = lambda: datetime(2027, 1, day, 12, tzinfo=UTC)
    return p


@pytest.mark.parametrize("name", [f"{game.id}-{mode.id}" for game in GAMES for mode in game.modes])
def test_the_kept_replay_of_each_mode_still_plays_to_its_result(play, name):
    stated = json.loads(REPLAYS[name])["result"]
    assert read_replay(REPLAYS[name], GAMES).result[:2] == (stated["outcome"], stated["score"])
    p = play("replay", SAMPLES / "replays" / f"{name}.json", "--size", "640x480").wait(500)
    p.do(*["key right"] * 20)
    assert (p.app.stage.scene.round.model.outcome, history(p)) == (stated["outcome"], [])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d["result"].update(score=99), "does not follow"),
        (lambda d: d["moves"].pop(), "does not follow"),
        (lambda d: d["moves"].reverse(), "does not follow"),
        (lambda d: d.update(version=2), "newer version"),
        (lambda d: d.update(mode="blitz"), "newer version"),
        (lambda d: d.update(format="other"), "not a Wits Arcade replay"),
        (lambda d: d.pop("moves"), "damaged"),
        (lambda d: d["countries"][0].update(code="../a"), "damaged"),
    ],
)
def test_a_replay_that_was_tampered_with_is_refused(change, message):
    change(document := json.loads(REPLAYS["higher-lower-classic"]))
    with pytest.raises(Problem, match=message):
        read_replay(json.dumps(document), GAMES)


def test_a_replay_shows_its_own_figures_and_not_todays(play, tmp_path):
    document = json.loads(REPLAYS["higher-lower-classic"])
    document["countries"][0]["population"] += 1
    (tmp_path / "old.json").write_text(json.dumps(document))
    p = play().do(f"drop {tmp_path / 'old.json'}")
    assert p.value("population-known") == document["countries"][0]["population"]


def test_a_replay_has_pause_speed_a_bar_and_marks_the_slips(play):
    p = play("match")
    for _ in range(2):
        p.click("card-0", "card-1").wait(1000)
    stored = history(p.play_match().wait(500))
    p.click("replay-button").wait(500).click("speed-button").wait(400)
    assert (p.value("replay-bar"), p.value("slips")) == (1300, 1)
    assert [w.id for w in p.app.stage.widgets if w.role == "card" and w.tone == "warning"] == [
        "card-0",
        "card-1",
    ]
    assert p.click("play-button").wait(500).value("replay-bar") == 1300
    assert p.click("replay-bar").value("replay-bar") == pytest.approx(
        stored[0].duration / 2, abs=20
    )
    assert history(p.click("back-button")) == stored


@pytest.mark.parametrize("count", [1, 1500])
def test_the_records_screen(play, count):
    p = play()
    for game in RULES:
        record = (
            play_any(game, "classic", 3).record()._replace(played_at="2027-01-31T10:00:00+00:00")
        )
        for _ in range(count):
            p.services.store.add(record, 1)
    p.click("records-button")
    for game in RULES:
        p.click(f"records-{game}")
        assert p["chart-0"]["text"].startswith("1 round." if count == 1 else "1,000 rounds.")
        assert p["chart-1"]["text"]
    assert p.click(f"round-{3 * count}").scene == "replay"
    if count > 1:
        assert f"round-{3 * count - 30}" in p.click("back-button").choose("older-button")


def test_history_is_erased_only_after_confirming_and_from_the_backup_too(play, home):
    play("reflex").click("start-button", "circle")
    p = play().click("records-button", "erase-button").do("key return")
    assert len(history(p)) == 1
    assert "no-rounds" in p.click("erase-button", "confirm-button")
    assert all(b"hit-red" not in path.read_bytes() for path in home.glob("save.backup*"))


@pytest.mark.parametrize(
    "seed", ["=1+1", " +cmd|' /C calc'!A0", "@SUM(1)", "-2", "\t=A1", 'a";=1\n=2']
)
def test_a_players_text_never_becomes_a_formula(play, home, seed):
    p = play("reflex", f"--seed={seed}").click("start-button", "circle", "menu-button")
    p.click("records-button", "export-button").services.exporting.join()
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["seed"] == (seed if seed[0] == "a" else f"'{seed}")
    assert "Saved as" in p.do("see")["notice"]["text"]


def test_the_daily_deal_depends_on_the_date_alone(play):
    def deal(day, *options):
        return deal_of(play("higher-lower", "--daily", day, *options))

    own = "--countries", SAMPLES / "lists" / "class.csv", "--language", "uk", "--seed", "x"
    assert deal("2027-01-31") == deal("2027-01-31", *own) != deal("2027-02-01")
    assert [code for code, _ in deal("2027-01-31")[:3]] == ["PH", "MY", "PK"]


def test_leaving_a_daily_does_not_buy_a_second_attempt(play):
    play("match", "--daily").click("card-0")
    p = play("match", "--daily").play_match()
    assert (history(p)[0].occasion, "best-result" in p) == ("daily-practice", False)


def test_reset_in_a_daily_deals_the_same_cards_as_practice(play):
    p = play("match", "--daily")
    cards = deal_of(p)
    assert "Practice" not in p["round-label"]["text"]
    assert deal_of(p.click("card-0", "reset-button")) == cards
    assert "Practice" in p["round-label"]["text"]


def test_the_menu_shows_the_days_progress_and_a_clock_set_back_destroys_nothing(play):
    p = play()
    for day in (10, 11):
        on_day(p, day).click(
            "daily-button", "daily-reflex", "start-button", "circle", "menu-button"
        )
    assert p["daily-status"]["text"] == "1 of 3 done today (Reflex Click) · 2 days in a row"
    assert [
        on_day(p, day).click("daily-button", "back-button").value("daily-status")
        for day in (3, 10, 12, 13)
    ] == [0, 2, 2, 0]


def test_a_streak_is_an_unbroken_run():
    days = {date(2027, 1, day) for day in (1, 2, 4, 5, 6)}
    assert [streak(days, date(2027, 1, day)) for day in (3, 6, 7, 8)] == [2, 3, 3, 0]


def test_the_shared_result_gives_no_answer_away_and_owns_up_to_relaxed_timing(play):
    play().services.change(pace=2.0)
    p = play("higher-lower", "--daily", "2027-01-31").click("start-button").play_higher_lower(2)
    p.wait(500).click("share-button")
    assert pygame.scrap.get_text().splitlines() == [
        "Wits Arcade 2027-01-31",
        "Reflex Click: Not played",
        "Higher or Lower: 2 points · Relaxed ×2",
        "Match Color: Not played",
    ]


@pytest.mark.parametrize(("streak", "verdict"), [(0, "lost"), (1, "draw"), (2, "won")])
def test_a_friend_gets_the_same_deal_is_told_who_won_and_sets_no_best(play, home, streak, verdict):
    p = play("higher-lower", "--mode", "close-call").click("region-asia", "start-button")
    dealt = deal_of(p)
    p.play_higher_lower(1).wait(500).click("copy-button")
    pygame.scrap.put_text(f"Beat this: {pygame.scrap.get_text()}!")
    friend = play("--home", home / "friend", "--seed", "other").click("challenge-button")
    assert deal_of(friend.do("key ctrl+v", "key return")) == dealt
    friend.click("start-button").play_higher_lower(streak)
    assert (friend["challenge-result"]["state"], friend.value("high-score")) == (verdict, 0)


def test_practice_has_no_code(play):
    p = play("higher-lower", "--mode", "practice").click("start-button", "end-button")
    assert (p.finished, "challenge-code" in p) == (True, False)


def test_a_released_code_reads_in_any_case_spacing_and_with_look_alikes():
    sloppy = " ".join(CODE.lower().replace("0", "o").replace("1", "l").replace("-", ""))
    read = challenge.read_code(sloppy, GAMES, COUNTRIES)
    assert read == challenge.read_code(CODE, GAMES, COUNTRIES)
    assert (read.setup.game, read.setup.seed, read.mark.value) == ("higher-lower", 1234, 17)


def test_every_wrong_or_swapped_character_is_caught():
    code = challenge.normalised(CODE)
    typos = {code[:i] + c + code[i + 1 :] for i in range(20) for c in challenge.ALPHABET}
    typos |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(19)}
    for typo in typos - {code}:
        with pytest.raises(Problem, match="typo"):
            challenge.read_code(typo, GAMES, COUNTRIES)


def test_a_code_that_other_figures_would_deal_differently_says_so():
    updated = [country._replace(population=country.population + 1) for country in COUNTRIES]
    with pytest.raises(Problem, match="cannot deal"):
        challenge.read_code(CODE, GAMES, updated)
