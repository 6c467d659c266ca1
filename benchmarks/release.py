"""The release that the benchmarks compare with, installed beside the working tree."""

import shutil
import subprocess
import sys
import venv
import zipfile
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path

COMMIT = "1c45c54"
ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / f"release-{COMMIT}"
SOURCE = FOLDER / "source"
KIT = (
    "pregens", "reference", "sheet", "counters", "adventure", "adventure-map", "warren",
    "warren-page", "items", "spells", "enemies", "pregen-cards", "standees", "miniatures",
    "screen", "screen-art", "encounters", "tokens", "rules",
)  # fmt: skip
"""The documents of its Goblindom kit."""


def installed() -> Path:
    """Return its Python. Libraries have the working tree's versions, so only our code differs."""
    python, stamp = FOLDER / "venv" / "bin" / "python", FOLDER / "installed.txt"
    others = (one for one in distributions() if one.name != "goblinprint")
    versions = "\n".join(sorted({f"{one.name}=={one.version}" for one in others}))
    if stamp.exists() and stamp.read_text() == versions:
        return python
    print(f"Installing {COMMIT} in {FOLDER.relative_to(ROOT)}", file=sys.stderr)
    archive = subprocess.run(
        ["git", "archive", "--format=zip", COMMIT], cwd=ROOT, stdout=subprocess.PIPE, check=False
    )
    if archive.returncode:
        sys.exit(f"this needs a clone that has commit {COMMIT}; try: git fetch --unshallow")
    shutil.rmtree(FOLDER, ignore_errors=True)
    zipfile.ZipFile(BytesIO(archive.stdout)).extractall(SOURCE)
    venv.create(FOLDER / "venv", with_pip=True, symlinks=True)
    (wanted := FOLDER / "versions.txt").write_text(versions)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", wanted, SOURCE], stdout=sys.stderr):
        sys.exit(f"{COMMIT} could not be installed")
    wanted.rename(stamp)
    return python
