"""The menu, through the real loop."""


def test_the_best_stays_on_the_menu_with_its_options_when_others_are_chosen(play):
    p = play("higher-lower").click("difficulty-easy", "start-button").play_higher_lower(2)
    assert p.click("menu-button")["menu-higher-lower-status"]["text"] == "Best: 2 points"
    p.click("menu-higher-lower", "difficulty-hard", "menu-button")
    assert p["menu-higher-lower-status"]["text"] == "Best: 2 points · Easy"
    p.click("menu-higher-lower", "start-button").play_higher_lower(1).click("menu-button")
    assert p["menu-higher-lower-status"]["text"] == "Best: 1 point"
