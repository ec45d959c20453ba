"""Slow work, long lists of choices and reports, with no window."""

from threading import Event
from types import SimpleNamespace

import pytest

from game.engine.text import UserError
from game.engine.ui.layout import lay_out
from game.engine.ui.notices import Notices
from game.engine.ui.scene import Go
from game.ui.choice import Choice, ChoiceScene, ReportScene
from game.ui.dialog import DialogScene
from game.ui.waiting import in_background, refuse_file
from tests.support.views import WINDOW, plain_services


@pytest.fixture
def services():
    services = plain_services()
    services.notices, services.clock = Notices(), SimpleNamespace(patience_s=None, now=int)
    return services


def widgets(scene):
    return {widget.id: widget for widget in lay_out(scene.view(), WINDOW)[0]}


def on_all_pages(scene, list_id, prefix):
    ids = []
    for _ in range(99):
        found = widgets(scene)
        ids += [id for id in found if id.startswith(prefix)]
        if f"{list_id}-next" in found:
            found[f"{list_id}-next"].control.action()
        if scene.open_pages.get(list_id) in (0, "", None):
            break
    return ids


def refuse(*_):
    raise UserError("No.")


def test_slow_work_shows_a_scene_that_closes_before_the_result_is_used(services):
    may_end, services.clock.patience_s = Event(), 0
    scene = in_background(services, lambda: may_end.wait(5), lambda _: Go.MENU, refuse).scene
    assert (scene.name, scene.due_changes()) == ("waiting", ())
    assert widgets(scene)["back-button"].control.action() is Go.BACK
    may_end.set()
    scene.thread.join()
    assert scene.due_changes() == (Go.BACK, Go.MENU)


@pytest.mark.parametrize(("work", "done"), [(refuse, str), (list, refuse)])
def test_a_problem_in_the_work_or_in_its_use_is_reported(services, work, done):
    assert in_background(services, work, done, str) == "No."


def test_a_refused_file_takes_the_last_notice_away(services):
    services.notices.post("217 entries were read")
    found = widgets(refuse_file(services, UserError("No.")).scene)
    assert found["dialog-message"].text == "No."
    assert not {"notice", "details-button", "confirm-button"} & found.keys()


@pytest.mark.parametrize("count", [1, 3, 4, 5, 37, 101])
def test_every_choice_is_on_one_page_however_the_last_row_is_filled(services, count):
    ids = [f"pick-{n}" for n in range(count)]
    scene = ChoiceScene(services, "Title", [Choice(id, id, list) for id in ids])
    assert on_all_pages(scene, "choices", "pick-") == ids


def test_every_line_of_a_long_report_is_on_one_page(services):
    scene = ReportScene(services, "Title", ["words"] * 61)
    assert on_all_pages(scene, "lines", "line-") == [f"line-{n}" for n in range(61)]


def test_no_choices_are_said_to_be_none(services):
    assert "no-choices" in widgets(ChoiceScene(services, "Title", []))


def test_the_same_letter_goes_round_its_choices_and_reaches_the_very_first(services):
    choices = [Choice(name, name, list) for name in ("Ash", "Elm", "Aspen")]
    scene, visited = ChoiceScene(services, "Trees", choices), []
    for letter in "aaax":
        scene.on_text(letter)
        visited.append(scene.focus)
    assert visited == ["Ash", "Aspen", "Ash", "Ash"]


def test_a_notice_takes_the_place_of_the_hint(services):
    scene = DialogScene(services, "Title", "Message")
    services.notices.post(UserError("First."))
    services.notices.post("Second.")
    assert (widgets(scene)["notice"].speech, "hint" in widgets(scene)) == ("First. Second.", False)
