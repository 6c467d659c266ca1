"""What a writer's program hides on purpose: front matter, comments and its own settings."""

import re

from goblinprint.markdown.dialects.lines import Line, substitute

_KEY = re.compile(r"""["']?([^\W\d][\w .-]*?)["']?\s*(?::(?:\s+|$)|=\s*)(.*)""")
_MORE_OF_A_VALUE = re.compile(r"\s|- |-$|#|[\[\]}]|$")
_COMMENT = re.compile(
    r"(?P<kept>\\.|(?P<ticks>`+)[^`\n]+(?P=ticks))"
    r"|(?:(?<=\S) )?(?:<!--.*?-->|(?<!\d)%%.*?%%|\{%-? *comment *-?%\}.*?\{%-? *endcomment *-?%\}"
    r"|\{::comment\}.*?\{:/(?:comment)?\})"
    r"|^\[(?://|comment)\]: *(?:#|<>) *[(\"][^\n]*$",
    re.DOTALL | re.MULTILINE,
)
_EMPTY_RAW_HTML = re.compile(r"^```\{=html\}\n<!-- -->\n```$", re.MULTILINE)
_BREW_SETTINGS = re.compile(
    r"\A(?:\s*```(?:metadata|css)\n.*?^```[ \t]*$)+", re.DOTALL | re.MULTILINE
)
_EMPTY_FENCE = re.compile(r"^```[ \t]*\n```[ \t]*$", re.MULTILINE)


def without_front_matter(lines: list[Line]) -> tuple[list[Line], dict[str, list[str]]]:
    """Return the rest of the lines, and the front matter's values by key.

    Prose between two dividers is not front matter. The YAML need not be valid, as it never prints.
    """
    start = next((n for n, line in enumerate(lines) if line.text.strip()), 0)
    ends = {"---": ("---", "..."), "+++": ("+++",)}.get(lines[start].text.rstrip(), ())
    values: dict[str, list[str]] = {}
    key = ""
    for index, line in enumerate(lines[start + 1 :] if ends else (), start + 1):
        text = line.text.rstrip()
        if text in ends:
            only_headings = not key and any(one.text.strip() for one in lines[start + 1 : index])
            return (lines, {}) if only_headings else (lines[index + 1 :], values)
        if found := _KEY.fullmatch(text):
            key, value = found[1], found[2]
            parts = value[1:-1].split(",") if value.startswith("[") else [value]
            values[key] = [part.strip(" \"'") for part in parts if part]
        elif key and text.lstrip().startswith("- "):
            values[key].append(text.strip("- \"'"))
        # After an empty line, anything but a key is the chapter's own text.
        elif not _MORE_OF_A_VALUE.match(text) and not (key and lines[index - 1].text.strip()):
            break
    return lines, {}


def without_comments(lines: list[Line]) -> list[Line]:
    def replace(found: re.Match[str], _line: int) -> str:
        glued = found[0].startswith(" ") and found.string[found.end() : found.end() + 1].isalnum()
        return found["kept"] or " " * glued

    return substitute(lines, _COMMENT, replace)


def without_settings(lines: list[Line], is_brew: bool) -> list[Line]:
    """Drop the fenced blocks that pandoc and Homebrewery write for their own use."""
    lines = substitute(lines, _EMPTY_RAW_HTML, lambda *_: "")
    if is_brew:
        lines = substitute(lines, _BREW_SETTINGS, lambda *_: "")
        # The first Homebrewery ends a column with an empty code block.
        lines = substitute(lines, _EMPTY_FENCE, lambda *_: "\\column")
    return lines
