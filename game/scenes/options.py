"""The choice of a mode and its options, on a game's start screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.rules import Mode, Option
from game.core.sources import FreePlay
from game.services import Services
from game.ui.layout import Column, Flow, Node
from game.ui.theme import Tone
from game.widgets.buttons import button, chip
from game.widgets.text import text


def option_rows(
    services: Services, free: FreePlay[Any], on_change: Callable[[], None]
) -> list[Node]:
    """A row of chips for the modes, and one for each group of each of the mode's options."""
    t, chosen = services.t, free.setup().options

    def choose_mode(mode: Mode[Any]) -> None:
        free.mode = mode
        on_change()

    def choose(option: Option, value: str) -> None:
        free.options[option.id] = value
        if option.remembered:
            choices = services.settings.choices | {f"{free.rules.id}/{option.id}": value}
            services.change_settings(services.settings._replace(choices=choices))
        on_change()

    def value_chip(id: str, option: Option, value: str) -> Node:
        name, action = t(option.values[value]), partial(choose, option, value)
        if free.offers(option.id, value):
            return chip(id, name, action, selected=chosen[option.id] == value)
        return button(id, name, action, enabled=False, state="unavailable")

    modes = (
        chip(
            f"mode-{mode.id}", t(mode.name), partial(choose_mode, mode), selected=mode is free.mode
        )
        for mode in free.rules.modes
    )
    rows = [titled_row("mode", t("Mode"), *modes)]
    for option in free.mode.options:
        for group in option.groups:
            chips = (value_chip(f"{group.id}-{value}", option, value) for value in group.values)
            rows.append(titled_row(group.id, t(group.name), *chips))
    return rows


def titled_row(id: str, title: str, *chips: Node) -> Node:
    heading = text(f"{id}-heading", title.upper(), 15, tone=Tone.QUIET, speech="")
    return Column(heading, Flow(*chips, gap=10), gap=6)
