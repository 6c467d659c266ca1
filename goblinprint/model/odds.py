"""A game's dice test, from which printed chances are computed."""

from dataclasses import field
from typing import Any

from goblinprint.model.base import UNTYPED, Origin, Part, Text


class DiceTest(Part):
    title: Text | None = None
    note: Text | None = None
    source: Origin = "stated"
    like: Text | None = None
    parameters: dict[Text, tuple[Text, ...] | Text] = field(
        default_factory=dict, metadata={"alias": "for"}
    )
    when: Text | None = None
    let: dict[Text, Text] = field(default_factory=dict)
    dice: dict[Text, Text] | Text | None = None
    replace_lowest: Text | None = None
    result: Text | None = None
    outcomes: dict[Text, Text] | tuple[Text, ...] = ()
    written: tuple[str, ...] = field(default=(), metadata=UNTYPED)
    """The keys that it has of its own, and does not take from the test that it is `like`."""

    @classmethod
    def completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        if "written" in given:
            raise ValueError('unknown key "written"')
        return given | {"written": ["parameters" if key == "for" else key for key in given]}
