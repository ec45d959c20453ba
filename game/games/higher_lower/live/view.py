"""The live quiz on the big screen. It shows counts, and never who answered what."""

from functools import partial

from game.core.duel import seat_move
from game.core.model import Events
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import elided
from game.engine.ui.adaptive import by_shape, dropped_first
from game.engine.ui.layout import Column, Node, Row, SameSize, Sized
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Colour, Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.panels import piece
from game.engine.widgets.text import Label, in_room_for, text
from game.games.higher_lower.cards import KNOWN_COLOUR, NEXT_COLOUR, country_name
from game.games.higher_lower.how_to import example_step
from game.games.higher_lower.live.model import NEXT, NONE, RIGHT, LiveDetails, LiveQuiz
from game.games.higher_lower.measures import question_of, relation, written
from game.games.higher_lower.model import HIGHER, LOWER, Event, Question
from game.games.higher_lower.view import HigherLowerSound, StreakView
from game.play.flags import flag
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.mascot.widgets import mascot
from game.play.result import big_number, verdict
from game.play.round_view import Play, RoundView
from game.services import Services


class LiveQuizView(RoundView[LiveQuiz]):
    """Two large cards. With no phones, pressing one gives the class's answer by a show of hands."""

    end_sounds = StreakView.end_sounds

    def __init__(self, services: Services, model: LiveQuiz, play: Play | None) -> None:
        super().__init__(services, model, play)
        services.flags.prefetch(country.code for country in model.countries)

    @property
    def is_by_hands(self) -> bool:
        return not any(seat.name for seat in self.model.seats)

    @property
    def mood(self) -> Mood:
        if not self.model.question.answer:
            return Mood.THINKING
        return Mood.CHEERING if self.model.were_most_right else Mood.SORRY

    def react(self, events: Events) -> None:
        if Event.SEAT_CLOSED in events:
            self.sound(CommonSound.MOVE)
        if Event.RIGHT in events:
            self.sound(HigherLowerSound.RIGHT, step=len(self.model.questions) - 1)

    def answer_by_hands(self, answer: str) -> None:
        self.play(seat_move(answer, 0))
        self.play(NEXT)

    def how_to(self) -> list[Step]:
        first = self.model.countries[0]
        return [example_step(first.measure, question_of(self.t, first))]

    def stats(self) -> list[Node]:
        number = len(self.model.questions)
        words = self.t("Question {n} of {all}", n=number, all=self.model.total)
        return [
            text(
                "progress", words, Scaled(20, 14), bold=True, rows=1, tone=Tone.QUIET, value=number
            )
        ]

    def board(self) -> Node:
        t, question = self.t, self.model.question
        title = text("question", question_of(t, question.known), Scaled(42, 20), bold=True, rows=1)
        friend = by_shape(
            dropped_first(mascot(self.services, self.mood, 170, key=len(self.model.questions))),
            None,
        )
        cards = Row(
            self.card("known", LOWER, KNOWN_COLOUR).grow(2.4),
            friend.grow(),
            self.card("next", HIGHER, NEXT_COLOUR).grow(2.4),
            gap=20,
        )
        words = (
            t.labelled(t.country(question.next.name), relation(t, question.known, question.next))
            if question.answer
            else ""
        )
        said = text("relation", words, Scaled(26, 17), bold=True, rows=1) if words else None
        return Sized(
            Column(title, cards, in_room_for(said, 1, Scaled(26, 17)), gap=Scaled(18, 6)), 1100
        )

    def card(self, side: str, answer: str, colour: Colour) -> Node:
        t, model, question = self.t, self.model, self.model.question
        country, other = question[:2] if side == "known" else question[1::-1]
        is_shown = question.answer or side == "known"
        is_right = bool(question.answer) and question.is_right(answer)
        figure = written(t, country, other if question.answer else None) if is_shown else "?"
        lines = Column(
            flag(f"flag-{side}", country, 40, Scaled(150, 50)),
            in_room_for(
                Label(
                    country_name(t, f"country-{side}", country, Tone.DARK),
                    Scaled(34, 20),
                    bold=True,
                    rows=2,
                ),
                2,
                Scaled(34, 20),
            ),
            text(
                f"population-{side}",
                figure,
                Scaled(52, 26),
                bold=True,
                rows=2,
                tone=Tone.DARK,
                icon=icons.TICK if is_right else None,
                value=country.figure if is_shown else None,
                speech=figure if is_shown else "",
            ),
            gap=2,
        )
        is_open = self.is_by_hands and not question.answer
        control = Control(partial(self.answer_by_hands, answer)) if is_open else None
        card = Widget(
            f"card-{side}",
            "tile",
            t.country(country.name),
            state="right" if is_right else None,
            enabled=is_open,
            control=control,
        )
        count = list(model.answers.values()).count(answer)
        split = Row(
            text(
                f"split-{side}",
                str(count),
                Scaled(28, 18),
                bold=True,
                value=count,
                speech=t.labelled(t.country(country.name), count),
            ),
            bar(f"split-{side}-bar", count / max(1, len(model.answers)), colour).grow(),
        )
        has_split = question.answer and not self.is_by_hands
        return Column(
            piece(card, lines, colour, pad=(16, 18)),
            SameSize(split if has_split else Node(), split),
        )

    def answered(self) -> Node:
        """How many have answered, or with no phones what the class is to do."""
        t, model = self.t, self.model
        count, everyone = len(model.answers), len({*model.present, *model.answers})
        words = (
            t("Hands up! Then press the class's choice.")
            if self.is_by_hands
            else t("{n} of {all} answered", n=count, all=everyone)
        )
        return text(
            "answered",
            words,
            Scaled(22, 11),
            bold=True,
            align=0,
            rows=2,
            value=count,
            speech=words if self.is_by_hands or count == everyone else "",
            detail=words,
        )

    def headline(self) -> str:
        return self.t("Round complete")

    def final_score(self) -> Node:
        if self.is_by_hands:
            right, asked = self.model.scores[0], len(self.model.marks_of(0))
            return big_number("final-score", f"{right} / {asked}", right)
        marks = "".join(LiveDetails.of(self.model.details()).marks).replace(NONE, "")
        share = round(100 * marks.count(RIGHT) / max(1, len(marks)))
        return big_number("final-score", self.t("{n}%", n=share), share)

    def verdict(self) -> Node:
        return verdict("verdict", self.t("of the answers were right"))

    def round_picture(self) -> Node:
        """The hardest questions, on paper."""
        t, hardest = self.t, self.model.hardest(3)

        def row(n: int, question: Question, missed: int, answered: int) -> Node:
            names = " – ".join(elided(t.country(each.name), 24) for each in question[:2])
            count = t("Missed by {missed} of {all}", missed=missed, all=answered)
            return Column(
                text(
                    f"hardest-{n}",
                    names,
                    Scaled(22, 13),
                    bold=True,
                    rows=2,
                    tone=Tone.DARK,
                    value=missed,
                ),
                text(f"hardest-{n}-missed", count, Scaled(17, 11), rows=1, tone=Tone.QUIET_DARK),
                gap=-2,
            )

        title = t("The hardest questions") if hardest else t("No answer was wrong.")
        rows = (row(n, *each) for n, each in enumerate(hardest, 1))
        content = Column(
            text("hardest-title", title, Scaled(26, 15), bold=True, rows=2, tone=Tone.DARK),
            *rows,
            gap=Scaled(12, 4),
        )
        return piece(Widget("round-picture", "panel"), content, Tone.PAPER)
