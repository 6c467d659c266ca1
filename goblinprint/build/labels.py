"""The labels that a pack's documents can print, for whoever translates them."""

import re

from jinja2 import nodes

from goblinprint.build.context import BuildContext
from goblinprint.build.deck import DECK
from goblinprint.diagnostics import Problem, nearest
from goblinprint.engine.tables import title_of
from goblinprint.limits import bounded
from goblinprint.paper.pages import page_of
from goblinprint.press.home.cards import MARGIN_LABELS
from goblinprint.templating.dependencies import referenced_templates
from goblinprint.templating.fields import cards_of
from goblinprint.templating.stat_block import StatBlocks

_CREDITS = ("{title} by {author}", "Unofficial aid for {game}", "seed", "not printed")
_SAVED = ("from a party file", "with a party file")
_IN_FORMULA = re.compile(r"""\b_\(\s*(['"])(.+?)\1(?:\s+if\b.+?\belse\s+(['"])(.+?)\3)?""")


def labels_of(context: BuildContext) -> dict[str, str]:
    """Return each label, with the words that are printed for it now."""
    found = {*_printable(context), *map(str, context.game.content.labels)}
    in_order = sorted(found, key=lambda label: (label.casefold(), label))
    return {label: context.label(label) for label in in_order}


def warn_of_misspelt_labels(context: BuildContext) -> None:
    """Warn of a label that is very like one that is printed. Others may be made as a page is."""
    given = context.game.content.labels
    known = _printable(context) if given else set()
    for label in given:
        if label not in known and (meant := nearest(label, sorted(known - set(given)), 0.8)):
            message, hint = f'no document prints the label "{label}"', f'did you mean "{meant}"?'
            context.warn(Problem(message, label.at, hint, warning=True))


def _printable(context: BuildContext) -> set[str]:
    with bounded("reading this pack's templates", trusted=context.request.trusted):
        return set(map(str, _in_templates(context)))


def _in_templates(context: BuildContext) -> list[str]:
    game, found = context.game, list(_CREDITS)
    found += _SAVED if game.recipe.fields else ()
    documents, details = game.content.documents, StatBlocks(context).details
    for name, document in documents.items():
        if page_of(document.page, context.options.paper).kind == "card":
            found += MARGIN_LABELS
        if document.template == DECK:
            found += [detail["label"] for detail in details(cards_of(game, name))]
        written = " ".join(
            context.assets.source(file).text for file in document.chapters
        ).casefold()
        for key, table in game.tables.items() if written else ():
            if any(f'"{words}"'.casefold() in written for words in (key, *table.rows)):
                found += [detail["label"] for detail in details(table.rows)]
        if document.each and document.source == "original":
            found.append("Words and art are original")
    reached = {
        one.name: one.tree for one in referenced_templates(documents.values(), context.templates)
    }
    for call in (call for tree in reached.values() for call in tree.find_all(nodes.Call)):
        if getattr(call.node, "name", "") == "_" and call.args:
            found += _constants(call.args[0])
    for tree in reached.values():
        texts = [str(node.value) for node in tree.find_all(nodes.Const)]
        texts += [node.data for node in tree.find_all(nodes.TemplateData)]
        for _, first, _, second in _IN_FORMULA.findall("\n".join(texts)):
            found += filter(None, (first, second))
    if "macros/adventures.html" in reached and game.content.adventures:
        from goblinprint.art.cave import FEATURES

        found += [*FEATURES, "crawl", "door", "flooded", "drop", "secret way"]
        found += ["Tunnel to", "Crawl to", "Door to", "Flooded way to"]
    if "zine/parts.html" in reached:
        found += [field.label for field in game.recipe.fields.values() if not field.step.hidden]
        found += [title_of(p) for test in game.content.odds.values() for p in test.parameters]
    return found


def _constants(node: nodes.Node) -> list[str]:
    if isinstance(node, nodes.CondExpr):
        return [*_constants(node.expr1), *(_constants(node.expr2) if node.expr2 else ())]
    return [node.value] if isinstance(node, nodes.Const) and isinstance(node.value, str) else []
