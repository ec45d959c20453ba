"""Match Color, through the real loop."""

import pytest

from game.engine.gfx.canvas import Canvas
from tests.support.simulation import any_record


@pytest.fixture
def p(play):
    return play("match")


def test_it_opens_on_five_columns_of_cards_that_give_nothing_away(p):
    cards = [p[f"card-{i}"] for i in range(20)]
    assert {(card["value"], card["state"]) for card in cards} == {(None, "down")}
    assert [len({card["rect"][axis] for card in cards}) for axis in (0, 1)] == [5, 4]


def test_a_whole_round(p):
    assert "message" not in p.play_match(pairs=9)
    p.play_match()
    assert (p["message"]["text"], len(p.cards("matched"))) == ("You win!", 20)
    assert (
        p.history()[0].result.history_score == p.value("turns-display") == p.detail("best-result")
    )


def test_a_perfect_memory_makes_no_slip_and_takes_the_stated_moves(p):
    p.play_match()
    assert (p.detail("slips"), p.detail("perfect-moves")) == (0, p.value("turns-display"))


def test_reset_during_the_wait_leaves_nothing_behind(p):
    old = p.model.cards
    assert len(p.click("card-0", "card-1").wait(600).cards("up")) == 2
    p.click("reset-button", "card-7").wait(1000)
    assert (p.cards("up"), p.value("turns-display")) == (["card-7"], 0)
    assert p.model.cards != old


def test_reset_works_at_once_after_a_win(p):
    assert len(p.play_match().click("reset-button").cards("down")) == 20


def test_the_computer_plays_at_a_pace_that_can_be_followed(play):
    p = play("match", "--mode", "versus").click("change-button", "opponent-perfect", "start-button")
    p.click("card-0", "card-1").wait(1000).click("card-5")
    assert (p.value("turn"), p.cards("up")) == (2, [])
    assert (len(p.wait(800).cards("up")), len(p.wait(200).cards("up"))) == (0, 1)
    p.play_match()
    assert sum(map(int, p["final-score"]["text"].split(" : "))) == 10


def test_the_best_round_is_the_one_with_the_fewest_moves(p):
    fewest = p.play_match().value("turns-display")
    p.click("reset-button")
    for _ in range(8):
        p.click("card-0", "card-1").wait(1000)
    assert p.play_match().value("turns-display") > fewest
    assert ("new-best" in p, p.detail("best-result")) == (False, fewest)


@pytest.mark.parametrize(
    ("first_players_pairs", "headline", "outcome", "sound"),
    [
        (6, "Player 1 wins", "won", "match-win"),
        (5, "A draw", "draw", "match-win"),
        (4, "Player 2 wins", "lost", "match-lose"),
    ],
)
def test_versus_names_the_winner(play, first_players_pairs, headline, outcome, sound):
    p = play("match", "--mode", "versus")
    p.services.store.add(any_record("match", "versus", rank=10**9))  # so that there is no new best
    cards = [f"card-{i}" for i in sorted(range(20), key=lambda i: p.model.cards[i].face)]
    first, second = cards[: 2 * first_players_pairs], cards[2 * first_players_pairs :]
    p.click(*first, second[0], second[2]).wait(1000).click(*second)
    assert (p["message"]["text"], p["message"]["state"], p.sounds[-1]) == (
        headline,
        outcome,
        sound,
    )


@pytest.mark.parametrize("size", ["1280x720", "640x480", "720x1280"])
def test_the_board_neither_moves_nor_shrinks_once_the_round_begins(play, size):
    p = play("match", "--size", size)
    first = p["game-board"]["rect"]
    assert p.play_match(pairs=1)["game-board"]["rect"] == first


def test_the_modes_are_on_the_first_board(p):
    assert (p["mode-classic"]["state"], p.click("mode-peek").value("lives")) == ("selected", 3)


def test_pairs_in_a_row_climb_in_pitch_and_each_move_is_counted(p):
    cards = [f"card-{i}" for i in sorted(range(20), key=lambda i: p.model.cards[i].face)]
    p.click(*cards[:4], cards[4], cards[6]).wait(1000).click(cards[4], cards[6]).wait(1000)
    p.click(*cards[4:])
    assert [sound for sound in p.sounds if "pair" in sound][:4] == [
        "pair-1",
        "pair-2",
        "pair-1",
        "pair-2",
    ]
    assert (p.detail("unlucky"), p.detail("slips")) == (1, 1)


@pytest.mark.parametrize("deck", ["colours", "flags"])
@pytest.mark.parametrize("pairs", ["10", "18"])
def test_larger_text_never_makes_a_cards_name_smaller(play, monkeypatch, deck, pairs):
    def name_sizes(text_size):
        sizes = {}
        monkeypatch.setattr(
            Canvas,
            "write_on",
            lambda _, ground, lines, rect: sizes.update(
                {"".join(lines.rows).replace(" ", ""): lines.size}
            ),
        )
        p = play("match", "--size", "640x480", pixels=True).set(text_size=text_size)
        p.click("change-button").choose(f"pairs-{pairs}", f"deck-{deck}").click("start-button")
        sizes.clear()  # of the cards that act out the rule
        p.play_match(pairs=6)
        return sizes

    usual, large = name_sizes(100), name_sizes(200)
    assert len(usual) >= 6
    assert all(large[name] >= size for name, size in usual.items())


def test_backing_out_of_the_options_returns_to_the_board(play):
    p = play("match").play_match(pairs=3).wait(500)
    matched = p.cards("matched")
    assert p.click("change-button", "pairs-6").do("key escape").cards("matched") == matched
    assert p.play_match().history()[0].setup.options["pairs"] == "10"


def test_backing_out_of_the_options_keeps_none_of_their_changes_for_the_next_board(play):
    p = play("match").play_match(pairs=3).wait(500)
    p.click("change-button", "mode-shuffle", "pairs-6").do("key escape").click("reset-button")
    assert (p.model.setup.mode, p.model.pairs) == ("classic", 10)


def test_versus_against_a_friend_shows_no_stars_and_no_goal(play):
    p = play("match", "--mode", "versus")
    assert not {"best-stars", "next-goal"} & p.widgets.keys()
    assert p.play_match()["final-score"]["text"] == "{} : {}".format(*p.model.scores)
    assert not {"medal", "no-medal", "next-goal", "goal-1"} & {*p.widgets, *p.details().widgets}
