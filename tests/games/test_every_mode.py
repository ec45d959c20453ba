"""What holds for each mode of each game. A new game is picked up by itself."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.challenge import Challenge, read_code, write_code
from game.core.model import Score
from game.core.replay import read_replay, write_replay
from game.core.rng import round_seed
from game.core.round import Round
from tests.support.simulation import MODES, RULES, SOLO_MODES, new_round, play_any, play_at_random

GAMES = list(RULES.values())


every_mode = pytest.mark.parametrize(("game", "mode"), MODES)


@every_mode
@given(
    st.lists(st.tuples(st.integers(0, 4000), st.integers(0, 99)), max_size=25),
    st.integers(0, 999),
)
def test_one_long_advance_equals_many_short_ones(game, mode, script, seed):
    moves = new_round(game, mode, seed).model.possible_moves()

    def events(step):
        round, time, happened = new_round(game, mode, seed), 0, []
        for pause, move in script:
            for moment in [*range(time, time + pause, step), time + pause]:
                happened += round.model.advance(moment)
            time += pause
            happened += round.play(moves[move % len(moves)])
        return happened, round.moves, round.model.now, round.model.score()

    assert events(step=37) == events(step=10_000)


@every_mode
@pytest.mark.parametrize("seed", range(5))
def test_a_round_plays_again_to_the_same_result(game, mode, seed):
    at_random = play_at_random(new_round(game, mode, seed))
    record = (at_random if seed % 2 else play_any(game, mode, seed)).record()
    again = Round(RULES[game].mode(mode).new_model(record.setup))
    again.replay(record.moves, record.duration)
    assert again.record() == record == read_replay(write_replay(record), GAMES)


@pytest.mark.parametrize(
    ("game", "mode"), [pair for pair in SOLO_MODES if not RULES[pair[0]].mode(pair[1]).uses_history]
)
def test_a_challenge_code_carries_every_option_that_a_player_can_choose(game, mode):
    declared = [option for option in RULES[game].mode(mode).options if not option.is_hidden]
    for options in [{}, *({option.id: value} for option in declared for value in option.values)]:
        if options == {"deck": "words"}:  # a player's own words have no code
            continue
        setup = new_round(game, mode, round_seed(str(options)), 1.5, **options).model.setup
        challenge = Challenge(setup._replace(items=()), Score(15, 873))
        assert read_code(write_code(challenge, GAMES), GAMES) == challenge


@every_mode
def test_a_rounds_details_are_of_the_class_that_its_mode_declares(game, mode):
    details = play_any(game, mode, 1).model.details()
    assert (
        RULES[game].mode(mode).details.from_json(json.loads(json.dumps(details.to_json())))
        == details
    )
