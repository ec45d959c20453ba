"""A round of Reaction as widgets."""

from dataclasses import dataclass

from pygame import Rect

from game.core.model import Score
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.text import N_
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import fine_print, stat, text
from game.games.reflex.figures import Lead, large_figure
from game.games.reflex.how_to import WAITING_ON_RED, TappingArt
from game.games.reflex.model import NEUTRAL, Ending, median, milliseconds
from game.games.reflex.reaction.model import ANIMALS, Reaction, animal_for, describe_reaction
from game.games.reflex.view import CircleView
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.pips import PipsArt
from game.play.result import big_number, verdict

AS_QUICK_AS = {
    "snail": N_("Calm as a snail!"),
    "turtle": N_("Steady as a turtle!"),
    "dog": N_("Lively as a dog!"),
    "cat": N_("Quick as a cat!"),
    "hare": N_("Fast as a hare!"),
    "eagle": N_("Swift as an eagle!"),
}


class ReactionView(CircleView[Reaction]):
    """Shows Reaction: the pips are the trials, and the result ranks the time among animals."""

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(WAITING_ON_RED, t("Wait for green")),
            Step(TappingArt(1), t("Then tap at once")),
        ]

    @property
    def mood(self) -> Mood:
        if self.model.colour is not NEUTRAL:
            return super().mood
        return Mood.WINCING if self.model.jumped_early else Mood.HAPPY

    def word(self) -> str:
        """Between two trials, the circle tells how the last one went."""
        return self.remark()[0] if self.model.colour is NEUTRAL else super().word()

    def figure(self, score: Score) -> str:
        return describe_reaction(self.t, score)

    def lead(self) -> Lead | None:
        if not (self.best and self.model.reactions):
            return None
        behind = median(self.model.reactions) - self.best.result.score.value
        return Lead(("+" if behind >= 0 else "−") + milliseconds(self.t, abs(behind)), behind < 0)

    def remark(self) -> tuple[str, Tone]:
        last = self.model.last_reaction
        if last is None:
            return (self.t("Too soon") if self.model.jumped_early else ""), Tone.WARNING
        return milliseconds(self.t, last), Tone.WARNING if last >= Reaction.LAPSE_MS else Tone.TEXT

    @property
    def out_of(self) -> str:
        return self.t("of {full}", full=self.model.trials)

    def stats(self) -> list[Node]:
        return [stat("score", self.out_of, str(self.model.points), self.model.points, spoken=False)]

    def counter(self) -> Node:
        return Column(
            large_figure("score", self.model.points, self.out_of, 170, Tone.TEXT), self.pips()
        )

    def pips(self) -> Node:
        return Fill(
            Widget(
                "pips",
                "pips",
                value=self.model.points,
                art=PipsArt(self.model.trials, across=self.model.trials),
            ),
            44,
            44,
        )

    def headline(self) -> str:
        if self.model.outcome is Ending.VOID:
            return self.t("Too many false starts")
        return self.t(AS_QUICK_AS[animal_for(self.model.score().value)])

    def headline_row(self) -> None:
        """The time is the headline."""

    def final_score(self) -> Node:
        t, time = self.t, self.model.score().value
        if self.model.outcome is Ending.VOID:
            return text("message", self.headline(), 38, bold=True, rows=3, value=time)
        return big_number(
            "message",
            t.number(time),
            time,
            unit=t.in_context("milliseconds", "ms"),
            speech=milliseconds(t, time),
        )

    def verdict(self) -> Node:
        is_void = self.model.outcome is Ending.VOID
        return verdict("animal", self.t("Wait for green") if is_void else self.headline())

    def round_picture(self) -> Node:
        t, model = self.t, self.model
        early, late = model.false_starts, model.lapses
        faults = t.plural("{n} tap too soon", "{n} taps too soon", early)
        lapses = t.plural("{n} slow tap", "{n} slow taps", late)
        times = ", ".join(milliseconds(t, time) for time in model.reactions)
        scale = Widget(
            "round-picture", "picture", art=AnimalsArt(model.score().value), detail=times
        )
        counts = (
            fine_print(id, words, size=15, rows=1, value=count)
            for id, words, count in (("faults", faults, early), ("lapses", lapses, late))
        )
        return Column(Sized(Fill(scale, 100, 130), 560), Flow(*counts, gap=20), gap=0)


@dataclass
class AnimalsArt(Art):
    """The animals along a track, up which a knob runs to the one that is as quick as a time."""

    time: int  # 0 for none
    animation_ms = 900

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, names = Rect(widget.rect), canvas.theme, list(ANIMALS)
        step, y = rect.w / len(names), rect.y + rect.h * 0.69
        reached = names.index(animal_for(self.time)) * look.eased if self.time else -1
        track = Rect(rect.x + step / 2, y - canvas.px(5), rect.w - step, 2 * canvas.px(5))
        canvas.box(track, track.h, theme.line)
        for n, name in enumerate(names):
            x, is_it = rect.x + (n + 0.5) * step, n == round(reached)
            size = min(step, rect.h * 0.62) * (1 if is_it else 0.62)
            canvas.emoji(
                name, (x, y - canvas.px(10) - size / 2), size, 1 if n <= round(reached) else 0.4
            )
            if n:
                under = Rect(x - step / 2, y + canvas.px(12), step, rect.h * 0.2)
                canvas.label(f"≤{ANIMALS[name]}", under, canvas.px(16), theme.quiet)
        if self.time:
            canvas.box(Rect(track.topleft, (step * reached, track.h)), track.h, theme.success)
            canvas.disc((track.x + step * reached, y), canvas.px(12), theme.text)
