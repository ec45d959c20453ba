"""The Higher or Lower duel as widgets and sounds."""

from functools import partial
from math import inf

from game.core.duel import SeatKey, seat_move
from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import N_, elided
from game.engine.ui.layout import Column, Node, Row, SameSize, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill, Square
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import ButtonArt
from game.engine.widgets.panels import pill
from game.engine.widgets.text import caption, text
from game.games.higher_lower.art import GaugeArt
from game.games.higher_lower.cards import ANSWERS, Cards, answer_words
from game.games.higher_lower.duel.model import Duel
from game.games.higher_lower.how_to import example_step
from game.games.higher_lower.layout import BeforeTheMap
from game.games.higher_lower.measures import question_of, wording_of
from game.games.higher_lower.model import HIGHER, LOWER, Event
from game.games.higher_lower.view import (
    GAUGE_SIZE,
    HURRY_SECONDS,
    HigherLowerSound,
    StreakView,
    question_map,
    relation_line,
    time_left,
)
from game.play.duel_view import DuelView, SeatStatus
from game.play.how_to import Step
from game.play.layout import Arrangement
from game.play.page import Hint
from game.play.round_view import Play
from game.services import Services

CHOICES = {SeatKey.UPPER: HIGHER, SeatKey.LOWER: LOWER}
ARROWS = {HIGHER: icons.UP, LOWER: icons.DOWN}


class SharedCards(Cards):
    """A duel's cards, which cannot be pressed, since each seat has its own keys."""

    flag_height = Scaled(84, 56)

    def pressing(self, answer: str) -> None:
        return None

    def answer_buttons(self) -> None:
        return None


class SoloCards(Cards):
    """The cards against a rival. The buttons go once they are used, since the rival is slower."""

    model: Duel
    flag_height = SharedCards.flag_height

    def answer_buttons(self) -> Node | None:
        buttons = super().answer_buttons() or Node()
        return buttons if 0 in self.model.yet_to_answer else SameSize(Node(), buttons)


