"""A round of Survival as widgets."""

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, on_circle
from game.engine.gfx.effects import Sparks, dash
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row, Sized, Stack
from game.engine.ui.theme import GOLD, MINT, Tone, rgb
from game.engine.ui.widget import Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import stat
from game.games.reflex.figures import Lead, large_figure, points_lead
from game.games.reflex.how_to import WAITING_ON_RED, TappingArt
from game.games.reflex.model import NEUTRAL, Ending
from game.games.reflex.stage import on_stage
from game.games.reflex.survival.model import Survival
from game.games.reflex.view import CircleView, ReflexSound
from game.play.how_to import Step
from game.play.lives import lives_row, losing_a_life
from game.play.mascot.model import Mood
from game.play.result import verdict

# By the round's heat.
HEAT_COLOURS = MINT, GOLD, rgb("#ff9440"), rgb("#ff6fb5")
HEAT_WORDS = "", N_("Warming up"), N_("Hot!"), N_("On fire!")


class SurvivalView(CircleView[Survival]):
    """Shows Survival: the inner ring drains with each green, and a crown of rays grows."""

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(TappingArt(1), t("One tap for each green")),
            Step(WAITING_ON_RED, t("Never tap red")),
            losing_a_life(t),
        ]

    @property
    def mood(self) -> Mood:
        is_hurt = self.model.colour is NEUTRAL and self.model.last_fault
        return Mood.WINCING if is_hurt else super().mood

    def answer_hit(self) -> None:
        points, heat = self.model.points, self.model.heat
        self.sound(ReflexSound.HIT, step=3 * heat + (points - 1) % 5)
        if heat:
            self.sound(ReflexSound.BLAZE, step=heat - 1)
        self.effect(
            Sparks("timer-ring", HEAT_COLOURS[heat], count=11 + 7 * heat + points % 4, start=0.9)
        )

    def lead(self) -> Lead | None:
        return self.best and points_lead(self.t, self.model.points - self.best.result.score.value)

    def remark(self) -> tuple[str, Tone]:
        if fault := self.model.last_fault:
            words = self.t("Missed") if fault is Ending.MISSED_GREEN else self.t("That was red")
            return words, Tone.ERROR
        return super().remark()

    def stats(self) -> list[Node]:
        return [
            stat("score", self.t("Score"), str(self.model.points), self.model.points, spoken=False)
        ]

    def counter(self) -> Node:
        t, points, heat = self.t, self.model.points, self.model.heat
        under, speech = t(HEAT_WORDS[heat]) if heat else t("Score"), str(points or "")
        flames = Row(*(emoji(f"flame-{n}", "fire", 52) for n in range(heat)), gap=0)
        return Column(
            large_figure("score", points, under, 170, Tone.TEXT, speech),
            Sized(flames, min_height=52),
        )

    def circle(self) -> Node:
        heat = self.model.heat
        return Stack(on_stage(Widget("heat", "dial", value=heat, art=HeatArt())), super().circle())

    def pips(self) -> Node:
        return lives_row(self.t, self.model.lives, Survival.LIVES)

    def pressure(self) -> Node:
        return self.pips()

    def verdict(self) -> Node:
        t, missed = self.t, self.model.outcome is Ending.MISSED_GREEN
        words = t("The last green was too quick") if missed else t("The last one was red")
        return verdict("cause", words, self.model.result().outcome)


class HeatArt(Art):
    """Rays around the circle, of which there are more the hotter the widget's value is."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        heat, radius = int(widget.number), widget.rect.h / 2
        for ray in range(count := 12 * heat):
            size = 4 + 2 * heat, (10 + 9 * heat) // (1 + ray % 2)
            place = on_circle(
                widget.rect.centre, radius * 0.92 + canvas.px(size[1] / 2), ray / count
            )
            dash(canvas, place, size, ray / count, HEAT_COLOURS[heat], opacity=1)
