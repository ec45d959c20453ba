"""The atlas's card about one country: its flag, its figures and the player's answers."""

from dataclasses import dataclass

from game.countries.country import REGION_NAMES, Country
from game.engine.text import N_, dotted
from game.engine.ui.layout import Column, Node, Row, altered
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import fine_print, strong, text
from game.features.atlas.art import AnswersArt
from game.features.atlas.model import RIGHT, Atlas, Knowledge, ranked
from game.games.higher_lower.measures import WORDINGS, unit_of, verdict_words
from game.ui.flags import flag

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
        name = strong("country-name", t.country(country.name), 26, rows=2, value=country.code)
        state = text("country-state", where, 16, Tone.ACCENT, state=knowledge.value)
        return [flag("country-flag", country, 40, 110), name, _spoken_for_each(state, country)]

    def facts(self) -> list[Node]:
        t, code = self.t, self.country.code
        rows = [self._fact(measure) for measure in WORDINGS if code in ranked(measure)]
        answers = self.atlas.answers.get(code, "")
        said = ", ".join(verdict_words(t, mark == RIGHT) for mark in answers)
        title_words = t("Your answers") if answers else t("Not asked yet")
        speech = f"{title_words}: {said}" if said else ""
        title = text("answers-caption", title_words, 15, Tone.QUIET, align=0, rows=2, speech=speech)
        widget = Widget("country-answers", "picture", value=answers, art=AnswersArt(answers))
        marks = Fill(widget, 24, 24)
        return [*rows, Row(title.grow(), marks.grow() if answers else None)]

    def _fact(self, measure: str) -> Node:
        t, all_ranked = self.t, ranked(measure)
        country, rank = all_ranked[self.country.code]
        place = t("no. {rank} of {all}", rank=rank, all=len(all_ranked))
        title_words = dotted(t(WORDINGS[measure].name), place)
        unit = unit_of(t, country)
        shown, speech = t.figure(country.figure), f"{t.rounded(country.figure)} {unit}"
        figure = strong(f"country-{measure}", shown, 20, value=country.figure, speech=speech)
        title = fine_print(f"rank-{measure}", title_words, 14, align=0, rows=2, value=rank)
        after = text(f"unit-{measure}", unit, 15, align=0, rows=2, speech="")
        return Column(title, Row(figure, after.grow(), gap=6), gap=-3)

    def sources(self) -> Node:
        source = self.t(WORDINGS["density"].source)  # density's credit names all three sources
        return fine_print("source", self.t("Figures: {source}", source=source), 13, align=0)


def _spoken_for_each(node: Node, country: Country) -> Node:
    """The node, made to speak again for each country, even where the words are the same."""
    return altered(node, animation_key=hash(country.code))
