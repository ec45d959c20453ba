"""What reaches the pixels, and when."""

from copy import copy

import pygame
import pytest

from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.gfx.painter import Painter
from game.engine.ui.theme import contrast
from tests.support.screen_walk import screen_walk


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
@pytest.mark.walk
def test_all_text_stands_out_from_the_pixels_behind_it(play, monkeypatch, high_contrast, least):
    """Text is left off the window here, so that what lies behind it can be read."""
    weakest, on_window = {}, []

    def note_contrast(surface, lines, spot, colour):
        ratio = contrast(colour, surface.get_at(spot)[:3])
        weakest[lines.rows] = min(ratio, weakest.get(lines.rows, ratio))

    def write(canvas, lines, rect, colour):
        above_a_strike = rect.centery - 2
        text = lines, (rect.x + 1 + (rect.w - 3) * lines.align, above_a_strike), colour
        if not any(lines.rows):
            return
        if isinstance(canvas, SpriteCanvas):
            note_contrast(canvas.surface, *text)
        else:
            on_window.append(text)

    monkeypatch.setattr("game.engine.gfx.renderer.TICK_MS", 100)  # only the stops are looked at
    p = play("--size", "640x480", "--seed", "tour", pixels=True)
    monkeypatch.setattr(Canvas, "write", write)
    p.services.overrides |= {"high_contrast": high_contrast, "reduced_motion": high_contrast}
    p.services.load_settings()  # as overrides, they hold for every player of the tour
    for _ in screen_walk(p.do("key tab")):
        p.wait(0 if p.app.scenes.top.times_input else 600)
        p.app.renderer.painter.effects.clear()
        on_window.clear()
        p.post(pygame.WINDOWEXPOSED)
        for text in on_window:
            note_contrast(p.app.window.surface, *text)
    assert len(weakest) > 300
    assert {rows: ratio for rows, ratio in weakest.items() if ratio < least} == {}


@pytest.mark.walk
def test_painting_only_what_changed_gives_the_same_frames_as_painting_everything(play, monkeypatch):
    """Over the whole tour, in the middle of every animation too."""
    paint, moving = Painter.paint, []

    def checked_paint(painter, surface, screen, now):
        areas = paint(painter, surface, screen, now)
        if areas and (len(moving) % 2 == 0 or not painter.animating):
            whole = painter.backdrop.copy()
            for widget in (widget for widget in screen.widgets if widget.art):
                fresh = copy(painter.animations[widget.id])
                fresh.widget = widget._replace(art=widget.live_art()) if widget.live_art else widget
                for command in fresh.draw(screen.canvas):
                    command.moved(painter.slide_pixels, 0).apply(whole)
            for command in painter.effect_commands:
                command.apply(whole)
            if whole.get_buffer().raw != surface.get_buffer().raw:
                # pygame rounds a blend differently at the edge of a clipped blit.
                close = pygame.transform.threshold(None, whole, None, (2, 2, 2), None, 0, surface)
                assert close == surface.width * surface.height, now
        moving.append(painter.animating)
        return areas

    monkeypatch.setattr(Painter, "paint", checked_paint)
    monkeypatch.setattr("game.engine.gfx.renderer.TICK_MS", 170)  # a few frames of each animation
    list(screen_walk(play("--size", "640x480", "--seed", "tour", every_frame=True)))
    assert sum(moving) > 1000


def test_cards_turn_and_answer_to_hovering_unless_motion_is_reduced(play):
    def frames(command, still):
        p = play("match", every_frame=True).wait(600)
        p.set(reduced_motion=still)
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
    p, drawn = play("match", every_frame=True).click("card-0").wait(2500), []
    monkeypatch.setattr(p.app.renderer.painter, "paint", lambda *_: drawn.append("paint"))
    monkeypatch.setattr(p.app.scenes.top, "view", lambda *_: drawn.append("lay out"))
    p.wait(2000)
    assert drawn == []


def test_on_a_slow_machine_a_new_screen_still_appears_whole_and_soon(play, monkeypatch):
    def picture(p):
        return pygame.image.tobytes(p.app.window.surface.subsurface(0, 0, 1280, 72), "RGB")

    wanted, p = picture(play("match", pixels=True).set(reduced_motion=True)), play(pixels=True)
    menu = picture(p)
    monkeypatch.setattr("game.engine.gfx.renderer.WARM_UP_MS", -1)
    pictures = [picture(p.click("menu-match")), *(picture(p.wait(17)) for _ in range(9))]
    assert (pictures[0] == menu, pictures[-1] == wanted) == (True, True)
    assert set(pictures) == {menu, wanted}


def test_on_a_slow_machine_green_counts_only_once_it_is_on_the_screen(play, monkeypatch):
    p = play("reflex", pixels=True).click("start-button")
    monkeypatch.setattr("game.engine.gfx.renderer.WARM_UP_MS", -1)
    model, (x, y, w, h) = p.model, p["circle"]["rect"]
    while model.seen != "green":
        assert p.app.window.surface.get_at((x + w // 10, y + h // 2))[:3] == (0xD9, 0x2B, 0x1F)
        p.wait(5)
    assert p.app.window.surface.get_at((x + w // 10, y + h // 2))[:3] == (0x5C, 0xFF, 0xB0)


def test_the_first_paint_after_a_hit_has_the_score_that_the_next_layout_shows(play):
    p = play("reflex", every_frame=True).click("start-button").await_circle("green").wait(200)
    area, painted, present = p["score"]["rect"], [], p.app.window.present
    before = p.pixels(area)
    p.app.window.present = lambda areas: (painted.append(p.pixels(area)), present(areas))
    p.click("circle")
    assert before != painted[0] == p.pixels(area)
