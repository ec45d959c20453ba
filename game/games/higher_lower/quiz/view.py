"""A round of Quiz as widgets."""

from game.engine.gfx import icons
from game.games.higher_lower.practice.view import PracticeView
from game.play.round_view import HowToRow


class QuizView(PracticeView):
    """Practice under another name, with the same questions for everyone."""

    def how_to(self) -> list[HowToRow]:
        ten = HowToRow(icons.HASH, self.t("Ten questions"), self.t("No timer and no game over"))
        return [super().how_to()[0], ten]

    def headline(self) -> str:
        return super().headline() if self.is_perfect else self.t("Quiz done")
