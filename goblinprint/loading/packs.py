"""A pack with its parents: from the cache while none of their files has changed, or else read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from goblinprint import bundle, cache
from goblinprint.diagnostics import GoblinprintError, Source, whole_file
from goblinprint.limits import bounded
from goblinprint.loading.discovery import (
    STANDARD_DOCUMENTS,
    folder_of,
    locate,
    locate_named,
    pack_files,
    search_path,
    spreadsheet,
)
from goblinprint.loading.error_recovery import ErrorRecovery
from goblinprint.loading.files import display_path, read_source
from goblinprint.loading.serialize import from_json, to_json
from goblinprint.model.base import Text
from goblinprint.model.pack import About, Content, Pack

_SECONDS_TO_READ = 20


def load_pack(name: str | Path, recovery: ErrorRecovery | None = None) -> Pack:
    path = locate(name)
    at, bundled = whole_file(display_path(path)), path.parent == bundle.CONTENT
    with bounded("reading this pack", at, trusted=bundled, seconds=_SECONDS_TO_READ):
        return _read(path, recovery) if recovery else _recalled(path) or _read(path)


def _read(path: Path, recovery: ErrorRecovery | None = None) -> Pack:
    # PyYAML and Pydantic take longer to import than a cached pack takes to load.
    from goblinprint.loading.merge import merged, read_chain
    from goblinprint.loading.sections import read_own_files

    chain, standard = read_chain(path, recovery), read_own_files(STANDARD_DOCUMENTS)
    content, rollable = merged(chain, standard, recovery)
    owners = [*chain.values(), standard]
    sources = [source for own in owners for source in own.sources]
    read = [source for own in owners for source in own.read]
    lineage = tuple(own.about for own in chain.values())
    # A pipe cannot be read a second time.
    if not recovery and (path.is_dir() or path.is_file()):
        facts = {
            "chain": [[own.spreadsheets, own.about.extends] for own in chain.values()],
            "files": _digests(read),
            "sources": [read.index(source) for source in sources],
            "parts": to_json((lineage, content), read),
            "rollable": rollable,
        }
        cache.store(cache.Entry(facts), "pack", str(path))
    pack = _pack(tuple(chain), lineage, content, sources, rollable)
    if recovery and recovery.faults:
        # What is cached about a part of a pack must not be taken for the whole.
        return replace(pack, digest=f"{pack.digest} without {list(map(str, recovery.faults))}")
    return pack


def _recalled(path: Path) -> Pack | None:
    """Its files are found and read just as they were at first. Only their parsing is spared."""
    if (entry := cache.load("pack", str(path))) is None:
        return None
    facts, ancestry, files = entry.facts, [path], list[Path]()
    with suppress(GoblinprintError):
        for spreadsheets, parent in facts["chain"]:
            folder = folder_of(ancestry[-1])
            files += pack_files(ancestry[-1])
            files += (spreadsheet(Text(name), folder) for name in spreadsheets)
            ancestry += [locate_named(Text(parent), folder)] if parent else []
        read = [read_source(file) for file in [*files, STANDARD_DOCUMENTS]]
        if _digests(read) == facts["files"]:
            lineage, content = from_json(facts["parts"], read)
            sources = [read[index] for index in facts["sources"]]
            return _pack(tuple(ancestry), lineage, content, sources, facts["rollable"])
    return None


def _digests(sources: Sequence[Source]) -> list[Any]:
    return [[str(Path(one.name).absolute()), cache.digest(one.text.encode())] for one in sources]


def _pack(
    ancestry: tuple[Path, ...],
    lineage: tuple[About, ...],
    content: Content,
    sources: Sequence[Source],
    rollable: dict[str, str],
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
        rollable=rollable,
        digest=cache.digest("\0".join(source.text for source in sources).encode()),
    )
