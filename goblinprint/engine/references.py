"""Reports, all together, every `[[roll]]` that names no table, list or dice."""

from goblinprint.diagnostics import Report
from goblinprint.engine.recipe import rolls_by_formula
from goblinprint.engine.roller import INLINE, no_dice, target
from goblinprint.model.base import span_of, texts_in
from goblinprint.model.pack import Content
from goblinprint.model.tables import is_looked_up


def refuse_dead_rolls(content: Content) -> None:
    rollable = dict.fromkeys(map(str, [*content.lists, *content.tables]))
    looked_up = {name for name, spec in content.tables.items() if is_looked_up(spec)}
    trees = [
        content.values,
        [(rule.text, rule.brief) for rule in content.rules.values()],
        [(spec.entries, spec.combine, spec.note) for spec in content.lists.values()],
        [(spec.rows, spec.note) for spec in content.tables.values()],
    ]
    rolls = [(name, text) for _, text in texts_in(trees) for name in INLINE.findall(text)]
    rolls += [
        (step.roll, step.roll)
        for step in content.character.values()
        if step.roll and not rolls_by_formula(step, content.character, rollable)
    ]
    for document in content.documents.values():
        rolls += [(wanted.roll, wanted.roll) for wanted in document.rolls.values()]
    with Report() as report:
        for name, text in rolls:
            if "{{" not in name:
                with report.catching(span_of(text)):
                    if target(name, rollable) in looked_up:
                        raise no_dice(name)
