"""Rolling in reverse: the rows behind a text that a party file saved or `--set` gives."""

import re
from collections.abc import Mapping, Sequence

from goblinprint.dice.notation import Dice
from goblinprint.engine.roller import DEEPEST, INLINE, Rolled, target
from goblinprint.engine.tables import Row, Table
from goblinprint.formula.values import Prose, get

_NUMBER = re.compile(r"-?\d+")
_LONGEST = 1000
Inner = tuple[Rolled | str, ...]


class Matcher:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self._tables = tables
        self._seen: dict[tuple[str, str], Rolled | None] = {}
        self._depth = 0

    def table(self, name: str, text: str) -> Rolled | None:
        """Return a roll of this table that comes to the text, if there is one."""
        if (name, text) not in self._seen and self._depth < DEEPEST:
            # A table that rolls on itself finds nothing new the second time.
            self._seen[name, text] = None
            self._depth += 1
            rows = sorted(self._tables[name].outcomes, key=lambda row: "[[" in row.script)
            self._seen[name, text] = next(filter(None, (self.row(r, text) for r in rows)), None)
            self._depth -= 1
        return self._seen.get((name, text))

    def row(self, row: Row, text: str) -> Rolled | None:
        """Match a row's whole text, or just its name."""
        inner = self._match(INLINE.split(row.script), text) if len(text) <= _LONGEST else None
        if inner is None and (name := get(row.entry, "name")) and name != row.script:
            row = Row(row.results, row.entry, name)
            inner = self._match(INLINE.split(name), text[:_LONGEST])
        return None if inner is None else Rolled(0, Prose(text), row, inner)

    def _match(self, parts: Sequence[str], text: str) -> Inner | None:
        """Return the result of each roll. `parts` are words and rolls by turns."""
        words, *rest = parts
        if text[: len(words)].lower() != words.lower():
            return None
        text = text[len(words) :]
        if not rest:
            return None if text else ()
        what = target(rest[0], self._tables)
        for end in range(1, len(text) + 1) if rest[1:] != [""] else [len(text)]:
            if text[end : end + len(rest[1])].lower() != rest[1].lower():
                continue
            found: Rolled | str | None = text[:end] if _NUMBER.fullmatch(text[:end]) else None
            if not isinstance(what, Dice):
                found = self.table(what, text[:end])
            if found and (later := self._match(rest[1:], text[end:])) is not None:
                return found, *later
        return None
