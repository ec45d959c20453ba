"""The Higher or Lower duel on the big screen, and on phones."""

from dataclasses import dataclass
from functools import partial
from math import inf

from game.core.duel import SeatKey, seat_move
from game.core.model import Events, JsonObject
from game.core.runner import RoundEvent
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import N_, elided
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, altered
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import ButtonArt
from game.engine.widgets.text import caption
from game.games.higher_lower import cards, scene
from game.games.higher_lower.art import GaugeArt
from game.games.higher_lower.model import HIGHER, LOWER, Event
from game.games.higher_lower.modes.duel import Duel
from game.games.higher_lower.scene import HURRY_SECONDS, HigherLowerSound
from game.round import duel
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.ui.page import Hint
from game.ui.seats import seat_names

_CHOICES = {SeatKey.UPPER: HIGHER, SeatKey.LOWER: LOWER}
_ARROWS = {HIGHER: icons.UP, LOWER: icons.DOWN}
_HINT = Hint(
    tap=N_("Tap an arrow on your own card"),
    keys=N_("Your upper key for higher · your lower key for lower · on a pad, the D-pad"),
    spoken=False,  # its clock runs from the first moment
)
_SOUNDS = {
    Event.SEAT_CLOSED: CommonSound.PRESS,
    Event.WRONG: HigherLowerSound.WRONG,
    RoundEvent.COUNTED: CommonSound.MOVE,
}


@dataclass
class QuestionDuelView:
    """Two cards before the map. A seat's answer is hidden until all have given theirs."""

    round: RoundContext[Duel]

    def intro(self) -> Intro:
        t, known = self.round.t, self.round.model.question.known
        intro = scene.question_intro(self.round, t("All answer at once"))
        meanings = [cards.answer_words(t, known, each) for each in _CHOICES.values()]
        return intro._replace(host=duel.rival_picture(self.round), key_meanings=meanings)

    def board(self) -> PlayArea:
        t, model, seconds = self.round.t, self.round.model, self.round.model.seconds_left
        parts = duel.Duel(self._stage(), self._status, self.press, _HINT, scene.HINT, 3.3)
        words = t("Question {n} of {all}", n=len(model.questions), all=model.total)
        progress = caption("progress", words, 18, Tone.QUIET, value=len(model.questions))
        # It moves only once a second, to leave the loop free to time the answers.
        art = GaugeArt(min(1, 1000 * seconds / Duel.QUESTION_MS), 0 < seconds <= HURRY_SECONDS)
        figures = [progress, scene.timer(self.round, art)]
        return duel.duel_area(self.round, parts)._replace(figures=figures)

    def on_events(self, events: Events) -> None:
        round, model = self.round, self.round.model
        round.sound_each(events, _SOUNDS)
        if RoundEvent.SECOND_PASSED in events and 0 < model.seconds_left <= HURRY_SECONDS:
            round.sound(HigherLowerSound.HURRY)
        if Event.RIGHT in events:
            round.sound(HigherLowerSound.RIGHT, step=len(model.questions) - 1)
        if Event.ASKED in events:
            scene.fetch_flags(round)

    def summary(self) -> Summary:
        return duel.duel_summary(self.round, scene.END_SOUNDS)

    def press(self, seat: int, key: SeatKey) -> None:
        if key in _CHOICES:
            self.round.play(seat_move(_CHOICES[key], seat))

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        answers = self.round.model.answers
        chosen = answers[seat].choice if seat in answers else ""
        return cards.phone_question(self.round.model, chosen, t, self.round.model.is_late(seat))

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        return cards.phone_answer(seat, tapped, lag_ms)

    def _stage(self) -> Node:
        t, model, buttons = self.round.t, self.round.model, None

        def play(move: str) -> None:
            self.round.play(seat_move(move, 0))

        if is_solo := duel.is_solo(model.seats):
            # They show the player's own answer, but no verdict before the rival has given one.
            own = model.answers[0].choice if 0 in model.answers else ""
            question = model.question._replace(answer=own if model.question.answer else "")
            each = (cards.answer_button(t, question, a, play).grow() for a in (HIGHER, LOWER))
            row = Row(*each, gap=40)
            buttons = row if 0 in model.yet_to_answer else altered(row, enabled=False)
        # A crowd's tiles fill the room that the map would need.
        above = Node() if duel.is_crowd(model.seats) else cards.question_map(model)
        both = Sized(cards.two_cards(t, model, play if is_solo else None), max_height=0)
        line = cards.question_line(t, model.question)
        return Sized(Column(above, both, line, buttons, gap=Scaled(10, 2)), max_height=inf)

    def _status(self, seat: int) -> duel.SeatStatus:
        t, model = self.round.t, self.round.model
        name = seat_names(self.round.services, model.seats)[seat]
        if seat in model.yet_to_answer:
            status = duel.SeatStatus(touch_buttons=self._touch_buttons(seat))
        elif seat not in model.answers or not model.question.answer:
            words = t("Answered") if seat in model.answers else t("No answer")
            state = "answered" if seat in model.answers else "late"
            status = duel.SeatStatus(words, state=state, speech=t.labelled(name, words))
        elif gain := model.gains[seat]:
            words, speech = f"{self._choice(seat)} +{gain}", duel.scores_words(self.round, seat)
            status = duel.SeatStatus(words, Tone.SUCCESS, "scored", is_lit=True, speech=speech)
        else:
            speech = t.labelled(name, t("Wrong Answer"))
            status = duel.SeatStatus(self._choice(seat), Tone.ERROR, "wrong", speech=speech)
        keys = zip(self.round.controls.pairs.get(seat, ()), _CHOICES.values(), strict=False)
        meanings = (f"{k}\xa0{cards.answer_words(t, model.question.known, a)}" for k, a in keys)
        return status._replace(label=" · ".join(meanings))

    def _choice(self, seat: int) -> str:
        """On a phone, an answer is one of the two countries."""
        t, model = self.round.t, self.round.model
        (known, following, _), choice = model.question, model.answers[seat].choice
        if not model.seats[seat].name:
            return cards.answer_words(t, known, choice)
        return elided(t.country((following if choice == HIGHER else known).name), 10)

    def _touch_buttons(self, seat: int) -> Node:
        def button(key: SeatKey, answer: str) -> Node:
            control = Control(partial(self.press, seat, key), focusable=False, silent=True)
            art = ButtonArt(Tone.ACCENT, _ARROWS[answer])
            id = f"seat-{seat + 1}-{answer}"
            return Fill(Widget(id, "button", art=art, control=control), 60, 60).grow()

        return Row(*(button(key, answer) for key, answer in _CHOICES.items()), gap=20)
