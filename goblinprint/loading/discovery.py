"""Finds a pack, and the files that belong to it."""

import re
from pathlib import Path

from goblinprint import bundle
from goblinprint.diagnostics import GoblinprintError, error, suggest, whole_file
from goblinprint.loading.files import display_path, find_file, read_source
from goblinprint.model.base import Text, span_of
from goblinprint.model.pack import SECTIONS

STANDARD_DOCUMENTS = bundle.TEMPLATES / "documents.yaml"
_NOT_CONTENT = {"templates", "art", "fonts", "output", "__MACOSX"}
_LITTER = re.compile(r"^[.~#]|conflicted copy|\.sync-conflict")
_SECTION = re.compile(r"""^(?:\{ *)?["']?(\w[\w .-]*?)["']? *:""", re.MULTILINE)


def locate(name: str | Path, beside: Path = Path()) -> Path:
    """Return the path of a bundled game, a folder or a YAML file."""
    if isinstance(name, str) and name.lower() in bundle.games():
        return bundle.CONTENT / name.lower()
    try:
        path = beside / Path(name).expanduser()
        if str(name) and path.exists():
            return path.resolve()
    except (OSError, ValueError, RuntimeError):
        pass
    hint = suggest(str(name), bundle.games(), "give the path of a pack's folder or file")
    raise error(f'there is no game, folder or file called "{name}"', span_of(name), hint)


def locate_named(name: Text, beside: Path) -> Path:
    """Locate the pack that a file names. Anything else is refused: a stranger may have named it."""
    path = locate(name, beside)
    if not is_pack(path):
        hint = "name a bundled game, a pack's YAML file, or the folder that holds it"
        raise error(f'"{name}" is not a pack', name.at, hint)
    return path


def folder_of(pack: Path) -> Path:
    return pack if pack.is_dir() else pack.parent


def search_path(pack: Path) -> tuple[Path, ...]:
    """Return the folders of the pack's own templates, art, fonts and chapters."""
    folder = folder_of(pack)
    if folder.parent == bundle.CONTENT:
        return bundle.TEMPLATES / folder.name, folder
    templates = folder / "templates"
    return (folder,) if templates.is_symlink() else (templates, folder)


def spreadsheet(name: Text, folder: Path) -> Path:
    if not (found := find_file(name, (folder,))):
        raise error(f'there is no file "{name}" in this pack', name.at)
    return found[0]


def _reading_order(path: Path) -> tuple[object, ...]:
    """Sort the main files first, since the order of files is the order of documents."""
    return path.stem != "pack", path.stem != "documents", path.parts


def pack_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return [folder]
    found = []
    for path in sorted(folder.rglob("*"), key=_reading_order):
        parts = path.relative_to(folder).parts
        if parts[0] in _NOT_CONTENT or any(_LITTER.search(part) for part in parts):
            continue
        if _is_yaml(path) and not path.is_dir():
            if not find_file("/".join(parts), (folder,)):
                raise error("this link leads out of the pack", whole_file(display_path(path)))
            found.append(path)
    return found


def is_pack(path: Path) -> bool:
    """Tell a pack by the names of its sections, so that no error quotes some other file."""
    if path.is_dir():
        files = [file for file in _listing(path) if _is_yaml(file)]
        named = [file for file in files if file.stem.lower() == "pack"]
        return any(map(is_pack, named or files))
    try:
        text = read_source(path).text if _is_yaml(path) and path.is_file() else ""
    except GoblinprintError:
        return False
    keys = [key.lower() for key in _SECTION.findall(text)]
    known = [key for key in keys if key in ("pack", "source", "remove", *SECTIONS)]
    # One misspelt section among good ones is still a pack's mistake to report.
    return "pack" in keys or 2 * len(known) > len(keys)


def _listing(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return []


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not _LITTER.search(path.name)
