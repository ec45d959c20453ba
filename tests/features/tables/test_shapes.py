"""Tables whose columns, rows or files are out of the ordinary."""

import json

import pytest

from game.engine.text import UserError
from game.features.tables.reader.reading import read_list, read_playable
from game.features.tables.reader.workbook import as_cell
from game.features.tables.reader.workbook_size import column_number
from game.features.tables.source import Source
from tests.support.player import populations
from tests.support.workbooks import xlsx_parts, zipped

TREES = '[{"name": "Oak", "height": 30}, {"name": "Elm", "height": 20}]'


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.csv", **choices):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_list(Source(tmp_path / name, **choices))

    return read


def figures(own):
    return {country.name: country.figure for country in own.countries}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name|Height\nOak|30\nElm|20\n", "a.csv"),
        ("[draft],\nName,Height\nOak,30\nElm,20\n", "a.CSV"),
        ("[draft]\nName\tHeight\nOak\t30\nElm\t20\n", "a.tsv"),
        ("Tree,Height\nOak,30\nElm,20\nYew,-\n", "a.csv"),
        ('Name, Height\n "Oak", "30"\nElm, 20\n', "a.csv"),
        (b'\xff"Name",Height\nOak,30\nElm,20\n', "a.csv"),
        ("Kind,Name,Height\nTall,Oak,30\nShort,Elm,20\n", "a.csv"),
        ("Region,Height\nOak,30\nElm,20\n", "a.csv"),
        ("Name,Height\nOak[1],30\n,\n,-\nElm*,20\n", "a.csv"),
        ("Name,Year,Height\nOak,2019,30\nElm,2021,20\n", "a.csv"),
        (TREES, "a.csv"),
        (f" \n{TREES}", "a.txt"),
        (f'{{"notes": [{{"a": 1}}], "data": {TREES}, "more": [1, 2, 3]}}', "a.txt"),
    ],
)
def test_the_names_and_the_figures_are_found(read, text, name):
    assert figures(read(text, name)) == {"Oak": 30, "Elm": 20}


@pytest.mark.parametrize("heading", ["Code", "Year", "Rank", "Sl. No", ""])
def test_a_column_that_measures_nothing_is_not_offered(read, heading):
    assert read(f"{heading},Name,Height\n1,Oak,30\n2,Elm,20\n").columns == ["Height"]


def test_ranks_are_played_if_there_is_nothing_else(read):
    assert read("Name,Rank\nOak,1\nElm,2\n").columns == ["Rank"]


def test_the_population_is_played_wherever_it_stands_and_its_range_is_its_alone(read):
    own = read("Country,Area,Population,Low,High\nChad,1284,20,18,25\nPeru,1285,34,,\n")
    assert (own.column, own.name, own.choice.column) == ("Population", "list", 1)
    area = own.with_choice("Area", None)
    assert (area.name, area.countries[0].low, area.countries[0].high) == ("list · Area", 1284, 1284)


def test_a_scale_multiplies_a_population_and_its_range_but_no_other_figure(read):
    own = read(
        "Country,Population (millions),Low,High,GDP (millions)\nChad,2,1.5,3,7\nPeru,3,,,9\n"
    )
    chad = own.countries[0]
    assert (chad.low, chad.figure, chad.high) == (1_500_000, 2_000_000, 3_000_000)
    assert figures(own.with_choice("GDP (millions)", None)) == {"Chad": 7, "Peru": 9}


