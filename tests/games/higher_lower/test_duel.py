from game.core.duel import DuelDetails
from game.games.higher_lower.model import Event
from tests.support.simulation import new_duel


def answer(round, seat, right, after_ms=0):
    round.advance(round.model.now + after_ms)
    choice = "higher" if round.model.question.is_right("higher") == right else "lower"
    return round.play(f"{choice} {seat}")


def test_points_come_with_the_reveal_and_the_quickest_right_answer_gets_more():
    round = new_duel("higher-lower", 1, 1, 1)
    answer(round, 1, False, 500)
    answer(round, 3, True, 500)
    assert not answer(round, 1, True)
    assert (round.model.scores, round.model.question.answer) == ([0, 0, 0], "")
    answer(round, 2, True, 1)
    assert round.model.scores == [0, 10, 12]
    assert round.model.question.right


def test_equally_quick_answers_both_get_the_bonus():
    round = new_duel("higher-lower", 1, 1)
    answer(round, 2, True, 900)
    answer(round, 1, True)
    assert round.model.scores == [12, 12]


def test_relaxed_timing_gives_longer_and_divides_the_time():
    round = new_duel("higher-lower", 1, 1, 2)
    answer(round, 1, True, 9000)
    assert round.model.time_left == 6000
    assert not answer(round, 2, True, 6000)
    assert round.model.time_left == 15_000
    answer(round, 3, True, 2000)
    assert round.model.scores == [10, 0, 12]


def test_ten_questions_close_by_themselves():
    round = new_duel("higher-lower", 1, 1)
    answer(round, 2, True)
    round.advance(10**7)
    assert (len(round.model.questions), round.model.now) == (10, 10 * 17_800)
    assert (round.model.result().outcome, round.model.details()) == ("lost", DuelDetails([0, 12]))


def test_each_reveal_gives_the_true_answer_and_says_whether_anyone_had_it():
    round, truths = new_duel("higher-lower", 1, 2), set()
    for anyone_right in (True, False) * 5:
        assert not any(round.model.gains.values())
        answer(round, 2, anyone_right, 800)
        assert round.model.answers[1].ms == 400
        assert answer(round, 1, False) == [Event.RIGHT if anyone_right else Event.WRONG]
        known, asked, revealed = round.model.question
        assert revealed == ("higher" if asked.figure > known.figure else "lower")
        truths.add(revealed)
        round.advance(round.model.deadline())
    assert (len(truths), round.model.scores, round.model.score().value) == (2, [0, 60], 0)
