"""One step of making a character."""

from dataclasses import field
from typing import Any

from goblinprint.model.base import InnerValueError, Origin, Part, Several, Text

METHODS = ("pick", "deal", "spread", "roll", "formula", "default", "blank")
_ONLY_WITH = {
    "where": ("pick", "deal"),
    "repeats": ("pick",),
    "spend": ("pick",),
    "chance": ("pick", "spread"),
    "given": ("pick", "deal", "given"),
    "count": ("pick", "deal", "roll"),
    "over": ("spread", "roll", "formula"),
    "cap": ("spread", "formula"),
    "kinds": ("pick", "deal", "given"),
}


class Step(Part):
    label: Text | None = None
    note: Text | None = None
    source: Origin = "stated"
    hidden: bool = False

    pick: Several[Text] | None = None
    deal: Text | None = None
    spread: tuple[Text, ...] | Text | None = None
    roll: Text | None = None
    formula: Text | None = None
    default: tuple[Text, ...] | Text | None = None
    blank: int | None = field(default=None, metadata={"ge": 1, "le": 40})

    given: Text | None = None
    when: Text | None = None
    where: Text | None = None
    count: Text | None = None
    repeats: bool = False
    spend: Text | None = None
    chance: Text | None = None
    over: Several[Text] | None = None
    cap: Text | None = None
    rules: dict[Text, Text] = field(default_factory=dict)
    advice: dict[Text, Text] = field(default_factory=dict)
    veteran: Text | None = None
    kinds: Text | None = None

    @classmethod
    def longhand(cls, given: Any) -> Any:
        if isinstance(given, str):
            raise ValueError(f"say how this field is made, as in {{pick: {given or 'a_list'}}}")
        return given

    @property
    def method(self) -> str:
        return next((name for name in METHODS if getattr(self, name) is not None), "given")

    def __post_init__(self) -> None:
        used = [name for name in METHODS if getattr(self, name) is not None]
        if len(used) > 1 or not (used or self.given):
            raise ValueError(f"a field needs just one of {', '.join(METHODS)} or given")
        for key, methods in _ONLY_WITH.items():
            if getattr(self, key) and self.method not in methods:
                message = f"`{key}` goes with {' or '.join(methods)}, not {self.method}"
                raise InnerValueError(message, key)
        if self.spread and not self.over:
            raise ValueError("`spread` needs `over`: the names that share the numbers")
        if self.over and self.count:
            raise ValueError("`over` and `count` cannot be used together")
