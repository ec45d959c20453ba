"""A sitting's marks: a row for each pupil, and a column for each question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, icons
from game.engine.text import UserError, dotted, elided, sentences
from game.engine.ui.adaptive import Flow, by_width, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Scaled, with_text
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push, Replace, ReturnTo
from game.engine.ui.theme import BLUE, GOLD, MINT, SEA_SKY, Tone, lip_of, mix
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.text import strong
from game.features.quiz.desk import Desk
from game.features.quiz.editor import EditorScene
from game.features.quiz.files import export_marks
from game.features.quiz.marks import Marks, Pupil, Sitting
from game.features.quiz.model import MAX_TEXT, quiz_of
from game.games.higher_lower.modes.live import RIGHT, WRONG
from game.ui.choice import Choice, ChoiceScene, ReportScene
from game.ui.dialog import confirm
from game.ui.page import Page
from game.ui.text_entry import TextScene
from game.ui.wording import day_of


class MarksScene(Page):
    """Opens on a quiz's latest sitting, and closes when the last one is deleted."""

    name = "marks"
    accent, sky = BLUE, SEA_SKY

    def __init__(self, desk: Desk, quiz_id: str) -> None:
        super().__init__(desk.services)
        self._desk, self._library, self._quiz_id, self._index = desk, desk.library, quiz_id, 0
        self._sittings: Sequence[Sitting] = ()
        self._read()

    def _read(self) -> SceneChange:
        """Read the save again, and come back to this screen."""
        found = [q for q in self._library.all(self.t) if q.id == self._quiz_id and q.sittings]
        if not found:
            return self._desk.from_the_list()
        self._listed, self._sittings = found[0], found[0].sittings
        return self._show(min(self._index, len(self._sittings) - 1))

    def _show(self, index: int) -> SceneChange:
        self.open_pages = self.open_pages if index == self._index else {}
        self._index, self._marks = index, Marks(self.services.store, self._sittings[index])
        self._pupils = sorted(self._marks.pupils, key=lambda each: self.t.sort_key(each.name))
        self._hardest = next(iter(self._marks.hardest_first()), None)
        return ReturnTo(self.name, otherwise=lambda: None)

    def _ask_again(self) -> SceneChange:
        desk, t, quiz = self._desk, self.t, self._library.quiz(self._listed)
        asked = quiz_of(*self._listed[:3], self._marks.questions)
        quiz = quiz if quiz and quiz.shared_with(asked) else asked  # it may have a new table by now
        name = t("{name}: the hard ones", name=elided(quiz.name, MAX_TEXT - 25))
        hard = quiz.with_questions(self._marks.hard_questions(), desk.rng)
        hard = self._library.keep(hard._replace(id="", name=name, made_at=desk.timestamp()))
        return desk.from_the_list(lambda: Push(EditorScene(desk, hard)))

    def _export(self) -> None:
        if self._marks.has_answers:
            export_marks(self.services, self._listed.name, self._marks, self._pupils)
        else:
            self.services.notices.post(self.t("Nobody answered, so there is nothing to export."))

    def _ask_to_delete(self, name: str, delete: Callable[[], object]) -> Replace:
        def go_ahead() -> SceneChange:
            delete()
            return self._read()

        t = self.t
        title, warning = t("Delete {name}?", name=name), t("These marks will be gone for good.")
        return Replace(confirm(self.services, title, warning, t("Delete"), go_ahead).scene)

    def _choices_for(
        self, title: str, name: str, rename: Callable[[str], None], delete: Callable[[], object]
    ) -> list[Choice]:
        def done(words: str) -> SceneChange | str:
            try:
                rename(words)
            except UserError as problem:
                return self.t.problem(problem)
            return self._read()

        t = self.t
        ask = partial(Replace, TextScene(self.services, title, name, done))
        remove = Choice("remove-button", t("Delete"), partial(self._ask_to_delete, title, delete))
        return [Choice("rename-button", t("Rename"), ask), remove]

    def _open_pupil(self, pupil: Pupil) -> Push:
        rename = partial(self._library.rename_pupil, self._marks, pupil)
        delete = partial(self._library.delete_pupil, self._marks, pupil)
        choices = self._choices_for(title := pupil.label(self.t), pupil.name, rename, delete)
        return Push(ChoiceScene(self.services, title, choices))

    def _open_more(self) -> Push:
        t, sitting, library = self.t, self._marks.sitting, self._library
        rename = partial(library.name_group, sitting.key)
        delete = partial(library.delete_sittings, sitting)
        choices = self._choices_for(title := self._label(sitting), sitting.group, rename, delete)
        if lines := [*map(self._question, range(len(self._marks.questions)))]:
            report = partial(Replace, ReportScene(self.services, t("Questions"), lines))
            choices.insert(0, Choice("questions-button", t("Questions"), report, icon=icons.LIST))
        choices += [
            Choice(f"sitting-{n + 1}", self._label(each), partial(self._show, n), icon=icons.BARS)
            for n, each in enumerate(self._sittings)
            if n != self._index
        ]
        return Push(ChoiceScene(self.services, title, choices))

    def _label(self, sitting: Sitting) -> str:
        when = sitting.first.played_at
        return dotted(elided(sitting.group, 12), f"{day_of(self.t, when)} {when[11:16]}")

    def _question(self, place: int) -> str:
        t, (missed, answered) = self.t, self._marks.missed(place)
        names = " – ".join(elided(t.country(e.name), 24) for e in self._marks.questions[place])
        count = t("Missed by {missed} of {all}", missed=missed, all=answered)
        return dotted(f"{place + 1}. {names}", count)

    def view(self) -> Node:
        t, first = self.t, max(0, self._index - 1)
        chips = []
        for n, each in list(enumerate(self._sittings))[first : first + 2]:
            id, show = f"sitting-{n + 1}", partial(self._show, n)
            chips.append(chip(id, self._label(each), show, selected=n == self._index))
        bar = by_width(with_text(1100), choice_bar("sittings", *chips), None)
        more = button("more-button", t("More"), self._open_more)
        subtitle = dotted(t("Marks"), self._label(self._marks.sitting))
        header = self.header(elided(self._listed.name, 30), bar, more, subtitle=subtitle)
        count = len(self._marks.questions)
        art = _RowArt("", " " * count, self._hardest)
        numbers = Fill(Widget("columns", "picture", art=art), 26, 26)
        rows = self._pupils and self.long_list("pupils", len(self._pupils), self._row, gap=1)
        again = hardest = None
        if self._hardest is not None:
            words = t.labelled(t("Hardest"), self._question(self._hardest))
            hardest = strong("hardest", words, Scaled(22, 11), Tone.HIGHLIGHT, rows=2)
            label = t("Ask the hard ones again")
            again = main_button("again-button", label, self._ask_again, debounced=True)
        words = t("Export")
        export = button("export-button", words, self._export, icon=icons.SHARE, debounced=True)
        body = Column(numbers, rows or None, hidden_with_large_text(hardest), gap=2)
        return self.page(header, body, buttons=Flow(again, export))

    def _row(self, index: int) -> Node:
        t, pupil = self.t, self._pupils[index]
        percent = "" if pupil.percent is None else t("{n}%", n=pupil.percent)
        missed = ", ".join(str(n) for n, mark in enumerate(pupil.marks, 1) if mark == WRONG)
        total = t("{right} of {all} right", right=pupil.right, all=pupil.asked)
        words = sentences([pupil.label(t), total, missed and t.labelled(t("Wrong Answer"), missed)])
        totals = f"{pupil.right} / {pupil.asked}", percent
        art = _RowArt(pupil.label(t), pupil.marks, self._hardest, totals)
        control = Control(partial(self._open_pupil, pupil))
        widget = Widget(
            f"pupil-{index + 1}", "button", words, pupil.right, art=art, control=control
        )
        return Fill(widget, Scaled(45, 56), Scaled(45, 56))


