"""Which scene a file leads to: a replay, a game on a player's own list, or a message."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.code_format import TableChoice
from game.core.replay import FORMAT, read_replay
from game.core.round import Record
from game.core.text import N_, Problem, Problems
from game.countries.lists.reading import MAX_MB, OwnList, Source, read_list
from game.files import naming_file, read_bytes, read_text
from game.scenes.dialog import DialogScene
from game.scenes.game import Games, find_game
from game.scenes.replay import ReplayScene
from game.scenes.waiting import in_background
from game.services import Services
from game.storage.library import KeptList
from game.ui.scene import Open, Push, Return
from game.ui.widget import SceneChange


def open_file(services: Services, games: Games, path: Path) -> SceneChange | None:
    def read() -> Record | OwnList:
        with naming_file(path):
            if services.store.database.file.is_part(path):
                raise Problem(N_("This is the game's own save."))
            content = ""
            with suppress(Problem):  # a workbook is no text, and a table may be larger
                content = read_text(path)
            if FORMAT in content:
                return read_replay(content, services.rules)
        own = read_list(Source(path, services.t.language), may_guess=True)
        keep(services, own, with_copy=True)
        return own

    def show(found: Record | OwnList) -> SceneChange:
        if isinstance(found, Record):
            if found.setup.game not in (game.id for game in games):
                raise Problem(N_("This is a replay of another game. Drop it on the window."))
            return Push(ReplayScene(services, find_game(games, found.setup.game), found))
        services.own_list, count = found, len(found.countries)
        services.notices.post(
            services.t.plural("{n} entry was read.", "{n} entries were read.", count)
        )
        if services.party:
            return Return(services.party)
        game = next(game for game in games if game.deal_own)
        rounds = game.free_rounds(services, services.chosen_modes.get(game.id))
        return Open(game.open(services, rounds))

    return in_background(services, read, show, partial(refuse, services))


def refuse(services: Services, problem: Problem) -> Push:
    services.notices.clear()  # or the last file's "217 entries were read" would stand under it
    t, cause = services.t, problem.details.get("cause")
    lines = [t.problem(each) for each in cause.listed] if isinstance(cause, Problems) else []
    title, message = t("This file cannot be used"), t.problem(problem)
    return Push(DialogScene(services, title, message, details=lines if len(lines) > 1 else ()))


def use_list(
    services: Services, read: Callable[[], OwnList], then: Callable[[], SceneChange | None]
) -> SceneChange | None:
    """Play a kept list, or another column or year of the present one."""

    def use(own: OwnList) -> SceneChange | None:
        services.own_list = own
        if find_kept(services, own.table_id):
            keep(services, own, with_copy=False)
        return then()

    return in_background(services, read, use, partial(refuse, services))


def keep(services: Services, own: OwnList, *, with_copy: bool) -> None:
    """A list that cannot be kept can be played all the same."""
    source = own.source
    suffix = (
        source.path.suffix.lower()
        if source.path.suffix.lower() in (".csv", ".tsv", ".json")
        else ".table"
    )
    kept = KeptList(
        own.table_id,
        source.name,
        f"{own.table_id:05x}{suffix}",
        source.language,
        own.column,
        own.year,
    )
    try:
        if (
            (earlier := find_kept(services, own.table_id))
            and with_copy
            and earlier.file != kept.file
        ):
            services.library.remove(earlier)
        services.library.keep(kept, read_bytes(source.path, MAX_MB) if with_copy else None)
    except Problem as problem:
        services.notices.post(problem)


def find_kept(services: Services, table_id: int) -> KeptList | None:
    return next((kept for kept in services.library.all() if kept.table_id == table_id), None)


def read_kept(services: Services, kept: KeptList) -> OwnList:
    path = services.library.path(kept)
    return read_list(Source(path, kept.language, kept.column, kept.year or None, kept.name))


def list_for(services: Services, choice: TableChoice) -> OwnList:
    """The list that a quiz's code names. Raises a Problem if its table has not been added."""
    own = services.own_list
    if own is None or own.table_id != choice.table_id:
        kept = find_kept(services, choice.table_id)
        own = kept and read_kept(services, kept)
    if own is None or choice.column >= len(own.columns):
        told = N_(
            "This quiz needs a list that has not been added here. "
            "Drop its file on the window first."
        )
        raise Problem(told)
    return own if own.choice == choice else own.with_choice(own.columns[choice.column], choice.year)
