"""Tables of the kinds that people download. The files are made up, in the shapes of real ones."""

import json
import struct

import pytest

from game.engine.text import UserError
from game.features.tables.reader.reading import read_list, read_playable
from game.features.tables.reader.rows import NO_FIGURE, SUM
from game.features.tables.source import Source
from tests.support import SAMPLES
from tests.support.tables import causes, named, omissions
from tests.support.workbooks import ods_parts, xlsx_parts, zipped

LISTS = SAMPLES / "lists"
SHEET = [
    ["Rank", "Country", "2020 Population", "2022 Population"],
    [1, "Chad", 5, 7],
    [2, "Peru", None, 90],
    [3, "Fiji", 2, 3],
]
# As the first release printed them.
FIRST_IDS = {
    b'Country,Population\nWorld,8000\nPalestine,5\n"Egypt, Arab Rep.",110\n'
    b"France[a],68\nGreenland,1\n": "750b722e3bea",
    b"Name,Code,Population\nCalifornia,CA,39\nDelaware,DE,1\n": "99f0a89f319b",
    "País;Población (millones)\nEspaña;49\nPerú;34\n".encode(): "bac3f3acba73",
    "Name,Population\nКиїв,9\nЛьвів,2\n".encode("cp1251"): "f80a7c55637d",
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.csv", **choices):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_playable(Source(tmp_path / name, **choices))

    return read


def figures(own):
    return {country.code or country.name: country.figure for country in own.countries}


def test_a_column_for_each_year_gives_the_latest_full_one_and_names_what_it_leaves_out():
    own = read_list(Source(LISTS / "years.csv"))
    assert (own.year, own.years, own.name) == (2023, [2021, 2022, 2023, 2024], "years · 2023")
    assert list(figures(own)) == ["EG", "GL", "RO", "Channel Islands", "KR", "NA"]
    assert omissions(own) == (["Not classified"], ["World", "Middle income"], ["Channel Islands"])
    assert figures(own.with_choice(own.column, 2021))["RO"] == 19_100_000
    with pytest.raises(UserError, match="years are: 2021–2024"):
        own.with_choice(own.column, 1999)


def test_a_row_for_each_year_is_a_population_only_if_its_figures_say_so(read):
    def long(scale):
        rows = [
            (n, c, y, f * scale + y)
            for n, c, f in (("Chad", "TCD", 20), ("Peru", "PER", 34))
            for y in (2022, 2023, 2199)
        ]
        return read(
            "Country Name,Country Code,Year,Value\n"
            + "".join(",".join(map(str, r)) + "\n" for r in rows)
        )

    assert figures(long(10**6)) == {"TD": 20_002_023, "PE": 34_002_023}
    assert [long(scale).countries[0].measure for scale in (10**6, 10**9)] == ["population", "Value"]


def test_several_indicators_are_several_measures(read):
    rows = [
        "Chad,GDP,13.1",
        'Chad,"Population, total",20',
        "Peru,GDP,267.6",
        'Peru,"Population, total",34',
    ]
    text = "Country Name,Series Name,2023 [YR2023]\n" + "\n".join(rows)
    assert (figures(read(text)), figures(read(text, column="gdp"))) == (
        {"TD": 20, "PE": 34},
        {"TD": 13.1, "PE": 267.6},
    )


def test_json_under_a_key_with_nested_names_and_another_column():
    own = read_list(Source(LISTS / "nested.json"))
    assert (figures(own), named(own, NO_FIGURE)) == (
        {"TD": 21003705, "MC": 38423, "GU": 167777},
        ["Bouvet Island"],
    )
    area = own.with_choice("area", None)
    assert (figures(area)["MC"], area.countries[0].measure, area.id != own.id) == (
        2.02,
        "Area",
        True,
    )


@pytest.mark.parametrize(
    "parts",
    [
        xlsx_parts([["Notes", "Sources"]], SHEET, [["Country", "Rank"], ["Chad", 1]]),
        ods_parts(SHEET),
    ],
)
def test_a_workbook(read, parts):
    assert figures(read(zipped(parts), "book.xlsx")) == {"TD": 7, "PE": 90, "FJ": 3}
    older = read(zipped(parts), "book.xlsx", column="2020 population")
    assert (figures(older), named(older, NO_FIGURE)) == ({"TD": 5, "FJ": 2}, ["Peru"])


FAR_ODS = (
    '<table:table-row table:number-rows-repeated="900000"><table:table-cell '
    'table:number-columns-repeated="900" '
    'office:value-type="float" office:value="1"/></table:table-row>'
)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (
            xlsx_parts(SHEET, more='<row r="999999"><c r="XFD999999"><v>1</v></c></row>'),
            "more cells",
        ),
        (ods_parts(SHEET, more=FAR_ODS), "more cells"),
        (xlsx_parts(SHEET, more=" " * 3_000_000), "more cells"),
        (xlsx_parts(SHEET, more='<row r="9999999"><c><v>1</v></c></row>'), "more cells"),
        ({"other.txt": "a zip of something else"}, "damaged"),
    ],
    ids=["far cell", "repeats", "padding", "far row", "no workbook"],
)
def test_a_workbook_that_is_far_too_large_or_is_none_is_refused(read, monkeypatch, parts, message):
    monkeypatch.setattr("game.features.tables.reader.workbook_size.MAX_UNPACKED", 2_000_000)
    with pytest.raises(UserError, match=message):
        read(zipped(parts), "book.xlsx")


