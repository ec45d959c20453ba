"""The two cards of a question, and the timer or the verdict between them."""

from functools import partial

from game.core.text import N_
from game.countries.country import POPULATION, Country, ratio
from game.games.higher_lower.art import COUNT_MS, BarsArt, CountUpArt, GivenAnswerArt
from game.games.higher_lower.measures import unit_of, wording_of
from game.games.higher_lower.model import HIGHER, LOWER, Streak
from game.gfx import icons
from game.gfx.icons import Icon
from game.scenes.round_view import Play
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Node, Panel, Picture, Row, SameSize, entering
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.widget import Control, Entrance, Widget
from game.widgets.buttons import ButtonArt
from game.widgets.panels import PanelArt, flag
from game.widgets.text import Label, in_room_for, text

ANSWERS = {HIGHER: N_("Higher"), LOWER: N_("Lower")}
AFTER_THE_COUNT = Entrance(offset=(0, 12), delay_ms=COUNT_MS, length_ms=180, fades=True)


class Cards:
    """Makes the widgets of the present question. In a tall window the cards stand upright."""

    def __init__(
        self, t: Translator, model: Streak, play: Play, upright: bool, has_room: bool = True
    ) -> None:
        """Without room, the flags are small and the rows close together."""
        self.flag_heights, self.gap = ((40, 126), 22) if has_room else ((24, 60), 2)
        self.t, self.model, self.play, self.upright = t, model, play, upright
        self.question = model.question
        self.align = 0.5 if upright else 0
        self.is_revealed = bool(self.question.answer) or model.over

    def known(self) -> Node:
        t, question = self.t, self.question
        figure = figure_text(
            t, "population-known", question.known, 44, align=self.align, spoken=False
        )
        art = BarsArt(question.known.figure, question.next.figure if self.is_revealed else None)
        bars = Fill(Widget("bars", "picture", art=art, animation_key=self.is_revealed), 52, 52)
        foot = SameSize(bars, self.answer_buttons())
        return self.card(
            "known",
            question.known,
            (figure, self.unit("people", question.known)),
            foot,
            Tone.HIGHLIGHT,
        )

    def next(self, edge: Tone) -> Node:
        t, question = self.t, self.question
        if self.is_revealed:
            figure, unit = self.counting_figure(), self.unit("people-next", question.next)
        else:
            figure, unit = self.asking(), Node()
        like_the_known = figure_text(t, "", question.known, 44)
        lines = SameSize(figure, like_the_known), SameSize(unit, self.unit("", question.known))
        return self.card("next", question.next, lines, self.answer_buttons(), edge)

    def card(
        self, side: str, country: Country, lines: tuple[Node, Node], foot: Node, edge: Tone
    ) -> Node:
        """Each name takes the room of the longer of the two, so that the cards match."""
        both = country, self.question.known, self.question.next
        names = (
            country_name(self.t, f"country-{side}", c, 30, align=self.align, spoken=False)
            for c in both
        )
        words = Column(SameSize(*names), *lines, gap=-4)
        picture = flag(f"flag-{side}", country, *self.flag_heights)
        top = (
            Column(picture, words, gap=10)
            if self.upright
            else Row(picture.grow(), words.grow(1.7), gap=20)
        )
        return Panel(
            Widget(f"card-{side}", "panel", art=PanelArt(edge)),
            Column(top, foot, gap=self.gap),
            (max(14, self.gap + 2), max(10, self.gap) if self.upright else 10),
        )

    def unit(self, id: str, country: Country) -> Node:
        words = unit_of(self.t, country)
        return text(
            id, words, 18, align=self.align, rows=2, tone=Tone.QUIET, speech="", detail=words
        )

    def asking(self) -> Node:
        """After the first question, the known country has just been heard as the next one."""
        t, question = self.t, self.question
        speech = f"{t.country(question.next.name)}?"
        if len(self.model.questions) == 1:
            known, figure = question.known, t.rounded(question.known.figure)
            if known.measure != POPULATION:
                figure += " " + unit_of(t, known._replace(year=0))
            speech = f"{t.country(known.name)} {figure}. {speech}"
        words = t("Higher or lower?")
        return text(
            "question",
            words,
            26,
            align=self.align,
            rows=1 + self.upright,
            tone=Tone.QUIET,
            speech=speech,
            detail=words,
        )

    def counting_figure(self) -> Node:
        figure = self.question.next.figure
        words = self.t.figure(figure)
        widget = Widget(
            "population-next",
            "count-up",
            words,
            value=figure,
            art=CountUpArt(),
            speech=self.t.rounded(figure),
            detail=words,
        )
        return Label(widget, 44, bold=True, align=self.align, rows=1)

    def answer_buttons(self) -> Node:
        higher = self.answer_button(HIGHER, Intent.UP, icons.UP)
        lower = self.answer_button(LOWER, Intent.DOWN, icons.DOWN)
        return (
            Column(higher, lower, gap=10)
            if self.upright
            else Row(higher.grow(), lower.grow(), gap=14)
        )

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
            if question.right:
                state = "success"
                art = GivenAnswerArt(Tone.SUCCESS, icons.TICK)
                verdict = t("Correct")
            else:
                state = "error"
                art = GivenAnswerArt(Tone.DANGER, icons.CROSS)
                verdict = t("Wrong Answer")
            widget = widget._replace(
                role="answer", state=state, art=art, speech=verdict, urgent=True
            )
        return Label(widget, 25, bold=True, pad=(8, 8), min_size=(0, 64), rows=1, has_icon=True)

    def middle(self, gauge: Widget) -> Node:
        """The ratio has the colour of the country that has more."""
        t, known, following = self.t, self.question.known, self.question.next
        has_more = following.figure > known.figure
        wording = wording_of(known)
        tone, caption = (
            (Tone.ACCENT, t(wording.more)) if has_more else (Tone.HIGHLIGHT, t(wording.less))
        )
        times = ratio(known, following)
        factor = t.number(times, 2 if times < 1.1 else 1 if times < 10 else 0) + "×"
        words = Column(
            text(
                "ratio", factor, 32, bold=True, rows=1, tone=tone, value=round(times, 2), speech=""
            ),
            text("ratio-caption", caption, 17, rows=2, tone=Tone.QUIET, speech=""),
            gap=-4,
        )
        shown = entering(words, AFTER_THE_COUNT) if self.question.answer else Node()
        return Column(Picture(gauge, 1, 96, 96), in_room_for(shown, 2, 31), gap=6)


def country_name(
    t: Translator,
    id: str,
    country: Country,
    size: float,
    *,
    align: float = 0.5,
    rows: int = 2,
    spoken: bool = True,
) -> Node:
    words = t.country(country.name)
    return text(
        id,
        words,
        size,
        bold=True,
        align=align,
        rows=rows,
        value=country.code or None,
        speech=words if spoken else "",
        detail=words,
    )


def figure_text(
    t: Translator,
    id: str,
    country: Country,
    size: float,
    *,
    align: float = 0.5,
    tone: Tone = Tone.HIGHLIGHT,
    spoken: bool = True,
) -> Node:
    figure = country.figure
    words = t.figure(figure)
    return text(
        id,
        words,
        size,
        bold=True,
        align=align,
        rows=1,
        tone=tone,
        value=figure,
        speech=t.rounded(figure) if spoken else "",
        detail=words,
    )
