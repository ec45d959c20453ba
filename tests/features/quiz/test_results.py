"""The teacher's page of results, with several pupils and several quizzes."""

import pytest


def sit(p, right=10):
    p.click("start-button")
    while not p.finished:
        p.answer(right > 0).wait(1500)
        right -= 1
    return p.wait(600)


@pytest.fixture
def results(play):
    """Two quizzes, each with a class that needs two pages. The later one went worse."""
    p = play("higher-lower", "--mode", "quiz")
    sit(sit(p, 8).click("change-button"), 3)
    store = p.services.store
    for n in range(20):
        pupil = store.players.add(f"Pupil {n}", "sun")
        for record in p.history()[-2:]:
            store.add(store.record(record.id)._replace(id=0, player=pupil.id))
    return p.click("menu-button", "records-button", "more-button", "quiz-button")


def test_the_latest_quiz_comes_first_and_each_opens_on_its_first_page(results):
    assert (results.value("pupil-0-result"), results["quiz"]["text"][-5:]) == (3, "1 / 2")
    code = results.value("challenge-code")
    results.click("pupils-next", "quiz")
    assert (results.value("pupil-0-result"), results["quiz"]["text"][-5:]) == (8, "2 / 2")
    assert results.value("challenge-code") != code
    assert results.click("quiz").value("challenge-code") == code


def test_play_and_export_are_of_the_quiz_that_is_shown(results, home):
    code = results.click("quiz").value("challenge-code")
    assert [results.value(f"question-{n}-missed") for n in (8, 9)] == [0, 21]
    results.click("export-button").services.exporter.wait()
    rows = next(home.glob("*.csv")).read_text("utf-8-sig").splitlines()[1:]
    assert (len(rows), {row.rsplit(",", 1)[1] for row in rows}) == (210, {f'"{code}"'})
    assert (
        results.click("play-button", "start-button", "end-button").detail("challenge-code") == code
    )