@pytest.mark.parametrize(
    ("heading", "cell", "people"),
    [
        ("Población (millones)", "49,1", 49_100_000),
        ("Einwohner in Tsd.", "49 100", 49_100_000),
        ("Population (en milliers)", "49100", 49_100_000),
        ("Popolazione (milioni)", "49", 49_000_000),
        ("População (milhões)", "49,1", 49_100_000),
        ("Populație (mii locuitori)", "49100,5", 49_100_500),
        ("Населення, млн", "49,1", 49_100_000),
        ("Population ('000)", "49100", 49_100_000),
        ("Population (2024 est.)[1]", "49100000[a]", 49_100_000),
    ],
)
def test_a_scale_in_a_heading_is_understood(read, heading, cell, people):
    spain = read(f"País;{heading}\nEspaña;{cell}\nPerú;34\n").countries[0]
    assert (spain.code, spain.figure, spain.measure) == ("ES", people, "population")


@pytest.mark.parametrize(
    "heading", ["Population (per km2)", "Einwohner/km²", "Población (%)", "Населення (на км²)"]
)
def test_a_rate_is_no_population_and_keeps_its_own_heading(read, heading):
    spain = read(f"Country,{heading}\nSpain,94.5\nPeru,26\n").countries[0]
    assert (spain.figure, spain.measure, "population" in spain.to_json()) == (94.5, heading, False)


@pytest.mark.parametrize(
    ("delimiter", "other", "figure"),
    [
        (",", "7", 43.828),
        (";", "7.5", 43.828),
        (";", "7,5", 43828),
        (";", "1.234.567", 43828),
        (";", "7", None),
    ],
)
def test_the_rest_of_a_column_says_what_a_lone_dot_means(read, delimiter, other, figure):
    text = f"Peak|Height\nA|43.828\nB|{other}\n".replace("|", delimiter)
    if figure:
        assert figures(read(text))["A"] == figure
    else:
        assert read(text).unclear == "43.828"


@pytest.mark.parametrize(
    ("name", "code"),
    {
        "Palestine": "PS",
        "Egypt, Arab Rep.": "EG",
        "Czech Republic (Czechia)": "CZ",
        "France[a]": "FR",
        "Swaziland": "SZ",
        "Korea, Dem. People's Rep.": "KP",
        "Congo, Dem. Rep.": "CD",
        "St. Kitts & Nevis": "KN",
        "Greenland (Denmark)": "GL",
        "Virgin Islands (U.S.)": "VI",
        "Südafrika": "ZA",
        "Сполучені Штати": "US",
        "Central African Republic": "CF",
        "Sark (UK)": "",
        "Congo": "",
    }.items(),
)
def test_a_country_is_recognised_under_its_usual_names(read, name, code):
    assert read(f'Country,Population\n"{name}",5\nPeru,9\nFiji,2\n').countries[0].code == code


@pytest.mark.parametrize(
    "name", ["World", "Insgesamt", "Усього", "Middle income", "Europa", "European Union"]
)
def test_a_sum_is_left_out_and_named(read, name):
    own = read(f"Country,Population\nPeru,9\n{name},50\nFiji,2\nChad,0\nMali,..\n")
    assert (list(figures(own)), omissions(own)) == (["PE", "FJ"], (["Chad", "Mali"], [name], []))


@pytest.mark.parametrize("headings", ["State,Code", "Name,Code", "Name,ISO"])
def test_states_are_not_countries(read, headings):
    own = read(f"{headings},Population\nCalifornia,CA,39\nDelaware,DE,1\nGeorgia,GA,11\n")
    assert [(c.key, c.code, c.region) for c in own.countries] == [
        (n, "", "") for n in ("California", "Delaware", "Georgia")
    ]


def test_german_states_are_not_countries_although_their_heading_is_land(read):
    own = read(
        "Land;Code;Einwohner\nBayern;BY;13\nBremen;HB;1\nHessen;HE;6\nSachsen;SN;4\nBerlin;BE;3\nDeutschland;DE;27\n"
    )
    assert ({c.code for c in own.countries}, named(own, SUM)) == ({""}, ["Deutschland"])


