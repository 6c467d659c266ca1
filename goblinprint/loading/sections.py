"""One pack's files, gathered section by section."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from goblinprint.diagnostics import GoblinprintError, Report, Source, error, suggest, whole_file
from goblinprint.loading.files import find_file, read_source, shown
from goblinprint.loading.shorthand import full_list, full_table, keyed, tidied
from goblinprint.loading.validation import refuse_newer, validated
from goblinprint.loading.yaml_tree import parse
from goblinprint.model.base import Keyed, Text, place_of, tidy_key
from goblinprint.model.pack import About, Content

SECTIONS = [name for name in Content.model_fields if name != "at"]
_WITH_SOURCE = ("rules", "lists", "tables", "character", "odds", "adventures", "documents")
_NOT_CONTENT = {"templates", "art", "fonts", "output", "__MACOSX"}
_LITTER = re.compile(r"^[.~#]|conflicted copy|\.sync-conflict")
_SECTION = re.compile(r"""^(?:\{ *)?["']?(\w[\w .-]*?)["']? *:""", re.MULTILINE)
_FILE_NAME = re.compile(r"\w[\w-]*")

Sections = dict[str, dict[str, Any]]


@dataclass
class OwnFiles:
    """A pack as it stands, without its parent."""

    folder: Path
    about: About = field(default_factory=About)
    sections: Sections = field(default_factory=lambda: {name: {} for name in SECTIONS})
    removals: list[Text] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)

    def open_file(self, name: Text) -> Source:
        if not (found := find_file(name, (self.folder,))):
            raise error(f'there is no file "{name}" in this pack', name.at)
        self.sources.append(read_source(found[0]))
        return self.sources[-1]


def read_own_files(path: Path) -> OwnFiles:
    own = OwnFiles(path if path.is_dir() else path.parent)
    trees = []
    with Report() as report:
        for file in _yaml_files(path) if path.is_dir() else [path]:
            with report.catching():
                source = read_source(file)
                tree = _sections_of(source)
                if "characters" not in tree:
                    own.sources.append(source)
                    trees.append(tree)
                elif not path.is_dir():
                    hint = f"use `build --from {shown(path)}`, or `pregens --from` for just sheets"
                    raise error("this is a party file, not a pack", tree.at, hint)
    if not any(trees):
        raise error("there is no pack here", whole_file(shown(path)), "a pack is YAML files")
    abouts = [tree.pop("pack") for tree in trees if "pack" in tree]
    if len(abouts) > 1:
        raise error("`pack` is given twice", place_of(abouts[1]), f"see {place_of(abouts[0])}")
    if abouts and abouts[0]:
        refuse_newer(abouts[0])
        own.about = validated(About, abouts[0])
    own.removals += own.about.remove
    with Report() as report:
        for tree in trees:
            _gather(own, tree, report)
    return own


def _reading_order(path: Path) -> tuple[object, ...]:
    """The order of a pack's files is the order of its documents, so the main ones come first."""
    return path.stem != "pack", path.stem != "documents", path.parts


def _yaml_files(folder: Path) -> list[Path]:
    found = []
    for path in sorted(folder.rglob("*"), key=_reading_order):
        parts = path.relative_to(folder).parts
        if parts[0] in _NOT_CONTENT or any(_LITTER.search(part) for part in parts):
            continue
        if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir():
            if not find_file("/".join(parts), (folder,)):
                raise error("this link leads out of the pack", whole_file(shown(path)))
            found.append(path)
    return found


def is_pack(path: Path) -> bool:
    """Judged by its sections alone, so that no error need quote a file that is something else."""
    if path.is_dir():
        files = [file for file in _listing(path) if _is_yaml(file)]
        named = [file for file in files if file.stem.lower() == "pack"]
        return any(map(is_pack, named or files))
    try:
        text = read_source(path).text if _is_yaml(path) and path.is_file() else ""
    except GoblinprintError:
        return False
    keys = [key.lower() for key in _SECTION.findall(text)]
    known = [key for key in keys if key in ("pack", "source", "remove", *SECTIONS)]
    # One misspelt section among good ones is still a pack's mistake to report.
    return "pack" in keys or 2 * len(known) > len(keys)


def _listing(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not _LITTER.search(path.name)


def _sections_of(source: Source) -> Keyed:
    tree = parse(source)
    if tree is not None and not isinstance(tree, dict):
        raise error("a pack's file holds sections, such as `tables:`", place_of(tree))
    return tidied(tree or {})


def _gather(own: OwnFiles, tree: Keyed, report: Report) -> None:
    # What a house-rules pack adds is not the game's own unless it says so.
    origin = tree.pop("source", own.about.source or ("original" if own.about.extends else "stated"))
    own.removals += validated(About, keyed({"remove": tree.pop("remove", [])}, tree.at)).remove
    for section, items in tree.items():
        if section not in SECTIONS:
            hint = suggest(section, ["pack", *SECTIONS])
            report.add(f'unknown section "{section}"', place_of(section), hint)
        elif items and not isinstance(items, dict):
            report.add(f"`{section}` should hold indented `name: …` lines", place_of(items))
        else:
            for name, item in (items or {}).items():
                with report.catching(place_of(name)):
                    _add(own, section, name, item, origin)


def _add(own: OwnFiles, section: str, name: Text, item: Any, origin: str) -> None:
    if section == "documents" and not _FILE_NAME.fullmatch(name):
        raise error(f'"{name}" cannot name a file', hint="use letters, digits, - and _")
    key = name if section in ("labels", "documents") else tidy_key(name)
    items = own.sections[section]
    if key in items:
        first = place_of(next(other for other in items if other == key))
        raise error(f'"{name}" is given twice in `{section}`', hint=f"the first is at {first}")
    if section == "lists":
        item = full_list(item, own.open_file)
    elif section == "tables":
        item = full_table(item, own.open_file)
    elif section == "rules" and isinstance(item, str):
        item = keyed({"text": item}, place_of(item))
    if section in _WITH_SOURCE and isinstance(item, dict):
        item = tidied(item)
        item.setdefault("source", origin)
        for entry in item["entries"] if section == "lists" else ():
            entry.setdefault("source", item["source"])
    items[key] = item
