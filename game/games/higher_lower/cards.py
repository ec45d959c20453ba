"""The two cards of a question, and the timer or the verdict between them."""

from functools import partial

from game.countries.country import POPULATION, Country, ratio
from game.engine.gfx import icons
from game.engine.gfx.icons import Icon
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Panel, Row, SameSize, entering
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.sizes import Length
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Entrance, Widget
from game.engine.widgets.buttons import ButtonArt
from game.engine.widgets.panels import PanelArt
from game.engine.widgets.text import Label, TextArt, caption, fine_print, in_room_for, reading
from game.games.higher_lower.art import COUNT_MS, BarsArt, CountUpArt, GivenAnswerArt
from game.games.higher_lower.measures import unit_of, wording_of
from game.games.higher_lower.model import HIGHER, LOWER, Streak
from game.play.flags import flag
from game.play.round_view import Play

ANSWERS = {HIGHER: N_("Higher"), LOWER: N_("Lower")}
AFTER_THE_COUNT = Entrance(offset=(0, 12), delay_ms=COUNT_MS, length_ms=180, fades=True)


class Cards:
    """Makes the widgets of the present question. In a tall window the cards stand upright."""

    # The least and the greatest height of a flag, and the gap above the answers.
    flag_heights: tuple[Length, Length] = 40, 126
    gap: Length = 22
    pad: tuple[Length, Length] = 24, 22

    def __init__(self, t: Translator, model: Streak, play: Play, upright: bool) -> None:
        self.t, self.model, self.play, self.upright = t, model, play, upright
        self.question = model.question
        self.align = 0.5 if upright else 0
        self.is_revealed = bool(self.question.answer) or model.over

    def known(self) -> Node:
        t, question = self.t, self.question
        figure = self.figure(
            country_figure(t, "population-known", question.known)._replace(speech="")
        )
        art = BarsArt(question.known.figure, question.next.figure if self.is_revealed else None)
        bars = Fill(Widget("bars", "picture", art=art, animation_key=self.is_revealed), 52, 52)
        foot = SameSize(bars, self.answer_buttons())
        lines = figure, self.unit("people", question.known)
        return self.card("known", question.known, lines, foot, Tone.HIGHLIGHT)

    def next(self, edge: Tone) -> Node:
        t, question = self.t, self.question
        if self.is_revealed:
            figure, unit = self.counting_figure(), self.unit("people-next", question.next)
        else:
            figure, unit = self.question_label(), Node()
        like_the_known = self.figure(country_figure(t, "", question.known))
        lines = SameSize(figure, like_the_known), SameSize(unit, self.unit("", question.known))
        return self.card("next", question.next, lines, self.answer_buttons(), edge)

    def card(
        self, side: str, country: Country, lines: tuple[Node, Node], foot: Node, edge: Tone
    ) -> Node:
        """One country's card. Its name takes the room of the longer one, so the cards match."""
        both = country, self.question.known, self.question.next
        names = (country_name(self.t, f"country-{side}", each, spoken=False) for each in both)
        labels = (Label(name, 30, bold=True, align=self.align, rows=2) for name in names)
        words = Column(SameSize(*labels), *lines, gap=-4)
        picture = flag(f"flag-{side}", country, *self.flag_heights)
        top = (
            Column(picture, words, gap=10)
            if self.upright
            else Row(picture.grow(), words.grow(1.7), gap=20)
        )
        return Panel(
            Widget(f"card-{side}", "panel", art=PanelArt(edge)),
            Column(top, foot, gap=self.gap),
            self.pad if self.upright else (24, 10),
        )

    def unit(self, id: str, country: Country) -> Node:
        return fine_print(id, unit_of(self.t, country), align=self.align, rows=2)

    def figure(self, widget: Widget) -> Node:
        return Label(widget, 44, bold=True, align=self.align, rows=1)

    def question_label(self) -> Node:
        """The "Higher or lower?" label. It speaks the known country only in the first question."""
        t, question = self.t, self.question
        speech = f"{t.country(question.next.name)}?"
        if len(self.model.questions) == 1:
            known, figure = question.known, t.rounded(question.known.figure)
            if known.measure != POPULATION:
                figure += " " + unit_of(t, known._replace(year=0))
            speech = f"{t.country(known.name)} {figure}. {speech}"
        widget = reading("question", t("Higher or lower?"), speech, TextArt(Tone.QUIET))
        return Label(widget, 26, align=self.align, rows=1 + self.upright)

    def counting_figure(self) -> Node:
        t, figure = self.t, self.question.next.figure
        widget = reading(
            "population-next", t.figure(figure), t.rounded(figure), CountUpArt(), figure
        )
        return self.figure(widget._replace(role="count-up"))

    def answer_buttons(self) -> Node:
        higher = self.answer_button(HIGHER, Intent.UP, icons.UP)
        lower = self.answer_button(LOWER, Intent.DOWN, icons.DOWN)
        if self.upright:
            return Column(higher, lower, gap=10)
        return Row(higher.grow(), lower.grow(), gap=14)

    def answer_button(self, answer: str, shortcut: Intent, arrow: Icon) -> Node:
        t, question = self.t, self.question
        widget = Widget(
            f"{answer}-button",
            "button",
            t(ANSWERS[answer]),
            enabled=not question.answer,
            art=ButtonArt(Tone.ACCENT, arrow),
            control=Control(
                partial(self.play, answer), shortcut=shortcut, default=True, silent=True, spoken=""
            ),
        )
        if question.answer == answer:
            right = "success", GivenAnswerArt(Tone.SUCCESS, icons.TICK), t("Correct")
            wrong = "error", GivenAnswerArt(Tone.DANGER, icons.CROSS), t("Wrong Answer")
            state, art, verdict = right if question.right else wrong
            widget = widget._replace(
                role="answer", state=state, art=art, speech=verdict, urgent=True
            )
        return Label(widget, 25, bold=True, pad=(8, 8), min_size=(0, 64), rows=1, has_icon=True)

    def middle(self, gauge: Widget) -> Node:
        """The gauge between the cards, over the ratio, in the colour of the country with more."""
        t, known, following = self.t, self.question.known, self.question.next
        has_more = following.figure > known.figure
        wording = wording_of(known)
        tone, than = (
            (Tone.ACCENT, t(wording.more)) if has_more else (Tone.HIGHLIGHT, t(wording.less))
        )
        times = ratio(known, following)
        factor = t.number(times, 2 if times < 1.1 else 1 if times < 10 else 0) + "×"
        words = Column(
            caption("ratio", factor, 32, tone, bold=True, value=round(times, 2)),
            caption("ratio-caption", than, 17, Tone.QUIET, rows=2),
            gap=-4,
        )
        shown = entering(words, AFTER_THE_COUNT) if self.question.answer else Node()
        return Column(Picture(gauge, 1, 96, 96), in_room_for(shown, 2, 31), gap=6)


def country_name(t: Translator, id: str, country: Country, *, spoken: bool = True) -> Widget:
    words = t.country(country.name)
    return reading(id, words, words if spoken else "", TextArt(), country.code or None)


def country_figure(t: Translator, id: str, country: Country, tone: Tone = Tone.HIGHLIGHT) -> Widget:
    """A country's figure as a widget. It is spoken rounded, as in "19 million"."""
    return reading(
        id, t.figure(country.figure), t.rounded(country.figure), TextArt(tone), country.figure
    )
