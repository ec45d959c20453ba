"""The Higher or Lower duel as widgets and sounds."""

from functools import partial

from game.core.duel import SeatKey, seat_move
from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.gfx.icons import Icon
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import ButtonArt
from game.engine.widgets.text import caption, text
from game.games.higher_lower.art import GaugeArt
from game.games.higher_lower.cards import ANSWERS, Cards
from game.games.higher_lower.duel.model import Duel
from game.games.higher_lower.model import HIGHER, LOWER, Event
from game.games.higher_lower.view import HURRY_SECONDS, HigherLowerSound, StreakView, time_left
from game.play.duel_view import DuelView, SeatStatus
from game.play.page import Hint
from game.play.round_view import Play
from game.services import Services

CHOICES = {SeatKey.UPPER: HIGHER, SeatKey.LOWER: LOWER}
ARROWS = {HIGHER: icons.UP, LOWER: icons.DOWN}


class SharedCards(Cards):
    """A duel's cards. In place of buttons they name both answers, and the right one lights up."""

    # Between the seats' cards there is little room, and large text needs it.
    flag_heights = Scaled(40, 24), Scaled(126, 60)
    gap, pad = Scaled(22, 2), (Scaled(24, 14), Scaled(22, 10))

    def answer_button(self, answer: str, shortcut: Intent, arrow: Icon) -> Node:
        words, is_true = self.t(ANSWERS[answer]), self.question.answer == answer
        tone = Tone.SUCCESS if is_true else Tone.QUIET if self.question.answer else Tone.TEXT
        state, icon = ("success", icons.TICK) if is_true else (None, arrow)
        return text(
            f"{answer}-key",
            words,
            21,
            bold=True,
            rows=1,
            tone=tone,
            icon=icon,
            state=state,
            speech=words if is_true else "",
        )


class QuestionDuelView(DuelView[Duel]):
    """Shows the duel on two upright cards. A seat shows that it has answered, and later what."""

    end_sounds = StreakView.end_sounds
    stage_share = 3.3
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

    def stage(self) -> Node:
        t, model = self.t, self.model
        cards = SharedCards(t, model, self.play, upright=True)
        words = t("Question {n} of {all}", n=len(model.questions), all=model.total)
        progress = caption("progress", words, 18, Tone.QUIET, bold=True, value=len(model.questions))
        middle = Sized(cards.middle(self.timer()), 110)
        return Column(
            progress,
            Row(cards.known().grow(), middle, cards.next(Tone.ACCENT).grow(), gap=4),
            gap=8,
        )

    def timer(self) -> Widget:
        """The timer. It moves only once a second, to leave the loop free to time the answers."""
        seconds, limit = self.model.seconds_left, Duel.QUESTION_MS / 1000
        art = GaugeArt(min(1, seconds / limit), hurry=0 < seconds <= HURRY_SECONDS)
        detail = time_left(self.t, seconds) if seconds else ""
        return Widget("timer", "gauge", str(seconds or ""), value=seconds, art=art, detail=detail)

    def status(self, seat: int) -> SeatStatus:
        t, model = self.t, self.model
        if seat not in model.answers:
            return (
                SeatStatus()
                if seat in model.yet_to_answer
                else SeatStatus(t("No answer"), state="late")
            )
        if not model.question.answer:
            return SeatStatus(t("Answered"), state="answered")
        choice, gain = t(ANSWERS[model.answers[seat].choice]), model.gains[seat]
        if not gain:
            return SeatStatus(choice, Tone.ERROR, "wrong")
        return SeatStatus(f"{choice} +{gain}", Tone.SUCCESS, "scored", is_lit=True)

    def label(self, seat: int) -> str:
        if seat not in self.pairs:
            return super().label(seat)
        meanings = zip(self.pairs[seat], ANSWERS.values(), strict=True)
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
