"""Counts the text that the cells of an .xls share. The layouts are those of MS-CFB and MS-XLS."""

import struct
from collections import Counter
from collections.abc import Iterator

_PASSWORD, _STRINGS, _CONTINUED, _STRING_CELL = 0x2F, 0xFC, 0x3C, 0xFD  # kinds of record
_IS_WIDE, _HAS_PHONETICS, _HAS_STYLES = 1, 4, 8  # flags of a string


def xls_text(data: bytes) -> int:
    """The bytes that all sheets take once each cell has a copy of its string."""
    uses, parts, is_in_strings = Counter[int](), list[bytes](), False
    for kind, body in records(_workbook_stream(data)):
        if kind == _PASSWORD:
            return 0  # the library refuses it, and nothing more can be read
        is_in_strings = kind == _STRINGS or (is_in_strings and kind == _CONTINUED)
        if is_in_strings:
            parts.append(body[8:] if kind == _STRINGS else body)
        elif kind == _STRING_CELL:
            uses[number(body[6:10])] += 1
    return sum(size * uses[index] for index, size in enumerate(_string_sizes(parts)))


def number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _workbook_stream(data: bytes) -> bytes:
    """An .xls is a small file system, in which a table links each sector to its next."""
    size = 1 << min(12, number(data[30:32]))
    count = len(data) // size

    def sector(n: int) -> bytes:
        return data[(n + 1) * size : (n + 2) * size]

    def numbers(block: bytes) -> list[int]:
        return list(struct.unpack_from(f"<{len(block) // 4}I", block))

    def chain(n: int) -> bytes:
        sectors: dict[int, bytes] = {}
        while n < len(links) and n not in sectors:
            sectors[n], n = sector(n), links[n]
        return b"".join(sectors.values())

    places, more = numbers(data[76:512]), number(data[68:72])  # of the table's own sectors
    while len(places) < count and (block := numbers(sector(more))):
        places, more = places + block[:-1], block[-1]
    links = numbers(b"".join(map(sector, places[: 1 + 4 * count // size])))
    folder = chain(number(data[48:52]))
    for entry in (folder[at : at + 128] for at in range(0, len(folder), 128)):
        # A stream of under 4,096 bytes is stored in another way, and can do no harm.
        if entry.startswith("Workbook\0".encode("utf-16-le")) and number(entry[120:124]) >= 4096:
            return chain(number(entry[116:120]))
    return b""


def records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _string_sizes(parts: list[bytes]) -> Iterator[int]:
    """As UTF-8, roughly. A string that goes on in the next part says anew whether it is wide."""
    at = left = size = skipped = 0  # `left` counts letters, and `skipped` the bytes after them
    for part in parts:
        while at < len(part):
            if not left:
                left, size, at = number(part[at : at + 2]), 0, at + 2
                flags, at = number(part[at : at + 1]), at + 1
                skipped = 0
                if flags & _HAS_STYLES:
                    skipped, at = 4 * number(part[at : at + 2]), at + 2
                if flags & _HAS_PHONETICS:
                    skipped, at = skipped + number(part[at : at + 4]), at + 4
            else:
                flags, at = part[at], at + 1
            width = 2 if flags & _IS_WIDE else 1
            letters = min(left, max(0, len(part) - at) // width)
            left, size, at = left - letters, size + letters * width, at + letters * width
            if left:
                at = len(part)
            else:
                at += skipped
                yield size
        at -= len(part)
