"""The stops of the world tour, read from data/tour.json, and the prizes on the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from game.core.duel import RIVALS
from game.core.mission import Mission, read_mission, read_tag
from game.core.model import JsonObject
from game.core.players import AVATARS, CARD_BACKS
from game.core.rules import Rules
from game.core.stars import MissionTag
from game.countries.builtin import built_in, read_json
from game.countries.country import Country


@dataclass(eq=False)
class Stop:
    """One round of the tour, in its country."""

    number: int  # from 1
    title: str
    country: Country
    tag: MissionTag
    rival: str
    _read_mission: Callable[[], Mission]

    @cached_property
    def mission(self) -> Mission:
        """Read only when it is needed, since that imports the modes."""
        mission = self._read_mission()
        if mission.mode.is_duel != (self.rival in RIVALS):
            raise ValueError(f"{self.id}: a duel, and only a duel, has a rival")
        return mission

    @property
    def id(self) -> str:
        return self.tag.id

    @property
    def picture(self) -> str:
        return self.rival or self.mission.mode.emoji

    @property
    def region(self) -> str:
        return self.country.region


class Prize(NamedTuple):
    """An avatar or a card back, which is won by beating a rival or by having so many stars."""

    picture: str
    rival: str = ""
    stars: int = 0

    @property
    def is_avatar(self) -> bool:
        return self.picture in AVATARS

    @property
    def name(self) -> str:
        return (AVATARS | CARD_BACKS)[self.picture]


ID_PREFIX = "tour/"
PRIZES = (
    *(Prize(rival, rival) for rival in RIVALS),
    Prize("owl", stars=15),
    Prize("unicorn", stars=75),
    Prize("dragon", stars=140),
    *(Prize(back, rival) for back, rival in zip(CARD_BACKS, RIVALS, strict=False)),
    Prize("rainbow", stars=45),
    Prize("rocket", stars=110),
)


@cache
def tour_stops(*games: Rules[Any]) -> tuple[Stop, ...]:
    return read_stops(read_json("tour"), games)


def read_stops(entries: Sequence[JsonObject], games: Sequence[Rules[Any]]) -> tuple[Stop, ...]:
    """Raises ValueError, with the id of the stop, if one is wrongly described."""
    countries, stops = {each.code: each for each in built_in().countries}, dict[str, Stop]()
    for number, entry in enumerate(entries, 1):
        id, rival = ID_PREFIX + entry["id"], entry.get("rival", "")
        if id in stops or entry["country"] not in countries:
            raise ValueError(f"{id}: it needs an id of its own, and a built-in country")
        country, mission = countries[entry["country"]], partial(read_mission, id, entry, games)
        stops[id] = Stop(number, entry["title"], country, read_tag(id, entry), rival, mission)
    return tuple(stops.values())
