"""The results of a quiz: who scored what, and how many missed each question."""

from collections.abc import Callable
from dataclasses import dataclass

from game.arcade import Arcade
from game.core.challenge import Challenge
from game.core.model import Score, Setup
from game.core.round import Record
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.text import elided
from game.engine.ui.adaptive import by_width
from game.engine.ui.layout import Column, Node, Row, SameSize, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import button, stepper
from game.engine.widgets.paging import LongList
from game.engine.widgets.panels import panel
from game.engine.widgets.tabs import Tabs
from game.engine.widgets.text import in_room_for, note, text
from game.features.challenge.extras import code_row
from game.features.challenge.scene import open_challenge
from game.features.quiz.model import QuizResults, answers_file
from game.games.higher_lower.cards import answer_words
from game.games.higher_lower.model import Question
from game.games.higher_lower.rules import RULES
from game.ui.avatars import avatar_picture, name_label
from game.ui.page import Page
from game.ui.wording import day_of, describe_setup, dotted


class QuizScene(Page):
    """Shows one quiz at a time, starting with the latest."""

    name = "quiz"

    def __init__(
        self, arcade: Arcade, quizzes: list[Record], code_of: Callable[[Setup], str]
    ) -> None:
        super().__init__(arcade.services)
        self.arcade, self.quizzes, self.index = arcade, quizzes, 0
        self._code_of = code_of
        self.accent, self.sky = (game := arcade.game(RULES.id)).accent, game.sky
        self.tabs = Tabs("section-pupils")

    def on_enter(self) -> None:
        self.step(0)

    def step(self, by: int) -> None:
        self.index, self.open_pages = (self.index + by) % len(self.quizzes), {}
        self.results = QuizResults(self.services.store, self.quizzes[self.index])
        self.code = self._code_of(self.results.setup) if self.results.questions else ""

    def play(self) -> Push:
        return Push(open_challenge(self.arcade, Challenge(self.results.setup, Score(0))))

    def export(self) -> None:
        store = self.services.store
        rounds = [*map(store.record, dict.fromkeys(each.round_id for each in self.results.answers))]
        self.services.export(
            lambda: [answers_file(self.t, store, filter(None, rounds), self._code_of)]
        )

    def _pupil_row(self, index: int) -> Node:
        t, id, answers = self.t, f"pupil-{index}", self.results.answers[index]
        points, total = answers.points, answers.asked
        said = t("{right} of {all} right", right=points, all=total)
        left = text(f"{id}-unfinished", t("Left unfinished"), 14, rows=2, tone=Tone.QUIET)
        player = answers.player._replace(name=answers.player.name or t("Show of hands"))
        missed = ", ".join(str(n) for n, mark in enumerate(answers.marks, 1) if mark == 0)
        art = _MarksArt(tuple(answers.marks), len(self.results.questions))
        detail = missed and t.labelled(t("Wrong Answer"), missed)
        marks = Fill(Widget(f"{id}-marks", "picture", art=art, detail=detail), 14, 14)
        cells = Row(
            avatar_picture(f"{id}-symbol", player, 32),
            Column(name_label(t, f"{id}-name", player, 18, spoken=True), marks, gap=0).grow(2),
            left.grow() if self.results.is_unfinished(answers) else None,
            text(
                f"{id}-result",
                f"{points} / {total}",
                18,
                bold=True,
                rows=1,
                tone=Tone.ACCENT,
                value=points,
                speech=said,
            ),
        )
        return panel(id, cells, pad=(16, 5))

    def _question_row(self, index: int) -> Node:
        t, id = self.t, f"question-{index + 1}"
        known, asked, missed, answered = self.results.questions[index]
        first, second = (elided(t.country(each.name), 30) for each in (known, asked))
        right = Question(known, asked).right_answer
        answer = answer_words(t, known, right) if right else "="
        pair = t.labelled(f"{index + 1}. {first} – {second}", answer)
        words = t("Missed by {missed} of {all}", missed=missed, all=answered)
        tone = Tone.ERROR if missed else Tone.QUIET
        count = text(f"{id}-missed", words, 14, align=1, rows=1, tone=tone, value=missed)
        cells = Row(
            text(f"{id}-pair", pair, 16, align=0, rows=2, value=right or None).grow(2.4),
            Column(count, bar(f"{id}-bar", missed / max(1, answered), Tone.ERROR), gap=0).grow(),
        )
        return panel(id, SameSize(cells, in_room_for(None, 2, 16)), pad=(16, 2))

    def lists(self) -> Node:
        t, pages, results = self.t, self.open_pages, self.results
        if not results.answers:
            return note("no-rounds", t("No rounds yet. Play one, and it will be here."))
        pupils = LongList(
            "pupils", pages, t, count=len(results.answers), row=self._pupil_row, gap=4
        )
        questions = LongList(
            "questions", pages, t, count=len(results.questions), row=self._question_row, gap=3
        )
        parts = {
            "section-pupils": (t("Players"), pupils),
            "section-questions": (t("Questions"), questions),
        }
        both = Row(Column(pupils, self._code_row()).grow(), questions.grow(1.35), gap=20)
        return by_width(with_text(900), both, Column(self.tabs.view(parts), self._code_row()))

    def _code_row(self) -> Node | None:
        return code_row(self.services, self.t("The code of this quiz"), self.code)

    def view(self) -> Node:
        t, quiz = self.t, self.quizzes[self.index]
        shown = dotted(day_of(t, quiz.played_at), f"{self.index + 1} / {len(self.quizzes)}")
        play = t.in_context("start a round", "Play")
        header = self.header(
            t("Quiz results"),
            button(
                "play-button",
                play,
                self.play,
                enabled=bool(self.results.answers) and not quiz.setup.seats,
            ),
            button("export-button", t("Export"), self.export),
            Sized(stepper("quiz", t("Quiz"), shown, quiz.setup.seed, self.step), with_text(280)),
            subtitle=describe_setup(t, RULES, quiz.setup),
        )
        return self.page(header, self.lists())


@dataclass
class _MarksArt(Art):
    """A pupil's answers in order: a tick, a cross, or a dash where there was none."""

    marks: tuple[int | None, ...]
    total: int

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y, w, h), theme = widget.rect, canvas.theme
        signs = {
            1: (icons.TICK, theme.success),
            0: (icons.CROSS, theme.error),
            None: (icons.MINUS, theme.quiet),
        }
        step = min(1.3 * h, w / self.total)
        for n, (icon, colour) in enumerate(signs[mark] for mark in self.marks):
            canvas.icon(icon, (x + (n + 0.5) * step, y + h / 2), 0.7 * step, colour)
