from game.core.model import Score
from game.games.reflex.modes.beat import Phase
from tests.support.simulation import await_colour, ending, new_round, wait


def tapped(delay, errors=(0,) * 7):
    """One tempo, tapped `delay` late throughout, with these errors in the gaps."""
    round = new_round("reflex", "beat", 1, tempos="1")
    model = round.model
    while model.phase is not Phase.TAPPING:
        wait(round, model.deadline() - model.now)
    for gap in (delay, *(model.period + error for error in errors)):
        wait(round, gap)
        round.play("hit")
    return model


def test_the_score_is_the_mean_error_of_the_gaps():
    model = tapped(300, (10, -20, 30, -40, 50, -60, 70))
    assert ending(model) == ("finished", 40)
    assert model.details().errors_ms == [10, -20, 30, -40, 50, -60, 70]
    assert [colour for _, colour in model.colours].count("green") == 4


def test_the_delay_of_a_loudspeaker_does_not_count():
    assert tapped(300, (25,) * 7).score() == tapped(550, (25,) * 7).score() == Score(25)


def test_taps_along_with_the_circle_are_ignored():
    round = new_round("reflex", "beat", 1)
    await_colour(round, "green")
    assert (round.play("hit"), round.model.taps) == ([], 0)


def test_whoever_never_taps_hears_the_tempo_again_and_gets_no_score():
    round = new_round("reflex", "beat", 1)
    wait(round, 60_000)
    assert ending(round.model) == ("times-up", 0)
    assert [colour for _, colour in round.model.colours].count("green") == 12


def test_a_steady_round_through_the_screen_is_stored_with_its_error(play):
    p = play("reflex", "--mode", "beat").click("start-button").play_beat()
    assert p.value("final-score") == p.history()[0].result.history_score <= 25
    assert (p.sounds.count("beat"), p.sounds.count("beat-tap")) == (12, 24)


def test_a_tempo_that_is_played_again_says_why(play):
    p = play("reflex", "--mode", "beat").click("start-button")
    while not p.model.repeats:
        assert "tempo-again" not in p
        p.wait(200)
    assert p["tempo-again"]["text"] == "Listen again, then tap the rest"
    while p.model.phase is not Phase.TAPPING:
        p.wait(200)
    assert "tempo-again" not in p
