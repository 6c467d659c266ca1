"""Shares out the face of a ready-made card between its name, picture, words and badges."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, get, show
from goblinprint.markdown.lines import lined_runs
from goblinprint.templating.fields import details
from goblinprint.templating.measure import Measure

_BAR, _BADGES = 9.6, 10.6
_WORDS = """[
    maybe(this.text) if maybe(this.name),
    italic(maybe(this.note)),
    each(attributes,
        each(maybe(this[it.name]), bold(it ~ '.') ~ ' ' ~ it.text) if it.nested
        else bold(it.label ~ ':') ~ ' ' ~ this[it.name] if maybe(this[it.name]) != '')
]"""


class Deck(NamedTuple):
    badges: list[dict[str, Any]]
    words: str
    """The formula for the card's text, which reads `attributes`."""
    attributes: tuple[Record, ...]
    art: bool
    photos: bool
    top: float
    """The height of the picture, or else of the name's plaque; 0 if there is neither."""
    rest: float
    """The height for the words; 0 if no card has any."""
    long_names: bool
    centred: bool


def _typed_lines(part: Any) -> list[Any]:
    """Split a text where its slot will. The space between paragraphs counts as a line."""
    lines = "".join(run.text for run in lined_runs(show(part))).split("\n")
    return [line.strip() or "." for line in lines] if lines[1:] else [part]


def deck_of(
    cards: Sequence[Any],
    measure: Measure,
    label: Callable[[str], str],
    wide: float,
    tall: float,
    photos: bool,
) -> Deck:
    """The picture, or else the name, takes whatever the longest words leave."""
    badges: list[dict[str, Any]] = []
    others = []
    for one in details(cards):
        one |= {"label": label(one["label"])}
        value = measure.width([get(card, one["name"]) for card in cards], 10, bold=True)
        short = max(value, measure.width(one["label"], 7, font="label", bold=True)) <= 15
        if short and not one["nested"] and len(badges) < wide // 16:
            badges.append(one)
        else:
            others.append(Record(one))
    words = Formula(" ".join(_WORDS.split()))

    def lines(attributes: Sequence[Record], card: Any) -> int:
        found = words(Scope(None, {"this": card, "attributes": tuple(attributes)}))
        return measure.lines([line for part in found for line in _typed_lines(part)], wide, 7.3)

    most = max((lines(others, card) for card in cards), default=0)
    detail = max((lines(others, card) - lines([], card) for card in cards), default=0)
    art = any(get(card, "art") for card in cards)
    room, need = tall - (_BADGES if badges else 0), 3 * (most + 1) if most else 0
    top = min(room - need - (_BAR if art else 0), room * (0.55 if need else 1))
    if art or top < 18:
        top = max(top, 18) if art else 0
        rest = room - top - _BAR
    else:
        top = min(top, room * 0.42) if need else top
        rest = room - top
    long_names = any(measure.lines(card, wide - 4, 13, font="heading") > 3 for card in cards)
    rest = rest if need else 0
    return Deck(badges, words.text, tuple(others), art, photos, top, rest, long_names, detail <= 2)
