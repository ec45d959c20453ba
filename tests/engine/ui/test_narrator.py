"""What is spoken."""

import pytest


@pytest.fixture
def listen(play):
    return lambda *arguments: play(*arguments).set(speech=True)


def test_one_key_turns_speech_on_and_the_focus_is_spoken(play):
    p = play().do("key f2")
    assert "F2 for speech" in p["hint"]["text"]
    assert p.said[0].startswith("Wits Arcade.")
    assert p.do("key right").said[-1] == "Higher or Lower. Which country has more people?"
    assert p.do("key f2", "key right").said[-1] == "Speech is off"


def test_higher_or_lower_says_the_verdict_first_and_each_rounded_figure_once(listen):
    p = listen("higher-lower")
    assert "Up for higher" in p.said[-1]
    p.said.clear()
    first, second, third = p.do("key return").model.countries[:3]
    p.wait(3000).answer().wait(1000).answer(False)
    rounded = p.services.t.rounded
    assert p.said == [
        f"{first.name} {rounded(first.figure)}. {second.name}: more people, or fewer?",
        f"Correct. {rounded(second.figure)}.",
        f"{third.name}?",
        f"Wrong Answer. {rounded(third.figure)}.",
    ]
    assert "Game Over. Wrong Answer." in p.wait(1500).said[-1]


def test_french_figures_are_spoken_as_one_number(listen):
    p = listen("higher-lower", "--language", "fr").do("key return").play_higher_lower(0)
    figure = p.value("population-known")
    assert str(figure) in p.details().click("review-button").said[-1]


def test_the_review_gives_every_verdict_one_row_at_a_time(listen):
    p = listen("higher-lower").click("start-button")
    p.play_higher_lower(3).details().click("review-button")
    rows = [p.said[-1], *(p.do("key down").said[-1] for _ in range(3))]
    verdicts = [(row.count("Correct"), row.count("Wrong Answer")) for row in rows]
    assert verdicts == [(1, 0), (1, 0), (1, 0), (0, 1)]


def test_practice_says_which_question_this_is(listen):
    p = listen("higher-lower", "--mode", "practice").click("start-button").answer().wait(1000)
    assert p.said[-1] == f"Question 2 of 20. {p['country-next']['text']}?"


def test_match_color_gives_the_grids_shape_and_each_cards_place(listen):
    p = listen("match")
    assert "Rows: 4, columns: 5." in p.said[-1]
    assert p.do("key right", "key down").said[-1] == "Face down. Row 2, column 2."
    assert p.do("key return").said[-1] == f"{p.value('card-6').title()}. Row 2, column 2."


def test_reflex_click_explains_its_sounds_and_speaks_false_starts_lives_and_the_score(listen):
    p = listen("reflex")
    assert "Green chimes, a tick means stop, and red buzzes." in p.said[-1]
    assert p.click("start-button").play_reflex(hits=3, greens=1).said[-1] == "3 points. Wait."
    p = listen("reflex", "--mode", "reaction").click("start-button")
    for _ in range(2):
        p.await_circle("red").click("circle")
    assert p.said.count("Too soon.") == 2
    p = listen("reflex", "--mode", "survival").click("start-button")
    p.play_reflex(hits=1, greens=1).play_reflex(hits=0, greens=1)
    assert any(words.startswith("1. ") for words in p.said)
    assert p.said[-1] == "Missed. 2 lives."


def test_a_challenge_code_is_spelled_out(listen):
    p = listen("reflex").click("start-button", "circle").details()
    code = p.value("challenge-code")
    while not p["copy-button"]["focused"]:
        p.do("key tab")
    assert p.said[-1].startswith(f"Copy. Challenge code: {' '.join(code[:5])}, {code[6]} ")


@pytest.mark.parametrize(
    ("game", "time"), [("higher-lower", "Time 13 seconds"), ("reflex", "8 seconds.")]
)
def test_reading_the_screen_gives_the_timer(listen, game, time):
    assert time in listen(game).click("start-button").wait(2000).do("key f3").said[-1]


def test_backspace_in_a_code_speaks_the_character_that_it_deletes(listen):
    p = listen().open_code_entry().do("key a", "key b", "key b")
    assert [p.do("key backspace").said[-1] for _ in range(3)] == [f"Deleted: {c}." for c in "BBA"]
