"""What every model shares, and the log of a round's moves."""

import pytest

from game.core.model import PACES, Details, Model, Outcome, Result, Score, Setup
from game.core.round import Move, PlayContext, Round


class Ending(Outcome):
    DONE = "done", True


class Tally(Model):
    """Each move that is a number adds to the score, and "end" ends the round."""

    points = 0

    def possible_moves(self):
        return "1", "end"

    def play(self, move):
        if move == "end":
            self.outcome = Ending.DONE
        elif move.lstrip("-").isdigit():
            self.points += int(move)
        else:
            return []
        return [move]

    def score(self):
        return Score(self.points)

    def dealt_values(self):
        return []


class Computer:
    """Makes one move, at 500 ms."""

    def __init__(self, move):
        self.moves, self.looks = [move], 0

    def watch(self):
        self.looks += 1

    def next_move_at(self):
        return 500 if self.moves else None

    def choose(self):
        return self.moves.pop()


def tally(*computers):
    return Round(Tally(Setup("tally", "classic", {})), computers)


def test_time_never_runs_backwards_and_stops_with_the_round():
    model = tally().model
    model.advance(300)
    model.advance(200)
    model.apply("end")
    assert (model.advance(900), model.apply("1"), model.now, model.seconds_left) == ([], [], 300, 0)
    assert model.result() == Result("done", True, Score(0), 0, Details())


def test_there_is_no_result_before_the_end_nor_with_a_negative_score():
    round = tally()
    round.play("-1")
    with pytest.raises(ValueError, match=r"^the round is not over$"):
        round.record()
    round.play("end")
    with pytest.raises(ValueError, match=r"^a score is never negative$"):
        round.record()


def test_a_model_with_a_deadline_must_say_what_happens_then():
    model = tally().model
    model.deadline = lambda: 10
    with pytest.raises(NotImplementedError, match=r"^a model with a deadline needs an expire"):
        model.advance(10)


def test_a_replay_stops_at_the_given_moment_and_logs_only_moves_that_were_taken():
    round = tally()
    moves = [Move(10, "1"), Move(15, "ignored"), Move(20, "2"), Move(21, "4")]
    assert round.replay(moves, until=20) == ["1", "2"]
    assert (round.moves, round.model.now) == ([Move(10, "1"), Move(20, "2")], 20)


def test_a_computer_moves_at_its_own_moment_and_sees_each_change():
    round = tally(computer := Computer("3"))
    round.play("ignored")
    assert (round.advance(499), round.advance(2000)) == ([], ["3"])
    assert (round.moves, round.model.now, computer.looks) == ([Move(500, "3")], 2000, 1)


def test_a_computer_that_breaks_the_rules_is_a_bug():
    with pytest.raises(ValueError, match="ignore the computer's move 'cheat'"):
        tally(Computer("cheat")).advance(500)


def test_the_stored_contexts_and_the_timings_that_codes_number_never_change():
    assert {play_context.value: not play_context.is_practice for play_context in PlayContext} == {
        "free": True,
        "daily": True,
        "daily-practice": False,
        "challenge": True,
        "party": True,
        "tour": True,
        "twist": True,
        "challenge-practice": False,
    }
    assert PACES[:4] == (1, 1.5, 2, 3)
