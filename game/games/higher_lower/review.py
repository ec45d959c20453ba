"""The review of a finished round."""

from game.countries.country import Country, ratio
from game.engine.gfx import icons
from game.engine.ui.adaptive import by_width
from game.engine.ui.layout import Column, Node, Row, Sized, Transformed
from game.engine.ui.narrator import sentences
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import BLUE, SEA_SKY, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.paging import LongList
from game.engine.widgets.panels import tile
from game.engine.widgets.text import Label, TextArt, caption, note
from game.games.higher_lower.cards import answer_words, country_name
from game.games.higher_lower.measures import verdict_words, written
from game.games.higher_lower.model import Question, Streak
from game.services import Services
from game.ui.flags import flag
from game.ui.page import Page


class ReviewScene(Page):
    """Lists every question of a round, with its two figures and the answer that was given."""

    name = "review"

    def __init__(self, services: Services, model: Streak) -> None:
        super().__init__(services)
        self.accent, self.sky = BLUE, SEA_SKY
        self.model, self.questions = model, model.questions

    def view(self) -> Node:
        rows = LongList("review", self.open_pages, self.t, count=len(self.questions), row=self.row)
        header = self.header(self.t("Review"))
        return self.page(header, Sized(rows, with_text(1000)))

    def row(self, index: int) -> Node:
        question, id = self.questions[index], f"review-{index}"
        countries = (
            self.country(f"{id}-known", question.known),
            self.country(f"{id}-next", question.next),
        )
        verdict = self.verdict(id, question).grow()
        narrow = Row(Column(*countries).grow(1.8), verdict)
        content = by_width(with_text(800), Row(*countries, verdict), narrow)
        silent = Transformed(content, lambda widget: widget._replace(speech=""))
        control = Control(lambda: None, default=True, silent=True)
        return tile(id, self.in_words(index), control, silent, pad=(20, 9))

    def in_words(self, index: int) -> str:
        """A row is spoken when it gets the focus, so that the player hears one at a time."""
        t, question = self.t, self.questions[index]
        figures = (
            f"{t.country(each.name)} {written(t, each, exact=True)}" for each in question[:2]
        )
        return sentences([str(index + 1), *figures, _judged(t, question)])

    def country(self, id: str, country: Country) -> Node:
        words = Column(
            Label(country_name(self.t, id, country), 20, bold=True, align=0, rows=1),
            caption(
                f"{id}-population",
                written(self.t, country, exact=True),
                19,
                Tone.HIGHLIGHT,
                bold=True,
                align=0,
                value=country.figure,
            ),
            gap=0,
        )
        return Row(flag(f"{id}-flag", country, 44, 44), words.grow(), gap=14).grow(1.5)

    def verdict(self, id: str, question: Question) -> Node:
        t, times = self.t, ratio(question.known, question.next)
        answer = (
            answer_words(t, question.known, question.answer) if question.answer else t("No answer")
        )
        tone, icon = (Tone.SUCCESS, icons.TICK) if question.right else (Tone.ERROR, icons.CROSS)
        widget = Widget(
            f"{id}-answer",
            "text",
            answer,
            question.answer or None,
            tone.value,
            art=TextArt(tone, icon),
            speech=_judged(t, question),
        )
        given = Label(widget, 20, bold=True, rows=1, has_icon=True)
        factor = f"{question.sign} {t.number(times, 2 if times < 10 else 0)}"
        how_far = note(f"{id}-ratio", factor, rows=1, value=round(times, 2))
        return Column(given, how_far if question.known.has_ratio else None, gap=0)


def _judged(t: Translator, question: Question) -> str:
    """The answer that was given, and whether it was right."""
    if not question.answer:
        return t("No answer")
    return f"{answer_words(t, question.known, question.answer)}, {verdict_words(t, question.right)}"
