"""What release 3.0 stored keeps working. That release wrote tests/samples/third-release."""

import json
import shutil

import pytest

from tests.support import THIRD_RELEASE
from tests.test_second_release import old_part, printed  # noqa: F401 - a fixture


def sample(name):
    return json.loads((THIRD_RELEASE / name).read_text("utf-8"))


@pytest.fixture
def command(printed, home):  # noqa: F811
    home.mkdir()
    shutil.copy(THIRD_RELEASE / "save.sqlite3", home)
    return lambda *arguments: json.loads(printed(*arguments))


def test_every_round_is_in_the_history_and_plays_to_its_result(command):
    then = sample("history.json")
    assert old_part(command("history", "--json"), then) == then
    for round in then:
        path = THIRD_RELEASE / "replays" / f"{round['game']}-{round['mode']}.json"
        for stored in (round["id"], path):
            checked = command("replay", stored, "--check")
            assert (checked["outcome"], checked["score"]) == (round["outcome"], round["score"])


def test_its_quizzes_have_their_marks(command):
    assert [(e["pupil"], e["asked"], e["marks"]) for e in command("marks", "--json")] == [
        ("Star", 10, "1111011111"),
        ("Ada", 10, "1110111111"),
        ("Ben", 10, "0000111111"),
        ("Cy", 10, "----------"),
    ]


@pytest.mark.parametrize(("code", "name"), sample("codes.json").items())
def test_a_code_still_deals_its_round(play, code, name):
    setup, then = play("--challenge", code).model.setup, sample(f"replays/{name}.json")
    assert (setup.seed, setup.mode) == (then["seed"], then["mode"])
    assert list(setup.items[: len(then["countries"])]) == then["countries"]


def test_a_third_star_of_line_up_is_kept_although_its_goal_has_risen(command, sql):
    sql("UPDATE rounds SET merit = 24 WHERE mode = 'line-up'")
    before = [each["medals"]["gold"] for each in command("players", "--json")]
    sql("UPDATE rounds SET merit = 24 WHERE mode = 'line-up'")  # as if it were won today
    assert [each["medals"]["gold"] + 1 for each in command("players", "--json")] == before
