"""How the numbers in a challenge code become characters that a friend can type.

A code is a row of bits in Crockford's base 32: its format, its fields, and a CRC-16.
Format 1, which is only read, has fields of fixed widths. In format 2 most fields take only the
bits that they need, so it has room for any number of games, modes and options.
"""

import re
from binascii import crc_hqx
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from game.core.rng import SEED_BITS
from game.engine.text import N_, UserError, excerpt

# Crockford's base 32 leaves out the letters that are misread as digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL|UАВЕКМНОРСТХІ", "0111VABEKMH0PCTX1")
USUAL_LENGTH, MAX_LENGTH, _GROUP = 20, 60, 5
_FORMAT_BITS, FINGERPRINT_BITS, TABLE_ID_BITS, CHECK_BITS = 3, 12, 20, 16
_FORMAT_1_OPTIONS, _FORMAT_1_OPTION_BITS = 3, 4
_FORMAT_1_WIDTHS = {
    "game": 3,
    "mode": 3,
    "options": _FORMAT_1_OPTIONS * _FORMAT_1_OPTION_BITS,
    "pace": 2,
    "seed": SEED_BITS,
    "score": 11,
    "centiseconds": 12,
    "fingerprint": FINGERPRINT_BITS,
}
# These follow the seed and the fingerprint, and are followed by the options.
_FORMAT_2_NUMBERS = (
    "game",
    "mode",
    "rules_version",
    "data_version",
    "pace",
    "score",
    "centiseconds",
)


class TableChoice(NamedTuple):
    """Which of a player's own tables a round is dealt from, and which figures in it."""

    table_id: int
    column: int  # its index among the columns of figures
    year: int


class CodeFields(NamedTuple):
    """The numbers in a code. The game, mode, pace and option values are indexes in their lists."""

    format: int
    game: int
    mode: int
    options: tuple[int, ...]
    pace: int
    seed: int
    score: int
    centiseconds: int
    fingerprint: int
    rules_version: int = 1
    data_version: int = 1
    table: TableChoice | None = None  # only in format 2


class UnknownFormat(Exception):
    """Raised for a code that has no typo, but whose fields this version cannot read."""


def fixed(number: int, width: int) -> str:
    if number >> width:
        raise OverflowError(f"{number} does not fit in {width} bits")
    return f"{number:0{width}b}"


def flexible(number: int) -> str:
    """An exponential-Golomb code: leading zeros say how long the number is. 0 takes one bit."""
    digits = f"{number + 1:b}"
    return "0" * (len(digits) - 1) + digits


class BitReader:
    """Reads back what `fixed` and `flexible` wrote."""

    def __init__(self, bits: str) -> None:
        self.bits = bits

    def fixed(self, width: int) -> int:
        if width > len(self.bits):
            raise UnknownFormat
        taken, self.bits = self.bits[:width], self.bits[width:]
        return int(taken, 2)

    def flexible(self) -> int:
        zeros = len(self.bits) - len(self.bits.lstrip("0"))
        return self.fixed(2 * zeros + 1) - 1


