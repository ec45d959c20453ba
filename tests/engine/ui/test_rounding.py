"""Large figures in words."""

import pytest

from game.engine.ui.translation import translator


@pytest.mark.parametrize(
    ("figure", "words"),
    [
        (999_999, "999,999"),
        (1_000_000, "1 million"),
        (1_260_000, "1.3 million"),
        (9_960_000, "10 million"),
        (117_400_000, "117 million"),
        (999_600_000, "1 billion"),
        (1_410_000_000, "1.4 billion"),
    ],
)
def test_a_large_figure_is_rounded(figure, words):
    assert translator("en").rounded(figure) == words


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ((49_000_000, 83_000_000), ("49 million", "83 million")),
        ((49_000_000, 49_300_000), ("49.0 million", "49.3 million")),
        ((1_410_000_000, 1_430_000_000), ("1.41 billion", "1.43 billion")),
        ((999_700_000, 1_001_000_000), ("999.7 million", "1.00 billion")),
        ((49_000_001, 49_000_002), ("49,000,001", "49,000,002")),
        ((49_123_456, 49_123_456), ("49 million", "49 million")),
    ],
)
def test_two_figures_have_as_many_digits_as_tell_them_apart(figures, words):
    t = translator("en")
    assert (t.told_apart(*figures), t.told_apart(*reversed(figures))) == words
