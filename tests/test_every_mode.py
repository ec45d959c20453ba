"""What holds for each mode in the catalogue. A new game is picked up by itself."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.challenge import Challenge, read_code, write_code
from game.core.model import Mark, Round
from game.core.replay import read_replay, write_replay
from game.core.rng import Rng, round_seed
from game.shell.atlas import built_in
from tools import balance
from tools.simulation import RULES, new_round, play_any, play_at_random

MODES = [(game, mode.id) for game, rules in RULES.items() for mode in rules.modes]
GAMES, COUNTRIES = list(RULES.values()), built_in().countries
every_mode = pytest.mark.parametrize(("game", "mode"), MODES)


@every_mode
@given(
    st.lists(st.tuples(st.integers(0, 4000), st.integers(0, 99)), max_size=25),
    st.integers(0, 999),
)
def test_one_long_advance_equals_many_short_ones(game, mode, script, seed):
    moves = RULES[game].moves

    def events(step):
        round, time, happened = new_round(game, mode, seed), 0, []
        for pause, move in script:
            for moment in [*range(time, time + pause, step), time + pause]:
                happened += round.model.advance(moment)
            time += pause
            happened += round.play(moves[move % len(moves)])
        return happened, round.record()

    assert events(step=37) == events(step=10_000)


@every_mode
@pytest.mark.parametrize("seed", range(5))
def test_a_round_plays_again_to_the_same_result(game, mode, seed):
    at_random = play_at_random(new_round(game, mode, seed), RULES[game].moves)
    record = (at_random if seed % 2 else play_any(game, mode, seed)).record()
    again = Round(RULES[game].mode(mode).model(record.setup))
    again.follow(record.moves, record.duration)
    assert again.record() == record == read_replay(write_replay(record), GAMES)


@pytest.mark.parametrize(
    ("game", "mode"), [pair for pair in MODES if not RULES[pair[0]].mode(pair[1]).personal]
)
def test_a_challenge_code_carries_every_option(game, mode):
    choices = RULES[game].mode(mode).choices
    for options in [{}, *({choice.id: value} for choice in choices for value in choice.values)]:
        setup = new_round(game, mode, round_seed(str(options)), 1.5, **options).model.setup
        challenge = Challenge(setup._replace(countries=()), Mark(15, 873))
        assert read_code(write_code(challenge, GAMES, COUNTRIES), GAMES, COUNTRIES) == challenge


@every_mode
def test_each_mode_opens_from_the_command_line_with_the_common_widgets(play, game, mode):
    p = play(game, "--mode", mode)
    assert p.scene == game
    assert {"game-container", "game-title", "menu-button"} <= p.widgets.keys()
    assert p.click("menu-button").scene == "menu"


def test_seeds_give_the_same_numbers_everywhere_and_for_ever():
    assert Rng("wits").shuffled(range(8)) == [4, 0, 2, 5, 3, 6, 7, 1]
    assert round_seed("daily", "match", "2027-01-31") == 65277744


def test_the_balance_holds():
    mean, error, slips = balance.perfect_memory(400)
    assert (abs(mean - 15.62) < 3 * error, slips) == (True, 0)
    assert balance.share_won("sharp", "forgetful", 120) > 0.65
    assert balance.share_won("perfect", "sharp", 120) > 0.65
    assert balance.mean_streak("close-call", 0.5, 150) < 0.8 * balance.mean_streak(
        "classic", 0.5, 150
    )
    for reaction in (200, 350):
        assert 30 < balance.survival_seconds(reaction, 30)[1] < 90
