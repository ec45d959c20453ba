"""The household's strip on a result."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.players import Player
from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.text import elided
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.scene import Replace
from game.engine.ui.theme import Tone
from game.engine.widgets.panels import pill
from game.engine.widgets.text import caption, text
from game.features.household.model import Household, Standing
from game.play.addon import Place, RoundAddon
from game.play.arcade import Arcade
from game.play.avatars import avatar_picture, turn_button
from game.play.wording import player_name


class HouseholdStrip(RoundAddon):
    """The leading players with their scores, and a button for the next one's turn."""

    def __init__(self, arcade: Arcade, runner: RoundRunner[Any]) -> None:
        self.arcade, self.services, self.runner = arcade, arcade.services, runner
        self.household: Household | None = None

    def on_finished(self, record: Record) -> None:
        services = self.services
        self.household = Household(services.store, self.runner.mode, record, services.today)

    def hand_over(self, player: Player) -> Replace:
        self.services.switch_player(player)
        return Replace(self.arcade.open_game(self.runner.source))

    def nodes(self, place: Place) -> Sequence[Node | None]:
        if place is not Place.RESULT_NOTES or self.household is None:
            return ()
        standings = self.household.around(self.services.player.id)
        waiting = self.household.next_player
        cells = (
            [self.standing(n, each) for n, each in enumerate(standings, 1)]
            if len(standings) > 1
            else []
        )
        if waiting:
            cells.append(turn_button(self.services.t, waiting, partial(self.hand_over, waiting)))
        return [Row(pill("household", Flow(*cells, gap=16), pad=(12, 6)))] if cells else ()

    def standing(self, n: int, standing: Standing) -> Node:
        t, (place, player, record) = self.services.t, standing
        id, score = f"home-{n}", self.runner.mode.scoring.describe(t, record.result.score)
        speech = f"{place}: {player_name(t, player)}, {score}"
        name = text(
            f"{id}-name",
            elided(player_name(t, player), 10),
            14,
            align=0,
            rows=1,
            tone=Tone.QUIET,
            speech=speech,
        )
        tone, value = Tone.HIGHLIGHT if place == 1 else Tone.TEXT, record.result.score.value
        figure = caption(f"{id}-score", score, 16, tone, bold=True, align=0, value=value)
        return Row(avatar_picture(id, player, 40), Column(name, figure, gap=-3), gap=6)
