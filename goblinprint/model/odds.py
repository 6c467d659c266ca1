"""A game's dice test, from which printed chances are computed."""

from pydantic import Field

from goblinprint.model.base import Origin, Part, Text


class DiceTest(Part):
    title: Text | None = None
    note: Text | None = None
    source: Origin = "stated"
    like: Text | None = None
    parameters: dict[Text, tuple[Text, ...] | Text] = Field(default={}, alias="for")
    when: Text | None = None
    let: dict[Text, Text] = Field(default={})
    dice: dict[Text, Text] | Text | None = None
    replace_lowest: Text | None = None
    result: Text | None = None
    outcomes: dict[Text, Text] | tuple[Text, ...] = ()
