"""Party files, in YAML or CSV. Most commands need none, so the parsers are imported late."""

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from goblinprint import bundle
from goblinprint.diagnostics import Source, Span, error
from goblinprint.loading.entries import tidied
from goblinprint.loading.files import is_spreadsheet
from goblinprint.model.base import keyed, span_of
from goblinprint.model.pack import FORMAT, Pack
from goblinprint.model.party import Party, Saved

_PREFACE = """\
# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE
# For a whole kit with this party: goblinprint build --from THIS_FILE
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
"""


def party_in(source: Source, fields: Collection[str] = ("name",)) -> Party:
    from goblinprint.loading.spreadsheets import read_rows
    from goblinprint.loading.validation import refuse_newer, validated
    from goblinprint.loading.yaml_tree import parse

    if is_spreadsheet(source.name):
        tree = keyed({"characters": read_rows(source, fields)}, Span(source, 1))
    else:
        tree = parse(source) or keyed({}, Span(source))
    refuse_newer(tree)
    party = validated(Party, tree)
    return replace(party, characters=tuple(map(_character, party.characters)))


def _character(given: Any) -> Any:
    if isinstance(given, str):
        return keyed({"name": given} if given else {}, span_of(given))
    if not isinstance(given, dict):
        raise error("a character is a name, or `field: value` lines", span_of(given))
    return tidied(given)


def party_text(
    pack: Pack,
    path: Path | None,
    seed: str,
    settings: Mapping[str, Any],
    characters: list[Saved],
) -> str:
    """A pack is named from `path`, or in full if nobody knows where the file will be."""
    if pack.path.parent == bundle.CONTENT:
        game = pack.name
    elif path is None:
        game = pack.path.as_posix()
    else:
        game = Path(os.path.relpath(pack.path, path.resolve().parent)).as_posix()
        game = game if game.startswith(".") else f"./{game}"
    head: dict[str, Any] = {"format": FORMAT, "game": game, "seed": seed, "reroll": 1}
    if settings:
        head["settings"] = dict(settings)
    body = "\n".join(_dump([character]) for character in characters)
    return f"{_PREFACE}{_dump(head)}characters:\n{body}"


def _dump(data: object) -> str:
    import yaml

    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=10_000)
