"""Where the bundled games and templates are, in a wheel or in a checkout."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"


def holds(file: str | Path | None) -> bool:
    """Tell whether a file is one of those that come with goblinprint."""
    if file is None:
        return False
    path = Path(file).resolve()
    return path.is_relative_to(CONTENT) or path.is_relative_to(TEMPLATES)


@cache
def folders() -> frozenset[Path]:
    """Return the bundled folders that a pack's files are looked for in."""
    return frozenset(
        [TEMPLATES, *(root / game for root in (CONTENT, TEMPLATES) for game in games())]
    )


def games() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/pack.yaml"))


def default_game() -> str:
    return (CONTENT / "default.txt").read_text("utf-8").strip()
