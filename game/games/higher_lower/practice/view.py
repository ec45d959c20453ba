"""A round of Practice as widgets."""

from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import caption, text
from game.games.higher_lower.art import GaugeArt, StreakArt
from game.games.higher_lower.practice.model import Practice
from game.games.higher_lower.view import StreakView
from game.play.result import big_number


class PracticeView(StreakView):
    """Shows Practice: the gauge counts the questions, and the result shows what was missed."""

    model: Practice

    def stakes(self) -> str:
        return self.t("No timer and no game over")

    def gauge(self) -> Widget:
        asked, total = len(self.model.questions), self.model.total
        speech = self.t("Question {n} of {all}", n=asked, all=total)
        art = GaugeArt(asked / total)
        return Widget(
            "progress",
            "gauge",
            f"{asked}/{total}",
            value=asked,
            art=art,
            speech="" if self.model.question.answer else speech,
            urgent=True,
        )

    def headline(self) -> str:
        return super().headline() if self.is_perfect else self.t("Practice done")

    def headline_row(self) -> Node:
        if self.is_perfect:
            return super().headline_row()
        return text("message", self.headline(), 34, bold=True)

    def final_score(self) -> Node:
        right, answered = self.model.points, sum(bool(q.answer) for q in self.model.questions)
        speech = self.t("{right} of {all} right", right=right, all=answered)
        return big_number(
            "final-score", str(right), right, unit=self.t("of {full}", full=answered), speech=speech
        )

    def verdict(self) -> Node:
        t, missed = self.t, tuple(self.model.missed)
        if not missed:
            return super().verdict()
        names = t.labelled(t("What you missed"), ", ".join(t.country(each.name) for each in missed))
        flags = Fill(Widget("missed", "picture", art=StreakArt(missed, 0), detail=names), 30, 30)
        title = caption("missed-title", t("What you missed"), 17, Tone.QUIET)
        return Column(title, Sized(flags, 460), gap=2)
