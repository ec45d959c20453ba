"""Typing or pasting a friend's code."""

from functools import partial

from game.arcade import Arcade
from game.core.challenge import Challenge, read_code, table_of_code
from game.core.code_format import ALPHABET, USUAL_LENGTH, grouped
from game.core.model import Setup
from game.engine.desktop.audio import CommonSound
from game.engine.desktop.window import pasted_text
from game.engine.text import UserError
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Intent, Press
from game.engine.ui.layout import Column, Node, Scaled, Sized, with_text
from game.engine.ui.scene import Open, Scene
from game.engine.ui.theme import Tone
from game.engine.ui.widget import SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.keyboard import FALLBACK_KEYS, echo, keyboard
from game.engine.widgets.text import FieldArt, Label, note, text
from game.features.challenge.model import FriendChallenge, TypedCode
from game.features.tables.entry import TablesFeature
from game.games.higher_lower.own_countries import OwnCountries
from game.round.scene import RoundScene
from game.ui.page import HINT_WITHOUT_BACK, Page
from game.ui.waiting import in_background
from game.ui.wording import spelled

_KEYS_IN_A_ROW = 11


def read_challenge(arcade: Arcade, code: str) -> Challenge:
    """Read a code, or raise a UserError if it cannot be played. Slow if it has to read a table."""
    if (table := table_of_code(code)) is None:
        return read_code(code, arcade.services.rules)

    def deal_own(setup: Setup) -> Setup:
        items = OwnCountries(arcade.feature(TablesFeature).tables.named_by(table))
        return items.deal(arcade.game(setup.game).rules.mode_of(setup), setup, ())

    return read_code(code, arcade.services.rules, deal_own)


def open_challenge(arcade: Arcade, challenge: Challenge) -> Scene:
    rules, services = arcade.game(challenge.setup.game).rules, arcade.services
    source = FriendChallenge(rules, challenge, services.store.deals, services.today)
    return RoundScene(arcade, source)


class ChallengeScene(Page):
    """A field for the code, with keys on the screen for a pad or a finger."""

    name = "challenge"
    takes_text = takes_paste = True

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self.arcade, self.code = arcade, TypedCode()

    def paste(self) -> None:
        self.code.paste(pasted_text())

    def capture(self, press: Press) -> Intent | None:
        """Take letters as typing even if they are bound to something. Enter and Esc always work."""
        confirms = press.intent is Intent.CONFIRM and self.code.is_complete
        if confirms or (self.focus and press.intent in (Intent.CONFIRM, Intent.HIT)):
            return press.intent
        if press.name == "paste":
            self.paste()
        elif press.name == "backspace":
            self.code.delete()
        elif press.typed:
            self.code.type("" if press.is_repeat else press.typed)
        else:
            return press.intent or FALLBACK_KEYS.get(press.name)
        self.focus = ""
        return None

    def play(self) -> SceneChange | None:
        arcade, read = self.arcade, partial(read_challenge, self.arcade, self.code.characters)
        return in_background(
            self.services, read, lambda found: Open(open_challenge(arcade, found)), self._refuse
        )

    def _refuse(self, problem: UserError) -> None:
        self.code.problem = problem
        self.services.audio.play(CommonSound.MISS)

    def view(self) -> Node:
        t, code, problem = self.t, self.code.characters, self.code.problem
        shown = grouped(code.ljust(USUAL_LENGTH, "_"))
        speech, detail = echo(t, code[-1:], self.code.deleted), spelled(grouped(code))
        field = Widget("code-field", "field", shown, code, art=FieldArt(), speech=speech)
        field = field._replace(detail=detail, animation_key=len(code))
        if problem:
            words = t.problem(problem)
            guide = text("code-problem", words, 19, Tone.ERROR, bold=True, state="error")
        else:
            words = t("Type or paste the code of a quiz, or from a friend's result.")
            guide = note("code-guide", words)
        buttons = Flow(
            button("delete-button", t("Delete"), self.code.delete),
            button("paste-button", t("Paste"), self.paste),
            main_button("play-button", t.in_context("start a round", "Play"), self.play),
        )
        typed = Sized(Label(field, 38, pad=(16, 10)), with_text(652))
        keys = keyboard(ALPHABET, self.code.type, _KEYS_IN_A_ROW)
        body = Column(guide, typed, keys, buttons, gap=Scaled(22, 11))
        return self.page(self.header(t("Enter a code")), body, HINT_WITHOUT_BACK)
