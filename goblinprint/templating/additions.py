"""Whether a pack marks anything with †, and so needs the legend at the foot of its pages."""

from collections.abc import Mapping

from goblinprint.model.base import Part
from goblinprint.model.documents import Document


def marks_additions(part: object) -> bool:
    if isinstance(part, str):
        return "†" in part
    if isinstance(part, Document):
        # A document's own `source` is told in words, never with the mark.
        return marks_additions([part.given, part.versions])
    if isinstance(part, Part):
        part = part.as_mapping()
    if isinstance(part, Mapping):
        return part.get("source") == "original" or marks_additions(list(part.values()))
    return isinstance(part, list | tuple) and any(map(marks_additions, part))
