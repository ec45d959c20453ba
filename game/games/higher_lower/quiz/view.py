"""A round of Quiz as widgets."""

from game.games.higher_lower.practice.view import PracticeView


class QuizView(PracticeView):
    """Practice under another name, with the same questions for everyone."""

    def headline(self) -> str:
        return super().headline() if self.is_perfect else self.t("Quiz done")
