"""Higher or Lower as widgets."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from game.core.countries import Country
from game.core.model import Mark
from game.core.text import N_
from game.games.higher_lower.model import HIGHER, LOWER, Event, Streak
from game.games.higher_lower.review import ANSWERS, ReviewScene
from game.screens.game import Table
from game.screens.page import Hint, panel
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Level, Node, Picture, Row, Sized
from game.ui.parts import Lettered, Pages, alert, button, note, stat, text
from game.ui.scene import Push
from game.ui.widget import Control, Widget

FLAGS_AHEAD, HURRY_S = 4, 5
# Each side's colour and sign, which its place on the map has too.
SIDES = {"known": ("highlight", "diamond"), "next": ("accent", "ring")}
CAUSES = {
    "wrong-answer": (N_("Wrong Answer"), "error", "cross"),
    "times-up": (N_("Time's Up"), "warning", "clock"),
}


class StreakTable(Table[Streak]):
    sounds = {Event.RIGHT: "right", Event.WRONG: "wrong"}  # noqa: RUF012
    end_move = "end"

    def __init__(self, services: Services, model: Streak, play: Callable[[str], None]) -> None:
        super().__init__(services, model, play)
        self.ticked = self.seconds
        self.fetch_flags()

    def fetch_flags(self) -> None:
        first = len(self.model.questions) - 1
        for country in self.model.setup.countries[first : first + FLAGS_AHEAD]:
            self.services.flags.source(country.code)

    def react(self, events: Sequence[Enum]) -> None:
        super().react(events)
        if Event.ASKED in events:
            self.fetch_flags()

    def tick(self) -> None:
        if self.seconds < self.ticked and self.seconds <= HURRY_S:
            self.services.audio.play("tick")
        self.ticked = self.seconds

    @property
    def seconds(self) -> int:
        return -(-self.model.time_left // 1000)

    def gauges(self) -> dict[str, float]:
        limit = self.model.limit
        return {"timer": round(self.model.time_left / limit, 3)} if limit else {}

    def hint(self) -> Hint:
        return Hint(
            N_("Click Higher or Lower"),
            N_("Tap Higher or Lower"),
            N_("{up} for higher · {down} for lower"),
        )

    def stats(self, best: Mark | None) -> list[Node]:
        t, score, high = self.t, self.model.score, best.value if best else 0
        stats = [stat("score", t("Score"), str(score), score, tone="accent")]
        return stats if self.watching else [*stats, stat("high-score", t("Best"), str(high), high)]

    def flag(self, side: str, country: Country, most: float) -> Node:
        return Picture(Widget(f"flag-{side}", "flag", value=country.code), 4 / 3, 54, most)

    def name(self, side: str, country: Country, size: float, align: float = 0.5) -> Node:
        words, value = self.t.country(country), country.code or None
        return text(f"country-{side}", words, size, bold=True, align=align, rows=2, value=value)

    def figure(
        self, side: str, country: Country, size: float, role: str = "text", align: float = 0.5
    ) -> Node:
        words, value = self.t.number(country.population), country.population
        return text(
            f"population-{side}",
            words,
            size,
            bold=True,
            align=align,
            rows=1,
            value=value,
            role=role,
            tone="highlight",
        )

    def answer_button(self, answer: str, intent: Intent) -> Node:
        question, words = self.model.question, self.t(ANSWERS[answer])
        control = Control(partial(self.play, answer), intent, default=True)
        widget = Widget(f"{answer}-button", "button", words, icon=intent, control=control)
        if question.answer == answer:
            state, icon = ("success", "tick") if question.right else ("error", "cross")
            told = self.t("Correct") if question.right else self.t("Wrong Answer")
            widget = widget._replace(role="answer", state=state, icon=icon, speech=told)
        elif not question.answer:
            widget = widget._replace(enabled=True, tone="accent")
        return Lettered(widget, 26, True, pad=(8, 8), least=(0, 68), rows=2).sharing()

    def cards(self, frame: Frame) -> list[Node]:
        t, question = self.t, self.model.question
        names = [
            self.name(side, country, 38) for side, country in zip(SIDES, question[:2], strict=True)
        ]
        known = self.figure("known", question.known, 54)
        ask = text("question", t("Higher or lower?"), 24, rows=1, tone="quiet")
        revealed = question.answer or self.model.over
        hidden = self.figure("next", question.next, 54, "count-up") if revealed else ask
        answers = Row(self.answer_button(HIGHER, Intent.UP), self.answer_button(LOWER, Intent.DOWN))
        people = text("people", t("people"), 22, tone="quiet", speech="")
        left = Column(Level(*names), Level(known, ask), Level(people, answers), gap=4)
        right = Column(Level(*names[::-1]), Level(hidden, known), answers, gap=4)
        tone = "text" if not question.answer else "success" if question.right else "error"
        return [
            panel("card-known", Column(self.flag("known", question.known, 260), left, gap=18)),
            panel("card-next", Column(self.flag("next", question.next, 260), right, gap=18), tone),
        ]

    def gauge(self) -> Widget:
        hurry = self.seconds <= HURRY_S
        share = self.gauges()["timer"]
        tone = "warning" if hurry else "accent"
        return Widget("timer", "gauge", str(self.seconds), self.seconds, tone=tone, data=share)

    def board(self, frame: Frame) -> Node:
        question = self.model.question
        known, following = self.cards(frame)
        gauge = Picture(self.gauge(), 1, 84, 112)
        places = zip((question.known.code, question.next.code), SIDES.values(), strict=True)
        world = Widget("map", "map", data=tuple((code, *side) for code, side in places))
        if frame.tall:
            between = Row(Sized(gauge, 112), Sized(Fill(world, 100, 170), 340), gap=28)
            for card in (known, following):
                card.yields = True
            return Sized(Column(known, between, following), 760)
        width = min(260, frame.width * 0.19)
        middle = Column(gauge, Fill(world, 60, width * 0.8), gap=28)
        return Sized(
            Row(known.sharing(), Sized(middle, width), following.sharing(), gap=18), most=560
        )

    def remains(self, frame: Frame) -> Node:
        t, setup = self.t, self.model.setup
        rows = [
            Row(
                self.flag(side, country, 126).sharing(1 / frame.text_scale),
                Column(
                    self.name(side, country, 28, 0), self.figure(side, country, 36, align=0), gap=0
                ).sharing(1.9),
                gap=20,
            )
            for side, country in zip(SIDES, self.model.question[:2], strict=True)
        ]
        source = setup.list_name or t("Country State City, checked against the CIA World Factbook")
        credit = note("source", t("Figures: {source}", source=source), rows=4)
        return panel("last-question", Pages("figures", self.pages, t, *rows, credit, gap=20))

    def outcome(self) -> str:
        return self.t("Perfect Score") if self.model.outcome == "perfect" else self.t("Game Over")

    def headline(self) -> Node:
        if self.model.outcome == "perfect":
            return alert("alert-perfect-score", self.outcome(), "success", 40, icon="crown")
        return alert("alert-game-over", self.outcome(), "error", 40)

    def tally(self) -> str:
        return self.t.plural("{n} point", "{n} points", self.model.score)

    def verdict(self, new_best: bool) -> list[Node | None]:
        t, outcome = self.t, self.model.outcome
        rows: list[Node | None] = [self.headline()]
        if outcome in CAUSES:
            words, state, icon = CAUSES[outcome]
            rows.append(alert(f"alert-{outcome}", t(words), state, icon=icon))
        if new_best:
            rows.append(alert("alert-new-high-score", t("New High Score"), "success", icon="star"))
        return [*rows, text("final-score", self.tally(), 34, bold=True, value=self.model.score)]

    def result_buttons(self) -> list[Node]:
        def review() -> Push:
            return Push(ReviewScene(self.services, self.model.questions))

        return [button("review-button", self.t("Review"), review)]


class PracticeTable(StreakTable):
    def gauge(self) -> Widget:
        asked, total = len(self.model.questions), self.model.total
        return Widget(
            "progress", "gauge", f"{asked}/{total}", asked, tone="accent", data=asked / total
        )

    def outcome(self) -> str:
        return super().outcome() if self.model.outcome == "perfect" else self.t("Practice done")

    def headline(self) -> Node:
        if self.model.outcome == "perfect":
            return super().headline()
        return text("message", self.outcome(), 46, bold=True, tone="accent")

    def tally(self) -> str:
        answered = sum(bool(question.answer) for question in self.model.questions)
        return self.t("{right} of {all} right", right=self.model.score, all=answered)
