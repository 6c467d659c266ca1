"""The shapes of a pack's fields and entries, for templates that lay themselves out."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Any

from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.game import Game
from goblinprint.engine.recipe import Field
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.reads import only_measuring
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Record, Scores, get, is_number, listed, show
from goblinprint.model.base import Text

_SAMPLE = 48
_BOXED = 4
"""The most characters that fit a box, as in `2d10`."""
NOT_DETAILS = {
    "name", "text", "note", "art", "shows", "source", "chance", "once", "roll", "odds", "copies",
    "after", "number", "portrait", "comment",
}  # fmt: skip


class Fields:
    """Each field's shape, measured from characters rolled with a fixed seed when first needed."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self._shapes)

    def __len__(self) -> int:
        return len(self._game.recipe.fields)

    def __getitem__(self, index: int) -> dict[str, Any]:
        return self._shapes[index]

    @cached_property
    def characters(self) -> tuple[Record, ...]:
        """The trial characters."""
        return _sample(self._game)

    @cached_property
    def _shapes(self) -> list[dict[str, Any]]:
        characters, fields = self.characters, list(self._game.recipe.fields.values())
        with only_measuring():
            return [_shape(one, [c[one.name] for c in characters], fields) for one in fields]


def _sample(game: Game) -> tuple[Record, ...]:
    """Roll trial characters from a fixed seed, so that a blank sheet matches the pregens."""
    if not game.recipe.fields:
        return ()
    fixed = copy(game)
    fixed.seed, fixed.pinned = "sample", {}
    return tuple(roll_character(fixed, number).record for number in range(1, _SAMPLE + 1))


def cards_of(game: Game, document: str) -> tuple[Any, ...]:
    """Return what a document's `each` names, for a blank that must have room for any of them."""
    each = game.content.documents[Text(document)].each
    if not each:
        return ()
    formula = Formula(each)
    characters = _sample(game) if "characters" in formula.names else ()
    return listed(formula(Scope(game.scope, {"characters": characters})))


def details(entries: Iterable[Any]) -> list[dict[str, Any]]:
    """Describe the attributes that are worth printing beside a name and its text."""
    found: dict[str, list[Any]] = {}
    for entry in entries:
        for key in entry if isinstance(entry, Record) else ():
            if key not in NOT_DETAILS and show(entry[key]):
                found.setdefault(str(key), []).append(entry[key])
    return [
        {
            "name": key,
            "label": title_of(key),
            "count": len(values),
            "longest": max(len(_spelt_out(value)) for value in values),
            "numeric": all(map(is_number, values)),
            "deep": any(_holds_more(item) for value in values for item in listed(value)),
            "nested": any(get(item, "text") for value in values for item in listed(value)),
        }
        for key, values in found.items()
    ]


def _holds_more(item: Any) -> bool:
    """Tell whether printing its name would leave something out."""
    return isinstance(item, Record) and any(
        key not in ("name", "source", "comment") for key in item
    )


def _spelt_out(value: Any) -> str:
    return " ".join(f"{show(item)} {get(item, 'text')}".strip() for item in listed(value))


def label_of(name: str) -> str:
    """Return a name as a label. One of two letters, such as `hp`, is in capitals, as on a card."""
    return name.upper() if len(name) == 2 and name.islower() else title_of(name)


def _shape(field: Field, values: Sequence[Any], fields: Sequence[Field]) -> dict[str, Any]:
    step, held = field.step, [value for value in values if value is not EMPTY]
    items = [item for value in held for item in listed(value)]
    names = {tuple(map(str, value)) for value in held if isinstance(value, Scores)}
    over = list(min(names)) if len(names) == 1 else []
    # A roll is text, but what it gave has attributes too.
    things = [thing for item in items for thing in getattr(item, "things", (item,))]
    own = [] if step.over else details(things)
    shown = [one for one in own if _is_for_players(one, field, fields)]
    lengths = [[_length(item, shown) for item in listed(value)] for value in held]
    several = field.several or any(isinstance(value, tuple | Scores) for value in held)
    boxed = bool(items) and not several and all(map(_fits_a_box, items))
    return {
        "name": field.name,
        "label": field.label if step.label else label_of(field.name),
        "note": str(step.note or ""),
        "method": field.method,
        "hidden": step.hidden,
        "source": step.source,
        "several": several,
        "optional": field.when is not None,
        "lines": step.blank or 0,
        "scored": bool(step.over),
        "over": over,
        "boxed": boxed,
        "details": shown,
        "most": max(map(len, lengths), default=0),
        "lengths": max(lengths, key=sum, default=[]),
        "names_length": max((len(show(value)) for value in held), default=0),
    }


def _fits_a_box(value: Any) -> bool:
    words = show(value)
    short = len(words) <= _BOXED and any(map(str.isdigit, words))
    return not isinstance(value, Record) and (is_number(value) or short)


def _is_for_players(detail: dict[str, Any], field: Field, fields: Sequence[Field]) -> bool:
    """Tell whether to print it. Prices, bonuses and what steers later picks are left out."""
    key = detail["name"]
    if detail["nested"] or key == "adds" or (key == "price" and field.step.spend):
        return False
    formulas = [*field.formulas, *field.rules.values()]
    steers = any(f"it.{key}" in formula.text for formula in formulas) or any(
        f"{field.name}.{key}" in formula.text
        for other in fields
        for formula in (*other.formulas, *other.rules.values())
    )
    # The last term of a life path names a next table too, although nothing rolls on it.
    steers |= any(other.roll and other.roll.text.endswith(f".{key}") for other in fields)
    counted_in = not field.several and any(other.name == key for other in fields)
    return not steers or (bool(detail["numeric"]) and not counted_in)


def _length(item: Any, shown: Sequence[dict[str, Any]]) -> int:
    """Count the letters of an item's name, text and details together."""
    gloss = (get(item, "text") or get(item, "note")) if get(item, "name") else ""
    more = (f" · {one['label']}: {show(v)}" for one in shown if (v := get(item, one["name"])))
    return len(f"{show(item)} {gloss}{''.join(more)}".strip())
