"""The program's entry point."""

import atexit
import gc
import sys


def run() -> None:
    """Run the command line. Ctrl-C is quiet even while that is still being imported."""
    # A command makes much that lasts and little garbage, so looking for it often is waste.
    gc.set_threshold(400_000, 10, 10)
    atexit.register(gc.freeze)
    try:
        from goblinprint.cli import main

        main(prog_name="goblinprint")
    except KeyboardInterrupt:
        sys.exit("Aborted!")


if __name__ == "__main__":
    run()
