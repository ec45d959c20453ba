"""The two cards of a question, and a finished question as bars."""

from functools import partial
from math import inf

from game.countries.country import POPULATION, Country, ratio
from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.adaptive import IfItFits, dropped_first
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, TopColumn, Transformed, part_of
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Length, Scaled
from game.engine.ui.theme import BLUE, GOLD, MINT, PINK, Colour, Tone, lip_of
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.panels import PieceArt, piece
from game.engine.widgets.text import Label, TextArt, caption, reading, text
from game.games.higher_lower.art import COUNT_MS, AnswerArt, CountUpArt, FigureBarArt
from game.games.higher_lower.layout import Overhang
from game.games.higher_lower.measures import relation, unit_of, wording_of, written
from game.games.higher_lower.model import HIGHER, LOWER, Question, Streak
from game.play.flags import flag
from game.play.round_view import Play

ANSWERS = {HIGHER: N_("Higher"), LOWER: N_("Lower")}
BUTTONS = {
    HIGHER: (Intent.UP, icons.CHEVRON_UP, MINT),
    LOWER: (Intent.DOWN, icons.CHEVRON_DOWN, PINK),
}
# The colours of the known and of the next country, on the map and in the bars.
KNOWN_COLOUR, NEXT_COLOUR = GOLD, BLUE


class Cards:
    """Makes the cards of the present question. Pressing one says that it has the larger figure."""

    flag_height: Length = Scaled(104, 70)

    def __init__(self, t: Translator, model: Streak, play: Play) -> None:
        self.t, self.model, self.play, self.question = t, model, play, model.question
        self.is_revealed = bool(self.question.answer) or model.over

    def known(self) -> Node:
        known, following, _ = self.question
        # More digits than usual would tell that the two are close.
        figure = rounded_figure(
            self.t, "population-known", known, following if self.is_revealed else known
        )
        lines = self.figure(figure._replace(speech="")), self.unit("people", known)
        return self.card("known", known, LOWER, Sized(Column(*lines, gap=-4), max_height=inf))

    def next(self) -> Node:
        known, following, _ = self.question
        if not self.is_revealed:
            widget = Widget("question", "text", "?", art=TextArt(Tone.QUIET_DARK))
        else:
            widget = rounded_figure(self.t, "population-next", following, known)
            widget = widget._replace(art=CountUpArt(following.has_ratio), role="count-up")
        foot = Column(self.figure(widget), self.answer_buttons(), gap=0)
        return self.card("next", following, HIGHER, foot)

    def card(self, side: str, country: Country, answer: str, foot: Node) -> Node:
        id, control = f"card-{side}", self.pressing(answer)
        is_open = control is not None and not self.is_revealed
        name = country_name(self.t, f"country-{side}", country, Tone.DARK)._replace(
            speech=self.question_words() if side == "next" else "", control=control, enabled=is_open
        )
        lines = TopColumn(
            IfItFits(
                Label(name, Scaled(32, 20), bold=True, rows=1),
                Label(name, Scaled(22, 12), bold=True, rows=2),
            ),
            foot,
            gap=-4,
        )
        under_flag = Sized(Node(), min_height=Scaled(38, 20))
        content = Column(under_flag, lines, gap=0)
        card = Panel(
            Widget(id, "panel", enabled=is_open, art=PieceArt(), control=control), content, (16, 18)
        )
        picture = part_of(id, flag(f"flag-{side}", country, self.flag_height, self.flag_height))
        return Overhang(Transformed(card, partial(sharing_press, id)), picture)

    def pressing(self, answer: str) -> Control | None:
        """Keys and pads have the two buttons, so only the pointer needs this."""
        return Control(partial(self.play, answer), focusable=False, silent=True)

    def question_words(self) -> str:
        """The known country is spoken only in the first question."""
        t, (known, following, _) = self.t, self.question
        words = f"{t.country(following.name)}?"
        if len(self.model.questions) > 1:
            return words
        unit = "" if known.measure == POPULATION else " " + unit_of(t, known._replace(year=0))
        return f"{t.country(known.name)} {written(t, known)}{unit}. {words}"

    def unit(self, id: str, country: Country) -> Node:
        words = unit_of(self.t, country)
        return text(id, words, 19, rows=2, tone=Tone.QUIET_DARK, speech="", detail=words)

    def figure(self, widget: Widget) -> Node:
        return Label(widget, Scaled(48, 28), bold=True, rows=1)

    def answer_buttons(self) -> Node | None:
        return Row(*(self.answer_button(answer).grow() for answer in ANSWERS), gap=10)

    def answer_button(self, answer: str) -> Node:
        t, question, (shortcut, arrow, colour) = self.t, self.question, BUTTONS[answer]
        widget = Widget(
            f"{answer}-button",
            "button",
            answer_words(t, question.known, answer),
            enabled=not question.answer,
            art=AnswerArt(colour, arrow),
            control=Control(
                partial(self.play, answer), shortcut=shortcut, default=True, silent=True, spoken=""
            ),
        )
        if question.answer == answer:
            right = "success", AnswerArt(Tone.SUCCESS, icons.TICK, COUNT_MS), t("Correct")
            wrong = "error", AnswerArt(Tone.DANGER, icons.CROSS, COUNT_MS), t("Wrong Answer")
            state, art, verdict = right if question.right else wrong
            widget = widget._replace(
                role="answer", state=state, art=art, speech=verdict, urgent=True
            )
        return Label(widget, Scaled(25, 16), bold=True, pad=(6, 0), min_size=(0, 92), rows=1)


