"""A friend's round and its verdict, the code of a round, and a code that is being typed."""

from datetime import UTC, date, datetime, timedelta

import pytest

from game.core.challenge import Challenge, read_code, write_code
from game.core.code_format import TableChoice
from game.core.daily import daily_setup
from game.core.model import Score
from game.core.rng import Seeds
from game.core.round import PlayContext
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.engine.text import UserError
from game.features.challenge.model import FriendChallenge, TypedCode, code_of
from game.games.higher_lower.own_countries import OwnCountries
from tests.support.simulation import FIRST_GAMES, RULES, any_record

MATCH, DAY = RULES["match"], date(2027, 1, 31)
BOARD = MATCH.new_setup("classic", {}, 5)
CODE = write_code(Challenge(BOARD, Score(8)), FIRST_GAMES)
OWN, TABLE = CountryList(built_in().countries[:12], "own", "Mine"), TableChoice(7, 1, 2024)


def friends(setup, score=(8,), deals=None, today=DAY):
    return FriendChallenge(RULES[setup.game], Challenge(setup, Score(*score)), deals, today)


def lead(game, mode, *, theirs, own, won=True, play_context=PlayContext.CHALLENGE):
    record = any_record(game, mode, play_context=play_context)
    result = record.result._replace(score=Score(*own), won=won)
    return friends(record.setup, theirs).lead_over_friend(record._replace(result=result))


def verdict(*arguments, **options):
    found = lead(*arguments, **options)
    return "beaten" if found > 0 else "tied" if found == 0 else "behind"


@pytest.mark.parametrize(
    ("game", "mode", "verdicts"),
    [
        ("match", "classic", ["beaten", "tied", "behind"]),
        ("match", "versus", ["behind", "tied", "beaten"]),
        ("reflex", "reaction", ["beaten", "tied", "behind"]),
        ("higher-lower", "classic", ["behind", "tied", "beaten"]),
    ],
)
def test_a_friends_score_is_compared_by_the_modes_own_scoring(game, mode, verdicts):
    assert [verdict(game, mode, theirs=[8], own=[value]) for value in (7, 8, 9)] == verdicts


def test_of_equal_moves_the_shorter_time_wins():
    verdicts = [verdict("match", "classic", theirs=[12, 900], own=[12, n]) for n in (899, 901)]
    assert verdicts == ["beaten", "behind"]


def test_where_less_is_better_a_void_round_is_behind_any_result():
    assert verdict("reflex", "reaction", theirs=[300], own=[0], won=False) == "behind"
    assert verdict("reflex", "reaction", theirs=[0], own=[300]) == "beaten"
    assert verdict("reflex", "reaction", theirs=[0], own=[0], won=False) == "tied"


def test_where_less_is_better_losing_early_does_not_win():
    assert verdict("match", "classic", theirs=[30], own=[2], won=False) == "behind"


def test_a_lost_streak_is_judged_by_its_points():
    scores = (3, 4), (0, 1), (0, 0), (1, 0)
    verdicts = [
        verdict("higher-lower", "classic", theirs=[theirs], own=[own], won=False)
        for theirs, own in scores
    ]
    assert verdicts == ["beaten", "beaten", "tied", "behind"]


def test_neither_practice_nor_a_quiz_has_a_verdict():
    again = PlayContext.CHALLENGE_PRACTICE
    assert lead("match", "classic", theirs=[12], own=[10], play_context=again) is None
    assert lead("higher-lower", "quiz", theirs=[0], own=[10]) is None


def test_a_friends_round_is_dealt_at_the_players_own_timing():
    assert friends(BOARD._replace(pace=3.0)).deal(1.0) == BOARD


def test_a_friends_round_counts_only_until_it_has_been_started(store):
    source = friends(BOARD, deals=store.deals)
    assert source.play_context() is PlayContext.CHALLENGE
    source.round_started()
    assert source.play_context() is PlayContext.CHALLENGE_PRACTICE


@pytest.mark.parametrize(
    ("age", "is_daily"), [(-31, False), (-1, True), (0, True), (30, True), (31, False)]
)
def test_a_code_is_known_as_a_daily_round_within_thirty_days(age, is_daily):
    source = friends(daily_setup(MATCH, DAY), today=DAY + timedelta(age))
    assert (source.day, source.day_text) == ((DAY, "2027-01-31") if is_daily else (None, ""))
    assert source.is_early == (age == -1)


