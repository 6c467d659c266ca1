"""Warns of misspelt attributes, by comparing an entry with its neighbours."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from goblinprint import bundle
from goblinprint.diagnostics import Problem, nearest
from goblinprint.model.base import span_of
from goblinprint.model.pack import Pack

_LIKENESS = 0.72
"""Enough to take `copys` for `copies`."""
_MOST_RARE, _MOST_USUAL = 200, 20
"""Each rare key is compared with each usual one, and a pack may have thousands of both."""


def misspelt_attributes(pack: Pack) -> Iterator[Problem]:
    """Warn of each attribute that one entry has in place of a similar, common one."""
    if pack.bundled:
        return
    for key, lacking in islice(_rare_keys(pack), _MOST_RARE):
        if meant := nearest(key, lacking, _LIKENESS):
            hint = f'did you mean "{meant}"?'
            yield Problem(f'no other entry has a "{key}"', span_of(key), hint, warning=True)


def _rare_keys(pack: Pack) -> Iterator[tuple[str, list[str]]]:
    """Yield each key that the user typed only once, with the usual keys that its entry lacks."""
    lists = [listing.entries for listing in pack.content.lists.values()]
    tables = [table.rows for table in pack.content.tables.values()]
    for group in (*lists, *tables):
        entries = list(group.values() if isinstance(group, dict) else group)
        uses = Counter(key for entry in entries for key in entry)
        usual = [key for key, count in uses.most_common(_MOST_USUAL) if count > 1]
        for entry in entries:
            for key in entry:
                if uses[key] == 1 and (at := span_of(key)) and not bundle.holds(at.source.path):
                    yield key, [other for other in usual if other not in entry]
