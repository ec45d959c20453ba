"""Exporting the history to a spreadsheet file."""

import csv
from functools import partial
from pathlib import Path
from threading import Event

from game.storage.export import Exporter
from game.storage.history import csv_lines
from tests.support.simulation import any_record

STEM = "wits-arcade-history-2027-01-31"


def history_of(store, decimal_mark="."):
    return lambda: csv_lines(store.history_snapshot(), {}, decimal_mark)


def export(store, folder, decimal_mark="."):
    told = []
    exporter = Exporter(told.append)
    exporter.start(folder, STEM, history_of(store, decimal_mark))
    exporter.wait()
    saved = [Path(each.details["file"]) for each in told if str(each).startswith("Saved as")]
    return saved, [str(each) for each in told if not str(each).startswith("Saved as")]


def test_the_file_has_a_byte_order_mark_and_every_round(store, tmp_path):
    store.add(any_record("reflex", seed_text="Zoë"))
    (path,), failed = export(store, tmp_path, ",")
    text = path.read_text("utf-8")
    rows = csv.DictReader(text[1:].splitlines(), delimiter=";")
    assert (text[0], [row["seed"] for row in rows], failed) == ("\ufeff", ["Zoë"], [])


def test_no_earlier_export_is_written_over(store, tmp_path):
    assert [export(store, tmp_path)[0] for _ in range(3)] == [
        [tmp_path / f"wits-arcade-history-2027-01-31{end}.csv"] for end in ("", "-2", "-3")
    ]


def test_a_folder_that_cannot_be_written_is_reported(store, tmp_path):
    (tmp_path / "file").touch()
    saved, (failure,) = export(store, tmp_path / "file")
    assert (saved, "cannot be written" in failure) == ([], True)


def test_a_save_that_cannot_be_read_is_reported(store, sql, tmp_path):
    sql("DROP TABLE rounds")
    saved, (failure,) = export(store, tmp_path)
    assert (saved, "cannot be read" in failure) == ([], True)


def test_only_one_export_runs_at_a_time(store, tmp_path):
    may_end = Event()
    exporter = Exporter(lambda notice: may_end.wait(2))
    for folder in ("first", "second"):
        exporter.start(tmp_path / folder, STEM, history_of(store))
    may_end.set()
    exporter.wait()
    assert [path.parent.name for path in tmp_path.glob("*/*.csv")] == ["first"]


def test_rounds_that_are_kept_only_in_memory_can_be_exported(open_store, home, tmp_path):
    home.touch()  # a file in the place of the save's folder
    store = open_store()
    store.add(any_record("reflex"))
    (path,), failed = export(store, tmp_path)
    assert (len(path.read_text("utf-8").splitlines()), failed) == (2, [])


def test_one_exporter_writes_a_file_each_time(tmp_path):
    exporter = Exporter(print)
    for line in "ab":
        exporter.start(tmp_path, STEM, partial(list, line))
        exporter.wait()
    assert sorted(path.read_text("utf-8-sig") for path in tmp_path.glob("*.csv")) == ["a", "b"]
