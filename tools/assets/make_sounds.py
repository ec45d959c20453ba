"""Synthesise the sound effects under assets/sounds."""

import math
import struct
import wave

from tools.sources import ASSETS

RATE = 22050
# The game mixes four channels, so no sum of effects at this level can clip.
PEAK = 0.24
# Each effect is a loudness and its notes: (MIDI pitch, start in ms, length in ms).
EFFECTS = {
    "move": (0.3, [(81, 0, 35)]),
    "press": (0.55, [(74, 0, 60), (81, 25, 60)]),
    "green": (1.0, [(84, 0, 150), (91, 0, 150)]),
    "red": (1.0, [(52, 0, 220), (53, 0, 220)]),
    "hit": (0.6, [(79, 0, 70)]),
    "tick": (0.55, [(69, 0, 55)]),
    "turn": (0.5, [(64, 0, 50), (71, 20, 60)]),
    "right": (0.9, [(76, 0, 130), (83, 80, 240)]),
    "miss": (0.55, [(62, 0, 110), (59, 80, 160)]),
    "wrong": (0.9, [(58, 0, 170), (52, 130, 320)]),
    "lose": (0.9, [(64, 0, 200), (60, 140, 200), (57, 280, 420)]),
    "win": (1.0, [(72, 0, 180), (76, 90, 180), (79, 180, 180), (84, 270, 520)]),
    "best": (1.0, [(79, 0, 140), (84, 80, 140), (88, 160, 140), (91, 240, 200), (96, 360, 480)]),
    "notice": (0.6, [(77, 0, 150), (72, 110, 220)]),
}


def synthesise(loudness: float, notes: list[tuple[int, int, int]]) -> bytes:
    samples = [0.0] * (max(start + length for _, start, length in notes) * RATE // 1000 + 1)
    for pitch, start, length in notes:
        step = math.tau * 440 * 2 ** ((pitch - 69) / 12) / RATE
        count = length * RATE // 1000
        for i in range(count):
            # A 3 ms rise and a fall to nothing keep clicks out of both ends.
            envelope = min(1, i / (RATE * 0.003)) * (1 - i / count) ** 2
            tone = math.sin(i * step) + 0.3 * math.sin(2 * i * step) + 0.1 * math.sin(3 * i * step)
            samples[start * RATE // 1000 + i] += envelope * tone
    gain = 32767 * PEAK * loudness / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(sample * gain) for sample in samples))


def main() -> None:
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for name, effect in EFFECTS.items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(synthesise(*effect))


if __name__ == "__main__":
    main()
