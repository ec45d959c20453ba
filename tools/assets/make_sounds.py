"""Synthesise the sound effects under assets/sounds. Needs SoX, to write them as FLAC.

Each game has its own instrument: mallets for Reflex Click, plucked strings for Higher or Lower,
and paper with a music box for Match Color. All of them play in C major, and so does the
mascot's voice. A streak climbs a pentatonic scale.

None peaks above 24% of full scale, so the four channels cannot clip. They were judged by their
spectrograms.
"""

import math
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path
from random import Random

from tools.sources import ASSETS

RATE = 44100
# The game mixes four channels, so no sum of effects at this level can clip.
PEAK = 0.24
# Samples are rounded to this step, 66 dB below the peak, which lets a download pack them better.
STEP = 4

Samples = list[float]
# Takes a frequency in Hz and a length in samples.
Instrument = Callable[[float, int], Samples]
# An instrument, a MIDI pitch, and the start and the length in ms.
Note = tuple[Instrument, int, int, int]


def struck(*partials: tuple[float, float, float]) -> Instrument:
    """Each partial is a multiple of the pitch, a loudness, and how fast it dies away."""

    def play(frequency: float, count: int) -> Samples:
        heard = [
            (math.tau * frequency * m / RATE, a, d)
            for m, a, d in partials
            if frequency * m < 16_000
        ]
        return [
            sum(a * math.exp(-d * i / count) * math.sin(step * i) for step, a, d in heard)
            for i in range(count)
        ]

    return play


soft = struck((1, 1, 3), (2, 0.2, 6))
mallet = struck((1, 1, 4), (4, 0.45, 14), (9.9, 0.18, 40))
music_box = struck((1, 1, 4), (2.76, 0.22, 9), (5.4, 0.12, 16), (8.93, 0.05, 30))
buzz = struck(*((n, 1 / n, 2 + n / 3) for n in (1, 2, 3, 4, 5)))


def pluck(frequency: float, count: int) -> Samples:
    """A string that is plucked a seventh of the way along. Its high partials fade first."""
    partials = ((n, math.sin(n * math.pi / 7) / n**1.1, 3 + 1.3 * n) for n in range(1, 14))
    return struck(*partials)(frequency, count)


def paper(frequency: float, count: int) -> Samples:
    """Noise in a band around the pitch, which swells and falls like a card being turned."""
    noise, low, band, samples = Random(round(frequency)), 0.0, 0.0, []
    tuning = 2 * math.sin(math.pi * frequency / RATE)
    for i in range(count):
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.9 * band)
        samples.append(1.6 * band * min(1, 6 * i / count) * math.exp(-4 * i / count))
    return samples


def voice(glide: float, brightness: float = 1) -> Instrument:
    """The mascot's hum, which slides by so many semitones, with a little vibrato."""

    def play(frequency: float, count: int) -> Samples:
        phase, samples = 0.0, []
        for i in range(count):
            share = i / count
            pitch = glide * share + 0.25 * math.sin(math.tau * 9 * i / RATE)
            phase += math.tau * frequency * 2 ** (pitch / 12) / RATE
            mouth = brightness * math.sin(math.pi * share)  # it opens and closes again
            tone = math.sin(phase) + mouth * (0.5 * math.sin(2 * phase) + 0.2 * math.sin(3 * phase))
            samples.append(tone * min(1, 8 * share))
        return samples

    return play


