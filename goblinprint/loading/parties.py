"""Reads and writes party files. Most commands need none, so the parsers are imported late."""

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from goblinprint.diagnostics import Span, error
from goblinprint.loading.entries import tidied
from goblinprint.loading.file_types import is_spreadsheet
from goblinprint.loading.files import read_source, source_of
from goblinprint.loading.memory import MemoryPath
from goblinprint.model.base import keyed, span_of
from goblinprint.model.pack import FORMAT, Pack
from goblinprint.model.party import COMMON_FIELDS, Party, Saved

_SHEET = "party"
_PREFACE = """\
# A saved party. Edit it, then reprint with: goblinprint pregens --from THIS_FILE{flags}
# For a whole kit with this party: goblinprint build --from THIS_FILE{flags}
# Anything on no list is kept as you write it. Totals are worked out when printing.
# Delete a field to roll it afresh; change `reroll` to roll the deleted fields yet again.
"""


def load_party(
    file: Path | str, data: bytes | str | None = None, fields: Collection[str] = ("name",)
) -> Party:
    """Read a party file, or its `data` if given. A spreadsheet's headings are among `fields`."""
    from goblinprint.loading.sign_ups import field_asked_for, read_columns
    from goblinprint.loading.spreadsheets import read_rows, unpacked
    from goblinprint.loading.validation import refuse_newer, validated
    from goblinprint.loading.yaml_tree import parse

    if data is None:
        source = read_source(Path(file), _SHEET)
    else:
        data = data.encode() if isinstance(data, str) else data
        source = source_of(str(file), data, sheet=_SHEET)
    warnings, is_form = list(source.warnings), False
    if is_spreadsheet(source.name):
        known = [*fields, *COMMON_FIELDS]
        found = read_rows(source, known, warnings, lambda key: field_asked_for(key, known))
        rows = list(map(unpacked, found))
        is_form, ignored = read_columns(rows, known)
        warnings += ignored
        tree = keyed({"characters": rows}, Span(source, 1))
    else:
        tree = parse(source) or keyed({}, Span(source))
    refuse_newer(tree)
    if isinstance(tree, dict) and tree.get("characters") in ([], ""):
        raise error("there is nobody in this file", span_of(tree), "add a line for each character")
    party = validated(Party, tree)
    characters = tuple(map(_character, party.characters))
    return replace(party, characters=characters, warnings=tuple(warnings), is_form=is_form)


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
    flags: str = "",
) -> str:
    """Write the YAML of a party file that will be saved at `path`, if that is known.

    `flags` go into the commands that its opening comment suggests.
    """
    game = _game_name(pack, path)
    head: dict[str, Any] = {"format": FORMAT, "game": game, "seed": seed, "reroll": 1}
    if settings:
        head["settings"] = dict(settings)
    body = "\n".join(_dump([character]) for character in characters)
    preface = _PREFACE.format(flags=f" {flags}".rstrip())
    return f"{preface}{_dump(head)}characters:\n{body}"


def _game_name(pack: Pack, party_file: Path | None) -> str:
    if pack.bundled:
        return pack.name
    if isinstance(pack.path, MemoryPath):
        return f"./{pack.name}"
    # No relative path leads from one Windows drive to another.
    if party_file is None or party_file.resolve().drive.lower() != pack.path.drive.lower():
        return pack.path.as_posix()
    game = Path(os.path.relpath(pack.path, party_file.resolve().parent)).as_posix()
    return game if game.startswith(".") else f"./{game}"


def _dump(data: object) -> str:
    import yaml

    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=10_000)
