"""Plays the real loop from a script, on a virtual clock. docs/command-line.md has the protocol."""

import json
import os
import time
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from math import isfinite
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event, post

from game.app import App
from game.cli.launch import running
from game.engine.desktop.audio import Audio
from game.engine.desktop.clock import VirtualClock
from game.engine.desktop.input import BUTTONS
from game.engine.desktop.speech import Speech
from game.engine.desktop.terminal import write_output
from game.engine.text import UserError, as_drawn, excerpt
from game.engine.ui.sizes import MAX_WINDOW, MIN_WINDOW
from game.engine.ui.widget import Point
from game.services import Devices

_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL}
# The ids of the scripted pads, which no real pad can have.
_PADS = {"": -1} | {str(number): -number for number in range(1, 10)}
_MAX_WAIT_MS = 24 * 3600 * 1000
_WITHOUT_DEVICES = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    # SDL would turn a signal into an event, which nobody reads while we wait for a command.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


def _numbers(text: str, counts: tuple[int, ...], usage: str) -> list[float]:
    try:
        values = [float(word) for word in text.split()]
    except ValueError:
        values = []
    if len(values) not in counts or not all(isfinite(v) and abs(v) < 2**31 for v in values):
        raise UserError("usage: {usage}", usage=usage)
    return values


def _length_of(text: str, usage: str) -> float:
    (ms,) = _numbers(text, (1,), usage)
    if not 0 <= ms <= _MAX_WAIT_MS:
        raise UserError("a wait is from 0 to {limit} ms", limit=_MAX_WAIT_MS)
    return ms


class RecordedAudio(Audio):
    """Audio that also notes the name of each sound, for the Driver's reply."""

    def __init__(self) -> None:
        super().__init__()
        self.played: list[str] = []

    def play_file(self, file: str) -> None:
        self.played.append(file)
        super().play_file(file)


class RecordedSpeech(Speech):
    """Speech that also notes each phrase, for the Driver's reply."""

    def __init__(self) -> None:
        super().__init__()
        self.said: list[str] = []

    def look_for_screen_reader(self) -> None:
        """A script gets the same replies on every machine."""

    def say(self, text: str, language: str, interrupt: bool) -> None:
        self.said.append(text)
        super().say(text, language, interrupt)


@contextmanager
def driven(args: Namespace) -> Iterator["Driver"]:
    """Start the program with no display and a virtual clock, to be played by commands."""
    os.environ.update({name: os.environ.get(name) or v for name, v in _WITHOUT_DEVICES.items()})
    clock, audio, speech = VirtualClock(), RecordedAudio(), RecordedSpeech()
    with running(args, Devices(clock, audio, speech)) as app:
        yield Driver(app, clock, audio, speech)


