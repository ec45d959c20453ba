"""The review of a finished round."""

from game.countries.country import Country, ratio
from game.engine.gfx import icons
from game.engine.text import sentences
from game.engine.ui.adaptive import by_width
from game.engine.ui.layout import Column, Node, Row, Sized, altered, with_text
from game.engine.ui.theme import BLUE, SEA_SKY, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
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
        rows = self.long_list("review", len(self.questions), self.row)
        header = self.header(self.t("Review"))
        return self.page(header, Sized(rows, with_text(1000)))

    def row(self, index: int) -> Node:
        question, id = self.questions[index], f"review-{index}"
        known = self.country(f"{id}-known", question.known)
        countries = (known, self.country(f"{id}-next", question.next))
        verdict = self.verdict(id, question).grow()
        narrow = Row(Column(*countries).grow(1.8), verdict)
        content = by_width(with_text(800), Row(*countries, verdict), narrow)
        silent = altered(content, speech="")
        control = Control(lambda: None, default=True, silent=True)
        return tile(id, self.in_words(index), control, silent, pad=(20, 9))

    def in_words(self, index: int) -> str:
        """A row is spoken when it gets the focus, so that the player hears one at a time."""
        t, question = self.t, self.questions[index]
        figures = (f"{t.country(c.name)} {written(t, c, exact=True)}" for c in question[:2])
        return sentences([str(index + 1), *figures, _judged(t, question)])

    def country(self, id: str, country: Country) -> Node:
        shown, value = written(self.t, country, exact=True), country.figure
        figure = caption(f"{id}-population", shown, 19, Tone.HIGHLIGHT, align=0, value=value)
        words = Column(Label(country_name(self.t, id, country), 20, align=0), figure, gap=0)
        return Row(flag(f"{id}-flag", country, 44, 44), words.grow(), gap=14).grow(1.5)

    def verdict(self, id: str, question: Question) -> Node:
        t, times = self.t, ratio(question.known, question.next)
        known, _, move = question
        answer = answer_words(t, known, move) if move else t("No answer")
        tone, icon = (Tone.SUCCESS, icons.TICK) if question.right else (Tone.ERROR, icons.CROSS)
        art, speech = TextArt(tone, icon), _judged(t, question)
        widget = Widget(
            f"{id}-answer", "text", answer, move or None, tone.value, art=art, speech=speech
        )
        given = Label(widget, 20, has_icon=True)
        factor = f"{question.sign} {t.number(times, 2 if times < 10 else 0)}"
        how_far = note(f"{id}-ratio", factor, rows=1, value=round(times, 2))
        return Column(given, how_far if question.known.has_ratio else None, gap=0)


def _judged(t: Translator, question: Question) -> str:
    """The answer that was given, and whether it was right."""
    if not question.answer:
        return t("No answer")
    return f"{answer_words(t, question.known, question.answer)}, {verdict_words(t, question.right)}"