@dataclass
class _RowArt(Art):
    """A name, a tick, a cross or a dot for each question, and totals. With no name, the numbers."""

    name: str
    marks: str
    hardest: int | None
    totals: tuple[str, ...] = ()

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        size = min(canvas.text_px(20), rect.h * 0.6)

        def cell(start: float, share: float) -> Rect:
            return Rect(rect.x + rect.w * start, rect.y, rect.w * share, rect.h)

        paper = mix(theme.paper, theme.background, 0.07 * look.hover)
        step = 0.6 / max(5, len(self.marks))
        if self.name:
            canvas.box(rect, canvas.px(6), paper)
            canvas.label(elided(self.name, 20), cell(0.015, 0.19), size, theme.background, align=0)
        for n, words in enumerate(self.totals):
            ink = theme.quiet_dark if n else theme.background
            canvas.label(words, cell(0.815 + 0.095 * n, 0.08), size, ink, align=1)
        signs = {RIGHT: (icons.TICK, lip_of(MINT)), WRONG: (icons.CROSS, theme.danger)}
        for n, mark in enumerate(self.marks):
            box = cell(0.21 + n * step, step)
            if not self.name:
                canvas.label(str(n + 1), box, size, GOLD if n == self.hardest else theme.quiet)
                continue
            if n == self.hardest:
                canvas.fill(mix(paper, GOLD, 0.4), box)
            icon, colour = signs.get(mark, (icons.MINUS, theme.quiet_dark))
            side = min(size, 0.7 * box.w) * (1 if mark in signs else 0.5)
            canvas.icon(icon, box.center, side, colour)
        if look.focused:
            canvas.box(rect, canvas.px(6), None, theme.background, canvas.px(4))
