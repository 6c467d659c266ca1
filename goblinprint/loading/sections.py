"""Reads one pack's own files, and gathers their items section by section."""

import re
import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from goblinprint.diagnostics import (
    GoblinprintError,
    Problem,
    Report,
    Source,
    error,
    suggest,
    whole_file,
)
from goblinprint.loading.discovery import folder_of, pack_files, spreadsheet
from goblinprint.loading.entries import tidied
from goblinprint.loading.error_recovery import ErrorRecovery
from goblinprint.loading.file_types import WINDOWS_DEVICE
from goblinprint.loading.files import display_path, read_source
from goblinprint.loading.sheets import full_sheet_item
from goblinprint.loading.shorthand import full_list, full_table
from goblinprint.loading.validation import mend_unknown_keys, refuse_newer, validated
from goblinprint.loading.yaml_tree import parse
from goblinprint.model.base import Keyed, Text, keyed, span_of, tidy_key
from goblinprint.model.pack import SECTIONS, About

_WITH_SOURCE = ("rules", "lists", "tables", "character", "odds", "adventures", "documents")
_FILE_NAME = re.compile(r"\w[\w-]*")

Sections = dict[str, dict[str, Any]]


@dataclass
class OwnFiles:
    """What one pack's own files hold, before its parent's are merged in."""

    folder: Path
    about: About = field(default_factory=About)
    sections: Sections = field(default_factory=lambda: {name: {} for name in SECTIONS})
    removals: list[Text] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    spreadsheets: list[tuple[Text, str]] = field(default_factory=list)
    """The name of each file, and of the sheet that is wanted from it."""
    read: list[Source] = field(default_factory=list)
    """Every file that was read: `sources`, and any party files among them."""
    warnings: list[Problem] = field(default_factory=list)

    def open_file(self, sheet: str, name: Text) -> Source:
        self.sources.append(read_source(spreadsheet(name, self.folder), sheet))
        self.spreadsheets.append((name, sheet))
        self.read.append(self.sources[-1])
        return self.sources[-1]


def read_own_files(path: Path, recovery: ErrorRecovery | None = None) -> OwnFiles:
    own = OwnFiles(folder_of(path))
    trees = []
    with Report() as report:
        for file in pack_files(path):
            with report.catching():
                source = read_source(file)
                own.read.append(source)
                tree = (
                    _sections_without_faults(source, recovery) if recovery else _sections_of(source)
                )
                if "characters" not in tree:
                    own.sources.append(source)
                    trees.append(tree)
                elif not path.is_dir():
                    named = display_path(path)
                    hint = f"use `build --from {named}`, or `pregens --from` for just sheets"
                    raise error("this is a party file, not a pack", tree.at, hint)
    if not any(trees):
        hint = "a pack is YAML files"
        if path.is_dir() and any(path.rglob("*.md")):
            book = "documents: {book: {template: zine.html, page: half, chapters: [First, Second]}}"
            hint = f"to make a book of these notes, list them in a file called pack.yaml: {book}"
        raise error("there is no pack here", whole_file(display_path(path)), hint)
    abouts = [tree.pop("pack") for tree in trees if "pack" in tree]
    if len(abouts) > 1:
        raise error("`pack` is given twice", span_of(abouts[1]), f"see {span_of(abouts[0])}")
    if abouts and abouts[0]:
        refuse_newer(abouts[0])
        if recovery:
            recovery.unknown_keys += mend_unknown_keys(About, abouts[0])
        own.about = validated(About, abouts[0])
    own.removals += own.about.remove
    with Report() as report:
        for tree in trees:
            _gather(own, tree, report)
    return own


def _sections_of(source: Source) -> Keyed:
    tree = parse(source)
    if tree is not None and not isinstance(tree, dict):
        raise error("a pack's file holds sections, such as `tables:`", span_of(tree))
    return tidied(tree or {})


def _sections_without_faults(source: Source, recovery: ErrorRecovery) -> Keyed:
    try:
        tree = _sections_of(source)
    except GoblinprintError:
        if recovery.leaves_out_file(source):
            return Keyed()
        raise
    if "characters" not in tree:
        recovery.prune(tree)
    return tree


def _gather(own: OwnFiles, tree: Keyed, report: Report) -> None:
    # What a house-rules pack adds is not the game's own unless it says so.
    origin = tree.pop("source", own.about.source or ("original" if own.about.extends else "stated"))
    own.removals += validated(About, keyed({"remove": tree.pop("remove", [])}, tree.at)).remove
    for section, items in tree.items():
        if section not in SECTIONS:
            hint = suggest(section, ["pack", *SECTIONS])
            report.add(f'unknown section "{section}"', span_of(section), hint)
        elif section == "theme" and items and isinstance(items, str):
            with report.catching(span_of(items)):
                _add(own, section, Text.typed("name", span_of(items)), items, origin)
        elif items and not isinstance(items, dict):
            report.add(f"`{section}` should hold indented `name: …` lines", span_of(items))
        else:
            for name, item in (items or {}).items():
                with report.catching(span_of(name)):
                    _add(own, section, name, item, origin)


def _add(own: OwnFiles, section: str, name: Text, item: Any, origin: str) -> None:
    if section == "documents" and not _FILE_NAME.fullmatch(name):
        raise error(f'"{name}" cannot name a file', hint="use letters, digits, - and _")
    if section == "documents" and WINDOWS_DEVICE.fullmatch(name):
        message, hint = f'Windows cannot have a file called "{name}"', "rename this document"
        if sys.platform == "win32":
            raise error(message, hint=hint)
        own.warnings.append(Problem(message, name.at, hint, warning=True))
    key = name if section in ("labels", "documents") else tidy_key(name)
    items = own.sections[section]
    if key in items:
        first = span_of(next(other for other in items if other == key))
        raise error(f'"{name}" is given twice in `{section}`', hint=f"the first is at {first}")
    if section == "lists":
        item = full_list(item, partial(own.open_file, key), own.warnings)
    elif section == "tables":
        item = full_table(item, partial(own.open_file, key), own.warnings)
    elif section == "sheet":
        item = full_sheet_item(key, item)
    elif section == "rules" and isinstance(item, str):
        item = keyed({"text": item}, span_of(item))
    if section in _WITH_SOURCE and isinstance(item, dict):
        item = tidied(item)
        item.setdefault("source", origin)
        for entry in item["entries"] if section == "lists" else ():
            entry.setdefault("source", item["source"])
    items[key] = item
