"""The choice of a mode and its options, before a round."""

from collections.abc import Callable
from functools import partial

from game.core.model import Setup
from game.core.rules import Choice, Mode
from game.screens.occasions import Free
from game.shell.atlas import built_in
from game.ui.layout import Column, Flow, Node
from game.ui.parts import button, chip, text


def titled(id: str, title: str, *chips: Node) -> Node:
    heading = text(f"{id}-heading", title.upper(), 15, tone="quiet", speech="")
    return Column(heading, Flow(*chips, gap=10), gap=6)


def options(free: Free, setup: Setup, changed: Callable[[], None]) -> list[Node]:
    services, t = free.services, free.services.t

    def choose_mode(mode: Mode) -> None:
        free.mode = mode
        changed()

    def choose(choice: Choice, value: str) -> None:
        free.choose(choice.id, value, choice.remembered)
        changed()

    def drop_list() -> None:
        services.countries = built_in()
        changed()

    def value_chip(choice: Choice, id: str, value: str) -> Node:
        name, action = t(choice.values[value]), partial(choose, choice, value)
        if free.offers({choice.id: value}):
            return chip(id, name, setup.options[choice.id] == value, action)
        return button(id, name, action, enabled=False, state="unavailable")

    modes = [
        chip(f"mode-{mode.id}", t(mode.name), mode is free.mode, partial(choose_mode, mode))
        for mode in free.game.rules.modes
    ]
    rows = [titled("mode", t("Mode"), *modes)]
    for choice in free.mode.choices:
        for group in choice.groups:
            chips = (value_chip(choice, f"{group.id}-{value}", value) for value in group.values)
            rows.append(titled(group.id, t(group.name), *chips))
    if setup.list_id:
        rows.append(Flow(button("built-in-button", t("Use the built-in countries"), drop_list)))
    return rows
