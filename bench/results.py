"""What was measured, as a table and a chart, and where it falls short."""

import math
from dataclasses import dataclass
from html import escape

from measure import Usage
from workloads import MOST_GROWTH, Workload

SCALE = 10


@dataclass(frozen=True)
class Result:
    workload: Workload
    small: Usage
    large: Usage  # at SCALE times the size

    def title(self) -> str:
        return self.workload.title.format(f"{self.workload.size:,}")

    def problems(self) -> list[str]:
        growths = (("CPU time", self.large.cpu / self.small.cpu, MOST_GROWTH),
                   ("memory", self.large.peak / self.small.peak, self.workload.most_memory_growth))
        found = [f"{what} grows {growth:.1f} times" for what, growth, most in growths if growth > most]
        if self.small.wall * 1e3 > self.workload.goal_ms:
            found.append(f"takes more than {self.workload.goal_ms} ms")
        return [f"{self.workload.command}, {self.title()}: {problem}" for problem in found]


TABLE_HEAD = (f"| Command | Input | Wall ms | CPU ms | MiB | Wall ms, ×{SCALE} | CPU ms, ×{SCALE} | MiB, ×{SCALE} "
              "| CPU growth |\n| --- | --- |" + " ---: |" * 7)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{1 if seconds < 0.01 else 0}f}"


def table_row(result: Result) -> str:
    figures = [figure for usage in (result.small, result.large)
               for figure in (milliseconds(usage.wall), milliseconds(usage.cpu), str(usage.peak >> 20))]
    growth = f"{result.large.cpu / result.small.cpu:.1f}"
    return "| " + " | ".join([result.workload.command, result.title(), *figures, growth]) + " |"


def chart(results: list[Result]) -> str:
    """An SVG of CPU times on a logarithmic axis, where linear growth is at most one step long."""
    left, step, top, row = 460, 125, 64, 18
    small, large = "#7fb0dd", "#14508c"
    steps = math.ceil(math.log10(max(result.large.cpu for result in results) * 1e3))
    width, bottom = left + steps * step + 40, top + row * len(results)

    def x_of(usage: Usage) -> float:
        return round(left + step * math.log10(usage.cpu * 1e3), 1)

    def dot(x: float, y: float, colour: str) -> str:
        return f'<circle cx="{x}" cy="{y}" r="4.5" fill="{colour}"/>'

    def label(x: float, y: float, text: str, anchor: str = "start") -> str:
        return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{escape(text.replace("`", ""))}</text>'

    parts = [f'<rect width="{width}" height="{bottom + 8}" fill="white"/>',
             label(12, 20, "CPU time of the whole process (logarithmic scale)"),
             dot(left, 20, small), label(left + 10, 20, "size as named"),
             dot(left + step, 20, large), label(left + step + 10, 20, f"{SCALE} times that size")]
    for power in range(steps + 1):
        x = left + power * step
        parts += [f'<path d="M{x} {top - 10}V{bottom}" stroke="#ddd"/>',
                  label(x, top - 20, f"{10 ** power:,} ms", "middle")]
    for index, result in enumerate(results):
        y, start, end = top + index * row, x_of(result.small), x_of(result.large)
        parts += [label(12, y, result.workload.command), label(80, y, result.title()),
                  f'<path d="M{start} {y}H{end}" stroke="{small}"/>', dot(start, y, small), dot(end, y, large)]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 8}" '
                      'font-family="sans-serif" font-size="12" fill="#222">', *parts, "</svg>\n"])
