"""The paper that the user's region prints on."""

import locale
import os
import re

_LETTER_REGIONS = {
    "US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ", "DO",
    "United States", "Canada", "Mexico", "Philippines",
}  # fmt: skip


def local_paper() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    region = re.search(r"[_-]([A-Za-z ]+)", name.split(".")[0])
    return "letter" if region and region[1] in _LETTER_REGIONS else "a4"
