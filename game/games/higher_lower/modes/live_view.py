"""The live quiz on the big screen, which shows counts and never names, and on phones."""

from dataclasses import dataclass
from functools import partial

from game.core.duel import seat_move
from game.core.model import Events, JsonObject
from game.engine.desktop.audio import CommonSound
from game.engine.gfx import icons
from game.engine.text import elided
from game.engine.ui.adaptive import hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, SameSize, Scaled, Sized
from game.engine.ui.theme import Colour, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import main_button
from game.engine.widgets.panels import piece
from game.engine.widgets.text import Label, in_room_for, strong, text
from game.games.higher_lower import cards, scene
from game.games.higher_lower.measures import question_of, relation, written
from game.games.higher_lower.model import HIGHER, LOWER, Ending, Event, Question
from game.games.higher_lower.modes.live import NEXT, LiveQuiz
from game.round.mode_view import Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import verdict
from game.ui.flags import flag
from game.ui.page import USUAL_HINT


@dataclass
class LiveQuizView:
    """Two large cards. With no phones, pressing one gives the class's answer by a show of hands."""

    round: RoundContext[LiveQuiz]

    def intro(self) -> Intro:
        return scene.question_intro(self.round, "")

    def board(self) -> PlayArea:
        t, model, question = self.round.t, self.round.model, self.round.model.question
        known, following, is_revealed = question
        title = strong("question", question_of(t, known), Scaled(42, 20))
        left = self._card("known", LOWER, cards.KNOWN_COLOUR)
        both = Row(left.grow(), self._card("next", HIGHER, cards.NEXT_COLOUR).grow(), gap=56)
        words, size = t.labelled(t.country(following.name), relation(t, known, following)), 18
        said = strong("relation", words, Scaled(26, size)) if is_revealed else None
        stage = Column(title, both, in_room_for(said, 1, Scaled(26, size)), gap=Scaled(14, 4))
        label = t("Go on") if is_revealed else t("Show the answer")
        go_on = main_button("next-button", label, self._go_on, debounced=True)
        number = len(model.questions)
        words = t("Question {n} of {all}", n=number, all=model.total)
        shown = f"{number}/{model.total}"
        progress = strong("progress", shown, Scaled(24, 16), value=number, speech=words)
        foot = Row(self._answered().grow(), go_on, hidden_with_large_text(Node()).grow())
        return PlayArea(Sized(stage, 1000), USUAL_HINT, figures=[progress], foot=foot)

    def on_events(self, events: Events) -> None:
        if Event.SEAT_CLOSED in events:
            self.round.sound(CommonSound.MOVE)
        if Event.RIGHT in events:
            self.round.sound(scene.HigherLowerSound.RIGHT, len(self.round.model.questions) - 1)
        if Event.ASKED in events:
            scene.fetch_flags(self.round)

    def summary(self) -> Summary:
        t, model = self.round.t, self.round.model
        share = round(100 * sum(model.scores) / max(1, sum(map(len, model.given))))
        number = Number(t("{n}%", n=share), share, t("of the answers were right"))
        if self._is_by_hands:
            right, asked = model.scores[0], len(model.marks_of(0))
            number = Number(str(right), right, t("of {full}", full=asked))
        title = verdict(t("Round complete"))
        return Summary(title, number, self._hardest(), sounds=scene.END_SOUNDS)

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        model = self.round.model
        was_there = model.was_there(seat)
        if model.over:
            words = t("{right} of {all} right", right=model.scores[seat], all=sum(was_there))
            is_cut = model.outcome is Ending.ENDED
            why = t("The teacher has ended the quiz.") if is_cut else t("The quiz is over.")
            return {"step": "over", "status": words, "detail": why, "mood": "right"}
        if model.question.answer and not was_there[-1]:
            detail = t("The next question is yours.")
            return {"step": "", "status": t("You are in!"), "detail": detail}
        return cards.phone_question(model, model.answers.get(seat, ""), t)

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        return cards.phone_answer(seat, tapped, 0)

    @property
    def _is_by_hands(self) -> bool:
        seats = self.round.model.seats
        return bool(seats) and not any(seat.name for seat in seats)

    def _go_on(self) -> None:
        if not self.round.model.is_just_asked:
            self.round.play(NEXT)

    def _answer_by_hands(self, answer: str) -> None:
        self.round.play(seat_move(answer, 0))
        self.round.play(NEXT)

    def _card(self, side: str, answer: str, colour: Colour) -> Node:
        t, model, question = self.round.t, self.round.model, self.round.model.question
        country, other = question[:2] if side == "known" else question[1::-1]
        is_shown = question.answer or side == "known"
        is_right = bool(question.answer) and question.is_right(answer)
        figure = written(t, country, other if question.answer else None) if is_shown else "?"
        name, size = cards.country_name(t, f"country-{side}", country, Tone.DARK), Scaled(32, 18)
        id, tick = f"population-{side}", icons.TICK if is_right else None
        value, speech = (country.figure, figure) if is_shown else (None, "")
        has_flags = country.code or other.code
        lines = Column(
            flag(f"flag-{side}", country, 40, Scaled(130, 50)) if has_flags else None,
            in_room_for(Label(name, size, rows=2), 2, size),
            strong(
                id, figure, Scaled(48, 24), Tone.DARK, rows=2, icon=tick, value=value, speech=speech
            ),
            gap=2,
        )
        is_open, state = self._is_by_hands and not question.answer, "right" if is_right else None
        control = Control(partial(self._answer_by_hands, answer)) if is_open else None
        card = Widget(f"card-{side}", "tile", name.text, None, state, is_open, control=control)
        count = list(model.answers.values()).count(answer)
        speech, share = t.labelled(name.text, count), count / max(1, len(model.answers))
        votes = strong(f"split-{side}", str(count), Scaled(28, 16), value=count, speech=speech)
        split = Row(votes, bar(f"split-{side}-bar", share, colour).grow())
        shown = split if question.answer and not self._is_by_hands else Node()
        return Column(piece(card, lines, colour, pad=(16, 14)), SameSize(shown, split), gap=6)

    def _answered(self) -> Node:
        """How many have answered, or with no phones what the class is to do."""
        t, model = self.round.t, self.round.model
        count, everyone = len(model.answers), len({*model.present, *model.answers})
        words = t("{n} of {all} answered", n=count, all=everyone)
        if self._is_by_hands:
            words = "" if model.question.answer else t("Hands up! Then press the class's choice.")
        speech = words if self._is_by_hands or count == everyone else ""
        size = Scaled(20, 11)
        return strong("answered", words, size, rows=2, value=count, speech=speech, detail=words)

    def _hardest(self) -> Node:
        t, hardest = self.round.t, self.round.model.hardest(3)

        def row(id: str, question: Question, missed: int, answered: int) -> Node:
            names = " – ".join(elided(t.country(each.name), 24) for each in question[:2])
            words = t("Missed by {missed} of {all}", missed=missed, all=answered)
            count = words if answered > 1 else ""
            above = strong(id, names, Scaled(22, 13), Tone.DARK, rows=2, value=missed)
            under = text(f"{id}-missed", count, Scaled(17, 11), Tone.QUIET_DARK, rows=1)
            return Column(above, under, gap=-2)

        words = t("No answer was wrong.") if self.round.model.is_worth_keeping else t("No answer")
        words = t("The hardest questions") if hardest else words
        title = strong("hardest-title", words, Scaled(26, 15), Tone.DARK, rows=2)
        rows = (row(f"hardest-{n}", *each) for n, each in enumerate(hardest, 1))
        content = Column(title, *rows, gap=Scaled(12, 4))
        return Column(piece(Widget("round-picture", "panel"), content, Tone.PAPER))
