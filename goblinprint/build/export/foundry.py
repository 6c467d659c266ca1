"""Writes a table or list as a roll table for Foundry VTT, version 13 and later."""

import json
import re
from collections.abc import Iterator
from html import escape
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.cache import digest
from goblinprint.dice.notation import Dice, Term
from goblinprint.engine.game import Game
from goblinprint.engine.roller import replace_rolls, target
from goblinprint.engine.tables import Row, Table, title_of
from goblinprint.formula.text import fill
from goblinprint.formula.values import Prose, as_markdown, attributes, get, show
from goblinprint.markdown.inline import inline_html, unmarked
from goblinprint.model.base import Text

# Without a version, Foundry migrates the file as if it were from before version 10. It refuses
# a file from a later version than its own, so this is the first stable 13.
CORE_VERSION = "13.341"
_NOT_SHOWN = ("name", "text", "source", "art", "chance", "once", "adds", "shows", "portrait")
_STAND_IN = re.compile("\ue000([0-9]+)\ue001")


def roll_table(context: BuildContext, name: Text) -> bytes:
    game = context.game
    table = game.tables[name]
    origin = "" if table.source == "stated" else f"source: {table.source}"
    credit = " · ".join(filter(None, [context.credit, origin]))
    note = f"<p>{inline_html(table.note)!s}</p>" if table.note else ""
    document = {
        "name": table.title,
        "description": f"{note}<p><em>{escape(credit)}</em></p>",
        "formula": formula(table.dice),
        "replacement": True,
        "displayRoll": True,
        "results": [_result(game, table, row, text) for row, text in _texts(game, name)],
        "_stats": {"coreVersion": CORE_VERSION},
    }
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def formula(dice: Dice) -> str:
    """Write dice in Foundry's notation."""
    terms = " ".join(f"{'-' if term.times < 0 else '+'} {_term(term)}" for term in dice.terms)
    return terms[2:] if terms.startswith("+") else f"0 {terms}"


def _term(term: Term) -> str:
    keep = f"k{'h' if term.best else 'l'}{term.keep}" if term.keep < term.count else ""
    if isinstance(term.faces, range):
        text = f"{term.count}d{'F' if term.faces.start < 0 else len(term.faces)}{keep}"
    elif len(term.faces) == 1:
        text = str(term.faces[0])
    else:
        # d66 and its kin: a die for each digit.
        digits = str(term.faces[-1])
        places = [f" * {10**power}" if power else "" for power in reversed(range(len(digits)))]
        text = " + ".join(f"1d{digits[0]}{place}" for place in places)
        if term.count != 1:
            text = f"{{{', '.join([text] * term.count)}}}{keep}"
        elif term.times != 1:
            text = f"({text})"
    return text if abs(term.times) == 1 else f"{text} * {abs(term.times)}"


def _texts(game: Game, name: Text) -> Iterator[tuple[Row, str]]:
    """Yield each row with its text, in which the `[[rolls]]` are still to be made."""
    typed = {}
    if listing := game.content.lists.get(name):
        pairs = zip(game.scope[name], listing.entries, strict=True)
        typed = {id(entry): given.get("text") for entry, given in pairs}
    for row in game.tables[name].outcomes:
        if id(row.entry) not in typed:
            yield row, row.script.removeprefix(show(get(row.entry, "name"))).removeprefix(": ")
        elif isinstance(text := typed[id(row.entry)], str):
            yield row, fill(text, game.scope)
        else:
            yield row, show(get(row.entry, "text"))


def _result(game: Game, table: Table, row: Row, text: str) -> dict[str, Any]:
    name = show(get(row.entry, "name"))
    # Foundry rolls inline dice only in a description.
    parts = [_html(game, name) if "[[" in name else "", _html(game, text), _details(row)]
    if row.once:
        again = f"count it as {table.repeats_count_as}" if table.fallback else "roll again"
        parts.append(f"<p><em>Once only: if this has come up before, {again}.</em></p>")
    return {
        "_id": digest(f"{game.pack.name}/{table.name}/{row.results[0]}".encode())[:16],
        "type": "text",
        "name": replace_rolls(name, lambda roll: unmarked(game.resolver.prose(f"[[{roll}]]"))),
        "description": "".join(parts),
        "weight": len(row.results),
        "range": [row.results[0], row.results[-1]],
        "drawn": False,
    }


def _html(game: Game, text: str) -> str:
    formulas: list[str] = []

    def inline(roll: str) -> str:
        found = target(roll, game.tables)
        if not isinstance(found, Dice):
            return f"‹roll on *{as_markdown(game.tables[found].title)}*›"
        # Markdown would read a formula's stars as emphasis.
        formulas.append(f"[[/r {formula(found)}]]")
        return f"\ue000{len(formulas) - 1}\ue001"

    text = replace_rolls(_STAND_IN.sub("", text), inline)
    html = f"<p>{inline_html(Prose(text))!s}</p>" if text.strip() else ""
    return _STAND_IN.sub(lambda found: formulas[int(found[1])], html)


def _details(row: Row) -> str:
    lines = [
        f"<li><strong>{escape(title_of(key))}:</strong> {inline_html(Prose(show(value)))!s}</li>"
        for key, value in attributes(row.entry).items()
        if key not in _NOT_SHOWN and show(value)
    ]
    return f"<ul>{''.join(lines)}</ul>" if lines else ""
