"""Choosing a mode and its options."""

SMALL = "--size", "640x480"


def selected(p):
    return [id for id, widget in p.widgets.items() if widget["state"] == "selected"]


def test_each_choice_deals_anew_and_is_kept_with_the_others_for_the_next_visit(play):
    p = play("higher-lower", *SMALL).click("region-asia", "measure-area", "mode-practice")
    assert {(each.region, each.measure) for each in p.model.countries} == {("asia", "area")}
    assert (selected(p), "daily-daily" in p) == (
        ["mode-practice", "region-asia", "measure-area"],
        False,
    )
    assert selected(p.click("menu-button", "menu-higher-lower")) == [
        "mode-classic",
        "region-asia",
        "measure-area",
    ]


def test_match_color_goes_back_to_its_usual_board_on_the_next_visit(play):
    p = play("match", *SMALL).click("change-button", "pairs-6", "start-button")
    assert len(p.cards("down")) == 12
    assert len(p.click("menu-button", "menu-match").cards("down")) == 20


def test_a_board_that_was_given_up_for_another_does_not_come_back(play):
    p = play("match", *SMALL).click("card-0", "change-button", "start-button")
    assert p.cards("up") == []
    assert p.do("key escape").scene == "menu"


def test_the_rules_are_spoken_with_the_sounds_and_the_players_key_which_come_once_a_launch(play):
    p = play("reflex", "--mode", "survival", *SMALL).do("key f2")
    rules = "One tap for each green. Never tap red. A mistake costs a life."
    assert f"{rules} Green chimes, and red buzzes. Press Space on green." in p.said[-1]
    p.do("key escape", "key return").click("mode-survival").do("key left")
    assert p.said[-2].startswith(rules)
    said = " ".join(p.said)
    assert [
        said.count(hint) for hint in ("Press Space", "Esc to go back", "and red buzzes. P")
    ] == [1] * 3
    assert "Press Space on green" in p.do("key f3").said[-1]
