"""Check every bundled game's `--for digital` documents against PDF/UA-1, with veraPDF.

Given folders, it checks the PDFs in them instead of building any.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import goblinprint
from goblinprint import bundle

BUILD = [sys.executable, "-m", "goblinprint", "build", "--all", "--for", "digital"]
FORMS = ["--fillable", "--only", "sheet", "--only", "pregens"]
NO_VERAPDF = """verapdf is not on PATH. Get it from https://verapdf.org, or from conda-forge:
  micromamba create -n verapdf -c conda-forge verapdf && micromamba activate verapdf"""


def built(folder: Path) -> list[Path]:
    packs = map(goblinprint.load, bundle.games())
    documents = [item for pack in packs for item in pack.content.documents.items()]
    extras = [f"--only={name}" for name, document in documents if document.on_request]
    for name, more in {"plain": [], "on-request": extras, "fillable": FORMS}.items():
        command = [*BUILD, *more, "--seed", "accessibility", "-o", str(folder / name)]
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
            sys.exit("the documents could not be built")
    return [folder]


def faults(files: list[Path]) -> dict[str, list[str]]:
    """The broken rules of each file that veraPDF reports on."""
    command = ["verapdf", "--flavour", "ua1", "--format", "json", *map(str, files)]
    answer = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    found = {}
    for job in json.loads(answer)["report"]["jobs"]:
        results = job.get("validationResult")
        found[job["itemDetails"]["name"]] = (
            [
                f"{rule['clause']}-{rule['testNumber']} ({rule['failedChecks']} times): "
                f"{rule['description']}"
                for result in results
                for rule in result["details"]["ruleSummaries"]
            ]
            if results
            else ["veraPDF could not read it"]
        )
    return found


def main() -> int:
    if not shutil.which("verapdf"):
        sys.exit(NO_VERAPDF)
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(name) for name in sys.argv[1:]] or built(Path(scratch))
        files = sorted(file for folder in folders for file in folder.rglob("*.pdf"))
        if not files:
            sys.exit("there are no PDFs to check")
        found = faults(files)
    for name, broken in found.items():
        for rule in broken:
            print(f"{name.removeprefix(scratch)}: {rule}")
    passed = sum(not broken for broken in found.values())
    print(f"{passed} of {len(files)} files pass veraPDF's PDF/UA-1 checks")
    return passed != len(files)


if __name__ == "__main__":
    sys.exit(main())
