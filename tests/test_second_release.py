"""What release 2.0 stored keeps working. That release wrote tests/samples/second-release.

These tests see only the command line and the widgets, so that they outlast a change of the code.
"""

import csv
import io
import json
import re
import shutil
import threading
from binascii import crc32

import pytest

from game.cli import main
from tests.features.quiz.test_class import pupils
from tests.support import SECOND_RELEASE
from tests.support.simulation import new_round


def sample(name):
    return json.loads((SECOND_RELEASE / name).read_text("utf-8"))


HISTORY = sample("history.json")
CODES = sample("codes.json")  # each with the id of its round in the save, and how that began
EXPECTED = sample("expected.json")  # what the release showed for the save
REPLAYS = sorted(path.name for path in (SECOND_RELEASE / "replays").iterdir())


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(SECOND_RELEASE / "lists", home / "lists")
    shutil.copy(SECOND_RELEASE / "save.sqlite3", home)


@pytest.fixture
def printed(home, capsys, monkeypatch):
    """Runs a command in this process. It must succeed with no complaint."""
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)  # main sets its own

    def command(*arguments):
        status = main([*map(str, arguments), "--home", str(home)])
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return out

    return command


def old_part(now, then):
    """`now` without the fields that have been added since `then`, at any depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: old_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(old_part, now, then))
    return now


def values(p, ids):
    return {id: p.find(id).value(id) for id in ids}


def asked(p):
    """The code of the country in question, or the name of an entry that is no country."""
    return p.value("country-next") or p["country-next"]["text"]


def test_history_still_prints_every_field_and_column(printed):
    assert old_part(json.loads(printed("history", "--json")), HISTORY) == HISTORY
    then = list(csv.reader(io.StringIO((SECOND_RELEASE / "history.csv").read_text("utf-8"))))
    now = csv.reader(io.StringIO(printed("history", "--csv")))
    assert [row[: len(then[0])] for row in now] == then


def test_the_players_keep_their_rounds_and_stars(printed):
    then = sample("players.json")
    assert old_part(json.loads(printed("players", "--json")), then) == then


@pytest.mark.parametrize(("name", "settings"), EXPECTED["settings"].items())
def test_a_player_keeps_their_settings(play, name, settings):
    p = play("--player", name)
    assert (p.value("player-button"), "notice" in p) == (name, False)
    now = {}
    for doors in (["settings-button"], ["more-button"], ["back-button", "controls-button"]):
        p.click(*doors)
        now |= {id: p.value(id) for id in settings if id in p.find(id)}
    assert now == settings


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_file_plays_to_its_stated_result(printed, name):
    stated = sample(f"replays/{name}")["result"]
    checked = json.loads(printed("replay", SECOND_RELEASE / "replays" / name, "--check"))
    assert old_part(checked, stated) == stated


def test_every_stored_round_plays_to_its_result(printed):
    for round in HISTORY:
        checked = json.loads(printed("replay", round["id"], "--check"))
        assert (checked["outcome"], checked["score"]) == (round["outcome"], round["score"])


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
def test_a_stored_duel_is_saved_with_the_same_seats(printed, tmp_path, game):
    id = next(round["id"] for round in HISTORY if (round["game"], round["mode"]) == (game, "duel"))
    printed("replay", id, "--save", tmp_path / "duel.json")
    now = json.loads((tmp_path / "duel.json").read_text("utf-8"))
    then = sample(f"replays/{game}-duel.json")
    then = {key: then[key] for key in ("seats", "seed", "moves", "result")}
    assert old_part(now, then) == then
    assert [seat["corner"] for seat in now["seats"]] == [2, 0, 3, 1]


@pytest.mark.parametrize(("code", "dealt"), CODES.items(), ids=list(CODES))
def test_a_code_still_deals_its_round(play, printed, code, dealt):
    p, then = play("--challenge", code, "--player", "Friend"), HISTORY[dealt["round"] - 1]
    if "start-button" in p:
        p.click("start-button").wait(400)
    if then["game"] == "higher-lower":
        first = asked(p)
        p.click(f"{dealt['answer']}-button").wait(1000)
        assert [first, asked(p)] == dealt["asked"]
        p.click("end-button")
    elif then["game"] == "match":
        p.click("card-0", "card-1")
        assert [p.value("card-0"), p.value("card-1")] == dealt["faces"]
        p.play_match()
    else:
        for _ in range(60):
            if not p.finished:
                p.click("circle").wait(500)
    play.close()
    (now,) = json.loads(printed("history", "--json", "--player", "Friend"))
    setup = {key: then[key] for key in ("game", "mode", "options", "list", "round_seed")}
    assert old_part(now, setup) == setup


@pytest.mark.parametrize(("name", "table"), EXPECTED["tables"].items())
def test_a_kept_table_opens_with_its_names_and_its_best(play, name, table):
    p = play("higher-lower").options("open-list-button")
    # By its name, since the order goes by the files' times, which git does not keep.
    p.click(next(id for id, widget in p.widgets.items() if widget["text"] == name))
    p.choose(*["difficulty-all"] * ("difficulty-all" in p))
    year = p.value("year-button") if "year-button" in p else None
    assert (p.value("column-button"), year) == (table["column"], table["year"])
    p.click("start-button").wait(400)
    assert p.value("high-score") == table["best"]  # which a change to any name would lose
    assert p.value("population-known") == table["figures"][p["country-known"]["text"]]
    assert p["country-next"]["text"] in table["figures"]


def test_the_daily_total_the_streak_and_the_calendar_are_kept(play):
    p = (
        play()
        .do("clock 2026-12-27T20:00:00")
        .click("daily-button", "calendar-button", "day-2026-12-26")
    )
    assert values(p, EXPECTED["daily"]) == EXPECTED["daily"]
    assert values(p.click("calendar-button"), EXPECTED["days"]) == EXPECTED["days"]


def test_the_unfinished_board_goes_on_where_it_was_left(play, printed):
    board = EXPECTED["unfinished"]
    p = play().do(f"clock {board['day']}T20:00:00").click("daily-button").choose("daily-match")
    if "resume-button" in p:
        p.click("resume-button")
    turned = {id: [p[id]["state"], p.value(id)] for id in p.cards("matched") + p.cards("up")}
    assert (turned, p.value("turns-display")) == (board["turned"], board["turns"])
    p.wait(400).play_match()
    play.close()
    (new,) = json.loads(printed("history", "--json"))[len(HISTORY) :]
    assert (new["player"], new["occasion"], new["day"]) == ("Star", "daily", board["day"])


def test_class_has_each_first_attempt_at_each_quiz(play):
    p, found = play().open_class(), []
    for n in range(1, len(EXPECTED["quizzes"]) + 1):
        marks = p.click(f"quiz-{n}-marks").app.scenes.top._marks
        missed = [marks.missed(place)[0] for place in range(10)]
        found.append((sorted(map(list, pupils(p))), missed))
        p.click("back-button")
    assert sorted(found) == sorted((sorted(q["results"]), q["missed"]) for q in EXPECTED["quizzes"])


def test_the_atlas_knows_as_many_countries(play):
    assert (
        play().click("records-button", "atlas-button").value("atlas-known")
        == EXPECTED["atlas-known"]
    )


def test_the_party_tally_is_kept(play):
    p = (
        play()
        .click("party-button")
        .do("key q", "key p")
        .click("seat-2", "seat-2-player", "back-button")
    )
    names = p["seat-1"]["text"], p["seat-2"]["text"]
    wins = map(int, re.findall(r"\d+", p["party-tally"]["text"]))  # it has no value
    assert dict(zip(names, wins, strict=True)) == EXPECTED["tally"]


@pytest.mark.parametrize(("name", "checksum"), sample("deals.json").items())
def test_a_seed_deals_what_it_dealt(name, checksum):
    game, mode, *options = name.split()
    options = dict(option.split("=") for option in options)
    deals = [
        new_round(game, mode, seed, data=1, **options).model.dealt_values() for seed in range(8)
    ]
    assert crc32(json.dumps(deals).encode()) == checksum
