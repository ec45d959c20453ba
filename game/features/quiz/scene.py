"""Class: the list of a teacher's quizzes."""

from collections.abc import Sequence
from functools import partial

from game.countries.builtin import built_in
from game.engine.text import N_, dotted, elided
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.scene import Push, opener
from game.engine.ui.theme import BLUE, SEA_SKY, Tone
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import panel
from game.engine.widgets.text import strong, text
from game.features.quiz.desk import Desk
from game.features.quiz.editor import EditorScene
from game.features.quiz.giving import GiveScene
from game.features.quiz.library import Listed, countries_name
from game.features.quiz.marks_scene import MarksScene
from game.features.quiz.model import Quiz
from game.features.quiz.pin_scene import PinScene
from game.games.higher_lower.options import MEASURE, POOL
from game.ui.page import Hint, Page
from game.ui.wording import day_of

_HINT = Hint(click=N_("Or drop a spreadsheet or a quiz's file here"))


class ClassScene(Page):
    """Anyone may see the list. Whatever shows answers or marks asks for the PIN."""

    name = "class"
    accent, sky = BLUE, SEA_SKY

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.services)
        self._desk = desk

    def on_enter(self) -> None:
        self._quizzes, self._desk.is_open = self._desk.library.all(self.t), True

    def on_close(self) -> None:
        self._desk.is_open = False
        self._desk.pin.lock()

    def due_changes(self) -> Sequence[SceneChange | None]:
        step, self._desk.next_step = self._desk.next_step, None
        return [step and step()]

    def _new_quiz(self) -> Push:
        desk, name = self._desk, countries_name(self.t, MEASURE.default, POOL.default)
        countries = built_in().pool(POOL.default)
        quiz = Quiz("", name, desk.timestamp()).with_table(name, countries, desk.rng)
        return Push(EditorScene(desk, desk.library.keep(quiz)))

    def _undo(self) -> None:
        self._desk.library.undo()
        self.on_enter()

    def _choose_pin(self) -> Push:
        return Push(PinScene(self.services, self._desk.pin, lambda: None, is_new=True))

    def view(self) -> Node:
        t, desk = self.t, self._desk
        pin = button("pin-button", t("Change the PIN"), partial(desk.guarded, self._choose_pin))
        words = t("Make a quiz once, give it to any class, and see the marks.")
        picture = emoji("class-picture", "school", Scaled(160, 60))
        body: Node = Column(picture, strong("no-quizzes", words, Scaled(26, 16), rows=3))
        if count := len(self._quizzes):
            body = Sized(self.long_list("quizzes", count, self._row), 1060)
        make = partial(desk.guarded, self._new_quiz)
        new = main_button("new-quiz-button", t("New quiz"), make, debounced=True)
        undo = button("undo-button", t("Undo"), self._undo) if desk.library.deleted else None
        return self.page(self.header(t("Class"), pin), body, _HINT, buttons=Flow(new, undo))

    def _row(self, index: int) -> Node:
        t, desk, listed, id = self.t, self._desk, self._quizzes[index], f"quiz-{index + 1}"
        quiz = desk.library.quiz(listed)

        def door(name: str, words: str, action: Action, tone: Tone | None = None) -> Node:
            spoken, guarded = t.labelled(words, listed.name), partial(desk.guarded, action)
            return button(f"{id}-{name}", words, guarded, tone, spoken=spoken)

        marks = door("marks", t("Marks"), opener(MarksScene, desk, listed.id))
        edit = quiz and door("edit", t("Edit"), opener(EditorScene, desk, quiz))
        give = quiz and door("give", t("Give"), opener(GiveScene, desk, quiz), Tone.ACCENT)
        doors = edit, marks if listed.sittings else None, give
        count = len(quiz.questions) if quiz else 0
        about = dotted(t.plural("{n} question", "{n} questions", count), self._given(listed))
        name = strong(id, elided(listed.name, 40), Scaled(25, 14), align=0, value=listed.name)
        under = text(f"{id}-about", about, Scaled(17, 11), Tone.QUIET, align=0, rows=1)
        lines = Column(name, under, gap=-2)
        wide, narrow = Row(lines.grow(), *doors, gap=12), Column(lines, Row(*doors), gap=4)
        return panel(f"{id}-row", by_width(with_text(760), wide, narrow), pad=(24, Scaled(14, 4)))

    def _given(self, listed: Listed) -> str:
        t = self.t
        if not listed.sittings:
            return t("Not given yet")
        groups = dict.fromkeys(s.group or day_of(t, s.first.played_at) for s in listed.sittings)
        return elided(t("Given: {groups}", groups="; ".join(groups)), 40)
