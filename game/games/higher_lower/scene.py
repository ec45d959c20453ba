"""Higher or Lower's screens, and the view of each of its modes."""

from collections.abc import Sequence

from game.core.round import Record
from game.engine.gfx import icons
from game.engine.ui.adaptive import dropped_first
from game.engine.ui.layout import Node, spoken_on_request
from game.engine.ui.scene import Push
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.emoji import EmojiArt
from game.engine.widgets.panels import also_known_as
from game.engine.widgets.text import AlertKind, alert
from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.classic.model import CLASSIC
from game.games.higher_lower.close_call.model import CLOSE_CALL
from game.games.higher_lower.duel.model import QUESTION_DUEL
from game.games.higher_lower.duel.view import QuestionDuelView
from game.games.higher_lower.line_up.model import LINE_UP
from game.games.higher_lower.line_up.view import LineUpView
from game.games.higher_lower.live.model import LIVE_QUIZ
from game.games.higher_lower.live.view import LiveQuizView
from game.games.higher_lower.model import Streak
from game.games.higher_lower.practice.model import PRACTICE
from game.games.higher_lower.practice.view import PracticeView
from game.games.higher_lower.quiz.model import QUIZ
from game.games.higher_lower.quiz.view import QuizView
from game.games.higher_lower.review import ReviewScene
from game.games.higher_lower.rules import RULES
from game.games.higher_lower.view import FLAGS_AHEAD, StreakView
from game.play.game import ModeView, Screens
from game.play.game_scene import GameScene
from game.play.regions import REGION_PICTURES


class HigherLowerScene(GameScene[Streak]):
    """The game's screens. It adds End Game to the round and Review to the result."""

    round_view: StreakView
    best_id = "high-score"

    def end_game(self) -> None:
        self.react(self.runner.end_early())

    def review(self) -> Push:
        return Push(ReviewScene(self.services, self.game, self.runner.model))

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        coming = self.source.deal(self.services.settings.pace).items[:FLAGS_AHEAD]
        self.services.flags.prefetch(item["code"] or "" for item in coming)

    def round_buttons(self) -> list[Node]:
        return [icon_button("end-button", icons.FLAG, self.t("End Game"), self.end_game)]

    def option_bars(self, bars: Sequence[Node]) -> Node | None:
        """The regions' small maps are this screen's `map`."""
        return also_known_as("map", super().option_bars(bars) or Node())

    def play_view(self) -> Node:
        view = self.round_view
        stats = [*map(dropped_first, self.best_stat()), *view.stats(), view.meter()]
        return self.play_screen(view.arrangement(), stats=stats)

    def pause_stats(self) -> list[Node]:
        return [*self.best_stat(), *super().pause_stats()]

    def best_stat(self) -> list[Node]:
        return [] if self.source.mission else [self.round_view.best_stat()]

    def result_rows(self) -> list[Node | None]:
        view, (headline, stars, score, flags) = self.round_view, super().result_rows()
        words = self.t("New High Score")
        news = (
            alert("alert-new-high-score", words, AlertKind.SUCCESS, 19)
            if self.runner.is_new_best
            else None
        )
        score = also_known_as("score", score or Node(), view.model.points)
        return [headline, stars, score, news, flags]

    def best_line(self) -> Node:
        line = super().best_line() or Node()
        return also_known_as("high-score", spoken_on_request(line), self.round_view.high_score)

    def review_buttons(self) -> list[Node]:
        review = icon_button("review-button", icons.LIST, self.t("Review"), self.review)
        return [review, *super().review_buttons()]


SCREENS = Screens(
    RULES,
    HigherLowerScene,
    views=[
        ModeView(CLASSIC, StreakView, "globe"),
        ModeView(CLOSE_CALL, StreakView, "scales"),
        ModeView(PRACTICE, PracticeView, "seedling"),
        ModeView(QUIZ, QuizView, "school"),
        ModeView(LINE_UP, LineUpView, "steps"),
        ModeView(LIVE_QUIZ, LiveQuizView, "school"),
        ModeView(QUESTION_DUEL, QuestionDuelView, "globe"),
    ],
    chart=most_missed,
    pictures={
        **REGION_PICTURES,
        "measure-population": EmojiArt("baby"),
        "measure-area": EmojiArt("ruler"),
        "measure-density": EmojiArt("city"),
        "measure-income": EmojiArt("money"),
    },
)
