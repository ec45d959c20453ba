"""The way from the map into a stop's round, and what its start and its result add."""

from collections.abc import Sequence

from game.arcade import Arcade, ResultExtras, RoundExtras
from game.core.round import Record
from game.countries.country import REGION_NAMES
from game.engine.gfx import Confetti
from game.engine.text import N_, dotted
from game.engine.ui.adaptive import ByDevice, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Scaled
from game.engine.ui.scene import Go, Scene
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.widgets.panels import pill
from game.engine.widgets.text import fine_print, strong
from game.features.tour.facts import facts_about
from game.features.tour.model import Journey, StopRound
from game.features.tour.stops import Prize, Stop
from game.features.tour.widgets import describe_prize, prize_button
from game.round.result import BEST_SCRAPS, NextStep, sentence
from game.round.scene import RoundScene
from game.services import Services
from game.ui.stars import AwardSound

# What each rival says before the duel, and when it has been beaten.
_LINES = {
    "squirrel": (N_("I hid them all. But where?"), N_("So that is where they were!")),
    "leopard": (N_("I pounce on anything that moves!"), N_("Too hasty again. Well played!")),
    "elephant": (
        N_("I am never wrong. Can you be quicker?"),
        N_("I shall not forget you, my friend."),
    ),
    "parrot": (N_("I saw that! I saw that!"), N_("Well played! Well played!")),
    "shark": (N_("Nobody is quicker than me."), N_("Nobody but you, it seems!")),
}


def open_stop(arcade: Arcade, stop: Stop) -> Scene:
    services = arcade.services
    source = StopRound(stop, services.seeds, services.player)

    def journey() -> Journey:
        return Journey.of(services.store, services.settings)

    def label() -> str:
        t, region = services.t, journey().region_after(stop)
        return t("Next up: {region}", region=t(REGION_NAMES[region])) if region else t("To the map")

    step = NextStep(label, lambda: Go.BACK, lambda: bool(journey().rating(stop)))
    return RoundScene(arcade, source, step)


def stop_extras(services: Services, stop: Stop) -> RoundExtras:
    """The stop's name and its rival's greeting. Its result shows the prizes that it has won."""
    t, before = services.t, Journey.of(services.store, services.settings)

    def result(record: Record) -> ResultExtras:
        journey = Journey.of(services.store, services.settings)
        prizes = [each for each in journey.prizes if each not in before.prizes]
        if prizes:
            services.effects.start(Confetti("prizes", BEST_SCRAPS, delay_ms=1400))
            services.audio.play(AwardSound.FANFARE, delay_ms=1400)
        has_star = bool(stop.tag.goals.rating(record.star_score))
        # Made anew for each layout, since a prize shows whether it is in use.
        panel = ByDevice(lambda _: _prize_panel(services, prizes)) if prizes else None
        return ResultExtras(sentence=_news(t, stop, before, journey, has_star), picture=panel)

    greeting = sentence(t(_LINES[stop.rival][0]), "rival-line") if stop.rival else None
    return RoundExtras(t(stop.title), greeting, result)


def _news(t: Translator, stop: Stop, before: Journey, now: Journey, has_star: bool) -> Node | None:
    """The one thing that is most worth saying. Each further try at a stop brings another fact."""
    if now.has_done(stop.region) and not before.has_done(stop.region):
        words = t("{region} complete!", region=t(REGION_NAMES[stop.region]))
        return sentence(words, "region-done", stop.region)
    if now.can_skip(stop):
        return sentence(t("Try again, or skip this stop on the map."), "mascot-line")
    if stop.rival:
        words = t(_LINES[stop.rival][1]) if has_star else t("Shall we play again?")
        return sentence(words, "rival-line")
    last = before.beside(stop, -1).country if stop.number > 1 else None
    facts = facts_about(t, stop.country, last)
    return sentence(facts[before.tries(stop) % len(facts)], "mascot-line") if has_star else None


def _prize_panel(services: Services, prizes: Sequence[Prize]) -> Node:
    t = services.t
    names = [describe_prize(t, each) for each in prizes]
    words = t("You won this! Press it to use it.")
    line = strong("prize-news", words, Scaled(22, 14), Tone.HIGHLIGHT, rows=3)
    row = Row(*(prize_button(services, each, 96) for each in prizes), gap=20)
    uses = hidden_with_large_text(fine_print("prize-names", dotted(*names), 16))
    return Row(pill("prizes", Column(row, uses, line, gap=8), pad=(22, 14)))
