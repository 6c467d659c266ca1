"""Expands the short forms of a pack's `sheet`, and makes its documents follow it."""

from typing import Any, get_args

from goblinprint.diagnostics import error, suggest
from goblinprint.loading.entries import tidied
from goblinprint.model.base import Keyed, Text, keyed, span_of
from goblinprint.model.documents import Role
from goblinprint.model.sheet import Drawing

_READY_MADE = {
    "sheet": "generic/sheet.html",
    "pregens": "generic/sheet.html",
    "pregen-cards": "generic/pregen-card.html",
}


def full_sheet_item(key: str, item: Any) -> Any:
    """Return one key of `sheet` with its short forms written out."""
    if key == "top":
        return _fields(item)
    if key == "groups" and isinstance(item, dict):
        return keyed({title: _group(title, group) for title, group in item.items()}, span_of(item))
    return item


def _group(title: Text, given: Any) -> Keyed:
    group = tidied(given) if isinstance(given, dict) else keyed({"fields": given}, title.at)
    if "fields" in group:
        group["fields"] = _fields(group["fields"])
    return group


def _fields(given: Any) -> Keyed:
    """Read names, or names with how each is drawn, from a list, a mapping or one line."""
    if isinstance(given, str):
        names = filter(None, map(str.strip, given.split(",")))
        given = [Text.typed(name, span_of(given)) for name in names]
    found = keyed({}, span_of(given))
    for item in given if isinstance(given, list) else [given or {}]:
        if isinstance(item, list):
            raise error("a field is a name, and this is a list", span_of(item), "remove the [ ]")
        for name, how in item.items() if isinstance(item, dict) else [(item, "")]:
            if name in found:
                raise error(f'"{name}" is listed twice', span_of(name))
            found[name] = _field(how, name)
    return found


def _field(how: Any, name: Text) -> Any:
    if isinstance(how, dict):
        return how
    if isinstance(how, list):
        return keyed({"ticks": how}, span_of(how))
    if not how or how.isdecimal():
        return keyed({"lines": how} if how else {}, span_of(name))
    if how.lower() not in (ways := get_args(Drawing)):
        raise error(f'a field cannot be drawn as "{how}"', span_of(how), suggest(how, ways))
    return keyed({"as": how.lower()}, span_of(how))


def use_ready_made_sheets(documents: dict[str, Any], own: Any, standard: dict[str, Any]) -> None:
    """Replace a parent's own sheets with ready-made ones, since only those follow a `sheet`."""
    for name, template in _READY_MADE.items():
        if name in documents and name not in own:
            kept = {key: value for key, value in documents[name].items() if key == "count"}
            whole = {**standard[name], **kept, "template": Text(template)}
            documents[name] = keyed(whole, standard[name].at)


def put_pregens_on_form(documents: dict[str, Any]) -> None:
    """Print the pregens on the pack's own form for `characters`, unless it says otherwise."""
    every = {name: one for name, one in documents.items() if isinstance(one, dict)}
    usual = every.get("pregens", {})
    if "form" in usual or any(one.get("role") == "pregens" for one in every.values()):
        return
    for name, one in reversed(every.items()):
        has_role = "role" in one or name in get_args(Role)
        if "form" in one and one.get("each") == "characters" and not has_role:
            count = {key: value for key, value in usual.items() if key == "count"}
            documents[name] = keyed({"role": Text("pregens"), **count, **one}, span_of(one))
            if usual:
                documents["pregens"] = keyed({"tonight": Text("no"), **usual}, span_of(usual))
            return


def apply_sheet_layout(sheet: dict[str, Any], documents: dict[str, Any]) -> None:
    """Give the layout's `page` and `per` to each document that prints the ready-made sheet."""
    for name, document in documents.items():
        template = document.get("template") if isinstance(document, dict) else None
        if template in ("sheet.html", _READY_MADE["sheet"]):
            more = {"page": sheet["page"]} if sheet.get("page") else {}
            if (per := sheet.get("per")) and isinstance(per, str) and "each" in document:
                field = Text.typed(f"maybe(this[{per!r}])", span_of(per))
                more["variant"] = {"sheet_for": field}
            documents[name] = keyed(more | document, span_of(document))
