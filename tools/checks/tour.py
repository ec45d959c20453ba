"""Print the tour's table in docs/balance.md: how simulated players fare in each region."""

from math import inf
from statistics import fmean, median

from tests.support.travelling import STOPS, TRAVELLERS, stars_on_the_way, tries_for_three_stars

JOURNEYS = 100


def main() -> None:
    regions = list(dict.fromkeys(stop.region for stop in STOPS))
    print("| Player |", " | ".join(map(str.title, regions)), "| Skips: mean, most |")
    print("|---" * (len(regions) + 2) + "|")
    for traveller in TRAVELLERS:
        journeys = [stars_on_the_way(traveller, str(seed)) for seed in range(JOURNEYS)]
        means = (
            fmean(
                stars[stop.number - 1]
                for stars in journeys
                for stop in STOPS
                if stop.region == region
            )
            for region in regions
        )
        skips = [stars.count(0) for stars in journeys]
        print(
            f"| {traveller} |",
            *(f"{mean:.1f} |" for mean in means),
            f"{fmean(skips):.1f}, {max(skips)} |",
        )
    rounds = [
        sum(tries_for_three_stars(stop, "Expert", str(seed)) or inf for stop in STOPS)
        for seed in range(9)
    ]
    print(f"The expert takes {median(rounds)} rounds to earn every star.")


if __name__ == "__main__":
    main()
