"""The command line's arguments."""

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
