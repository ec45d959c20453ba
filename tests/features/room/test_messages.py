import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.features.room.messages import TYPES, Join, Tap, read_message

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)
NEARLY_RIGHT = st.one_of(
    st.fixed_dictionaries({"type": st.just(name)} | dict.fromkeys(kind._fields, ANY_JSON))
    for name, kind in TYPES.items()
)


def test_whole_messages_are_read():
    assert read_message('{"type":"tap","what":"circle","step":"1","at":7}') == Tap("circle", "1", 7)
    join = {"type": "join", "code": "BCDF", "name": "<b>Zoë", "avatar": "fox"}
    assert read_message(json.dumps(join)) == Join("BCDF", "<b>Zoë", "fox")


@pytest.mark.parametrize(
    "data",
    [
        *("", "[]", "7", '{"type":[]}', '{"type":"tap"}', "[" * 1000, b"\xff\xfe\x00"),
        *(
            f'{{"type":"tap","what":"circle","step":"1","at":{at}}}'
            for at in ("NaN", "1e999", "true", '"1"', "9" * 400, '1,"more":2')
        ),
    ],
)
def test_anything_else_is_a_value_error(data):
    with pytest.raises(ValueError, match=r"\w"):
        read_message(data)


@settings(max_examples=300)
@given(st.binary(max_size=40) | (ANY_JSON | NEARLY_RIGHT).map(json.dumps))
def test_the_reader_gives_a_typed_message_or_a_value_error(data):
    with suppress(ValueError):
        message = read_message(data)
        assert [*map(type, message)] == [*type(message).__annotations__.values()]
