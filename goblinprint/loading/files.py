"""Text files as Windows, macOS and spreadsheets save them."""

import codecs
import unicodedata
from pathlib import Path

from goblinprint.diagnostics import Source, error, whole_file

LARGEST_FILE = 8_000_000


def shown(path: Path) -> str:
    """A path as short as the working folder allows."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_source(path: Path) -> Source:
    at = whole_file(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as failure:
        raise error(f"cannot read this file: {failure.strerror}", at) from None
    if len(data) > LARGEST_FILE:
        raise error(f"this file is over {LARGEST_FILE // 10**6} MB", at, "split it into several")
    try:
        text = _decoded(data)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise error("this is not a text file", at, "save it as plain text, in UTF-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Source(at.source.name, unicodedata.normalize("NFC", text))


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


def find_file(name: str, folders: tuple[Path, ...]) -> list[Path]:
    """Every file of that name along the search path. No path or link may lead out of a folder."""
    found = []
    for folder in folders:
        try:
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()) and path.is_file():
                found.append(path)
        except (OSError, ValueError, RuntimeError):
            continue
    return found
