"""The Reflex duel as widgets and sounds."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from game.core.duel import SeatKey, seat_move
from game.core.model import Events
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Node
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.games.reflex.art import MOODS, CircleArt
from game.games.reflex.duel.model import CrowdDuel, Duel
from game.games.reflex.how_to import WAITING_ON_RED, TappingArt
from game.games.reflex.model import NEUTRAL, RED, Event, milliseconds
from game.games.reflex.stage import INNER_RING, circle_control, on_stage
from game.games.reflex.view import CircleView, ReflexSound, shows_colour, word_on
from game.play.duel_view import DuelView, SeatStatus
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.page import Hint
from game.play.round_view import EventCue, EventCues
from game.play.seats import seat_colour


class ReflexDuelView(DuelView[Duel]):
    """Shows the duel: one circle, and on each seat its time or how far behind it was."""

    cues: ClassVar[EventCues] = {
        Event.SHOWED_GREEN: EventCue(ReflexSound.GREEN),
        Event.SHOWED_RED: EventCue(ReflexSound.RED),
        Event.FAULTED: EventCue(ReflexSound.FAULT),
    }
    end_sounds, solo_hint = CircleView.end_sounds, CircleView.hint
    hint = Hint(tap=N_("Tap your own card on green"), keys=N_("Press on green, and never sooner"))

    @property
    def target(self) -> int:
        return 0 if isinstance(self.model, CrowdDuel) else self.model.target

    def press(self, seat: int, key: SeatKey) -> None:
        self.play(seat_move("hit", seat))

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        if shows_colour(widgets, self.model):
            self.play("shown")

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.SCORED in events and self.model.scorers:
            seat = self.model.scorers[-1]
            self.sound(ReflexSound.HIT, step=min(14, 3 * self.points[seat] - 1))
            self.effect(
                Sparks(
                    f"seat-{seat + 1}" + "-symbol" * (not self.is_crowd),
                    seat_colour(self.seats[seat]),
                )
            )

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(WAITING_ON_RED, t("Wait for green")),
            Step(
                TappingArt(1),
                t("The quicker, the more points")
                if isinstance(self.model, CrowdDuel)
                else t("The first press scores"),
            ),
        ]

    def stage(self) -> Node:
        t, model, colour = self.t, self.model, self.model.colour
        is_waiting = colour is NEUTRAL and not model.is_resting
        mood = Mood.CHEERING if model.is_resting and model.scorers else MOODS[colour]
        circle = Widget(
            "circle",
            "circle",
            word_on(t, RED if is_waiting else colour),
            state=colour.value,
            art=CircleArt(colour, mood),
            speech=t(CircleView.sound_guide[0]),
            animation_key=sum(model.scores),
        )
        if self.is_solo:
            circle = circle._replace(
                enabled=True, control=circle_control(partial(self.press, 0, SeatKey.OTHER))
            )
        return on_stage(circle, INNER_RING)

    def status(self, seat: int) -> SeatStatus:
        t, model = self.t, self.model
        if seat in model.out:
            return SeatStatus(t("Too soon"), Tone.WARNING, "out")
        if seat in model.scorers:
            return SeatStatus(milliseconds(t, model.times[seat]), Tone.TEXT, "scored", is_lit=True)
        if seat in model.times and model.scorers:
            behind = model.times[seat] - model.times[model.scorers[0]]
            return SeatStatus("+" + milliseconds(t, behind), state="behind")
        if seat in model.times:
            return SeatStatus("…")
        return SeatStatus(t("Tap here") if seat in self.touching else "")

    def announcement(self, seat: int) -> str:
        if seat in self.model.out:
            return f"{self.names[seat]}: {self.status(seat).words}"
        return self.scores_words(seat) if seat in self.model.scorers else ""
