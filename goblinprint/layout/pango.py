"""WeasyPrint's import, which fails when the system lacks Pango. Run this module to check."""

import contextlib
import ctypes
import io
import sys
from functools import cache
from types import ModuleType

from goblinprint.diagnostics import GoblinprintError, error

_FIXES = {
    "darwin": 'brew install pango; export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
}
_LIBRARIES = [
    ((f"lib{name}.so.0", f"lib{name}.0.dylib", f"lib{name}-0.dll"), function)
    for name, function in [
        ("pango-1.0", "pango_version_string"),
        ("harfbuzz", "hb_version_string"),
        ("harfbuzz-subset", "hb_version_string"),
    ]
]


@cache
def weasyprint() -> ModuleType:
    try:
        # Without Pango the import prints a banner before it fails.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint as library
    except OSError:
        fix = _FIXES.get(sys.platform, _FIXES["linux"])
        raise error(f"making PDFs needs the Pango library; install it with: {fix}") from None
    module: ModuleType = library
    return module


@cache
def text_libraries() -> tuple[str, ...]:
    """The versions of the system libraries that shape text, found without importing WeasyPrint."""
    return tuple(_version(names, function) for names, function in _LIBRARIES)


def _version(names: tuple[str, ...], function: str) -> str:
    for name in names:
        with contextlib.suppress(OSError, AttributeError):
            ask = getattr(ctypes.CDLL(name), function)
            ask.restype = ctypes.c_char_p
            return str(ask().decode())
    return ""


if __name__ == "__main__":
    try:
        weasyprint()
    except GoblinprintError as failure:
        sys.exit(str(failure))
