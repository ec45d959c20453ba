"""The parts of the start screen that choose a list, and the preview of a player's own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.sources import FreePlay
from game.countries.country import Country
from game.engine.gfx import icons
from game.engine.text import Problem, elided
from game.engine.ui.adaptive import Flow, by_width
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button, icon_button
from game.engine.widgets.chips import chip, choice_bar
from game.engine.widgets.text import text
from game.features.tables.file_picker import FilePickerScene
from game.features.tables.library import KeptList
from game.features.tables.model import Tables
from game.play.addon import Place, RoundAddon
from game.play.arcade import Arcade
from game.play.choice import Choice, ChoiceScene, ReportScene
from game.play.dialog import Confirmation, DialogScene
from game.play.flags import flag
from game.play.waiting import in_background, refuse_file
from game.play.wording import dotted

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

SHORT_NAME = 12


class TablesPanel(RoundAddon):
    """Chooses which list a FreePlay deals from. The party's options show its controls too."""

    def __init__(
        self, arcade: Arcade, tables: Tables, free: FreePlay[Any], on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called when another list, column or year has been chosen."""
        self.arcade, self.services, self.tables = arcade, arcade.services, tables
        self.free, self.on_change = free, on_change
        self.kept = tables.library.all()

    def nodes(self, place: Place) -> Sequence[Node | None]:
        own = self.tables.chosen
        if place is Place.START_BUTTONS:
            return self.chips()
        if own and place is Place.START_OPTIONS:
            return [self.choices(own)]
        return self.preview(own) if own and place is Place.START_PREVIEW else ()

    def use_built_in(self) -> None:
        self.tables.choose(None, self.free)
        self.on_change()

    def use(
        self,
        read: Callable[[], "OwnList"],
        then: Go | None,
        failed: Callable[[Problem], Push] | None = None,
    ) -> SceneChange | None:
        """Play a kept list, or another column or year of the present one."""

        def done(own: "OwnList") -> Go | None:
            self.tables.choose(own, self.free)
            try:
                self.tables.remember_choice(own)
            except Problem as problem:
                self.services.notices.post(problem)
            self.on_change()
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
        warning = t("The game's copy of this table will be deleted. Its records stay.")
        remove = Confirmation(t("Remove"), partial(self.remove, kept))
        return Push(DialogScene(self.services, title, warning, remove))

    def remove(self, kept: KeptList) -> None:
        self.tables.library.remove(kept)
        self.kept = self.tables.library.all()
        chosen = self.tables.chosen
        self.tables.choose(
            None if chosen and chosen.table_id == kept.table_id else chosen, self.free
        )
        self.on_change()

    def open_picker(self) -> Push:
        def kept() -> list[Choice]:
            return [
                Choice(
                    f"kept-{n}", each.name, partial(self.use_kept, each, Go.BACK), icon=icons.STAR
                )
                for n, each in enumerate(self.kept)
            ]

        return Push(FilePickerScene(self.services, kept, self.arcade.open_file))

    def chips(self) -> list[Node]:
        """The built-in list, the latest one or two of the kept ones, and the way to all others."""
        t, own = self.services.t, self.tables.chosen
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
        built_in = chip("built-in-button", t("Countries"), self.use_built_in, selected=own is None)
        if not (own or latest):
            return [button("open-list-button", t("Your own table"), self.open_picker)]
        open = icon_button("open-list-button", icons.FOLDER, t("Open a table"), self.open_picker)
        return [choice_bar("lists-bar", built_in, *latest), open]

    def choices(self, own: "OwnList") -> Node:
        """The column and the year, each on a button that leads to the others."""
        t, services = self.services.t, self.services

        def choose(title: str, choices: list[Choice], width: float) -> Push:
            return Push(ChoiceScene(services, title, choices, width))

        def choice(id: str, label: str, column: str, year: int | None, selected: bool) -> Choice:
            return Choice(
                id,
                label,
                partial(self.use, partial(own.with_choice, column, year), Go.BACK),
                selected,
            )

        columns = [
            choice(f"column-{n}", c, c, None, c == own.column) for n, c in enumerate(own.columns)
        ]
        years = [
            choice(f"year-{y}", str(y), own.column, y, y == own.year) for y in reversed(own.years)
        ]
        column_title, year_title = t("Column"), t("Year")
        kept = next((each for each in self.kept if each.table_id == own.table_id), None)
        return Flow(
            button(
                "column-button",
                t.labelled(column_title, elided(own.column, 22)),
                partial(choose, column_title, columns, 390),
                value=own.column,
            ),
            button(
                "year-button",
                t.labelled(year_title, own.year),
                partial(choose, year_title, years, 110),
                value=own.year,
            )
            if years
            else None,
            button("remove-list-button", t("Remove"), partial(self.ask_to_remove, kept))
            if kept
            else None,
            gap=8,
        )

    def preview(self, own: "OwnList") -> list[Node]:
        t = self.services.t
        count = t.plural("{n} entry", "{n} entries", len(own.countries))
        title = dotted(elided(own.source.name, 24), count)
        rows = (self.entry_row(f"entry-{n}", each) for n, each in enumerate(own.first_entries))
        heading = text(
            "list-title", title, 20, bold=True, align=0, rows=2, value=len(own.countries)
        )
        return [heading, *rows, *self.omissions(own)]

    def entry_row(self, id: str, country: Country) -> Node:
        t, figure = self.services.t, country.figure
        return Row(
            flag(f"{id}-flag", country, 22, 22),
            text(id, elided(t.country(country.name), 26), 17, align=0, rows=1).grow(),
            text(
                f"{id}-figure",
                t.figure(figure),
                17,
                bold=True,
                rows=1,
                tone=Tone.HIGHLIGHT,
                value=figure,
            ),
            gap=10,
        )

    def omissions(self, own: "OwnList") -> list[Node]:
        t, (without_figure, sums, unrecognised) = self.services.t, own.omissions
        groups = {
            t("Left out, with no figure"): without_figure,
            t("Left out as sums"): sums,
            t("Not recognised, so without a flag"): unrecognised,
        }
        if not any(groups.values()):
            return []

        def report() -> Push:
            lines = [
                t.labelled(title, elided(name, 70))
                for title, names in groups.items()
                for name in names
            ]
            return Push(ReportScene(self.services, own.source.name, lines))

        summaries = (
            text(
                f"omitted-{n}",
                t.labelled(f"{title} ({len(names)})", elided(", ".join(names[:9]), 26)),
                14,
                align=0,
                rows=3,
                tone=Tone.QUIET,
                value=len(names),
            )
            for n, (title, names) in enumerate(groups.items())
            if names
        )
        return [
            Row(Column(*summaries, gap=0).grow(), button("details-button", t("Details"), report))
        ]
