"""What a page reference can lead to. References are resolved once every chapter has been read."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from markupsafe import Markup

from goblinprint.diagnostics import Report, Span, error, suggest
from goblinprint.formula.slugs import slug
from goblinprint.templating.chapters.memo import Logging, logged

_LATER = re.compile("\0(\\d+)\0")
_NUMBERED = re.compile(r"(.+)-(\d{1,3})")
_MADE_BY_A_PROGRAM = re.compile(r"p\d+$|(?:heading|bookmark)=|_|\^|top$")
_PAGE_ENDING = re.compile(r"(?:\.(?:md|markdown|html?)|/)$")


@dataclass(frozen=True)
class Anchor:
    id: str
    title: str
    chapter: str
    at: Span
    level: int = 0
    """Of a heading; 0 for anything else."""


def _key(name: str) -> str:
    """Return a name's letters and digits, since each program has its own way with the rest."""
    return slug(name).replace("-", "")


class Anchors(Logging):
    def __init__(self) -> None:
        super().__init__()
        self.headings: list[Anchor] = []
        self.indexed: list[tuple[str, str]] = []
        """The title and id of each heading and placed thing."""
        self.outside: list[tuple[str, Span]] = []
        """The links that lead out of the book."""
        self._starts: dict[str, str] = {}
        self._chapters: dict[str, str] = {}
        self._named: dict[str, list[Anchor]] = defaultdict(list)
        self._chosen: dict[str, list[Anchor]] = defaultdict(list)
        self._later: list[tuple[Callable[[], str], Span]] = []
        self._taken = {"", "colophon"}

    @property
    def state(self) -> object:
        """All that the next chapter's HTML can depend on, for `replay` to compare."""
        return frozenset(self._taken), len(self._later), [one.title for one in self.headings[-1:]]

    @logged
    def add(
        self, title: str, chapter: str, at: Span, level: int = 0, alias: str = "", chosen: str = ""
    ) -> str:
        """Return the id for a new anchor. `chosen` is the name that a writer gave it."""
        wanted = slug(chosen or alias or title)
        # Pages whose anchor starts with `spare-` are a booklet's padding, and may be dropped.
        free = wanted not in self._taken and not wanted.startswith("spare-")
        anchor = Anchor(wanted if free else f"_{len(self._taken)}", title, chapter, at, level)
        self._taken.add(anchor.id)
        # Pandoc leaves a heading's number out of its name.
        for name in {slug(alias), slug(title), slug(title).lstrip("0123456789-")} - {""}:
            self._named[name].append(anchor)
        if chosen:
            self._chosen[_key(chosen)].append(anchor)
        if title:
            self.indexed.append((title, anchor.id))
        if level:
            self.headings.append(anchor)
        self._starts.setdefault(chapter, anchor.id)
        return anchor.id

    @logged
    def add_to_index(self, title: str, anchor: str) -> None:
        self.indexed.append((title, anchor))

    @logged
    def link(self, address: str, words: Markup, chapter: str, at: Span, wiki: bool) -> Markup:
        """Return words with a page number, or alone if what they link to is not in the book."""

        def opening() -> str:
            if found := self.find(address, chapter, wiki):
                return Markup(' class="{}" href="#{}"').format("" if words else "bare", found)
            self.outside.append((address, at))
            return ""

        return Markup("<a{}>{}</a>").format(self.later(opening, at), words)

    def name_chapter(self, chapter: str, aliases: Iterable[str]) -> None:
        for name in (posixpath.basename(chapter), chapter, *aliases):
            self._chapters.setdefault(_key(_PAGE_ENDING.sub("", name)), chapter)

    def find(self, address: str, chapter: str, wiki: bool = False) -> str | None:
        """Return the id that a link leads to, or None if it leads out of the book."""
        file, _, name = unquote(address).partition("#")
        name = name.rpartition("#")[2]
        if file:
            if not (found := self._chapter(file, chapter, wiki)):
                # A note that is no chapter may be a heading, or be embedded in a chapter.
                start = self._anchor(posixpath.basename(file), chapter) if wiki else None
                return start and ((name and self._anchor(name, chapter)) or start)
            return (name and self._anchor(name, found, only=True)) or self._starts.get(found)
        if (found := self._anchor(name, chapter)) or wiki or not name:
            return found
        if _MADE_BY_A_PROGRAM.match(name):
            return None
        hint = suggest(f"#{name}", (f"#{known}" for known in self._named))
        raise error(f'the link "{address}" leads nowhere', hint=hint)

    def _chapter(self, file: str, chapter: str, wiki: bool) -> str | None:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), file))
        page = _PAGE_ENDING.sub("", file)
        stem = _PAGE_ENDING.sub("", path)
        for near in (path, f"{stem}.md", f"{stem}/index.md", f"{stem}/README.md"):
            if near in self._starts:
                return near
        # Obsidian and Jekyll find a page wherever it is; a path to a file means just that file.
        anywhere = wiki or "/" not in file or not file.endswith(".md") or file.startswith("/")
        names = [page, posixpath.basename(page)] if anywhere else [page]
        return next(filter(None, (self._chapters.get(_key(name)) for name in names)), None)

    def _anchor(self, name: str, chapter: str, only: bool = False) -> str | None:
        """Return the nearest match: one in the same chapter, then a heading, then the first."""
        for found in (self._chosen.get(_key(name), []), self._titled(name)):
            near = [anchor for anchor in found if anchor.chapter == chapter]
            if found := near if only else near or found:
                return min(found, key=lambda anchor: not anchor.level).id
        if numbered := _NUMBERED.fullmatch(name):
            # GitHub counts a repeated heading within its file, and pandoc within the book.
            twins = [anchor for anchor in self._titled(numbered[1]) if anchor.level]
            for found in ([anchor for anchor in twins if anchor.chapter == chapter], twins):
                if int(numbered[2]) < len(found):
                    return found[int(numbered[2])].id
        return None

    def _titled(self, name: str) -> list[Anchor]:
        key = _key(name)
        alike = (found for known, found in self._named.items() if _key(known) == key)
        return self._named.get(slug(name)) or next(alike, [])

    def later(self, make: Callable[[], str], at: Span) -> Markup:
        """Return a stand-in for HTML that cannot be made until every anchor is known."""
        self._later.append((make, at))
        return Markup(f"\0{len(self._later) - 1}\0")

    def resolve(self, html: str, report: Report) -> str:
        """Return the HTML with each stand-in replaced."""
        made = [""] * len(self._later)
        for index, (make, at) in enumerate(self._later):
            with report.catching(at):
                made[index] = make()
        return _LATER.sub(lambda found: made[int(found[1])], html)
