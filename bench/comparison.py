"""Costs measured side by side, and their Markdown."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import geometric_mean, median

Costs = list[float]  # One for each measure.
Row = dict[str, Costs]  # By contender.


def in_turns(
    contenders: Iterable[str], rounds: int, run: Callable[[str], dict[str, Costs]]
) -> dict[str, Row]:
    """The median of each case that `run` reports. Taking turns spreads the machine's drift over all."""
    samples: dict[str, dict[str, list[Costs]]] = {}
    for contender in [*contenders] * rounds:
        for case, costs in run(contender).items():
            samples.setdefault(case, {}).setdefault(contender, []).append(costs)
    return {
        case: {contender: [median(measure) for measure in zip(*runs)] for contender, runs in row.items()}
        for case, row in samples.items()
    }


def figure(value: float) -> str:
    """Three significant digits, and no exponent."""
    decimals = 2 - math.floor(math.log10(value)) if value > 0 else 0
    return f"{value:,.{max(decimals, 0)}f}"


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 1 else 1}f}x"


def markdown_table(head: list[str], body: list[list[str]]) -> str:
    rule = ["---", *["--:"] * (len(head) - 1)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [head, rule, *body])


@dataclass(frozen=True)
class Comparison:
    title: str
    note: str
    measures: list[str]  # The first is the headline.
    ours: str
    peers: list[str]
    rows: dict[str, Row]
    charted: bool = True
    remarks: tuple[str, ...] = ()  # Figures that follow the measures, and are shown but not compared.

    def best_peer(self, case: str, measure: int) -> float:
        return min(self.rows[case][peer][measure] for peer in self.peers)

    def ratios(self, measure: int = 0) -> dict[str, float]:
        return {
            case: self.best_peer(case, measure) / row[self.ours][measure] for case, row in self.rows.items()
        }

    def summary(self, measure: int = 0) -> str:
        ratios = self.ratios(measure)
        worst = min(ratios, key=ratios.__getitem__)
        return (
            f"{self.measures[measure]}: geometric mean {times(geometric_mean(ratios.values()))}, "
            f"median {times(median(ratios.values()))}, worst {times(ratios[worst])} ({worst})"
        )

    def cells(self, case: str) -> list[str]:
        row = self.rows[case]
        headline = [figure(row[contender][0]) for contender in (self.ours, *self.peers)]
        others = [
            f"{figure(row[self.ours][measure])} / {figure(self.best_peer(case, measure))}"
            for measure in range(1, len(self.measures))
        ]
        for remark, _ in enumerate(self.remarks, len(self.measures)):
            others.append(" / ".join(f"{row[contender][remark]:.0f}" for contender in (self.ours, *self.peers)))
        return [case, *headline, f"**{times(self.ratios()[case])}**", *others]

    def markdown(self) -> str:
        others = [f"{measure} (ours / peer)" for measure in self.measures[1:]]
        table = markdown_table(
            [self.measures[0], self.ours, *self.peers, "Ratio", *others, *self.remarks],
            [self.cells(case) for case in self.rows],
        )
        summaries = "\n".join(f"- {self.summary(measure)}" for measure in range(len(self.measures)))
        return f"### {self.title}\n\n{self.note}\n\n{table}\n\n{summaries}\n"
