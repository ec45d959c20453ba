"""A round of Line-up as widgets and sounds."""

from functools import partial
from operator import attrgetter

from game.core.model import Events
from game.countries.country import POPULATION, Country
from game.engine.gfx.effects import Confetti, Sparks
from game.engine.text import N_
from game.engine.ui.adaptive import by_shape, dropped_first
from game.engine.ui.layout import Column, Node, Row, Sized, Transformed, entering
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Control, Entrance, Widget
from game.engine.widgets.panels import piece
from game.engine.widgets.text import caption, in_room_for, text
from game.games.higher_lower.how_to import examples
from game.games.higher_lower.line_up.art import AxisArt, GapArt, LineCardArt, PlacingArt
from game.games.higher_lower.line_up.layout import Line
from game.games.higher_lower.line_up.model import LineUp
from game.games.higher_lower.measures import unit_of, verdict_words, wording_of, written
from game.games.higher_lower.model import Ending, Event
from game.games.higher_lower.view import FLAGS_AHEAD, HigherLowerSound, StreakView
from game.play.flags import flag
from game.play.how_to import Step
from game.play.layout import Arrangement, Body
from game.play.lives import lives_row
from game.play.mascot.model import Mood
from game.play.mascot.widgets import bubble, mascot, speak
from game.play.page import Hint
from game.play.result import BEST_SCRAPS, big_points
from game.play.wording import dotted

EXAMPLE = "IS", "FR", "BR"


