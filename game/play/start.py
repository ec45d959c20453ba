"""The parts of a game's start screen: a card for each mode, the options, and the rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.cabinet import slot_of
from game.core.model import Setup
from game.core.rules import Mode, Option
from game.core.sources import FreePlay
from game.engine.ui.adaptive import ByDevice, Flow
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Node, Panel, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import button, chip
from game.engine.widgets.panels import BadgeArt, tile
from game.engine.widgets.text import caption, text
from game.play.medals import medal_name, medal_picture
from game.play.round_view import HowToRow
from game.services import Services


class ModeChooser:
    """Free play's modes and options as controls. `on_change` is called after each choice."""

    def __init__(
        self, services: Services, free: FreePlay[Any], on_change: Callable[[], None]
    ) -> None:
        self.services, self.free, self.on_change = services, free, on_change
        self.setup = free.setup()._replace(pace=services.settings.pace)
        self.cabinet = services.store.cabinet()
        self.bests = {
            mode.id: services.store.best(mode.leaderboard_key(self.setup_in(mode)))
            for mode in free.rules.solo_modes
        }

    def setup_in(self, mode: Mode[Any]) -> Setup:
        """The round that a mode's card leads to."""
        return self.setup._replace(mode=mode.id, options=self.free.options | self.setup.options)

    def choose_mode(self, mode: Mode[Any]) -> None:
        self.free.mode = mode
        self.on_change()

    def choose(self, option: Option, value: str) -> None:
        self.free.options[option.id] = value
        if option.remembered:
            settings = self.services.settings
            choices = settings.choices | {f"{self.free.rules.id}/{option.id}": value}
            self.services.change_settings(settings._replace(choices=choices))
        self.on_change()

    def mode_cards(self) -> list[Node]:
        first, *others = map(self.mode_card, self.free.rules.solo_modes)
        return [
            Column(group_heading("mode", self.services.t("Mode"), align=0), first, gap=4),
            *others,
        ]

    def mode_card(self, mode: Mode[Any]) -> Node:
        t, id, selected = self.services.t, f"mode-{mode.id}", mode is self.free.mode
        name, summary, best = t(mode.name), t(mode.summary), self.bests[mode.id]
        record = (
            t("Best: {result}", result=mode.scoring.describe(t, best.result.score)) if best else ""
        )
        slot = slot_of(self.free.rules, self.setup_in(mode))
        medal = self.cabinet.medal(slot)
        won = t("Medal: {medal}", medal=medal_name(t, medal)) if medal else ""
        spoken = sentences(
            [t("{name}, selected", name=name) if selected else name, summary, record, won]
        )
        control = Control(partial(self.choose_mode, mode), spoken=spoken)
        lines = Column(
            caption(f"{id}-name", name, 23, bold=True, align=0),
            caption(f"{id}-summary", summary, 16, Tone.QUIET, align=0, rows=2),
            caption(f"{id}-best", record, 16, Tone.ACCENT, bold=True, align=0) if best else None,
            gap=0,
        )
        picture = medal_picture(f"{id}-medal", medal, 36) if slot else None
        content, state = Row(lines.grow(), picture, gap=6), "selected" if selected else None
        return tile(id, name, control, content, pad=(16, 16), state=state, role="button")

    def option_rows(self) -> list[Node]:
        """A row of chips for each group of each of the mode's options."""
        return [
            Column(
                group_heading(group.id, self.services.t(group.name)),
                Flow(
                    *(self.chip(f"{group.id}-{value}", option, value) for value in group.values),
                    gap=8,
                ),
                gap=3,
            )
            for option in self.free.mode.options
            for group in option.groups
            if not group.daily_only
            and any(self.free.items.offers(option.id, value) for value in group.values)
        ]

    def chip(self, id: str, option: Option, value: str) -> Node:
        t, action = self.services.t, partial(self.choose, option, value)
        is_whole = self.setup.list_id and value == option.everything_value
        name = t("Whole table") if is_whole else t(option.values[value])
        if self.free.items.offers(option.id, value):
            return chip(id, name, action, selected=self.setup.options[option.id] == value)
        return button(id, name, action, enabled=False, state="unavailable")


def group_heading(id: str, title: str, align: float = 0.5) -> Node:
    return text(f"{id}-heading", title.upper(), 14, align=align, tone=Tone.QUIET, speech="")


def rule_rows(rules: Sequence[HowToRow], also_spoken: Callable[[Device], list[str]]) -> list[Node]:
    """The rows of how to play. The first speaks for all, since others may be on a later page."""

    def speaking(device: Device) -> Node:
        parts = (part for rule in rules for part in (rule.title, rule.line))
        spoken = sentences([*parts, *also_spoken(device)])
        return Panel(Widget("how-to", "container", spoken, speech=spoken), rows[0], (0, 0))

    rows = [
        Row(
            Picture(Widget(f"rule-{n}", "icon", art=BadgeArt(rule.icon, rule.tone)), 1, 50, 50),
            Column(
                caption(f"rule-{n}-title", rule.title, 20, bold=True, align=0, rows=2),
                caption(f"rule-{n}-line", rule.line, 16, Tone.QUIET, align=0, rows=3),
                gap=0,
            ).grow(),
            gap=14,
        )
        for n, rule in enumerate(rules, 1)
    ]
    return [ByDevice(speaking), *rows[1:]]
