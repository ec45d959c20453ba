"""Tabs, for the parts of a screen that have no room side by side."""

from collections.abc import Mapping
from functools import partial

from game.engine.ui.layout import Node, Row, TopColumn
from game.engine.widgets.chips import chip, choice_bar


class Tabs:
    """Remembers which part is open. The scene keeps one, and calls `view` for each layout."""

    def __init__(self, first: str) -> None:
        self.open = first

    def show(self, id: str) -> None:
        self.open = id

    def view(self, parts: Mapping[str, tuple[str, Node]]) -> Node:
        """`parts` has each tab's id, with its name and its content."""
        chips = (
            chip(id, name, partial(self.show, id), selected=id == self.open)
            for id, (name, _) in parts.items()
        )
        return TopColumn(Row(choice_bar("tabs", *chips)), parts[self.open][1])
