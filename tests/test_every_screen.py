"""What has to hold on every screen. A new screen joins the walk in tests/support/screen_walk.py."""

import pytest
from pygame import Rect

from game.engine.gfx import fonts
from game.engine.text import as_drawn
from game.engine.ui import focus
from game.engine.ui.intents import DIRECTIONS, Device, Intent
from game.engine.ui.layout import lay_out
from game.engine.ui.translation import languages
from game.engine.ui.viewport import LINE_SPACING, Viewport, unit_for
from game.engine.widgets.panels import PieceArt, TileArt
from tests.support.screen_walk import all_places, place_of, screen_walk
from tests.support.skills import SKILLS, play_as
from tests.support.travelling import STOPS
from tests.support.views import every_page

WINDOWS = [
    ((640, 480), 1),
    ((720, 1280), 1),
    ((3840, 2160), 1),
    ((1280, 720), 2),
    ((640, 480), 2),
    ((1280, 720), 1),
]


GROUNDS = ("container", "panel", "tile", "dial", "circle", "map")


def is_ground(widget):
    """Whether other widgets are meant to lie on it."""
    return widget.role in GROUNDS or isinstance(widget.art, TileArt | PieceArt)


def text_faults(widget, window):
    lines, rect = widget.lines, widget.rect
    if lines.rows and widget.role != "container":
        if any(fonts.measure(row, lines.size, lines.weight) > rect.w + 1 for row in lines.rows):
            yield "is too wide"
        if len(lines.rows) * lines.size * LINE_SPACING > rect.h + 2:
            yield "is too high"
        if not widget.id.startswith("bind-") and " ".join(lines.rows) != as_drawn(widget.text):
            yield f"is broken or cut short: {lines.rows}"
        if lines.size < 8:
            yield "is too small to read"
    if not window.contains(rect):
        yield "leaves the window"


def reachable(widgets, intents):
    if (start := focus.focused(widgets, "")) is None:  # a duel is played by its seats' keys
        return set()
    found, edge = {start.id}, [start]
    widgets = [widget for widget in widgets if widget.control and widget.control.focusable]
    while edge and len(found) < len(widgets):
        current = edge.pop()
        steps = [
            i for i in intents if not (current.control.adjust and i in (Intent.LEFT, Intent.RIGHT))
        ]
        listed = [w for w in widgets if current.control.steer and w.control and w.control.steer]
        for widget in (*listed, *(focus.moved(widgets, current, intent) for intent in steps)):
            if widget.id not in found:
                found.add(widget.id)
                edge.append(widget)
    return found


REACHED = {}  # many stops have the same controls in the same places


def out_of_reach(controls):
    key = tuple(
        (w.id, w.rect, c.default, c.tab_stop, bool(c.adjust), bool(c.steer))
        for w in controls
        if (c := w.control)
    )
    if key not in REACHED:
        stops = {w.id for w in controls if w.control.tab_stop} - reachable(controls, [Intent.NEXT])
        REACHED[key] = stops | ({w.id for w in controls} - reachable(controls, DIRECTIONS))
    return REACHED[key]


def faults(widgets, size):
    ids = [widget.id for widget in widgets]
    yield from (f"{id} is there twice" for id in set(ids) if ids.count(id) > 1)
    for widget in widgets:
        yield from (f"{widget.id} {fault}" for fault in text_faults(widget, Rect((0, 0), size)))
    controls = [widget for widget in widgets if widget.control and widget.control.focusable]
    for group in (controls, [widget for widget in widgets if not is_ground(widget)]):
        # Lines of text have room above and below their letters, which may be shared.
        inked = [
            Rect(w.rect).inflate(-2, -2 - (0 if w.control else w.lines.size * 0.25)) for w in group
        ]
        for n, rect in enumerate(inked):
            others = rect.collidelistall(inked[:n])
            yield from (f"{group[n].id} overlaps {group[other].id}" for other in others)
    yield from (f"{id} is out of reach" for id in out_of_reach(controls))
    if size == (1280, 720):
        yield from (f"{c.id} is too small a target" for c in controls if min(c.rect[2:]) < 44)


@pytest.mark.parametrize("language", languages())
@pytest.mark.walk
def test_every_screen_fits_every_window(play, language, monkeypatch):
    monkeypatch.setattr("game.engine.gfx.renderer.TICK_MS", 100)  # only the stops are looked at
    p, found, names = play("--language", language, "--seed", "tour"), [], set()
    for stop in screen_walk(p):
        names.add(place_of(p))
        for size, scale in WINDOWS:
            viewport = Viewport(size, unit_for(size), scale, scale, fonts.measure, Device.KEYBOARD)
            for widgets, used in every_page(p.app.scenes.top, viewport):
                found += [f"{stop} at {size} ×{scale}: {fault}" for fault in faults(widgets, size)]
                if size == (1280, 720) and used != viewport:
                    found.append(f"{stop} ×{scale} had to shrink to {used.text_scale}, {used.unit}")
    assert not found, "\n".join(dict.fromkeys(found))
    assert all_places() - names == set()


def test_ids_values_and_states_are_the_same_in_every_language(play, home):
    def seen(language):
        shown = []
        for game in ("reflex", "higher-lower", "match"):
            p = play(game, "--language", language, "--size", "640x480", "--home", home / language)
            for step in (
                "see",
                "click card-3" if game == "match" else "click start-button",
                "blur",
            ):
                shown.append([(id, w["value"], w["state"]) for id, w in p.do(step).widgets.items()])
        return shown

    english = seen("en")
    assert all(seen(language) == english for language in languages() if language != "en")


@pytest.mark.walk
def test_every_stop_of_the_world_tour_fits_from_its_start_to_its_result(play):
    p, found = play("--seed", "stops").click("tour-button"), []

    def check(name):
        for size, scale in WINDOWS[0], *WINDOWS[-3:]:
            viewport = Viewport(size, unit_for(size), scale, scale, fonts.measure, Device.KEYBOARD)
            widgets, _ = lay_out(p.app.scenes.top.view(), viewport)
            found.extend(f"{name} at {size} ×{scale}: {fault}" for fault in faults(widgets, size))

    for stop in STOPS:
        p.click("tour-play-button")
        check(f"{stop.id} start")
        while "stop-stars" not in p or not p.value("stop-stars"):
            scene = p.app.scenes.top
            scene.start()
            scene.runner.start()
            check(f"{stop.id} play")
            play_as(scene.runner.round, SKILLS["Expert"])
            p.wait(600)
        check(f"{stop.id} result")
        p.click("next-button")
    assert not found, "\n".join(dict.fromkeys(found))
    assert "finale" in p
