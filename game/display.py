"""Keeps the window and the voice in step with the scene on the stage."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import pygame

from game.gfx import fonts
from game.gfx.canvas import Canvas, Sprites
from game.gfx.painter import Attention, Painter
from game.gfx.widgets import COMMON_ART
from game.screens.services import Services
from game.shell.window import Window
from game.ui.frame import Frame, unit_for
from game.ui.intents import Device
from game.ui.narrator import Narrator
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import HIGH_CONTRAST, STANDARD
from game.ui.widget import Point, Widget

MOST_FRAMES_WAITED = 8


class Picture(NamedTuple):
    """What is on the screen."""

    scene: Scene
    widgets: list[Widget]
    canvas: Canvas
    attention: Attention


class Display:
    def __init__(self, services: Services, window: Window, stage: Stage) -> None:
        self.services, self.window, self.stage = services, window, stage
        art = {role: art for game in services.games for role, art in game.art.items()}
        self.painter, self.narrator = Painter(COMMON_ART | art), Narrator()
        self.scene: Scene | None = None
        self.prepared_for: object = None
        self.hand = False
        self.shown: Picture | None = None
        self.waited = 0

    def lay_out(self, device: Device, interrupt: bool) -> None:
        """Ask the scene for its widgets, and say what is new among them."""
        services, stage, settings = self.services, self.stage, self.services.settings
        self.window.set_fullscreen(settings.fullscreen)
        surface = self.window.surface
        theme = HIGH_CONTRAST if settings.high_contrast else STANDARD
        if self.prepared_for != (look := (surface.size, theme, services.t.language)):
            self.prepared_for = look
            self.sprites = Sprites(max(1_500_000, 2 * surface.width * surface.height))
            self.painter.prepare(surface, theme)
            self.shown = None
        if self.scene is not stage.scene:
            self.scene = stage.scene
            self.narrator.start_over()
        wanted = Frame(
            surface.size, unit_for(surface.size), settings.text_size / 100, fonts.measure, device
        )
        self.frame, self.theme = stage.lay_out(wanted), theme
        if settings.speech:
            services.say(self.narrator.news(stage.widgets, stage.focus, services.t), interrupt)

    def paint(self, pointer: Point | None, now: int, late: Callable[[], bool]) -> bool:
        """Returns whether a new picture was presented.

        What takes more than a frame to get ready is made over several, while the last picture
        goes on moving. `late` says when this frame's share of time is spent.
        """
        services, stage, frame = self.services, self.stage, self.frame
        canvas = Canvas(
            self.window.surface,
            frame.unit,
            frame.text_scale,
            self.theme,
            stage.scene.accent,
            services.t,
            services.flags,
            self.sprites,
        )
        may_wait = self.waited < MOST_FRAMES_WAITED
        if self.shown and may_wait and not self.painter.rehearse(canvas, stage.widgets, late):
            self.waited += 1
        else:
            if self.shown is None or self.shown.scene is not stage.scene:
                self.painter.start_over()
            under = stage.at(pointer) if pointer else None
            focus = None if frame.device.points else stage.focus
            self.show_hand(bool(under and under.enabled))
            attention = Attention(under.id if under else "", focus.id if focus else "")
            self.shown, self.waited = Picture(stage.scene, stage.widgets, canvas, attention), 0
        return self.present(self.shown, now)

    def acknowledge(self, id: str, now: int) -> None:
        """Show a press on the picture that is there, before working out the next one."""
        self.painter.pressed = id, now
        if (
            self.shown
            and self.shown.canvas.surface is self.window.surface
            and not self.painter.whole
        ):
            self.present(self.shown, now)

    def present(self, picture: Picture, now: int) -> bool:
        still = self.services.settings.reduced_motion
        areas = self.painter.paint(picture.canvas, picture.widgets, picture.attention, now, still)
        if areas:
            self.window.present(areas)
        return bool(areas)

    @property
    def busy(self) -> bool:
        return self.painter.moving or self.waited > 0

    def invalidate(self) -> None:
        """The window's pixels are gone, or out of date."""
        self.painter.whole = True

    def show_hand(self, hand: bool) -> None:
        if hand != self.hand:
            self.hand = hand
            with suppress(pygame.error):  # not every video driver has cursors
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )
