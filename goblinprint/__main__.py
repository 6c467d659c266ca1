"""The program's entry point."""

import sys


def run() -> None:
    """Run the command line. Ctrl-C is quiet even while that is still being imported."""
    try:
        from goblinprint.cli import main

        main(prog_name="goblinprint")
    except KeyboardInterrupt:
        sys.exit("Aborted!")


if __name__ == "__main__":
    run()
