"""Facts about a stop's country. Each is worked out from the built-in data, so none can be stale."""

from collections.abc import Sequence

from game.countries.builtin import built_in, read_data
from game.countries.country import Country, ratio
from game.engine.text import Nn_
from game.engine.ui.translation import Translator


def facts_about(t: Translator, country: Country, last: Country | None) -> list[str]:
    """Facts about a country, the most striking first. `last` is the country of the stop before.

    Each stands after the country's name, which so needs no article or case in any language.
    """
    areas = {each.code: each for each in built_in(None, "area").countries}
    area, facts = areas[country.code], []
    if leads(country, built_in().pool(country.region)):
        facts.append(t("No country in this part of the world has more people."))
    if leads(area, built_in(None, "area").pool(country.region)):
        facts.append(t("No country in this part of the world is larger."))
    if last and 2.5 <= (times := ratio(area, areas[last.code])) <= 20:
        is_larger = area.figure > areas[last.code].figure
        words = Nn_("It would fit about {n} times into our last stop!")
        if is_larger:
            words = Nn_("About {n} times as large as our last stop!")
        facts.append(t.plural(words, words, round(times)))
    if names := read_data("capitals").get(country.code):
        facts.append(t("Its capital is {city}.", city=names.get(t.language, names["en"])))
    facts.append(t("Its population is about {n}.", n=t.rounded(country.figure)))
    place = t.labelled(t("We are here"), t.country(country.name))
    return [f"{place}. {fact}" for fact in facts]


def leads(country: Country, among: Sequence[Country]) -> bool:
    """Whether every source puts it first."""
    return all(country.low > other.high for other in among if other.code != country.code)
