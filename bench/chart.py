"""Draws the comparisons as an SVG bar chart."""

from html import escape
from statistics import geometric_mean

from comparison import Comparison, times

WIDTH, MARGIN, LABELS, VALUES = 880, 20, 370, 130
TOP, STEP, BAR = 68, 30, 18
INK, FAINT, MEAN, WORST = "#1f2328", "#59636e", "#9ec5f0", "#1f66b8"


def text(x: float, y: float, words: str, colour: str = INK, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}" {style}>{escape(words)}</text>'


def bar(y: int, length: float, colour: str) -> str:
    return f'<rect x="{LABELS}" y="{y}" width="{length:.1f}" height="{BAR}" fill="{colour}"/>'


def bar_chart(comparisons: list[Comparison]) -> str:
    means = [geometric_mean(comparison.ratios().values()) for comparison in comparisons]
    unit = (WIDTH - LABELS - VALUES - MARGIN) / max([1, *means])
    bottom = TOP + STEP * len(comparisons)
    shapes = [
        '<rect width="100%" height="100%" fill="white"/>',
        text(MARGIN, 28, "The peer's cost over SDL Hybrid's", style='font-size="16" font-weight="bold"'),
        text(MARGIN, 48, "Longer is better. Light: the geometric mean. Dark: the worst case.", FAINT),
    ]
    for y, comparison, mean in zip(range(TOP, bottom, STEP), comparisons, means):
        worst = min(comparison.ratios().values())
        baseline = y + BAR - 5
        shapes += [
            text(MARGIN, baseline, comparison.title),
            bar(y, mean * unit, MEAN),
            bar(y, worst * unit, WORST),
            text(LABELS + max(mean, 1) * unit + 8, baseline, f"{times(mean)}, worst {times(worst)}"),
        ]
    level = LABELS + unit
    shapes += [
        f'<path d="M{level:.1f} {TOP - 6}V{bottom - 4}" stroke="{INK}" stroke-dasharray="3 3"/>',
        text(level, bottom + 10, "1x", FAINT, 'text-anchor="middle"'),
    ]
    frame = f'width="{WIDTH}" height="{bottom + MARGIN + 4}" font-family="sans-serif" font-size="13"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *shapes, "</svg>\n"])
