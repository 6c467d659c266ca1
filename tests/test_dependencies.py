"""pyproject.toml declares every library that the package imports."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

PROJECT = Path(__file__).parents[1]


def imported_modules():
    for file in (PROJECT / "goblinprint").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_import_is_declared():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    declared, owners = set(map(plain, project["dependencies"])), packages_distributions()
    modules = {name.partition(".")[0] for name in imported_modules()}
    # `goblinprint setup` installs rattler for itself.
    libraries = modules - sys.stdlib_module_names - {"goblinprint", "rattler"}
    assert "weasyprint" in libraries
    assert [one for one in libraries if declared.isdisjoint(map(plain, owners[one]))] == []
