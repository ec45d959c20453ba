"""Higher or Lower's screens, and its entry in the catalogue."""

from game.core.round import Record
from game.core.text import N_
from game.countries.builtin import built_in
from game.countries.country import Country
from game.countries.map import coarse_map
from game.games.higher_lower import dealing
from game.games.higher_lower.art import EmblemArt
from game.games.higher_lower.cards import country_name, population
from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.free_play import CountryFreePlay
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.model import HIGHER, Streak
from game.games.higher_lower.review import ReviewScene
from game.games.higher_lower.rules import RULES
from game.games.higher_lower.view import FLAGS_AHEAD, StreakView, view_of
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.scenes.regions import Regions
from game.scenes.result import comparison
from game.ui.layout import Column, Flow, Node, Row
from game.ui.scene import Push
from game.ui.theme import BLUE, Tone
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

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        """Where there is room, the map lies between the modes and the rules."""
        body, options, rules = regions.body, self.option_rows(), self.rule_rows(viewport)
        modes = self.column(viewport, "modes", *self.mode_cards(), gap=10)
        emblem = self.game.emblem_picture(0, 84)
        start = regions.footer, Row(self.start_button())
        if regions.is_enlarged and not regions.tall:
            left, right = body.split_across(body.w * 0.36, 20)
            left = regions.down_to_the_hint(left)
            start = regions.footer._replace(x=right.x, w=right.w), Row(self.start_button())
            others = self.column(viewport, "options", *options, *rules, emblem)
            return self.screen(viewport, regions, (left, modes), (right, others), start)
        if regions.footer_rows == 1 and options:  # the difficulties beside the regions
            options = [Row(*options[:2], gap=40), *options[2:]]
        choices = self.column(viewport, "options", *options, gap=8)
        height = min(choices.heights(viewport, body.w).maximum, body.h * 0.42)
        upper, lower = body.split_down(body.h - height - 18, 10)
        if regions.tall:
            free, rest = upper.split_down(upper.h * 0.38 / viewport.chosen_text_scale**2)
            left, right = rest.split_across(rest.w / 2 - 10, 20)
        else:
            left, rest = upper.split_across(290)
            free, right = rest.split_across(rest.w - 320)
        areas = (
            (left, modes),
            (right, self.column(viewport, "rules", emblem, *rules, gap=20)),
            (lower, choices),
        )
        return self.screen(viewport, regions, *areas, start, behind=self.pool_map(free))

    def option_rows(self) -> list[Node]:
        rows = super().option_rows()
        if self.runner.model.setup.list_id:
            words = self.t("Use the built-in countries")
            rows.append(Flow(button("built-in-button", words, self.use_built_in_list)))
        return rows

    def pool_map(self, free: Box) -> Node:
        """The whole world, with the countries that the round draws on lit up."""
        setup, own = self.runner.model.setup, self.services.own_list
        countries = (own if own and setup.list_id else built_in()).countries
        codes = {country.code for country in dealing.pool(countries, setup.options["pool"])}
        pins = tuple(Pin(code, Tone.ACCENT) for code in sorted(codes))
        return self.round_view.backdrop(MapArt(pins, free, whole_world=True))

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        box = regions.down_to_the_hint(regions.body)
        behind, areas = self.round_view.areas(viewport, box, regions.window)
        return self.screen(
            viewport, regions, *areas, header=self.play_header(), hint=HINT, behind=behind
        )

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        t, view, (stage, side) = self.t, self.round_view, regions.stage_and_side
        run = Column(view.round_picture(), self.last_question(), self.credit(), gap=8)
        rows = (
            *view.result_rows(self.runner.is_new_best),
            comparison(t, self.runner),
            *self.award_rows(regions),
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
                population(t, f"population-{name}", country, 21, align=align, tone=tone),
                gap=-2,
            )
            parts = flag(f"flag-{name}", country, 34, 34), words.grow()
            return Row(*parts[:: -1 if align else 1], gap=10).grow(2)

        given = t("You said higher") if question.answer == HIGHER else t("You said lower")
        said = (
            text("given-answer", given, 16, rows=3, tone=Tone.QUIET) if question.answer else Node()
        )
        return Row(
            side("known", question.known, Tone.HIGHLIGHT, 0),
            said.grow(),
            side("next", question.next, Tone.ACCENT, 1),
        )

    def credit(self) -> Node:
        t = self.t
        source = self.runner.model.setup.list_name or t(
            "Country State City, checked against the CIA World Factbook"
        )
        return fine_print("source", t("Figures: {source}", source=source), rows=1, size=14, align=0)


GAME = Game(
    rules=RULES,
    accent=BLUE,
    emblem=EmblemArt(),
    scene=HigherLowerScene,
    round_view=view_of,
    chart=most_missed,
    free_play=CountryFreePlay,
    plays_own_lists=True,
    preload=coarse_map,
)
