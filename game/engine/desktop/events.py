"""Takes pygame's events, with dropped files read straight from SDL.

pygame raises on a dropped name that is not UTF-8, and loses the events that came with it.
"""

import os
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame.event import Event

from game.engine.desktop.window import sdl

_DROPS = pygame.DROPFILE, pygame.DROPTEXT
_DROP_EVENT = struct.Struct("IIPI")  # SDL_DropEvent: the type, the time, the name and the window
_EVENT_BYTES, _SDL_GETEVENT = 56, 2


def take_events() -> list[Event]:
    drops: list[Event] = []
    if pygame.event.peek(_DROPS):
        with suppress(OSError, AttributeError):
            drops += _take_drops()
    return pygame.event.get(pump=False) + drops


def _take_drops() -> Iterator[Event]:
    import ctypes

    event = ctypes.create_string_buffer(_EVENT_BYTES)
    while sdl().SDL_PeepEvents(event, 1, _SDL_GETEVENT, *_DROPS) > 0:
        kind, _, address, window_id = _DROP_EVENT.unpack_from(event)
        name = os.fsdecode(ctypes.string_at(address))
        sdl().SDL_free(ctypes.c_void_p(address))
        if kind == pygame.DROPFILE and (window_id or not _is_argument(name)):
            yield Event(kind, file=name)


def _is_argument(name: str) -> bool:
    """macOS hands over the command line's words once more, as files dropped on no window."""
    return Path(name).absolute() in {Path(word).absolute() for word in sys.argv + sys.orig_argv}


def wake_the_loop() -> None:
    """Any thread may call this. The event means nothing, but ends the loop's sleep."""
    with suppress(pygame.error):  # the window has closed, or its queue is full
        pygame.event.post(Event(pygame.USEREVENT))
