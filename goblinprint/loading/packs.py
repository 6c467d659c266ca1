"""Find a pack and its parents, and merge them into the model."""

import json
from pathlib import Path

from goblinprint import bundle
from goblinprint.diagnostics import Report, error, suggest, whole_file
from goblinprint.limits import bounded
from goblinprint.loading.files import shown
from goblinprint.loading.inheritance import inherit
from goblinprint.loading.sections import SECTIONS, OwnFiles, Sections, is_pack, read_own_files
from goblinprint.loading.validation import drop_unknown_keys, validated
from goblinprint.model.base import Text, place_of
from goblinprint.model.pack import Content, Pack

_SECONDS_TO_READ = 20
_ROLLED_FROM = ("values", "lists", "tables", "adventures")


def locate(name: str | Path, beside: Path = Path()) -> Path:
    """A bundled game by its name, else a folder or a YAML file."""
    if isinstance(name, str) and name.lower() in bundle.games():
        return bundle.CONTENT / name.lower()
    try:
        path = beside / Path(name).expanduser()
        if str(name) and path.exists():
            return path.resolve()
    except (OSError, ValueError, RuntimeError):
        pass
    hint = suggest(str(name), bundle.games()) + " Or give the path of a pack's folder or file."
    raise error(f'there is no game, folder or file called "{name}"', place_of(name), hint)


def locate_named(name: Text, beside: Path) -> Path:
    """The pack that a file names. A stranger may have written that, so nothing else will do."""
    path = locate(name, beside)
    if not is_pack(path):
        hint = "name a bundled game, a pack's YAML file, or the folder that holds it"
        raise error(f'"{name}" is not a pack', name.at, hint)
    return path


def load_pack(name: str | Path, report: Report | None = None) -> Pack:
    """With a `report`, unknown keys are noted in it and passed over."""
    path = locate(name)
    at, bundled = whole_file(shown(path)), path.parent == bundle.CONTENT
    with bounded("reading this pack", at, trusted=bundled, seconds=_SECONDS_TO_READ):
        return _loaded(path, report)


def _loaded(path: Path, report: Report | None) -> Pack:
    chain = _chain(path)
    sections: Sections = {section: {} for section in SECTIONS}
    for own in reversed(chain.values()):
        sections = inherit(sections, own)
        if not own.about.extends:
            _add_standard_documents(sections)
    if report:
        report.problems += drop_unknown_keys(Content, sections)
    path = next(iter(chain))
    items = {name: item for section in _ROLLED_FROM for name, item in sections[section].items()}
    items["character"] = sections["character"]
    return Pack(
        name=path.name if path.is_dir() else path.stem,
        path=path,
        lineage=tuple(own.about for own in chain.values()),
        ancestry=tuple(chain),
        content=validated(Content, sections),
        folders=(*(f for own in chain.values() for f in _folders(own)), bundle.TEMPLATES),
        sources=tuple(source for own in chain.values() for source in own.sources),
        rollable={str(name): json.dumps(item, ensure_ascii=False) for name, item in items.items()},
    )


def _chain(path: Path) -> dict[Path, OwnFiles]:
    chain = {path: (own := read_own_files(path))}
    while parent := own.about.extends:
        path = locate_named(parent, own.folder)
        if path in chain:
            raise error("this pack extends itself", parent.at, "a parent cannot extend its child")
        chain[path] = own = read_own_files(path)
    return chain


def _folders(own: OwnFiles) -> tuple[Path, ...]:
    if own.folder.parent == bundle.CONTENT:
        return bundle.TEMPLATES / own.folder.name, own.folder
    templates = own.folder / "templates"
    return (own.folder,) if templates.is_symlink() else (templates, own.folder)


def _add_standard_documents(sections: Sections) -> None:
    """A game gets the usual documents, and bare tables a printout, without asking."""
    documents = sections["documents"]
    if sections["character"]:
        wanted = ["sheet", "pregens", "pregen-cards", "reference", "screen"]
    else:
        wanted = ["tables"] if (sections["tables"] or sections["lists"]) and not documents else []
    if missing := [name for name in wanted if name not in documents]:
        standard = read_own_files(bundle.TEMPLATES / "documents.yaml").sections["documents"]
        sections["documents"] = {name: standard[name] for name in missing} | documents
