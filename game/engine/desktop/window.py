"""The one window, and the clipboard that comes with it."""

import os
import struct
import sys
from array import array
from contextlib import suppress
from functools import cache
from math import ceil
from pathlib import Path
from typing import Any

import pygame

from game.engine.files import bundled
from game.engine.text import UserError
from game.engine.ui.sizes import DEFAULT_WINDOW, MIN_WINDOW
from game.engine.ui.widget import Point

# In points. Other desktops keep a title bar on the screen by themselves.
TITLE_BAR = 32 if sys.platform == "win32" else 0
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # else the click on Resume would only focus the window
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",  # else the display would never sleep, even minimised
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # else taking text would open the system's over our own
}


def start_video() -> None:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")  # trying Wayland would print its own error
    advice = "Start it from a desktop, or use --drive to play from a script."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError("There is no display ({why}). " + advice, why=error) from None
    driver = pygame.display.get_driver()
    # With no display, SDL falls back to a window that nobody can see.
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("There is no display. " + advice)
    if driver == "x11":  # X takes our pixels as they are; loading OpenGL would only cost time
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def usable_areas() -> list[pygame.Rect]:
    """Each monitor without its taskbar, in the units of a window's size.

    pygame's desktop sizes will not do: on Windows they are in pixels, and a window is in points.
    """
    areas = []
    for monitor, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = array("i", (0, 0, *size))  # the fallback, if SDL cannot be asked
        with suppress(OSError, AttributeError):
            sdl().SDL_GetDisplayUsableBounds(monitor, bounds.buffer_info()[0])
        areas.append(pygame.Rect(*bounds))
    return areas


def _area_with_room(size: tuple[int, ...]) -> pygame.Rect | None:
    return next((a for a in usable_areas() if size[0] <= a.w and size[1] <= a.h), None)


def first_size(remembered: tuple[int, ...]) -> tuple[int, int]:
    """The remembered size if a monitor still has room for it, and else the default."""
    if remembered and _area_with_room(remembered):
        return remembered[0], remembered[1]
    rooms = usable_areas()[0].size
    sides = zip(MIN_WINDOW, DEFAULT_WINDOW, rooms, strict=True)
    width, height = (max(least, min(wanted, int(room * 0.92))) for least, wanted, room in sides)
    return width, height


def first_position(size: tuple[int, int]) -> tuple[int, int]:
    """The middle of a monitor that has room, but never so high that the title bar is lost."""
    area = _area_with_room(size) or usable_areas()[0]
    centred = pygame.Rect((0, 0), size).move_to(center=area.center)
    return max(centred.x, area.x), max(centred.y, area.y + TITLE_BAR)


class Window:
    """The game's window: its surface, its size and its mouse cursor."""

    def __init__(self, title: str, size: tuple[int, int]) -> None:
        position = first_position(size)
        self.native = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = MIN_WINDOW
        self.native.set_icon(pygame.image.load(bundled("assets") / "icon.png"))
        self.fullscreen = self.minimised = self.shows_hand = self._stays_awake = False
        self.takes_text: bool | None = None  # None until SDL has been told
        self.resized_to: tuple[int, int] | None = None
        self._first_size = size

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def present(self, areas: list[pygame.Rect]) -> None:
        """Send these areas to the screen. At 4K, sending all of it takes half a frame."""
        if not areas:
            return
        whole = self.surface.get_rect()
        if areas == [whole] or not update_areas(self.native.id, [a.clip(whole) for a in areas]):
            self.native.flip()

    def to_pixels(self, point: Point) -> Point:
        """On a high-DPI display, the mouse is measured in larger units than the surface."""
        scale = self.surface.width / self.native.size[0]
        return point[0] * scale, point[1] * scale

    def show_hand(self, hand: bool) -> None:
        if hand != self.shows_hand:
            self.shows_hand = hand
            with suppress(pygame.error):  # not every video driver has cursors
                cursor = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(cursor)

    def take_text(self, on: bool) -> None:
        """While this is on, an input method, as for Japanese, keeps the letter keys for itself."""
        if on != self.takes_text:
            self.takes_text = on
            if on:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def keep_awake(self, on: bool) -> None:
        if on != self._stays_awake:
            self._stays_awake = on
            pygame.display.set_allow_screensaver(not on)

    def note_size(self) -> None:
        """Remember a size that the player has chosen, for the next launch."""
        size = self.native.size
        if not self.fullscreen and (self.resized_to or size != self._first_size):
            self.resized_to = size

    def set_fullscreen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.fullscreen = on
            with suppress(pygame.error):
                if on:
                    self.native.set_fullscreen(desktop=True)
                else:
                    self.native.set_windowed()


@cache
def sdl() -> Any:
    """The SDL that pygame has loaded."""
    import ctypes

    # By its whole path, since Windows would load any other SDL2.dll that it finds first.
    module = Path(pygame.base.__file__)
    library = ctypes.CDLL(str(module.with_name("SDL2.dll") if sys.platform == "win32" else module))
    library.SDL_GetDisplayUsableBounds.argtypes = ctypes.c_int, ctypes.c_void_p
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    library.SDL_UpdateWindowSurfaceRects.argtypes = ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int
    library.SDL_WaitEventTimeout.argtypes = ctypes.c_void_p, ctypes.c_int
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    library.SDL_JoystickGetSerial.argtypes = (ctypes.c_void_p,)
    library.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    return library


def sleep_until_input(ms: float) -> bool:
    """Sleep for about so long, or until an event comes, which stays in the queue.

    pygame's own wait looks once a millisecond, and so does SDL's while a pad is plugged in or under
    a driver without a window. That costs as much as drawing, so this then returns False at once.
    """
    has_pad = pygame.joystick.get_init() and pygame.joystick.get_count()
    if has_pad or ms < 1 or pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    try:
        sdl().SDL_WaitEventTimeout(None, ceil(ms))
    except (OSError, AttributeError):
        return False
    return True


def update_areas(window_id: int, areas: list[pygame.Rect]) -> bool:
    """Show only these areas, through SDL: pygame cannot on a high-DPI window. False on failure."""
    packed = b"".join(struct.pack("4i", *area) for area in areas)
    try:
        window = sdl().SDL_GetWindowFromID(window_id)
        return bool(sdl().SDL_UpdateWindowSurfaceRects(window, packed, len(areas)) == 0)
    except (OSError, AttributeError):
        return False


def key_code_at(scancode: int) -> int:
    """The key code at a position on the keyboard, or 0 if SDL cannot be asked."""
    try:
        return int(sdl().SDL_GetKeyFromScancode(scancode))
    except (OSError, AttributeError):
        return 0


def pad_serial(instance: int) -> str:
    """The serial number of an open pad. Many pads have none."""
    with suppress(OSError, AttributeError):
        stick = sdl().SDL_JoystickFromInstanceID(instance)
        return (sdl().SDL_JoystickGetSerial(stick) or b"").hex()
    return ""


def copy_text(text: str) -> bool:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def pasted_text() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""
