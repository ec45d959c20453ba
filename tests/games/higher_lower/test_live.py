"""The live quiz's rules, and how a seated round takes those who go, come back or come late."""

from game.core.model import Seat
from game.games.higher_lower.model import Ending, Event
from tests.support.simulation import new_duel, new_round


def answer(round, seat, right):
    choice = "higher" if round.model.question.is_right("higher") == right else "lower"
    return round.play(f"{choice} {seat}")


def ask(round, *rights):
    """One question, answered rightly, wrongly or, for None, not at all by each seat."""
    for seat, right in enumerate(rights, 1):
        if right is not None:
            answer(round, seat, right)
    round.play("next")
    round.play("next")


def test_an_answer_counts_once_and_scores_only_when_it_is_revealed():
    round = new_round("higher-lower", "live-quiz", 1)
    assert answer(round, 1, True) == [Event.SEAT_CLOSED]
    assert not (answer(round, 1, False) or answer(round, 4, True) or round.play("sideways 2"))
    assert round.play("higher 2 -35") == [Event.SEAT_CLOSED]
    assert (round.model.scores, round.model.marks_of(0)) == ([0, 0, 0], "")
    assert round.play("next") == [Event.RIGHT]
    assert not answer(round, 3, True)
    assert (round.model.scores[::2], round.model.marks_of(0)) == ([1, 0], "1")
    assert (round.play("next"), round.model.answers) == ([Event.ASKED], {})


def test_no_clock_runs_and_the_tenth_question_is_the_last():
    round = new_round("higher-lower", "live-quiz", 1)
    assert not round.advance(10**7)
    for _ in range(10):
        assert not round.model.over
        ask(round, True, False, None)
    assert round.model.outcome is Ending.FINISHED
    assert round.model.details().marks == ["1" * 10, "0" * 10, "-" * 10]


def test_ending_early_keeps_the_answers_to_the_open_question_if_there_are_any():
    answered, untouched = (new_round("higher-lower", "live-quiz", 1) for _ in range(2))
    answer(answered, 2, True)
    for round, marks in ((answered, ["-", "1", "-"]), (untouched, ["", "", ""])):
        round.play("end")
        assert (round.model.outcome, round.model.details().marks) == (Ending.ENDED, marks)


def test_the_hardest_questions_go_by_the_share_of_the_answers_that_were_wrong():
    round = new_round("higher-lower", "live-quiz", 1)
    for rights in (
        (True, True, False),
        (True, True, True),
        (False, None, None),
        (False, False, True),
    ):
        ask(round, *rights)
    first, _, third, fourth, _ = round.model.questions
    assert round.model.hardest(9) == [(third, 1, 1), (fourth, 2, 3), (first, 1, 3)]
    assert round.model.hardest(1) == [(third, 1, 1)]


def test_a_latecomer_is_away_until_a_move_brings_them_in():
    round = new_round("higher-lower", "live-quiz", 1)
    ask(round, True, True, True)
    round.model.add_latecomer(Seat("moon", name="Late"))
    assert (round.model.present, round.model.seats[3].is_late) == ([0, 1, 2], True)
    assert round.play("back 4")
    ask(round, None, None, None, True)
    assert round.model.details().marks == ["1-", "1-", "1-", "-1"]


def test_a_duel_waits_for_nobody_who_is_away_unless_nobody_has_answered():
    round = new_duel("higher-lower", 1, 1)
    round.play("away 1")
    round.play("away 2")
    assert not round.model.question.answer
    round.play("back 1")
    round.play("back 2")
    answer(round, 1, True)
    assert Event.RIGHT in round.play("away 2")
    assert round.model.scores == [12, 0]
