"""Names as anchors and file names."""

import re


def slug(name: object) -> str:
    """Turn a name into an anchor or a file name: `Yellow Fang` is `yellow-fang`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", str(name).lower())))
