"""Everything that can be carried out of an adventure, for its cards."""

from collections.abc import Iterator, Mapping, Sequence

from goblinprint.engine.loot_words import JOINER, described, filled_in, name_and_details
from goblinprint.engine.tables import Table
from goblinprint.formula.values import Record, get, listed, show, written_at


def loot_of(
    adventure: Record, tables: Mapping[str, Table], kinds: Sequence[Record]
) -> tuple[Record, ...]:
    """Return the rooms' `finds`, and each table row and enemy's loot that is of some kind."""

    def stated(thing: Record) -> dict[str, object]:
        return described(show(get(thing, "kind") or get(thing, "text")), kinds)

    rows = (
        row
        for one in adventure["tables"]
        for row in (one if isinstance(one, Table) else tables[one]).rows
        if get(row, "name") and (get(row, "kind") or stated(row))
    )
    finds = (one for room in adventure["rooms"] for one in listed(get(room, "finds")))
    things = (one if isinstance(one, Record) else Record({"name": one}) for one in (*rows, *finds))
    dropped = (one for enemy in adventure["enemies"] for one in _dropped(enemy, kinds))
    return tuple(dict.fromkeys([*(filled_in(one, stated(one)) for one in things), *dropped]))


def _dropped(enemy: Record, kinds: Sequence[Record]) -> Iterator[Record]:
    """Yield each part of an enemy's loot. Its card shows, and names, whom it came from."""
    for part in JOINER.split(show(get(enemy, "loot"))):
        name, details = name_and_details(part)
        if stated := described(details, kinds):
            own = {
                "name": name[:1].upper() + name[1:],
                "text": enemy["name"],
                "art": get(enemy, "art"),
            }
            yield Record(stated | own, enemy._known, written_at(enemy))
