"""Fetches a private Pango from conda-forge into the user's data folder, whole or not at all.

py-rattler does the work. It is large and seldom needed, so it is installed for the moment only.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.pango.find import install_command, private_prefix

RATTLER = "py-rattler>=0.20,<1"
"""The same as the `fetch` extra of pyproject.toml."""


def fetch_pango(say: Callable[[str], None]) -> Path:
    """Fetch the libraries, check that they load, and only then move them into place."""
    prefix = private_prefix()
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix="fetching-", dir=prefix.parent, ignore_cleanup_errors=True
        ) as name:
            scratch = Path(name)
            if not find_spec("rattler"):
                say("Getting the downloader…")
                install = [*_pip_install(scratch), "--target", str(scratch / "tools"), RATTLER]
                _run(install, "the downloader could not be had from PyPI: ")
            say(f"Fetching Pango from conda-forge into {prefix}…")
            paths = [str(scratch / "tools"), *filter(None, [os.environ.get("PYTHONPATH")])]
            download = [sys.executable, "-m", "goblinprint.pango.download", name]
            _run(download, PYTHONPATH=os.pathsep.join(paths))
            if prefix.exists():
                prefix.rename(scratch / "replaced")
            (scratch / "pango").rename(prefix)
    except OSError as failure:
        raise _failed(f"{failure.strerror}: {failure.filename or prefix}") from None
    return prefix


def _pip_install(scratch: Path) -> list[str]:
    """Return a command that installs wheels. An environment made by uv or pipx may have no pip."""
    python = sys.executable
    if not find_spec("pip"):
        if uv := shutil.which("uv"):
            return [uv, "pip", "install", "--quiet", "--only-binary=:all:", "--python", python]
        _run([python, "-m", "venv", str(scratch / "pip")])
        python = str(scratch / "pip" / ("Scripts" if sys.platform == "win32" else "bin") / "python")
    quiet = "--quiet", "--disable-pip-version-check", "--no-input"
    return [python, "-m", "pip", "install", *quiet, "--only-binary=:all:", "--retries=1"]


def _run(command: list[str], step: str = "", /, **variables: str) -> None:
    """Run a step. Its progress shows, and the last line of its errors explains a failure."""
    done = subprocess.run(
        command, stderr=subprocess.PIPE, text=True, errors="replace", env=os.environ | variables
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"a step ended with status {done.returncode}"]
        raise _failed(step + lines[-1].strip().removeprefix("ERROR: ")[:300])


def _failed(reason: str) -> GoblinprintError:
    hint = f"check the network and try again, or install it yourself with: {install_command()}"
    return error(f"Pango could not be fetched ({reason})", hint=hint)