class Driver:
    """Turns each command into pygame events, steps the loop, and describes the screen."""

    def __init__(
        self, app: App, clock: VirtualClock, audio: RecordedAudio, speech: RecordedSpeech
    ) -> None:
        self.app, self.clock, self.audio, self.speech = app, clock, audio, speech
        self._commands: dict[str, Callable[[str], None]] = {
            "see": lambda _: None,
            "click": self.click,
            "tap": lambda where: self.click(where, touch=True),
            "move": self.move,
            "key": self.key,
            "type": lambda text: self.send(Event(pygame.TEXTINPUT, text=text)),
            "pad": self.pad,
            "unplug": self.unplug,
            "wait": self.wait,
            "live": self._live,
            "clock": self._set_clock,
            "resize": self.resize,
            "blur": lambda _: self.send(Event(pygame.WINDOWFOCUSLOST)),
            "drop": lambda file: self.send(Event(pygame.DROPFILE, file=file)),
            "shot": self.shot,
        }
        self.send()

    def serve(self, lines: Iterable[str]) -> None:
        self.reply(self.screen())
        for line in lines:
            self.reply(self.do(line))
            if not self.app.scenes.running:
                break

    def reply(self, answer: dict[str, Any]) -> None:
        write_output([json.dumps(answer, ensure_ascii=False) + "\n"])

    def heard(self) -> dict[str, list[str]]:
        """The phrases and the sounds since the last reply."""
        heard = {"said": self.speech.said, "sounds": self.audio.played}
        self.speech.said, self.audio.played = [], []
        return heard

    def do(self, line: str) -> dict[str, Any]:
        name, rest = [*line.strip().split(None, 1), "", ""][:2]
        try:
            if name not in self._commands:
                known = ", ".join(self._commands)
                told = "unknown command “{name}”; use {known}"
                raise UserError(told, name=excerpt(name), known=known)
            self._commands[name](rest)
        except UserError as problem:
            return {"error": str(problem)} | self.heard()
        self.send()
        return self.screen()

    def screen(self) -> dict[str, Any]:
        stack = self.app.scenes
        focus = stack.focus
        fields = ("id", "role", "text", "value", "state")
        widgets = [
            {field: getattr(w, field) for field in fields}
            | {"text": as_drawn(w.text), "enabled": w.can_be_pressed}
            | {"focused": w is focus, "rect": list(w.rect)}
            for w in stack.widgets
        ]
        return {"scene": stack.top.name, "widgets": widgets} | self.heard()

    def send(self, *events: Event) -> None:
        for event in events:
            post(event)
        self.app.step()
        while self.app.input.waiting:  # handle all input now, so that the reply is up to date
            self.app.step()

    def place(self, where: str) -> tuple[Point, int]:
        """Read "ID" or "X Y [BUTTON]" as a point in the mouse's units and a button's number."""
        if len(where.split()) == 1:
            widget = next((w for w in self.app.scenes.widgets if w.id == where), None)
            if widget is None:
                raise UserError("there is no widget “{id}” on this screen", id=excerpt(where))
            where = "{} {}".format(*widget.rect.centre)
        x, y, button = [*_numbers(where, (2, 3), "click ID, or click X Y [BUTTON]"), 1][:3]
        scale = self.app.window.to_pixels((1, 1))[0]
        return (int(x / scale), int(y / scale)), int(button)

    def click(self, where: str, touch: bool = False) -> None:
        pos, button = self.place(where)
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(Event(kind, pos=pos, button=button, touch=touch) for kind in kinds))

    def move(self, where: str) -> None:
        self.send(Event(pygame.MOUSEMOTION, pos=self.place(where)[0], rel=(1, 1), touch=False))

    def key(self, name: str) -> None:
        modifier, _, plain = name.lower().partition("+")
        mod, name = (_MODIFIERS[modifier], plain) if modifier in _MODIFIERS else (0, name)
        try:
            key = pygame.key.key_code(name)
        except ValueError:
            raise UserError("there is no key “{name}”", name=excerpt(name)) from None
        typed = chr(key) if 32 <= key < 127 else ""
        kinds = pygame.KEYDOWN, pygame.KEYUP
        down, up = (Event(kind, key=key, mod=mod, unicode=typed, scancode=0) for kind in kinds)
        text = {0: typed, pygame.KMOD_LSHIFT: typed.upper()}.get(mod)
        self.send(down, *([Event(pygame.TEXTINPUT, text=text)] if text else []), up)

    def pad(self, text: str) -> None:
        name, _, number = text.partition(" ")
        if name not in BUTTONS or number.strip() not in _PADS:
            raise UserError("usage: pad {names} [1 to 9]", names="|".join(BUTTONS))
        details = {"button": BUTTONS.index(name), "instance_id": _PADS[number.strip()]}
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        self.send(*(Event(kind, details) for kind in kinds))

    def unplug(self, number: str) -> None:
        if number not in _PADS:
            raise UserError("usage: unplug [1 to 9]")
        self.send(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=_PADS[number]))

    def wait(self, text: str) -> None:
        self._run_until(self.clock.limit + _length_of(text, "wait MS"))

    def _live(self, text: str) -> None:
        """Like `wait`, but the virtual clock keeps step with the real one."""
        ms, start, began = _length_of(text, "live MS"), self.clock.limit, time.perf_counter()
        while self.clock.limit < start + ms and self.app.scenes.running:
            time.sleep(0.002)
            self._run_until(start + min(ms, 1000 * (time.perf_counter() - began)))

    def _run_until(self, moment: float) -> None:
        self.clock.limit = moment
        while self.clock.now() < self.clock.limit and self.app.scenes.running:
            self.app.step()

    def _set_clock(self, text: str) -> None:
        """Set the local date and time, which then move on with the virtual clock."""
        try:
            start = datetime.fromisoformat(text.strip())
        except ValueError:
            start = datetime.min
        if start.tzinfo or not 1971 <= start.year <= 2999:
            raise UserError("usage: clock 2027-03-01T23:50:00")
        self.clock.local_time_at_zero = start - timedelta(milliseconds=self.clock.now())

    def resize(self, text: str) -> None:
        """Resize the window, but not below its minimum size, as a desktop would."""
        width, height = map(int, _numbers(text, (2,), "resize W H"))
        if not (0 < width <= MAX_WINDOW[0] and 0 < height <= MAX_WINDOW[1]):
            raise UserError("a window is from 1 to {limit} pixels each way", limit=MAX_WINDOW[0])
        self.app.window.native.size = max(width, MIN_WINDOW[0]), max(height, MIN_WINDOW[1])

    def shot(self, name: str) -> None:
        self.send()
        try:
            with Path(name).open("wb") as file:
                pygame.image.save(self.app.window.surface, file, "shot.png")
        except (OSError, ValueError, pygame.error) as error:
            raise UserError("cannot write “{name}”: {why}", name=excerpt(name), why=error) from None
