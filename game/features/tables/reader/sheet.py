"""A sheet of cells before any is understood, and how to read one from CSV or TSV."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.engine.text import N_, UserError
from game.features.tables.reader import exports

MAX_ROWS, MAX_COLUMNS = 250_000, 500
_SAMPLE_LINES, _MAX_LINE = 200, 100_000
_DELIMITERS = "\t;|,"  # a comma comes last, since texts and figures have it
_QUOTED = re.compile(r'(?<![^\t;|,\r\n]) *+"(?:[^"]++|"")*+"(?= *(?:[\t;|,\r\n]|$))')
_LONE_FIGURE = re.compile(r"[^\w\t;|,]*+\d++(?:[.,' ]\d++)*+[^\t;|,]*+")

# Only JSON and workbooks have cells that are numbers already.
Cell = str | float
# With its number, as a spreadsheet counts it.
Row = tuple[int, Sequence[Cell]]


class Sheet(NamedTuple):
    """The rows of a file that hold anything."""

    rows: list[Row]
    delimiter: str = ""  # it hints at how numbers are written
    encoding: str = "utf-8"
    name: str = ""  # in its workbook
    all_names: Sequence[str] = ()  # of the workbook's visible sheets
    heading_row: int | None = None  # if the format says which it is
    is_deck: bool = False  # whether the format says that it holds pairs of words
    is_export: bool = False  # a .txt file, which has no headings if it holds cards
    extras: Sequence[int] = ()  # columns that the format says hold neither names nor figures


class _PackedCells(Sequence[Cell]):
    """A row of CSV as one text. A string for each cell would take ten times the memory."""

    __slots__ = ("text",)

    def __init__(self, cells: Iterable[str]) -> None:
        self.text = "\0".join(cells)

    def __len__(self) -> int:
        return self.text.count("\0") + 1

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.split("\0"))

    def __getitem__(self, place: Any) -> Any:
        return self.text.split("\0", place + 1 if isinstance(place, int) else -1)[place]


def cell_at(cells: Sequence[Cell], place: int | None) -> Cell:
    return cells[place] if place is not None and place < len(cells) else ""


def as_text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else str(int(cell) if cell % 1 == 0 else cell)


def cell_text(cells: Sequence[Cell], place: int | None) -> str:
    return as_text(cell_at(cells, place))


def limited(rows: Iterable[Row]) -> list[Row]:
    """The limit is on the entries, so a title and the headings come on top."""
    if len(kept := list(islice(rows, MAX_ROWS + 101))) > MAX_ROWS + 100:
        raise too_many_rows()
    return kept


def too_many_rows() -> UserError:
    return UserError(N_("The table has more than 250,000 rows."))


def too_many_cells() -> UserError:
    told = N_("The file has more cells than the game can take. Delete what is not needed.")
    return UserError(told)


def read_csv(data: bytes, encoding: str, separator: str | None = None) -> Sheet:
    def lines() -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline="")

    if data.count(b"\n") > 4 * MAX_ROWS:  # at once, without reading them
        raise too_many_rows()
    sample = [line[:_MAX_LINE] for line in islice(filter(str.strip, lines()), _SAMPLE_LINES)]
    header, texts = exports.anki_header(sample), lines()
    if len(sample) == 1:  # Quizlet can put a semicolon between cards, in place of a new line
        texts = iter(sample := [card + "\n" for card in sample[0].split(";")])
    usual = _delimiter_of("".join(sample))
    delimiter = (
        separator or exports.anki_separator(header) or exports.own_separator(sample, usual) or usual
    )
    is_usual = len(delimiter) == 1 and delimiter in _DELIMITERS
    if not is_usual:  # the csv module takes only one character
        texts = (line.replace("\t", " ").replace(delimiter, "\t") for line in texts)
    records = enumerate(_csv_records(texts, delimiter if is_usual else "\t"), 1)
    rows = limited((n, _PackedCells(cells)) for n, cells in records if any(cells))
    sheet = Sheet(rows, delimiter, encoding)
    if not header:
        return sheet
    return sheet._replace(heading_row=0, is_deck=True, extras=exports.anki_extras(header))


def _delimiter_of(sample: str) -> str:
    """The first that parts most lines alike, unless it is another that sets the figures apart."""
    lines = re.split(r"[\r\n]+", _QUOTED.sub(lambda cell: re.sub(r"\W", "", cell[0]), sample))
    alike, with_figure = {}, {}
    for each in _DELIMITERS:
        rows = [line.split(each) for line in lines if each in line and line.strip(each + " ")]
        alike[each] = max(Counter(map(len, rows)).values(), default=0)
        with_figure[each] = sum(any(map(_LONE_FIGURE.fullmatch, cells)) for cells in rows)
    if not any(alike.values()):
        return ","
    least = alike[_first_of_the_best(alike)]
    return _first_of_the_best({each: n for each, n in with_figure.items() if alike[each] >= least})


def _first_of_the_best(counts: dict[str, int]) -> str:
    """Titles and notes sway a count, so a small lead decides nothing."""
    return next(each for each, count in counts.items() if count >= 0.6 * max(counts.values()))


def _csv_records(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    """A quotation mark that is never closed spoils its own line, and swallows no other."""
    taken: list[str] = []  # the lines of the record that is being read
    given_back: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := (given_back.popleft() if given_back else next(lines, "")):
            taken.append(line := line[:_MAX_LINE].replace("\0", " "))
            yield line

    while True:
        try:
            reader = csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True)
            for cells in reader:
                taken.clear()
                yield [cell.strip() for cell in cells[:MAX_COLUMNS]]
            return
        except csv.Error:
            alone = csv.reader([taken[0].rstrip()], delimiter=delimiter, skipinitialspace=True)
            given_back.extendleft(reversed(taken[1:]))
            taken.clear()
            yield [cell.strip() for cell in next(alone)[:MAX_COLUMNS]]
