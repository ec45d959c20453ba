"""A quiz's name, table, wording and questions. Each change is stored as it is made."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.countries.builtin import built_in
from game.countries.country import Country
from game.engine.gfx import icons
from game.engine.text import N_, UserError, elided, sentences
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import Column, Node, Row, Scaled, with_text
from game.engine.ui.scene import Go, Push, ReturnTo
from game.engine.ui.theme import BLUE, SEA_SKY, Tone
from game.engine.ui.widget import SceneChange, Widget
from game.engine.widgets.buttons import button, main_button, stepper
from game.engine.widgets.chips import Tabs
from game.engine.widgets.panels import panel
from game.engine.widgets.text import Label, TextArt, caption, subcaption, text
from game.features.quiz.desk import Desk
from game.features.quiz.files import save_quiz
from game.features.quiz.giving import GiveScene
from game.features.quiz.library import countries_name
from game.features.quiz.model import FEWEST, MAX_TEXT, MOST, Quiz
from game.features.tables.entry import TablesFeature
from game.features.tables.library import KeptList
from game.features.tables.source import SUFFIXES
from game.games.higher_lower.measures import question_of, written
from game.games.higher_lower.model import FREE_POOLS
from game.games.higher_lower.options import MEASURE, POOL
from game.ui.choice import Choice, ChoiceScene
from game.ui.dialog import confirm
from game.ui.file_picker import FilePickerScene
from game.ui.page import Hint, Page
from game.ui.text_entry import TextScene, field_button
from game.ui.waiting import in_background, refuse_file

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

_HINT = Hint(click=N_("To correct a figure, drop the corrected table here"))


def quiz_from_table(desk: Desk, own: "OwnList") -> SceneChange:
    """Open a new quiz, or refresh the one that is open."""
    if desk.refresh:
        return desk.refresh(own)
    try:
        quiz = Quiz("", own.source.name[:MAX_TEXT], desk.timestamp())
        quiz = desk.library.keep(quiz.with_table(own.name, own.countries, desk.rng))
    except UserError as problem:
        return refuse_file(desk.services, problem)
    return desk.from_the_list(lambda: Push(EditorScene(desk, quiz)))


class EditorScene(Page):
    """The fields on the left, and on the right the questions with their right answers."""

    name = "quiz-editor"
    accent, sky = BLUE, SEA_SKY

    def __init__(self, desk: Desk, quiz: Quiz) -> None:
        super().__init__(desk.services)
        self._desk, self._quiz, self._tabs = desk, quiz, Tabs("section-quiz")
        self._earlier: list[Quiz] = []  # for Undo
        desk.refresh = lambda own: self._use_table(own.name, own.countries)

    def on_close(self) -> None:
        self._desk.refresh = None

    def _change(self, quiz: Quiz) -> Go:
        self._earlier.append(self._quiz)
        self._quiz = self._desk.library.keep(quiz)
        return Go.BACK

    def _undo(self) -> None:
        self._quiz = self._desk.library.keep(self._earlier.pop())

    def _ask(self, title: str, now: str, changed: Callable[[str], Quiz]) -> Push:
        def done(words: str) -> Go:
            return Go.BACK if words == now else self._change(changed(words))

        return Push(TextScene(self.services, title, now, done, MAX_TEXT))

    def _change_questions(self, quiz: Quiz) -> None:
        if quiz == self._quiz:
            self.services.notices.post(self.t("The table has no other pair to ask."))
        else:
            self._change(quiz)

    def _step_count(self, by: int) -> None:
        if FEWEST <= (count := len(self._quiz.questions) + by) <= MOST:
            self._change_questions(self._quiz.with_count(count, self._desk.rng))

    def _replace(self, index: int) -> None:
        self._change_questions(self._quiz.replaced(index, self._desk.rng))

    def _use_table(self, table: str, entries: Sequence[Country]) -> SceneChange:
        quiz = self._quiz
        if quiz.name == quiz.table:  # the teacher has not named it
            quiz = quiz._replace(name=table[:MAX_TEXT])
        try:
            self._change(quiz.with_table(table, entries, self._desk.rng))
        except UserError as problem:
            return refuse_file(self.services, problem)
        stayed, count = self._quiz.shared_with(quiz), len(quiz.questions)
        told = N_("The table is new. Questions that stayed: {n} of {all}.")
        words = self.t(told, n=stayed, all=count)
        self.services.notices.post(words)
        return ReturnTo(self.name, otherwise=lambda: None)

    def _choose_table(self) -> Push:
        t, services, arcade = self.t, self.services, self._desk.arcade
        tables = arcade.feature(TablesFeature)

        def choose_pool(measure: str) -> Push:
            def use(pool: str) -> SceneChange:
                entries = built_in(None, measure).pool(pool)
                return self._use_table(countries_name(t, measure, pool), entries)

            pools = [Choice(f"pool-{p}", t(POOL.values[p]), partial(use, p)) for p in FREE_POOLS]
            return Push(ChoiceScene(services, t(MEASURE.values[measure]), pools))

        def open_kept(kept: KeptList) -> SceneChange | None:
            read = partial(tables.tables.read, kept)
            return in_background(services, read, tables.open_grid, partial(refuse_file, services))

        def pick_file() -> Push:
            return Push(FilePickerScene(services, t("Open a table"), arcade.open_file, SUFFIXES))

        choices = [
            Choice(f"measure-{id}", t.labelled(t("Countries"), t(name)), partial(choose_pool, id))
            for id, name in MEASURE.values.items()
        ]
        choices.append(Choice("open-list-button", t("Open a table"), pick_file, icon=icons.FOLDER))
        choices += [
            Choice(f"kept-{n}", each.name, partial(open_kept, each))
            for n, each in enumerate(tables.tables.library.all())
            if not each.has_words
        ]
        return Push(ChoiceScene(services, t("Table"), choices))

    def _ask_to_delete(self) -> SceneChange | None:
        def delete() -> SceneChange:
            self._desk.library.delete(self._quiz)
            return self._desk.from_the_list()

        t, title = self.t, self.t("Delete {name}?", name=elided(self._quiz.name, 24))
        warning = t("Its marks go with it. Undo brings both back until you close the game.")
        ask = partial(confirm, self.services, title, warning, t("Delete"), delete)
        return self._desk.guarded(ask)

    def view(self) -> Node:
        t, desk, quiz = self.t, self._desk, self._quiz
        give = partial(desk.from_the_list, lambda: Push(GiveScene(desk, quiz)))
        save = partial(save_quiz, self.services, quiz)
        buttons = Flow(
            main_button("give-button", t("Give this quiz"), give, debounced=True),
            button("save-file-button", t("Save as a file"), save, icon=icons.SHARE, debounced=True),
        )
        count = len(quiz.questions)
        questions = self.long_list("questions", count, self._row, gap=8)
        parts = {
            "section-quiz": (t("Quiz"), self._fields()),
            "section-questions": (t("Questions"), questions),
        }
        wide = Row(self._fields().grow(), questions.grow(2), gap=44)
        undo = button("undo-button", t("Undo"), self._undo) if self._earlier else None
        delete = button("delete-button", t("Delete"), self._ask_to_delete)
        header = self.header(t("Edit quiz"), undo, delete)
        body = by_width(with_text(900), wide, self._tabs.view(parts))
        return self.page(header, body, _HINT, buttons=buttons)

    def _fields(self) -> Node:
        t, quiz, count = self.t, self._quiz, len(self._quiz.questions)
        wording = quiz.wording or question_of(t, quiz.questions[0][0])
        rename = partial(
            self._ask, t("Name"), quiz.name, lambda n: quiz._replace(name=n or quiz.name)
        )
        reword = partial(self._ask, t("Question"), wording, lambda w: quiz._replace(wording=w))
        shown = t.plural("{n} question", "{n} questions", count)
        rule = t("The higher figure is the right answer.")
        return self.paged(
            "fields",
            field_button(t, "name-field", t("Name"), quiz.name, rename),
            field_button(t, "table-button", t("Table"), quiz.table, self._choose_table),
            field_button(t, "wording-field", t("Question"), wording, reword),
            text("wording-note", rule, 16, Tone.QUIET, align=0, rows=3),
            stepper("question-count", t("Questions"), shown, count, self._step_count, repeats=True),
            gap=12,
        )

    def _row(self, index: int) -> Node:
        t, id, pair = self.t, f"question-{index + 1}", self._quiz.questions[index]
        names, size = [t.country(each.name) for each in pair], Scaled(19, 12)
        figures = written(t, *pair), written(t, *pair[::-1])
        spoken = sentences([str(index + 1), *map(t.labelled, names, figures)])

        def side(n: int) -> Node:
            is_right = pair[n].figure >= pair[1 - n].figure
            tone, icon = (Tone.SUCCESS, icons.TICK) if is_right else (Tone.QUIET, None)
            name = caption(f"{id}-name-{n}", elided(names[n], 24), size)
            shown = elided(figures[n], 24)
            figure = subcaption(f"{id}-figure-{n}", shown, Scaled(16, 11), tone=tone, icon=icon)
            return Column(name, figure, gap=-4).grow()

        words, replace = t("Replace"), partial(self._replace, index)
        widget = Widget(id, "text", str(index + 1), tuple(names), art=TextArt(), detail=spoken)
        number = Label(widget, size, min_size=(32, 0))
        other = button(f"{id}-replace", words, replace, spoken=sentences([spoken, words]))
        return panel(f"{id}-row", Row(number, side(0), side(1), other), pad=(12, 6))
