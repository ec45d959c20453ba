"""Typing or pasting a friend's code."""

import re
from contextlib import suppress
from functools import partial

from game.core.challenge import Challenge, read_code, table_of_code
from game.core.code_format import (
    ALPHABET,
    MAX_LENGTH,
    USUAL_LENGTH,
    checked_bits,
    grouped,
    normalised,
)
from game.core.model import Setup
from game.core.sources import FriendChallenge
from game.core.text import Problem
from game.desktop.audio import CommonSound
from game.desktop.window import pasted_text
from game.scenes.game import Games, find_game
from game.scenes.page import HINT_WITHOUT_BACK, Page
from game.scenes.waiting import in_background
from game.scenes.wording import spelled
from game.services import Services
from game.ui.intents import Intent, Press
from game.ui.layout import Column, Flow, Node, Sized
from game.ui.scene import Open, Scene
from game.ui.theme import AMBER, Tone
from game.ui.viewport import Viewport
from game.ui.widget import SceneChange, Widget
from game.widgets.buttons import button, main_button
from game.widgets.keyboard import FALLBACK_KEYS, keyboard
from game.widgets.text import FieldArt, Label, note, text

KEYS_IN_A_ROW = 11


def read_challenge(services: Services, games: Games, code: str) -> Challenge:
    """Raises a Problem if the code cannot be played. It is slow if it has to read a list."""
    if (table := table_of_code(code)) is None:
        return read_code(code, services.rules)
    from game.scenes.dropped import list_for  # the readers are loaded only when there is a list

    def deal_own(setup: Setup) -> Setup:
        deal = find_game(games, setup.game).deal_own
        return deal(setup, list_for(services, table)) if deal else setup

    return read_code(code, services.rules, deal_own)


def open_challenge(services: Services, games: Games, challenge: Challenge) -> Scene:
    game = find_game(games, challenge.setup.game)
    source = FriendChallenge(game.rules, challenge, services.store.deals, services.today)
    return game.open(services, source)


class ChallengeScene(Page):
    """A field for the code, with keys on the screen for a pad or a finger."""

    name = "challenge"
    accent = AMBER

    def __init__(self, services: Services, games: Games) -> None:
        super().__init__(services)
        self.games = games
        self.code = ""
        self.problem: Problem | None = None

    def enter_code(self, code: str) -> None:
        self.code, self.problem = normalised(code[:500])[:MAX_LENGTH], None

    def type(self, character: str) -> None:
        self.enter_code(self.code + character)

    def delete(self) -> None:
        self.enter_code(self.code[:-1])

    def paste(self) -> None:
        """A code is found in the middle of a message too."""
        pasted = pasted_text()[:10_000]
        found = re.search(r"\b\w{5}(-\w{5}){3,}\b", pasted)
        self.enter_code(found[0] if found else pasted)

    def capture(self, press: Press) -> Intent | None:
        """Letters are typed even if they are bound to something, so Enter and Esc always work."""
        if press.intent in (Intent.CONFIRM, Intent.HIT) and (self.focus or self.is_complete(press)):
            return press.intent
        if press.name == "paste":
            self.paste()
        elif press.name == "backspace":
            self.delete()
        elif press.typed:
            self.type("" if press.is_repeat else press.typed)
        else:
            return press.intent or FALLBACK_KEYS.get(press.name)
        self.focus = ""
        return None

    def is_complete(self, press: Press) -> bool:
        """Whether a letter that is bound to Confirm can only be meant to confirm."""
        with suppress(Problem):
            return press.intent is Intent.CONFIRM and bool(checked_bits(self.code))
        return False

    def play(self) -> SceneChange | None:
        services, games = self.services, self.games
        return in_background(
            services,
            partial(read_challenge, services, games, self.code),
            lambda challenge: Open(open_challenge(services, games, challenge)),
            self.refuse,
        )

    def refuse(self, problem: Problem) -> None:
        self.problem = problem
        self.services.audio.play(CommonSound.MISS)

    def view(self, viewport: Viewport) -> Node:
        t, shown = self.t, grouped(self.code.ljust(USUAL_LENGTH, "_"))
        field = Widget(
            "code-field",
            "field",
            shown,
            value=self.code,
            art=FieldArt(),
            speech=self.code[-1:],
            detail=spelled(grouped(self.code)),
            animation_key=len(self.code),
        )
        if self.problem:
            guide = text(
                "code-problem",
                t.problem(self.problem),
                19,
                bold=True,
                tone=Tone.ERROR,
                state="error",
            )
        else:
            guide = note(
                "code-guide", t("Type or paste the code of a quiz, or from a friend's result.")
            )
        body = Column(
            guide,
            Sized(Label(field, 38, bold=True, pad=(16, 10), rows=1), 652 * viewport.text_scale),
            keyboard(ALPHABET, self.type, KEYS_IN_A_ROW),
            Flow(
                button("delete-button", t("Delete"), self.delete),
                button("paste-button", t("Paste"), self.paste),
                main_button("play-button", t.in_context("start a round", "Play"), self.play),
            ),
            gap=22 / viewport.text_scale,
        )
        return self.page(
            viewport, self.plain_header(viewport, t("Enter a code")), body, HINT_WITHOUT_BACK
        )
