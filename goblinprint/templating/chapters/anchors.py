"""What a page reference can lead to. References are settled once every chapter has been read."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from goblinprint.diagnostics import Report, Span, error, suggest
from goblinprint.formula.slugs import slug

_LATER = re.compile("\0(\\d+)\0")


@dataclass(frozen=True)
class Anchor:
    id: str
    title: str
    chapter: str
    at: Span
    level: int = 0
    """Of a heading; 0 for a thing from the pack."""


class Anchors:
    def __init__(self) -> None:
        self.headings: list[Anchor] = []
        self.starts: dict[str, str] = {}
        self._named: dict[str, list[Anchor]] = defaultdict(list)
        self._later: list[tuple[Callable[[], str], Span]] = []
        self._taken = {"", "colophon"}

    def add(self, title: str, chapter: str, at: Span, level: int = 0, alias: str = "") -> str:
        wanted = slug(alias or title)
        # Pages whose anchor starts with `spare-` are a booklet's padding, and may be dropped.
        free = wanted not in self._taken and not wanted.startswith("spare-")
        anchor = Anchor(wanted if free else f"_{len(self._taken)}", title, chapter, at, level)
        self._taken.add(anchor.id)
        for name in {wanted, slug(title)}:
            self._named[name].append(anchor)
        if level:
            self.headings.append(anchor)
        self.starts.setdefault(chapter, anchor.id)
        return anchor.id

    def find(self, address: str, chapter: str) -> str:
        """The nearest match wins: one in the same chapter, then a heading."""
        file, _, name = address.partition("#")
        if file:
            chapter = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), file))
            if chapter not in self.starts:
                hint = "link to a heading, as in [the cellar](#the-cellar); a picture starts with !"
                raise error(f'paper cannot link to the file "{file}"', hint=hint)
            if not name:
                return self.starts[chapter]
        named = self._named.get(slug(name), [])
        near = [anchor for anchor in named if anchor.chapter == chapter]
        found = near if file else near or named
        found = [anchor for anchor in found if anchor.level] or found[:1]
        if not found:
            hint = suggest(f"#{name}", (f"#{known}" for known in self._named))
            raise error(f'the link "{address}" leads nowhere', hint=hint)
        if len(found) > 1:
            hint = f"rename one; they are at {found[0].at} and {found[1].at}"
            raise error(f'the link "{address}" fits {len(found)} headings', hint=hint)
        return found[0].id

    def later(self, make: Callable[[], str], at: Span) -> Markup:
        """Stands in for HTML that cannot be made until every anchor is known."""
        self._later.append((make, at))
        return Markup(f"\0{len(self._later) - 1}\0")

    def settled(self, html: str, report: Report) -> str:
        made = [""] * len(self._later)
        for index, (make, at) in enumerate(self._later):
            with report.catching(at):
                made[index] = make()
        return _LATER.sub(lambda found: made[int(found[1])], html)
