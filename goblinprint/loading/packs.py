"""Load a pack and its parents, from the cache if none of their files has changed."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from goblinprint import bundle, cache
from goblinprint.diagnostics import GoblinprintError, Problem, Source, whole_file
from goblinprint.limits import bounded
from goblinprint.loading.chapter_files import with_found_chapters
from goblinprint.loading.discovery import (
    STANDARD_DOCUMENTS,
    folder_of,
    locate,
    locate_named,
    pack_files,
    search_path,
    spreadsheet,
)
from goblinprint.loading.files import display_path, find_file, read_source
from goblinprint.loading.memory import Files, memory_folder
from goblinprint.loading.serialize import StoredItems, from_json, to_json
from goblinprint.model.base import Text
from goblinprint.model.documents import HANDOUTS_TEMPLATE
from goblinprint.model.pack import SECTIONS, About, Content, Pack

if TYPE_CHECKING:
    from goblinprint.loading.error_recovery import ErrorRecovery

_SECONDS_TO_READ = 20
_LARGE_SECTIONS = ("rules", "lists", "tables", "adventures")
"""The cache holds each of their items apart, and each item of `Pack.rollable`."""


def load_pack(
    name: str | Path | Files, recovery: "ErrorRecovery | None" = None, *, called: str = "pack"
) -> Pack:
    """Load a bundled game, a folder, a YAML file or files in memory. `called` names the last."""
    path = memory_folder(name, called) if isinstance(name, Mapping) else locate(name)
    at, bundled = whole_file(display_path(path)), path.parent == bundle.CONTENT
    with bounded("reading this pack", at, trusted=bundled, seconds=_SECONDS_TO_READ):
        pack = _read(path, recovery) if recovery else _cached(path) or _read(path)
        pack = pack if pack.bundled else _with_ready_made_handouts(with_found_chapters(pack))
        documents = pack.content.documents.values()
        chapters = list(_own_files(pack, (name for one in documents for name in one.chapters)))
        templates = (name for one in documents for name in (one.template, one.back))
        texts = [*pack.sources, *chapters, *_own_files(pack, templates)]
        if chapters:
            from goblinprint.loading.chapter_tables import with_chapter_tables

            pack = with_chapter_tables(pack, chapters)
    warnings = [*(warning for source in texts for warning in source.warnings), *pack.warnings]
    return replace(pack, warnings=tuple(dict.fromkeys(warnings)))


def _with_ready_made_handouts(pack: Pack) -> Pack:
    """Give a user's `template: handout.html` the ready-made props.

    A bundled parent may have a template of that name too, which its other templates extend.
    """
    documents, name = pack.content.documents, "handout.html"
    asking = {key: one for key, one in documents.items() if one.template == name}
    if not asking or len(find_file(name, pack.folders)) < 2 or any(_own_files(pack, [name])):
        return pack
    for key, one in asking.items():
        asking[key] = replace(one, template=Text.typed(HANDOUTS_TEMPLATE, one.template.at))
    content = replace(pack.content, documents={**documents, **asking})
    return replace(pack, content=content, digest=f"{pack.digest} with {HANDOUTS_TEMPLATE}")


def _own_files(pack: Pack, names: Iterable[str | None]) -> Iterator[Source]:
    """Yield the user's files that documents name. A build reports any that cannot be read."""
    folders = tuple(one for one in pack.folders if not one.is_relative_to(bundle.TEMPLATES))
    for name in dict.fromkeys(() if pack.bundled else names):
        with suppress(GoblinprintError):
            yield from map(read_source, find_file(name or "", folders)[:1])


