"""A small workbook may hold a text once that a great many cells use."""

import sys

import pytest

from game.engine.text import UserError
from game.features.tables.reader.reading import read_list
from game.features.tables.reader.xls_text import xls_text
from game.features.tables.source import Source
from tests.support.workbooks import ods_parts, sharing_xlsx_parts, xls, xlsx_parts, zipped

NOTE = "n" * 30_000
TOO_MUCH = "The file has more text than the game can take. Delete columns of long notes."


def table(notes):
    return [["Name", "Height", "Note"], *([f"P{n}", n, note] for n, note in enumerate(notes, 1))]


def xlsx(rows, old="", new=""):
    return zipped({name: xml.replace(old, new) for name, xml in sharing_xlsx_parts(rows).items()})


def ods(words="", rows=1, cells=1, attribute=""):
    return zipped(
        ods_parts(
            table("ab"),
            more=f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
            f'table:number-columns-repeated="{cells}" office:value-type="string" {attribute}>'
            f"<text:p>{words}</text:p></table:table-cell></table:table-row>",
        )
    )


@pytest.fixture
def read(tmp_path, monkeypatch):
    """With room for ten notes, but not for eleven."""
    monkeypatch.setattr("game.features.tables.reader.workbook_size.MAX_TEXT", 310_000)

    def read(data):
        (tmp_path / "book").write_bytes(data)
        return read_list(Source(tmp_path / "book"))

    return read


BOOKS = {
    "xlsx": lambda n: xlsx(table([NOTE] * n)),
    "xlsx with a prefix": lambda n: xlsx(table([NOTE] * n), "si>", "x:si>"),
    "xlsx with formulas": lambda n: xlsx(
        table([NOTE] * n)[:1] + [[1, 2, NOTE]] * (n - 3), *FORMULA
    ),
    "xlsx that shares nothing": lambda n: zipped(xlsx_parts(table([NOTE] * n))),
    "xls": lambda n: xls(table([NOTE] * n)),
    "xls in Cyrillic": lambda n: xls(table(["ж" * 15_000] * n)),
    "ods rows": lambda n: ods(NOTE, rows=n),
    "ods cells": lambda n: ods(NOTE, cells=n),
    "ods spaces": lambda n: ods('a<text:s text:c="30000"/>b', rows=n),
    "ods attribute": lambda n: ods(rows=n, attribute=f'office:string-value="{NOTE}"'),
}
FORMULA = 't="s">', 't="s"><f>A1</f>'  # such a cell counts as the longest string, even a heading


@pytest.mark.parametrize("kind", BOOKS)
def test_every_copy_of_a_text_counts_towards_the_limit(read, kind):
    assert read(BOOKS[kind](10)).table.headings[:3] == ["Name", "Height", "Note"]
    with pytest.raises(UserError, match=TOO_MUCH):
        read(BOOKS[kind](11))


@pytest.mark.parametrize("save", [xlsx, xls])
def test_one_long_note_among_many_short_ones_is_no_reason_to_refuse(read, save):
    own = read(save(table([NOTE, *["short"] * 499])))
    assert [each.figure for each in own.countries] == [*range(1, 501)]


def test_the_empty_rest_of_an_ods_sheet_costs_nothing(read):
    rest = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/>\n </table:table-row>\n'
    )
    assert read(zipped(ods_parts(table("ab"), more=rest))).count == 2


def test_a_text_longer_than_any_piece_that_is_read_counts_in_full(read, monkeypatch):
    monkeypatch.setattr("game.features.tables.reader.workbook_size.MAX_TEXT", 5_000_000)
    with pytest.raises(UserError, match=TOO_MUCH):
        read(xlsx(table(["n" * 3_000_000] * 2)))


def test_the_strings_of_an_xls_are_measured_across_its_records():
    assert xls_text(xls([["ab", "ж" * 9000], ["n" * 4001, "ab"]])) == 2 + 18_000 + 4001 + 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods rows"])
def test_more_text_than_there_is_memory_is_refused_with_its_cause(run, tmp_path, kind):
    import resource

    (path := tmp_path / "book").write_bytes(BOOKS[kind](40_000))
    done = run(
        "countries", path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    )
    assert (done.returncode, done.stderr) == (1, f"wits-arcade: book: {TOO_MUCH}\n")
