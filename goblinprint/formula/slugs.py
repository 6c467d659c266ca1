"""Names as anchors and file names."""

import re


def slug(name: object) -> str:
    """Turn a name into an anchor or a file name: `Yellow Fang` is `yellow-fang`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", str(name).lower())))


def short_slug(name: object) -> str:
    """Return a slug that is short enough to be part of a file's name."""
    return slug(name)[:50].rstrip("-")
