"""Short runs of the monkey and the fuzzer. The long ones are commands in tools/."""

import pytest

from tests.support.fuzz import fuzz
from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(play, seed):
    monkey = Monkey(play("--size", "640x480", pixels=True), seed, finishes=True)
    monkey.run(1000)
    assert len(monkey.visits) >= 8


def test_mangled_input_gives_a_result_or_a_message(tmp_path):
    outcomes = fuzz(600, 1, tmp_path)
    assert all(outcomes[f"{reader}: message"] for reader in ("list", "replay", "code"))
    assert outcomes["list: result"]
