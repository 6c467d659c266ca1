"""A book's index: its headings, the things placed in it, and the words that its writer chose."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from markupsafe import Markup, escape

from goblinprint.diagnostics import Span, error
from goblinprint.formula.values import listed, show
from goblinprint.templating.alphabets import Alphabet
from goblinprint.templating.chapters.chapter import Book

_NOT_WORDS = r"<svg\b.*?</svg>|<nav\b.*?</nav>|&#?\w+;|(?P<block><(?:p|tr|h\d|dt)\b[^>]*>)|<[^>]*>"
_NUMBERING = re.compile(r"^(\d+[.):]|\d+(\.\d+)+\.?) +")


def chosen_words(given: Any, at: Span | None) -> list[str]:
    """Read a zine's `index`, which is yes, a word, or a list of words."""
    words = [show(one).strip() for one in listed(given)]
    if not all(re.search(r"\w", word) for word in words) or isinstance(given, dict):
        raise error("`index` is yes, or a list of words", at, "write index: [lantern, rations]")
    return [] if words == ["yes"] else words


def add_index(html: str, book: Book, words: Sequence[str], at: Span | None) -> tuple[str, Markup]:
    """Return the book with an anchor on each chosen word, and its index."""
    places: dict[str, list[str]] = defaultdict(list)
    titles: dict[str, str] = {}
    html, mentions = _with_anchors(html, words, book.language)
    for word in (word for word in words if not mentions[word]):
        hint = f"check its spelling, or write {word.rstrip('*')}* to find it with any ending"
        book.warn(f'"{word}" is not in the book, so it is not in the index', at, hint)
    found = [(word.rstrip("*"), one) for word in words for one in mentions[word]]
    for typed, anchor in [*book.anchors.indexed, *found]:
        title = _NUMBERING.sub("", typed)
        places[titles.setdefault(title.casefold(), title[:1].upper() + title[1:])].append(anchor)
    alphabet = Alphabet(book.language)
    entries = sorted(places.items(), key=lambda entry: alphabet.key(entry[0]))
    letters = groupby(entries, lambda entry: alphabet.initial(entry[0]))
    return html, book.embeds.draw("index", [(letter, list(under)) for letter, under in letters])


def _with_anchors(
    html: str, words: Sequence[str], language: str
) -> tuple[str, dict[str, list[str]]]:
    """Mark the first use of each word in each paragraph or row."""
    mentions: dict[str, list[str]] = {word: [] for word in words}
    longest_first = sorted(mentions, key=len, reverse=True)
    seen: set[str] = set()

    def mark(found: re.Match[str]) -> str:
        if found.lastgroup == "block":
            seen.clear()
        elif found.lastgroup and found.lastgroup not in seen:
            seen.add(found.lastgroup)
            anchors = mentions[longest_first[int(found.lastgroup[1:])]]
            anchors.append(f"_{found.lastgroup}-{len(anchors)}")
            return f'<span id="{anchors[-1]}">{found[0]}</span>'
        return found[0]

    patterns = [f"(?P<w{n}>{_pattern(word, language)})" for n, word in enumerate(longest_first)]
    every = re.compile("|".join([_NOT_WORDS, *patterns]), re.DOTALL | re.IGNORECASE)
    return every.sub(mark, html) if words else html, mentions


def _pattern(word: str, language: str) -> str:
    ending = r"\w*" if word.endswith("*") else "(?:e?s)?" if language.startswith("en") else ""
    typed = re.escape(escape(word.rstrip("*").replace("'", "’")))
    typed = typed.replace(r"\ ", r"\s+").replace("’", "(?:’|&#39;)")
    return rf"(?<!\w){typed}{ending}(?!\w)"