def _read(path: Path, recovery: "ErrorRecovery | None" = None) -> Pack:
    # PyYAML and Pydantic take longer to import than a cached pack takes to load.
    from goblinprint.loading.merge import merged, read_chain
    from goblinprint.loading.sections import read_own_files

    chain, standard = read_chain(path, recovery), read_own_files(STANDARD_DOCUMENTS)
    content, rollable = merged(chain, standard, recovery)
    owners = [*chain.values(), standard]
    sources = [source for own in owners for source in own.sources]
    own_sources = len(owners[0].sources)
    read = [source for own in owners for source in own.read]
    lineage = tuple(own.about for own in chain.values())
    warnings = [warning for own in owners for warning in own.warnings]
    # A pipe cannot be read a second time.
    if not recovery and (path.is_dir() or path.is_file()):
        notes = [(Text.typed(one.message, one.at), one.hint) for one in warnings]
        large = [*(getattr(content, name) for name in _LARGE_SECTIONS), rollable]
        small = {name: getattr(content, name) for name in SECTIONS if name not in _LARGE_SECTIONS}
        blobs = [json.dumps(to_json(one, read)).encode() for part in large for one in part.values()]
        facts = {
            "chain": [[own.spreadsheets, own.about.extends] for own in chain.values()],
            "files": _digests(read),
            "sources": [read.index(source) for source in sources],
            "own": own_sources,
            "parts": to_json((lineage, small, list(map(list, large)), notes), read),
            "vocabulary": sorted(content.vocabulary),
        }
        cache.store(cache.Entry(facts, blobs), "pack", str(path))
    pack = _pack(tuple(chain), lineage, content, sources, own_sources, rollable, warnings)
    if recovery and recovery.faults:
        # What is cached about a part of a pack must not be taken for the whole.
        return replace(pack, digest=f"{pack.digest} without {list(map(str, recovery.faults))}")
    return pack


def _cached(path: Path) -> Pack | None:
    """Return the cached pack if its files, found and read again, are unchanged."""
    if (entry := cache.load("pack", str(path))) is None:
        return None
    facts, ancestry, read = entry.facts, [path], list[Source]()
    with suppress(GoblinprintError):
        for spreadsheets, parent in facts["chain"]:
            folder = folder_of(ancestry[-1])
            read += map(read_source, pack_files(ancestry[-1]))
            read += (read_source(spreadsheet(Text(n), folder), sheet) for n, sheet in spreadsheets)
            ancestry += [locate_named(Text(parent), folder)] if parent else []
        read.append(read_source(STANDARD_DOCUMENTS))
        if _digests(read) == facts["files"]:
            lineage, small, names, notes = from_json(facts["parts"], read)
            blobs = iter(entry.blobs)
            *large, rollable = (StoredItems({n: next(blobs) for n in part}, read) for part in names)
            content = Content(**small | dict(zip(_LARGE_SECTIONS, large, strict=True)))
            # Working it out again would read every item.
            vars(content)["vocabulary"] = frozenset(facts["vocabulary"])
            warnings = [Problem(str(text), text.at, hint, warning=True) for text, hint in notes]
            sources = [read[index] for index in facts["sources"]]
            own = facts["own"]
            return _pack(tuple(ancestry), lineage, content, sources, own, rollable, warnings)
    return None


def _digests(sources: Sequence[Source]) -> list[Any]:
    return [[str(one.path or one.name), cache.digest(one.text.encode())] for one in sources]


def _pack(
    ancestry: tuple[Path, ...],
    lineage: tuple[About, ...],
    content: Content,
    sources: Sequence[Source],
    own_sources: int,
    rollable: Mapping[str, str],
    warnings: Sequence[Problem],
) -> Pack:
    path = ancestry[0]
    return Pack(
        name=path.name if path.is_dir() else path.stem,
        path=path,
        lineage=lineage,
        ancestry=ancestry,
        content=content,
        folders=(*(folder for pack in ancestry for folder in search_path(pack)), bundle.TEMPLATES),
        sources=tuple(sources),
        own_sources=own_sources,
        rollable=rollable,
        digest=cache.digest("\0".join(source.text for source in sources).encode()),
        warnings=tuple(warnings),
    )
