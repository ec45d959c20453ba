"""Build data/map.json from Natural Earth's outlines. Needs npm."""

import math
from itertools import accumulate, pairwise

from tools.sources import (
    DATA,
    built_in_countries,
    country_facts,
    keep_licence,
    npm_package,
    read_json,
    write_lines,
)

Point = tuple[float, float]
WIDTH = 2000
ANTARCTICA = "010"
# The map is cut in the Bering Strait, so that Russia, Fiji and Samoa stay in one piece.
CUT = -169.0
MIN_STEP = 4


def equal_earth(longitude: float, latitude: float) -> Point:
    theta = math.asin(math.sqrt(3) / 2 * math.sin(math.radians(latitude)))
    a1, a2, a3, a4 = 1.340264, -0.081106, 0.000893, 0.003796
    slope = a1 + 3 * a2 * theta**2 + 7 * a3 * theta**6 + 9 * a4 * theta**8
    x = 2 * math.sqrt(3) * math.radians(longitude) * math.cos(theta) / (3 * slope)
    return x, a1 * theta + a2 * theta**3 + a3 * theta**7 + a4 * theta**9


def project(longitude: float, latitude: float) -> tuple[int, int]:
    x, y = equal_earth((longitude - CUT) % 360 - 180, latitude)
    scale = WIDTH / 2 / equal_earth(180, 0)[0]
    return round(WIDTH / 2 + x * scale), round((equal_earth(0, 90)[1] - y) * scale)


def outline(ring: list[int], arcs: list[list[Point]]) -> list[int]:
    """A ring as x, y, x, y..., without the points that are too close together to see."""
    points = [project(*p) for i in ring for p in (arcs[i] if i >= 0 else arcs[~i][::-1])]
    if any(abs(a[0] - b[0]) > WIDTH / 3 for a, b in pairwise(points)):
        return []  # an island that lies on the cut
    kept = points[:1]
    for point in points:
        if math.dist(point, kept[-1]) >= MIN_STEP:
            kept.append(point)
    return [number for point in kept for number in point] if len(kept) > 2 else []


def main() -> None:
    package = npm_package("world-atlas", "2.0.2")
    topology, facts = read_json(package / "countries-110m.json"), country_facts()
    (sx, sy), (tx, ty) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [
            (x * sx + tx, y * sy + ty)
            for x, y in accumulate(a, lambda p, q: (p[0] + q[0], p[1] + q[1]))
        ]
        for a in topology["arcs"]
    ]
    codes = {fact["numeric_code"]: code for code, fact in facts.items()}
    codes |= {"Kosovo": "XK", "Somaliland": "SO", "N. Cyprus": "CY"}
    places = {
        code: {"at": project(float(fact["longitude"]), float(fact["latitude"])), "outlines": []}
        for code, fact in sorted(facts.items())
    } | {"other": {"at": (0, 0), "outlines": []}}
    for shape in topology["objects"]["countries"]["geometries"]:
        if shape.get("id") != ANTARCTICA:
            code = codes.get(shape.get("id", shape["properties"]["name"]), "other")
            polygons = shape["arcs"] if shape["type"] == "MultiPolygon" else [shape["arcs"]]
            places[code]["outlines"] += filter(None, (outline(p[0], arcs) for p in polygons))
    assert all(country["code"] in places for country in built_in_countries())
    write_lines(DATA / "map.json", places)
    keep_licence(package / "LICENSE", "world-atlas")


if __name__ == "__main__":
    main()