def test_namesakes_are_two_entries(read):
    own = read(
        "City,State,Population\nSpringfield,Illinois,114\nSpringfield,Missouri,169\nパリ,,2\nバリ,,4\n"
    )
    assert list(figures(own)) == [
        "Springfield (Illinois)",
        "Springfield (Missouri)",
        "パリ",
        "バリ",
    ]
    assert len(read("Pet,Age\nRex,3\nRex,9\nChad,1\n").countries) == 3


def test_a_faulty_row_is_named_with_its_cause_and_refuses_nothing(read):
    own = read("Country,Population\nPeru,1.5\nFiji,2\nFiji,3\n,4\nChad,lots\nMali,9\nSource: us\n")
    assert figures(own) == {"FJ": 2, "ML": 9}
    assert {row: cause[:23] for row, cause in causes(own).items()} == {
        2: "“1.5” is not a populati",
        4: "It is there twice: see ",
        5: "The name is missing.",
        6: "“lots” is not a number.",
        8: "It is a note.",
    }


@pytest.mark.parametrize(("content", "id"), FIRST_IDS.items())
def test_a_list_keeps_the_id_that_the_first_release_gave_it(read, content, id):
    assert read(content, encoding="cp1251" if b"\xca" in content else None).id == id


def test_the_command_sums_up_omissions_and_takes_a_column_and_a_year(run):
    done = run("countries", LISTS / "years.csv", "--json", "--year", 2022)
    records = {record["name"]: record for record in json.loads(done.stdout)}
    assert (done.returncode, records["Romania"]["population"], records["Romania"]["figure"]) == (
        0,
        19050000,
        19050000,
    )
    assert (records["Channel Islands"]["code"], "World; Middle income" in done.stderr) == (
        None,
        True,
    )
    monaco = json.loads(
        run("countries", LISTS / "nested.json", "--json", "--column", "area").stdout
    )[2]
    assert (monaco["figure"], "population" in monaco) == (2.02, False)
    assert run("countries", "--year", 2022).returncode == 2


def test_a_figure_below_zero_is_played(read):
    text = "Place,Height\nHill,30\nShore,−28\nFlat,0\nPeak,900\n"
    assert figures(read(text)) == {"Hill": 30, "Shore": -28, "Flat": 0, "Peak": 900}


@pytest.mark.parametrize(
    ("rows", "last", "sums"),
    [
        (9, "Lot,450", ["Lot"]),
        (9, "Lot,460", []),
        (4, "Lot,100", []),
        (4, "Somme,100", ["Somme"]),
        (4, "Somme,30", []),
        (4, "Total,30", ["Total"]),
    ],
)
def test_a_row_is_a_sum_only_on_good_evidence_and_can_be_put_back(read, rows, last, sums):
    text = "Pet,Count\n" + "".join(f"P{n},{10 * n}\n" for n in range(1, rows + 1)) + last
    assert named(read(text), SUM) == sums
    assert len(read(text, put_back=[rows + 2]).countries) == rows + 1


def test_a_table_gives_its_own_range_difficulty_and_region_or_else_the_countrys(read):
    rows = "Chad,20,18,25,very easy,Europe\nFrance,68,,,,\n"
    chad, france = read("Country,Population,Low,High,Difficulty,Region\n" + rows).countries
    assert (chad.low, chad.high, chad.difficulty, chad.region) == (18, 25, "very-easy", "europe")
    assert (france.low, france.high, france.difficulty) == (68, 68, "very-easy")


@pytest.mark.parametrize(("filled", "year"), [(1, 2020), (2, 2021)])
def test_the_latest_year_is_played_once_it_has_half_of_the_figures(read, filled, year):
    rows = (f"{name},{n + 1},{n + 5 if n < filled else ''}\n" for n, name in enumerate("ABCD"))
    assert read("Name,2020,2021\n" + "".join(rows)).year == year


def test_json_records_may_be_wrapped_and_lack_figures(read):
    heights = {"Oak": 30, "Elm": None, "Ash": 9.5, "Yew": float("nan")}
    records = [{"properties": {"name": f" {n} ", "height": h}} for n, h in heights.items()]
    own = read(json.dumps({"features": records}), "trees.json")
    assert figures(own) == {"Oak": 30, "Ash": 9.5}
    assert named(own, NO_FIGURE) == ["Elm", "Yew"]


def test_an_xls_with_a_far_off_cell_is_refused_before_it_is_opened(read):
    far = b"\x03\x02\x0e\x00" + struct.pack("<HH", 65535, 255)
    with pytest.raises(UserError, match="more cells"):
        read(b"\xd0\xcf\x11\xe0" + bytes(600) + far, "book.xls")
