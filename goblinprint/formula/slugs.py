"""Names as anchors and file names."""

import re


def slug(name: object) -> str:
    """A name as an anchor or a file name: `Yellow Fang` is `yellow-fang`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", str(name).lower())))
