"""Where this computer's text libraries are, and their versions."""

import ctypes
import os
import platform
import sys
import sysconfig
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from goblinprint.diagnostics import Problem

MISSING = Problem(
    "making PDFs needs the Pango library, and this computer has none that works",
    hint="run `goblinprint setup`, which fetches a private copy",
)
OLDEST_PANGO = (1, 44)
# Each library's file name and ABI number. The first needs all the others, so a place with only
# some of them leaves none loaded, to clash with those of the next place.
_NEEDED = {
    "pangoft2": ("pangoft2-1.0", 0),
    "pango": ("pango-1.0", 0),
    "gobject": ("gobject-2.0", 0),
    "harfbuzz": ("harfbuzz", 0),
    "fontconfig": ("fontconfig", 1),
}
_OPTIONAL = {name: (name, 0) for name in ("harfbuzz-subset", "harfbuzz-vector")}
_INSTALL_COMMANDS = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
    "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0",
    "fedora": "sudo dnf install pango",
    "arch": "sudo pacman -S pango",
    "suse": "sudo zypper install libpango-1_0-0",
    "alpine": "sudo apk add pango",
}


@dataclass(frozen=True)
class TextLibraries:
    folder: Path | None
    """None if the system's loader finds them by name."""
    files: dict[str, str]
    """What to load for "pango", "harfbuzz" and so on."""
    pango: str
    harfbuzz: str

    @property
    def subsets_fonts(self) -> bool:
        """Whether HarfBuzz can subset fonts. If not, WeasyPrint uses fontTools, which is slower."""
        return "harfbuzz-subset" in self.files and _numbers(self.harfbuzz) >= (4, 1)


def private_prefix() -> Path:
    """Return the folder that `goblinprint setup` fetches into: one for each kind of processor."""
    from platformdirs import user_data_path

    base = os.environ.get("XDG_DATA_HOME")
    data = Path(base, "goblinprint") if base else user_data_path("goblinprint", appauthor=False)
    return data / f"pango-{sysconfig.get_platform().rpartition('-')[2]}"


def library_folder(prefix: Path) -> Path:
    """Return the folder in which a conda environment keeps its libraries."""
    return prefix / ("Library/bin" if sys.platform == "win32" else "lib")


def search_folders() -> list[Path | None]:
    """List the places to look, best first. None stands for the system's own search."""
    ours = [library_folder(private_prefix()), library_folder(Path(sys.prefix))]
    if sys.platform == "win32":
        names = [
            *os.environ.get("WEASYPRINT_DLL_DIRECTORIES", "").split(";"),
            *(rf"C:\msys64\{kind}\bin" for kind in ("ucrt64", "clang64", "clangarm64", "mingw64")),
            r"C:\Program Files\GTK3-Runtime Win64\bin",
            *os.get_exec_path(),
        ]
        return [*ours, *(Path(name) for name in names if Path(name).is_absolute())]
    # Homebrew's three homes, and MacPorts'.
    managers = "/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew", "/opt/local"
    return [*ours, None, *(Path(prefix, "lib") for prefix in managers)]


@cache
def find_libraries() -> TextLibraries | None:
    """Load the first whole set of libraries, without importing WeasyPrint."""
    return next(filter(None, map(load_libraries, search_folders())), None)


def load_libraries(folder: Path | None) -> TextLibraries | None:
    """Load the libraries in one place, or return None if any is missing, broken or too old."""
    files = {}
    for name, (stem, abi) in (_NEEDED | _OPTIONAL).items():
        if file := _load(folder, stem, abi):
            files[name] = file
        elif name in _NEEDED:
            return None
    pango = _version(files["pango"], "pango_version_string")
    if _numbers(pango) < OLDEST_PANGO:
        return None
    return TextLibraries(folder, files, pango, _version(files["harfbuzz"], "hb_version_string"))


def _load(folder: Path | None, stem: str, abi: int) -> str | None:
    names = {
        "win32": [f"lib{stem}-{abi}.dll", f"{stem}-{abi}.dll", f"{stem}.dll"],
        "darwin": [f"lib{stem}.{abi}.dylib"],
    }.get(sys.platform, [f"lib{stem}.so.{abi}"])
    for name in names:
        with suppress(OSError):
            file = str(folder / name) if folder else name
            ctypes.CDLL(file)
            return file
    return None


def _version(file: str, function: str) -> str:
    ask = getattr(ctypes.CDLL(file), function)
    ask.restype = ctypes.c_char_p
    return str(ask().decode())


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")[:2]))


def install_command() -> str:
    """Return the command with which this system's package manager installs Pango."""
    systems: list[str] = [sys.platform]
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        systems += [release["ID"], *release.get("ID_LIKE", "").split()]
    known = (_INSTALL_COMMANDS[system] for system in systems if system in _INSTALL_COMMANDS)
    return next(known, 'the package called "pango"')
