"""Practice and Quiz on the screen."""

from dataclasses import dataclass

from game.core.model import Events
from game.engine.ui.pictures import Square
from game.engine.ui.widget import Widget
from game.engine.widgets.emoji import emoji
from game.games.higher_lower import scene
from game.games.higher_lower.art import GaugeArt
from game.games.higher_lower.modes.practice import Practice
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import points, verdict


@dataclass
class PracticeView:
    """As Classic, but the gauge counts the questions."""

    round: RoundContext[Practice]

    def intro(self) -> Intro:
        return scene.question_intro(self.round, self.round.t("No timer and no game over"))

    def board(self) -> PlayArea:
        model = self.round.model
        asked, total = len(model.questions), model.total
        speech = self.round.t("Question {n} of {all}", n=asked, all=total)
        shown, said = f"{asked}/{total}", "" if model.question.answer else speech
        art = GaugeArt(asked / total)
        gauge = Widget("progress", "gauge", shown, asked, art=art, speech=said, urgent=True)
        return scene.question_area(self.round, Square(gauge, scene.GAUGE_SIZE))

    def on_events(self, events: Events) -> None:
        scene.answer_events(self.round, events)

    def summary(self) -> Summary:
        t, model = self.round.t, self.round.model
        answered = sum(bool(question.answer) for question in model.questions)
        number = points(t, model.score(), answered)
        if model.setup.seats:  # the next pupil is watching, so no answer is shown
            number = points(t, model.score(), model.total)
            picture = emoji("round-picture", "school", 200)
            return Summary(verdict(t("Round complete")), number, picture, sounds=scene.END_SOUNDS)
        return scene.streak_summary(self.round, number, verdict(t("Round complete")))
