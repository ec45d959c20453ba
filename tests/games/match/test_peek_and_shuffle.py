import pytest

from game.games.match.decks import DECKS, WORDS
from game.games.match.modes.peek import Phase
from tests.support.simulation import new_round, play_at_random


def test_peek_shows_a_board_turns_it_over_and_only_then_asks(play):
    p = play("match", "--mode", "peek").click("start-button")
    assert (len(p.cards("up")), "wanted" in p) == (4, False)
    seen = {p.value(id): id for id in p.cards("up")}
    assert len(p.wait(4000).cards("down")) == 4
    p.click(seen[p.value("wanted")])
    assert (p.value("score"), p.value("lives"), "wanted" in p) == (1, 3, False)


def test_peek_ends_at_the_third_wrong_card_and_its_boards_grow(play):
    p = play("match", "--mode", "peek").click("start-button").play_peek(11)
    assert (p.value("final-score"), p.value("largest-board")) == (11, 8)
    assert p.history()[0].result.details.marks == [1] * 11 + [0] * 3
    assert p["final-score-unit"]["text"] == "points"


def test_a_peek_that_is_played_to_its_end_says_how_many_were_asked_for(play):
    p = play("match", "--mode", "peek").click("start-button").play_peek(24)
    assert (p.value("final-score"), p["final-score-unit"]["text"]) == (24, "of 25")


def test_with_speech_on_a_board_is_read_out_and_waits(play):
    p = play("match", "--mode", "peek").do("key f2").click("start-button")
    names = [p[id]["text"].split(", ")[1] for id in p.cards("up")]
    assert all(name in " ".join(p.said[-3:]) for name in names)
    assert p.wait(60_000).model.phase is Phase.SHOWING
    assert "wanted" in p.do("key return")


def test_shuffle_swaps_two_face_down_cards_after_every_third_move(play):
    p = play("match", "--mode", "shuffle")
    before = [card.face for card in p.model.cards]
    other = next(n for n, face in enumerate(before) if face != before[0])
    for _ in range(3):
        assert "swap" not in p
        p.click("card-0", f"card-{other}").wait(1010)
    first, second = p.value("swap")
    before[first], before[second] = before[second], before[first]
    assert [card.face for card in p.model.cards] == before
    assert not any(p[id]["enabled"] for id in p.cards("down"))
    assert "swap" not in p.wait(1500) and p["card-0"]["enabled"]


@pytest.mark.parametrize("mode", ["classic", "versus", "peek", "shuffle"])
@pytest.mark.parametrize("deck", [deck for deck in DECKS if deck != WORDS])
def test_every_mode_plays_every_deck(mode, deck):
    model = play_at_random(new_round("match", mode, 1, deck=deck)).model
    assert (model.over, model.setup.options["deck"]) == (True, deck)


@pytest.mark.parametrize("deck", ["flags", "names", "capitals", "outlines"])
def test_a_deck_of_countries_keeps_to_its_region(deck):
    items = new_round("match", "classic", 1, deck=deck, region="europe").model.setup.items
    assert [item["region"] for item in items] == ["europe"] * 10
