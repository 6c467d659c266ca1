"""An entry may have any attribute, so a misspelt one can only be told from its neighbours'."""

from collections import Counter
from collections.abc import Iterator

from goblinprint import bundle
from goblinprint.diagnostics import Problem, nearest
from goblinprint.model.base import place_of
from goblinprint.model.pack import Pack

_LIKENESS = 0.72
"""Enough to take `copys` for `copies`."""


def misspelt_attributes(pack: Pack) -> Iterator[Problem]:
    """Those that one entry alone has, where it lacks a like one that several others have."""
    if pack.bundled:
        return
    lists = [listing.entries for listing in pack.content.lists.values()]
    tables = [table.rows for table in pack.content.tables.values()]
    for group in (*lists, *tables):
        entries = list(group.values() if isinstance(group, dict) else group)
        uses = Counter(key for entry in entries for key in entry)
        usual = [key for key, count in uses.items() if count > 1]
        for entry in entries:
            for key in (key for key in entry if uses[key] == 1):
                meant = nearest(key, [other for other in usual if other not in entry], _LIKENESS)
                if meant and (at := place_of(key)) and not bundle.holds(at.source.name):
                    hint = f'did you mean "{meant}"?'
                    yield Problem(f'no other entry has a "{key}"', at, hint, warning=True)
