"""Fuzz one parser with atheris: run.py TARGET SECONDS FOLDER.

It carries on after a fault, and keeps one input for each in FOLDER/faults.
"""

import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["goblinprint"]):
    from targets import TARGETS

    from goblinprint.diagnostics import GoblinprintError

name, seconds, folder = sys.argv[1], sys.argv[2], Path(sys.argv[3])
target, corpus, faults = TARGETS[name], folder / name, folder / "faults"
seen: set[str] = set()


def attempt(data: bytes) -> None:
    try:
        target.attempt(data)
    except GoblinprintError as failure:
        str(failure)
    except Exception as failure:
        ours = [f for f in traceback.extract_tb(failure.__traceback__) if "site-" not in f.filename]
        fault = f"{name}-{type(failure).__name__}-{Path(ours[-1].filename).stem}-{ours[-1].lineno}"
        if fault not in seen:
            seen.add(fault)
            (faults / fault).write_bytes(data)
            traceback.print_exc()


for made in (corpus, faults):
    made.mkdir(parents=True, exist_ok=True)
for number, example in enumerate(target.examples):
    (corpus / f"example-{number}").write_text(example, "utf-8")
words = folder / f"{name}.dict"
escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words)
words.write_text("".join(f'"{word}"\n' for word in escaped))
flags = {
    "max_total_time": seconds,
    "max_len": target.longest,
    "dict": words,
    "artifact_prefix": f"{faults}/",
    "print_final_stats": 1,
    "verbosity": 0,
}
atheris.Setup([sys.argv[0], str(corpus), *(f"-{k}={v}" for k, v in flags.items())], attempt)
atheris.Fuzz()
