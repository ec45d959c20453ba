"""A round to beat, as twenty characters that a friend can type."""

import json
from binascii import crc32, crc_hqx
from collections.abc import Sequence
from typing import NamedTuple

from game.core.countries import Country
from game.core.model import PACES, Mark, Setup
from game.core.rng import SEED_BITS
from game.core.rules import Mode, Rules
from game.core.text import N_, Problem, excerpt

VERSION = 1
# Crockford's base 32 leaves out the letters that are misread as digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL|UАВЕКМНОРСТХІ", "0111VABEKMH0PCTX1")
LENGTH, GROUP, CHECK_BITS = 20, 5, 16
BITS = {
    "version": 3,
    "game": 3,
    "mode": 3,
    "options": 12,  # four bits for each of three
    "pace": 2,
    "seed": SEED_BITS,
    "value": 11,
    "centiseconds": 12,
    "fingerprint": 12,
}


class Challenge(NamedTuple):
    setup: Setup  # with the friend's pace
    mark: Mark


def as_carried(mark: Mark) -> Mark:
    """A mark as a code holds it, so that both sides of a challenge are compared alike."""
    most = (2 ** BITS["value"] - 1, 2 ** BITS["centiseconds"] - 1)
    return Mark(*map(min, mark, most))


def write_code(challenge: Challenge, games: Sequence[Rules], countries: Sequence[Country]) -> str:
    setup = challenge.setup
    game = [game.id for game in games].index(setup.game)
    mode = games[game].mode(setup.mode)
    picks = [list(choice.values).index(setup.options[choice.id]) for choice in mode.choices]
    fields = {
        "version": VERSION,
        "game": game,
        "mode": games[game].modes.index(mode),
        "options": sum(pick << 4 * place for place, pick in enumerate(picks)),
        "pace": PACES.index(setup.pace),
        "seed": setup.seed,
        **as_carried(challenge.mark)._asdict(),
        "fingerprint": fingerprint(mode, setup, countries),
    }
    number = 0
    for name, bits in BITS.items():
        number = number << bits | fields[name]
    number = number << CHECK_BITS | checksum(number)
    return grouped("".join(ALPHABET[number >> 5 * i & 31] for i in reversed(range(LENGTH))))


def read_code(code: str, games: Sequence[Rules], countries: Sequence[Country]) -> Challenge:
    fields = unpack(code)
    cannot_deal = Problem(
        N_("This version cannot deal that round. You and your friend need the same version.")
    )
    try:
        game = games[fields["game"]]
        mode = game.modes[fields["mode"]]
        options = {
            choice.id: list(choice.values)[fields["options"] >> 4 * place & 15]
            for place, choice in enumerate(mode.choices)
        }
    except IndexError:
        raise cannot_deal from None
    setup = Setup(game.id, mode.id, options, fields["seed"], PACES[fields["pace"]])
    if fields["version"] != VERSION or mode.personal:
        raise cannot_deal
    if fields["fingerprint"] != fingerprint(mode, setup, countries):
        raise cannot_deal
    return Challenge(setup, Mark(fields["value"], fields["centiseconds"]))


def unpack(code: str) -> dict[str, int]:
    characters = normalised(code)
    if strange := next((c for c in characters if c not in ALPHABET), None):
        raise Problem(N_("A challenge code has no “{character}”."), character=excerpt(strange))
    if len(characters) != LENGTH:
        raise Problem(N_("A challenge code has 20 characters, not {n}."), n=len(characters))
    whole = sum(ALPHABET.index(c) << 5 * i for i, c in enumerate(reversed(characters)))
    number, check = divmod(whole, 2**CHECK_BITS)
    if check != checksum(number):
        raise Problem(N_("This code has a typo. Check each character."))
    fields = {}
    for name, bits in reversed(BITS.items()):
        number, fields[name] = divmod(number, 2**bits)
    return fields


def normalised(text: str) -> str:
    kept = (c for c in text.upper() if c.isprintable() and not c.isspace() and c not in "-‐‑–—_")
    return "".join(kept).translate(LOOK_ALIKES)


def grouped(characters: str) -> str:
    return "-".join(characters[i : i + GROUP] for i in range(0, len(characters), GROUP))


def checksum(number: int) -> int:
    """A 16-bit CRC catches every slip within three neighbouring characters."""
    return crc_hqx(number.to_bytes(11, "big"), 0xFFFF)


def fingerprint(mode: Mode, setup: Setup, countries: Sequence[Country]) -> int:
    """Differs when other rules or other figures would deal another round from this seed."""
    deal = mode.build(setup, countries, {}).deal()
    text = json.dumps([setup.game, setup.mode, setup.options, deal], sort_keys=True)
    return crc32(text.encode()) & (1 << BITS["fingerprint"]) - 1
