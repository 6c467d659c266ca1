"""Attributes as pandoc, Jekyll, Homebrewery and HTML write them: `{#id .wide width=2in}`."""

import re
from html import unescape

_VALUE = r"""(?:"[^"\n]*"|'[^'\n]*'|[^\s"'{},;]+)"""
_CSS = (
    r"(?:--[\w-]+|(?:min-|max-)?(?:width|height)|position|top|left|right|bottom|float|color|opacity"
    r"|transform|z-index|filter|display|mix-blend-mode"
    r"|(?:margin|padding|text|font|border|background|column|line)[\w-]*)"
)
_ONE = rf"(?:\#[^\s{{}}]+|\.[A-Za-z][\w-]*|[\w-]+={_VALUE}|wide|wrap(?:Left|Right)|-)"
_STYLE = rf"(?:[\w-]+,)*{_CSS}:[^{{}}\n]*"
BRACES = rf"\{{(?::[^{{}}\n]*|\s*{_ONE}(?:[\s,]+{_ONE})*\s*|{_STYLE})\}}"
"""A pattern that fits a list of attributes, and not `{3}` or `{some words}`."""

TAG = r"""</?[A-Za-z][\w-]*(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*/?>"""
_PART = re.compile(rf"([\w-]+)\s*[=:]\s*({_VALUE})|\#([^\s{{}},]+)|([A-Za-z][\w-]*)")


def read_attributes(text: str) -> dict[str, str]:
    """Return each attribute's value. The declarations of a `style` count as attributes too."""
    found = {"class": ""}
    for key, value, name, word in _PART.findall(text):
        key, value = key.lower(), unescape(value.strip("\"'"))
        if word or key == "class":
            found["class"] = f"{found['class']} {word or value}".strip()
        elif key == "style":
            found |= {k: v for k, v in read_attributes(value).items() if k != "class"}
        else:
            found[key or "id"] = value if key else name
    return found


def tag_attributes(tag: str) -> dict[str, str]:
    return read_attributes(re.sub(r"^</?[\w-]+|/?>$", "", tag))
