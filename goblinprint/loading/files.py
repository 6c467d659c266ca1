"""Finds and reads files, however Windows, macOS or a spreadsheet saved them."""

import codecs
import posixpath
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from goblinprint import bundle
from goblinprint.diagnostics import GoblinprintError, Problem, Source, error, whole_file
from goblinprint.loading.file_types import is_spreadsheet, is_workbook

_MOST_FOLDERS = 300
LARGEST_FILE = 8_000_000
LARGEST_ASSET = 100_000_000
_MARKS = re.compile(r"^(?:[ \u00a0]|(?:#+|[-*+>]|:::|\d+[.)])(?=[ \u00a0]))+", re.MULTILINE)
_PLAIN_NAME = re.compile(r"[\w-]+(?:/[\w-]+)*\.\w+", re.ASCII)
_FENCED = re.compile(r"```\w*\n(.*\n)```\s*", re.DOTALL)


def display_path(path: Path) -> str:
    """Return the path as messages show it: from the working folder, if it lies inside."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def _read(path: Path, largest: int) -> bytes:
    """Read a file, but no further than it takes to see that it is too large."""
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, and a file in memory needs no limit on the read.
            size = path.stat().st_size if isinstance(path, Path) else 0
            return file.read(min(size or largest, largest) + 1)
    except OSError as failure:
        raise _unreadable(path, failure) from None


def _too_large(largest: int, name: str, hint: str) -> GoblinprintError:
    return error(f"this file is over {largest // 10**6} MB", whole_file(name), hint)


def read_bytes(path: Path) -> bytes:
    """Read a file of any size that the user names, such as a PDF."""
    try:
        return path.read_bytes()
    except OSError as failure:
        raise _unreadable(path, failure) from None


def _unreadable(path: Path, failure: OSError) -> GoblinprintError:
    return error(f"cannot read this file: {failure.strerror}", whole_file(display_path(path)))


def read_asset(path: Path) -> bytes:
    if len(data := _read(path, LARGEST_ASSET)) > LARGEST_ASSET:
        raise _too_large(LARGEST_ASSET, display_path(path), "use a smaller one")
    return data


def read_source(path: Path, sheet: str = "") -> Source:
    data = _read(path, LARGEST_FILE)
    real = path.absolute() if isinstance(path, Path) else None
    return source_of(display_path(path), data, real, sheet)


def source_of(name: str, data: bytes, path: Path | None = None, sheet: str = "") -> Source:
    """Turn a file's bytes into text. The end of its name says what kind of file it is."""
    if len(data) > LARGEST_FILE:
        remedy = "save it as a PNG" if name.lower().endswith(".svg") else "split it into several"
        raise _too_large(LARGEST_FILE, name, remedy)
    if is_workbook(name):
        from goblinprint.loading.workbooks import sheet_source

        return sheet_source(name, data, path, sheet)
    text, is_unicode = _decoded(data)
    if "\0" in text:
        raise error("this is not a text file", whole_file(name), "save it as plain text, in UTF-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if name.lower().endswith(".md"):
        # Pasted text may have a no-break space after a #, which would then be no heading.
        text = _MARKS.sub(lambda marks: marks[0].replace("\u00a0", " "), text)
    elif fenced := _FENCED.fullmatch(text):
        # Copied from a chat or a forum. A blank line keeps the other lines' numbers.
        text = f"\n{fenced[1]}"
    source = Source(name, unicodedata.normalize("NFC", text), path)
    if is_unicode:
        return source
    hint = 'save it as "CSV UTF-8"' if is_spreadsheet(name) else "save it as UTF-8"
    if at := source.find("\ufffd"):
        raise error("this file is not UTF-8, and this letter cannot be read", at, hint)
    first = next((n for n, letter in enumerate(source.text) if not letter.isascii()), 0)
    message = "this file is not UTF-8, so it was read as Western European, like this line"
    return replace(source, warnings=(Problem(message, source.place(first), hint, warning=True),))


def _decoded(data: bytes) -> tuple[str, bool]:
    """Return the text, and whether it is sound Unicode. An unreadable byte becomes U+FFFD."""
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding), True
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace"), False


def is_inside(path: Path, folder: Path) -> bool:
    """Tell whether a resolved path lies in the folder, and is not hidden there."""
    # Resolving is slow, and a folder that a resolved path starts with needs none.
    if not (path.is_relative_to(folder) or path.is_relative_to(folder := folder.resolve())):
        return False
    return not any(part.startswith(".") for part in path.parts[len(folder.parts) :])


def _is_plainly_bundled(name: str, folder: Path) -> bool:
    """Tell whether a path needs no resolving: a bundled folder has no links, and a name no `..`."""
    return bool(_PLAIN_NAME.fullmatch(name)) and folder in bundle.folders()


def find_file(name: str, folders: tuple[Path, ...]) -> list[Path]:
    """Return each file of that name in the folders, unless it is hidden or links out of them."""
    found = []
    for folder in folders:
        try:
            path = folder / name
            if not (name.isascii() or path.is_file()):
                # macOS may keep a name's accents apart from their letters.
                path = folder / unicodedata.normalize("NFD", name)
            if path.is_file() and (
                _is_plainly_bundled(name, folder) or is_inside(path := path.resolve(), folder)
            ):
                found.append(path)
        except (OSError, ValueError, RuntimeError):
            continue
    return found


def find_anywhere(name: str, folders: tuple[Path, ...]) -> str | None:
    """Return the path of the nearest file of that name in any of a user's folders.

    As in Obsidian, the capitals in a note's name do not matter.
    """
    own = (one for one in folders if not (isinstance(one, Path) and bundle.holds(one)))
    for root in () if ".." in name.split("/") else own:
        for folder, files in islice(_listings(root), _MOST_FOLDERS):
            alike = [one for one in files if _folded(one) == _folded(name)]
            # The file's own spelling goes first, where the disk would take any.
            spelt = alike if name.lower().endswith(".md") and name not in alike else []
            for one in (*spelt, name):
                path = posixpath.normpath(posixpath.join(folder.relative_to(root).as_posix(), one))
                if find_file(path, (root,)):
                    return unicodedata.normalize("NFC", path)
    return None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _listings(root: Path) -> Iterator[tuple[Path, list[str]]]:
    """Yield each folder that is not hidden or our output, the nearest first, with its names."""
    waiting = [root]
    for folder in waiting:
        with suppress(OSError):
            inside = sorted(one for one in folder.iterdir() if one.name[0] != ".")
            waiting += (one for one in inside if one.name != "output" and one.is_dir())
            yield folder, [one.name for one in inside]
