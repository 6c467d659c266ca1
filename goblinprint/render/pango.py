"""WeasyPrint's import, which fails when the system lacks Pango. Run this module to check."""

import contextlib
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


if __name__ == "__main__":
    try:
        weasyprint()
    except GoblinprintError as failure:
        sys.exit(str(failure))
