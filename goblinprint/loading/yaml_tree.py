"""Parses YAML into strings that know their places, so `010`, `No` and `2-5` stay as typed."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from goblinprint.diagnostics import Report, Source, Span, error
from goblinprint.loading.quotes import quoting_hint
from goblinprint.model.base import Keyed, Listed, Text, tidy_key

DEEPEST = 40
MOST_VALUES = 1_000_000
_LETTERS_A_VALUE = 20
"""Long text counts as several values, or an alias could repeat it without limit."""
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CUT_SHORT = re.compile(r"[ \t]+#[^\s#]")
_LINE_START = re.compile(r"^[ \u00a0]*(?:-[ \u00a0]+)*(?:[\w*+-]+:[ \u00a0]+)?", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ESCAPED = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def refuse_control_characters(source: Source) -> None:
    if odd := _UNPRINTABLE.search(source.text):
        message = f"there is a control character here (U+{ord(odd[0]):04X})"
        raise error(message, source.place(odd.start()), "delete it, and save the file as UTF-8")


def parse(source: Source) -> Any:
    """Parse the file's one document, or return None if it is empty."""
    refuse_control_characters(source)
    text = source.text
    if "\u00a0" in text:
        # Text copied from a web page has no-break spaces where YAML needs plain ones.
        text = _LINE_START.sub(lambda start: start[0].replace("\u00a0", " "), text)
    with Report() as report:
        try:
            return _Builder(source, yaml.parse(text, _LOADER), report).document()
        except yaml.MarkedYAMLError as failure:
            _explain(failure, source, report)


def _explain(failure: yaml.MarkedYAMLError, source: Source, report: Report) -> None:
    lines = source.text.split("\n")
    mark = failure.problem_mark
    inside = failure.context or ""
    if failure.context_mark and any(word in inside for word in ("quoted", "flow", "simple key")):
        mark = failure.context_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    at = Span(source, number + 1, mark.column + 1 if mark else 0)
    if "\t" in lines[number][: len(lines[number]) - len(lines[number].lstrip())]:
        report.add("this line is indented with a tab", at, "indent with spaces only")
        return
    hint = quoting_hint(at, only_if_risky=True) or "line it up with its neighbours"
    report.add(f"YAML cannot read this: {failure.problem}", at, hint)


class _Builder:
    """Builds the tree from PyYAML's events, and reports any text that YAML would change."""

    def __init__(self, source: Source, events: Iterator[Any], report: Report) -> None:
        self.source, self.events, self.report = source, events, report
        self.lines = source.text.split("\n")
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.unused: dict[str, Span] = {}
        self.size = self.deepest = 0

    def document(self) -> Any:
        trees = [
            self.value(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        trees = [tree for tree in trees if tree != ""]
        if len(trees) > 1:
            self.report.add("a second document starts here", trees[1].at, "remove the --- line")
        for at in self.unused.values():
            self.report.add("YAML drops a word that starts with &", at, quoting_hint(at))
        return trees[0] if trees else None

    def value(self, event: Any, depth: int) -> Any:
        at = Span(self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), at, depth)
        before, deepest_outside, self.deepest = self.size, self.deepest, 0
        self.grow(1, depth, at)
        if event.tag:
            self.report.add("YAML drops a word that starts with !", at, quoting_hint(at))
        built: Any
        if isinstance(event, yaml.ScalarEvent):
            built = self.scalar(event, at)
            self.size += len(built) // _LETTERS_A_VALUE
        elif isinstance(event, yaml.SequenceStartEvent):
            built = Listed(self.children(yaml.SequenceEndEvent, depth))
        else:
            built = self.mapping(list(self.children(yaml.MappingEndEvent, depth)), event.flow_style)
        built.at = at
        if event.anchor:
            self.anchors[event.anchor] = built, self.size - before, self.deepest - depth
            if isinstance(built, Text):
                self.unused[event.anchor] = at
        if deepest_outside > self.deepest:
            self.deepest = deepest_outside
        return built

    def grow(self, values: int, depth: int, at: Span) -> None:
        self.size += values
        if depth > self.deepest:
            self.deepest = depth
        if depth > DEEPEST or self.size > MOST_VALUES:
            limits = f"the limits are {DEEPEST} levels and {MOST_VALUES:,} values a file"
            raise error("this file nests or repeats too much", at, limits)

    def alias(self, name: str, at: Span, depth: int) -> Any:
        if name not in self.anchors:
            raise error("YAML reads a leading * as a reference", at, quoting_hint(at))
        self.unused.pop(name, None)
        built, size, height = self.anchors[name]
        self.grow(size, depth + height, at)
        return built

    def children(self, end: type, depth: int) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield self.value(event, depth + 1)

    def scalar(self, event: Any, at: Span) -> Text:
        end = event.end_mark
        if not event.style and end.line < len(self.lines):
            line = self.lines[end.line]
            if _CUT_SHORT.match(line, end.column):
                hint = f"{quoting_hint(at, to_the_end=True)}; for a comment, put a space after #"
                self.report.add("YAML would drop everything from the # on", at, hint)
        if event.style == '"' and _ESCAPED.search(event.value):
            hint = "for a backslash, write \\\\ or use single quotes"
            self.report.add("inside double quotes, this \\ makes a control character", at, hint)
        built = Text(event.value.strip())
        built.bare = not event.style
        return built

    def mapping(self, items: list[Any], flow: bool) -> Keyed:
        built = Keyed()
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                self.report.add("YAML reads these brackets as data", key.at, quoting_hint(key.at))
            elif key in built:
                first = next(other for other in built if other == key)
                hint = f"the first is at {getattr(first, 'at', '')}; rename or remove one"
                self.report.add(f'"{key}" is given twice', key.at, hint)
            elif flow and value == "" and value.bare:
                hint = "inside { }, put quotes around text that holds a comma"
                self.report.add(f'"{key}" is cut off from the text before it', key.at, hint)
            else:
                built[key] = value
        return _with_merged_keys(built) if "<<" in built else built


def _with_merged_keys(own: Keyed) -> Keyed:
    """Apply `<<: *rat`, by which a mapping takes the keys that it lacks from one or more others."""
    others = own["<<"] if isinstance(own["<<"], list) else [own["<<"]]
    if not all(isinstance(other, dict) for other in others):
        return own
    del own["<<"]
    for other in others:
        taken = set(map(tidy_key, own))
        own.update((key, value) for key, value in other.items() if tidy_key(key) not in taken)
    return own
