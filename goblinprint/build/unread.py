"""Warnings for attributes that nothing prints or reads.

The kit is made once more while every read is noted, and the notes are compared with what was typed.
A trial cannot take every branch, so an attribute that any formula names also counts as read.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import make_document
from goblinprint.diagnostics import GoblinprintError, Problem, Span, nearest
from goblinprint.engine.character.roll import roll_character
from goblinprint.formula.reads import Reads, noting_reads
from goblinprint.formula.values import Record, attributes, flat, written_at
from goblinprint.loading.files import read_source
from goblinprint.loading.lint_keys import misspelt_attributes
from goblinprint.model.base import keyed, span_of, texts_in, tidy_key
from goblinprint.model.pack import Pack
from goblinprint.model.tables import is_looked_up

Owner = tuple[str, ...]
"""A list, table or adventure, and then the keys that lead to some entries inside it."""

# Loading and rolling use these, and a `comment` is the author's own.
_ALWAYS_USED = {"name", "source", "chance", "once", "after", "shows", "where", "comment"}
_PROSE = ("title", "note", "label", "text", "blurb")
_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|data-(?:value|note|each)=\"[^\"]*\"", re.DOTALL)
_ASKED_FOR = re.compile(r"(?:\.|\[['\"])([^\W\d]\w*)")
_FILE = re.compile(r"\.(html|md|pdf|png|jpe?g|svg)$")
_HINT = "print it, use it in a formula, or remove it; a note to yourself can be a `comment`"
_WORD = re.compile(r"\w+")


def warn_of_unread_attributes(context: BuildContext, trials: int) -> None:
    pack = context.request.pack
    owners: dict[Span | None, set[Owner]] = {}
    typed: dict[tuple[Owner, str], str] = {}
    for owner, entry in _entries(pack):
        owners.setdefault(span_of(entry), set()).add(owner)
        for key, value in entry.items():
            at = span_of(key) or span_of(value)
            if value and at and not bundle.holds(at.source.path):
                typed.setdefault((owner, str(tidy_key(key))), key if span_of(key) else value)
    named = _ALWAYS_USED | _named_in_formulas(pack, ())
    if all(key in named for _, key in typed):
        return
    trial = BuildContext(context.request)
    reads = _trial_reads(trial, trials)
    named |= _named_in_formulas(pack, trial.assets.files)
    read: set[tuple[Owner | None, str]] = set()
    for at, name in reads:
        read.update(((owner, name) for owner in owners.get(at, ())) if at else [(None, name)])
    used = named | {name for owner, name in read if owner is None}
    unread = [pair for pair in typed if pair not in read and pair[1] not in used]
    misspelt = {problem.at for problem in misspelt_attributes(pack)}
    for owner, key in (pair for pair in unread if span_of(typed[pair]) not in misspelt):
        # What lies inside an unread attribute needs no warning of its own.
        if not any((owner[:depth], owner[depth]) in unread for depth in range(1, len(owner))):
            wanted = {name for one, name in read if one == owner and (one, name) not in typed}
            meant = nearest(key, sorted(wanted | named), 0.8)
            hint = f'did you mean "{meant}"?' if meant else _HINT
            message = f'nothing prints or reads the "{key}" of {".".join(owner)}'
            context.warn(Problem(message, span_of(typed[owner, key]), hint, warning=True))


def _entries(pack: Pack) -> Iterator[tuple[Owner, Mapping[str, Any]]]:
    content = pack.content
    looked_up = re.findall(r"look_up\(\s*(\w+)", " ".join(one.text for one in pack.sources))
    for name, listing in content.lists.items():
        yield from _inside((name,), listing.entries)
    for name, table in content.tables.items():
        # The keys of a look-up table's rows are its columns.
        if not (is_looked_up(table) or name in looked_up):
            rows = table.rows.values() if isinstance(table.rows, Mapping) else table.rows
            for owner, row in _inside((name,), list(rows)):
                yield owner, _without_text(row) if len(owner) == 1 else row
    for name, adventure in content.adventures.items():
        for key in () if adventure.generate else ("objectives", "rooms", "enemies", "counters"):
            yield from _inside((f"{name}.{key}",), getattr(adventure, key))


def _without_text(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """Leave out a row's text, which `roll` prints if nothing else does."""
    return keyed({key: value for key, value in row.items() if key != "text"}, span_of(row))


def _inside(owner: Owner, tree: Any) -> Iterator[tuple[Owner, Mapping[str, Any]]]:
    """Yield each entry. A mapping with no name or text is one value, such as a set of saves."""
    if isinstance(tree, list | tuple):
        for item in tree:
            yield from _inside(owner, item)
    elif isinstance(tree, Mapping) and {"name", "text"} & set(map(tidy_key, tree)):
        yield owner, tree
        for key, value in tree.items():
            yield from _inside((*owner, str(tidy_key(key))), value)


def _named_in_formulas(pack: Pack, files: Iterable[Path]) -> set[str]:
    content = pack.content
    recipes = [content.character, content.odds, content.values, content.adventures]
    found = set(_ASKED_FOR.findall(" ".join(text for _, text in texts_in(recipes, _PROSE))))
    # Here a bare word may be an attribute: a column, a card's `copies`, or one that is hidden.
    settings = [content.documents, content.sheet, content.stat_block]
    for _, text in texts_in(settings, _PROSE):
        found |= set() if _FILE.search(text) else {tidy_key(text), *_WORD.findall(text)}
    own = [source.text for source in pack.sources]
    own += (
        read_source(file).text
        for file in files
        if file.suffix in (".html", ".md") and not bundle.holds(file)
    )
    return found | set(_WORD.findall(" ".join(_CODE.findall("\n".join(own)))))


def _trial_reads(trial: BuildContext, trials: int) -> Reads:
    with noting_reads() as reads:
        game, party, seen = trial.game, list(trial.characters), set[object]()
        for test in game.odds.values():
            test.cases  # noqa: B018  Counting them runs their formulas.
        # Whoever carries a new kind of thing joins the party, so that it gets printed.
        for number in range(1, trials + 1) if game.recipe.fields else ():
            character = roll_character(game, number).record
            if not (carried := set(_kinds_of_thing(character))) <= seen:
                seen |= carried
                party.append(character)
        trial.characters = tuple(party)
        for name in game.content.documents:
            # A document may have no room for so large a party, but it has been read by then.
            with suppress(GoblinprintError):
                make_document(trial, name)
        return reads


def _kinds_of_thing(character: Record) -> Iterator[tuple[str, str]]:
    for field, value in dict(attributes(character)).items():
        for one in flat([value]):
            for thing in getattr(one, "things", (one,)):
                if isinstance(thing, Record) and written_at(thing):
                    yield from ((field, key) for key in thing)
