"""Every choice of a game, behind one door. Backing out changes nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from game.arcade import Arcade, OptionRow
from game.core.rules import Mode, Option, OptionGroup
from game.core.sources import FreePlay
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import AtLeft, Column, Node, Row, Sized, with_text
from game.engine.ui.scene import Go
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.widgets.buttons import main_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.header import Header
from game.engine.widgets.text import caption, text
from game.ui.page import Page, heading


class OptionsScene(Page):
    """The rows of one game or, for a party, of several. They change drafts until the main button.

    With `start`, the mode can be chosen too, and the main button starts the round.
    """

    def __init__(
        self,
        arcade: Arcade,
        games: Sequence[FreePlay[Any]],
        start: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(arcade.services)
        self._arcade, self._games, self._start = arcade, games, start
        self._drafts = [free.draft() for free in games]
        game = arcade.game(games[0].rules.id)
        self.name = game.id if start else "party-options"
        self.accent, self.sky = game.accent, game.sky

    def on_enter(self) -> None:
        self._rows = [[*self._rows_of(draft)] for draft in self._drafts]

    def view(self) -> Node:
        t = self.t
        rows: list[Node | None] = []
        for draft, own in zip(self._drafts, self._rows, strict=True):
            name, accent = t(draft.rules.title), self._arcade.game(draft.rules.id).accent
            if own and self._drafts[1:]:
                rows.append(text(f"{draft.rules.id}-title", name, 23, accent, bold=True, align=0))
            rows += [_labelled(len(rows) + n, row) for n, row in enumerate(own) if row.label]
        if self._start:
            title = t.labelled(t(self._games[0].rules.title), t("Options"))
            main = main_button("start-button", t("Start Game"), self._confirm, debounced=True)
        else:
            title, main = t("Options"), main_button("done-button", t("Done"), self._confirm)
        buttons = Flow(main, *(row.node for row in self._rows[0] if not row.label), gap=24)
        body = Sized(self.paged("options", *rows, gap=10), with_text(1060))
        header = Header(self.back_button(), heading("game-title", title))
        return self.page(header, body, buttons=buttons, id="game-container")

    def _rows_of(self, draft: FreePlay[Any]) -> Iterator[OptionRow]:
        t, on_change = self.t, self.on_enter
        if self._start and len(modes := draft.rules.solo_modes) > 1:
            about = text("mode-summary", t(draft.mode.summary), 18, Tone.QUIET, align=0)
            chips = AtLeft(mode_bar(t, draft, modes, on_change, has_pictures=False))
            yield OptionRow(t("Mode"), Column(chips, about, gap=2))
        for name, bar in option_bars(t, draft, on_change):
            yield OptionRow(name, AtLeft(bar))
        for feature in self._arcade.features:
            for label, node in feature.option_rows(draft, on_change):
                yield OptionRow(label, AtLeft(node) if label else node)

    def _confirm(self) -> Go:
        for free, draft in zip(self._games, self._drafts, strict=True):
            free.adopt(draft)
            self._arcade.keep_choices(free)
        if self._start:
            self._start()
        return Go.BACK


def mode_bar(
    t: Translator,
    free: FreePlay[Any],
    modes: Iterable[Mode[Any]],
    on_change: Callable[[], None],
    *,
    has_pictures: bool = True,
) -> Node:
    def choose(mode: Mode[Any]) -> None:
        free.mode = mode
        on_change()

    chips = []
    for mode in modes:
        id, name, emoji = f"mode-{mode.id}", t(mode.name), mode.emoji * has_pictures
        chips.append(chip(id, name, partial(choose, mode), selected=mode is free.mode, emoji=emoji))
    return choice_bar("modes-bar", *chips)


def option_bars(
    t: Translator, free: FreePlay[Any], on_change: Callable[[], None], *, on_start: bool = False
) -> Iterator[tuple[str, Node]]:
    """A bar of chips, with its name, for each group of options that leaves a choice."""
    setup = free.setup()

    def choose(option: Option, value: str) -> None:
        free.choose(option.id, value)
        on_change()

    def chips(option: Option, group: OptionGroup) -> Iterator[Node]:
        for value, name in group.values.items():
            can_deal = free.items.offers(option.id, value)
            if can_deal and free.mode.allows(setup.options, option.id, value):
                is_whole = setup.list_id and value == option.everything_value
                id, words = f"{group.id}-{value}", t("Whole table") if is_whole else t(name)
                is_chosen = setup.options[option.id] == value
                yield chip(id, words, partial(choose, option, value), selected=is_chosen)

    for option in free.mode.options:
        for group in option.groups:
            is_offered = group.is_on_start if on_start else not group.is_hidden
            if is_offered and len(row := [*chips(option, group)]) > 1:
                yield t(group.name), choice_bar(f"{group.id}-bar", *row)


def _labelled(n: int, row: OptionRow) -> Node:
    label = caption(f"option-{n}", row.label, 20, align=0, rows=2)
    beside = Row(Sized(label, with_text(150)), row.node.grow())
    return by_width(with_text(900), beside, Column(label, row.node, gap=0))
