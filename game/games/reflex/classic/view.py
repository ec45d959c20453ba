"""A round of Classic as widgets."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, cast

from game.core.rules import describe_points
from game.engine.text import N_
from game.engine.ui.layout import Column, Node
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.panels import also_known_as
from game.engine.widgets.text import stat
from game.games.reflex.art import COLOURS
from game.games.reflex.classic.model import Classic
from game.games.reflex.figures import Lead, large_figure, points_lead
from game.games.reflex.how_to import WAITING_ON_RED, HandsOffArt, TappingArt
from game.games.reflex.model import GREEN, NEUTRAL, RED, Ending
from game.games.reflex.timeline import timeline
from game.games.reflex.view import CircleView
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.pips import PipsArt
from game.play.result import big_number, verdict


class ClassicView(CircleView[Classic]):
    """Shows Classic. Once a green's sure second is over, the face turns wary and says to stop."""

    sound_guide: ClassVar[Sequence[str]] = [N_("Green chimes, a tick means stop, and red buzzes.")]
    speaks_remarks = False  # a voice would drown the sound of the next red
    result_colour = COLOURS[NEUTRAL]

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(TappingArt(3), t("Tap, tap, tap!")),
            Step(HandsOffArt(GREEN, Mood.WARY), t("Stop when I look worried")),
            Step(WAITING_ON_RED, t("Never tap red")),
        ]

    @property
    def mood(self) -> Mood:
        return Mood.WARY if self.model.is_wary else super().mood

    def word(self) -> str:
        return self.t("Stop!") if self.model.is_wary else super().word()

    @cached_property
    def best_round(self) -> Classic | None:
        store = self.services.store
        best = self.best and store.record(self.best.id)
        return cast(Classic, store.reader.rules(best.setup).replayed(best)) if best else None

    def lead(self) -> Lead | None:
        if not (self.best_round and self.best_round.hits and self.model.hits):
            return None
        return points_lead(self.t, self.model.lead_over(self.best_round))

    @property
    def out_of(self) -> str:
        return self.t("of {full}", full=Classic.TARGET)

    @property
    def seconds(self) -> str:
        return self.t.plural("second", "seconds", self.model.seconds_left)

    def stats(self) -> list[Node]:
        points, seconds = self.model.points, self.model.seconds_left
        return [
            stat("score", self.out_of, str(points), points, spoken=False),
            stat("timer", self.seconds, str(seconds), seconds, tone=Tone.HIGHLIGHT, spoken=False),
        ]

    def counter(self) -> Node:
        return Column(
            large_figure("score", self.model.points, self.out_of, 170, Tone.TEXT), self.pips()
        )

    def pips(self) -> Node:
        model = self.model
        is_told = model.points and model.colour is RED
        score = describe_points(self.t, model.score()) if is_told else ""
        art = PipsArt(Classic.TARGET)
        return Fill(Widget("pips", "pips", value=model.points, art=art, speech=score), 70, 130)

    def pressure(self) -> Node:
        return large_figure("timer", self.model.seconds_left, self.seconds, 112, Tone.HIGHLIGHT)

    def final_score(self) -> Node:
        t, score = self.t, self.model.score()
        if not score.centiseconds:
            return big_number("final-score", str(score.value), score.value, unit=self.out_of)
        seconds = t.number(score.centiseconds / 100, 2)
        return big_number(
            "final-score",
            seconds,
            score.value,
            unit=t.in_context("seconds", "s"),
            speech=self.figure(score),
        )

    def verdict(self) -> Node:
        return verdict("cause", self.how_it_went(), self.model.result().outcome)

    def how_it_went(self) -> str:
        """For a loss, its cause and how near it was."""
        t, model, left = self.t, self.model, self.model.taps_to_go
        if model.outcome is Ending.WON:
            return t("All fifteen, and never on red!")
        if model.outcome is Ending.TIMES_UP:
            return t.plural(
                "Time ran out with {n} tap to go", "Time ran out with {n} taps to go", left
            )
        if len(model.colours) == 1:
            return t("That was red. Wait for green!")
        return t.plural(
            "Red caught you with {n} tap to go", "Red caught you with {n} taps to go", left
        )

    def round_picture(self) -> Node:
        """It ends where the timer stopped."""
        picture = timeline(self.model, self.model.late_hits())
        return also_known_as("timer", picture, self.model.seconds_left)
