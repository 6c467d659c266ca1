"""What a pack offers to choose from: its documents, adventures, settings and picture."""

from dataclasses import replace
from typing import Any

from goblinprint import bundle
from goblinprint.build.context import BuildContext
from goblinprint.build.lineup import Pictures
from goblinprint.build.party_cards import PartyCards
from goblinprint.build.roles import finish_of, group_of, turn_tonight
from goblinprint.dice.ranges import find_band
from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.tables import title_of
from goblinprint.formula.text import literal
from goblinprint.formula.values import Flag
from goblinprint.markdown.inline import unmarked
from goblinprint.model.base import Text
from goblinprint.model.documents import Document
from goblinprint.model.pack import Pack, Setting
from goblinprint.paper.pages import CARDS, page_of
from goblinprint.paper.printers import printer, printer_names

_FACES_ON_A_COVER = 3


def catalogue_of(pack: Pack) -> dict[str, Any]:
    """Describe a pack without working anything out, so that a wrong setting cannot stop it."""
    content = pack.content
    documents = [_document(pack, name, one) for name, one in content.documents.items()]
    return {
        **_cover_words(pack),
        "noun": pack.noun,
        "has_characters": bool(content.character),
        "catalogue": sorted(documents, key=lambda document: document.pop("place")),
        "adventures": [_adventure(pack, name) for name in content.adventures],
        "adventure": pack.adventure and str(pack.adventure),
        "settings": [_control(name, setting) for name, setting in content.settings.items()],
        "printers": [(name, printer(name).title) for name in printer_names()],
        "card_sizes": list(CARDS),
    }


def cover_of(context: BuildContext) -> tuple[dict[str, Any], Pictures]:
    """Return a pack's title and colours with its cover's art, or else a few of its characters."""
    # A seed of its own gives each game different faces.
    context = BuildContext(replace(context.request, seed=context.request.pack.name))
    game, pictures, cards = context.game, context.pictures, PartyCards(context)
    covers = (
        one.given.get(Text(key))
        for one in game.content.documents.values()
        for key in ("finished_cover", "cover_art")
    )
    if game.recipe.fields and pictures.draws_portraits:
        numbers = range(1, _FACES_ON_A_COVER + 1)
        shown = [pictures.portrait(roll_character(game, number).record) for number in numbers]
    else:
        shown = [pictures.art(name) for name in [one for one in covers if isinstance(one, str)][:1]]
    return _cover_words(game.pack) | {"pictures": list(map(cards.picture, shown))}, cards.pictures


def _cover_words(pack: Pack) -> dict[str, Any]:
    theme = pack.content.theme
    return {
        "title": str(pack.title),
        "tagline": unmarked(pack.inherited("tagline")),
        "accent": str(theme.accent),
        "font": _bundled_font(theme.heading_font),
    }


def _bundled_font(family: str) -> str | None:
    """Return the name of a bundled family's regular file, or else of its bold one."""
    stems = (f"{family.replace(' ', '')}-{cut}.ttf".casefold() for cut in ("Regular", "Bold"))
    files = {path.name.casefold(): path.name for path in (bundle.TEMPLATES / "fonts").iterdir()}
    return next((files[name] for name in stems if name in files), None)


def _document(pack: Pack, name: str, document: Document) -> dict[str, Any]:
    """Describe a document, with its `place` in the print guide's order."""
    size, turn = page_of(document.page, "a4").kind, turn_tonight(pack, name)
    folded = document.fold != "none" and not document.each and size in ("half", "eighth")
    usual = "cards" if size == "card" else "booklet" if folded or document.fold == "booklet" else ""
    finish, tonight = finish_of(pack, name) or usual, turn is not None and not document.on_request
    return {
        "name": str(name),
        "title": title_of(name, document.title),
        "note": "" if "{{" in (document.note or "") else unmarked(document.note or ""),
        "template": str(document.template),
        "size": size,
        "finish": finish,
        "tonight": tonight,
        "usual": not document.on_request,
        "party": (document.role or name) in ("pregens", "pregen-cards") and bool(document.each),
        "adventure": document.adventure,
        "place": (0, turn) if tonight else (1, group_of(finish)),
    }


def _adventure(pack: Pack, name: Text) -> dict[str, Any]:
    spec = pack.content.adventures[name]
    books = (one.title for one in pack.content.documents.values() if one.adventure == name)
    title = title_of(name, next(books, None)) if "{{" in spec.title else str(spec.title)
    return {"name": str(name), "title": title, "rolled": bool(spec.generate)}


def _control(name: str, setting: Setting) -> dict[str, Any]:
    default, limits = literal(setting.default), find_band(setting.range or "")
    choices = list(map(str, setting.choices))
    if isinstance(default, Flag) and not choices:
        choices, default = ["yes", "no"], "yes" if default else "no"
    return {
        "name": str(name),
        "label": title_of(name),
        "note": str(setting.note or ""),
        "default": str(default),
        "choices": choices,
        "number": isinstance(default, int),
        "limits": list(limits) if limits else None,
    }
