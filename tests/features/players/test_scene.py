"""Switching, adding, renaming and removing players, through the real loop."""

import csv
import json

import pytest

from game.games.higher_lower.modes.practice import miss_weights


def add(p, name=""):
    p.click("player-button", "add-player-button")
    return (p.do(f"type {name}") if name else p).click("done-button")


def tile_of(p, name):
    return next(id for id, w in p.widgets.items() if w["role"] == "tile" and w["value"] == name)


def switch(p, name):
    return p.to_menu().click("player-button").click(tile_of(p, name))


def lose_a_round(p):
    return p.click("menu-reflex", "start-button", "circle", "menu-button")


def test_there_is_one_player_at_first_and_a_new_one_needs_no_typing(play):
    p = play()
    assert (p.scene, p.value("player-button")) == ("menu", "Star")
    assert (add(p).scene, p.value("player-button")) == ("menu", "Drop")
    assert play("--language", "de")["player-button"]["text"] == "Tropfen"


def test_each_player_has_their_own_bests_stars_daily_and_settings(play):
    p = play("match", "--daily").play_match().click("menu-button").set(text_size=150, volume=20)
    assert add(p, "Ada").services.settings.text_size == 150
    p.set(text_size=100)
    assert (p.value("menu-match-stars"), p.value("player-button-stars")) == (0, 0)
    assert (
        p["daily-button-line"]["text"],
        p.services.settings.text_size,
        p.services.settings.volume,
    ) == (
        "New every day",
        100,
        20,
    )
    assert p.click("daily-button", "daily-match").play_match().history()[1].play_context == "daily"
    p.click("menu-button").set(language="fr")
    assert (switch(p, "Star").services.settings.text_size, p["quit-button"]["text"]) == (
        150,
        "Quit",
    )


def test_practice_brings_back_only_the_players_own_misses(play):
    p = play("higher-lower").click("start-button").play_higher_lower(0)
    assert miss_weights(p.app.scenes.top.source.past_rounds())
    assert not miss_weights(
        play("higher-lower", "--player", "Ada").app.scenes.top.source.past_rounds()
    )


def test_a_pad_alone_adds_and_names_a_player(play):
    p = play()

    def reach(id, step="pad rb"):
        for _ in range(20):
            if not p[id]["focused"]:
                p.do(step)
        return p

    for id in ("player-button", "add-player-button", "name-field", "key-A"):
        reach(id).do("pad a")
    reach("key-L", "pad right").do("pad a")
    reach("animals-button").do("pad a")
    reach("symbol-drop")
    reach("symbol-moon", "pad right").do("pad a")
    reach("done-button").do("pad a")
    assert (p.value("player-button"), p.services.player.symbol) == ("Al", "moon")


def test_keys_that_are_bound_to_something_type_all_the_same(play):
    p = play().click("player-button", "rename-button")
    p.do("key shift+r", "key space", "key x", "key backspace", "type e\u0301Ж", "key return")
    assert (p.scene, p["player-0"]["text"]) == ("players", "R éЖ")


@pytest.mark.parametrize("name", ["sTAR", "中"])
def test_a_taken_name_and_a_letter_that_cannot_be_drawn_are_refused_with_the_cause(
    play, system_font, name
):
    system_font(None)
    p = play().click("player-button", "add-player-button").do(f"type {name}")
    if name.isascii():
        p.click("done-button")
    assert (p.scene, "font" in p["name-problem"]["text"]) == ("naming", not name.isascii())


def test_thirty_players_fit_on_one_page_and_a_letter_finds_one(play):
    p = play()
    for _ in range(29):
        p.services.store.players.add(*p.services.store.players.ready_made()[1:])
    p.click("player-button")
    assert ("player-29" in p, "players-next" in p) == (True, False)
    assert p.do("key m", "key return").value("player-button") == "Moon"


def test_removing_names_the_player_and_can_be_undone_until_the_game_closes(play):
    p = play()
    assert "remove-button" not in p.click("player-button")
    lose_a_round(add(p.click("back-button"), "Ada")).click("player-button", "remove-button")
    assert "Ada" in p["title"]["text"]
    assert (p.click("confirm-button").history(), p.services.player.name) == ([], "Star")
    p.click("back-button", "player-button", "undo-button")
    assert (len(p.history()), p.services.player.name) == (1, "Ada")
    p.click("remove-button", "confirm-button")
    assert {"undo-button", "player-1"} & play().click("player-button").widgets.keys() == set()


def test_erasing_names_the_player_spares_the_others_and_can_be_undone(play):
    p = lose_a_round(add(lose_a_round(play()), "Ada")).click(
        "records-button", "more-button", "erase-button"
    )
    assert "Ada" in p["dialog-message"]["text"]
    assert (len(p.click("confirm-button").history()), "no-rounds" in p) == (1, True)
    assert (len(p.click("undo-button").history()), "round-2" in p, "undo-button" in p) == (
        2,
        True,
        False,
    )


def test_everyones_best_is_a_table_in_which_equals_share_a_place(play):
    for name, streak in (("Star", 1), ("Ada", 3), ("Bo", 1)):
        p = play("higher-lower", "--player", name).click("start-button").play_higher_lower(streak)
    p.click(
        "menu-button", "records-button", "records-higher-lower", "more-button", "everyone-button"
    )
    rows = [
        (p[f"place-{n}-number"]["text"], p.value(f"place-{n}-name"), p.value(f"place-{n}-result"))
        for n in (1, 2, 3)
    ]
    assert rows == [("1", "Ada", 3), ("2", "Star", 1), ("2", "Bo", 1)]


