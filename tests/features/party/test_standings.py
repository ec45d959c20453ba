"""The standings of a cup and its podium, from points that are given."""

from collections import Counter

import pytest

from game.engine.ui.layout import Column
from game.engine.ui.scene import Push
from game.features.party.cup import PodiumScene
from game.features.party.model import Cup
from game.features.party.standings import standings, tally
from game.ui.page import Page
from game.ui.stars import AwardSound
from tests.features.screens import effects_started, values, widget


def cup_of(p, *duels):
    lobby = p.app.scenes.top
    cup = Cup(lobby.chosen_rounds, lobby.seating)
    cup.duels = [dict(zip(lobby.seating.identities, each, strict=True)) for each in duels]
    return cup


def show(p, scene):
    p.app.scenes.change(Push(scene))
    return p.do("see")


def show_nodes(p, *nodes):
    class Shown(Page):
        name = "shown"

        def view(self):
            return self.page(None, Column(*nodes))

    return show(p, Shown(p.services))


def podium_of(p, *duels):
    return show(p, PodiumScene(p.app.scenes.top.arcade, cup_of(p, *duels)))


@pytest.fixture
def p(play):
    return play().click("party-button").do("key q", "key p", "pad a")


def test_each_row_of_the_standings_has_its_own_seats_figures(p):
    show_nodes(p, *standings(p.services, cup_of(p, [1, 5, 3], [1, 7, 9], [8, 7, 2]), None))
    rows = [
        (p[f"seat-{n}-name"]["text"], p.value(f"seat-{n}-symbol"), p[f"seat-{n}-points"]["text"])
        for n in (1, 2, 3)
    ]
    assert rows == [
        ("Star", "fox", "8 points"),
        ("Drop", "panda", "7 points"),
        ("Heart", "frog", "2 points"),
    ]
    assert [p[f"seat-{n}-gain"]["text"] for n in (1, 2, 3)] == ["+4", "+2", "+0"]
    assert [p[f"cup-{n}"]["text"] for n in (1, 2, 3)] == ["4", "8", "6"]
    assert [id for id in p.widgets if id[:-1] == "cup-"] == ["cup-2", "cup-3", "cup-1"]
    assert [widget(p, f"seat-{n}").art.is_lit for n in (1, 2, 3)] == [False, True, False]
    assert widget(p, "seat-3").speech == "Heart: 6 in the cup"


def test_the_podium_has_the_winner_in_the_middle_and_each_seat_on_its_own_step(p, monkeypatch):
    effects = effects_started(p, monkeypatch)
    podium_of(p, *[[3, 1, 5]] * 3)
    steps = [w for w in p.app.scenes.widgets if w.role == "podium"]
    assert [(w.text, w.value) for w in steps] == [
        ("Star", 6),
        ("Heart", 12),
        ("Drop", 0),
    ]
    assert steps[1].rect.h > steps[0].rect.h > steps[2].rect.h
    assert (p.value("party-winner"), widget(p, "seat-3-symbol").art.avatar) == (3, "frog")
    assert (p["party-winner"]["text"], p["seat-3-name"]["text"]) == ("Heart wins!", "Heart")
    assert [effect.anchor for effect in effects] == ["seat-3-symbol"]
    assert p.sounds[-1] == AwardSound.FANFARE.value


def test_equal_leaders_share_the_top_step_and_nobody_wins(p):
    podium_of(p, *[[5, 5, 1]] * 3)
    first, second, third = (widget(p, f"seat-{n}").rect.h for n in (1, 2, 3))
    assert first == second > third
    assert (p.value("party-winner"), "party-tally" in p) == (0, False)


@pytest.mark.parametrize(
    ("press", "scene"),
    [
        ("click back-button", "party"),
        ("click menu-button", "menu"),
        ("key escape", "party"),
        ("key l", "reflex"),
    ],
)
def test_the_ways_on_from_the_podium(p, press, scene):
    assert podium_of(p, *[[3, 1, 5]] * 3).wait(600).do(press).scene == scene


def test_a_pad_that_comes_back_on_the_podium_starts_no_rematch(p):
    podium_of(p, *[[3, 1, 5]] * 3).wait(600).do("unplug", "pad a 2")
    assert p.scene == "podium"
    assert (p.do("pad a 2").scene, "pad-lost" in p) == ("reflex", False)


def test_the_tally_puts_each_count_beside_its_own_player(p):

    ada = p.services.store.players.add("Ada", "sun")
    seats = p.click("seat-3", "seat-3-player", "back-button").app.scenes.top.seating.seats
    wins = Counter({(p.services.player.id, ada.id): 1, (ada.id, p.services.player.id): 4})
    show_nodes(p, tally(p.services, seats, wins, 18))
    assert p["party-tally"]["text"].split()[-5:] == ["Star", "1", ":", "4", "Ada"]


def test_a_deciding_green_is_for_the_tied_seats_alone_and_is_kept_with_its_replay(p):
    podium_of(p, *[[1, 5, 5]] * 3).wait(600).click("decider-button")
    assert ([p[f"seat-{n}"]["text"] for n in (1, 2)], "seat-3" in p) == (["Drop", "Heart"], False)
    p.await_circle("green").wait(200).do("key q", "pad a").wait(3000)
    (record,) = p.history()
    assert [seat.symbol for seat in record.setup.seats] == ["drop", "heart"]
    assert p.details().click("replay-button").scene == "replay"
    assert p.do("key escape", "key escape")["next-button"]["text"] == "To the podium"
    p.wait(600).click("next-button")
    assert (values(p, "party-winner", "seat-2", "seat-3"), "decider-button" in p) == (
        [3, 9, 10],
        False,
    )
    assert p.wait(600).click("rematch-button").model.setup.options != record.setup.options


def test_those_who_tie_stand_on_one_step(p):
    podium_of(p, *[[5, 1, 5]] * 3)
    step, first, last, third = (p[id]["rect"] for id in ("place-1", "seat-1", "seat-2", "seat-3"))
    assert all(step[0] <= x and x + w <= step[0] + step[2] for x, _, w, _ in (first, third))
    assert (p.value("party-winner"), last[1] > step[1]) == (0, True)
