"""A short run of the balance simulation."""

from tools.checks import balance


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