def scale(lowest: int, step: int) -> int:
    """A step of the pentatonic scale on a C, in which no two notes clash."""
    return lowest + 12 * (step // 5) + (0, 2, 4, 7, 9)[step % 5]


def run(
    instrument: Instrument, pitches: list[int], gap: int, length: int, start: int = 0
) -> list[Note]:
    return [(instrument, pitch, start + i * gap, length) for i, pitch in enumerate(pitches)]


def end_sounds(
    game: str, instrument: Instrument, c: int, *, has_perfect: bool = True
) -> dict[str, tuple[float, list[Note]]]:
    """The endings of a round, each larger than the last. `c` is the instrument's middle C."""

    def tune(steps: list[int], gap: int, chord: list[int], ring: int) -> list[Note]:
        lead_in = run(instrument, [c + step for step in steps], gap, 300)
        return lead_in + run(instrument, [c + step for step in chord], 14, ring, gap * len(steps))

    endings = {
        f"{game}-lose": (0.7, tune([4, 0], 150, [-3, -12], 420)),
        f"{game}-win": (0.9, tune([0, 4, 7], 90, [4, 12], 600)),
        f"{game}-best": (1.0, tune([0, 4, 7, 12, 7, 12], 85, [0, 7, 16], 800)),
    }
    perfect = tune([-5, 0, 4, 7, 4, 7, 12, 16, 12, 16], 85, [0, 12, 19, 24], 1100)
    return endings | {f"{game}-perfect": (1.0, perfect)} if has_perfect else endings


# Each effect is a loudness and its notes.
EFFECTS: dict[str, tuple[float, list[Note]]] = {
    "move": (0.3, [(soft, 81, 0, 35)]),
    "press": (0.5, run(soft, [72, 79], 25, 60)),
    "notice": (0.6, run(soft, [77, 72], 110, 200)),
    "miss": (0.55, run(soft, [62, 59], 80, 150)),
    "medal-1": (0.7, [(music_box, 84, 0, 500)]),
    "medal-2": (0.75, [(music_box, 88, 0, 500)]),
    "medal-3": (0.85, run(music_box, [91, 96], 45, 750)),
    "voice-hello": (0.5, [(voice(3), 72, 0, 110), (voice(-2), 79, 130, 170)]),
    "voice-giggle": (0.5, run(voice(2), [79, 77, 76], 85, 65)),
    "voice-cheer": (0.55, [(voice(4), 72, 0, 100), (voice(7, 1.4), 76, 120, 230)]),
    "voice-proud": (0.55, [*run(voice(2), [72, 76], 115, 95), (voice(5, 1.4), 79, 230, 330)]),
    "voice-oops": (0.45, [(voice(1), 72, 0, 110), (voice(-3, 0.5), 67, 160, 240)]),
    "voice-yawn": (0.35, [(voice(-7, 0.4), 69, 0, 520)]),
    "daily-run": (
        0.9,
        run(soft, [60, 64, 67, 72, 76, 79], 80, 260) + run(soft, [72, 84], 0, 800, 480),
    ),
    "green": (1.0, run(mallet, [91, 96], 0, 170)),
    "red": (1.0, run(buzz, [52, 53], 0, 220)),
    "tick": (0.55, [(mallet, 67, 0, 90)]),
    "fault": (0.7, run(mallet, [59, 53], 70, 180)),
    **{f"hit-{n + 1}": (0.65, [(mallet, scale(60, n), 0, 150)]) for n in range(15)},
    **{
        f"blaze-{n + 1}": (0.5, run(music_box, [84, 91, 96][: n + 1], 35, 200, 30))
        for n in range(3)
    },
    "pop-up": (0.9, run(voice(3), [91], 0, 130)),
    "pop-down": (1.0, run(voice(-3), [60], 0, 150)),
    "pop-left": (0.9, run(voice(0), [72, 72], 65, 55)),
    "pop-right": (0.9, run(voice(0), [79], 0, 140)),
    "beat": (1.0, [(mallet, 60, 0, 130), (paper, 100, 0, 25)]),
    "beat-tap": (0.6, [(mallet, 67, 0, 90)]),
    **end_sounds("reflex", mallet, 72, has_perfect=False),
    "hurry": (0.75, run(pluck, [45, 45], 130, 130)),
    "wrong": (0.9, run(pluck, [53, 47], 120, 380)),
    "passed-best": (1.0, run(pluck, [60, 67, 72, 76, 79], 55, 380)),
    **{
        f"right-{n + 1}": (0.85, run(pluck, [scale(60, n), scale(60, n + 3)], 70, 260))
        for n in range(8)
    },
    **end_sounds("higher-lower", pluck, 60),
    "deal": (0.45, run(paper, [100, 104, 98, 103, 101, 105, 99], 55, 70)),
    "turn": (0.55, [(paper, 103, 0, 90), (paper, 79, 55, 35)]),
    "mismatch": (0.55, [(paper, 103, 0, 90), *run(paper, [84, 81, 84], 85, 70, start=240)]),
    **{
        f"pair-{n + 1}": (0.8, [(paper, 103, 0, 90), (music_box, scale(72, n), 60, 320)])
        for n in range(8)
    },
    **end_sounds("match", music_box, 72),
}
# These come from one loudspeaker. They differ in their notes too, for whoever has only one.
SIDES = {"pop-left": "remix 1 0", "pop-right": "remix 0 1"}


def synthesise(loudness: float, notes: list[Note]) -> bytes:
    mix = [0.0] * (max(start + length for _, _, start, length in notes) * RATE // 1000 + 1)
    for instrument, pitch, start, length in notes:
        count = length * RATE // 1000
        for i, sample in enumerate(instrument(440 * 2 ** ((pitch - 69) / 12), count)):
            # A rise of 1 ms and a fall to nothing keep clicks out of both ends.
            envelope = min(1, i / (RATE / 1000), 5 * (1 - i / count))
            mix[start * RATE // 1000 + i] += envelope * sample
    gain = 32767 * PEAK * loudness / max(map(abs, mix)) / STEP
    return struct.pack(f"<{len(mix)}h", *(round(sample * gain) * STEP for sample in mix))


def write(path: Path, loudness: float, notes: list[Note]) -> None:
    raw = f"--type raw --rate {RATE} --encoding signed --bits 16 --channels 1 --endian little -"
    command = ["sox", *raw.split(), "--comment", "", "--compression", "8", str(path)]
    command += SIDES.get(path.stem, "").split()
    subprocess.run(command, input=synthesise(loudness, notes), check=True)


if __name__ == "__main__":
    for name, effect in EFFECTS.items():
        write(ASSETS / "sounds" / f"{name}.flac", *effect)
