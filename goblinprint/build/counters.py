"""Counter cards on the spot, from words such as "Roof gives:6; 3=Dust; secret"."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for, stamp
from goblinprint.build.finish import per_sheet
from goblinprint.build.renderer import attribute_names
from goblinprint.build.results import DocumentFiles, Kit
from goblinprint.build.tasks import Runner, Task
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.build.write.output_paths import write_as
from goblinprint.diagnostics import OptionError, Problem
from goblinprint.formula.text import literal
from goblinprint.formula.values import Record

PIECES = range(2, 13)
_COUNTER = re.compile(r"(?:(.*?):)??\s*(-?\d{1,6})\s*(?:;(.*))?", re.DOTALL)
_DETAILS = ("kind", "rank", "marks", "full", "failures")


def parse_counter(text: str) -> dict[str, Any]:
    """Raises ValueError, saying what is wrong."""
    if not (found := _COUNTER.fullmatch(text.strip())):
        raise ValueError(f'"{text}" needs a number of Pieces, as in "Roof gives:6"')
    title, pieces = (found[1] or "").strip(), int(found[2])
    if pieces not in PIECES:
        raise ValueError(f"a Counter has {PIECES[0]} to {PIECES[-1]} Pieces, not {pieces}")
    counter: dict[str, Any] = {"name": title, "pieces": pieces, "blank": not (title or found[3])}
    effects = {}
    for detail in filter(str.strip, (found[3] or "").split(";")):
        key, _, value = (part.strip() for part in detail.partition("="))
        key = "full" if key == str(pieces) else key.lower()
        if key in counter or key in effects:
            raise ValueError(f'"{key}" is given twice in "{text}"')
        if key == "secret" and not value:
            counter[key] = True
        elif key in _DETAILS and value and (key != "failures" or value.isdecimal()):
            counter[key] = literal(value)
        elif key.isdecimal() and value and 0 < int(key) < pieces:
            effects[key] = Record({"piece": int(key), "text": value})
        else:
            forms = f"secret, PIECE=effect (1 to {pieces}), " + "=…, ".join(_DETAILS) + "=N"
            raise ValueError(f'cannot read "{detail.strip()}"; after a ; write one of {forms}')
    return counter | {"effects": tuple(effects[key] for key in sorted(effects, key=int))}


def print_counters(runner: Runner, texts: Sequence[str], file: Path) -> Kit:
    try:
        counters = list(map(parse_counter, texts))
    except ValueError as failure:
        raise OptionError(Problem(str(failure))) from None
    name = runner.request.pack.document_with_role("counters")
    [made] = runner.run([Task(name, _cards, (name, counters))])
    with OutputTransaction(runner.inputs) as transaction:
        printouts = write_as(made, file, transaction)
    return Kit(runner.request.seed, tuple(printouts), runner.warnings)


def _cards(context: BuildContext, name: str, counters: Sequence[dict[str, Any]]) -> DocumentFiles:
    renderer = renderer_for(context, name, with_party=False)
    given = [Record(counter, context.game.known) for counter in counters]
    records = renderer.filled_out(given, per_sheet(renderer))
    own = attribute_names(records) | {"secret", "effects", *_DETAILS}
    return stamp(renderer, lambda: records, own)
