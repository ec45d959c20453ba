"""A round of Survival as widgets."""

from game.engine.gfx import icons
from game.engine.ui.layout import Node
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.games.reflex.art import PipsArt
from game.games.reflex.figures import Lead, points_lead
from game.games.reflex.model import Ending
from game.games.reflex.survival.model import Survival
from game.games.reflex.view import CircleView
from game.play.round_view import HowToRow


class SurvivalView(CircleView[Survival]):
    """Shows Survival: the inner ring drains with each green, and the pips are the lives."""

    def how_to(self) -> list[HowToRow]:
        t = self.t
        return [
            HowToRow(icons.TICK, t("One tap for each green"), t("Before its ring runs out")),
            HowToRow(icons.TIMER, t("Greens get shorter"), t("How long can you keep up?")),
            HowToRow(
                icons.HEART,
                t("A mistake costs a life"),
                t("A missed green, or a tap on red"),
                Tone.DANGER,
            ),
        ]

    def goal(self) -> tuple[int, str]:
        return Survival.LIVES, self.t("lives to start with")

    def lead(self) -> Lead | None:
        return self.best and points_lead(self.t, self.model.points - self.best.result.score.value)

    def pips(self) -> Widget:
        lives = self.model.lives
        words = self.t.plural("{n} life", "{n} lives", lives)
        art = PipsArt(Survival.LIVES, Tone.ERROR, icons.HEART)
        return Widget("lives", "pips", words, value=lives, art=art, speech=words)

    def remark(self) -> tuple[str, Tone]:
        if fault := self.model.last_fault:
            words = self.t("Missed") if fault is Ending.MISSED_GREEN else self.t("That was red")
            return words, Tone.ERROR
        return super().remark()

    def stats(self) -> list[Node]:
        return self.stats_with_best(self.t("Score"), spoken=True)
