"""Whole processes, timed from outside."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    processor: float = 0
    """Seconds of processor time, on all cores together."""
    memory: int = 0
    """The peak, in bytes, of the process and its workers together."""
    size: int = 0
    """The bytes of PDF that it wrote."""


def measure(command: Sequence[object], cache: Path) -> Cost:
    surroundings = os.environ | {"XDG_CACHE_HOME": str(cache)}
    # An installed program has its bytecode.
    surroundings.pop("PYTHONDONTWRITEBYTECODE", None)
    words, peak, finished = list(map(str, command)), 0, threading.Event()
    started = time.perf_counter()
    with subprocess.Popen(
        words, env=surroundings, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:

        def watch() -> None:
            nonlocal peak
            while not finished.wait(0.05):
                peak = max(peak, _resident(process.pid))

        threading.Thread(target=watch, daemon=True).start()
        said = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        finished.set()
    if status:
        sys.exit(f"{' '.join(words)} failed:\n{said}")
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, max(peak, largest))


def _resident(pid: int) -> int:
    """Pages that workers share are counted once for each. Off Linux, this is 0."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(_resident(int(child)) for child in children)
    return 0