class LineUpView(StreakView):
    """The new card stands over the line, which has a gap to press on each side of every card."""

    model: LineUp
    hint = Hint(
        N_("Click a gap, or drag the card to it"),
        N_("Tap a gap, or drag the card to it"),
        N_("{move} to choose · {confirm} to place"),
        spoken=False,
    )

    def how_to(self) -> list[Step]:
        t, first = self.t, self.model.countries[0]
        example = sorted(examples(first.measure, EXAMPLE), key=attrgetter("figure"))
        rule = (
            wording_of(first).question,
            N_("Put each one in its place"),
            N_("You have three lives"),
        )
        return [Step(PlacingArt(tuple(example)), sentences(map(t, rule)), aspect=2.4)]

    @property
    def is_triumph(self) -> bool:
        return self.model.is_line_full and self.model.lives > 0

    @property
    def mood(self) -> Mood:
        return Mood.PROUD if self.is_triumph else super().mood

    def fetch_flags(self) -> None:
        coming = self.model.countries[max(0, self.model.next_card - 1) :][:FLAGS_AHEAD]
        self.services.flags.prefetch(country.code for country in coming)

    def react(self, events: Events) -> None:
        model = self.model
        if Event.ASKED in events:
            self.fetch_flags()
        if Event.RIGHT in events:
            self.sound(HigherLowerSound.RIGHT, step=len(model.line) - 2)
            self.effect(Sparks(f"placed-{model.placings[-1].place}", GOLD, count=10, delay_ms=200))
        if Event.WRONG in events:
            self.sound(HigherLowerSound.WRONG)
        if {Event.RIGHT, Event.WRONG} & {*events} and self.is_triumph:
            self.sound(HigherLowerSound.PASSED_BEST, delay_ms=450)
            self.effect(Confetti("country-next", BEST_SCRAPS, delay_ms=450))
            speak(self.services, self.mood, 900)

    def best_stat(self) -> Node:
        """A tall window's header has room for the lives or for this."""
        return by_shape(super().best_stat(), None)

    def meter(self) -> Node:
        return lives_row(self.t, self.model.lives, LineUp.LIVES, 44)

    def arrangement(self) -> Arrangement:
        return Body(self.board())

    def board(self) -> Node:
        t, model = self.t, self.model
        friend = mascot(self.services, self.mood, 180, key=len(model.questions))
        left = Row(Sized(friend, 170), dropped_first(self.prompt()).grow(), gap=16)
        top = Row(
            left.grow(),
            Sized(self.new_card(), Scaled(250, 420)),
            by_shape(self.meter() if self.is_replay else Node(), None).grow(),
        )
        first = model.countries[0]
        (low, high), unit = wording_of(first).ends, unit_of(t, first._replace(year=0))
        highest = t(high) if first.measure == POPULATION else dotted(t(high), unit)
        axis = Row(
            caption("axis-low", t(low), 18, Tone.QUIET, bold=True),
            Fill(Widget("axis", "picture", art=AxisArt()), 24, 24).grow(),
            caption("axis-high", highest, 18, Tone.QUIET, bold=True),
        )
        return Column(top, self.line(), by_shape(Sized(axis, 1000), None), gap=Scaled(30, 8))

    def prompt(self) -> Node | None:
        """What the mascot says."""
        if self.is_triumph:
            return Transformed(
                Row(bubble(self.t("A full line!"))), lambda w: w._replace(speech=w.text)
            )
        return None if self.model.question.answer else bubble(self.t("Where does it go?"))

    def new_card(self) -> Node:
        """The country to place. It can be dragged, and shows its figure once it has a place."""
        t, question = self.t, self.model.question
        country, name = question.next, t.country(question.next.name)
        figure = written(t, country) if question.answer else "?"
        verdict = verdict_words(t, question.right)
        content = Column(
            flag("flag-next", country, Scaled(96, 60), Scaled(96, 60)),
            in_room_for(
                caption("name-next", name, Scaled(24, 14), Tone.DARK, bold=True, rows=2),
                2,
                Scaled(24, 14),
            ),
            caption(
                "population-next" if question.answer else "question",
                figure,
                Scaled(30, 18),
                Tone.DARK,
                bold=True,
                value=country.figure if question.answer else None,
            ),
            gap=2,
        )
        widget = Widget(
            "country-next",
            "tile",
            name,
            value=country.code or None,
            enabled=not question.answer,
            control=Control(lambda: None, focusable=False, is_carried=True),
            speech=sentences([verdict, figure]) if question.answer else f"{name}?",
            urgent=True,
        )
        card = piece(widget, content, GOLD, pad=(14, 18))
        return entering(card, Entrance(len(self.model.questions), (0, -40)))

    def line(self) -> Node:
        model, cells = self.model, list[Widget | None]()
        for n in range(len(model.line)):
            cells += [self.gap(n), self.placed(n)]
        return Line([*cells, self.gap(len(model.line))], self.came_from(), key=len(model.placings))

    def came_from(self) -> dict[str, float]:
        """Where each card was before the last one came, in the gaps and cards of the new line."""
        model = self.model
        if not model.question.answer:
            return {}
        _, chosen, place = model.placings[-1]
        moved = {f"placed-{n}": 2 * n + (2.0 if n < place else 0.0) for n in range(len(model.line))}
        return moved | {f"placed-{place}": 2 * chosen + 1 + (chosen > place) - (chosen < place)}

    def placed(self, n: int) -> Widget:
        model, country = self.model, self.model.line[n]
        is_new = model.question.answer and n == model.placings[-1].place
        verdict = model.placings[-1].right if is_new else None
        return Widget(
            f"placed-{n}",
            "tile",
            self.t.country(country.name),
            value=country.code or None,
            state={True: "success", False: "error", None: None}[verdict],
            art=LineCardArt(country, written(self.t, country), verdict),
            detail=self.with_figure(country),
        )

    def with_figure(self, country: Country) -> str:
        return f"{self.t.country(country.name)} {written(self.t, country)}"

    def gap(self, n: int) -> Widget | None:
        t, model = self.t, self.model
        if model.is_line_full or model.over:
            return None
        below, above = (
            [*map(self.with_figure, cards)] for cards in (model.line[:n][-1:], model.line[n:][:1])
        )
        if below and above:
            words = t("Between {lower} and {higher}", lower=below[0], higher=above[0])
        else:
            words = (
                t("Above {lower}", lower=below[0])
                if below
                else t("Below {higher}", higher=above[0])
            )
        is_open = not model.question.answer
        control = Control(
            partial(self.play, f"gap {n}"),
            default=n == (len(model.line) + 1) // 2,
            silent=True,
            spoken=words * is_open,
            takes_drop=True,
        )
        return Widget(f"gap-{n}", "button", words, enabled=is_open, art=GapArt(), control=control)

    def headline(self) -> str:
        if self.model.outcome is Ending.FINISHED:
            return self.t("All lined up!")
        return super().headline()

    def headline_row(self) -> Node:
        if self.model.outcome is Ending.FINISHED:
            return text("message", self.headline(), 34, bold=True)
        return super().headline_row()

    def final_score(self) -> Node:
        model = self.model
        return big_points(self.t, model.score(), model.total if model.result().won else None)
