"""The handouts that a pack's document names: in `chapters`, in `with`, or in an adventure."""

from collections.abc import Iterator, Mapping
from typing import Any

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Source, Span, error, suggest
from goblinprint.engine.adventure.resolve import room_of
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill
from goblinprint.formula.values import Record, get, listed, show, written_at
from goblinprint.model.base import Text, span_of
from goblinprint.model.documents import Document
from goblinprint.templating.handouts import Handout, HandoutSetter
from goblinprint.templating.selection import key_for


def handout_pages(
    context: RenderContext,
    document: Document,
    scope: Scope,
    page: Mapping[str, Any],
    given: Mapping[str, Any],
) -> list[dict[str, Any]]:
    size, art = (page["width"], page["height"]), context.pictures.art
    setter = HandoutSetter(context, size, lambda: listed(scope["characters"]), art)
    if not (handouts := list(_handouts(context, document, scope, given))):
        hint = "give it `chapters`, `with: {text: …}`, or an adventure that has `handouts`"
        raise error("this document has no handout to print", document.template.at, hint)
    return [page for handout in handouts for page in setter.pages(handout)]


def _handouts(
    context: RenderContext, document: Document, scope: Scope, given: Mapping[str, Any]
) -> Iterator[Handout]:
    style, face, text = (str(show(given[key])) for key in ("style", "face", "text"))
    for name in document.chapters:
        source = context.assets.source(name)
        filled = fill(Text.typed(source.text, Span(source, 1)), scope)
        yield Handout(Source(source.name, str(filled), source.path), style, face)
    if text:
        yield Handout(Source("", text), style, face, span_of(document.given.get(Text("text"))))
    if not given["adventure"]:
        return
    name = key_for(context.game.content.adventures, given["adventure"], "adventure", document.at)
    adventure = context.game.adventure(name)
    for one in listed(get(adventure, "handouts")):
        at = written_at(one)
        if not (isinstance(one, Record) and get(one, "text")):
            raise error("a handout needs a `text`", at, "write {name: The note, text: Run.}")
        if (room := get(one, "room")) and not room_of(one, adventure["rooms"]):
            hint = suggest(str(room), map(str, adventure["rooms"]))
            raise error(f'"{room}" is not among the rooms', at, hint)
        own_style, own_face, text = (str(show(get(one, key))) for key in ("style", "face", "text"))
        yield Handout(Source("", text), own_style or style, own_face or face, at)