class QuestionDuelView(DuelView[Duel]):
    """Shows the duel on two cards before the map. A seat's answer is hidden at first."""

    end_sounds, solo_hint = StreakView.end_sounds, StreakView.hint
    stage_share = 3.3
    key_meanings = tuple(ANSWERS.values())
    has_time_to_listen = False
    hint = Hint(
        tap=N_("Tap an arrow on your own card"),
        keys=N_("Your upper key for higher · your lower key for lower · on a pad, the D-pad"),
    )

    def __init__(self, services: Services, model: Duel, play: Play | None) -> None:
        super().__init__(services, model, play)
        services.flags.prefetch(country.code for country in model.countries)

    def press(self, seat: int, key: SeatKey) -> None:
        if key in CHOICES:
            self.play(seat_move(CHOICES[key], seat))

    def react(self, events: Events) -> None:
        if Event.SEAT_CLOSED in events:
            self.sound(CommonSound.PRESS)
        if RoundEvent.SECOND_PASSED in events and 0 < self.model.seconds_left <= HURRY_SECONDS:
            self.sound(HigherLowerSound.HURRY)
        if Event.RIGHT in events:
            self.sound(HigherLowerSound.RIGHT, step=len(self.model.questions) - 1)
        if Event.WRONG in events:
            self.sound(HigherLowerSound.WRONG)

    def how_to(self) -> list[Step]:
        t, first = self.t, self.model.countries[0]
        words = sentences([question_of(t, first), t("All answer at once")])
        return [example_step(first.measure, words)]

    def screen(self, count: int) -> Arrangement:
        if self.is_crowd:  # its tiles fill the room that the map would need
            return super().screen(count)
        return BeforeTheMap(self.board(count), partial(question_map, self.model))

    def stage(self) -> Node:
        t, model, question = self.t, self.model, self.model.question
        cards = (SoloCards if self.is_solo else SharedCards)(
            t, model, lambda move: self.play(seat_move(move, 0))
        )
        words = t("Question {n} of {all}", n=len(model.questions), all=model.total)
        progress = caption("progress", words, 18, Tone.QUIET, bold=True, value=len(model.questions))
        said = relation_line(t, question) or self.prompt()
        truth = (
            text(
                "truth",
                answer_words(t, question.known, question.answer),
                26,
                bold=True,
                rows=1,
                tone=Tone.SUCCESS,
                icon=ARROWS[question.answer],
            )
            if question.answer
            else None
        )
        foot = Row(Square(self.timer(), GAUGE_SIZE), progress, truth, gap=20)
        asked = caption("asked", question_of(t, question.known), 30, bold=True, rows=2)
        both = Row(cards.known().grow(), cards.next().grow(), gap=16)
        return Column(
            asked if self.is_crowd else Sized(Node(), max_height=inf),
            Sized(Row(Node().grow(), said.grow()) if said else Node(), min_height=64),
            Sized(both, min_height=260, max_height=0),
            Row(pill("question-pill", foot)),
        )

    def prompt(self) -> Node | None:
        """Over the card that the keys' answers are about. A rival's cards have buttons instead."""
        t, known = self.t, self.model.question.known
        higher, lower = (answer_words(t, known, answer) for answer in (HIGHER, LOWER))
        words = t("{higher} or {lower}?", higher=higher, lower=lower)
        label = caption("prompt", words, Scaled(24, 16), bold=True)
        return None if self.is_solo or self.is_crowd else Row(pill("prompt-pill", label))

    def timer(self) -> Widget:
        """The timer. It moves only once a second, to leave the loop free to time the answers."""
        seconds, limit = self.model.seconds_left, Duel.QUESTION_MS / 1000
        art = GaugeArt(min(1, seconds / limit), hurry=0 < seconds <= HURRY_SECONDS)
        detail = time_left(self.t, seconds) if seconds else ""
        return Widget("timer", "gauge", str(seconds or ""), value=seconds, art=art, detail=detail)

    def status(self, seat: int) -> SeatStatus:
        t, model = self.t, self.model
        if seat not in model.answers:
            if seat in model.yet_to_answer:
                return SeatStatus()
            return SeatStatus(t("No answer"), state="late")
        if not model.question.answer:
            return SeatStatus(t("Answered"), state="answered")
        choice = self.choice_words(seat)
        gain = model.gains[seat]
        if not gain:
            return SeatStatus(choice, Tone.ERROR, "wrong")
        return SeatStatus(f"{choice} +{gain}", Tone.SUCCESS, "scored", is_lit=True)

    def choice_words(self, seat: int) -> str:
        """On a phone, an answer is one of the two countries."""
        question, choice = self.model.question, self.model.answers[seat].choice
        if not self.seats[seat].name:
            return answer_words(self.t, question.known, choice)
        chosen = question.next if choice == HIGHER else question.known
        return elided(self.t.country(chosen.name), 10)

    def label(self, seat: int) -> str:
        if seat not in self.pairs:
            return super().label(seat)
        meanings = zip(
            self.pairs[seat], wording_of(self.model.question.known).answers[::-1], strict=True
        )
        return " · ".join(
            self.t.labelled(key, self.t(answer)).replace(": ", ":\xa0") for key, answer in meanings
        )

    def announcement(self, seat: int) -> str:
        words, _, state, _ = self.status(seat)
        if state == "scored":
            return self.scores_words(seat)
        words = self.t("Wrong Answer") if state == "wrong" else words
        return words and f"{self.names[seat]}: {words}"

    def touch_buttons(self, seat: int) -> Node | None:
        def button(key: SeatKey, answer: str) -> Node:
            control = Control(partial(self.press, seat, key), focusable=False, silent=True)
            art = ButtonArt(Tone.ACCENT, ARROWS[answer])
            widget = Widget(
                f"seat-{seat + 1}-{answer}", "button", enabled=True, art=art, control=control
            )
            return Fill(widget, 60, 60).grow()

        buttons = Row(*(button(key, answer) for key, answer in CHOICES.items()), gap=8)
        return buttons if seat in self.model.yet_to_answer else None
