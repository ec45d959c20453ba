"""Survival on the screen."""

from dataclasses import dataclass

from game.core.model import Events
from game.engine.gfx import Art, Canvas, Look, Sparks
from game.engine.gfx.canvas import on_circle
from game.engine.gfx.effects import dash
from game.engine.text import N_
from game.engine.ui.layout import Column, Row, Sized, Stack
from game.engine.ui.theme import GOLD, MINT, Tone, rgb
from game.engine.ui.widget import Widget
from game.engine.widgets.emoji import emoji
from game.games.reflex import scene
from game.games.reflex.art import WAITING_ON_RED, TappingArt
from game.games.reflex.model import NEUTRAL, Ending, Event
from game.games.reflex.modes.survival import Survival
from game.round.board import large_figure
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import points, verdict
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.meters import lives_row, losing_a_life

# By the round's heat.
_COLOURS = MINT, GOLD, rgb("#ff9440"), rgb("#ff6fb5")
_WORDS = N_("Score"), N_("Warming up"), N_("Hot!"), N_("On fire!")


@dataclass
class SurvivalView:
    """The inner ring drains with each green, and a crown of rays grows with the score."""

    round: RoundContext[Survival]

    def intro(self) -> Intro:
        t = self.round.t
        tap = Step(TappingArt(1), t("One tap for each green"))
        steps = [tap, Step(WAITING_ON_RED, t("Never tap red")), losing_a_life(t)]
        return Intro(steps, t(scene.SOUND_GUIDE), scene.idle_circle())

    def board(self) -> PlayArea:
        t, model, heat = self.round.t, self.round.model, self.round.model.heat
        is_hurt = model.colour is NEUTRAL and model.last_fault
        circle = scene.circle(self.round, mood=Mood.WINCING if is_hurt else None)
        rays = scene.on_stage(Widget("heat", "dial", value=heat, art=_HeatArt()))
        score = large_figure("score", model.points, t(_WORDS[heat]), speech=str(model.points or ""))
        flames = Row(*(emoji(f"flame-{n}", "fire", 52) for n in range(heat)), gap=0)
        remark = scene.last_hit(self.round)
        if model.last_fault:
            words = t("Missed") if model.last_fault is Ending.MISSED_GREEN else t("That was red")
            remark = scene.last_hit(self.round, words, Tone.ERROR)
        left = Column(score, Sized(flames, min_height=52))
        right = Column(remark, lives_row(t, model.lives, Survival.LIVES))
        return PlayArea(Stack(circle, scene.clear_of_start(rays)), scene.HINT, sides=(left, right))

    def on_events(self, events: Events) -> None:
        scene.play_colours(self.round, events)
        if Event.SCORED in events:
            score, heat = self.round.model.points, self.round.model.heat
            self.round.sound(scene.ReflexSound.HIT, step=3 * heat + (score - 1) % 5)
            if heat:
                self.round.sound(scene.ReflexSound.BLAZE, step=heat - 1)
            count = 11 + 7 * heat + score % 4
            self.round.effect(Sparks("timer-ring", _COLOURS[heat], count=count, start=0.9))

    def summary(self) -> Summary:
        t, model = self.round.t, self.round.model
        missed = model.outcome is Ending.MISSED_GREEN
        cause = t("The last green was too quick") if missed else t("The last one was red")
        picture = scene.caught([True] * model.points + [False] * Survival.LIVES)
        number = points(t, model.score())
        return scene.circle_summary(self.round, verdict(t("Game Over")), number, picture, cause)


class _HeatArt(Art):
    """Rays around the circle, of which there are more the hotter the widget's value is."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        heat, radius = int(widget.number), widget.rect.h * 0.46
        for ray in range(count := 12 * heat):
            size = 4 + 2 * heat, (10 + 9 * heat) // (1 + ray % 2)
            place = on_circle(widget.rect.centre, radius + canvas.px(size[1] / 2), ray / count)
            dash(canvas, place, size, ray / count, _COLOURS[heat], opacity=1)
