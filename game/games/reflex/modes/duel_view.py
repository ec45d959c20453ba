"""The Reflex duel on the big screen, and on phones."""

from dataclasses import dataclass
from functools import partial

from game.core.duel import SeatKey, seat_move, with_lag
from game.core.model import Events, JsonObject
from game.engine.gfx import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Node
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.games.reflex import scene
from game.games.reflex.art import WAITING_ON_RED, TappingArt
from game.games.reflex.model import GREEN, NEUTRAL, Event, Light, milliseconds
from game.games.reflex.modes.duel import CrowdDuel, Duel
from game.round import duel
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.page import Hint
from game.ui.seats import seat_colour, seat_names

_HINT = Hint(tap=N_("Tap your own card on green"), keys=N_("Press on green, and never sooner"))
# A colour is announced this long before it comes, so that every phone shows it at the same moment.
_NOTICE_MS = 700


@dataclass
class ReflexDuelView:
    """One circle, and on each seat its time or how far behind it was."""

    round: RoundContext[Duel]

    def intro(self) -> Intro:
        t, is_crowd = self.round.t, isinstance(self.round.model, CrowdDuel)
        rule = t("The quicker, the more points") if is_crowd else t("The first press scores")
        steps = [Step(WAITING_ON_RED, t("Wait for green")), Step(TappingArt(1), rule)]
        return Intro(steps, host=duel.rival_picture(self.round))

    def board(self) -> PlayArea:
        model = self.round.model
        target = 0 if isinstance(model, CrowdDuel) else model.target
        parts = duel.Duel(self._stage(), self._status, self.press, _HINT, scene.HINT, target=target)
        return duel.duel_area(self.round, parts)

    def on_events(self, events: Events) -> None:
        round, model = self.round, self.round.model
        round.sound_each(events, scene.SOUNDS)
        if Event.SCORED in events and model.scorers:
            seat = model.scorers[-1]
            round.sound(scene.ReflexSound.HIT, step=min(14, 3 * model.scores[seat] - 1))
            anchor = f"seat-{seat + 1}" if duel.is_crowd(model.seats) else f"seat-{seat + 1}-symbol"
            round.effect(Sparks(anchor, seat_colour(model.seats[seat])))

    def summary(self) -> Summary:
        return duel.duel_summary(self.round, scene.END_SOUNDS)

    def press(self, seat: int, key: SeatKey) -> None:
        self.round.play(seat_move("hit", seat))

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        model = self.round.model

        def circle(colour: Light) -> JsonObject:
            words = t("Tap!") if colour is GREEN else t("Wait for green")
            return {"circle": colour.value, "status": words}

        screen = {"step": str(model.turn)} | circle(model.colour)
        if seat in model.out:
            return screen | {"status": t("Too soon"), "mood": "sorry"}
        if seat in model.times:
            mood = "right" if seat in model.scorers else "wait"
            return screen | {"status": milliseconds(t, model.times[seat]), "mood": mood}
        if model.is_resting:
            return screen | {"status": t("Get ready")}
        if model.colour is NEUTRAL and (model.switch_at or 0) - model.now <= _NOTICE_MS:
            due_in = (model.switch_at or 0) - model.now
            return screen | {"coming": circle(model.coming), "due_in": due_in}
        return screen

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        lag = self.round.model.lag_to_log(lag_ms)
        return with_lag(seat_move("hit", seat), lag) if tapped == "circle" else ""

    def _stage(self) -> Node:
        t, model = self.round.t, self.round.model
        word = t("Wait") if model.colour is NEUTRAL and not model.is_resting else None
        mood = Mood.CHEERING if model.is_resting and model.scorers else None
        circle = scene.circle_widget(self.round, word, mood)
        circle = circle._replace(speech=t(scene.SOUND_GUIDE), animation_key=sum(model.scores))
        if duel.is_solo(model.seats):
            hit = scene.circle_control(partial(self.press, 0, SeatKey.OTHER))
            circle = circle._replace(control=hit)
        return scene.on_stage(circle, scene.INNER_RING)

    def _status(self, seat: int) -> duel.SeatStatus:
        t, model = self.round.t, self.round.model
        if seat in model.out:
            speech = t.labelled(seat_names(self.round.services, model.seats)[seat], t("Too soon"))
            return duel.SeatStatus(t("Too soon"), Tone.WARNING, "out", speech=speech)
        if seat in model.scorers:
            time, speech = milliseconds(t, model.times[seat]), duel.scores_words(self.round, seat)
            return duel.SeatStatus(time, Tone.TEXT, "scored", is_lit=True, speech=speech)
        if seat in model.times and model.scorers:
            behind = model.times[seat] - model.times[model.scorers[0]]
            return duel.SeatStatus("+" + milliseconds(t, behind), state="behind")
        if seat in model.times:
            return duel.SeatStatus("…")
        return duel.SeatStatus(t("Tap here") if seat in self.round.controls.touching else "")
