"""What has to hold on every screen. tools/tour.py is the walk; a new screen joins it there."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.gfx import fonts
from game.gfx.canvas import Canvas
from game.gfx.painter import Painter
from game.shell.settings import languages
from game.ui import focus
from game.ui.frame import LINE_SPACING, Frame, unit_for
from game.ui.intents import DIRECTIONS, Device, Intent
from game.ui.scene import lay_out
from game.ui.theme import contrast
from tools.tour import tour

WINDOWS = [((640, 480), 1), ((720, 1280), 1), ((3840, 2160), 1), ((1280, 720), 2), ((1280, 720), 1)]
GROUNDS = ("container", "panel", "tile", "dial")


def text_faults(widget, window):
    lines, rect = widget.lines, widget.rect
    if lines.rows and widget.role != "container":
        if any(fonts.measure(row, lines.size, lines.bold) > rect.w + 1 for row in lines.rows):
            yield "is too wide"
        if len(lines.rows) * lines.size * LINE_SPACING > rect.h + 2:
            yield "is too high"
        if not widget.id.startswith("bind-") and " ".join(lines.rows) != widget.text:
            yield f"is broken or cut short: {lines.rows}"
        if lines.size < 8:
            yield "is too small to read"
    if not window.contains(rect):
        yield "leaves the window"


def reachable(widgets, intents):
    start = focus.focused(widgets, "")
    found, edge = {start.id}, [start]
    while edge:
        current = edge.pop()
        steps = [
            i for i in intents if not (current.control.adjust and i in (Intent.LEFT, Intent.RIGHT))
        ]
        for widget in (focus.moved(widgets, current, intent) for intent in steps):
            if widget.id not in found:
                found.add(widget.id)
                edge.append(widget)
    return found


def faults(widgets, size):
    ids = [widget.id for widget in widgets]
    yield from (f"{id} is there twice" for id in set(ids) if ids.count(id) > 1)
    for widget in widgets:
        yield from (f"{widget.id} {fault}" for fault in text_faults(widget, Rect((0, 0), size)))
    controls = [widget for widget in widgets if widget.control]
    for group in (controls, [widget for widget in widgets if widget.role not in GROUNDS]):
        # Lines of text have room above and below their letters, which may be shared.
        inked = [
            (w.id, Rect(w.rect).inflate(-2, -2 - (0 if w.control else w.lines.size * 0.25)))
            for w in group
        ]
        yield from (
            f"{a} overlaps {b}" for (a, x), (b, y) in combinations(inked, 2) if x.colliderect(y)
        )
    for intents in ([Intent.NEXT], DIRECTIONS):
        yield from (
            f"{id} is out of reach" for id in {c.id for c in controls} - reachable(widgets, intents)
        )
    if size == (1280, 720):
        yield from (f"{c.id} is too small a target" for c in controls if min(c.rect[2:]) < 44)


def every_page(scene, frame):
    """Lays the scene out, turning every list through its pages."""
    books = [scene.pages, getattr(scene, "table", scene).pages]
    before = [dict(book) for book in books]
    widgets, used = lay_out(scene, frame)
    yield widgets, used
    for counter in [widget for widget in widgets if widget.id.endswith("-page")]:
        for page in range(int(counter.text.split("/")[1])):
            for book in books:
                book[counter.id.removesuffix("-page")] = page
            yield lay_out(scene, frame)
    for book, kept in zip(books, before, strict=True):
        book.clear()
        book.update(kept)


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_every_window(play, monkeypatch, language):
    monkeypatch.setattr(Painter, "repaint", lambda *_: None)
    p, found, names = play("--language", language, "--seed", "tour"), [], set()
    for stop in tour(p):
        names.add(p.scene)
        for size, scale in WINDOWS:
            frame = Frame(size, unit_for(size), scale, fonts.measure, Device.KEYBOARD)
            for widgets, used in every_page(p.app.stage.scene, frame):
                found += [f"{stop} at {size} ×{scale}: {fault}" for fault in faults(widgets, size)]
                if size == (1280, 720) and used != frame:
                    found.append(f"{stop} ×{scale} had to shrink to {used.text_scale}, {used.unit}")
    assert not found, "\n".join(dict.fromkeys(found))
    assert len(names) == 14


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


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_all_text_stands_out_from_the_pixels_behind_it(play, monkeypatch, high_contrast, least):
    """Also that painting only what changed leaves the same picture as painting everything."""
    write, weakest = Canvas.write, {}

    def watched(canvas, lines, rect, colour, *rest):
        spot = rect.x + 1 + (rect.w - 3) * lines.align, rect.centery
        if lines.rows and canvas.surface.get_clip().collidepoint(spot):
            ratio = contrast(colour, canvas.surface.get_at(spot)[:3])
            weakest[lines.rows] = min(ratio, weakest.get(lines.rows, ratio))
        write(canvas, lines, rect, colour, *rest)

    p = play("--size", "640x480", "--seed", "tour")
    monkeypatch.setattr(Canvas, "write", watched)
    p.services.change(high_contrast=high_contrast, reduced_motion=high_contrast)
    for stop in tour(p.do("key f3")):
        patched = pygame.image.tobytes(p.app.window.surface, "RGB")
        p.post(pygame.WINDOWEXPOSED)
        if high_contrast:
            assert patched == pygame.image.tobytes(p.app.window.surface, "RGB"), stop
    assert len(weakest) > 300
    assert {rows: ratio for rows, ratio in weakest.items() if ratio < least} == {}


def test_cards_turn_and_answer_to_hovering_unless_motion_is_reduced(play):
    def frames(command, still):
        p = play("match")
        p.services.change(reduced_motion=still)
        area, pictures = p.do("move 0 0")["card-6"]["rect"], set()
        for step in ("see", command, *["wait 50"] * 6):
            pictures.add(
                pygame.image.tobytes(p.do(step).app.window.surface.subsurface(area), "RGB")
            )
        return len(pictures)

    assert frames("tap card-6", still=False) > 4
    assert frames("move card-6", still=False) > 2
    assert frames("tap card-6", still=True) == 2


def test_nothing_is_drawn_while_nothing_moves(play, monkeypatch):
    p, drawn = play("match").click("card-0").wait(1000), []
    monkeypatch.setattr(p.app.display, "paint", lambda *_: drawn.append("paint"))
    monkeypatch.setattr(p.app.display, "lay_out", lambda *_: drawn.append("lay out"))
    p.wait(2000)
    assert drawn == []


def test_on_a_slow_machine_a_new_screen_still_appears_whole_and_soon(play, monkeypatch):
    def picture(p):
        return pygame.image.tobytes(p.app.window.surface.subsurface(0, 0, 1280, 85), "RGB")

    wanted, p = picture(play("match")), play()
    menu = picture(p)
    monkeypatch.setattr("game.app.READY_MS", -1)
    pictures = [picture(p.click("menu-match")), *(picture(p.wait(17)) for _ in range(9))]
    assert (pictures[0] == menu, pictures[-1] == wanted) == (True, True)
    assert set(pictures) == {menu, wanted}


def test_on_a_slow_machine_green_counts_only_once_it_is_on_the_screen(play, monkeypatch):
    p = play("reflex").click("start-button")
    monkeypatch.setattr("game.app.READY_MS", -1)
    model, (x, y, w, h) = p.app.stage.scene.round.model, p["circle"]["rect"]
    while model.seen != "green":
        assert p.app.window.surface.get_at((x + w // 10, y + h // 2))[:3] == (0xD9, 0x2B, 0x1F)
        p.wait(5)
    assert p.app.window.surface.get_at((x + w // 10, y + h // 2))[:3] == (0x5C, 0xFF, 0xB0)
