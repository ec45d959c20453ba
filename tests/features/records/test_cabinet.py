"""Medals on results, cards, the menu and in the cabinet, through the real loop."""

from tests.support import SAMPLES


def streak(p, points):
    return p.do("key return").play_higher_lower(points).wait(1200)


def test_a_result_shows_its_medal_and_the_next_goal_with_a_ceremony_the_first_time(play):
    p = streak(play("higher-lower").set(speech=True), 2)
    assert ("medal" in p, p["next-goal"]["text"], p.value("next-goal-bar")) == (
        False,
        "Bronze: 5 points",
        40,
    )
    assert (streak(p, 5).value("medal"), p["medal-name"]["text"]) == ("bronze", "New: Bronze")
    assert (p.value("next-goal"), "New medal: Bronze." in " ".join(p.said)) == ("silver", True)
    assert (streak(p, 6)["medal-name"]["text"], p.sounds.count("medal-1")) == ("Bronze", 1)
    assert p.click("change-button").value("mode-classic-medal") == "bronze"
    assert p.click("difficulty-hard").value("mode-classic-medal") is None
    assert p.click("menu-button").value("menu-higher-lower-medal-0") == "bronze"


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
    p.click("records-button", "medals-button")
    store = p.services.store
    for slot in store.slots[:14] + store.slots[14::5]:
        p.click("-".join(["medals", slot.rules.id, *list(slot.options.values())[:-1]]))
        p.choose(f"try-{slot.key.replace('/', '-')}")
        assert (store.reader.slot_key(p.model.setup), p["notice"]["text"][:7]) == (
            slot.key,
            "Bronze:",
        )
        p.do("key escape")
    p.click("medals-match").choose("try-match-versus-6").play_match()
    medal = p.value("medal")
    assert p.do("key escape").find("try-match-versus-6").value("try-match-versus-6") == medal
