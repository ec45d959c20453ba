"""The page of all goals. Pressing one opens a round that can reach it."""

from functools import partial
from math import ceil

from game.arcade import Arcade
from game.core.star_collection import StarSlot, next_rating
from game.engine.text import dotted, sentences
from game.engine.ui.adaptive import FitColumns
from game.engine.ui.layout import Column, Node, Row, Scaled
from game.engine.ui.scene import Push
from game.engine.ui.widget import Control
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, in_room_for, subcaption
from game.features.records.model import aim_at_stars, within_reach_first
from game.round.scene import RoundScene
from game.ui.page import Page
from game.ui.stars import describe_goal, describe_stars, stars

_CARD_WIDTH = Scaled(380, 600)


class GoalsScene(Page):
    """Every star that there is to win, starting with those that are within reach."""

    name = "medals"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade.services)
        self._arcade = arcade

    def on_enter(self) -> None:
        self._collection = self.services.store.star_collection()
        self._slots = within_reach_first(self._collection)

    def view(self) -> Node:
        t = self.t
        header = self.header(t("All goals"), subtitle=t("The nearest come first"))
        return self.page(header, FitColumns(_CARD_WIDTH, self._rows, gap=12))

    def _rows(self, across: int) -> Node:
        def row(index: int) -> Node:
            cards = [*map(self._card, self._slots[index * across :][:across])]
            return Row(*(card.grow() for card in cards + [Node()] * (across - len(cards))))

        count = ceil(len(self._slots) / across)
        return self.long_list("goals", count, row)

    def _card(self, slot: StarSlot) -> Node:
        t, id, rating = self.t, f"try-{slot.key.replace('/', '-')}", self._collection.rating(slot)
        game, goal = self._arcade.game(slot.rules.id), next_rating(rating)
        values = ((each, slot.options.get(each.id)) for each in slot.mode.options)
        chosen = (t(each.values[v]) for each, v in values if v and each.is_named_in_keys(v))
        name = dotted(t(slot.mode.name), *chosen)
        needed = describe_goal(t, slot, goal) if goal else t("All three stars!")
        title = caption(f"{id}-game", t(slot.rules.title), Scaled(15, 11), game.accent, align=0)
        large, small = Scaled(19, 14), Scaled(15, 11)
        mode = in_room_for(caption(f"{id}-name", name, large, align=0), 1, large)
        under = in_room_for(subcaption(f"{id}-goal", needed, small, align=0, rows=2), 2, small)
        lines = Column(Row(title.grow(), stars(f"{id}-stars", rating, 26)), mode, under, gap=0)
        content = Row(emoji(f"{id}-icon", slot.mode.emoji, 48), lines.grow())
        held = describe_stars(t, rating or 0)
        words = sentences([f"{t(slot.rules.title)}, {name}", held, needed])
        control = Control(partial(self._try_for, slot), default=True)
        value = rating and rating.id
        return tile(id, words, control, content, pad=(14, 10), accent=game.accent, value=value)

    def _try_for(self, slot: StarSlot) -> Push:
        free = self._arcade.free_play(slot.rules)
        aim_at_stars(free, slot)
        return Push(RoundScene(self._arcade, free))