def test_whoever_hears_speech_is_told_when_a_switch_turns_it_off(play):
    p = add(play(), "Ada").set(speech=True)
    assert switch(p, "Star").said[-1] == "Speech is off"


def test_the_command_line_plays_as_a_player_for_one_launch_and_lists_them(play, run, home):
    name = '=HYPERLINK("../Zoë")'
    play("match", "--player", name).play_match()
    play("reflex", "--player", name.upper()).click("start-button", "circle")
    p = lose_a_round(play()).click("records-button", "more-button", "export-button")
    p.services.exporter.wait()
    assert json.loads(run("players", "--json").stdout) == [
        {
            "name": "Star",
            "avatar": "fox",
            "tour_stars": 0,
            "rounds": 1,
            "medals": {"gold": 0, "silver": 0, "bronze": 0},
        },
        {
            "name": name,
            "avatar": "panda",
            "tour_stars": 0,
            "rounds": 2,
            "medals": {"gold": 1, "silver": 0, "bronze": 0},
        },
    ]
    assert [
        r["player"] for r in json.loads(run("history", "--json", "--player", "star").stdout)
    ] == ["Star"]
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        assert [row[-1] for row in csv.reader(file)] == ["player", f"'{name}", f"'{name}", "Star"]
    unknown, empty = run("history", "--player", "Nobody"), run("--player", " ")
    assert (unknown.returncode, "no player “Nobody”" in unknown.stderr, empty.returncode) == (
        1,
        True,
        2,
    )


def test_erasing_does_not_let_a_known_deal_count_again_while_it_can_be_undone(play):
    p = play("match").play_match()
    code = p.detail("challenge-code")
    p.click(
        "menu-button",
        "records-button",
        "more-button",
        "erase-button",
        "confirm-button",
        "back-button",
    )
    p.open_code_entry().do(*(f"key {c}" for c in code.lower())).click("play-button")
    assert p["round-label"]["text"].endswith("Practice")


def test_a_new_player_keeps_the_large_text_and_the_contrast_of_the_screen(play):
    p = add(play().set(text_size=200, high_contrast=True), "Ada")
    for each in (p.services.settings, play().services.settings):
        assert (each.text_size, each.high_contrast) == (200, True)


@pytest.mark.parametrize("removes", [False, True])
def test_undo_on_a_full_disk_says_that_it_failed_and_works_once_there_is_room(play, removes):
    p = lose_a_round(add(play(), "Ada"))
    connection = p.services.store.database.connection
    connection.execute("UPDATE rounds SET seed_text = hex(zeroblob(50000))")
    connection.commit()
    p.click(
        *(
            ("player-button", "remove-button")
            if removes
            else ("records-button", "more-button", "erase-button")
        )
    )
    p.click("confirm-button").set(speech=True)
    connection.execute("VACUUM")
    connection.execute("PRAGMA max_page_count = 1")  # no more than it has
    said = p.click("undo-button").wait(20_000).said
    assert (any("Undo did not work" in each for each in said), p.history()) == (True, [])
    assert not any("is back" in each for each in said)
    connection.execute("PRAGMA max_page_count = 100000")
    p.click("undo-button")
    assert (len(play().history()), play().services.player.name) == (1, "Ada")


def test_a_player_whom_another_copy_has_removed_does_not_come_back_under_another_name(
    play, open_store
):
    p, other = add(play(), "Ada").click("records-button"), open_store()
    other.eraser.remove(other.players.find("Ada"))
    assert p.click("back-button").value("player-button") == "Star"
    assert [player.name for player in play().services.store.players.all] == ["Star"]


def test_a_player_who_is_removed_in_mid_round_keeps_the_round_and_their_name(play, open_store):
    p, other = add(play(), "Ada").click("menu-reflex", "start-button"), open_store()
    other.eraser.remove(other.players.find("Ada"))
    p.click("circle")
    assert [player.name for player in play().services.store.players.all] == ["Star", "Ada"]


def test_backspace_speaks_the_letter_that_it_deletes(play):
    p = play().set(speech=True).click("player-button", "add-player-button")
    p.do("key b", "type ob a")
    assert [p.do("key backspace").said[-1] for _ in range(3)] == [
        "Deleted: a.",
        "Deleted: Space.",
        "Deleted: b.",
    ]


def test_the_keys_on_the_screen_type_accents_and_digits(play):
    p = play().click(
        "player-button", "add-player-button", "name-field", "key-Z", "key-O", "keys-button"
    )
    assert p.click("key-Ë", "key-2", "done-button").value("player-button") == "Zoë2"


def test_players_are_listed_as_a_dictionary_would_and_found_by_several_letters(play):
    p = play()
    for name in ("Zoe", "Émile", "Eva", "Vera"):
        p.services.store.players.add(name, "moon")
    p.click("player-button")
    assert [p.value(f"player-{n}") for n in range(5)] == ["Émile", "Eva", "Star", "Vera", "Zoe"]
    assert p.do("key e", "key v", "key return").value("player-button") == "Eva"


@pytest.mark.parametrize("change", ["key backspace", "type s"])
def test_a_refusal_goes_once_the_name_is_changed(play, change):
    p = add(play(), "Star")
    assert ("name-problem" in p, "name-problem" in p.do(change)) == (True, False)


@pytest.mark.parametrize("button", ["undo-button", "bring-back-1"])
def test_each_removed_player_has_a_button_that_brings_back_that_very_player(play, button):
    p = play()
    for name in ("Ana", "Ben"):
        p.click("player-button", "add-player-button").do(f"type {name}").click("done-button")
        p.click("player-button", "remove-button", "confirm-button", "back-button")
    named = p.click("player-button")[button]["text"].removeprefix("Bring back ")
    assert p.click(button, "back-button").value("player-button") == named
