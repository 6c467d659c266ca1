"""Alternating runs, and the Markdown rows that compare them."""

import statistics
from collections.abc import Callable

from measuring import Cost

HEAD = """| work | against | its time | our time | times as fast | by processor time | our memory \
| our PDF | target |
|---|---|--:|--:|--:|--:|--:|--:|---|"""
LEVEL = 0.95
"""A ratio this near to 1 counts as level, because runs vary by more than that."""

Runs = list[Cost]


def alternate(rounds: int, *entrants: Callable[[int], Cost]) -> list[Runs]:
    """Run each entrant once a round, so that a slow spell falls on all of them alike."""
    found: list[Runs] = [[] for _ in entrants]
    for number in range(rounds):
        turns = list(zip(entrants, found, strict=True))
        for entrant, runs in reversed(turns) if number % 2 else turns:
            runs.append(entrant(number))
    return found


def ratio(theirs: Runs, ours: Runs, of: str = "seconds") -> float:
    """The median of each round's own ratio."""
    pairs = zip(theirs, ours, strict=True)
    return statistics.median(getattr(their, of) / getattr(our, of) for their, our in pairs)


def verdict(target: str, is_met: bool) -> str:
    return f"{target}: {'met' if is_met else 'missed'}"


def row(
    work: str, ours: Runs, against: str = "", theirs: Runs = (), times: float = 0, note: str = ""
) -> None:
    """Print one row. `times` is how many times as fast as `theirs` it should be."""
    our, compared, notes = _median(ours), ["", ""], [note] if note else []
    if theirs:
        faster = ratio(theirs, ours)
        compared = [
            f"{faster:.2f}",
            f"{ratio(theirs, ours, 'processor'):.2f}" if our.processor else "",
        ]
        if times:
            target = "no slower" if times == 1 else f"{times:g}×"
            notes.insert(0, verdict(target, faster >= (LEVEL if times == 1 else times)))
    their = f"{_median(theirs).seconds:.2f} s" if theirs else ""
    sizes = [f"{our.memory / 1e6:.0f} MB" * bool(our.memory), megabytes(ours) * bool(our.size)]
    cells = [work, against, their, f"{our.seconds:.2f} s", *compared, *sizes, ". ".join(notes)]
    print(f"| {' | '.join(cells)} |")


def megabytes(runs: Runs) -> str:
    return f"{_median(runs).size / 1e6:.1f} MB"


def _median(runs: Runs) -> Cost:
    return Cost(*map(statistics.median, zip(*runs, strict=True)))
