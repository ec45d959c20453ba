"""A question as two cards, two buttons and a map, and a finished one as bars."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.duel import seat_move, with_lag
from game.core.model import JsonObject
from game.countries.country import POPULATION, Country, ratio
from game.engine.gfx import icons
from game.engine.text import elided
from game.engine.ui.adaptive import IfItFits, hidden_with_large_text
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Box, Column, Node, Panel, Row, Scaled, Sized, altered
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import BLUE, GOLD, MINT, PINK, Colour, Tone, lip_of
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Entrance, Widget
from game.engine.widgets.buttons import ButtonArt
from game.engine.widgets.panels import piece
from game.engine.widgets.text import Label, TextArt, caption, reading, strong, subcaption
from game.games.higher_lower.art import SLIDE_MS, CountryCardArt, FigureBarArt
from game.games.higher_lower.layout import Backdrop
from game.games.higher_lower.map_art import MapArt, Pin
from game.games.higher_lower.measures import (
    WORDINGS,
    map_would_tell,
    question_of,
    relation,
    unit_of,
    verdict_words,
    wording_of,
    written,
)
from game.games.higher_lower.model import HIGHER, LOWER, Question, Streak
from game.round.duel import phone_flag, phone_verdict
from game.ui.flags import flag

Play = Callable[[str], None]
# The colours of the known and of the next country, on the map, the cards and the bars.
KNOWN_COLOUR, NEXT_COLOUR = GOLD, BLUE
_BUTTONS = {
    HIGHER: (Intent.UP, icons.CHEVRON_UP, MINT),
    LOWER: (Intent.DOWN, icons.CHEVRON_DOWN, PINK),
}
_PHONE_ANSWERS = {"answer-known": LOWER, "answer-next": HIGHER}


def two_cards(t: Translator, model: Streak, play: Play | None) -> Node:
    """The known country and the next. With `play`, pressing one says that it has more."""
    known, following, answer = model.question
    is_revealed, number = bool(answer) or model.over, len(model.questions)
    # Before the answer, more digits than usual would tell that the two are close.
    shown = _figure(t, "population-known", known, following if is_revealed else known)
    hidden = Widget("question", "text", "?", art=TextArt(Tone.DARK))
    if is_revealed:
        hidden = _figure(t, "population-next", following, known)

    def card(side: str, country: Country, figure: Widget, colour: Colour, move: str) -> Node:
        id, is_open = f"card-{side}", bool(play) and not is_revealed
        control = Control(partial(play, move), focusable=False, silent=True) if play else None
        speech = _spoken_question(t, model) if side == "next" else ""
        name = country_name(t, f"country-{side}", country, Tone.DARK)
        name = name._replace(speech=speech, control=control, enabled=is_open)
        one_row = Label(name, Scaled(32, 20))
        top: Sequence[Node] = (
            flag(f"flag-{side}", country, Scaled(84, 56), Scaled(84, 56)),
            Sized(Node(), min_height=8),
            IfItFits(one_row, Label(name, Scaled(22, 12), rows=2)),
        )
        if not (known.code or following.code):  # with no flags, the name is the picture
            large = IfItFits(Label(name, Scaled(44, 26)), Label(name, Scaled(28, 15), rows=3))
            top = [Sized(large, min_height=130)]
        unit = subcaption(f"unit-{side}", unit_of(t, country), Scaled(17, 12), tone=Tone.QUIET_DARK)
        lines = Column(*top, Label(figure, Scaled(46, 26)), unit, gap=-2)
        widget = Widget(id, "panel", enabled=is_open, art=CountryCardArt(colour), control=control)
        whole = Panel(widget, altered(lines, part_of=id), (16, 20))
        sliding = Entrance(number, (420, 0), length_ms=SLIDE_MS, fades=side == "next")
        return (altered(whole, entrance=sliding) if number > 1 else whole).grow()

    left = card("known", known, shown._replace(speech=""), KNOWN_COLOUR, LOWER)
    return Row(left, card("next", following, hidden, NEXT_COLOUR, HIGHER), gap=40)


def answer_button(t: Translator, question: Question, answer: str, play: Play) -> Node:
    """The one that was pressed shows whether it was right."""
    shortcut, arrow, colour = _BUTTONS[answer]
    control = Control(partial(play, answer), shortcut, default=True, silent=True, spoken="")
    id, words = f"{answer}-button", answer_words(t, question.known, answer)
    art = ButtonArt(colour, arrow)
    widget = Widget(id, "button", words, enabled=not question.answer, art=art, control=control)
    if question.answer == answer:
        state, tone, mark = ("error", Tone.DANGER, icons.CROSS)
        if question.right:
            state, tone, mark = "success", Tone.SUCCESS, icons.TICK
        art, speech = ButtonArt(tone, mark, is_always_lit=True), verdict_words(t, question.right)
        widget = widget._replace(role="answer", state=state, art=art, speech=speech, urgent=True)
    size = Scaled(34, 22)
    return Label(widget, size, pad=(10, 0), min_size=(0, 112), has_icon=True)


def question_line(t: Translator, question: Question) -> Node:
    """What is asked, and after the answer how the two compare."""
    known, following, answer = question
    name, size = elided(t.country(following.name), 30), Scaled(28, 16)
    if not answer:
        words = f"{known.question} {t(wording_of(known).asks, name=name)}".strip()
        return caption("asked", words, size)
    words = t.labelled(name, relation(t, known, following))
    times = round(ratio(known, following), 2)
    id, value = ("ratio", times) if known.has_ratio else ("relation", None)
    return caption(id, words, size, value=value, detail=words)


def question_map(model: Streak) -> Node:
    """The world behind everything, with the question's countries lit in this node's room."""
    known, following, answer = model.question
    pins = [Pin(known.code, KNOWN_COLOUR)]
    if answer or model.over or not map_would_tell(following):
        pins.append(Pin(following.code, NEXT_COLOUR))
    has_map = 2 * sum(bool(country.region) for country in model.countries) > len(model.countries)

    def widget(free: Box) -> Widget:
        art = MapArt(tuple(pins), free) if has_map else None
        return Widget("map", "map", art=art, animation_key=2 * len(model.questions) + len(pins))

    return Backdrop(widget)


def pair_card(t: Translator, question: Question) -> Node:
    """A finished question on paper: how the two compare, over a bar for each."""
    known, following, _ = question

    def row(side: str, country: Country, other: Country, colour: Colour) -> Node:
        share = 1 if country.figure >= other.figure else 1 / ratio(country, other)
        art = FigureBarArt(share, lip_of(colour)) if country.has_ratio else None
        named = country_name(t, f"country-{side}", country, Tone.DARK)
        name = Label(named, Scaled(22, 16), align=0, rows=2)
        shown = _figure(t, f"population-{side}", country, other)
        figure = Label(shown, Scaled(22, 16))
        words = IfItFits(Row(name.grow(), figure), Column(name, Row(figure, Node().grow()), gap=-4))
        bar = Fill(Widget(f"bar-{side}", "bar", art=art), 20, 20)
        picture = hidden_with_large_text(flag(f"flag-{side}", country, 50, 50))
        return Row(picture, Column(words, bar, gap=2).grow(), gap=16)

    words = t.labelled(t.country(following.name), relation(t, known, following))
    title = strong("relation", words, Scaled(26, 16), Tone.DARK, rows=3)
    rows = row("known", known, following, KNOWN_COLOUR), row("next", following, known, NEXT_COLOUR)
    unit = subcaption("unit", unit_of(t, known._replace(year=0)), 17, tone=Tone.QUIET_DARK, align=1)
    content = Column(title, *rows, hidden_with_large_text(unit), gap=Scaled(14, 4))
    return Column(piece(Widget("round-picture", "panel"), content, Tone.PAPER, (26, 22)))


def phone_question(model: Streak, chosen: str, t: Translator, is_late: bool = False) -> JsonObject:
    """A question as a phone shows it, to a seat that has given this answer or none yet."""
    known, following, truth = question = model.question

    def side(id: str, country: Country, figure: str) -> JsonObject:
        is_chosen, is_right = _PHONE_ANSWERS[id] == chosen, question.is_right(_PHONE_ANSWERS[id])
        state = "chosen" if is_chosen else ""
        if truth:
            state = "right" if is_right else "wrong" if is_chosen else ""
        return {
            "id": id,
            "text": t.country(country.name),
            "figure": figure,
            "unit": unit_of(t, country) if country.measure in WORDINGS else "",
            "picture": phone_flag(country.code),
            "state": state,
            "enabled": not (chosen or truth or is_late),
        }

    left = side("answer-known", known, written(t, known, following if truth else None))
    right = side("answer-next", following, written(t, following, known) if truth else "?")
    answers = [left, right]
    screen = {"step": str(len(model.questions)), "answers": answers}
    if is_late:
        return screen | {"status": t("Time's Up"), "mood": "sorry"}
    if truth:
        return screen | phone_verdict(t, question.is_right(chosen) if chosen else None)
    return screen | {"status": t("Answered") if chosen else question_of(t, known)}


def phone_answer(seat: int, tapped: str, lag_ms: int) -> str:
    answer = _PHONE_ANSWERS.get(tapped)
    return with_lag(seat_move(answer, seat), lag_ms) if answer else ""


def country_name(t: Translator, id: str, country: Country, tone: Tone = Tone.TEXT) -> Widget:
    words = t.country(country.name)
    return reading(id, words, words, TextArt(tone), country.code or None)


def answer_words(t: Translator, country: Country, answer: str) -> str:
    """Higher or Lower, and of years Later or Earlier."""
    return t(wording_of(country).answers[answer == HIGHER])


def _figure(t: Translator, id: str, country: Country, other: Country) -> Widget:
    """A figure as "49 million", with as many digits as tell it from the other country's."""
    words = written(t, country, other)
    return reading(id, words, words, TextArt(Tone.DARK), country.figure)


def _spoken_question(t: Translator, model: Streak) -> str:
    """The known country is spoken too, unless it was the last one to be asked about."""
    known, following, _ = model.question
    words = f"{t.country(following.name)}?"
    if any(before.next == known for before in model.questions[-2:-1]):
        return words
    unit = "" if known.measure == POPULATION else " " + unit_of(t, known._replace(year=0))
    asked = t(wording_of(known).asks, name=t.country(following.name))
    return f"{t.country(known.name)} {written(t, known)}{unit}. {asked}"
