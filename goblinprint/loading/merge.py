"""A pack's files and its parents', merged and converted to the model."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from goblinprint.diagnostics import error
from goblinprint.formula.slugs import slug
from goblinprint.loading.discovery import locate_named
from goblinprint.loading.error_recovery import ErrorRecovery
from goblinprint.loading.inheritance import inherit
from goblinprint.loading.sections import OwnFiles, Sections, read_own_files
from goblinprint.loading.sheets import (
    apply_sheet_layout,
    put_pregens_on_form,
    use_ready_made_sheets,
)
from goblinprint.loading.validation import mend_unknown_keys, validated
from goblinprint.model.base import Text, span_of
from goblinprint.model.documents import (
    BATTLE_MAP,
    HANDOUTS,
    HANDOUTS_TEMPLATE,
    Document,
    has_handouts,
)
from goblinprint.model.pack import SECTIONS, Content
from goblinprint.paper.pages import BOOK

_ROLLED_FROM = ("values", "lists", "tables", "adventures")


def merged(
    chain: dict[Path, OwnFiles], standard: OwnFiles, recovery: ErrorRecovery | None
) -> tuple[Content, dict[str, str]]:
    """Merge a pack with its parents, and return its content and `Pack.rollable`."""
    sections: Sections = {section: {} for section in SECTIONS}
    for own in reversed(chain.values()):
        first_layout = own.sections["sheet"] and not sections["sheet"]
        sections = inherit(sections, own)
        if not own.about.extends:
            _add_standard_documents(sections, standard.sections["documents"])
        elif first_layout:
            documents = (one["documents"] for one in (sections, own.sections, standard.sections))
            use_ready_made_sheets(*documents)
    if sections["adventures"] and BATTLE_MAP not in map(str.casefold, sections["documents"]):
        offered = standard.sections["documents"].items()
        sections["documents"] |= {name: one for name, one in offered if name == BATTLE_MAP}
    apply_sheet_layout(sections["sheet"], sections["documents"])
    put_pregens_on_form(sections["documents"])
    _apply_trim(sections["theme"].get("trim"), sections["documents"])
    _refuse_namesakes(sections["documents"])
    if recovery:
        recovery.unknown_keys += mend_unknown_keys(Content, sections)
    items = {name: item for section in _ROLLED_FROM for name, item in sections[section].items()}
    items["character"] = sections["character"]
    rollable = {str(name): json.dumps(item, ensure_ascii=False) for name, item in items.items()}
    return _with_handouts(validated(Content, sections)), rollable


def _with_handouts(content: Content) -> Content:
    """Add a document for each adventure's handouts, unless the pack has written one."""
    documents = dict(content.documents)
    printed = [one.adventure for one in documents.values() if one.adventure in content.adventures]
    for name, spec in content.adventures.items():
        done = any(one.is_handout and one.adventure == name for one in documents.values())
        is_usual = name == [*printed, *content.adventures][0]
        taken = set(map(str.casefold, documents))
        called = HANDOUTS if is_usual and HANDOUTS not in taken else f"{slug(name)}-{HANDOUTS}"
        if has_handouts(spec) and not done and called not in taken:
            title = name.replace("_", " ").capitalize() if "{{" in spec.title else spec.title
            documents[Text.typed(called, name.at)] = Document(
                title=Text(f"{title}, the handouts"),
                template=Text(HANDOUTS_TEMPLATE),
                source=spec.source,
                given={Text("adventure"): name},
                note=Text("keep each hidden until the adventure gives it"),
                role="handouts" if is_usual and called != HANDOUTS else None,
                on_request=not (is_usual or name in printed),
                pictures=True,
                at=name.at,
            )
    return replace(content, documents=documents)


def _apply_trim(trim: Any, documents: dict[str, Any]) -> None:
    """Give the theme's `trim` to each book on half or full pages."""
    for one in documents.values() if isinstance(trim, str) else ():
        is_book = isinstance(one, dict) and one.get("chapters")
        is_book = is_book and one.get("template") not in ("handout.html", HANDOUTS_TEMPLATE)
        if is_book and str(one.get("page", "full")).lower() in ("half", "full"):
            one["page"] = Text.typed(trim + BOOK, span_of(trim))


def _refuse_namesakes(documents: dict[str, Any]) -> None:
    """Refuse names that differ only in case, which Windows and macOS take for one file."""
    seen: dict[str, str] = {}
    for name in documents:
        if (first := seen.setdefault(name.casefold(), name)) != name:
            message = f'the documents "{first}" and "{name}" differ only in case'
            raise error(message, span_of(name), "rename one; or spell them alike to replace it")


def read_chain(path: Path, recovery: ErrorRecovery | None) -> dict[Path, OwnFiles]:
    chain = {path: (own := read_own_files(path, recovery))}
    while parent := own.about.extends:
        path = locate_named(parent, own.folder)
        if path in chain:
            raise error("this pack extends itself", parent.at, "a parent cannot extend its child")
        chain[path] = own = read_own_files(path, recovery)
    return chain


def _add_standard_documents(sections: Sections, standard: dict[str, Any]) -> None:
    """Add the usual documents to a game, or a printout to a pack of bare tables."""
    documents = sections["documents"]
    if sections["character"]:
        wanted = ["sheet", "pregens", "pregen-cards", "reference", "screen"]
    else:
        wanted = ["tables"] if (sections["tables"] or sections["lists"]) and not documents else []
    if missing := [name for name in wanted if name not in documents]:
        sections["documents"] = {name: standard[name] for name in missing} | documents
