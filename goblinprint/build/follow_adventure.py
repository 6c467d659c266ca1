"""`--adventure`: rewrite a pack's documents so that the whole kit is for one adventure."""

import re
from dataclasses import replace
from typing import Any

from goblinprint.diagnostics import error, suggest
from goblinprint.engine.tables import title_of
from goblinprint.model.adventures import Adventure
from goblinprint.model.base import Text, span_of, tidy_key
from goblinprint.model.documents import HANDOUTS, HANDOUTS_TEMPLATE, Document, has_handouts
from goblinprint.model.pack import Pack

_BOOK, _MAP = "adventure", "adventure-map"
_ROLE_OF_TEMPLATE = {"adventure.html": _BOOK, "players-map.html": _MAP}
_MENTION = re.compile(r"\badventures\.(\w+)")
_WHOLE_DECK = re.compile(r"adventures?(?:\.\w+)?\.(enemies|counters)")


def for_adventure(pack: Pack, asked: str) -> Pack:
    """Return the pack with its documents rewritten for the adventure of this name or title.

    Other adventures' documents are then made only on request. Those of the usual adventure are
    reused for the chosen one, wherever it has none of that kind.
    """
    chosen, usual, written = _find(pack, asked), pack.adventure, pack.content.documents
    owners = {name: _owner(document) for name, document in written.items()}
    kinds = {name: _kind(name, document, owners[name]) for name, document in written.items()}
    own = {kinds[name]: written[name] for name in reversed(written) if owners[name] == chosen}
    documents = {}
    for name, document in written.items():
        owner, kind = owners[name], kinds[name]
        if owner == usual != chosen and kind not in own:
            document = _rewritten_for(pack, name, document, chosen)
        elif owner == usual != chosen:
            document = replace(own[kind], on_request=True)
        elif owner not in (None, chosen):
            document = replace(document, on_request=True)
        elif owner and document.template == HANDOUTS_TEMPLATE:
            document = replace(document, on_request=False)
        if not _has_something(document, kind, pack.content.adventures[chosen]):
            document = replace(document, on_request=True)
        if owner and kind in (_BOOK, _MAP, HANDOUTS):
            document = replace(document, role=kind)  # type: ignore[arg-type]
        documents[name] = document
    content = replace(pack.content, documents=documents)
    return replace(pack, content=content, digest=f"{pack.digest}-{chosen}", chosen_adventure=chosen)


def _find(pack: Pack, asked: str) -> Text:
    adventures = pack.content.adventures
    for name, spec in adventures.items():
        if tidy_key(asked) in (name, tidy_key(spec.title)):
            return name
    hint = suggest(asked, adventures) if adventures else "write one under `adventures`"
    raise error(f'{pack.name} has no adventure "{asked}"', hint=hint)


def _owner(document: Document) -> str | None:
    """Return the one adventure that a document names, if there is just one."""
    if document.adventure:
        return document.adventure
    named = set(_MENTION.findall(repr((document.each, document.given))))
    return named.pop() if len(named) == 1 else None


def _kind(name: str, document: Document, owner: str | None) -> str:
    """Say what a document is, in words that would fit the same document of another adventure."""
    if role := document.role or _ROLE_OF_TEMPLATE.get(document.template):
        return role
    if document.is_handout and document.adventure:
        return HANDOUTS
    if name in (_BOOK, _MAP):
        return name
    if document.adventure and tidy_key(name) == owner:
        return _BOOK
    return f"{document.template} {_MENTION.sub('', document.each or '')}"


def _rewritten_for(pack: Pack, name: str, document: Document, chosen: Text) -> Document:
    def renamed(value: Any) -> Any:
        if isinstance(value, str) and _MENTION.search(value):
            return Text.typed(_MENTION.sub(f"adventures.{chosen}", value), span_of(value))
        return [*map(renamed, value)] if isinstance(value, list) else value

    given = {key: chosen if key == "adventure" else renamed(v) for key, v in document.given.items()}
    old, new = (pack.content.adventures[Text(one)].title for one in (pack.adventure, chosen))
    title = title_of(name, document.title).replace(old, title_of(chosen) if "{{" in new else new)
    # Another adventure is another length.
    pages = None if document.page == "half" else document.pages
    return replace(
        document, title=Text(title), given=given, each=renamed(document.each), pages=pages
    )


def _has_something(document: Document, kind: str, spec: Adventure) -> bool:
    """Return False for a map or handouts that an adventure lacks, or a deck that would be empty."""
    if kind == HANDOUTS and document.adventure:
        return has_handouts(spec)
    if spec.generate:
        return True
    if kind == _MAP:
        return bool(spec.links or spec.as_mapping().get("map"))
    if deck := _WHOLE_DECK.fullmatch(document.each or ""):
        met = (room.get(deck[1]) for room in spec.rooms if isinstance(room, dict))
        return bool(getattr(spec, deck[1]) or any(met))
    return True
