"""The Reflex duel as widgets and sounds."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.duel import seat_move
from game.core.model import Events
from game.core.text import N_
from game.games.reflex.art import CircleArt, RingArt
from game.games.reflex.duel import Duel
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event
from game.games.reflex.rules import milliseconds
from game.games.reflex.view import CIRCLE, CircleView, ReflexSound, shows_colour
from game.gfx.effects import Sparks
from game.scenes.duel_view import DuelView, Remark, SeatKey
from game.scenes.page import Hint
from game.scenes.round_view import Cue, Cues
from game.scenes.seats import seat_colour
from game.ui.layout import Node, Picture, Stack
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Widget


class ReflexDuelView(DuelView[Duel]):
    """One circle. Each seat shows its time, or how far behind it was."""

    cues: ClassVar[Cues] = {
        Event.SHOWED_GREEN: Cue(ReflexSound.GREEN),
        Event.SHOWED_RED: Cue(ReflexSound.RED),
        Event.FAULTED: Cue(ReflexSound.FAULT),
    }
    finales = CircleView.finales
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

    def stage(self, viewport: Viewport) -> Node:
        t, model, colour = self.t, self.model, self.model.colour
        word = {GREEN: t("GO"), RED: t("STOP"), NEUTRAL: "" if model.is_resting else t("WAIT")}
        circle = Widget(
            "circle",
            "circle",
            word[colour],
            state=colour.value,
            art=CircleArt(colour),
            speech=t("A high chime means green, and a low buzz means red."),
        )
        ring = Widget("timer-ring", "dial", art=RingArt(0))
        return Stack(Picture(ring, 1, 90, 520), Picture(circle, 1, 90, 520, scale=CIRCLE))

    def remark(self, seat: int) -> Remark:
        t, model = self.t, self.model
        if seat in model.out:
            return Remark(t("Too soon"), Tone.WARNING, "out")
        if seat in model.scorers:
            return Remark(milliseconds(t, model.times[seat]), Tone.TEXT, "scored", is_lit=True)
        if seat in model.times and model.scorers:
            behind = model.times[seat] - model.times[model.scorers[0]]
            return Remark("+" + milliseconds(t, behind), state="behind")
        if seat in model.times:
            return Remark("…")
        return Remark(t("Tap here") if seat in self.touching else "")

    def announcement(self, seat: int) -> str:
        if seat in self.model.out:
            return f"{self.names[seat]}: {self.remark(seat).words}"
        return self.scores_words(seat) if seat in self.model.scorers else ""
