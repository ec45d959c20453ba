"""A round of Reaction as widgets."""

from game.core.model import Score
from game.engine.gfx import icons
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.chart import Chart, ChartKind, Series, chart_panel
from game.engine.widgets.panels import group
from game.engine.widgets.text import caption, fine_print, text
from game.games.reflex.art import PipsArt
from game.games.reflex.figures import Lead, fact
from game.games.reflex.model import NEUTRAL, RED, Ending, median, milliseconds
from game.games.reflex.reaction.model import Reaction, describe_reaction
from game.games.reflex.view import CircleView
from game.play.result import big_number, new_best_alert
from game.play.round_view import HowToRow


class ReactionView(CircleView[Reaction]):
    """Shows Reaction: the pips are the trials, and the result has a chart of them."""

    def how_to(self) -> list[HowToRow]:
        t = self.t
        return [
            HowToRow(icons.CLOCK, t("Wait for green"), t("It comes when you least expect it")),
            HowToRow(icons.BOLT, t("Then tap at once"), t("Your median time counts")),
            HowToRow(
                icons.CROSS, t("Do not guess"), t("A fourth false start ends the test"), Tone.DANGER
            ),
        ]

    def goal(self) -> tuple[int, str]:
        return Reaction.TRIALS, self.t("trials, as fast as you can")

    def word(self) -> str:
        """Between two trials, the circle tells how the last one went."""
        if self.model.colour is NEUTRAL:
            return self.remark()[0]
        return self.t("WAIT") if self.model.colour is RED else super().word()

    def figure(self, score: Score) -> str:
        return describe_reaction(self.t, score)

    def lead(self) -> Lead | None:
        if not (self.best and self.model.reactions):
            return None
        behind = median(self.model.reactions) - self.best.result.score.value
        return Lead(("+" if behind >= 0 else "−") + milliseconds(self.t, abs(behind)), behind < 0)

    def pips(self) -> Widget:
        return Widget("pips", "pips", value=self.model.points, art=PipsArt(Reaction.TRIALS))

    def remark(self) -> tuple[str, Tone]:
        last = self.model.last_reaction
        if last is None:
            return (self.t("Too soon") if self.model.jumped_early else ""), Tone.WARNING
        return milliseconds(self.t, last), Tone.WARNING if last >= Reaction.LAPSE_MS else Tone.TEXT

    def stats(self) -> list[Node]:
        return self.stats_with_best(self.t("Trials"), out_of=Reaction.TRIALS)

    def headline(self) -> str:
        if self.model.outcome is Ending.VOID:
            return self.t("Too many false starts")
        return self.t("Median {time}", time=milliseconds(self.t, self.model.score().value))

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, time = self.t, self.model.score().value
        if self.model.outcome is Ending.VOID:
            return [
                text("message", self.headline(), 38, bold=True, rows=3, tone=Tone.DARK, value=time)
            ]
        title = caption("median-caption", t("Median"), 30, Tone.DARK, bold=True)
        number = big_number(
            "message", milliseconds(t, time), time, size=88, speech=self.headline(), tone=Tone.DARK
        )
        return [Column(title, number, gap=-10), new_best_alert(t) if is_new_best else None]

    def round_picture(self) -> Node:
        if not self.model.reactions:
            return super().round_picture()
        chart = chart_panel("trials", trials_chart(self.t, self.model.reactions))
        return Sized(group("round-picture", chart), max_height=300)

    def facts(self) -> list[Node | None]:
        t, model = self.t, self.model
        early, late = model.false_starts, model.lapses
        lapses = t.plural("lapse of 500 ms or more", "lapses of 500 ms or more", late)
        faults = Row(
            fact("faults", str(early), early, t.plural("false start", "false starts", early)),
            fact("lapses", str(late), late, lapses),
        )
        exactness = t(
            "The game times a press to within about 2 ms. The lag of your display and of your "
            "mouse, keys or pad is included."
        )
        return [faults, fine_print("exactness", exactness, size=15, align=0)]


def trials_chart(t: Translator, times: list[int]) -> Chart:
    return Chart(
        kind=ChartKind.COLUMNS,
        title=t("Reaction times"),
        summary=", ".join(milliseconds(t, time) for time in times),
        x_title=t("Trials"),
        y_title=t("Milliseconds"),
        labels=tuple(str(number + 1) for number in range(len(times))),
        series=(Series("", tuple(times)),),
    )