def pack(fields: CodeFields) -> str:
    """Write the fields as a code of format 2. Raises OverflowError if one does not fit."""
    bits = fixed(2, _FORMAT_BITS) + _format_2_bits(fields)
    length = max(USUAL_LENGTH, -(-(len(bits) + CHECK_BITS) // (5 * _GROUP)) * _GROUP)
    if length > MAX_LENGTH:
        raise OverflowError("the code would be too long to type")
    return with_checksum(bits.ljust(5 * length - CHECK_BITS, "0"))


def _format_2_bits(fields: CodeFields) -> str:
    numbers = [getattr(fields, name) for name in _FORMAT_2_NUMBERS]
    rest = "".join(map(flexible, [*numbers, len(fields.options), *fields.options]))
    if table := fields.table:
        rest += "1" + fixed(table.table_id, TABLE_ID_BITS)
        rest += flexible(table.column) + fixed(table.year, 12)
    return fixed(fields.seed, SEED_BITS) + fixed(fields.fingerprint, FINGERPRINT_BITS) + rest


def unpack(code: str) -> CodeFields:
    """Read a code's fields. Raises a UserError if it was mistyped."""
    reader = BitReader(_checked_bits(normalised(code)))
    format, table = reader.fixed(_FORMAT_BITS), None
    if format == 1:
        numbers = {name: reader.fixed(width) for name, width in _FORMAT_1_WIDTHS.items()}
        packed = BitReader(fixed(numbers.pop("options"), _FORMAT_1_WIDTHS["options"]))
        options = [packed.fixed(_FORMAT_1_OPTION_BITS) for _ in range(_FORMAT_1_OPTIONS)][::-1]
    elif format == 2:
        numbers = {"seed": reader.fixed(SEED_BITS), "fingerprint": reader.fixed(FINGERPRINT_BITS)}
        numbers |= {name: reader.flexible() for name in _FORMAT_2_NUMBERS}
        options = [reader.flexible() for _ in range(reader.flexible())]
        if reader.bits and reader.fixed(1):
            table = TableChoice(reader.fixed(TABLE_ID_BITS), reader.flexible(), reader.fixed(12))
    else:
        raise UnknownFormat
    return CodeFields(format=format, options=tuple(options), table=table, **numbers)


def with_checksum(bits: str) -> str:
    bits += checksum(bits)
    return grouped("".join(ALPHABET[int(bits[i : i + 5], 2)] for i in range(0, len(bits), 5)))


def _checked_bits(characters: str) -> str:
    """The code's bits without the checksum. Raises a UserError if the code was mistyped."""
    if strange := next((c for c in characters if c not in ALPHABET), None):
        raise UserError(N_("A challenge code has no “{character}”."), character=excerpt(strange))
    bits = "".join(fixed(ALPHABET.index(character), 5) for character in characters)
    length, may_be_longer = len(characters), bits.startswith(fixed(2, _FORMAT_BITS))
    if length < USUAL_LENGTH or (length > USUAL_LENGTH and not may_be_longer):
        raise UserError(N_("A challenge code has 20 characters, not {n}."), n=length)
    if bits[-CHECK_BITS:] != checksum(bits[:-CHECK_BITS]):
        raise UserError(N_("This code has a typo. Check each character."))
    return bits[:-CHECK_BITS]


def checksum(bits: str) -> str:
    """A 16-bit CRC, which catches every typo within three neighbouring characters."""
    return fixed(crc_hqx(int(bits, 2).to_bytes(-(-len(bits) // 8)), 0xFFFF), CHECK_BITS)


def normalised(text: str) -> str:
    """A typed code in capitals, without its spaces and dashes, and with look-alikes mended."""
    kept = (c for c in text.upper() if c.isprintable() and not c.isspace() and c not in "-‐‑‒–—−_")
    return "".join(kept).translate(_LOOK_ALIKES)


def find_code(text: str) -> str:
    """The code in a message, whatever stands around it and between its groups, or else the text."""
    words = [normalised(word) for word in re.findall(r"[^\W_]+", text[:10_000])]
    for start in range(len(words)):
        for joined in accumulate(words[start : start + MAX_LENGTH // 2]):
            if len(joined) >= USUAL_LENGTH and not len(joined) % _GROUP and is_whole(joined):
                return joined
    # A code with a typo is still picked out of its message, so that the typo can be mended.
    found = re.search(r"(?<!\w)\w{5}(?:[-‐‑‒–—−]\w{5}){3,}(?!\w)", text[:10_000])
    return found[0] if found else text


def is_whole(characters: str) -> bool:
    """Whether these are all of a code, with no typo."""
    with suppress(UserError):
        return len(characters) <= MAX_LENGTH and bool(_checked_bits(characters))
    return False


def grouped(characters: str) -> str:
    return "-".join(characters[i : i + _GROUP] for i in range(0, len(characters), _GROUP))
