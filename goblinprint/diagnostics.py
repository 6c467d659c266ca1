"""What is wrong with a user's files, where, and what to do about it."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

MOST_PROBLEMS = 100
TRACEBACK_SWITCH = "GOBLINPRINT_TRACEBACK"
_WIDEST_EXCERPT = 100
_LONGEST_LINE = 2000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Source:
    """A file as it was read, kept so that a problem can quote it."""

    name: str
    """What messages call it. It is not a path."""
    text: str = field(default="", repr=False, compare=False)
    path: Path | None = field(default=None, compare=False)
    """Its absolute path, or None if it is not on a disk."""
    warnings: tuple["Problem", ...] = field(default=(), repr=False, compare=False)
    """What may have gone wrong in turning it into text."""

    def find(self, words: str) -> "Span | None":
        start = self.text.find(words)
        return None if start < 0 else self.place(start)

    def place(self, offset: int) -> "Span":
        before = self.text[:offset]
        return Span(self, before.count("\n") + 1, offset - before.rfind("\n"))


class Span(NamedTuple):
    """A line and column, counted from 1; 0 when the whole file is meant."""

    source: Source
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join([self.source.name, *(str(n) for n in (self.line, self.column) if n)])

    def excerpt(self) -> list[str]:
        """Return the line with its number, and a line that points at the column."""
        lines = self.source.text.split("\n")
        if not self.source.text or not 0 < self.line <= len(lines):
            return []
        start = max(0, self.column - _WIDEST_EXCERPT // 2) if self.column > _WIDEST_EXCERPT else 0
        shown = lines[self.line - 1][start : start + _WIDEST_EXCERPT].replace("\t", "→")
        quoted = [f"{self.line:>5} | {shown}"]
        return [*quoted, f"      | {'^':>{self.column - start}}"] if self.column else quoted


def whole_file(name: object) -> Span:
    return Span(Source(str(name)))


@dataclass(frozen=True)
class Problem:
    message: str
    at: Span | None = None
    hint: str = ""
    warning: bool = False

    def as_json(self) -> dict[str, object]:
        source, line, column = self.at or (None, 0, 0)
        return {
            "file": source and source.name,
            "line": line or None,
            "column": column or None,
            "severity": "warning" if self.warning else "error",
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        heading = [str(self.at)] if self.at else []
        if self.warning or not heading:
            heading.append("warning" if self.warning else "error")
        lines = [": ".join([*heading, self.message]), *(self.at.excerpt() if self.at else [])]
        return "\n".join(map(_printable, [*lines, f"hint: {self.hint}"] if self.hint else lines))


def _printable(line: str) -> str:
    """Shorten a long line and replace its control characters, to protect the terminal."""
    if len(line) > _LONGEST_LINE:
        line = f"{line[: _LONGEST_LINE // 2]} … {line[-_LONGEST_LINE // 2 :]}"
    return _CONTROL.sub("\ufffd", line)


class GoblinprintError(Exception):
    """One or more problems that the user can mend."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        if len(self.problems) > MOST_PROBLEMS:
            only_warnings = all(problem.warning for problem in self.problems[MOST_PROBLEMS:])
            more = Problem("there are more problems", None, "mend these first", only_warnings)
            self.problems = (*self.problems[:MOST_PROBLEMS], more)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.problems))


class Cancelled(Exception):
    """The build was cancelled, and wrote nothing."""


class OptionError(GoblinprintError):
    """A mistake in the options, as opposed to one in a pack."""


def error(message: str, at: Span | None = None, hint: str = "") -> GoblinprintError:
    return GoblinprintError(Problem(message, at, hint))


def describe_exception(failure: BaseException) -> str:
    """Describe an exception that nobody foresaw, and print its traceback if that is asked for."""
    if os.environ.get(TRACEBACK_SWITCH):
        import traceback

        traceback.print_exception(failure)
    return f"{type(failure).__name__}: {str(failure)[:200]}".rstrip(": ")


class at_span:
    """Give a place to problems raised by code that only saw a value.

    It is a class because it runs for every formula, and `contextmanager` is slower.
    """

    __slots__ = ("at",)

    def __init__(self, at: Span | None) -> None:
        self.at = at

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, raised: BaseException | None, _trace: object) -> None:
        if isinstance(raised, GoblinprintError):
            problems = (replace(problem, at=problem.at or self.at) for problem in raised.problems)
            raise GoblinprintError(*problems) from None


class Report:
    """Gathers problems, so that the user sees them all at once when the block ends."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._in_block = False

    def add(self, message: str, at: Span | None = None, hint: str = "") -> None:
        self.problems.append(Problem(message, at, hint))
        self._stop_if_full()

    def _stop_if_full(self) -> None:
        """End the `with` block early once there are more problems than will be shown."""
        if self._in_block and len(self.problems) > MOST_PROBLEMS:
            self.problems = list(dict.fromkeys(self.problems))
            if len(self.problems) > MOST_PROBLEMS:
                raise GoblinprintError

    @contextmanager
    def catching(self, at: Span | None = None) -> Iterator[None]:
        """Gather the problems that the block raises, and carry on. Those with no place get `at`."""
        try:
            with at_span(at):
                yield
        except GoblinprintError as failure:
            self.problems += failure.problems
            self._stop_if_full()

    def __enter__(self) -> Self:
        self._in_block = True
        return self

    def __exit__(self, _kind: object, raised: BaseException | None, _trace: object) -> None:
        if isinstance(raised, GoblinprintError):
            self.problems += raised.problems
        elif raised:
            return
        if self.problems:
            raise GoblinprintError(*self.problems) from None


def nearest(word: str, choices: Iterable[str], likeness: float = 0.6) -> str | None:
    """Return the choice that a word most resembles, if any is like enough."""
    from difflib import get_close_matches

    known = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(word[:200].casefold(), known, 1, likeness)
    return known[found[0]] if found else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """Return a hint that names the nearest choice, or else the first few."""
    hint = _suggestion(word, choices)
    if not otherwise:
        return hint
    return f"{hint} Or {otherwise}" if hint.endswith("?") else f"{hint}; or {otherwise}"


def _suggestion(word: str, choices: Iterable[str]) -> str:
    shown = list({choice.casefold(): choice for choice in choices}.values())
    if meant := nearest(word, shown):
        return f'did you mean "{meant}"?'
    if not shown:
        return "there are none to choose from"
    return "choose from " + ", ".join(shown[:16]) + (", …" if len(shown) > 16 else "")
