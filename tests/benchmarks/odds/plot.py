#!/usr/bin/env python3
"""Draws the share of fleets that each level has sunk after so many shots.

    plot.py RESULTS... > docs/admiral.svg

RESULTS are files holding the output of `admiral_benchmark shooting`, one for each preset.
"""

import fileinput
from collections.abc import Iterable, Iterator
from itertools import accumulate

Histograms = dict[str, list[int]]

COLOURS = {"cadet": "#999999", "sailor": "#009e73", "captain": "#0072b2", "admiral": "#d55e00"}
FIRST_SHOT, LAST_SHOT = 20, 100
WIDTH, HEIGHT, MARGIN = 360, 220, 50


def read_histograms(lines: Iterable[str]) -> dict[str, Histograms]:
    """By preset, then level. A later report replaces an earlier one."""
    presets: dict[str, Histograms] = {}
    for line in lines:
        if line.startswith("histogram "):
            _, preset, level, *counts = line.split()
            presets.setdefault(preset, {})[level] = [int(count) for count in counts]
    return presets


def x_of(shots: float) -> float:
    return (shots - FIRST_SHOT) * WIDTH / (LAST_SHOT - FIRST_SHOT)


def y_of(share: float) -> float:
    return HEIGHT * (1 - share)


def label(x: float, y: float, text: str, anchor: str = "middle", colour: str = "#333333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def axes(preset: str) -> Iterator[str]:
    yield label(WIDTH / 2, -14, f"{preset.capitalize()} rules: fleets sunk")
    yield label(WIDTH / 2, HEIGHT + 38, "shots")
    for shots in range(FIRST_SHOT, LAST_SHOT + 1, 10):
        yield f'<path d="M{x_of(shots):.0f} 0v{HEIGHT}" stroke="#e6e6e6"/>'
        yield label(x_of(shots), HEIGHT + 18, str(shots))
    for share in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M0 {y_of(share):.0f}h{WIDTH}" stroke="#e6e6e6"/>'
        yield label(-6, y_of(share) + 4, f"{share:.0%}", "end")


def curves(levels: Histograms) -> Iterator[str]:
    for row, (level, counts) in enumerate(levels.items()):
        shares = [sunk / sum(counts) for sunk in accumulate(counts)]
        points = " ".join(f"{x_of(n):.0f},{y_of(shares[n]):.1f}" for n in range(FIRST_SHOT, LAST_SHOT + 1))
        yield f'<polyline points="{points}" fill="none" stroke="{COLOURS[level]}" stroke-width="2"/>'
        yield label(8, 66 - 16 * row, level, "start", COLOURS[level])


def main() -> None:
    presets = read_histograms(fileinput.input())
    if not presets:
        raise SystemExit("plot.py: the input has no histogram lines")
    panel = WIDTH + MARGIN + 20
    size = f'width="{panel * len(presets)}" height="{HEIGHT + 2 * MARGIN}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">')
    print(f'<rect {size} fill="white"/>')
    for column, (preset, levels) in enumerate(presets.items()):
        print(f'<g transform="translate({MARGIN + column * panel} {MARGIN - 6})">')
        print(*axes(preset), *curves(levels), "</g>", sep="\n")
    print("</svg>")


if __name__ == "__main__":
    main()
