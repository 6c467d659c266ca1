"""Roll goblins and print game nights. These names are the public API; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from goblinprint.api import (
        Cancelled,
        Chances,
        GoblinprintError,
        Kit,
        Pack,
        Printout,
        Problem,
        SavedParty,
        build,
        calibrate,
        check,
        counters,
        export,
        handout,
        impose,
        load,
        load_party,
        new,
        odds,
        pregens,
        reprint,
        roll,
        spread,
    )

__all__ = [
    "Cancelled", "Chances", "GoblinprintError", "Kit", "Pack", "Printout", "Problem", "SavedParty",
    "build", "calibrate", "check", "counters", "export", "handout", "impose", "load", "load_party",
    "new", "odds", "pregens", "reprint", "roll", "spread",
]  # fmt: skip

# The first import of the `build` package binds its name here, which would hide the function.
import_module("goblinprint.build")
del globals()["build"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `goblinprint --help` starts at once.
    if name in __all__:
        return getattr(import_module("goblinprint.api"), name)
    raise AttributeError(f"module 'goblinprint' has no attribute {name!r}")
