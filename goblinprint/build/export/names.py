"""Names that are safe for a file on every system."""

import re
from collections.abc import Iterable
from itertools import count

from goblinprint.loading.file_types import WINDOWS_DEVICE

_LONGEST = 50


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """Each name as near as it can be kept, and no two alike."""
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
