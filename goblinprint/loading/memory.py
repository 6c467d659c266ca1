"""Holds a pack's files in memory, behind an object that can be read like a `Path`."""

import errno
import io
import os
import posixpath
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any, cast

from goblinprint.cache import digest
from goblinprint.diagnostics import error

Files = Mapping[str, str | bytes]
"""The contents of a pack's files, by names such as `pack.yaml` and `art/map.png`."""

_BY_NAME_ALONE = ("stem", "suffix", "parts", "as_posix")


def memory_folder(files: Files, name: str) -> Path:
    """Return a folder of these files. If one folder holds them all, return that one."""
    held = {}
    for given, data in files.items():
        path = PurePosixPath(unicodedata.normalize("NFC", given.replace("\\", "/")))
        if path.is_absolute() or ".." in path.parts or not path.parts:
            raise error(f'"{given}" cannot name a file of a pack', hint="write it as art/map.png")
        held[path] = data.encode(errors="surrogatepass") if isinstance(data, str) else bytes(data)
    tops = {path.parts[0] if len(path.parts) > 1 else "" for path in held}
    if len(tops) == 1 and (top := tops.pop()):
        name, held = top, {path.relative_to(top): data for path, data in held.items()}
    identity = digest(ascii(sorted((str(p), digest(data)) for p, data in held.items())).encode())
    return cast(Path, MemoryPath(held, identity, name, PurePosixPath()))


@dataclass(frozen=True)
class MemoryPath:
    """A path that carries its files, so it can be pickled. It never reaches the disk."""

    files: Mapping[PurePosixPath, bytes] = field(compare=False, repr=False)
    identity: str
    root_name: str
    inner: PurePosixPath

    def __getattr__(self, name: str) -> Any:
        if name in _BY_NAME_ALONE:
            return getattr(self.inner, name)
        raise AttributeError(name)

    def __str__(self) -> str:
        return str(self.inner) if self.inner.parts else self.root_name

    def __truediv__(self, name: object) -> "MemoryPath":
        joined = posixpath.join(self.inner, str(name).replace("\\", "/"))
        return replace(self, inner=PurePosixPath(posixpath.normpath(joined)))

    def __lt__(self, other: "MemoryPath") -> bool:
        return self.inner < other.inner

    @property
    def name(self) -> str:
        return self.inner.name or self.root_name

    @property
    def parent(self) -> "MemoryPath":
        return replace(self, inner=self.inner.parent)

    def resolve(self) -> "MemoryPath":
        return self

    def is_relative_to(self, other: object) -> bool:
        return isinstance(other, MemoryPath) and self.inner.is_relative_to(other.inner)

    def relative_to(self, other: "MemoryPath") -> PurePosixPath:
        return self.inner.relative_to(other.inner)

    def is_symlink(self) -> bool:
        return False

    def is_file(self) -> bool:
        return self.inner in self.files

    def is_dir(self) -> bool:
        return any(self.inner in path.parents for path in self.files)

    def exists(self) -> bool:
        return self.is_file() or self.is_dir()

    def rglob(self, pattern: str) -> list["MemoryPath"]:
        below = (path for path in self.files if self.inner in path.parents)
        return [replace(self, inner=path) for path in below if path.match(pattern)]

    def iterdir(self) -> set["MemoryPath"]:
        return {self / path.relative_to(self).parts[0] for path in self.rglob("*")}

    def read_bytes(self) -> bytes:
        if not self.is_file():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self.files[self.inner]

    def open(self, _mode: str) -> io.BytesIO:
        return io.BytesIO(self.read_bytes())
