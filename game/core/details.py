"""The figures that a mode keeps about each round, besides its score."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Any, Self, get_args, get_origin

JsonObject = dict[str, Any]


@dataclass(frozen=True)
class Details:
    """The base of a mode's stored figures. Its fields are numbers, texts or lists of those.

    The save, the replays and `history` name them by their fields, so those never change.
    """

    def to_json(self) -> JsonObject:
        return dict(vars(self))

    @classmethod
    def from_json(cls, stored: JsonObject) -> Self:
        """Raises TypeError or KeyError if a stored figure is missing or of another type."""
        values = {}
        for name, kind, part_kinds in cls.field_types():
            value = values[name] = stored[name]
            if type(value) is not kind or (part_kinds and not {*map(type, value)} <= part_kinds):
                raise TypeError(f"{name} has the wrong type")
        return cls(**values)

    @classmethod
    def of(cls, details: "Details") -> Self:
        """Narrow a round's details to this class. Raises TypeError if they are of another."""
        if not isinstance(details, cls):
            raise TypeError(f"{details} are no {cls.__name__}")
        return details

    @classmethod
    @cache
    def field_types(cls) -> list[tuple[str, object, set[type]]]:
        """Each field's name and type, and the type of its parts if it is a list."""
        return [(f.name, get_origin(f.type) or f.type, set(get_args(f.type))) for f in fields(cls)]
