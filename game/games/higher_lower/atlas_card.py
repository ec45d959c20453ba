"""The atlas's card about one country: its flag, its figures and the player's answers."""

from dataclasses import dataclass
from functools import cache

from game.core.text import N_
from game.countries.builtin import built_in
from game.countries.country import Country
from game.games.higher_lower.atlas import RIGHT, Atlas, Knowledge
from game.games.higher_lower.atlas_art import AnswersArt
from game.games.higher_lower.measures import WORDINGS, unit_of
from game.games.higher_lower.rules import REGIONS
from game.scenes.page import dotted
from game.ui.layout import (
    Column,
    Fill,
    Node,
    Row,
    Transformed,
)
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.widget import Widget
from game.widgets.panels import flag
from game.widgets.text import fine_print, text

NAMES = {
    Knowledge.KNOWN: N_("Known"),
    Knowledge.LEARNING: N_("Learning"),
    Knowledge.NOT_MET: N_("Not met"),
}


@cache
def ranked(measure: str) -> dict[str, tuple[Country, int]]:
    """Each country with its rank. Equal figures share one."""
    countries = built_in(None, measure).countries
    figures = sorted((country.figure for country in countries), reverse=True)
    return {country.code: (country, 1 + figures.index(country.figure)) for country in countries}


@dataclass
class CountryCard:
    """The parts of the card. The scene arranges them to suit the window."""

    t: Translator
    atlas: Atlas
    country: Country

    def portrait(self) -> list[Node]:
        t, country, knowledge = self.t, self.country, self.atlas.knowledge(self.country)
        where = dotted(t(REGIONS[country.region]), t(NAMES[knowledge]))
        return [
            flag("country-flag", country, 40, 110),
            text(
                "country-name", t.country(country.name), 26, bold=True, rows=2, value=country.code
            ),
            anew(
                text("country-state", where, 16, tone=Tone.ACCENT, state=knowledge.value), country
            ),
        ]

    def facts(self) -> list[Node]:
        t, code = self.t, self.country.code
        rows = [self.fact(measure) for measure in WORDINGS if code in ranked(measure)]
        answers = self.atlas.answers.get(code, "")
        said = ", ".join(t("Correct") if mark == RIGHT else t("Wrong Answer") for mark in answers)
        caption = t("Your answers") if answers else t("Not asked yet")
        title = text(
            "answers-caption",
            caption,
            15,
            align=0,
            rows=2,
            tone=Tone.QUIET,
            speech=f"{caption}: {said}" if said else "",
        )
        marks = Fill(
            Widget("country-answers", "picture", value=answers, art=AnswersArt(answers)), 24, 24
        )
        return [*rows, Row(title.grow(), marks.grow() if answers else None)]

    def fact(self, measure: str) -> Node:
        t, all_ranked = self.t, ranked(measure)
        country, rank = all_ranked[self.country.code]
        caption = dotted(
            t(WORDINGS[measure].name), t("no. {rank} of {all}", rank=rank, all=len(all_ranked))
        )
        unit = unit_of(t, country)
        figure = text(
            f"country-{measure}",
            t.figure(country.figure),
            20,
            bold=True,
            rows=1,
            value=country.figure,
            speech=f"{t.rounded(country.figure)} {unit}",
        )
        return Column(
            text(
                f"rank-{measure}",
                caption,
                14,
                align=0,
                rows=2,
                tone=Tone.QUIET,
                value=rank,
                speech="",
                detail=caption,
            ),
            Row(
                figure, text(f"unit-{measure}", unit, 15, align=0, rows=2, speech="").grow(), gap=6
            ),
            gap=-3,
        )

    def sources(self) -> Node:
        source = self.t(WORDINGS["density"].source)  # which draws on all three
        return fine_print("source", self.t("Figures: {source}", source=source), size=13, align=0)


def anew(node: Node, country: Country) -> Node:
    """It is spoken again for each country, even where the words are the same."""
    return Transformed(node, lambda widget: widget._replace(animation_key=hash(country.code)))
