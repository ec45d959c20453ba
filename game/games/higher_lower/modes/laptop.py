"""One pupil's turn at a teacher's quiz, on a computer that goes round the class."""

from dataclasses import replace

from game.core.details import Details
from game.games.higher_lower.modes.live import LIVE_QUIZ, RIGHT, WRONG, LiveDetails
from game.games.higher_lower.modes.practice import PRACTICE, Practice


class LaptopQuiz(Practice):
    """Played as Practice is, and stored as a live quiz is, with the pupil as its one seat."""

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self.questions[0].answer)

    def details(self) -> Details:
        marks = "".join(RIGHT if each.right else WRONG for each in self.questions if each.answer)
        return LiveDetails([self.points], [marks])


LAPTOP_QUIZ = replace(
    LIVE_QUIZ, id="laptop-quiz", view=PRACTICE.view, model=LaptopQuiz, waits_if_left=False
)
