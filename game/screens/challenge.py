"""Typing or pasting a friend's code."""

import re
from functools import partial

from game.core.challenge import ALPHABET, LENGTH, grouped, normalised, read_code
from game.core.text import N_, Problem
from game.screens.occasions import Friendly
from game.screens.page import Hint, Page
from game.screens.play import PlayScene
from game.screens.services import Services
from game.shell.atlas import built_in
from game.shell.window import pasted_text
from game.ui.frame import Frame
from game.ui.intents import Device
from game.ui.layout import Column, Flow, Node, Row, Sized
from game.ui.parts import TARGET, Lettered, button, note, text
from game.ui.scene import Open
from game.ui.widget import Control, Widget

KEYS_IN_A_ROW = 11
HINT = Hint(keys=N_("{move} to choose · {confirm} to confirm"))


class ChallengeScene(Page):
    name = "challenge"
    accent = "highlight"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.code = ""
        self.problem: Problem | None = None

    def enter_code(self, code: str) -> None:
        # A few characters too many are kept, so that the message can say so.
        self.code, self.problem = normalised(code[:500])[: LENGTH + 5], None

    def type(self, character: str) -> None:
        self.enter_code(self.code + character)

    def delete(self) -> None:
        self.enter_code(self.code[:-1])

    def paste(self) -> None:
        """A code is found in the middle of a message too."""
        pasted = pasted_text()[:10_000]
        found = re.search(r"\b\w{5}(-\w{5}){3}\b", pasted)
        self.enter_code(found[0] if found else pasted)

    def capture(self, device: Device, name: str, typed: str) -> bool:
        # Space confirms on the keys that are drawn, but is ignored between typed groups.
        if typed == " " and self.focus:
            return False
        if name == "paste":
            self.paste()
        elif name == "backspace":
            self.delete()
        elif typed:
            self.type(typed)
        else:
            return False
        self.focus = ""
        return True

    def play(self) -> Open | None:
        try:
            challenge = read_code(self.code, self.services.rules, built_in().countries)
        except Problem as problem:
            self.problem = problem
            self.services.audio.play("miss")
            return None
        friendly = Friendly(self.services, challenge)
        return Open(PlayScene(self.services, friendly.game, friendly))

    def key(self, character: str) -> Node:
        control = Control(partial(self.type, character))
        widget = Widget(
            f"key-{character}", "button", character, enabled=True, tone="panel", control=control
        )
        return Lettered(widget, 22, True, least=(52, TARGET + 4), rows=1)

    def view(self, frame: Frame) -> Node:
        t, shown = self.t, grouped(self.code.ljust(LENGTH, "_"))
        field = Widget(
            "code-field", "field", shown, self.code, speech=self.code[-1:], beat=len(self.code)
        )
        if self.problem:
            guide = text(
                "code-problem", t.problem(self.problem), 19, bold=True, tone="error", state="error"
            )
        else:
            guide = note("code-guide", t("Type or paste the code from a friend's result."))
        starts = range(0, len(ALPHABET), KEYS_IN_A_ROW)
        keys = (Row(*map(self.key, ALPHABET[s : s + KEYS_IN_A_ROW]), gap=8) for s in starts)
        body = Column(
            guide,
            Sized(Lettered(field, 38, True, pad=(16, 10), rows=1), 652 * frame.text_scale),
            Column(*keys, gap=8),
            Flow(
                button("delete-button", t("Delete"), self.delete),
                button("paste-button", t("Paste"), self.paste),
                button("play-button", t("Play"), self.play, primary=True),
            ),
            gap=22 / frame.text_scale,
        )
        return self.page(frame, self.plain_header(frame, t("Enter a code")), body, HINT)
