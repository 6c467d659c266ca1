"""Rewrites the code blocks of Obsidian's Fantasy Statblocks plug-in as stat blocks."""

import re
from collections.abc import Iterator
from typing import Any

from goblinprint.markdown.dialects.lines import Line, pipe_table, substitute

_BLOCK = re.compile(
    r"^([> ]*)```statblock[ \t]*\n((?:(?![> ]*```).*\n)*)\1```[ \t]*$", re.MULTILINE
)
_SETTINGS = ("layout", "dice", "render", "columns", "columnWidth", "columnHeight", "forceColumns",
             "bestiary", "export")  # fmt: skip
_KIND = ("size", "type", "subtype")
_SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
"""What the plug-in calls the six numbers of `stats`."""
_LABELS = {"ac": "AC", "hp": "HP", "cr": "CR", "xp": "XP", "hd": "HD", "skillsaves": "Skills"}
_SIGNED = ("saves", "skillsaves")


def rewrite(lines: list[Line]) -> list[Line]:
    def replace(found: re.Match[str], _line: int) -> str:
        typed = "\n".join(line[len(found[1]) :] for line in found[2].split("\n"))
        if not (creature := _read(typed)):
            return found[0]
        box = [f"> {text}" for text in ("[!statblock]", "", *_lines(creature))]
        return "\n".join(found[1] + text for text in ("", *box, ""))

    return substitute(lines, _BLOCK, replace)


def _read(typed: str) -> dict[str, Any] | None:
    """Return the creature, unless it is unreadable or draws on the plug-in's own bestiary."""
    import yaml

    try:
        if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(typed)):
            return None
        # To YAML, a wikilink would be a list in a list.
        quoted = re.sub(r"(?m)(?<=: )(!?\[\[[^\"\n]*\]\])[ \t]*$", r'"\1"', typed)
        found = yaml.load(quoted, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return None
    if not isinstance(found, dict) or {"monster", "creature", "extends"} & set(found):
        return None
    return found if found.get("name") else None


def _lines(creature: dict[str, Any]) -> Iterator[str]:
    rest = {key: value for key, value in creature.items() if value and key not in _SETTINGS}
    yield f"### {_words(rest.pop('name'))}"
    kind = " ".join(_words(rest.pop(key)) for key in _KIND if key in rest)
    if kind := ", ".join(filter(None, [kind, _words(rest.pop("alignment", ""))])):
        yield from (f"*{kind}*", "")
    if image := _words(rest.pop("image", "")).strip("![]"):
        yield from (f'![](<{image.partition("|")[0]}> "40%")', "")
    if "hp" in rest and "hit_dice" in rest:
        rest["hp"] = f"{_words(rest['hp'])} ({_words(rest.pop('hit_dice'))})"
    for key, value in rest.items():
        label = _LABELS.get(key, key.replace("_", " ").capitalize())
        items = value if isinstance(value, list) else []
        if key == "stats" and len(items) == len(_SCORES):
            table = pipe_table(_SCORES, ["center"] * 6, [(0, list(map(_words, items)))], 0)
            yield from (line.text for line in table)
        elif items and all(isinstance(one, dict) and "desc" in one for one in items):
            yield f"#### {label}"
            for one in items:
                name = _words(one.pop("name", "")).rstrip(".")
                text = " ".join(filter(None, [_words(one.pop("desc")), _words(one)]))
                yield from ("{.tight}", f"***{name}.*** {text}" if name else text, "")
        else:
            words = _words(value)
            words = re.sub(r"(?<= )(?=\d)", "+", words) if key in _SIGNED else words
            yield from ("{.tight}", f"**{label}** {words}", "")


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key.capitalize()} {_words(one)}" for key, one in value.items())
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    return "<br>".join(str(value).strip().splitlines())
