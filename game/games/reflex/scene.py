"""Reflex Click's Classic on the screen, and the parts that its other modes use too."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from game.core.model import Events, Score
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx import Art, Sparks
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Scaled, Sized, Stack
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.text import Label, StatArt, in_room_for, note, stat
from game.games.reflex import art
from game.games.reflex.model import (
    GREEN,
    NEUTRAL,
    RED,
    Circle,
    Classic,
    Ending,
    Event,
    median,
    milliseconds,
)
from game.round.board import large_figure
from game.round.mode_view import EndSounds, Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import sentence, verdict
from game.ui.how_to import Step
from game.ui.mascot.art import MascotArt
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import ASPECT
from game.ui.meters import PipsArt
from game.ui.page import Hint


class ReflexSound(Sound):
    """Reflex Click's sounds. Green and red are octaves apart, so that it can be played by ear."""

    GREEN = "green"
    RED = "red"
    HIT = "hit", 15
    FAULT = "fault"
    TICK = "tick"
    BLAZE = "blaze", 3
    LOSE = "reflex-lose"
    WIN = "reflex-win"
    BEST = "reflex-best"


SOUNDS = {
    Event.SHOWED_GREEN: ReflexSound.GREEN,
    Event.SHOWED_RED: ReflexSound.RED,
    Event.WARNED: ReflexSound.TICK,
    Event.FAULTED: ReflexSound.FAULT,
    RoundEvent.COUNTED: ReflexSound.TICK,
}
END_SOUNDS = EndSounds(ReflexSound.LOSE, ReflexSound.WIN, ReflexSound.BEST)
SOUND_GUIDE = N_("Green chimes, and red buzzes.")
HINT = Hint(
    N_("Click the circle on green"),
    N_("Tap the circle on green"),
    N_("Press {hit} on green"),
    spoken=False,
)
_UNTIL_WARNED = Hint(
    N_("Click fast on green, and stop at “Stop!”"),
    N_("Tap fast on green, and stop at “Stop!”"),
    N_("Press {hit} fast on green, and stop at “Stop!”"),
    spoken=False,
)
# The circle's width, and that of the inner ring, as shares of the outer ring's.
_CIRCLE, INNER_RING = 0.82, 0.89


@dataclass
class ReflexScene:
    """Classic: the circle between the score and the time. Its face warns of each red."""

    round: RoundContext[Classic]

    def intro(self) -> Intro:
        t, points, seconds = self.round.t, self.round.model.points, self.round.model.seconds_left
        steps = [
            Step(art.TappingArt(3), t("Tap, tap, tap!")),
            Step(art.HandsOffArt(GREEN, Mood.WARY), t("Stop when I look worried")),
            Step(art.WAITING_ON_RED, t("Never tap red")),
        ]
        target = t("of {full}", full=self.round.model.TARGET)
        score = stat("score", target, str(points), points, spoken=False)
        figures = [score, stat("timer", _seconds(t, seconds), str(seconds), seconds, spoken=False)]
        sounds = t("Green chimes, a tick means stop, and red buzzes.")
        return Intro(steps, sounds, idle_circle(), figures, HINT, figure=self._figure)

    def board(self) -> PlayArea:
        t, model = self.round.t, self.round.model
        word, mood = (t("Stop!"), Mood.WARY) if model.is_wary else (None, None)
        # The score is spoken only on red, since a voice would drown the sound of the warning.
        is_told = model.points and model.colour is RED
        said = t.plural("{n} point", "{n} points", model.points) if is_told else ""
        dots = Widget("pips", "pips", value=model.points, art=PipsArt(model.TARGET), speech=said)
        score = large_figure("score", model.points, t("of {full}", full=self.round.model.TARGET))
        left = Column(score, Fill(dots, 70, 130))
        right = Column(last_hit(self.round, spoken=False), seconds_left(self.round))
        return PlayArea(circle(self.round, word, mood), _UNTIL_WARNED, sides=(left, right))

    def on_events(self, events: Events) -> None:
        play_colours(self.round, events)
        if Event.SCORED in events:
            answer_hit(self.round)

    def summary(self) -> Summary:
        t, model, score = self.round.t, self.round.model, self.round.model.score()
        number = Number(str(score.value), score.value, t("of {full}", full=self.round.model.TARGET))
        words = t("Game Over")
        if model.outcome is Ending.WON:
            seconds = t.number(score.centiseconds / 100, 2)
            number = Number(seconds, score.value, t.in_context("a winning time", "seconds"))
            words = t("Round complete") if self.round.lost_to_friend else t("You Win!")
        picture = caught([n < model.points for n in range(self.round.model.TARGET)])
        summary = circle_summary(self.round, verdict(words), number, picture, self._how_it_went())
        return summary._replace(again=("start-button", t("Start Game")))

    def _how_it_went(self) -> str:
        t, model, left = self.round.t, self.round.model, self.round.model.taps_to_go
        if model.outcome is Ending.WON:
            return t("All of them, and never on red!")
        if model.outcome is Ending.TIMES_UP:
            return t.plural(
                "Time ran out with {n} tap to go", "Time ran out with {n} taps to go", left
            )
        if len(model.colours) == 1:
            return t("That was red. Wait for green!")
        return t.plural(
            "Red caught you with {n} tap to go", "Red caught you with {n} taps to go", left
        )

    def _figure(self, score: Score) -> str:
        """The time of a win, or else the points."""
        seconds = self.round.t.number(score.centiseconds / 100, 2)
        return self.round.t("{seconds} s", seconds=seconds) if score.centiseconds else str(score[0])


