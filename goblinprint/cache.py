"""A disk cache that can only save time: anything missing, damaged or unwritable is made again.

An entry is JSON and raw bytes under a checksum. Its key covers this program's own code and the
versions of the libraries that it depends on.
"""

import contextlib
import hashlib
import json
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LARGEST = 256_000_000
_CHECKSUM = 4
_REQUIREMENT = re.compile(
    r"""\nRequires-Dist: ([\w.-]+) ?(\[.*?\])?(?:.*extra ?== ?['"]([\w-]+))?"""
)
_written = 0


class Entry(NamedTuple):
    facts: Any
    blobs: Sequence[bytes] = ()


def folder() -> Path:
    return _folder_in(os.environ.get("XDG_CACHE_HOME"))


@cache
def _folder_in(base: str | None) -> Path:
    if base:
        return Path(base, "goblinprint")
    from platformdirs import user_cache_path

    return user_cache_path("goblinprint", appauthor=False)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def _installation() -> str:
    """Return a digest of the versions of Python, of this program and of its libraries."""
    code = sorted(_source_files(str(Path(__file__).parent)))
    return digest(ascii([sys.version, code, libraries(sys.path)]).encode())


def _source_files(package: str) -> Iterator[tuple[str, int, int]]:
    """Yield each module's path, size and time, by which Python too tells that it has changed."""
    for entry in os.scandir(package):
        if entry.name.endswith(".py"):
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.is_dir() and not entry.name.startswith("_"):
            yield from _source_files(entry.path)


def libraries(places: Sequence[str]) -> list[str]:
    """Name each library, with its version, that goblinprint needs itself or through another.

    Importing `importlib.metadata` to ask would take longer than many a command does.
    """
    installed: dict[str, Path] = {}
    for place in places:
        with contextlib.suppress(OSError):
            for name in sorted(n for n in os.listdir(place) if n.endswith("-info")):  # noqa: PTH208
                installed.setdefault(_normal(name.partition("-")[0]), Path(place, name))
    wanted = [("goblinprint", "")]
    try:
        for name, extras in wanted:
            if name in installed or name == "goblinprint":
                wanted += [one for one in _needs(installed[name], extras) if one not in wanted]
    except (KeyError, OSError):
        # Nothing says what is needed, so everything counts.
        wanted = [(name, "") for name in installed]
    return sorted({installed[name].name for name, _ in wanted if name in installed})


def _needs(library: Path, extras: str) -> Iterator[tuple[str, str]]:
    text = (library / "METADATA").read_bytes().decode(errors="replace")
    for name, its_extras, only_for in _REQUIREMENT.findall(text):
        if not only_for or only_for in extras:
            yield _normal(name), its_extras


def _normal(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _path(key: Sequence[object]) -> Path:
    return folder() / digest(ascii([_installation(), *key]).encode())


def load(*key: object) -> Entry | None:
    try:
        path = _path(key)
        stored = path.read_bytes()
    except (OSError, RuntimeError):
        return None
    if stored[:_CHECKSUM] != _checksum(path, memoryview(stored)[_CHECKSUM:]):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    start = stored.index(b"\n", _CHECKSUM) + 1
    facts, sizes = json.loads(stored[_CHECKSUM:start])
    blobs = []
    for size in sizes:
        blobs.append(stored[start : start + size])
        start += size
    return Entry(facts, blobs)


def store(entry: Entry, *key: object) -> None:
    global _written
    head = json.dumps([entry.facts, [len(blob) for blob in entry.blobs]]).encode()
    body = b"".join([head, b"\n", *entry.blobs])
    if len(body) > LARGEST // 8:
        return
    with contextlib.suppress(OSError, RuntimeError):
        path = _path(key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.urandom(8).hex()}")
        try:
            draft.write_bytes(_checksum(path, body) + body)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if _written == 0 or _written > LARGEST // 16:
            _prune(path.parent)
            _written = 0
        _written += len(body)


def remembered(make: Callable[[], Entry], *key: object) -> Entry:
    """Return the entry for this key, made and stored first if there is none."""
    if (entry := load(*key)) is None:
        store(entry := make(), *key)
    return entry


def remembered_bytes(make: Callable[[], bytes], *key: object) -> bytes:
    return remembered(lambda: Entry(None, [make()]), *key).blobs[0]


def _checksum(path: Path, body: bytes | memoryview) -> bytes:
    """Return what shows an entry to be whole, and under its own name."""
    return zlib.crc32(body, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM)


def _prune(place: Path) -> None:
    """Keep the most recently used, with room left for what is written before the next pruning."""
    entries = []
    for file in os.scandir(place):
        with contextlib.suppress(OSError):
            entries.append((file.stat().st_mtime_ns, file.stat().st_size, file.path))
    total = 0
    for _, size, name in sorted(entries, reverse=True):
        total += size
        if total > LARGEST * 3 // 4:
            Path(name).unlink(missing_ok=True)
