"""The grid, and playing what it has read, through the real loop."""

import json

import pygame

from game.features.tables.library import Library
from tests.support import SAMPLES

SMALL = SAMPLES / "small"


def test_a_tables_choices_outlast_the_launch(play):
    p = play().do(f"drop {SMALL / 'dots.tsv'}")
    assert (p.scene, p.value("table-count"), p.value("table-left-out")) == ("table", 4, 0)
    assert p["sample-1-figure"]["text"] == "6,650\xa0km"
    p.click("choices-button", "mark-button", "choices-button", "row-3")
    assert (p["sample-1-figure"]["text"], p["row-3"]["state"]) == ("6.65\xa0km", "left-out")
    assert len(p.click("table-play-button").model.countries) == 3
    p = play("higher-lower")
    assert max(country.figure for country in p.model.countries) < 7
    p.options("grid-button", "row-3", "table-play-button")
    assert (len(p.model.countries), len(Library(p.services.home.lists).all())) == (4, 1)


def test_columns_and_the_heading_row_change_with_a_tap(play):
    p = play().do(f"drop {SMALL / 'high-low.csv'}").click("column-3")
    assert p["sample-1-figure"]["text"] == "13"
    p.click("row-headings")
    assert p["row-1"]["state"] == "left-out"
    assert "is not a number" in p.click("row-1")["notice"]["text"]
    assert p.click("choices-button", "headings-button", "headings-1").value("table-left-out") == 0
    assert p.click("turn-table-button").value("table-count") == 2


def test_a_sum_is_put_back_and_shares_become_percentages(play):
    p = play().do(f"drop {SMALL / 'groups.csv'}").click("row-6")
    assert (p.value("table-count"), p.value("table-left-out")) == (5, 0)
    p.do(f"drop {SMALL / 'percent.xlsx'}").click(
        "choices-button", "kind-button", "kind-percentages"
    )
    assert p["sample-1-figure"]["text"] == "6.3%"


def test_the_grid_works_by_pad_and_speech(play):
    p = play().set(speech=True).do(f"drop {SMALL / 'no-headings.csv'}")
    assert "Which came later? Telephone. 1876." in p.said[-1]
    while not p["row-2"]["focused"]:
        p.do("pad rb")
    assert p.said[-1] == "2. Radio. 1895."
    assert "Left out" in p.do("pad a").said[-1]


def test_years_are_asked_as_earlier_or_later_with_no_ratio(play, run):
    p = play().play_table(SMALL / "years-bc.csv").click("start-button")
    assert [p[id]["text"] for id in ("higher-button", "lower-button")] == ["Later", "Earlier"]
    assert "ratio" not in p.click("higher-button")
    p.click("end-button").details().click("review-button")
    assert "review-0-ratio" not in p
    assert json.loads(run("replay", 1, "--check").stdout)["mode"] == "classic"


def test_word_pairs_are_offered_by_themselves_and_stay_chosen(play, run):
    p = play().do(f"drop {SMALL / 'word-pairs.csv'}")
    assert p.value("table-count") == 6
    p.click("table-play-button").play_match()
    words = {p[id]["text"].split(", ")[1] for id in p.cards("matched")}
    assert {"dog", "perro", "book", "libro"} < words
    assert json.loads(run("replay", 1, "--check").stdout)["outcome"] == "won"
    p = play("match").click("change-button")
    assert p["deck-words"]["state"] == "selected"
    assert p.click("deck-animals", "start-button").model.setup.list_id == ""
    assert p.start_with("mode-peek", "deck-words").play_peek(3).value("final-score") == 3


def test_the_command_line_takes_cards_and_choices(play, run):
    assert play("--cards", SMALL / "word-pairs.csv").model.setup.options["deck"] == "words"
    told = run("countries", SMALL / "dots.tsv")
    assert (
        told.returncode,
        "read as thousands. If that is wrong, use --decimal-mark" in told.stderr,
    ) == (0, True)
    for name, options, figure in [
        ("dots.tsv", ["--decimal-mark", ","], 6650),
        ("hidden-sheet.xlsx", ["--sheet", "sheet"], 1),
        ("years-bc.csv", ["--names", "event"], -900),
        ("no-headings.csv", ["--heading-row", 1, "--column", 1876], 1895),
    ]:
        assert (
            json.loads(run("countries", SMALL / name, "--json", *options).stdout)[0]["figure"]
            == figure
        )


def test_the_start_screen_never_has_two_pagers(play):
    p = play("--size", "640x480").set(text_size=200).do(f"drop {SAMPLES / 'lists' / 'years.csv'}")
    assert len([id for id in p.widgets if id.endswith("-page")]) <= 1


def test_every_table_is_shown_first_and_backing_out_keeps_nothing(play):
    p = play().do(f"drop {SMALL / 'prices.csv'}")
    shown = [p[id]["text"] for id in ("sample-title", "sample-2-figure", "row-3")]
    assert shown == ["Which costs more?", "£0.85", "3. Bread. 85p  =  £0.85."]
    assert "Olives" in p["table-cause"]["text"]
    assert (p.click("back-button").scene, Library(p.services.home.lists).all()) == ("menu", [])


def test_an_open_date_is_asked_about_by_the_window_and_named_by_the_command(play, run, tmp_path):
    (path := tmp_path / "a.csv").write_text("Event,Date\nFair,01/07/1916\nFire,03/02/1916\n")
    assert "“01/07/1916”" in run("countries", path).stderr
    assert "Jan 7, 1916" in run("countries", path, "--date-order", "month-first").stdout
    p = play().play_table(path)
    assert (p.scene, p["day-first-button"]["text"]) == ("table", "Jul 1, 1916")
    p.click("day-first-button", "table-play-button")
    p = play("higher-lower").click("start-button")
    assert p["population-known"]["text"] in ("Jul 1, 1916", "Feb 3, 1916")


def test_copied_cells_are_pasted_shown_and_kept(play):
    p = play()
    pygame.scrap.put_text("River\tLength\r\nNile\t6650\r\nPo\t652\r\n")
    assert p.do("key ctrl+v").value("table-count") == 2
    assert not [id for id in p.click("table-play-button").widgets if id.startswith("difficulty")]
    assert {each.name for each in play("higher-lower").model.countries} == {"Nile", "Po"}


def test_the_command_says_which_column_it_chose(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("Rank,Peak,Height,Drop\n1,A,8849,20\n2,B,8611,40\n")
    done = run("countries", path)
    assert (done.returncode, "Chose “Height”" in done.stderr, "8,849" in done.stdout) == (
        0,
        True,
        True,
    )
