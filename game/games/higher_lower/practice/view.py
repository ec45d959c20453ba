"""A round of Practice as widgets."""

from game.engine.gfx import icons
from game.engine.ui.layout import Node
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import text
from game.games.higher_lower.art import GaugeArt, MissedArt
from game.games.higher_lower.practice.model import Practice
from game.games.higher_lower.view import StreakView, titled_picture
from game.play.result import big_number
from game.play.round_view import HowToRow


class PracticeView(StreakView):
    """Shows Practice: the gauge counts the questions, and the result lists what was missed."""

    model: Practice

    def how_to(self) -> list[HowToRow]:
        t = self.t
        return [
            super().how_to()[0],
            HowToRow(icons.HASH, t("Twenty questions"), t("No timer and no game over")),
            HowToRow(icons.TIMER, t("Misses come back"), t("Until you know them")),
        ]

    def progress(self) -> Widget:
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

    def headline_chip(self) -> Node:
        if self.is_perfect:
            return super().headline_chip()
        return text("message", self.headline(), 30, bold=True, tone=Tone.ACCENT)

    def final_score(self) -> Node:
        right, answered = self.model.points, sum(bool(q.answer) for q in self.model.questions)
        speech = self.t("{right} of {all} right", right=right, all=answered)
        return big_number("final-score", f"{right} / {answered}", right, size=104, speech=speech)

    def round_picture(self) -> Node:
        t, missed = self.t, tuple(self.model.missed)
        if not missed:
            return super().round_picture()
        names = ", ".join(t.country(country.name) for country in missed)
        return titled_picture(
            t("What you missed"),
            Widget("round-picture", "picture", names, art=MissedArt(missed), speech=names),
        )
