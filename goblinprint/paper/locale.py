"""The paper that the user's region prints on."""

import locale
import os
import re

# Each region's code, and the words that end its name in a Windows locale such as Spanish_Chile.
_LETTER_REGIONS = {
    "BZ": "Belize", "CA": "Canada", "CL": "Chile", "CO": "Colombia", "CR": "Costa Rica",
    "DO": "Dominican Republic", "GT": "Guatemala", "MX": "Mexico", "NI": "Nicaragua",
    "PA": "Panama", "PH": "Philippines", "PR": "Puerto Rico", "SV": "El Salvador",
    "US": "United States", "VE": "Venezuela",
}  # fmt: skip


def local_paper() -> str:
    """Return "letter" or "a4", by the region of the user's locale."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    _language, *parts = re.split(r"[_-]", re.split(r"[.@]", name)[0])
    countries = tuple(_LETTER_REGIONS.values())
    letter = any(part in _LETTER_REGIONS or part.endswith(countries) for part in parts)
    return "letter" if letter else "a4"
