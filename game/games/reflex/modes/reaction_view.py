"""Reaction on the screen."""

from dataclasses import dataclass
from functools import partial

from game.core.model import Events
from game.engine.ui.layout import Column
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import note
from game.games.reflex import scene
from game.games.reflex.art import WAITING_ON_RED, ScaleArt, TappingArt
from game.games.reflex.model import NEUTRAL, Event, milliseconds
from game.games.reflex.modes.reaction import ANIMALS, Reaction, describe_reaction
from game.round.board import large_figure
from game.round.mode_view import Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import verdict
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.meters import PipsArt


@dataclass
class ReactionView:
    """The dots are the trials, and the result ranks the time among animals."""

    round: RoundContext[Reaction]

    def intro(self) -> Intro:
        t = self.round.t
        wait = Step(WAITING_ON_RED, t("Wait for green"))
        steps = [wait, Step(TappingArt(1), t("Then tap at once"))]
        figure = partial(describe_reaction, t)
        return Intro(steps, t(scene.SOUND_GUIDE), scene.idle_circle(), figure=figure)

    def board(self) -> PlayArea:
        t, model, last = self.round.t, self.round.model, self.round.model.last_reaction
        said = t("Too soon") * model.jumped_early if last is None else milliseconds(t, last)
        stage = scene.circle(self.round)
        if model.colour is NEUTRAL:  # between two trials, it tells how the last one went
            stage = scene.circle(self.round, said, Mood.WINCING if last is None else Mood.HAPPY)
        dots = Widget("pips", "pips", value=model.points, art=PipsArt(model.trials, model.trials))
        score = large_figure("score", model.points, t("of {full}", full=model.trials))
        is_good = last is not None and last < Reaction.LAPSE_MS
        right = scene.last_hit(self.round, said, Tone.TEXT if is_good else Tone.WARNING)
        return PlayArea(stage, scene.HINT, sides=(Column(score, Fill(dots, 44, 44)), right))

    def on_events(self, events: Events) -> None:
        scene.play_colours(self.round, events)
        if Event.SCORED in events:
            scene.answer_hit(self.round)

    def summary(self) -> Summary:
        t, model, ms = self.round.t, self.round.model, self.round.model.score().value
        early, late = model.false_starts, model.lapses
        scale = ScaleArt(ANIMALS.pictures, ANIMALS.step_of(ms) if ms else None)
        return scene.circle_summary(
            self.round,
            verdict(ANIMALS.describe(t, ms) if ms else t("Too many false starts"), value=ms),
            Number(t.number(ms), ms, t("milliseconds")) if ms else Number("–", 0),
            Fill(Widget("round-picture", "picture", art=scale), 110, 220),
            "" if ms else t("Wait for green"),
            note("times", ", ".join(milliseconds(t, time) for time in model.reactions)),
            note("faults", t.plural("{n} tap too soon", "{n} taps too soon", early), value=early),
            note("lapses", t.plural("{n} slow tap", "{n} slow taps", late), value=late),
        )
