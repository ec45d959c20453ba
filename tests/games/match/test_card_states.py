"""What the cards and the tray are given to draw."""

import pytest

from game.games.match.scene import MatchSound
from tests.support.simulation import new_duel, new_round
from tests.support.views import board, summary, view_of


@pytest.mark.parametrize("pairs", ["6", "18"])
def test_the_tray_has_a_place_for_each_pair(pairs):
    tray = board(view_of(new_round("match", "classic", 1, pairs=pairs)))["tray"]
    assert (tray.value, tray.art.pairs) == (0, int(pairs))


def test_a_card_is_drawn_with_its_face_only_while_it_is_up_or_matched():
    round = new_round("match", "versus", 1, pairs="6")
    round.model.cards.sort()
    view = view_of(round)
    for card in "012":
        round.play(card)
    arts = [board(view)[f"card-{index}"].art for index in (0, 2, 3)]
    assert [(bool(art.face), art.matched, bool(art.owner)) for art in arts] == [
        (True, True, True),
        (True, False, False),
        (False, False, False),
    ]


def test_cards_fly_out_only_on_a_fresh_board_and_again_for_another_deal():
    rounds = [new_round("match", "classic", seed) for seed in (1, 2)]
    first, second = (board(view_of(round))["card-3"].entrance for round in rounds)
    assert first.key != second.key
    rounds[0].play("0")
    assert board(view_of(rounds[0]))["card-3"].entrance is None


def test_a_finished_board_takes_no_focus_and_is_not_read_out():
    round = new_round("match", "classic", 1, pairs="6")
    round.model.cards.sort()
    for card in range(12):
        round.play(str(card))
    widgets = [
        w for id, w in summary(view_of(round)).items() if id.startswith(("card", "game-board"))
    ]
    assert {(widget.control, widget.speech) for widget in widgets} == {(None, "")}


def test_a_pair_in_a_duel_keeps_its_owners_mark_when_the_turn_has_passed():
    round = new_duel("match", 1, 1)
    model, view = round.model, view_of(round)
    model.player, model.cards = 0, sorted(model.cards)
    for card in "0124":
        round.play(card)
    mark = board(view)["card-0"].art.owner
    round.advance(1000)
    for card in "23":
        round.play(card)
    assert board(view)["card-0"].art.owner == mark != board(view)["card-2"].art.owner
    assert board(view)["turn"].value == 2


@pytest.mark.parametrize(("reduced", "at_once"), [(True, ["deal"]), (False, [])])
def test_reduced_motion_drops_a_sounds_delay(reduced, at_once):
    view = view_of(new_round("match", "classic", 1))
    view.round.services.settings = view.round.services.settings._replace(reduced_motion=reduced)
    view.round.sound(MatchSound.DEAL, delay_ms=300)
    assert view.round.services.audio.played == at_once
