"""Matches the columns of a sign-up sheet to fields. Its headings are often a form's questions."""

import re
from collections.abc import Collection

from goblinprint.diagnostics import Problem, nearest
from goblinprint.model.base import Keyed, Text, span_of
from goblinprint.model.party import COMMON_FIELDS, PLAYER

_PLAIN_HEADINGS = {"player_name": PLAYER, "character_name": "name", "character": "name"}
_FORM_HEADINGS = {"timestamp", "start_time", "completion_time", "submitted_at", "submission_date"}
_REMARK = re.compile(r"\([^()]*\)|['’]s(?![a-z])")
_ASKING = {
    *("a", "an", "any", "the", "your", "you", "what", "which", "is", "do", "would", "have"),
    *("like", "want", "to", "play", "be", "please", "enter", "choose", "pick", "choice", "of"),
    *("first", "prefer", "preferred", "preference", "favourite", "favorite", "optional", "for"),
}
"""Words that make a question of a field's name. Any other, as in "Experience level", changes it."""
_PERSON = {"player", "attendee", "participant", "full", "real", "last", "family", "given"}
_CHARACTER = {"character", "goblin", "hero", "pc"}


def field_asked_for(heading: str, known: Collection[str]) -> str | None:
    """Return the field that a heading names or asks for, such as `player` for "Your name"."""
    if heading in known or heading in _PLAIN_HEADINGS:
        return heading if heading in known else _PLAIN_HEADINGS[heading]
    typed = _REMARK.sub("", heading).replace("surname", "last name")
    words = [word for word in re.findall(r"[^\W_]+", typed) if word not in _ASKING]
    if {*words} - _PERSON == {"name"} or words == [PLAYER]:
        return PLAYER
    field = "_".join(word for word in words if word not in _CHARACTER)
    # "Your number" is a telephone's.
    return field if field in known and field not in COMMON_FIELDS else None


def read_columns(rows: list[Keyed], known: Collection[str]) -> tuple[bool, list[Problem]]:
    """Key the rows by field, and drop the other columns. Return whether a form made the sheet."""
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    fields = {heading: field_asked_for(heading, known) for heading in headings}
    is_form = bool(_FORM_HEADINGS.intersection(headings))
    if is_form and "name" in fields and PLAYER not in fields.values():
        # Whoever is asked for a "Name" on a form gives their own.
        fields["name"] = PLAYER
    columns: dict[str, list[str]] = {}
    for heading in sorted(headings, key=lambda one: one not in known):
        if (field := fields[heading]) and (field not in columns or _is_surname(heading)):
            columns.setdefault(field, []).append(heading)
        elif field == PLAYER and all(map(_is_surname, columns[field])):
            columns[field].insert(0, heading)
    for row in rows:
        cells = dict(row)
        row.clear()
        for field, sources in columns.items():
            if found := [cells[heading] for heading in sources if heading in cells]:
                joined = Text.typed(" ".join(found), span_of(found[0])) if found[1:] else found[0]
                row[Text.typed(field, span_of(sources[0]))] = joined
    used = {heading for sources in columns.values() for heading in sources}
    is_form |= any(fields[one] != "name" for one in used - {*known, *_PLAIN_HEADINGS})
    return is_form, _ignored([one for one in headings if one not in used], columns, known)


def _is_surname(heading: str) -> bool:
    return bool(re.search(r"(last_|family_|sur)name", heading))


def _ignored(
    headings: list[str], columns: dict[str, list[str]], known: Collection[str]
) -> list[Problem]:
    """Warn once of all the columns that were left out, and say how the others were read."""
    if not headings:
        return []

    def quoted(names: list[str], between: str) -> str:
        return between.join(f'"{name.replace("_", " ")}"' for name in names)

    unused = [name for name in known if name not in columns]
    hints = [
        f'is {quoted([heading], "")} meant to be "{meant}"?'
        for heading in headings
        if (meant := nearest(heading, unused, 0.7))
    ]
    read = [f"{quoted(v, ' and ')} is read as {k}" for k, v in columns.items() if v != [k]]
    hint = " ".join(hints) or "; ".join(read) or "to use a column, name it after a field"
    which = "these columns are" if headings[1:] else "this column is"
    message = f"{which} ignored: {quoted(headings, ', ')}"
    return [Problem(message, span_of(headings[0]), hint, warning=True)]
