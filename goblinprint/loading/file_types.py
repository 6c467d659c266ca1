"""Tells what kind of file a name stands for."""

import re
from pathlib import Path

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""Names that Windows refuses for a file."""


def is_spreadsheet(name: object) -> bool:
    """Return whether this is one line that names a spreadsheet file."""
    named = isinstance(name, str | Path) and "\n" not in str(name)
    return named and (str(name).lower().endswith((".csv", ".tsv")) or is_workbook(str(name)))


def is_workbook(name: str) -> bool:
    """Return whether this names an xlsx or ods file, or a sheet of one, as in `t.xlsx[Gear]`."""
    return bool(re.search(r"\.(xlsx|ods)(\[[^][]*\])?\Z", name, re.IGNORECASE))
