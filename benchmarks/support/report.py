"""Prints figures beside their targets and turns a miss into a non-zero exit."""

import sys


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def figure(self, name: str, value: float, unit: str = "", verdict: str = "") -> None:
        shown = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
        print(f"{name:<64} {shown:>10} {unit:<8} {verdict}".rstrip(), flush=True)

    def at_most(self, name: str, value: float, limit: float, unit: str = "") -> None:
        self._judge(name, value, unit, value <= limit, f"at most {limit:g}")

    def at_least(self, name: str, value: float, limit: float, unit: str = "") -> None:
        self._judge(name, value, unit, value >= limit, f"at least {limit:g}")

    def finish(self) -> None:
        if self.missed:
            sys.exit(f"Missed: {'; '.join(self.missed)}")

    def _judge(self, name: str, value: float, unit: str, met: bool, target: str) -> None:
        self.figure(name, value, unit, f"{'ok' if met else 'MISSED'} ({target})")
        if not met:
            self.missed.append(name)