# The code of a round


def free_round(store, game, mode, items=None):
    free = FreePlay(RULES[game], Seeds("a"), mode, {})
    free.items = items or free.items
    return RoundRunner(free, 2.0, store, lambda: datetime(2027, 1, 31, tzinfo=UTC))


def with_one_point(runner):
    known, asked, _ = runner.model.question
    runner.play("higher" if asked.figure > known.figure else "lower")
    runner.end_early()
    return runner


def test_a_round_gets_a_code_with_its_timing_and_its_score_once_it_is_over(store):
    runner = free_round(store, "higher-lower", "classic")
    assert code_of(runner, FIRST_GAMES) == ""
    challenge = read_code(code_of(with_one_point(runner), FIRST_GAMES), FIRST_GAMES)
    assert challenge == Challenge(runner.model.setup._replace(items=()), Score(1))


def test_the_code_of_a_void_round_has_no_score(store):
    runner = free_round(store, "reflex", "reaction")
    runner.start()
    for _ in range(4):  # false starts
        runner.play("shown")
        runner.play("hit")
        runner.update(2000)
    assert runner.record.result.outcome == "void"
    assert read_code(code_of(runner, FIRST_GAMES), FIRST_GAMES).score == Score(0)


def test_the_few_moves_of_a_lost_round_are_not_passed_on_as_a_score_to_beat(store):
    runner, record = free_round(store, "match", "classic"), any_record("match")
    runner.record = record._replace(result=record.result._replace(won=False, score=Score(2)))
    assert read_code(code_of(runner, FIRST_GAMES), FIRST_GAMES).score == Score(0)


def test_a_quiz_has_one_code_whatever_the_timing_and_the_score(store):
    runner = free_round(store, "higher-lower", "quiz")
    before = code_of(runner, FIRST_GAMES)
    assert code_of(with_one_point(runner), FIRST_GAMES) == before
    setup = runner.model.setup._replace(items=(), pace=1.0)
    assert read_code(before, FIRST_GAMES) == Challenge(setup, Score(0))


def test_a_quiz_on_an_own_table_names_that_in_its_code(store):
    runner = free_round(store, "higher-lower", "quiz", OwnCountries(OWN, TABLE))
    code = code_of(runner, FIRST_GAMES)
    challenge = read_code(code, FIRST_GAMES, lambda s: OwnCountries(OWN).deal(runner.mode, s, ()))
    assert challenge.setup.items == runner.model.setup.items
    assert FriendChallenge(runner.source.rules, challenge, store.deals, DAY).table() == TABLE


def test_a_round_that_nobody_else_could_be_dealt_has_no_code(store):
    for mode, items in (
        ("practice", None),
        ("classic", OwnCountries(OWN, TABLE)),
        ("quiz", OwnCountries(OWN)),
    ):
        runner = with_one_point(free_round(store, "higher-lower", mode, items))
        assert code_of(runner, FIRST_GAMES) == ""


# Typing a code


def typed(text):
    code = TypedCode()
    for character in text:
        code.type(character)
    return code


def test_typing_mends_look_alikes_and_drops_dashes():
    code = typed("ab-o l9")
    assert code.characters == "AB019"
    code.delete()
    assert code.characters == "AB01"


def test_a_code_is_complete_with_its_last_character_and_without_a_typo():
    typo = CODE[:-1] + ("1" if CODE.endswith("0") else "0")
    complete = [typed(text).is_complete for text in ("", CODE[:-1], typo, CODE)]
    assert complete == [False, False, False, True]


def test_a_problem_is_shown_until_the_code_is_changed():
    code = TypedCode()
    assert (code.characters, code.problem) == ("", None)
    code.problem = UserError("This code has a typo.")
    code.type("A")
    assert code.problem is None


@pytest.mark.parametrize("text", [CODE.replace("-", " "), f"Beat this: {CODE.lower()}, if you can"])
def test_a_pasted_code_replaces_what_was_typed_even_from_within_a_message(text):
    code = typed("AB")
    code.paste(text)
    assert code.characters == CODE.replace("-", "")


def test_a_long_paste_is_cut_to_the_longest_code():
    code = TypedCode()
    code.paste("A" * 20_000)
    assert code.characters == "A" * 60