def sharing_press(card_id: str, widget: Widget) -> Widget:
    """All on a card sinks with it, but for the buttons, which are pressed by themselves."""
    is_own = widget.id == card_id or widget.role in ("button", "answer")
    return widget if is_own else widget._replace(part_of=card_id)


def country_name(t: Translator, id: str, country: Country, tone: Tone = Tone.TEXT) -> Widget:
    words = t.country(country.name)
    return reading(id, words, words, TextArt(tone), country.code or None)


def rounded_figure(t: Translator, id: str, country: Country, other: Country) -> Widget:
    """A figure as "49 million", with as many digits as tell it from the other country's."""
    words = written(t, country, other)
    return reading(id, words, words, TextArt(Tone.DARK), country.figure)


def pair_card(t: Translator, question: Question) -> Node:
    """A finished question on paper: how the two compare, over a bar for each."""
    known, following, _ = question

    def row(side: str, country: Country, other: Country, colour: Colour) -> Node:
        share = 1 if country.figure >= other.figure else 1 / ratio(country, other)
        art = FigureBarArt(share, lip_of(colour)) if country.has_ratio else None
        name = Label(
            country_name(t, f"country-{side}", country, Tone.DARK), 21, bold=True, align=0, rows=2
        )
        figure = Label(
            rounded_figure(t, f"population-{side}", country, other), 21, bold=True, rows=1
        )
        words = IfItFits(Row(name.grow(), figure), Column(name, Row(figure, Node().grow()), gap=-4))
        bar = Fill(Widget(f"bar-{side}", "bar", art=art), 20, 20)
        picture = dropped_first(flag(f"flag-{side}", country, 50, 50))
        return Row(picture, Column(words, bar, gap=2).grow(), gap=16)

    words = t.labelled(t.country(following.name), relation(t, known, following))
    title = text("relation", words, Scaled(24, 16), bold=True, rows=3, tone=Tone.DARK)
    rows = row("known", known, following, KNOWN_COLOUR), row("next", following, known, NEXT_COLOUR)
    unit = caption("unit", unit_of(t, known._replace(year=0)), 17, Tone.QUIET_DARK, align=1)
    content = Column(title, *rows, dropped_first(unit), gap=Scaled(14, 4))
    return piece(Widget("round-picture", "panel"), content, Tone.PAPER, (26, 22))


def answer_words(t: Translator, country: Country, answer: str) -> str:
    """Higher or Lower, and of years Later or Earlier."""
    return t(wording_of(country).answers[answer == HIGHER])
