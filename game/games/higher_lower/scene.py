"""Higher or Lower's screens, and its entry in the catalogue."""

from game.core.round import Record
from game.core.text import N_
from game.countries.builtin import built_in
from game.countries.country import Country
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
from game.scenes.regions import Area, Regions
from game.scenes.result import comparison
from game.ui.layout import Column, Flow, Node, Row
from game.ui.scene import Push
from game.ui.theme import BLUE, Tone
from game.ui.viewport import Viewport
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
        """The map lights up the countries that the round would draw on."""
        setup, body = self.runner.model.setup, regions.body
        options = self.option_rows()
        if setup.list_id:
            words = self.t("Use the built-in countries")
            options.append(Flow(button("built-in-button", words, self.use_built_in_list)))
        modes = self.column(viewport, "modes", *self.mode_cards(), gap=10)
        rules = self.rule_rows(viewport)
        areas: list[Area]
        if viewport.chosen_text_scale > 1 or regions.footer_rows > 1:
            free, lower = body.split_down(body.h * 0.27) if regions.tall else (body, body)
            left, right = lower.split_across(lower.w * 0.36, 20)
            if regions.tall:
                upper, right = lower.split_down(lower.h * 0.58, 10)
                left, beside = upper.split_across(upper.w / 2 - 10, 20)
                areas = [(beside, self.column(viewport, "rules", *rules, gap=20))]
            else:
                areas, options = [], [*options, *rules]
            areas += [
                (left, modes),
                (
                    right,
                    panel(
                        "choices", self.column(viewport, "options", *options, gap=8), pad=(14, 8)
                    ),
                ),
            ]
        else:
            upper, lower = body.split_down(body.h - 106 - 58 * bool(setup.list_id), 10)
            left, rest = upper.split_across(290)
            free, right = rest.split_across(rest.w - 290)
            pools = Row(*options[:2], gap=22)
            areas = [
                (left, modes),
                (right, self.column(viewport, "rules", *rules, gap=28)),
                (lower, self.column(viewport, "options", pools, *options[2:], gap=8)),
            ]
        countries = (
            self.services.own_list.countries
            if setup.list_id and self.services.own_list
            else built_in().countries
        )
        pins = tuple(
            Pin(c.code, Tone.ACCENT) for c in dealing.pool(countries, setup.options["pool"])
        )
        has_room = free is not body
        behind = (
            self.round_view.backdrop(MapArt(pins, free, whole_world=True)) if has_room else None
        )
        return self.screen(
            viewport, regions, *areas, (regions.footer, Row(self.start_button())), behind=behind
        )

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        box = regions.down_to_the_hint(regions.body)
        behind, areas = self.round_view.areas(viewport, box, regions.window)
        return self.screen(
            viewport, regions, *areas, header=self.play_header(), hint=HINT, behind=behind
        )

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        t, view, (stage, side) = self.t, self.round_view, regions.stage_and_side
        run = Column(view.round_picture(), self.last_question(), self.credit(), gap=8)
        rows = *view.result_rows(self.runner.is_new_best), comparison(t, self.runner)
        return self.screen(
            viewport,
            regions,
            (side, self.result_column(viewport, *rows)),
            (stage, panel("last-question", run, pad=(24, 14))),
            *self.result_footer(
                viewport, regions, button("review-button", t("Review"), self.review)
            ),
        )

    def last_question(self) -> Node:
        """Both countries with their figures, and the answer that was given."""
        t, question = self.t, self.runner.model.question

        def side(name: str, country: Country, tone: Tone) -> Node:
            words = Column(
                country_name(t, f"country-{name}", country, 19, align=0),
                population(t, f"population-{name}", country, 21, align=0, tone=tone),
                gap=-2,
            )
            return Row(flag(f"flag-{name}", country, 34, 34), words.grow(), gap=10).grow(2)

        given = t("You said higher") if question.answer == HIGHER else t("You said lower")
        said = (
            text("given-answer", given, 16, rows=3, tone=Tone.QUIET) if question.answer else Node()
        )
        return Row(
            side("known", question.known, Tone.HIGHLIGHT),
            said.grow(),
            side("next", question.next, Tone.ACCENT),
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
)
