"""Labels for attributes, spelt as the pack typed them: HP, and not Hp."""

import re
from functools import cached_property

from goblinprint.diagnostics import Source
from goblinprint.engine.tables import title_of
from goblinprint.formula.values import written_at
from goblinprint.model.base import span_of, tidy_key
from goblinprint.model.pack import Content

_INITIALS = 2
"""A key of so few letters stands for words, as `hp` and `ac` do."""


class Spelling:
    def __init__(self, content: Content) -> None:
        self._content = content

    def label(self, key: str, entry: object = None) -> str:
        """Return an attribute's label, untranslated. The entry's own file has the first say."""
        at, labels = written_at(entry), self._content.labels
        spellings = self._spellings.get(key, {})
        typed = (at and spellings.get(at.source)) or next(iter(spellings.values()), key)
        if typed not in labels and title_of(key) in labels:
            return title_of(key)
        if typed == typed.lower():
            return typed.upper() if len(typed) <= _INITIALS else title_of(key)
        return typed.replace("_", " ")

    @cached_property
    def _spellings(self) -> dict[str, dict[Source, str]]:
        """Loading has put the keys in lower case, so each is read again from its own line."""
        found: dict[str, dict[Source, str]] = {}
        for key in (*self._content.attribute_keys(), *self._content.character):
            at, spellings = span_of(key), found.setdefault(str(tidy_key(key)), {})
            if at and at.source not in spellings:
                line = "".join(at.source.text.split("\n")[at.line - 1 : at.line])
                words = r"[\s_-]+".join(map(re.escape, tidy_key(key).split("_")))
                pattern = re.compile(rf"(?<![\w-]){words}(?![\w-])", re.IGNORECASE)
                if typed := pattern.search(line, max(0, at.column - 1)):
                    spellings[at.source] = typed[0]
        return found
