"""Prints the tables of docs/performance.md. Needs Linux, Xvfb and the `bench` group."""

import argparse
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import chain, count
from pathlib import Path
from statistics import median, quantiles

from tools.benchmark import exactness, phones, scale, smoothness, tables, waits, weight
from tools.benchmark.desk import desk
from tools.benchmark.rounds import SOURCE, win_all_three
from tools.release.build_linux import build

Homes = Iterator[Path]
USUAL = (1280, 720)


def row(measure: str, ours: float, theirs: float, unit: str, target: float) -> None:
    ratio = abs(ours / theirs)
    verdict = "" if ratio <= target else " **missed**"
    figures = " | ".join(
        f"{n:.{0 if n >= 100 else 2 if n < 10 else 1}f} {unit}" for n in (ours, theirs)
    )
    print(f"| {measure} | {figures} | {ratio:.2f} | {target:.2f}{verdict} |", flush=True)


def spread(values: list[float]) -> float:
    low, _, high = quantiles(values)
    return high - low


def timing(homes: Homes, args: argparse.Namespace) -> None:
    with desk(USUAL) as x, x.on_a_core_apart():
        theirs = exactness.of_baseline(x, args.trials)
        ours = exactness.of_game(x, next(homes), args.trials)
        duels = exactness.of_duels(x, next(homes), args.trials)
        targets = exactness.of_targets(x, next(homes), args.trials)
        beat = exactness.of_beat(x, next(homes))
    row("Click to the changed score", median(ours.latencies), median(theirs.latencies), "ms", 1 / 4)
    for name, errors in (
        ("a reaction time", ours.errors),
        ("a time in Targets", targets),
        ("a gap in On the Beat", beat),
        ("a time in a duel", [*chain(*duels.errors.values())]),
    ):
        row(f"Error of {name}, median", median(errors), median(theirs.errors), "ms", 1 / 8)
        row("The same, interquartile range", spread(errors), spread(theirs.errors), "ms", 1 / 8)
    shared = [round(abs(real), 1) for real, told in duels.leads if not told]
    wrong = sum(real * told < 0 for real, told in duels.leads)
    by_seat = [round(median(errors), 2) for errors in duels.errors.values()]
    print(f"{len(duels.leads)} greens of a duel: {wrong} went to the later key.", file=sys.stderr)
    print(f"Shared at these gaps: {shared}. Error of each seat: {by_seat}.", file=sys.stderr)


def rest(homes: Homes, args: argparse.Namespace) -> None:
    with desk(USUAL) as x:
        cpu, memory = weight.baseline_at_rest(x)
        for name, percent in weight.game_at_rest(x, next(homes)).items():
            row(f"CPU at rest: {name}", percent, cpu, "%", 1 / 8)
        ours = win_all_three(x, next(homes), SOURCE)
    row("Memory after a win in each game", ours / 1e6, memory / 1e6, "MB", 1.9)


def start(homes: Homes, args: argparse.Namespace) -> None:
    with desk(USUAL) as x:
        options = "--home", next(homes), "--size", x.size
        row(
            "Launch to menu: source",
            *weight.start_ups(x, [*SOURCE, *options], weight.BARE),
            "ms",
            2.2,
        )


def packed(homes: Homes, args: argparse.Namespace) -> None:
    with desk(USUAL) as x:
        options = "--home", next(homes), "--size", x.size
        for name, form in (("one folder", ["--one-folder"]), ("one file", [])):
            game = build(next(homes), *form)
            bare = build(next(homes), *form, "--script", weight.BARE[1])
            row(
                f"Launch to menu: {name}", *weight.start_ups(x, [game, *options], [bare]), "ms", 2.2
            )
        win_all_three(x, next(homes), [game])
    print(f"| The one-file executable | {game.stat().st_size / 1e6:.1f} MB | | | 28 MB |")


def large_save(homes: Homes, args: argparse.Namespace) -> None:
    full, empty = next(homes), next(homes)
    scale.fill_save(full, 50_000)
    scale.fill_save(empty, 0)
    with desk(USUAL) as x:
        commands = ([*SOURCE, "--home", home, "--size", x.size] for home in (full, empty))
        row("Launch with 50,000 rounds, and with none", *weight.start_ups(x, *commands), "ms", 2)
        x.watch_frames()
        row("Switching player, the same", *scale.switching(x, full, empty), "ms", 2)
        screens, when_new = (scale.opening(x, home) for home in (full, empty))
    row("Saving a round, the same", *scale.saving(full, empty), "ms", 2)
    for name, ms in screens.items():
        row(f"Opening: {name}", ms, when_new[name], "ms", 2)


def waiting(homes: Homes, args: argparse.Namespace) -> None:
    print("\n| Window | Wait | Median | Longest | Bare loop |\n|---|---|---|---|---|")
    for size in (USUAL, (1920, 1080)):
        with desk(size) as x:
            x.watch_frames()
            bare_screens, bare_questions = waits.of_bare_loop(x)
            by_button = waits.for_screens(x, next(homes))
            questions = [*waits.for_questions(x, next(homes))]
        print({id: [*map(round, each[:4])] for id, each in by_button.items()}, file=sys.stderr)
        for name, ours, bare in (
            ("A new screen", [*chain(*by_button.values())], bare_screens),
            ("A new question", questions, bare_questions),
        ):
            times = " | ".join(f"{ms:.0f} ms" for ms in (median(ours), max(ours), median(bare)))
            print(f"| {x.size} | {name} | {times} |", flush=True)


def frames(homes: Homes, args: argparse.Namespace) -> None:
    print("\n| Window | While | Frames | Missed | Median gap | 99th percentile | Longest |")
    print("|---|---|---|---|---|---|---|")
    for size in ((1920, 1080), (2560, 1440), (3840, 2160)):
        with desk(size) as x:
            x.watch_frames()
            for name, scene in SCENES.items():
                gaps = list(scene(x, next(homes)))
                share = smoothness.missed(gaps) / (len(gaps) + smoothness.missed(gaps))
                high = quantiles(gaps, n=100, method="inclusive")[-1]
                times = " | ".join(f"{ms:.0f} ms" for ms in (median(gaps), high, max(gaps)))
                print(f"| {x.size} | {name} | {len(gaps)} | {share:.1%} | {times} |", flush=True)


def room(homes: Homes, args: argparse.Namespace) -> None:
    with desk((1920, 1080)) as x:
        gaps, acks = phones.question_duel(x, next(homes))
    share = smoothness.missed(gaps) / (len(gaps) + smoothness.missed(gaps))
    high = quantiles(acks, n=100)[-1]
    print(f"\n40 phones: {share:.1%} of {len(gaps)} frames missed. Of {len(acks)} answers, half")
    print(f"were acknowledged in {median(acks):.0f} ms, 99% in {high:.0f}, all in {max(acks):.0f}.")


def reading(homes: Homes, args: argparse.Namespace) -> None:
    (folder := next(homes)).mkdir()
    tables.report(folder)


SCENES = {
    "Reflex Click": smoothness.reflex,
    "Higher or Lower": smoothness.higher_lower,
    "Match Color": smoothness.match,
    "Changing screens": smoothness.screens,
}
PARTS: dict[str, Callable[[Homes, argparse.Namespace], None]] = {
    part.__name__.replace("_", "-"): part
    for part in (timing, rest, start, packed, large_save, waiting, frames, room, reading)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--trials", type=int, default=50)
    args = parser.parse_args()
    print("| Measure | Wits Arcade | Baseline | Ratio | At most |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        homes = (Path(scratch, str(n)) for n in count())
        for part in args.only:
            PARTS[part](homes, args)


main()
