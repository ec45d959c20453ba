"""The numbers of a challenge code as characters, and back."""

import pytest

from game.core.code_format import (
    BitReader,
    CodeFields,
    TableChoice,
    UnknownFormat,
    find_code,
    fixed,
    flexible,
    normalised,
    pack,
    unpack,
    with_checksum,
)
from game.engine.text import UserError

RELEASED = "4G00G-002D4-0H005-Q3EGV"
WITH_A_TABLE = "8002D-41HMA-JH2SQ-ZZZY8-ZM000-01ADQ"
FULLEST = CodeFields(1, 7, 7, (15, 14, 13), 3, 2**26 - 1, 2047, 4095, 4095)
SMALLEST = CodeFields(2, 0, 0, (), 0, 0, 0, 0, 0)


def test_a_code_of_format_1_is_read():
    fields = unpack(RELEASED)
    assert fields[:8] == (1, 1, 0, (1, 0, 0), 0, 1234, 17, 0)


@pytest.mark.parametrize("fields", [SMALLEST, CodeFields(2, 1, 2, (4, 0), 3, 5, 6, 7, 8)])
def test_a_usual_code_is_four_groups_of_five(fields):
    code = pack(fields)
    assert (unpack(code), [len(group) for group in code.split("-")]) == (fields, [5] * 4)


def test_format_2_grows_in_steps_of_five_up_to_sixty_characters():
    scores = [SMALLEST._replace(score=2**bits) for bits in range(1, 116)]
    codes = [pack(fields) for fields in scores]
    assert [unpack(code) for code in codes] == scores
    assert {len(normalised(code)) for code in codes} == set(range(20, 61, 5))
    with pytest.raises(OverflowError, match=r"^the code would be too long to type$"):
        pack(SMALLEST._replace(score=2**116))


def test_a_code_of_a_players_table_names_the_table_its_column_and_the_year():
    fields = CodeFields(2, 1, 4, (5, 0), 0, 1234, 7, 0, 99, table=TableChoice(2**20 - 1, 3, 2024))
    assert (pack(fields), unpack(WITH_A_TABLE)) == (WITH_A_TABLE, fields)


def test_numbers_are_plain_binary_or_exponential_golomb():
    assert [flexible(n) for n in (0, 1, 2, 3, 7)] == ["1", "010", "011", "00100", "0001000"]
    reader = BitReader(fixed(5, 4) + "00100" + "1")
    assert (reader.fixed(4), reader.flexible(), reader.flexible()) == (5, 3, 0)


@pytest.mark.parametrize("format", ["011", "010"], ids=["a later format", "fields that never end"])
def test_a_code_with_no_typo_may_still_be_unreadable(format):
    with pytest.raises(UnknownFormat):
        unpack(with_checksum(format.ljust(84, "0")))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "A challenge code has 20 characters, not 0."),
        (RELEASED[:-1], "A challenge code has 20 characters, not 19."),
        (RELEASED + "0", "A challenge code has 20 characters, not 21."),
        (RELEASED[:-1] + "!", "A challenge code has no “!”."),
        (RELEASED[:-1] + "0", "This code has a typo. Check each character."),
    ],
)
def test_a_mistyped_code_says_what_is_wrong(code, message):
    with pytest.raises(UserError) as raised:
        unpack(code)
    assert str(raised.value) == message


def test_what_a_chat_program_or_another_keyboard_does_to_a_code_is_undone():
    assert normalised(" x–y—z_\u200b\n-oil|u") == "XYZ0111V"
    assert normalised("авекмнорстхі") == "ABEKMH0PCTX1"


@pytest.mark.parametrize("dash", ["-", "–", "—", "‑", " ", " – ", ""])
@pytest.mark.parametrize("message", ["{}", "Can you beat this today: {}? I got twelve!", "«{}»."])
def test_a_code_is_found_in_a_message_whatever_joins_its_groups(message, dash):
    code = RELEASED
    assert normalised(find_code(message.format(code.replace("-", dash)))) == normalised(code)
