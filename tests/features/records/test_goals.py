"""Stars on results, cards, the menu and in the collection, through the real loop."""

from game.features.records.model import within_reach_first
from tests.support import SAMPLES
from tests.support.simulation import any_record


def streak(p, points):
    return p.do("key return").play_higher_lower(points).wait(1200)


def test_a_result_shows_its_stars_and_the_next_goal(play):
    p = streak(play("higher-lower").set(speech=True), 2)
    assert ("medal" in p, p["next-goal"]["text"]) == (False, "First star: 5 points")
    assert (streak(p, 5).value("medal"), p["medal"]["text"]) == ("bronze", "1 star")
    assert (p.value("next-goal"), "1 star" in " ".join(p.said)) == ("silver", True)
    assert p.sounds.count("medal-1") == 1
    assert p.click("menu-button", "menu-higher-lower").value("best-stars") == "bronze"
    assert p.click("difficulty-hard").value("best-stars") is None
    assert p.click("menu-button").value("menu-higher-lower-stars") == 1


def test_the_goals_within_reach_come_first_and_those_with_every_star_last(store):
    def order():
        return [
            (slot.rules.id, slot.mode.id) for slot in within_reach_first(store.star_collection())
        ]

    assert order()[:3] == [(game, "classic") for game in ("reflex", "higher-lower", "match")]
    store.add(any_record("higher-lower", "close-call", star_score=6))
    store.add(any_record("reflex", "survival", star_score=22))
    store.add(any_record("reflex", star_score=99))
    assert order()[:2] == [("reflex", "survival"), ("higher-lower", "close-call")]
    assert order()[-1] == ("reflex", "classic")


def test_gold_leaves_no_goal_and_relaxed_timing_earns_it_too(play):
    play().set(pace=3.0)
    p = play("match").play_match()
    assert (p.value("medal"), "next-goal" in p) == ("gold", False)


def test_an_own_list_has_neither_star_nor_goal(play):
    p = play("higher-lower", "--countries", SAMPLES / "lists" / "class.csv").click(
        "start-button", "end-button"
    )
    assert (p.finished, {"medal", "next-goal"} & p.widgets.keys()) == (True, set())


def test_a_goal_opens_a_round_that_can_win_it_and_then_shows_what_was_won(play):
    p = play("--countries", SAMPLES / "lists" / "class.csv").click(
        "records-button", "more-button", "medals-button"
    )
    store = p.services.store
    for slot in within_reach_first(store.star_collection())[::4]:
        while (id := f"try-{slot.key.replace('/', '-')}") not in p:
            p.click("goals-next")
        assert store.reader.slot_key(p.click(id).model.setup) == slot.key
        p.do("key escape")
    p.click("back-button", "medals-button", id := "try-match-classic-6")
    p.click("card-0", "card-1").wait(1000).click("card-0", "card-1").wait(1000)
    assert (p.play_match().value("medal"), p.do("key escape").value(id)) == ("bronze", "bronze")