@pytest.mark.parametrize(
    ("text", "choices", "message"),
    [
        ("Name,Population,Low\nA,5,6\nB,7,7\n", {}, "Row 2: The population must lie"),
        ("Name,Population,High\nA,5,5\nB,7,6\n", {}, "Row 3: The population must lie"),
        (
            "Name,Population\nA,1000000000000\nB,1000000000001\n",
            {},
            "two entries. Row 3: .* not a population",
        ),
        ("Title\nName,Colour\nOak,green\nElm,red\n", {}, "pairs of words with --cards"),
        ("Name,Height\nOak,1\nElm,2\n", {"column": "Age"}, "no column “Age”.*Height"),
        ("Name,Height 2020\nOak,1\nElm,2\n", {"year": 2021}, "for 2021.*are: 2020\\."),
        ("Name,Height,\nOak,1,500\nElm,2,\n", {"column": "Height"}, "Row 2: A figure with commas"),
        ("Name,Height\nOak,1\nElm,2\n", {"names": "Tree"}, "no column “Tree”"),
        ("Name,Height\nOak,1\nElm,2\n", {"heading_row": 9}, "Row 9 is empty"),
        ("Oak\nElm\n", {}, "two columns"),
        ('[{"name": "Oak"},\n{oops}]', {}, r"not valid JSON \(line 2\)"),
        ('{"name": "Oak"}', {}, "must be an array"),
        ("Country,Population\nPeru,1\nPeru,2\nChad,x\n", {}, "(?s)Row 3.*Row 4"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, text, choices, message):
    (path := tmp_path / "list.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_playable(Source(path, **choices))


def test_the_year_is_the_one_asked_for_or_in_the_heading_and_named_only_among_several(read):
    text = "Name,Height 2021,Height 2020\nOak,3,1\nElm,4,2\n"
    own = read(text, column="Height 2020")
    assert (own.years, own.name, own.countries[0].year) == (
        [2020, 2021],
        "list · Height · 2020",
        2020,
    )
    assert read(text, column="Height 2020", year=2021).year == 2021
    assert read("Name,Height 2020\nOak,1\nElm,2\n").name == "list · Height"


def test_of_forecasts_alone_the_nearest_is_played(read):
    assert read("Name,2190,2180\nOak,3,1\nElm,4,2\n").year == 2180


def test_one_year_for_all_rows_is_the_lists_year(read):
    assert read("Name,Year,Height\nOak,2019,30\nElm,2019,20\n").year == 2019


def test_cities_are_named_and_not_the_countries_that_they_share(read):
    own = read("Country,City,Population\nPeru,Lima,9\nPeru,Cusco,4\nPeru,Ica,3\nChad,Sarh,1\n")
    assert list(figures(own)) == ["Lima", "Cusco", "Ica", "Sarh"]


def test_namesakes_are_told_apart_by_the_column_in_which_they_differ(read):
    own = read("Pet,Kind,Owner,Age\nRex,dog,Ada,3\nRex,dog,Bo,9\nTom,cat,Cy,1\n")
    assert list(figures(own)) == ["Rex (Ada)", "Rex (Bo)", "Tom"]


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        ("Congo,,5\nDR Congo,,99", ["CG", "CD"]),
        ("France (mainland),,5\nFrance,,9", ["", "FR"]),
        ("Atlantis,qq,5\nChad,,9", ["QQ", "TD"]),
        ("Georgia,RO,5\nChad,,9", ["RO", "TD"]),
        ("Euro area,XC,5\nChad,,9", ["TD"]),
    ],
)
def test_a_code_goes_to_the_row_that_is_surest_of_it(read, rows, codes):
    own = read(f"Country,Code,Population\n{rows}\nPeru,,30\nFiji,,2\n")
    assert [country.code for country in own.countries][:-2] == codes


@pytest.mark.parametrize(("heading", "codes"), [("Name", ["RO", "PE"]), ("City", ["", ""])])
def test_codes_make_unknown_names_countries_unless_they_are_headed_as_things(read, heading, codes):
    own = read(f"{heading},Code,Population\nAaa,RO,5\nBbb,PE,9\n")
    assert [country.code for country in own.countries] == codes


def test_a_region_that_is_not_ours_gives_way_to_the_countrys_own(read):
    own = read("Country,Region,Population\nChad,Sahel,5\nPeru,ASIA,9\n")
    assert [country.region for country in own.countries] == ["africa", "asia"]


def test_the_largest_of_a_few_rows_or_a_country_is_never_taken_for_a_sum(read):
    assert len(read("Pet,Age\nA,1\nB,2\nC,3\nD,6\n").countries) == 4
    assert len(read("Country,Pop\nChad,1\nPeru,2\nFiji,3\nMali,4\nIndia,10\n").countries) == 5


def test_sorting_a_table_keeps_its_records_and_its_codes_and_a_changed_figure_does_not(read):
    first, turned, changed = (
        read(f"Name,Km\n{rows}") for rows in ("A,1\nB,2", "B,2\nA,1", "A,1\nB,3")
    )
    assert first.id == turned.id != changed.id
    assert first.table_id == turned.table_id != changed.table_id


@pytest.mark.parametrize("wrapper", ["properties", "attributes", "fields"])
def test_a_wrapped_record_has_its_own_keys_and_neither_flags_nor_lists_as_figures(read, wrapper):
    rows = [
        {wrapper: {"name": name, "old": True, "at": [1, 2], "height": n}}
        for n, name in enumerate("AB", 1)
    ]
    assert read(json.dumps(rows), "a.json").columns == ["height"]


def test_json_records_may_have_their_keys_in_any_order(read):
    rows = [{"name": "Oak", "height": 30}, {"height": 20, "name": "Elm"}, {"name": "Yew"}]
    assert figures(read(json.dumps(rows), "a.json")) == {"Oak": 30, "Elm": 20}


def test_a_workbook_gives_the_sheet_with_figures_and_the_best_known_headings(read):
    notes, other = [["Country", "Code", "Population"]], [["Tree", "Height"], ["A", 1], ["B", 2]]
    wanted = [["Country", 2020, 2021], [" Chad ", 5, 6], ["Peru", 8, 9]]
    own = read(zipped(xlsx_parts(notes, other, wanted)), "book.xlsx")
    assert (figures(own), own.years) == ({"Chad": 6, "Peru": 9}, [2020, 2021])


def test_a_workbooks_cells_are_numbers_or_text():
    assert [as_cell(value) for value in (2.5, True, float("inf"), " a ")] == [
        2.5,
        "True",
        "inf",
        "a",
    ]
    assert [column_number(letters) for letters in (b"A", b"z", b"AB", b"XFD")] == [1, 26, 28, 16384]


def test_a_list_too_long_to_deal_whole_is_in_one_order_however_it_was_sorted(read, monkeypatch):
    monkeypatch.setattr("game.features.tables.reader.reading.MAX_DEALT", 2)
    lists = [read(f"Name,Km\n{rows}") for rows in ("C,1\nB,5\nA,5", "A,5\nB,5\nC,1")]
    assert [list(figures(own)) for own in lists] == [["C", "A", "B"]] * 2


@pytest.mark.parametrize(
    ("year", "share", "measure"),
    [
        (2020, 0.8, "population"),
        (2020, 0.6, "Value"),
        (2020, 1.4, "Value"),
        (1960, 0.2, "population"),
        (1960, 0.1, "Value"),
    ],
)
def test_bare_values_are_populations_if_near_ours_or_smaller_long_ago(read, year, share, measure):
    rows = (f"{name},{year},{int(share * populations()[name])}\n" for name in ("Chad", "Peru"))
    assert read("Country,Year,Value\n" + "".join(rows)).countries[0].measure == measure


@pytest.mark.parametrize(("code", "usual"), [("UK", "GB"), ("EL", "GR"), ("rou", "RO")])
def test_another_way_to_write_a_code_keeps_a_lists_records(read, code, usual):
    first, second = (read(f"Country,Code,Pop\nAaa,{each},5\nPeru,PE,9\n") for each in (code, usual))
    assert first.id == second.id
