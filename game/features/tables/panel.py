"""The parts of a start screen that choose a list, and the preview of a player's own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from game.core.rules import Rules
from game.core.sources import FreePlay
from game.countries.country import Country
from game.engine.gfx import icons
from game.engine.text import Problem, elided
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.text import text
from game.features.tables.library import KeptList
from game.features.tables.model import Tables
from game.features.tables.report import kept_note, left_out_button
from game.games.higher_lower.measures import written
from game.games.match.rules import RULES as MATCH
from game.play.addon import Place, RoundAddon
from game.play.arcade import Arcade
from game.play.choice import Choice, ChoiceScene
from game.play.dialog import Confirmation, DialogScene
from game.play.file_picker import FilePickerScene
from game.play.flags import flag
from game.play.waiting import in_background, refuse_file
from game.play.wording import dotted

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

SHORT_NAME = 12


SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".xlsx", ".xls", ".ods")


class Owner(Protocol):
    """What the panel needs of TablesFeature."""

    arcade: Arcade
    tables: Tables

    def choose(self, own: "OwnList | None", free: FreePlay[Any]) -> None: ...

    def remember(self, own: "OwnList | None", rules: Rules[Any]) -> None: ...

    def open_grid(self, own: "OwnList") -> Push: ...


class TablesPanel(RoundAddon):
    """Chooses which list a FreePlay deals from. The party's options show its controls too."""

    def __init__(self, owner: Owner, free: FreePlay[Any], on_change: Callable[[], None]) -> None:
        """`on_change` is called when another list, column or year has been chosen."""
        self.owner, self.services, self.tables = owner, owner.arcade.services, owner.tables
        self.free, self.on_change, self.is_deck = free, on_change, free.rules is MATCH
        self.own, self.kept = self.tables.chosen.get(free.rules.id), self.kept_for_the_game()

    def kept_for_the_game(self) -> list[KeptList]:
        return [each for each in self.tables.library.all() if each.has_words == self.is_deck]

    def nodes(self, place: Place) -> Sequence[Node | None]:
        if place is Place.START_BUTTONS:
            return self.chips()
        if self.own and place is Place.START_OPTIONS:
            return [self.choices(self.own)]
        if self.own and not self.is_deck and place is Place.START_PREVIEW:
            return self.preview(self.own)
        return ()

    def play(self, own: "OwnList | None") -> None:
        self.owner.remember(own, self.free.rules)
        self.owner.choose(own, self.free)
        self.own = own
        self.on_change()

    def use(
        self,
        read: Callable[[], "OwnList"],
        then: Go | None,
        failed: Callable[[Problem], Push] | None = None,
    ) -> SceneChange | None:
        """Play a kept list, or another column or year of the present one."""

        def done(own: "OwnList") -> SceneChange | None:
            if own.obstacle or own.unclear:
                return self.owner.open_grid(own)
            try:
                self.tables.remember_choice(own)
            except Problem as problem:
                self.services.notices.post(problem)
            self.play(own)
            return then

        return in_background(
            self.services, read, done, failed or partial(refuse_file, self.services)
        )

    def use_kept(self, kept: KeptList, then: Go | None = None) -> SceneChange | None:
        def offer_removal(problem: Problem) -> Push:
            t = self.services.t
            remove = Confirmation(t("Remove"), partial(self.remove, kept))
            message = sentences([t.problem(problem), t("Remove it, and add the table again.")])
            return Push(DialogScene(self.services, t("This file cannot be used"), message, remove))

        return self.use(partial(self.tables.read, kept), then, offer_removal)

    def ask_to_remove(self, kept: KeptList) -> Push:
        t = self.services.t
        title = t("Remove {name}?", name=elided(kept.name, 24))
        warning = t("All of the game's copies of this file will be deleted. Its records stay.")
        remove = Confirmation(t("Remove"), partial(self.remove, kept))
        return Push(DialogScene(self.services, title, warning, remove))

    def remove(self, kept: KeptList) -> None:
        try:
            self.tables.remove(kept)
        except Problem as problem:
            self.services.notices.post(problem)
        self.kept = self.kept_for_the_game()
        self.play(self.tables.chosen.get(self.free.rules.id))

    def open_picker(self) -> Push:
        def kept() -> list[Choice]:
            return [
                Choice(
                    f"kept-{n}", each.name, partial(self.use_kept, each, Go.BACK), icon=icons.STAR
                )
                for n, each in enumerate(self.kept)
            ]

        title, open_file = self.services.t("Open a table"), self.owner.arcade.open_file
        return Push(FilePickerScene(self.services, title, open_file, SUFFIXES, kept))

    def chips(self) -> list[Node]:
        """The built-in list, the latest of the kept ones, and the way to all others."""
        t, own = self.services.t, self.own
        id = "open-words-button" if self.is_deck else "open-list-button"
        if not (own or self.kept):
            return [
                button(
                    id,
                    t("Your own words") if self.is_deck else t("Your own table"),
                    self.open_picker,
                )
            ]
        open = icon_button(id, icons.FOLDER, t("Open a table"), self.open_picker)
        if self.is_deck:
            name, use = (
                (own.name, partial(self.play, own))
                if own
                else (self.kept[0].name, partial(self.use_kept, self.kept[0]))
            )
            return [
                choice_bar(
                    "lists-bar",
                    chip("deck-words", elided(name, SHORT_NAME), use, selected=bool(own)),
                ),
                open,
            ]
        latest = [
            chip(
                f"list-{n}",
                elided(each.name, SHORT_NAME),
                partial(self.use_kept, each),
                selected=bool(own and own.table_id == each.table_id),
            )
            for n, each in enumerate(self.kept[:2])
        ]
        latest[1:] = (by_width(1700, second, None) for second in latest[1:])
        built_in = chip(
            "built-in-button", t("Countries"), partial(self.play, None), selected=own is None
        )
        return [choice_bar("lists-bar", built_in, *latest), open]

    def choices(self, own: "OwnList") -> Node:
        """The way to the grid, and short cuts to another column or year."""
        t = self.services.t

        def pick(
            id: str,
            title: str,
            value: str | int,
            others: Mapping[str, tuple[str, str, int | None]],
            width: float,
        ) -> Node:
            choices = [
                Choice(
                    f"{id}-{key}",
                    label,
                    partial(self.use, partial(own.with_choice, column, year), Go.BACK),
                    label == str(value),
                )
                for key, (label, column, year) in others.items()
            ]
            words = t.labelled(title, elided(str(value), 22))
            return button(
                f"{id}-button",
                words,
                lambda: Push(ChoiceScene(self.services, title, choices, width)),
                value=value,
            )

        columns = {str(n): (column, column, None) for n, column in enumerate(own.columns)}
        years = {str(year): (str(year), own.column, year) for year in reversed(own.years)}
        kept = next((each for each in self.kept if each.table_id == own.table_id), None)
        return Flow(
            button("grid-button", t("See the table"), partial(self.owner.open_grid, own)),
            None if self.is_deck else pick("column", t("Column"), own.column, columns, 390),
            pick("year", t("Year"), own.year, years, 110) if years else None,
            icon_button(
                "remove-list-button", icons.BIN, t("Remove"), partial(self.ask_to_remove, kept)
            )
            if kept
            else None,
            kept_note(t) if kept else None,
            gap=8,
        )

    def preview(self, own: "OwnList") -> list[Node]:
        t = self.services.t
        title = dotted(elided(own.source.name, 24), t.plural("{n} entry", "{n} entries", own.count))
        rows = (self.entry_row(f"entry-{n}", each) for n, each in enumerate(own.first_entries[:3]))
        heading = text("list-title", title, 20, bold=True, align=0, rows=2, value=own.count)
        report = left_out_button(self.services, "details-button", own)
        return [heading, *rows, *([Row(report)] if own.left_out or own.unrecognised else [])]

    def entry_row(self, id: str, country: Country) -> Node:
        t = self.services.t
        return Row(
            flag(f"{id}-flag", country, 22, 22),
            text(id, elided(t.country(country.name), 26), 17, align=0, rows=1).grow(),
            text(
                f"{id}-figure",
                written(t, country, exact=True),
                17,
                bold=True,
                rows=1,
                tone=Tone.HIGHLIGHT,
                value=country.figure,
            ),
            gap=10,
        )
