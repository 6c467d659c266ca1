"""A misspelt key under `with`, which no template would ever read."""

import re

from goblinprint import bundle
from goblinprint.diagnostics import Report, suggest
from goblinprint.model.documents import Document
from goblinprint.render.supplies.assets import Assets

_KNOWN = {"zine.html": ["zine.html"], "deck.html": ["deck.html", "card-back.html"]}
"""Templates that read `with` only as `given.name`, and only in these files."""


def refuse_unread(assets: Assets, document: Document) -> None:
    """Call it after the template has run, so that the files that it includes are known."""
    files = _KNOWN.get(document.template, [])
    if not document.given or not files or (document.back and document.back not in files):
        return
    texts = "".join(assets.source(file).text for file in files)
    names = sorted(set(re.findall(r"\bgiven\.(\w+)", texts)))
    with Report() as report:
        for key in document.given:
            if key not in names and not _in_own_template(assets, key):
                report.add(f'{document.template} takes no "{key}"', key.at, suggest(key, names))


def _in_own_template(assets: Assets, key: str) -> bool:
    read = assets.reads(lambda name: name.endswith((".html", ".css")))
    for question in filter(read.get, read):
        skip, _, name = question.partition(":")
        own = not assets.path(name, int(skip)).is_relative_to(bundle.TEMPLATES)
        if own and key in assets.source(name, int(skip)).text:
            return True
    return False
