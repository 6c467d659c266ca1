"""Counter cards on the spot, from words such as "Roof gives:6; 3=Dust; secret"."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for, stamp
from goblinprint.build.finish import per_sheet
from goblinprint.build.renderer import attribute_names
from goblinprint.build.results import DocumentFiles, Kit
from goblinprint.build.tasks import Runner, Task
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.build.write.output_paths import write_as
from goblinprint.diagnostics import OptionError, Problem, error
from goblinprint.dice.ranges import Band, band
from goblinprint.formula.text import literal
from goblinprint.formula.values import Record
from goblinprint.loading.packs import load_pack
from goblinprint.model.base import Text, span_of
from goblinprint.model.pack import Pack

_RULES = Text("counter_command")
_COUNTER = re.compile(r"(?:(.*?):)??\s*(-?\d{1,6})\s*(?:;(.*))?", re.DOTALL)


class CounterRules(NamedTuple):
    """What the pack's `counter_command` value allows."""

    pieces: Band
    texts: list[str]
    numbers: list[str]


def counter_rules(pack: Pack) -> CounterRules:
    """Read the pack's rules for Counters. Any that it leaves out are the default game's."""
    keys = set(CounterRules._fields)
    given = pack.content.values.get(_RULES, {})
    if not isinstance(given, Mapping) or given.keys() - keys:
        hint = "write {pieces: 2 to 12, texts: [kind, full], numbers: [failures]}"
        raise error("`counter_command` takes `pieces`, `texts` and `numbers`", span_of(given), hint)
    if keys - given.keys():
        given = {**load_pack(bundle.default_game()).content.values[_RULES], **given}
    texts, numbers = ([str(k).lower() for k in _as_list(given[n])] for n in ("texts", "numbers"))
    pieces = given["pieces"]
    return CounterRules(band(pieces if isinstance(pieces, str) else str(pieces)), texts, numbers)


def _as_list(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value] if value else []


def parse_counter(text: str, rules: CounterRules) -> dict[str, Any]:
    """Read one Counter's words into its attributes, or raise ValueError saying what is wrong."""
    if not (found := _COUNTER.fullmatch(text.strip())):
        raise ValueError(f'"{text}" needs a number of Pieces, as in "Roof gives:6"')
    title, pieces = (found[1] or "").strip(), int(found[2])
    if not rules.pieces.holds(pieces):
        low, high = rules.pieces.low, rules.pieces.high
        raise ValueError(f"a Counter has {low} to {high} Pieces, not {pieces}")
    counter: dict[str, Any] = {"name": title, "pieces": pieces, "blank": not (title or found[3])}
    effects = {}
    for detail in filter(str.strip, (found[3] or "").split(";")):
        key, _, value = (part.strip() for part in detail.partition("="))
        key = "full" if key == str(pieces) else key.lower()
        if key in counter or key in effects:
            raise ValueError(f'"{key}" is given twice in "{text}"')
        if key == "secret" and not value:
            counter[key] = True
        elif (key in rules.texts and value) or (key in rules.numbers and value.isdecimal()):
            counter[key] = literal(value)
        elif key.isdecimal() and value and 0 < int(key) < pieces:
            effects[key] = Record({"piece": int(key), "text": value})
        else:
            keys = [*(f"{k}=…" for k in rules.texts), *(f"{k}=N" for k in rules.numbers)]
            forms = ", ".join(["secret", f"PIECE=effect (1 to {pieces})", *keys])
            raise ValueError(f'cannot read "{detail.strip()}"; after a ; write one of {forms}')
    return counter | {"effects": tuple(effects[key] for key in sorted(effects, key=int))}


def print_counters(runner: Runner, texts: Sequence[str], file: Path) -> Kit:
    rules = counter_rules(runner.request.pack)
    try:
        counters = [parse_counter(text, rules) for text in texts]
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
    rules = counter_rules(context.game.pack)
    own = attribute_names(records) | {"secret", "effects", *rules.texts, *rules.numbers}
    return stamp(renderer, lambda: records, own)
