"""The atlas's card about one country: its flag, its figures and the player's answers."""

from dataclasses import dataclass

from game.countries.country import REGION_NAMES, Country
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row, Transformed
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import caption, fine_print, text
from game.features.atlas.art import AnswersArt
from game.features.atlas.model import RIGHT, Atlas, Knowledge, ranked
from game.games.higher_lower.measures import WORDINGS, unit_of, verdict_words
from game.ui.flags import flag
from game.ui.wording import dotted

NAMES = {
    Knowledge.KNOWN: N_("Known"),
    Knowledge.LEARNING: N_("Learning"),
    Knowledge.NOT_MET: N_("Not met"),
}


@dataclass
class CountryCard:
    """Makes the parts of the card, which AtlasScene arranges to suit the window."""

    t: Translator
    atlas: Atlas
    country: Country

    def portrait(self) -> list[Node]:
        t, country, knowledge = self.t, self.country, self.atlas.knowledge(self.country)
        where = dotted(t(REGION_NAMES[country.region]), t(NAMES[knowledge]))
        return [
            flag("country-flag", country, 40, 110),
            text(
                "country-name", t.country(country.name), 26, bold=True, rows=2, value=country.code
            ),
            _spoken_for_each(
                text("country-state", where, 16, tone=Tone.ACCENT, state=knowledge.value), country
            ),
        ]

    def facts(self) -> list[Node]:
        t, code = self.t, self.country.code
        rows = [self._fact(measure) for measure in WORDINGS if code in ranked(measure)]
        answers = self.atlas.answers.get(code, "")
        said = ", ".join(verdict_words(t, mark == RIGHT) for mark in answers)
        title_words = t("Your answers") if answers else t("Not asked yet")
        title = text(
            "answers-caption",
            title_words,
            15,
            align=0,
            rows=2,
            tone=Tone.QUIET,
            speech=f"{title_words}: {said}" if said else "",
        )
        marks = Fill(
            Widget("country-answers", "picture", value=answers, art=AnswersArt(answers)), 24, 24
        )
        return [*rows, Row(title.grow(), marks.grow() if answers else None)]

    def _fact(self, measure: str) -> Node:
        t, all_ranked = self.t, ranked(measure)
        country, rank = all_ranked[self.country.code]
        title_words = dotted(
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
            fine_print(f"rank-{measure}", title_words, size=14, align=0, rows=2, value=rank),
            Row(figure, caption(f"unit-{measure}", unit, 15, align=0, rows=2).grow(), gap=6),
            gap=-3,
        )

    def sources(self) -> Node:
        source = self.t(WORDINGS["density"].source)  # density's credit names all three sources
        return fine_print("source", self.t("Figures: {source}", source=source), size=13, align=0)


def _spoken_for_each(node: Node, country: Country) -> Node:
    """The node, made to speak again for each country, even where the words are the same."""
    return Transformed(node, lambda widget: widget._replace(animation_key=hash(country.code)))
