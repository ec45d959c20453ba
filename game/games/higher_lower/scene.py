"""Higher or Lower's screens, and the view of each of its modes."""

from game.core.round import Record
from game.countries.builtin import built_in
from game.countries.country import MAX_DEALT, POPULATION, Country
from game.engine.ui.adaptive import Flow, by_text_size, dropped_first
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.sizes import Box
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import Label, fine_print, text
from game.games.higher_lower.cards import country_figure, country_name
from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.classic.model import CLASSIC
from game.games.higher_lower.close_call.model import CLOSE_CALL
from game.games.higher_lower.dealing import drawn_from
from game.games.higher_lower.duel.model import QUESTION_DUEL
from game.games.higher_lower.duel.view import QuestionDuelView
from game.games.higher_lower.layout import StartOnMap
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.measures import unit_of, wording_of
from game.games.higher_lower.model import HIGHER, Streak
from game.games.higher_lower.own_countries import OwnCountries
from game.games.higher_lower.practice.model import PRACTICE
from game.games.higher_lower.practice.view import PracticeView
from game.games.higher_lower.quiz.model import QUIZ
from game.games.higher_lower.quiz.view import QuizView
from game.games.higher_lower.review import ReviewScene
from game.games.higher_lower.rules import RULES
from game.games.higher_lower.view import FLAGS_AHEAD, StreakView
from game.play.addon import Place
from game.play.flags import flag
from game.play.game import ModeView, Screens
from game.play.game_scene import GameScene
from game.play.layout import StageAndSide
from game.play.result import comparison
from game.play.wording import dotted


class HigherLowerScene(GameScene[Streak]):
    """The game's screens, over the map. It adds End Game to the round and Review to the result."""

    round_view: StreakView
    finale_anchor = "final-score"

    def end_game(self) -> None:
        self.react(self.runner.end_early())

    def review(self) -> Push:
        return Push(ReviewScene(self.services, self.runner.model.questions))

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        coming = self.source.deal(self.services.settings.pace).items[:FLAGS_AHEAD]
        self.services.flags.prefetch(item["code"] or "" for item in coming)

    def round_buttons(self) -> list[Node]:
        return [button("end-button", self.t("End Game"), self.end_game)]

    def start_view(self) -> Node:
        buttons = self.added(Place.START_BUTTONS)
        layout = StartOnMap(
            modes=self.column("modes", *self.mode_cards(), gap=8),
            options=self.option_rows(),
            emblem=self.game.emblem_picture(0, 84),
            note=self.added(Place.START_PICTURE),
            rules=self.rule_rows(),
            preview=self.added(Place.START_PREVIEW),
            buttons=Flow(*buttons, gap=8) if buttons else None,
            start=Row(self.start_button()),
            column=self.column,
            map=self.pool_map,
        )
        return self.screen(layout)

    def pool_map(self, free: Box) -> Node:
        """The whole world, with the countries that the round draws on lit up."""
        items = self.chooser and self.chooser.free.items
        countries = items.countries if isinstance(items, OwnCountries) else built_in()
        pool = drawn_from(countries, self.runner.model.setup)
        codes = sorted({country.code for country in pool[:MAX_DEALT]})
        pins = tuple(Pin(code, Tone.ACCENT) for code in codes)
        return self.round_view.backdrop(MapArt(pins, free, whole_world=True))

    def play_view(self) -> Node:
        return self.play_screen(self.round_view.on_the_map())

    def result_view(self) -> Node:
        t, view, added = self.t, self.round_view, self.added(Place.RESULT_PICTURE)
        run = Column(
            view.round_picture(),
            self.last_question(),
            *map(dropped_first, added),
            self.credit(),
            gap=6,
        )
        side = self.result_column(
            *view.result_rows(self.runner.is_new_best),
            comparison(t, self.runner),
            *self.award_rows(),
            *(by_text_size(None, node) for node in added),
        )
        return self.screen(
            StageAndSide(panel("last-question", run, pad=(24, 14)), side, side_first=True),
            self.result_footer(button("review-button", t("Review"), self.review)),
        )

    def last_question(self) -> Node:
        """Both countries with their figures, and the answer that was given."""
        t, question = self.t, self.runner.model.question_to_recall

        def side(name: str, country: Country, tone: Tone, align: float) -> Node:
            figure = country_figure(t, f"population-{name}", country, tone)
            words = Column(
                Label(
                    country_name(t, f"country-{name}", country), 19, bold=True, align=align, rows=2
                ),
                Label(figure, 21, bold=True, align=align, rows=1),
                gap=-2,
            )
            parts = flag(f"flag-{name}", country, 34, 34), words.grow()
            return Row(*parts[:: -1 if align else 1], gap=10).grow(2)

        given = t("You said higher") if question.answer == HIGHER else t("You said lower")
        id, words = ("given-answer", given) if question.answer else ("no-answer", t("No answer"))
        said = text(id, words, 16, rows=3, tone=Tone.QUIET)
        return Row(
            side("known", question.known, Tone.HIGHLIGHT, 0),
            said.grow(),
            side("next", question.next, Tone.ACCENT, 1),
        )

    def credit(self) -> Node:
        t, model = self.t, self.runner.model
        source = model.setup.list_name or t(wording_of(model.countries[0]).source)
        unit = unit_of(t, model.countries[0]._replace(year=0))
        words = dotted(
            unit if model.countries[0].measure != POPULATION else "",
            t("Figures: {source}", source=source),
        )
        return fine_print("source", words, rows=2, size=14, align=0)


SCREENS = Screens(
    RULES,
    HigherLowerScene,
    views=[
        ModeView(CLASSIC, StreakView),
        ModeView(CLOSE_CALL, StreakView),
        ModeView(PRACTICE, PracticeView),
        ModeView(QUIZ, QuizView),
        ModeView(QUESTION_DUEL, QuestionDuelView),
    ],
    chart=most_missed,
)
