"""Medals on results, cards, the menu and in the cabinet, through the real loop."""

from game.features.records.model import earned_slots, next_goals, tab_values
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
    assert p.click("change-button").value("best-stars") == "bronze"
    assert p.click("difficulty-hard").value("best-stars") is None
    assert p.click("menu-button").value("menu-higher-lower-stars") == 1


def test_the_next_goals_are_the_nearest_of_each_game_and_the_earned_go_by_their_stars(store):
    assert earned_slots(store.cabinet()) == []
    store.add(any_record("higher-lower", "close-call", medal_score=6))
    store.add(any_record("higher-lower", medal_score=99))
    cabinet = store.cabinet()
    assert [slot.mode.id for slot in earned_slots(cabinet)] == ["classic", "close-call"]
    assert {slot.rules.id: slot.mode.id for slot in next_goals(cabinet)} == {
        "reflex": "classic",
        "higher-lower": "close-call",
        "match": "classic",
    }


def test_gold_leaves_no_goal_and_relaxed_timing_earns_it_too(play):
    play().set(pace=3.0)
    p = play("match").play_match()
    assert (p.value("medal"), "next-goal" in p) == ("gold", False)


def test_an_own_list_has_neither_medal_nor_goal(play):
    p = play("higher-lower", "--countries", SAMPLES / "lists" / "class.csv").click(
        "start-button", "end-button"
    )
    assert (p.finished, {"medal", "next-goal"} & p.widgets.keys()) == (True, set())


def test_a_place_in_the_cabinet_opens_its_own_contest_with_one_press(play):
    p = play("--countries", SAMPLES / "lists" / "class.csv").do("clock 2027-01-31T12:00")
    p.click("records-button", "medals-button", "all-goals-button")
    store = p.services.store
    for slot in store.slots[:14] + store.slots[14::5]:
        p.click("-".join(["medals", slot.rules.id, *tab_values(slot)]))
        p.choose(f"try-{slot.key.replace('/', '-')}")
        assert (store.reader.slot_key(p.model.setup), p["notice"]["text"][:11]) == (
            slot.key,
            "First star:",
        )
        p.do("key escape")
    p.click("medals-match").choose("try-match-versus-6").play_match()
    medal = p.value("medal")
    assert p.do("key escape").find("try-match-versus-6").value("try-match-versus-6") == medal
