"""A round of Classic as widgets."""

from functools import cached_property
from typing import ClassVar, cast

from game.core.rules import describe_points
from game.engine.gfx import icons
from game.engine.text import N_
from game.engine.ui.layout import Node
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import stat, text
from game.games.reflex.art import PipsArt
from game.games.reflex.classic.model import Classic, taps_per_ring
from game.games.reflex.figures import Lead, cause_line, points_lead
from game.games.reflex.model import RED, Ending
from game.games.reflex.view import CircleView
from game.play.page import Hint
from game.play.round_view import HowToRow


class ClassicView(CircleView[Classic]):
    """Shows Classic: the outer ring is the timer, the inner the safe second, the pips points."""

    hint = Hint(
        N_("Click fast on green, and stop when the inner ring runs out"),
        N_("Tap fast on green, and stop when the inner ring runs out"),
        N_("Press {hit} fast on green, and stop when the inner ring runs out"),
        spoken=False,
    )
    sound_guide: ClassVar[list[str]] = [
        *CircleView.sound_guide,
        N_("A tick means that the inner ring has run out."),
    ]
    speaks_remarks = False  # a voice would drown the sound of the next red

    def how_to(self) -> list[HowToRow]:
        t = self.t
        return [
            HowToRow(icons.TICK, t("Tap fast on green"), t("Every tap scores")),
            HowToRow(
                icons.TIMER,
                t("Stop with the inner ring"),
                t("Red never comes before it runs out"),
            ),
            HowToRow(icons.CROSS, t("Never tap red"), t("It ends the round"), Tone.DANGER),
        ]

    def goal(self) -> tuple[int, str]:
        return Classic.TARGET, self.t("taps in {n} seconds", n=self.model.limit // 1000)

    @cached_property
    def best_round(self) -> Classic | None:
        store = self.services.store
        best = self.best and store.record(self.best.id)
        return cast(Classic, store.reader.rules(best.setup).replayed(best)) if best else None

    def lead(self) -> Lead | None:
        if not (self.best_round and self.best_round.hits and self.model.hits):
            return None
        return points_lead(self.t, self.model.lead_over(self.best_round))

    def pips(self) -> Widget:
        model = self.model
        score = (
            describe_points(self.t, model.score()) if model.points and model.colour is RED else ""
        )
        return Widget("pips", "pips", value=model.points, art=PipsArt(Classic.TARGET), speech=score)

    def stats(self) -> list[Node]:
        t, seconds = self.t, self.model.seconds_left
        timer = stat("timer", t("Time"), str(seconds), seconds, spoken=False)
        return self.stats_with_best(t("Score"), timer, out_of=Classic.TARGET)

    def facts(self) -> list[Node | None]:
        """The usual lines on the result, and the taps per ring, which the medals go by."""
        t, model, (cause, reactions) = self.t, self.model, super().facts()
        taps = t("{taps} taps per ring", taps=t.number(taps_per_ring(model) / 10, 1))
        if model.outcome is Ending.WON:
            return [cause_line(model, taps), reactions]
        line = text("ring-taps", taps, 20, align=0, tone=Tone.QUIET)
        return [cause, line if model.outcome is Ending.TIMES_UP else None, reactions]
