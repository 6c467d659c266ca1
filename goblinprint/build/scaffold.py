"""A new pack, from the starter files."""

import json
import re
from pathlib import Path

from goblinprint import bundle
from goblinprint.diagnostics import error, whole_file
from goblinprint.loading.discovery import locate
from goblinprint.loading.packs import load_pack
from goblinprint.model.schema import pack_schema

_GAP = re.compile(r"%[A-Z]+%")
_PLAIN_WORDS = re.compile(r"[^\W\d_][\w -]*\w")


def start_pack(folder: Path, extends: str | None = None, game: bool = False) -> list[Path]:
    """Write the starter files into a new or empty folder, and return them."""
    if game and extends:
        raise error("a new game cannot extend another", hint="leave out --game for house rules")
    at = whole_file(folder)
    try:
        if folder.is_symlink() or (folder.exists() and not _is_empty(folder)):
            raise error("this is already here, and was left alone", at, "choose another name")
        files = _files(folder.resolve(), "starter-game" if game else "starter", extends)
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except (OSError, ValueError) as failure:
        reason = getattr(failure, "strerror", failure)
        raise error(f"cannot make this folder: {reason}", at, "choose another name") from None
    return [folder / name for name in files]


def _is_empty(folder: Path) -> bool:
    return folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir())


def _files(folder: Path, starter: str, extends: str | None) -> dict[str, str]:
    printable = "".join(letter if letter.isprintable() else " " for letter in folder.name)
    words = re.sub(r"[_-]", " ", printable).split() or ["Untitled"]
    gaps = {
        "%TITLE%": _quoted(" ".join(word[0].upper() + word[1:] for word in words)),
        "%EXTENDS%": f"  extends: {_quoted(_parent(extends, folder))}\n" if extends else "",
    }
    files = {
        path.name: _GAP.sub(lambda gap: gaps[gap[0]], path.read_text("utf-8"))
        for path in sorted((bundle.TEMPLATES / starter).iterdir())
        # House rules keep their game's look.
        if not (extends and path.stem == "theme")
    }
    return files | {"pack.schema.json": json.dumps(pack_schema(), indent=1) + "\n"}


def _parent(extends: str, folder: Path) -> str:
    """Name the parent pack as the new one must, with any path relative to the new folder."""
    load_pack(extends)
    path = locate(extends)
    if path.parent == bundle.CONTENT:
        return path.name
    if folder.is_relative_to(path):
        raise error("a pack cannot lie inside its parent", hint="make it beside that folder")
    shared = next((above for above in folder.parents if path.is_relative_to(above)), None)
    if shared is None:
        return path.as_posix()
    return "../" * len(folder.relative_to(shared).parts) + path.relative_to(shared).as_posix()


def _quoted(text: str) -> str:
    return text if _PLAIN_WORDS.fullmatch(text) else json.dumps(text, ensure_ascii=False)
