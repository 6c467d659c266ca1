"""A misspelt key under `with`, which no template would ever read."""

from collections.abc import Iterator

from jinja2 import nodes

from goblinprint.diagnostics import Report, nearest, suggest
from goblinprint.model.documents import Document
from goblinprint.templating.dependencies import Parsed, referenced_templates
from goblinprint.templating.environment import Templates

_DECK_KEYS = ("style", "colour", "color", "icon", "kinds", "by", "order", "hide", "continue")
"""Python reads these, to plan each card before its template is run."""


def check_unused_with_keys(document: Document, templates: Templates) -> None:
    """Refuse a key that no template reads, judging by their source, since a run skips branches."""
    reached = list(referenced_templates([document], templates))
    own = [one for one in reached if not one.bundled]
    if any(map(_may_read_anything, own)):
        return
    options = sorted({key for one in reached for key in _keys_read(one.tree)})
    if any(one.bundled and one.name.endswith("deck.html") for one in reached):
        options = sorted({*options, *_DECK_KEYS})
    # A key is also a variable, though no bundled template reads it so.
    variables = {name.name for one in own for name in one.tree.find_all(nodes.Name)}
    with Report() as report:
        for key in document.given:
            # Templates of one's own may well leave a key unread, but not one that is nearly read.
            if key not in {*options, *variables} and (not own or nearest(key, options, 0.8)):
                hint = suggest(key, options) if options else "it takes nothing; remove this"
                report.add(f'{document.template} takes no "{key}"', key.at, hint)


def _keys_read(tree: nodes.Template) -> Iterator[str]:
    for node in tree.find_all(nodes.Getattr):
        if _is_given(node.node) and not hasattr(dict, node.attr):
            yield node.attr


def _may_read_anything(template: Parsed) -> bool:
    """Tell whether a template loops over `given` or hands it on, and so may read any key."""
    uses = sum(map(_is_given, template.tree.find_all(nodes.Name)))
    return template.loads_unknown or uses > len(list(_keys_read(template.tree)))


def _is_given(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Name) and node.name == "given"
