"""Imports WeasyPrint, with the text libraries that were found and none of the system's fonts."""

import ctypes
import os
import re
import warnings
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from goblinprint.diagnostics import GoblinprintError
from goblinprint.pango.find import MISSING, find_libraries


@cache
def weasyprint() -> ModuleType:
    """Import WeasyPrint, or say how to get the Pango that it needs."""
    from unittest.mock import patch

    from cffi import FFI

    if not (libraries := find_libraries()):
        raise GoblinprintError(MISSING)
    dlopen = FFI.dlopen

    def open_found(ffi: Any, name: str, flags: int = 0) -> Any:
        # WeasyPrint asks by bare name, which finds neither a private Pango nor Homebrew's.
        if file := libraries.files.get(re.split(r"-\d|\.", name.removeprefix("lib"))[0]):
            return dlopen(ffi, file, flags)
        raise OSError(name)

    with patch.object(FFI, "dlopen", open_found), no_system_fonts(), warnings.catch_warnings():
        # It warns that it has no fonts, and of a missing HarfBuzz-Subset, which it can do without.
        warnings.simplefilter("ignore")
        import weasyprint as library

        # Pango would do this later, in a thread, and complain if the system has no configuration.
        ctypes.CDLL(libraries.files["fontconfig"]).FcInit()
    module: ModuleType = library
    return module


def no_system_fonts() -> AbstractContextManager[object]:
    """Give Fontconfig an empty configuration, so that it neither scans fonts nor complains."""
    from unittest.mock import patch

    return patch.dict(os.environ, FONTCONFIG_FILE=str(Path(__file__).with_name("fonts.conf")))


def text_libraries() -> tuple[str, ...]:
    """Return what a cached layout depends on: the libraries' versions, and which are present."""
    found = find_libraries()
    return (found.pango, found.harfbuzz, *found.files) if found else ()
