"""The command line's arguments."""

from datetime import date

import pytest

from game.cli.arguments import parse


@pytest.mark.parametrize(
    "arguments",
    [
        *("tetris", "reflex match", "--size 10x10", "--size big", "--flags maybe", "--language xx"),
        *("--mode reaction", "match --mode reaction", "--daily 2027-02-30", "--json", "replay"),
        *(
            "history --json --csv",
            "--daily --challenge X",
            "--flag-url http://{code}/x",
            "--nothing",
        ),
    ],
)
def test_wrong_arguments_get_one_message_and_status_2(capsys, arguments):
    with pytest.raises(SystemExit) as stop:
        parse(arguments.split())
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)


def test_the_same_seed_deals_the_same_rounds_and_another_does_not(play):
    def first_question(seed):
        p = play("higher-lower", "--seed", seed).click("start-button")
        return p.value("country-known"), p.value("country-next")

    assert first_question("añejo ☃") == first_question("añejo ☃") != first_question("other")


@pytest.mark.parametrize(
    "arguments",
    [
        *("--column Area", "--year 2020", "countries a.csv --year 999", "countries a b"),
        *("players --csv", "history --check", "replay 1 --check --save a", "history --daily"),
        *("--size 639x480", "--size 640x8193", "--daily 20270131", "match --mode versus --daily"),
        "--player " + "x" * 41,
    ],
)
def test_an_option_out_of_its_place_or_its_range_is_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments.split())


@pytest.mark.parametrize(
    ("arguments", "read"),
    [
        ("--daily match", {"game": "match", "daily": "today"}),
        ("match --mode classic --daily", {"game": "match", "daily": "today"}),
        ("--daily 2027-01-31 reflex", {"game": "reflex", "daily": date(2027, 1, 31)}),
        ("--size 800X600", {"command": "play", "size": (800, 600)}),
        ("--countries a.csv --year 2020", {"year": 2020}),
        ("--player " + "x" * 40, {"player": "x" * 40}),
    ],
)
def test_what_the_arguments_ask_for(arguments, read):
    assert read.items() <= vars(parse(arguments.split())).items()


def test_a_language_and_a_source_of_flags_hold_from_the_first_screen(play):
    p = play("--language", "de", "--size", "700x500", "--fullscreen")
    settings = p.services.settings
    assert (p.services.t.language, p.services.flags.mode, settings.fullscreen) == (
        "de",
        "offline",
        True,
    )
    assert play("--size", "700x500").app.window.surface.size == (700, 500)
