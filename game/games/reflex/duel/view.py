"""The Reflex duel as widgets and sounds."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.duel import SeatKey, seat_move
from game.core.model import Events
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Node, Stack
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.games.reflex.art import CircleArt, RingArt
from game.games.reflex.duel.model import Duel
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event, milliseconds
from game.games.reflex.stage import CIRCLE
from game.games.reflex.view import CircleView, ReflexSound, shows_colour
from game.play.duel_view import DuelView, SeatStatus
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
    end_sounds = CircleView.end_sounds
    target = Duel.TARGET
    hint = Hint(
        tap=N_("Tap your own card on green. First to five wins."),
        keys=N_("Press on green, and never sooner. First to five wins."),
    )

    def press(self, seat: int, key: SeatKey) -> None:
        self.play(seat_move("hit", seat))

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        if shows_colour(widgets, self.model):
            self.play("shown")

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.SCORED in events and self.model.scorers:
            seat = self.model.scorers[-1]
            self.sound(ReflexSound.HIT, step=3 * self.points[seat] - 1)
            self.effect(Sparks(f"seat-{seat + 1}-symbol", seat_colour(self.seats[seat])))

    def stage(self) -> Node:
        t, model, colour = self.t, self.model, self.model.colour
        word = {GREEN: t("GO"), RED: t("STOP"), NEUTRAL: "" if model.is_resting else t("WAIT")}
        circle = Widget(
            "circle",
            "circle",
            word[colour],
            state=colour.value,
            art=CircleArt(colour),
            speech=t(CircleView.sound_guide[0]),
        )
        ring = Widget("timer-ring", "dial", art=RingArt(0))
        return Stack(Picture(ring, 1, 90, 520), Picture(circle, 1, 90, 520, scale=CIRCLE))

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
