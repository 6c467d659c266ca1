"""Finds the files that a document's `chapters` mean: by path, by name, or by a list of embeds."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from goblinprint import cache
from goblinprint.diagnostics import GoblinprintError
from goblinprint.loading.files import find_anywhere, find_file, read_source
from goblinprint.model.base import Text
from goblinprint.model.pack import Pack

_EMBED = re.compile(r"^!\[\[([^\[\]|#]+)(?:\|[^\[\]]*)?\]\][ \t]*$", re.MULTILINE)
_PREAMBLE = re.compile(r"\A\s*(?:---\n.*?\n---\n)?\s*(?:# [^\n]*)?|%%.*?%%", re.DOTALL)


def with_found_chapters(pack: Pack) -> Pack:
    """Give each chapter its whole path. One that is not found is left for the build to report."""
    documents = dict(pack.content.documents)
    for name, document in documents.items():
        if document.chapters:
            files = [
                Text.typed(find_note(one, pack.folders) or one, one.at) for one in document.chapters
            ]
            listed = [] if files[1:] else _listed_in(files[0], pack.folders)
            documents[name] = replace(document, chapters=tuple(listed or files))
    every = [file for document in documents.values() for file in document.chapters]
    if not every:
        return pack
    notes = [file for file in every if any(map(is_in_vault, find_file(file, pack.folders)))]
    digest = f"{pack.digest} {cache.digest(ascii([every, notes]).encode())}"
    return replace(pack, content=replace(pack.content, documents=documents), digest=digest)


def is_in_vault(file: Path) -> bool:
    """Say whether a file is a note in an Obsidian vault."""
    while file != (folder := file.parent):
        with suppress(OSError):
            if (folder / ".obsidian").is_dir():
                return True
        file = folder
    return False


def find_note(name: str, folders: tuple[Path, ...]) -> str | None:
    """Return the path of the Markdown file of this name, whose ending may be left off."""
    file = note_file(name)
    exact = (one for one in (name, file) if find_file(one, folders))
    return next(exact, None) or find_anywhere(file, folders)


def note_file(name: str) -> str:
    return name if name.lower().endswith(".md") else f"{name}.md"


def _listed_in(file: Text, folders: tuple[Path, ...]) -> list[Text]:
    """Return the notes that a book's one file embeds, if it holds only those and a title."""
    with suppress(GoblinprintError, IndexError):
        text = _PREAMBLE.sub("", read_source(find_file(file, folders)[0]).text)
        notes = [find_note(note_file(one.strip()), folders) for one in _EMBED.findall(text)]
        if notes[1:] and all(notes) and not _EMBED.sub("", text).strip():
            return [Text.typed(note, file.at) for note in notes if note]
    return []
