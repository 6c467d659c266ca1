"""Which formula fills each field of a form: the one that `fields` gives, or its namesake."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from goblinprint.diagnostics import Report, suggest
from goblinprint.engine.game import Game
from goblinprint.formula.values import Record, Scores, attributes, listed
from goblinprint.model.base import Text
from goblinprint.model.documents import FormField
from goblinprint.press.pdf.widgets import Widget

PORTRAIT = "portrait"
_PORTRAITS = ("portrait", "image", "picture", "photo")
# Form editors put fields under parents such as `topmostSubform[0].Page1[0]`, which mean nothing.
_WRAPPER = re.compile(r"(topmostsubform|subform|form|page|sheet|front|back|character|pc)\d*")
_NUMBERED = re.compile(r"(.*?)(?:row|line|slot)?(\d{1,4})")


class Match(NamedTuple):
    how: FormField
    row: int = 0
    """Its place, from 1, in a run of numbered fields."""


def plain_name(name: str) -> str:
    """Return a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, re.sub(r"\[0\]", "", name).casefold()))


def _endings(name: str) -> list[str]:
    """Return a field's whole name, and then what is left as each parent is dropped."""
    parts = [part for part in map(plain_name, name.split(".")) if part]
    return ["".join(parts[start:]) for start in range(len(parts))]


def _own_name(name: str) -> str:
    *parents, last = map(plain_name, name.split("."))
    own = "".join([*(one for one in parents if not _WRAPPER.fullmatch(one)), last])
    return own.removesuffix("afimage")


def _number(name: str) -> list[int]:
    return [int(digits[:9]) for digits in re.findall(r"\d+", name)]


def mapped(fields: Mapping[Text, FormField], names: Sequence[str], file: str) -> dict[str, Match]:
    """Find the fields that each key of `fields` means. A `*` stands for a run of numbers."""
    found: dict[str, Match] = {}
    with Report() as report:
        # A field's own line overrides a run that it is in.
        for key, how in sorted(fields.items(), key=lambda item: "*" not in item[0]):
            is_run = "*" in key and key not in names
            pattern = re.compile(r"\d+".join(map(plain_name, key.split("*") if is_run else [key])))
            meant = (
                [name for name in names if name == key]
                or [name for name in names if pattern.fullmatch(_own_name(name))]
                or [name for name in names if any(map(pattern.fullmatch, _endings(name)))]
            )
            if not meant:
                hint = f"see them with `goblinprint list {file}`"
                hint = suggest(key, names, hint) if names else "give it a `place` in mm"
                report.add(f'{file} has no field "{key}"', key.at, hint)
            for row, name in enumerate(sorted(meant, key=_number), 1):
                found[name] = Match(how, row if is_run else 0)
    return found


def by_name(widgets: Sequence[Widget], game: Game, sample: Sequence[Record]) -> dict[str, Match]:
    """Match fields to the attributes of these records, and to their scores and entries."""
    kinds = {one.name: one.kind for one in widgets}
    known, ticked = dict(_attributes(game, sample)), dict(_entries(game, sample))

    def formula(name: str, words: str) -> str:
        if kinds[name] == "picture":
            return known[words] if words in (PORTRAIT, "art") and words in known else ""
        found = known.get(words) or (ticked.get(words) if kinds[name] == "tick" else "")
        return found or ""

    found = {name: formula(name, _own_name(name)) for name in kinds}
    # `Stats.STR` is STR, but `Weapon 1.Name` and `Weapon 2.Name` are nobody's name.
    uses, taken = Counter(end for name in kinds for end in _endings(name)), set(found.values())
    for name in (name for name in kinds if not found[name]):
        others = (formula(name, end) for end in _endings(name) if uses[end] == 1)
        found[name] = next((one for one in others if one and one not in taken), "")
    pictures = [
        name
        for name, kind in kinds.items()
        if kind == "picture" and any(word in _own_name(name) for word in _PORTRAITS)
    ]
    if PORTRAIT in known and PORTRAIT not in found.values() and pictures:
        found[min(pictures, key=lambda name: "character" not in name.casefold())] = PORTRAIT
    matches = {name: Match(FormField(value=Text(text))) for name, text in found.items() if text}
    return _runs([name for name in kinds if name not in matches], known, sample, kinds) | matches


def _runs(
    names: Sequence[str],
    known: Mapping[str, str],
    sample: Sequence[Record],
    kinds: Mapping[str, str],
) -> dict[str, Match]:
    """Match `Gear 1`, `Gear 2`… to the entries of a list, and a run of ticks to a number."""
    lists = {_read(k) for one in sample for k, v in attributes(one).items() if isinstance(v, tuple)}
    runs: dict[tuple[str, bool], list[str]] = {}
    for name in sorted(names, key=_number):
        if numbered := _NUMBERED.fullmatch(_own_name(name)):
            text, is_tick = (
                known.get(numbered[1]) or known.get(f"{numbered[1]}s"),
                kinds[name] == "tick",
            )
            if text and (text in lists) != is_tick and kinds[name] != "picture":
                runs.setdefault((text, is_tick), []).append(name)
    return {
        name: Match(FormField(value=Text(text)), row)
        for (text, _), run in runs.items()
        for row, name in enumerate(run, 1)
    }


def _read(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else f"this[{key!r}]"


def _attributes(game: Game, sample: Sequence[Record]) -> Iterator[tuple[str, str]]:
    """Yield each name that a field may have, with its formula. Later ones take precedence."""
    noun, fields = game.pack.noun, game.recipe.fields
    keys = list(dict.fromkeys(key for one in sample for key in one))
    for key in keys:
        values = (attributes(one).get(key) for one in sample)
        for score in {name for value in values if isinstance(value, Scores) for name in value}:
            for words in (score, f"{key} {score}", f"{score} score"):
                yield plain_name(words), f"maybe({_read(key)}[{score!r}])"
    for key in keys:
        label = fields[key].label if key in fields else key
        for words in (
            f"character {key}",
            f"{noun} {key}",
            game.content.labels.get(Text(label), ""),
            label,
        ):
            yield plain_name(words) or key, _read(key)
    yield from [("charname", "name"), ("playername", "maybe(this.player)")]
    yield from ((plain_name(key), _read(key)) for key in keys)


def _entries(game: Game, sample: Sequence[Record]) -> Iterator[tuple[str, str]]:
    """Yield the name of each entry that can be picked, and the formula for whether it was."""
    holders: dict[str, dict[str, str]] = {}
    for key, field in game.recipe.fields.items():
        lists = (game.scope[one.text] for one in field.sources if one.text in game.tables)
        held = (listed(attributes(one).get(key, ())) for one in sample)
        is_ours = field.chosen and key in sample[0]
        for entry in {entry for one in (*lists, *held) for entry in one} if is_ours else ():
            test = f"count(where({_read(key)}, it == {str(entry)!r})) > 0"
            holders.setdefault(plain_name(str(entry)), {})[key] = test
            holders.setdefault(plain_name(f"{key} {entry}"), {})[key] = test
    return ((name, " or ".join(tests.values())) for name, tests in holders.items())
