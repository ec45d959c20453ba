"""A round and a score to beat, written as a challenge code and read back."""

import json
from binascii import crc32
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.core import code_format
from game.core.model import PACES, Score, Setup
from game.core.rules import CodeKind, Mode, Option, Rules
from game.engine.text import N_, UserError


class Challenge(NamedTuple):
    """What a code says: the round that a friend played, at their timing, and their score."""

    setup: Setup
    score: Score
    table: code_format.TableChoice | None = None  # for a player's own list, whose setup has items


def write_code(challenge: Challenge, games: Sequence[Rules[Any]]) -> str:
    setup = challenge.setup
    game = [rules.id for rules in games].index(setup.game)
    mode = games[game].mode_of(setup)
    fields = code_format.CodeFields(
        format=2,
        game=game,
        mode=[each.id for each in games[game].modes].index(mode.id),
        options=_value_places(_format_2_options(mode), setup),
        pace=PACES.index(setup.pace),
        seed=setup.seed,
        score=challenge.score.value,
        centiseconds=challenge.score.centiseconds,
        fingerprint=_fingerprint(mode, setup),
        rules_version=setup.rules_version,
        data_version=setup.data_version,
        table=challenge.table,
    )
    return code_format.pack(fields)


def group_code(
    setup: Setup, table: code_format.TableChoice | None, games: Sequence[Rules[Any]]
) -> str:
    """The code of a round for many, which holds neither a score nor a pace."""
    return write_code(Challenge(setup._replace(pace=1.0), Score(0), table), games)


def table_of_code(code: str) -> code_format.TableChoice | None:
    """The player's table that a code needs, if any. Raises a UserError if the code is mistyped."""
    with suppress(code_format.UnknownFormat):
        return code_format.unpack(code).table
    return None


def read_code(
    code: str, games: Sequence[Rules[Any]], deal_own: Callable[[Setup], Setup] | None = None
) -> Challenge:
    """Read a code. Raises a UserError if it is mistyped, or this version cannot deal its round.

    `deal_own` deals from the own list that the code needs.
    """
    with suppress(code_format.UnknownFormat, LookupError):
        fields = code_format.unpack(code)
        rules = games[fields.game]
        setup = Setup(
            game=rules.id,
            mode=rules.modes[fields.mode].id,
            options={},
            seed=fields.seed,
            pace=PACES[fields.pace],
            rules_version=fields.rules_version,
            data_version=fields.data_version,
        )
        mode = rules.mode_of(setup)
        setup = setup._replace(options=_read_options(mode, fields))
        has_codes = mode.code is not CodeKind.NONE
        can_deal = has_codes and 1 <= setup.data_version <= rules.data_version()
        if can_deal and fields.table and deal_own:
            setup = deal_own(setup)
        if can_deal and fields.fingerprint == _fingerprint(mode, setup):
            return Challenge(setup, Score(fields.score, fields.centiseconds), fields.table)
    told = N_("This version cannot deal that round. You and your friend need the same version.")
    raise UserError(told)


def _format_1_options(mode: Mode[Any]) -> list[Option]:
    return [option for option in mode.options if option.in_first_release]


def _format_2_options(mode: Mode[Any]) -> list[Option]:
    """The options that a code holds. Hidden ones are left out: their rounds have no code."""
    return [option for option in mode.options if not option.is_hidden]


def _value_places(options: Sequence[Option], setup: Setup) -> tuple[int, ...]:
    return tuple(list(option.values).index(option.value_in(setup.options)) for option in options)


def _read_options(mode: Mode[Any], fields: code_format.CodeFields) -> dict[str, str]:
    """The option values in a code. An option that is newer than the code gets its default."""
    options = _format_1_options(mode) if fields.format == 1 else _format_2_options(mode)
    given = zip(options, fields.options, strict=False)
    return mode.valid_options({option.id: list(option.values)[place] for option, place in given})


def _fingerprint(mode: Mode[Any], setup: Setup) -> int:
    """A checksum of the deal, which differs if two copies would deal the seed differently."""
    deal = mode.new_model(setup if setup.list_id else mode.deal(setup)).dealt_values()
    parts = [setup.game, setup.mode, mode.distinguishing_options(setup), deal]
    text = json.dumps(parts, sort_keys=True)
    return crc32(text.encode()) % (1 << code_format.FINGERPRINT_BITS)
