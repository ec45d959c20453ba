"""What a chart shows. Drawing it is left to the painter."""

from math import ceil, floor, log10
from typing import NamedTuple


class Series(NamedTuple):
    name: str
    values: tuple[float, ...]
    tone: str = "accent"


class Chart(NamedTuple):
    kind: str  # "columns", "lines", or "bars", which lie on their sides
    title: str
    summary: str  # said instead of the picture
    x_title: str
    y_title: str
    labels: tuple[str, ...]  # one for each value; as many are drawn as fit
    series: tuple[Series, ...]

    @property
    def ticks(self) -> range:
        """Round numbers from 0 to beyond the largest value."""
        top = max([1, *(value for series in self.series for value in series.values)])
        power = 10 ** max(0, floor(log10(top / 4)))
        step = next(power * m for m in (1, 2, 5, 10) if top / (power * m) <= 4)
        return range(0, ceil(top / step) * step + 1, step)
