"""The household's entry in the catalogue."""

from functools import partial
from typing import Any

from game.arcade import Feature, ResultExtras, RoundExtras
from game.core.players import Player
from game.core.round import Record
from game.core.rules import Mode
from game.core.runner import RoundRunner
from game.engine.text import elided
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Replace
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.widgets.panels import pill
from game.engine.widgets.text import caption, text
from game.features.household.model import Household, Standing
from game.ui.avatars import avatar_picture, turn_button
from game.ui.wording import player_name


class HouseholdFeature(Feature):
    """Where several play here, a result offers the next one's turn, and Details the standings."""

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        has_company, source = len(self.services.store.players.all) > 1, runner.source
        # The daily run has the household on its total. Missions and seats have no bests to compare.
        compares = has_company and not (source.day_text or source.mission or runner.mode.is_duel)
        return RoundExtras(result=partial(self._result, runner)) if compares else None

    def _result(self, runner: RoundRunner[Any], record: Record) -> ResultExtras:
        from game.round.scene import RoundScene

        def hand_over(player: Player) -> Replace:
            services.switch_player(player)
            return Replace(RoundScene(self.arcade, runner.source))

        services = self.services
        household = Household(services.store, runner.mode, record, services.today)
        standings, waiting = household.around(services.player.id), household.next_player
        cells = [_standing(services.t, runner.mode, *each) for each in enumerate(standings, 1)]
        strip = Row(pill("household", Flow(*cells, gap=16), pad=(12, 6))) if cells[1:] else None
        turn = turn_button(services.t, waiting, partial(hand_over, waiting)) if waiting else None
        return ResultExtras([strip], button=turn)


def _standing(t: Translator, mode: Mode[Any], n: int, standing: Standing) -> Node:
    place, player, record = standing
    id, name, score = f"home-{n}", player_name(t, player), record.result.score
    words, tone = mode.scoring.describe(t, score), Tone.HIGHLIGHT if place == 1 else Tone.TEXT
    speech = f"{place}: {name}, {words}"
    above = text(f"{id}-name", elided(name, 10), 15, Tone.QUIET, align=0, rows=1, speech=speech)
    under = caption(f"{id}-score", words, 17, tone, align=0, value=score.value)
    lines = Column(above, under, gap=-3)
    return Row(avatar_picture(id, player, 40), lines, gap=6)
