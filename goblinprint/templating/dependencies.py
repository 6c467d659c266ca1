"""The templates that a document can reach, parsed but not run."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jinja2 import meta, nodes

from goblinprint import bundle
from goblinprint.diagnostics import GoblinprintError
from goblinprint.model.documents import Document
from goblinprint.templating.environment import Templates

_LOADED_BY_CODE = {"chapters": "zine/parts.html", "each": "continued.html"}


class Parsed(NamedTuple):
    name: str
    tree: nodes.Template
    bundled: bool
    loads_unknown: bool
    """Whether it works out the name of a template as it runs."""


def referenced_templates(documents: Iterable[Document], templates: Templates) -> Iterator[Parsed]:
    names = list(dict.fromkeys(name for one in documents for name in _first_templates(one)))
    assert templates.loader
    for name in names:
        try:
            text, file, _ = templates.loader.get_source(templates, name)
        except GoblinprintError:
            # It is reported if the branch that asks for it is ever taken.
            continue
        with templates.placing_errors():
            tree = templates.parse(text, name, file)
        others = list(meta.find_referenced_templates(tree))
        paths = dict.fromkeys(templates.join_path(other, name) for other in others if other)
        names += [path for path in paths if path not in names]
        yield Parsed(name, tree, bundle.holds(file or ""), None in others)


def _first_templates(document: Document) -> list[str]:
    by_code = [file for key, file in _LOADED_BY_CODE.items() if getattr(document, key)]
    return [*filter(None, [document.template, document.back]), *by_code]
