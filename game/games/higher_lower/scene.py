"""Higher or Lower's screens."""

from functools import partial
from typing import Any

from game.core.model import Score
from game.core.round import Record
from game.core.text import N_
from game.countries.builtin import built_in
from game.countries.country import MAX_DEALT, POPULATION, Country
from game.countries.map import coarse_map
from game.games.higher_lower.atlas import Atlas, Knowledge
from game.games.higher_lower.atlas_card import ranked
from game.games.higher_lower.cards import country_name, figure_text
from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.dealing import drawn_from
from game.games.higher_lower.duel import Duel
from game.games.higher_lower.duel_view import QuestionDuelView
from game.games.higher_lower.lists_panel import ListsPanel
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.measures import WORDINGS, unit_of, wording_of
from game.games.higher_lower.model import HIGHER, Practice, Quiz, Streak
from game.games.higher_lower.quiz import open_quizzes, quiz_exports, quizzes_button
from game.games.higher_lower.review import ReviewScene
from game.games.higher_lower.view import FLAGS_AHEAD, PracticeView, QuizView, StreakView
from game.gfx import icons
from game.scenes.game import Screens
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint, dotted
from game.scenes.regions import Regions
from game.scenes.result import code_with_copy, comparison
from game.scenes.round_view import Play, RoundView
from game.services import Services
from game.ui.layout import Column, Flow, Node, Row
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.viewport import Box, Viewport
from game.widgets.buttons import button
from game.widgets.panels import flag, panel
from game.widgets.text import fine_print, text

HINT = Hint(
    N_("Click Higher or Lower"),
    N_("Tap Higher or Lower"),
    N_("{up} for higher · {down} for lower"),
    spoken=False,
)


