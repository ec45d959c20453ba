"""What the first release stored keeps working. That release wrote tests/samples/first-release."""

import csv
import io
import json
import shutil
from binascii import crc32
from datetime import date

import pytest

from game.core.challenge import read_code
from game.core.replay import read_replay, write_replay
from game.storage.queries import played_days
from tests.support import FIRST_RELEASE, SAMPLES
from tests.support.project import ProjectCopy
from tests.support.simulation import FIRST_GAMES, RULES, new_round


def sample(name):
    return json.loads((FIRST_RELEASE / name).read_text("utf-8"))


CODES = sample("codes.json")  # each with the id of its round in the save


@pytest.fixture(autouse=True)
def old_save(home):
    home.mkdir()
    shutil.copy(FIRST_RELEASE / "save.sqlite3", home)


def test_history_still_prints_every_field_and_column(run):
    then, now = sample("history.json"), json.loads(run("history", "--json").stdout)
    assert [{key: new[key] for key in old} for old, new in zip(then, now, strict=True)] == then
    then = list(csv.reader(io.StringIO((FIRST_RELEASE / "history.csv").read_text("utf-8"))))
    now = csv.reader(io.StringIO(run("history", "--csv").stdout))
    assert [row[: len(then[0])] for row in now] == then


def test_every_round_replays_to_its_stored_result(play):
    p = play()
    records = [p.services.store.record(round.id) for round in p.history()]
    assert (len(records), "notice" in p) == (15, False)
    for record in records:
        assert read_replay(write_replay(record), FIRST_GAMES).result == record.result


def test_every_round_is_on_the_leaderboard_that_a_new_one_would_be_on(play):
    p = play()
    for record in p.history():
        mode = next(g for g in FIRST_GAMES if g.id == record.setup.game).mode(record.setup.mode)
        assert mode.leaderboard_key(record.setup) == record.leaderboard_key


def test_the_settings_the_bests_and_the_daily_are_kept(play):
    p = play()
    settings = p.services.settings
    assert (settings.volume, settings.high_contrast, settings.window) == (80, True, (1000, 700))
    assert (settings.keys["hit"], settings.buttons["confirm"], settings.pace) == ("p", "b", 1.5)
    assert p.click("menu-higher-lower").value("high-score") == 4
    assert played_days(p.services.store).keys() == {date(2026, 12, 24)}
    assert "Practice" in play("match", "--daily", "2026-12-24")["round-label"]["text"]


def test_an_own_list_keeps_its_best(play):
    play().set(pace=1.0)
    p = play("higher-lower", "--countries", SAMPLES / "lists" / "class.csv")
    assert p.choose("difficulty-all").value("high-score") == 2


@pytest.mark.parametrize(("code", "id"), CODES.items())
def test_a_code_still_deals_its_round(code, id):
    round, setup = sample("history.json")[id - 1], read_code(code, FIRST_GAMES).setup
    options = RULES[setup.game].mode_of(setup).distinguishing_options(setup)
    assert (setup.game, setup.mode, options, setup.pace, setup.seed) == tuple(
        round[key] for key in ("game", "mode", "options", "pace", "round_seed")
    )


@pytest.mark.parametrize(("name", "checksum"), sample("deals.json").items())
def test_a_seed_deals_what_it_dealt(name, checksum):
    game, mode, *options = name.split()
    options = dict(option.split("=") for option in options)
    deals = [
        new_round(game, mode, seed, data=1, **options).model.dealt_values() for seed in range(8)
    ]
    assert crc32(json.dumps(deals).encode()) == checksum


NEW_OPTION_AND_RULES = """
from dataclasses import replace
from game.core.rules import Option, OptionGroup
from game.games.higher_lower.model import CLASSIC, Streak
HINTS = Option("hints", "off", (OptionGroup("hints", "Hints", {"on": "On", "off": "Off"}),))


class Hasty(Streak):
    QUESTION_MS = 9000


OLD = replace(CLASSIC, options=(*CLASSIC.options, HINTS))
NEW = replace(OLD, model=Hasty, version=2)
RULES = replace(RULES, modes=(NEW, *RULES.modes[1:]), retired=(*RULES.retired, OLD))
"""


def test_a_later_version_with_another_option_key_figure_and_rule_breaks_nothing(tmp_path):
    later = ProjectCopy(tmp_path / "later")
    later.append("game/games/higher_lower/rules.py", NEW_OPTION_AND_RULES)
    later.append("game/engine/ui/bindings.py", 'DEFAULT_KEYS[Intent.PAUSE] = "p"')
    figures = later.folder / "data" / "countries.json"
    (later.folder / "data" / "retired").mkdir(exist_ok=True)
    shutil.copy(figures, later.folder / "data" / "retired" / "countries-until-2099-01-01.json")
    countries = json.loads(figures.read_text("utf-8"))
    next(country for country in countries if country["code"] == "RO")["population"] -= 1
    figures.write_text(json.dumps(countries), "utf-8")

    replay = FIRST_RELEASE / "replays" / "higher-lower-classic.json"
    stated = json.loads(replay.read_text("utf-8"))["result"]
    assert (
        json.loads(later.run("-m", "game", "replay", replay, "--check")).items() >= stated.items()
    )

    p = later.play()
    assert p.click("menu-higher-lower").value("high-score") == 4
    p.click("menu-button", "records-button", "records-higher-lower")
    assert p["round-15-label"]["text"].endswith("Medium · More time ×1.5 · Old rules")
    p.click("back-button", "settings-button", "controls-button")
    assert (p.value("bind-keyboard-hit"), p.value("bind-keyboard-pause")) == ("p", "space")

    def enter(code):
        p.open_code_entry().do(*(f"key {c}" for c in code.lower())).click("play-button")
        return p.click("start-button")

    old_code = next(code for code, id in CODES.items() if id == 5)
    p.click("back-button", "back-button")
    assert enter(old_code).value("timer") == 23  # the old 15 seconds, at this save's timing
    assert p.value("country-next") == sample("history.json")[4]["right"][0]

    p.click("menu-button", "menu-higher-lower")
    assert p.value("high-score") == 4
    assert p.start_with("hints-on").value("high-score") == 0
    first = p.value("country-next")
    new_code = p.click("end-button").detail("challenge-code")
    p.click("menu-button")
    assert (enter(new_code).value("timer"), p.value("country-next")) == (14, first)
    assert "Medium · On" in p["round-label"]["text"]
    assert p.close() == 0
