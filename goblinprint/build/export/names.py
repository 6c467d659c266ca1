"""Makes file names that are safe on every system."""

import re
from collections.abc import Iterable
from itertools import count

from goblinprint.loading.file_types import WINDOWS_DEVICE

_LONGEST = 50


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """Give each name a file name that is as close to it as is safe, and unlike the others."""
    stems: dict[str, str] = {}
    taken: set[str] = set()
    for name in names:
        stem = "-".join(re.findall(r"\w+", name))[:_LONGEST].rstrip("-") or "unnamed"
        tries = (
            f"{stem}-{n}" if n > 1 or WINDOWS_DEVICE.fullmatch(stem) else stem for n in count(1)
        )
        stems[name] = next(one for one in tries if one.casefold() not in taken)
        taken.add(stems[name].casefold())
    return stems