class HigherLowerScene(GameScene[Streak]):
    """The map lies behind the start and the round. It adds End Game, and Review on the result."""

    round_view: StreakView
    hint = HINT
    finale_anchor = "final-score"

    def end_game(self) -> None:
        self.react(self.runner.end_early())

    def new_round(self) -> None:
        super().new_round()
        self.lists = ListsPanel(self.services, self.game, self.new_round) if self.chooser else None
        self.atlas_before = self.atlas = Atlas.of(self.services.store)

    def review(self) -> Push:
        return Push(ReviewScene(self.services, self.runner.model.questions))

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        self.atlas = Atlas.of(self.services.store)
        coming = self.source.deal(self.services.settings.pace).items[:FLAGS_AHEAD]
        self.services.flags.prefetch(item["code"] or "" for item in coming)

    def round_buttons(self) -> list[Node]:
        return [button("end-button", self.t("End Game"), self.end_game)]

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        """The modes, and beside them the map or a list's preview, the rules and the options."""
        own = self.services.own_list if self.lists else None
        preview = self.lists.preview(own) if self.lists and own else []
        options = [*([self.lists.choices(own)] if self.lists and own else []), *self.option_rows()]
        kept_shown = 2 if viewport.width >= 1200 else 1
        lists = Flow(*self.lists.chips(kept_shown), gap=8) if self.lists else None
        code = self.quiz_code(stacked=True)
        rules = [code or self.game.emblem_picture(0, 84), *self.rule_rows(viewport)]
        modes = self.column(viewport, "modes", *self.mode_cards(), gap=8)
        body, footer, start = regions.body, regions.footer, Row(self.start_button())
        if regions.is_enlarged:
            left, right = (
                body.split_down(body.h * 0.36, 10)
                if regions.tall
                else body.split_across(body.w * 0.36, 20)
            )
            if not regions.tall:
                left, footer = regions.down_to_the_hint(left), footer._replace(x=right.x, w=right.w)
            others = self.column(
                viewport, "options", *preview, *options, lists, *rules[1:], rules[0]
            )
            return self.screen(viewport, regions, (left, modes), (right, others), (footer, start))
        if not regions.tall:
            left, body = regions.down_to_the_hint(body).split_across(270, 20)
            body, footer = body.split_down(body.h - 72, 6)
        choices = self.column(viewport, "options", *options, gap=6)
        upper, lower = body.split_down(body.h - choices.heights(viewport, body.w).minimum - 16, 8)
        if regions.tall:
            free, rest = upper.split_down(upper.h * 0.34, 8)
            left, right = rest.split_across(rest.w / 2 - 10, 20)
            foot: Node = Column(lists, start, gap=8)
        else:
            free, right = upper.split_across(upper.w - 330, 20)
            foot = Row((lists or Node()).grow(), start)
        if preview and free.w < 400:  # there is room for only one of the two
            free, rules = upper, []
            preview += filter(None, [self.quiz_code(stacked=False)])
        areas = (
            (left, modes),
            (
                free,
                panel("list-preview", Column(*preview, gap=4), pad=(20, 10)) if preview else None,
            ),
            (right, self.column(viewport, "rules", *rules, gap=12) if rules else None),
            (lower, choices),
            (footer, foot),
        )
        return self.screen(viewport, regions, *areas, behind=self.pool_map(free))

    def quiz_code(self, stacked: bool) -> Node | None:
        """A teacher can hand it out without playing."""
        if not (
            self.runner.mode.is_quiz and (code := self.code_for(self.runner.model.setup, Score(0)))
        ):
            return None
        return code_with_copy(self.services, code, stacked, is_quiz=True)

    def pool_map(self, free: Box) -> Node:
        """The whole world, with the countries that the round draws on lit up."""
        setup, own = self.runner.model.setup, self.services.own_list
        pool = drawn_from(own if own and setup.list_id else built_in(), setup)
        codes = sorted({country.code for country in pool[:MAX_DEALT]})
        pins = tuple(Pin(code, Tone.ACCENT) for code in codes)
        return self.round_view.backdrop(MapArt(pins, free, whole_world=True))

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        box = regions.down_to_the_hint(regions.body)
        behind, areas = self.round_view.areas(viewport, box, regions.window)
        return self.screen(
            viewport, regions, *areas, header=self.play_header(), hint=HINT, behind=behind
        )

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        t, view, (stage, side) = self.t, self.round_view, regions.stage_and_side
        gain = self.atlas_gain()
        run = Column(
            view.round_picture(),
            self.last_question(),
            None if regions.is_enlarged else gain,
            self.credit(),
            gap=6,
        )
        rows = (
            *view.result_rows(self.runner.is_new_best),
            comparison(t, self.runner),
            *self.award_rows(regions),
            gain if regions.is_enlarged else None,
            self.quiz_table_button(),
        )
        return self.screen(
            viewport,
            regions,
            (side, self.result_column(viewport, regions, *rows)),
            (stage, panel("last-question", run, pad=(24, 14))),
            *self.result_footer(
                viewport, regions, button("review-button", t("Review"), self.review)
            ),
        )

    def last_question(self) -> Node:
        """Both countries with their figures, and the answer that was given."""
        t, question = self.t, self.runner.model.question

        def side(name: str, country: Country, tone: Tone, align: float) -> Node:
            words = Column(
                country_name(t, f"country-{name}", country, 19, align=align),
                figure_text(t, f"population-{name}", country, 21, align=align, tone=tone),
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

    def atlas_gain(self) -> Node | None:
        """A round of an own list teaches the atlas nothing."""
        if self.runner.model.setup.list_id:
            return None
        known = self.atlas.count(Knowledge.KNOWN) - self.atlas_before.count(Knowledge.KNOWN)
        met = self.atlas_before.count(Knowledge.NOT_MET) - self.atlas.count(Knowledge.NOT_MET)
        gained, found = f"{known:+}".replace("-", "−"), f"+{met}"
        words = self.t("Atlas: {known} known, {met} met", known=gained, met=found)
        return text(
            "atlas-gain",
            words,
            17,
            bold=True,
            align=0,
            rows=2,
            tone=Tone.ACCENT,
            icon=icons.GLOBE,
            value=known,
        )

    def quiz_table_button(self) -> Node | None:
        if not self.runner.mode.is_quiz:
            return None
        return Row(
            button(
                "quiz-button",
                self.t("Quiz results"),
                partial(open_quizzes, self.services, self.game),
            )
        )


def view_of(services: Services, model: Streak, play: Play | None) -> RoundView[Any]:
    if isinstance(model, Duel):
        return QuestionDuelView(services, model, play)
    views: dict[type[Streak], type[StreakView]] = {Practice: PracticeView, Quiz: QuizView}
    return views.get(type(model), StreakView)(services, model, play)


SCREENS = Screens(
    scene=HigherLowerScene,
    round_view=view_of,
    chart=most_missed,
    list_rows=lambda *arguments: ListsPanel(*arguments).rows,
    records_button=quizzes_button,
    exports=quiz_exports,
    preloads=(coarse_map, *(partial(ranked, measure) for measure in WORDINGS)),
)
