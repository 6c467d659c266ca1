"""The files that a document may use: its pack's, its parents' and the bundle's, and no others."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from goblinprint.cache import digest
from goblinprint.diagnostics import GoblinprintError, Source, Span, error, suggest
from goblinprint.loading.files import find_anywhere, find_file, is_inside, read_asset, read_source
from goblinprint.model.base import span_of
from goblinprint.model.pack import Pack

_WRITTEN = (".html", ".css", ".md")
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")

Reads = dict[str, str]
"""Questions that were asked of the search path, each with a digest of its answer.

`0:art/map.png` asks for the nearest file of that name, and `.ttf .otf:fonts` for a listing.
"""


class Assets:
    """Finds files on a pack's search path, and records what was asked for, for the cache."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._sources: dict[tuple[str, int], Source] = {}
        self._paths: dict[str, list[Path]] = {}
        self.files: set[Path] = set()
        """The files that have been read, so that no output replaces one."""
        self._asked: dict[str, None] = {}
        """The keys of `Reads`, in the order that they were first asked."""
        self._answers: dict[str, str] = {}

    def path(self, name: str, skip: int = 0) -> Path:
        """Find a file on the search path, passing over the nearest `skip` of that name."""
        self._asked[f"{skip}:{name}"] = None
        if found := self._found(name)[skip:]:
            self.files.add(found[0])
            return found[0]
        folder, _, _ = name.rpartition("/")
        suffix = Path(name).suffix.lower()
        kinds = PICTURES if suffix in PICTURES else (suffix or ".md",)
        others = [f"{folder}/{n}".lstrip("/") for n in self.names(folder, *kinds)]
        hint = "a document can use only files inside its pack's folder"
        if others and ".." not in name and not Path(name).is_absolute():
            hint = suggest(name, others)
        raise error(f'there is no file "{name}"', span_of(name) or self.find(name), hint)

    def has(self, name: str) -> bool:
        self._asked[f"0:{name}"] = None
        return bool(self._found(name))

    def _found(self, name: str) -> list[Path]:
        """Return the files at this path. A note, or a picture with no folder, may be anywhere."""
        if name not in self._paths:
            folders, suffix = self.pack.folders, Path(name).suffix.lower()
            found = find_file(name, folders)
            if not found and (suffix == ".md" or (suffix in PICTURES and "/" not in name)):
                found = find_file(find_anywhere(name, folders) or name, folders)
            self._paths[name] = found
        return self._paths[name]

    def source(self, name: str, skip: int = 0) -> Source:
        if (name, skip) not in self._sources:
            self._sources[name, skip] = read_source(self.path(name, skip))
        return self._sources[name, skip]

    def names(self, folder: str, *suffixes: str) -> list[str]:
        """List the files in one folder, all along the search path, nearest first."""
        self._asked[f"{' '.join(suffixes)}:{folder}"] = None
        found: dict[str, None] = {}
        for root in self.pack.folders:
            with suppress(OSError, ValueError, RuntimeError):
                if ".." not in folder and is_inside((root / folder).resolve(), root):
                    files = sorted((root / folder).iterdir())
                    found |= dict.fromkeys(f.name for f in files if f.suffix.lower() in suffixes)
        return [name for name in found if not name.startswith(".")]

    def digest(self, name: str) -> str:
        return self._answer(f"0:{name}")

    def reads(self, only: Callable[[str], bool] = lambda _name: True) -> Reads:
        """Return all that has been asked for so far, or `only` where its name passes a test."""
        asked = [question for question in self._asked if only(question.partition(":")[2])]
        return {question: self._answer(question) for question in asked}

    def unchanged(self, reads: Reads) -> bool:
        """Tell whether each of these questions still has the same answer."""
        # What is made from a cached result depends on all that the result did.
        self._asked |= dict.fromkeys(reads)
        return all(self._answer(question) == answer for question, answer in reads.items())

    def _answer(self, question: str) -> str:
        if question not in self._answers:
            how, _, name = question.partition(":")
            try:
                if how.isdecimal():
                    path = self._found(name)[int(how)]
                    self.files.add(path)
                    data = read_asset(path)
                else:
                    data = ascii(self.names(name, *how.split(" "))).encode()
                self._answers[question] = digest(data)
            except (GoblinprintError, IndexError):
                self._answers[question] = ""
        return self._answers[question]

    def find(self, words: str) -> Span | None:
        """Find where these words were typed: in the pack, or else in a template or chapter."""
        return self.pack.find(words) or self.find_in_template(words)

    def find_in_template(self, words: str) -> Span | None:
        for question in list(self._asked):
            how, _, name = question.partition(":")
            written = how.isdecimal() and name.endswith(_WRITTEN) and self._answer(question)
            if written and (found := self.source(name, int(how)).find(words)):
                return found
        return None

    def find_text(self, text: str, fewest_words: int = 1) -> Span | None:
        """Find where printed text was typed, although formulas may have changed part of it."""
        if len(words := text.split()) < fewest_words:
            return None
        for length in (n for n in (8, 5, 3, 2, 1) if n >= fewest_words):
            for start in range(min(12, max(1, len(words) - length + 1))):
                if len(run := " ".join(words[start : start + length])) > 5 and self.find(run):
                    return self.find(run)
        return None
