"""What a phone may send. Anything else is a fault, for which its connection is dropped."""

import json
from typing import NamedTuple

MAX_MESSAGE_BYTES = 1024


class Hello(NamedTuple):
    """The first message on a connection."""

    language: str
    secret: str  # of the seat that this browser had, if any
    code: str  # that the page has, if any, so that it can be told of a new room


class Join(NamedTuple):
    """A wish for a seat."""

    code: str
    name: str
    avatar: str


class Ping(NamedTuple):
    """Sent twice a second, to agree on a clock. All times are in milliseconds."""

    at: float  # by the phone's clock
    pong_sent: float  # the host's time in the last pong, or 0
    pong_came: float  # when that came, by the phone's clock


class Tap(NamedTuple):
    """A press on one of the page's controls."""

    what: str  # the id of its element
    step: str  # of the screen that it was made on, so that it never counts for a later one
    at: float


Message = Hello | Join | Ping | Tap
TYPES: dict[str, type[Message]] = {"hello": Hello, "join": Join, "ping": Ping, "tap": Tap}


def read_message(data: str | bytes) -> Message:
    """Raises ValueError for anything but a whole message, with fields of the right types."""
    try:
        fields = json.loads(data, parse_int=float)
        kind = TYPES[fields.pop("type")]
        message = kind(**fields)
    except (TypeError, KeyError, AttributeError, RecursionError) as error:
        raise ValueError("no such message") from error
    if list(map(type, message)) != list(kind.__annotations__.values()):
        raise ValueError("a field of another type")
    if not all(abs(value) < 1e13 for value in message if isinstance(value, float)):
        raise ValueError("an impossible time")
    return message
