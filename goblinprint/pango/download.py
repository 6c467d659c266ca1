"""Downloads Pango into SCRATCH/pango. `fetch` runs this in a process that can import rattler."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

_CHECK = """
import pathlib, sys
from goblinprint.pango.find import library_folder, load_libraries
if not load_libraries(library_folder(pathlib.Path(sys.argv[1]))):
    sys.exit("what was fetched does not load on this computer")
"""


async def download(scratch: Path) -> None:
    """Solve for this computer and install. rattler checks each package against its checksum."""
    from rattler import Gateway, VirtualPackage, install, solve

    records = await solve(
        ["conda-forge"],
        ["pango >=1.44,<2"],
        gateway=Gateway(cache_dir=scratch / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Downloading {len(records)} packages, {megabytes:.0f} MB…", flush=True)
    await install(records, scratch / "pango", cache_dir=scratch / "packages", show_progress=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    # rattler draws its progress on standard error, which the parent reads to explain a failure.
    errors = os.dup(2)
    os.dup2(1, 2)
    try:
        asyncio.run(download(folder))
    except Exception as failure:  # rattler's errors share no base class.
        sys.exit(" ".join(str(failure).split()))
    finally:
        os.dup2(errors, 2)
    # A new process has none of rattler's libraries loaded, just like a build.
    sys.exit(subprocess.call([sys.executable, "-c", _CHECK, folder / "pango"]))
