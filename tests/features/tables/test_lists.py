import json
from pathlib import Path

import pytest

from game.engine.text import UserError
from game.features.tables.reader.reading import read_list, read_playable
from game.features.tables.source import Source
from tests.support import SAMPLES
from tests.support.tables import causes

LISTS = SAMPLES / "lists"
CLEAN = (LISTS / "class.csv").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_playable(Source(tmp_path / name)).countries

    return read


def test_the_clean_list(read):
    romania, namibia, ivory_coast, *_, greenland = read(CLEAN)
    assert romania[:7] == ("Romania", "RO", 19237691, "easy", 19237691, 19237691, "europe")
    assert (namibia.code, ivory_coast.name, greenland.code) == ("NA", "Côte d'Ivoire", "GL")
    assert read((LISTS / "class.json").read_bytes(), "list.json") == read(CLEAN)


VARIANTS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-8 mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "title": "[Class 5b] Population; by country, 2024\n\nPopulation,,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "extra column": CLEAN.replace("\n", ",Notes\n"),
    "other order": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",", " , "),
    "headings": CLEAN.replace("Country,ISO,Population,", "NAME,Country Code,population (2024),"),
    "codes": CLEAN.replace(",RO,", ",rou,").replace(",NA,", ",na,").replace(",GL,", ",GRL,"),
    "levels": CLEAN.replace("Very Easy", "very_easy", 1).replace("Very Easy", "veryEasy"),
    "gaps": CLEAN.replace("RO,19237691,Easy", ",19237691,").replace("56770,Medium", "56770"),
    "german": CLEAN.replace(",", ";").replace("19237691", "19.237.691").replace("39242", "39.242"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_list_as_people_save_it_reads_like_the_clean_one(read, variant):
    assert tuple(country._replace(year=0) for country in read(VARIANTS[variant])) == read(CLEAN)


@pytest.mark.parametrize(
    "figure",
    [
        *(
            "19,237,691",
            "19.237.691",
            "19 237 691",
            "19\u202f237\xa0691",
            "19'237'691",
            "1,92,37,691",
        ),
        *("19237691.0", "19237691,00", "19,237,691.00", "1.9237691E+07", "1,9237691E+07"),
    ],
)
def test_ways_to_write_a_figure(read, figure):
    assert read(CLEAN.replace("19237691", f'"{figure}"'))[0].figure == 19237691
    entries = [{"name": "A", "population": figure}, {"name": "B", "population": 5.0}]
    assert [c.figure for c in read(json.dumps(entries), "list.json")] == [19237691, 5]


def test_an_unknown_entry_is_medium_and_has_no_code(read):
    atlantis, germany = read("Land;Einwohner\nAtlantis;500\nDeutschland;83000000\n")
    assert (atlantis.code, atlantis.difficulty) == ("", "medium")
    assert (germany.name, germany.code, germany.difficulty) == ("Deutschland", "DE", "very-easy")


@pytest.mark.parametrize(
    ("old", "new", "row", "cause"),
    [
        ("19237691", "19.2", 2, "“19.2” is not a population"),
        ("19237691", "-5", 2, "“-5” is not a population"),
        ("19237691", "many", 2, "“many” is not a number"),
        ("19237691", "1e999", 2, "“1e999” is not a population"),
        ("39242", "39,242", 7, "A figure with commas"),
        ("Japan,JP", "Nippon,RO", 6, "It is there twice: see row 2"),
        ("Japan", "ROMANIA", 6, "It is there twice: see row 2"),
        ("Japan", "", 6, "The name is missing"),
        ("Hard", "Tricky", 3, "“Tricky” is not a difficulty"),
        ("Namibia", '"Namibia', 3, "It has no figure"),
    ],
)
def test_one_bad_cell_costs_its_own_row_and_no_other(tmp_path, old, new, row, cause):
    (path := tmp_path / "list.csv").write_text(CLEAN.replace(old, new), "utf-8")
    own = read_playable(Source(path))
    assert (own.count, list(own.left_out)) == (6, [row])
    assert causes(own)[row].startswith(cause)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CLEAN[CLEAN.index("Namibia") :], "", "A list needs at least two entries"),
        (CLEAN, "GIF89a" + "\0\1\2\3\4" * 99, "This is neither a text file"),
    ],
    ids=["one entry", "picture"],
)
def test_a_refusal_names_the_file_and_the_cause(read, old, new, message):
    with pytest.raises(UserError) as refusal:
        read(CLEAN.replace(old, new))
    assert str(refusal.value).startswith(f"list.csv: {message}")


def numbered(count):
    return "name,population\n" + "".join(f"Place {n},{n * 37}\n" for n in range(1, count + 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" " * 34_000_000, "larger than 32 MB"),
        ("name,pop\n" + "A,1\n" * 250_001, "more than 250,000 rows"),
        ("[" * 100_000, "nested too deeply"),
        ("[" * 50 + "]" * 50, "nested too deeply"),
    ],
    ids=["size", "entries", "deepest", "deep"],
)
def test_limits(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content, "list.txt")


def test_a_long_list_plays(play, tmp_path):
    (tmp_path / "long.csv").write_text(numbered(10_000))
    p = play("higher-lower", "--countries", tmp_path / "long.csv").click("start-button")
    assert p.answer(figures={f"Place {n}": n * 37 for n in range(10_001)}).value("score") == 1


def test_a_dropped_list_is_played_with_records_of_its_own(play, tmp_path):
    figures = {
        country.code: country.figure for country in read_list(Source(LISTS / "class.csv")).countries
    }
    p = play().play_table(LISTS / "class.csv")
    assert ("difficulty-hard" in p, p["difficulty-all"]["state"]) == (False, "selected")
    p.click("difficulty-easy", "start-button").answer(figures=figures).wait(1500)
    assert ("alert-perfect-score" in p, p.detail("challenge-code"), p.detail("best-result")) == (
        True,
        None,
        1,
    )
    assert p.start_with("built-in-button").value("high-score") == 0
    (tmp_path / "bad.csv").write_text("one column\nonly\n")
    assert (
        "bad.csv: A table needs two columns"
        in p.do(f"drop {tmp_path / 'bad.csv'}")["dialog-message"]["text"]
    )


def test_very_long_names_fit_their_cards(play, tmp_path):
    from game.engine.gfx.fonts import measure

    (tmp_path / "names.csv").write_text(
        f"name,population\n{'W' * 3000},5\n{'Long name ' * 90},90\n"
    )
    p = play("higher-lower", "--countries", tmp_path / "names.csv", "--size", "640x480")
    p.click("start-button")
    for widget in (w for w in p.app.scenes.widgets if w.id.startswith("country-")):
        assert widget.lines.rows[-1].endswith("…")
        assert (
            max(measure(row, widget.lines.size, widget.lines.weight) for row in widget.lines.rows)
            <= widget.rect.w
        )


def test_a_population_in_an_unclear_scale_is_played_as_it_stands():
    text = b"Country,Population (mil.)\nPeru,34.2\nChad,20.3\n"
    first, _ = read_list(Source(Path("a.csv"), pasted=text)).countries
    assert (first.figure, first.measure) == (34.2, "Population (mil.)")
