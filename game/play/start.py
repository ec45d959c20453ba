"""The parts of a game's start screen: its modes, their options, and the player's best."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.core.cabinet import MedalSlot, next_medal
from game.core.medals import Medal
from game.core.rules import Mode, Option, OptionGroup
from game.core.sources import FreePlay
from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import Flow, by_text_size
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, spoken_on_request
from game.engine.ui.narrator import sentences
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import Tone, lip_of, mix
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.chips import chip, choice_bar, picture_chip
from game.engine.widgets.panels import pill
from game.engine.widgets.text import caption, note, text
from game.play.game import Screens
from game.play.round_view import RoundView
from game.play.stars import describe_stars, goal_line, stars
from game.services import Services

MODE_SIZE = 68


class ModeChooser:
    """Free play's modes and options as controls. `on_change` is called after each choice."""

    def __init__(
        self,
        services: Services,
        screens: Screens,
        free: FreePlay[Any],
        on_change: Callable[[], None],
    ) -> None:
        self.services, self.screens, self.free, self.on_change = services, screens, free, on_change
        self.setup = free.setup()

    def choose_mode(self, mode: Mode[Any]) -> None:
        self.free.mode = mode
        self.on_change()

    def choose(self, option: Option, value: str) -> None:
        self.free.options[option.id] = value
        if option.remembered:
            self.services.remember_choice(f"{self.free.rules.id}/{option.id}", value)
        self.on_change()

    def mode_buttons(self) -> Node:
        return Flow(*map(self.mode_button, self.free.rules.solo_modes), gap=10)

    def mode_rows(self) -> list[Node]:
        """One mode to a row, for a narrow column that turns pages."""
        return [Row(self.mode_button(mode)) for mode in self.free.rules.solo_modes]

    def mode_button(self, mode: Mode[Any]) -> Node:
        t, id, selected = self.services.t, f"mode-{mode.id}", mode is self.free.mode
        name = t(mode.name)
        spoken = sentences(
            [t("{name}, selected", name=name) if selected else name, t(mode.summary)]
        )
        widget = Widget(
            id,
            "tile",
            name,
            state="selected" if selected else None,
            enabled=True,
            art=ModeArt(self.screens.views[mode.id].emoji),
            control=Control(partial(self.choose_mode, mode), spoken=spoken),
        )
        words = caption(f"{id}-name", name, 18, Tone.TEXT if selected else Tone.QUIET, bold=True)
        content = Column(Sized(Node(), 104, min_height=MODE_SIZE), words, gap=4)
        return Panel(widget, content, (6, 2))

    def option_bars(self, *, rare: bool = False) -> list[Node]:
        """A bar of chips for each group of the mode's options that is rare, or for each other."""
        return [
            self.option_bar(option, group)
            for option in self.free.mode.options
            for group in option.groups
            if group.is_rare == rare
            and not group.is_hidden
            and any(self.free.items.offers(option.id, value) for value in group.values)
            and sum(self.allows(option, value) for value in group.values) > 1
        ]

    def allows(self, option: Option, value: str) -> bool:
        return self.free.mode.allows(self.setup.options, option.id, value)

    def option_bar(self, option: Option, group: OptionGroup) -> Node:
        t, chips = self.services.t, (self.chip(option, group, value) for value in group.values)
        bar = choice_bar(f"{group.id}-bar", *chips)
        if not group.is_rare:
            return bar
        chosen = t.labelled(t(group.name), t(option.values[self.setup.options[option.id]]))
        return Column(Row(bar), caption(f"{group.id}-chosen", chosen, 15, Tone.QUIET), gap=0)

    def chip(self, option: Option, group: OptionGroup, value: str) -> Node:
        t, id, action = self.services.t, f"{group.id}-{value}", partial(self.choose, option, value)
        is_whole = self.setup.list_id and value == option.everything_value
        name = t("Whole table") if is_whole else t(option.values[value])
        selected = self.setup.options[option.id] == value
        available = self.free.items.offers(option.id, value) and self.allows(option, value)
        if available and (picture := self.screens.pictures.get(id)):
            return picture_chip(id, picture, name, action, selected=selected)
        return chip(id, name, action, selected=selected, available=available)


@dataclass
class ModeArt(Art):
    """A mode's picture on a disc at the top of its widget. The chosen one's is a paper piece."""

    emoji: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, radius, lip = canvas.theme, canvas.px(MODE_SIZE / 2 - 2), canvas.px(4)
        x, y = widget.rect.centre[0], widget.rect.y + radius + lip * look.press
        if widget.state == "selected":
            canvas.disc((x, widget.rect.y + radius + lip), radius, lip_of(theme.paper))
            canvas.disc((x, y), radius, theme.paper)
        else:
            canvas.disc((x, y), radius - lip, mix(theme.raised, theme.text, 0.15 * look.hover))
        canvas.emoji(self.emoji, (x, y), radius * 1.25)
        focus_ring(canvas, Rect(widget.rect).inflate(-lip, -lip), canvas.px(16), look)


def best_card(
    t: Translator, id: str, view: RoundView[Any], slot: MedalSlot | None, medal: Medal | None
) -> Node:
    """The player's best in the round that is about to start, with its stars and the next goal."""
    score = view.best.result.score if view.best else None
    words = view.figure(score) if score else "–"
    figure = text(id, words, Scaled(46, 26), bold=True, rows=1, value=score.value if score else 0)
    held = stars("best-stars", medal, 46, speech=describe_stars(t, medal or 0)) if slot else None
    title = note("best-caption", t("Your best"))
    goal = goal_line(t, slot, next_medal(medal)) if slot else None
    upright = Column(held, Column(figure, title, gap=-8), goal, gap=6)
    content = by_text_size(upright, Column(Row(title, figure, held, gap=20), goal, gap=0))
    return spoken_on_request(pill("best-card", content, pad=(14, 12)))
