"""Finding a table on the disk."""

import pytest


@pytest.fixture
def p(play, tmp_path, monkeypatch):
    for name in ("b.CSV", "Ä.xlsx", ".hidden.csv", "photo.png", "Zoo/inner.tsv", "class/x.txt"):
        (path := tmp_path / "Downloads" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("Name\tHeight\nOak\t30\nElm\t20\nAsh\t9\n")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    return play("higher-lower").options("open-list-button")


def listed(p):
    kinds = ("kept-", "file-", "folder-")
    return [w["text"] for id, w in p.widgets.items() if id.startswith(kinds) and w["enabled"]]


def test_tables_come_before_folders_and_other_files_are_left_out(p):
    assert listed(p) == ["Ä.xlsx", "b.CSV", "class", "Zoo"]
    assert listed(p.click("folder-1")) == ["inner.tsv"]
    assert p.click("up-button")["round-label"]["text"] == "Downloads"


def test_kept_tables_head_the_first_folder_alone(p):
    p.click("folder-1", "file-0", "table-play-button").wait(300).options("open-list-button")
    assert listed(p)[:2] == ["inner", "Ä.xlsx"]
    assert listed(p.click("folder-0")) == ["x.txt"]
    assert p.click("downloads-button", "kept-0").wait(300)["list-0"]["state"] == "selected"


def test_a_folder_that_cannot_be_read_is_named_as_that(p):
    assert p.click("documents-button")["notice"]["text"].startswith("The folder cannot be read")
