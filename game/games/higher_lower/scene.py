"""Higher or Lower's screens, and its entry in the catalogue."""

from game.core.round import Record
from game.core.text import N_
from game.games.higher_lower.art import EmblemArt
from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.free_play import CountryFreePlay
from game.games.higher_lower.model import Streak
from game.games.higher_lower.review import ReviewScene
from game.games.higher_lower.rules import RULES
from game.games.higher_lower.view import FLAGS_AHEAD, country_name, population, view_of
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.ui.layout import Column, Flow, Node, Row
from game.ui.scene import Push
from game.ui.theme import BLUE
from game.ui.viewport import Viewport
from game.widgets.buttons import button
from game.widgets.panels import flag, panel
from game.widgets.text import fine_print

HINT = Hint(
    N_("Click Higher or Lower"),
    N_("Tap Higher or Lower"),
    N_("{up} for higher · {down} for lower"),
    spoken=False,
)


class HigherLowerScene(GameScene[Streak]):
    """Adds End Game during a round, Review after it, and the way back from a player's own list."""

    def end_game(self) -> None:
        self.react(self.runner.end_early())

    def use_built_in_list(self) -> None:
        self.services.own_list = None
        self.new_round()

    def review(self) -> Push:
        return Push(ReviewScene(self.services, self.runner.model.questions))

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        coming = self.source.deal(self.services.settings.pace).items[:FLAGS_AHEAD]
        self.services.flags.prefetch(item["code"] or "" for item in coming)

    def round_buttons(self) -> list[Node]:
        return [button("end-button", self.t("End Game"), self.end_game)]

    def start_view(self, viewport: Viewport) -> Node:
        way_back = None
        if self.runner.model.setup.list_id:
            words = self.t("Use the built-in countries")
            way_back = Flow(button("built-in-button", words, self.use_built_in_list))
        return self.start_screen(
            viewport,
            self.game.emblem_picture(1.5, 60, 260),
            way_back,
            spoken=[self.hint_text(viewport, HINT)],
        )

    def play_view(self, viewport: Viewport) -> Node:
        board = self.round_view.board(viewport)
        return self.play_screen(viewport, board, HINT, *self.round_buttons())

    def result_view(self, viewport: Viewport, record: Record) -> Node:
        review = button("review-button", self.t("Review"), self.review)
        return self.result_screen(viewport, record, self.last_question(viewport), buttons=[review])

    def last_question(self, viewport: Viewport) -> Node:
        """Both countries with their figures, and where the figures come from."""
        t, model = self.t, self.runner.model
        rows = []
        for side, country in (("known", model.question.known), ("next", model.question.next)):
            words = Column(
                country_name(t, f"country-{side}", country, 28, align=0),
                population(t, f"population-{side}", country, 36, align=0),
                gap=0,
            )
            picture = flag(f"flag-{side}", country.code, 54, 126)
            rows.append(Row(picture.grow(1 / viewport.text_scale), words.grow(1.9), gap=20))
        source = model.setup.list_name or t(
            "Country State City, checked against the CIA World Factbook"
        )
        credit = fine_print("source", t("Figures: {source}", source=source), rows=4)
        return panel("last-question", self.paged("figures", *rows, credit, gap=20))


GAME = Game(
    rules=RULES,
    accent=BLUE,
    emblem=EmblemArt(),
    scene=HigherLowerScene,
    round_view=view_of,
    chart=most_missed,
    free_play=CountryFreePlay,
    plays_own_lists=True,
)
