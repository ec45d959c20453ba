"""What stands beside the grid: a sample question, and how many entries there are."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import islice

from game.engine.text import elided
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import SceneChange, Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.panels import piece
from game.engine.widgets.text import strong, text
from game.features.tables.reader.dates import DAY_FIRST, MONTH_FIRST
from game.features.tables.reader.reading import OwnList
from game.features.tables.source import Kind
from game.games.higher_lower.measures import question_of, written

_SIZE = Scaled(21, 14)


def sample(t: Translator, own: OwnList) -> Node:
    """Two cards, as the game will show them. The table has to be playable."""
    if own.pairs:
        title, cards = t("A pair will look like this"), [(word, "") for word in own.pairs[0]]
    else:
        first, second = islice(own.by_row.values(), 2)
        title = question_of(t, first)
        cards = [(t.country(each.name), written(t, each, exact=True)) for each in (first, second)]

    def card(id: str, name: str, figure: str) -> Node:
        above = strong(f"{id}-name", elided(name, 40), _SIZE, Tone.DARK, rows=3)
        under = text(f"{id}-figure", figure, _SIZE, Tone.DARK, rows=2) if figure else None
        lines = Column(above, under, gap=0)
        return piece(Widget(id, "panel"), Sized(lines, min_height=84), Tone.PAPER, (8, 12)).grow()

    both = Row(*(card(f"sample-{n}", *each) for n, each in enumerate(cards, 1)))
    return Column(strong("sample-title", title, Scaled(24, 14), rows=2), both, gap=8)


def date_question(t: Translator, own: OwnList, choose: Callable[[str], SceneChange | None]) -> Node:
    """For a column in which nothing tells whether the day or the month comes first."""
    first, second, year = map(int, re.findall(r"\d+", own.open_date)[-3:])
    days = {DAY_FIRST: (second, first), MONTH_FIRST: (first, second)}
    dates = {order: t.date(date(year, *days[order])) for order in days}
    buttons = (button(f"{o}-button", dates[o], partial(choose, o), Tone.PAPER) for o in days)
    words = t("Which day is {text}?", text=own.open_date)
    return Column(strong("table-question", words, Scaled(24, 14), rows=2), Flow(*buttons))


def tally(t: Translator, own: OwnList) -> Node:
    words = t.plural("{n} entry", "{n} entries", own.count)
    if own.kind is Kind.WORDS:
        words = t.plural("{n} pair", "{n} pairs", own.count)
    size = Scaled(28, 16)
    return strong("table-count", words, size, Tone.SUCCESS, value=own.count)
