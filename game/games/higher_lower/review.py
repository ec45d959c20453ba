"""The review of a finished round."""

from collections.abc import Sequence
from functools import partial

from game.countries.country import Country, ratio
from game.games.higher_lower.cards import ANSWERS, country_name, figure_text
from game.games.higher_lower.model import Question
from game.gfx import icons
from game.scenes.page import Page
from game.services import Services
from game.ui.layout import Column, Node, Row, Sized
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.widgets.paging import LongList
from game.widgets.panels import flag, panel
from game.widgets.text import note, text


class ReviewScene(Page):
    """Every question of a round, with its two figures and the answer that was given."""

    name = "review"

    def __init__(self, services: Services, questions: Sequence[Question]) -> None:
        super().__init__(services)
        self.questions = questions

    def view(self, viewport: Viewport) -> Node:
        row = partial(self.row, viewport)
        rows = LongList("review", self.open_pages, self.t, count=len(self.questions), row=row)
        header = self.plain_header(viewport, self.t("Review"))
        return self.page(viewport, header, Sized(rows, 1000 * viewport.text_scale))

    def row(self, viewport: Viewport, index: int) -> Node:
        question, id = self.questions[index], f"review-{index}"
        countries = (
            self.country(f"{id}-known", question.known),
            self.country(f"{id}-next", question.next),
        )
        verdict = self.verdict(id, question).grow()
        if viewport.width / viewport.text_scale < 800:
            return panel(id, Row(Column(*countries).grow(1.8), verdict), pad=(20, 9))
        return panel(id, Row(*countries, verdict), pad=(20, 9))

    def country(self, id: str, country: Country) -> Node:
        words = Column(
            country_name(self.t, id, country, 20, align=0, rows=1),
            figure_text(self.t, f"{id}-population", country, 19, align=0),
            gap=0,
        )
        return Row(flag(f"{id}-flag", country, 44, 44), words.grow(), gap=14).grow(1.5)

    def verdict(self, id: str, question: Question) -> Node:
        t, times = self.t, ratio(question.known, question.next)
        sign = "×" if question.next.figure >= question.known.figure else "÷"
        answer = t(ANSWERS[question.answer]) if question.answer else t("No answer")
        tone, icon = (Tone.SUCCESS, icons.TICK) if question.right else (Tone.ERROR, icons.CROSS)
        verdict = t("Correct") if question.right else t("Wrong Answer")
        spoken = f"{answer}, {verdict}"
        given = text(
            f"{id}-answer",
            answer,
            20,
            bold=True,
            rows=1,
            tone=tone,
            icon=icon,
            state=tone.value,
            value=question.answer or None,
            speech=spoken if question.answer else answer,
        )
        factor = f"{sign} {t.number(times, 2 if times < 10 else 0)}"
        return Column(given, note(f"{id}-ratio", factor, rows=1, value=round(times, 2)), gap=0)
