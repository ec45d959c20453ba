"""Every question of a round, with its figures and the answer given."""

from collections.abc import Sequence

from game.core.countries import Country, ratio
from game.core.text import N_
from game.games.higher_lower.model import HIGHER, LOWER, Question
from game.screens.page import Page
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.layout import Column, Node, Panel, Picture, Row, Sized
from game.ui.parts import Ledger, note, text
from game.ui.widget import Widget

ANSWERS = {HIGHER: N_("Higher"), LOWER: N_("Lower")}


class ReviewScene(Page):
    name = "review"

    def __init__(self, services: Services, questions: Sequence[Question]) -> None:
        super().__init__(services)
        self.questions = questions

    def country(self, id: str, country: Country) -> Node:
        t = self.t
        words = Column(
            text(
                id, t.country(country), 20, bold=True, align=0, rows=1, value=country.code or None
            ),
            text(
                f"{id}-population",
                t.number(country.population),
                19,
                align=0,
                rows=1,
                tone="highlight",
                value=country.population,
            ),
            gap=0,
        )
        flag = Picture(Widget(f"{id}-flag", "flag", value=country.code), 4 / 3, 48, 48)
        return Row(flag, words.sharing(), gap=14).sharing(1.5)

    def row(self, frame: Frame, index: int) -> Node:
        t, question, id = self.t, self.questions[index], f"review-{index}"
        times = ratio(question.known, question.next)
        sign = "×" if question.next.population >= question.known.population else "÷"
        answer = t(ANSWERS[question.answer]) if question.answer else t("No answer")
        state, icon = ("success", "tick") if question.right else ("error", "cross")
        spoken = f"{answer}, {t('Correct') if question.right else t('Wrong Answer')}"
        verdict = Column(
            text(
                f"{id}-answer",
                answer,
                20,
                bold=True,
                rows=1,
                tone=state,
                icon=icon,
                state=state,
                value=question.answer or None,
                speech=spoken if question.answer else answer,
            ),
            note(
                f"{id}-ratio",
                f"{sign} {t.number(times, 2 if times < 10 else 0)}",
                rows=1,
                value=round(times, 2),
            ),
            gap=0,
        )
        countries = (
            self.country(f"{id}-known", question.known),
            self.country(f"{id}-next", question.next),
        )
        if frame.width / frame.text_scale < 800:
            cells: Node = Row(Column(*countries).sharing(1.8), verdict.sharing())
        else:
            cells = Row(*countries, verdict.sharing())
        return Panel(Widget(id, "panel"), cells, (20, 9))

    def view(self, frame: Frame) -> Node:
        rows = Ledger(
            "review", self.pages, self.t, len(self.questions), lambda i: self.row(frame, i)
        )
        header = self.plain_header(frame, self.t("Review"))
        return self.page(frame, header, Sized(rows, 1000 * frame.text_scale))
