"""Synthesise the sound effects from sine partials and filtered noise."""

import wave
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Partials = Sequence[tuple[float, float]]  # multiple of the pitch, loudness

RATE = 22_050
FULL_SCALE = 32_767
RELEASE = 0.02  # every part fades to nothing over this long, so that none ends in a click

PURE: Partials = ((1, 1),)
THUD: Partials = ((1, 1), (2, 0.45), (3, 0.2))  # overtones carry it on small speakers
METAL: Partials = ((1, 1), (1.51, 0.6), (2.32, 0.45), (3.17, 0.2))
HORN: Partials = ((1, 1), (2, 0.55), (3, 0.32), (4, 0.15), (5, 0.07))
THROAT: Partials = tuple((n, 1 / n**0.7) for n in range(1, 15))
D4, A4, D5, F_SHARP4, F_SHARP5 = 293.66, 440.0, 587.33, 369.99, 739.99


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(signal: Signal, attack: float, decay: float) -> Signal:
    """Swell over `attack` seconds, then fall to about a third in every `decay` seconds."""
    t = times(len(signal) / RATE)
    gate = np.minimum(t / attack, t[::-1] / RELEASE).clip(0, 1)
    envelope: Signal = gate * gate * (3 - 2 * gate) * np.exp(-(t - attack).clip(0) / decay)
    return signal * envelope


def tone(seconds: float, start: float, end: float, partials: Partials = PURE) -> Signal:
    """A note that glides from one pitch to another."""
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(times(seconds)))) / RATE
    note: Signal = np.sum([level * np.sin(phase * n) for n, level in partials], axis=0)
    return at_peak(note, 1)


def hiss(seconds: float, start: float, end: float) -> Signal:
    """Noise through a band-pass filter whose centre glides from one pitch to another."""
    rng = Random(round(start + end))
    low = band = smooth = 0.0
    samples = []
    for pitch in np.geomspace(start, end, len(times(seconds))).tolist():
        step = 2 * np.pi * pitch / RATE
        low += step * band
        band += step * (rng.uniform(-1, 1) - low - 0.7 * band)
        smooth += step * (band - smooth)  # takes the fizz off the top
        samples.append(smooth)
    return at_peak(np.array(samples), 1)


def at_peak(signal: Signal, peak: float) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add signals, each starting at its own time."""
    starts = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in starts))
    for start, signal in starts:
        total[start : start + len(signal)] += signal
    return total


def thump(seconds: float, pitch: float, grit: float) -> Signal:
    body = shaped(tone(seconds, pitch, pitch / 2.5, THUD), 0.004, seconds / 4)
    return body + shaped(hiss(seconds, grit, grit / 3), 0.003, seconds / 6)


def clink(seconds: float, pitch: float) -> Signal:
    return shaped(tone(seconds, pitch, pitch, METAL), 0.003, seconds / 5)


def whoosh(seconds: float, start: float, end: float) -> Signal:
    return shaped(hiss(seconds, start, end), seconds / 3, seconds / 5)


def horn(seconds: float, pitch: float) -> Signal:
    return shaped(tone(seconds, pitch, pitch, HORN), 0.025, seconds / 3)


def snarl() -> Signal:
    seconds = 0.34
    voice = tone(seconds, 135, 82, THROAT) + 0.8 * hiss(seconds, 1100, 500)
    return shaped(voice * (1 + 0.7 * tone(seconds, 36, 24)), 0.04, 0.14)


def chain() -> Signal:
    rng = Random(1)
    links = [(n * 0.052, clink(0.08, rng.uniform(750, 1250)) * (1 - n % 2 / 2)) for n in range(11)]
    return mix((0, shaped(hiss(0.6, 170, 260), 0.06, 1) * 0.55), *links)


def fanfare() -> Signal:
    call = [(n * 0.14, horn(0.2, pitch)) for n, pitch in enumerate((D4, F_SHARP4, A4))]
    chord = [(0.62, horn(0.88, pitch) * 0.45) for pitch in (D4, A4, D5, F_SHARP5)]
    return mix(*call, (0.46, horn(0.18, A4)), *chord)


def sounds() -> dict[str, tuple[float, Signal]]:
    """Each sound with its peak, as a share of full scale."""
    rising = shaped(tone(0.16, 190, 380, THUD), 0.012, 0.05)
    groan = shaped(tone(0.3, 310, 120, HORN), 0.008, 0.1)
    return {
        "step": (0.05, thump(0.07, 170, 1300)),
        "leap": (0.13, mix((0, whoosh(0.18, 450, 1500)), (0, rising * 0.5))),
        "land": (0.18, mix((0, thump(0.16, 140, 900)), (0.02, clink(0.1, 1500) * 0.15))),
        "swing": (0.2, whoosh(0.2, 2400, 600)),
        "roll": (0.14, mix((0, whoosh(0.34, 700, 280)), (0.14, thump(0.14, 120, 600) * 0.3))),
        "warn": (0.13, mix((0, horn(0.08, A4 * 2)), (0.07, horn(0.16, D5 * 2)))),
        "lunge": (0.22, snarl()),
        "blow": (0.28, mix((0, thump(0.16, 210, 2400)), (0.002, clink(0.26, 1050) * 0.6))),
        "wound": (0.3, mix((0, thump(0.2, 150, 1400)), (0.01, groan))),
        "clang": (0.22, mix((0, clink(0.34, 1760)), (0, clink(0.1, 2490) * 0.6))),
        "gate": (0.18, chain()),
        "victory": (0.26, fanfare()),
    }


def write(folder: Path) -> None:
    for name, (peak, signal) in sounds().items():
        samples = np.rint(at_peak(signal, peak * FULL_SCALE)).astype("<i2")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, samples.itemsize, RATE, len(samples), "NONE", ""))
            file.writeframes(samples.tobytes())
