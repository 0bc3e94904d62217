"""Interleaved timing, so that background load affects every candidate alike."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median


def measure_seconds(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def time_interleaved(
    candidates: Mapping[str, Callable[[], object]],
    rounds: int = 5,
    *,
    warm_up: int = 1,
    measure: Callable[[Callable], float] = measure_seconds,
) -> dict[str, float]:
    """Return each candidate's median time over `rounds` rounds, after `warm_up` more."""
    timings = [
        {name: measure(run) for name, run in candidates.items()} for _ in range(warm_up + rounds)
    ]
    return {name: median(timing[name] for timing in timings[warm_up:]) for name in candidates}


def format_markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