def circle(
    round: RoundContext[Any], word: str | None = None, mood: Mood | None = None, squashes: int = 0
) -> Node:
    """The circle in its rings. It squashes with each point, and whenever `squashes` goes up."""
    model: Circle = round.model
    control, key = circle_control(partial(round.play, "hit")), model.points + squashes
    face = circle_widget(round, word, mood)._replace(control=control, animation_key=key)
    if round.count_in:
        count, grey = str(round.count_in), art.CircleArt(NEUTRAL, Mood.READY)
        face = face._replace(text=count, speech=count, state=NEUTRAL.value, art=grey, enabled=False)

    def outer() -> Art | None:
        return None if model.time_share is None else art.RingArt(model.time_share)

    def inner() -> Art:
        return art.InnerRingArt(model.safe_share or 0)

    timer = Widget("timer-ring", "dial", art=outer(), live_art=outer if outer() else None)
    safe = Widget("safe-ring", "dial", art=inner(), live_art=inner)
    is_safe = face.state == GREEN and model.safe_share is not None
    safe_ring = on_stage(safe, INNER_RING) if is_safe else None
    return clear_of_start(Stack(on_stage(timer), on_stage(face, _CIRCLE), safe_ring))


def clear_of_start(stage: Node) -> Node:
    """The stage, above where Start Game was, so that a double click costs nothing."""
    return Column(stage, Sized(Node(), min_height=Scaled(52, 84)), gap=0)


def circle_widget(round: RoundContext[Any], word: str | None, mood: Mood | None) -> Widget:
    """Once it is on the screen, it tells the model so: only then does its colour count."""
    t, model, colour = round.t, round.model, round.model.colour

    def on_shown() -> None:
        if model.colour is colour:
            round.play("shown")

    usual = {GREEN: t("Tap!"), RED: t("Wait"), NEUTRAL: ""}[colour]
    face = art.CircleArt(colour, mood or art.MOODS[colour])
    words = usual if word is None else word
    return Widget("circle", "circle", words, state=colour.value, art=face, on_shown=on_shown)


def circle_control(hit: Action) -> Control:
    return Control(hit, shortcut=Intent.HIT, default=True, circular=True, sticky=True, silent=True)


def on_stage(widget: Widget, scale: float = 1) -> Node:
    return Picture(widget, 1, 90, 520, scale=scale)


def idle_circle(face: Art | None = None) -> Node:
    """The circle as the mascot, before and after a round. It cannot be hit."""
    face = face or MascotArt(Mood.HELLO, art.COLOURS[NEUTRAL])
    return Picture(Widget("circle", "circle", state=NEUTRAL.value, art=face), ASPECT, 64, 240)


def last_hit(
    round: RoundContext[Any], words: str = "", tone: Tone = Tone.QUIET, *, spoken: bool = True
) -> Node:
    """A few words on the latest green: by default, its reaction time."""
    model, ms = round.model, round.model.last_reaction
    words = words or ("" if ms is None else milliseconds(round.t, ms))
    widget = Widget("reaction", "stat", words, ms, art=StatArt(tone), speech=words * spoken)
    line = Label(widget._replace(animation_key=len(model.reactions)), 26)
    return in_room_for(line if words else None, 1, 26)


def seconds_left(round: RoundContext[Any]) -> Node:
    seconds = round.model.seconds_left
    return large_figure("timer", seconds, _seconds(round.t, seconds), 112, Tone.HIGHLIGHT)


def play_colours(round: RoundContext[Any], events: Events) -> None:
    round.sound_each(events, SOUNDS)
    if RoundEvent.COUNTED_IN in events:  # whoever plays by ear needs to hear the colour again
        again = {GREEN: ReflexSound.GREEN, RED: ReflexSound.RED, NEUTRAL: ReflexSound.TICK}
        round.sound(again[round.model.colour])


def answer_hit(round: RoundContext[Any]) -> None:
    points = round.model.points
    round.sound(ReflexSound.HIT, step=points - 1)
    round.effect(Sparks("timer-ring", art.COLOURS[GREEN], count=11 + points % 4))


def caught(greens: list[bool]) -> Node:
    return Fill(Widget("round-picture", "picture", art=art.CaughtArt(greens)), 100, 340)


def circle_summary(
    round: RoundContext[Any], title: Node, number: Number, picture: Node, cause: str, *more: Node
) -> Summary:
    """A result with the circle as its mascot. `more` are further rows for Details."""
    t, model, result = round.t, round.model, round.model.result()

    def host(mood: Mood) -> Node:
        kind = art.ShakenArt if model.outcome is Ending.HIT_RED else MascotArt
        return idle_circle(kind(mood, art.COLOURS[GREEN if result.won else NEUTRAL]))

    said = sentence(cause, value=result.outcome) if cause else None
    details = [_reaction_times(t, model.reactions), *(more or [_timeline(t, model)])]
    again = "start-button", t("Play Again")
    return Summary(title, number, picture, said, details, END_SOUNDS, host=host, again=again)


def _reaction_times(t: Translator, times: list[int]) -> Node | None:
    if not times:
        return None
    middle, best = milliseconds(t, median(times)), milliseconds(t, min(times))
    return note("reactions", t("Reaction: median {median}, best {best}", median=middle, best=best))


def _timeline(t: Translator, model: Circle) -> Node:
    ended_on_red = model.outcome is Ending.HIT_RED
    band = art.TimelineArt(tuple(model.colours), tuple(model.hits), model.now, ended_on_red)
    picture = Fill(Widget("timeline", "picture", art=band), *[34 + 22 * band.rows] * 2)
    return Column(picture, note("timeline-key", t("The colors in turn, and a dot for each hit")))


def _seconds(t: Translator, count: int) -> str:
    return t.plural("second", "seconds", count)
