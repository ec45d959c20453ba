"""The history as JSON and as CSV."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from game.core.model import Seat
from game.core.players import Player
from game.core.round import Record

_COLUMNS = (
    *("id", "played_at", "game", "mode", "options", "pace", "outcome", "score", "duration_ms"),
    *("occasion", "day", "list", "seed", "round_seed", "reactions_ms", "slips", "details"),
    "player",
)


def as_json(record: Record, players: Mapping[int, Player]) -> dict[str, Any]:
    setup, player = record.setup, players.get(record.player)
    return {
        "id": record.id or None,  # a round that is not written yet has none
        "played_at": record.played_at,
        "game": setup.game,
        "mode": setup.mode,
        "options": setup.options,
        "pace": setup.pace,
        "outcome": record.result.outcome,
        "score": record.result.history_score,
        "duration_ms": record.duration,
        "occasion": record.play_context.value,
        "day": record.day or None,
        "list": setup.list_name or None,
        "seed": record.seed_text or None,
        "round_seed": setup.seed,
        "player": player and player.name,
        **record.result.details.to_json(),
        **({"seats": [_seat_name(seat, players) for seat in setup.seats]} if setup.seats else {}),
    }


def _seat_name(seat: Seat, players: Mapping[int, Player]) -> str:
    if seat.player in players:
        return players[seat.player].name
    return f"computer-{seat.level}" if seat.level else seat.name or "guest"


def cell(value: Any) -> Any:
    """A value as a CSV cell. An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(value, dict):
        value = "; ".join(f"{key}: {cell(part)}" for key, part in value.items())
    elif isinstance(value, list):
        value = " ".join(map(str, value))
    risky = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{value}" if risky or str(value).startswith(("\t", "\r", "\n")) else value


def csv_lines(
    records: Iterable[Record], players: Mapping[int, Player], decimal_mark: str = "."
) -> Iterator[str]:
    def row(record: Record) -> list[Any]:
        fields = as_json(record, players)
        fields["details"] = {key: value for key, value in fields.items() if key not in _COLUMNS}
        return [fields.get(column) for column in _COLUMNS]

    return table_lines(chain([_COLUMNS], map(row, records)), decimal_mark)


def table_lines(rows: Iterable[Sequence[Any]], decimal_mark: str) -> Iterator[str]:
    """The rows as CSV lines. With a decimal comma, spreadsheets expect semicolons between cells."""
    has_commas = decimal_mark == ","
    for row in rows:
        cells = (
            f"{v:.15g}".replace(".", ",") if has_commas and isinstance(v, float) else cell(v)
            for v in row
        )
        # Quoted, a text stays one cell in a spreadsheet that splits at semicolons too.
        line = io.StringIO()
        writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, delimiter=",;"[has_commas])
        writer.writerow(cells)
        yield line.getvalue()


def json_lines(entries: Iterable[dict[str, Any]]) -> Iterator[str]:
    """An array, with an entry on each line."""
    yield "["
    for i, entry in enumerate(entries):
        yield ("," if i else "") + "\n" + json.dumps(entry, ensure_ascii=False)
    yield "\n]\n"
