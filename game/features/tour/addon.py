"""What a game's screens add at a stop of the tour."""

from collections.abc import Sequence

from game.core.round import Record
from game.countries.country import REGION_NAMES
from game.engine.gfx.effects import Confetti
from game.engine.ui.adaptive import dropped_first
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import pill
from game.engine.widgets.text import fine_print, text
from game.features.tour.facts import facts_about
from game.features.tour.model import Journey
from game.features.tour.stops import Prize, Stop
from game.features.tour.widgets import describe_prize, prize_button
from game.play.addon import Place, RoundAddon
from game.play.result import BEST_SCRAPS, verdict
from game.play.stars import AwardSound
from game.play.wording import dotted
from game.services import Services


class StopAddon(RoundAddon):
    """Names the stop. Its result shows the prizes that it has won, or else a fact."""

    def __init__(self, services: Services, stop: Stop) -> None:
        self.services, self.stop = services, stop
        self.before = Journey.of(services.store, services.settings)
        self.prizes: list[Prize] = []
        self.has_fact = self.can_skip = self.ends_region = False

    def subtitle(self) -> str:
        return self.services.t(self.stop.title)

    def on_finished(self, record: Record) -> None:
        journey = Journey.of(self.services.store, self.services.settings)
        self.prizes = [each for each in journey.prizes if each not in self.before.prizes]
        self.can_skip = journey.can_skip(self.stop)
        self.has_fact = bool(self.stop.mission.tag.goals.medal(record.medal_score))
        region = self.stop.region
        self.ends_region = journey.has_done(region) and not self.before.has_done(region)
        if self.prizes:
            self.services.effects.start(Confetti("prizes", BEST_SCRAPS, delay_ms=1400))
            self.services.audio.play(AwardSound.FANFARE, delay_ms=1400)

    def remark(self) -> str:
        """Each further try at a stop brings another fact."""
        stop = self.stop
        if self.can_skip:
            return self.services.t("Try again, or skip this stop on the map.")
        last = self.before.beside(stop, -1).country if stop.number > 1 else None
        facts = facts_about(self.services.t, stop.country, last)
        return facts[self.before.tries(stop) % len(facts)] if self.has_fact else ""

    def nodes(self, place: Place) -> Sequence[Node | None]:
        if self.ends_region and place is Place.RESULT_ROWS:
            return [self.region_line()]
        return [self.prize_panel()] if self.prizes and place is Place.RESULT_OFFER else ()

    def region_line(self) -> Node:
        t, region = self.services.t, self.stop.region
        words = t("{region} complete!", region=t(REGION_NAMES[region]))
        line = verdict("region-done", words, region)
        return dropped_first(Row(emoji("region-icon", "trophy", 44), line))

    def prize_panel(self) -> Node:
        t = self.services.t
        names = [describe_prize(t, each) for each in self.prizes]
        words = t("You won this! Press it to use it.")
        line = text(
            "prize-news",
            words,
            Scaled(19, 14),
            bold=True,
            rows=3,
            tone=Tone.HIGHLIGHT,
            speech=sentences([words, *names]),
        )
        prizes = Row(*(prize_button(self.services, each, 64) for each in self.prizes), gap=20)
        uses = dropped_first(fine_print("prize-names", dotted(*names), size=15))
        return Row(pill("prizes", Column(prizes, uses, line, gap=8), pad=(22, 14)))
