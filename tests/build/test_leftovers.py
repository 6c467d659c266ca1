"""What an earlier build left is named, and never deleted."""

import errno
import sys
from pathlib import Path

import click
import pytest

PACK = """
    character: {name: {default: Al}}
    documents:
      book: {template: page.html, page: half}
      pregens: {template: page.html, each: characters}
"""
HALF = "<style>@page { size: A5 }</style>"


@pytest.fixture(autouse=True)
def pack(write):
    write("p/pack.yaml", PACK)
    write("p/page.html", HALF)


def test_a_booklet_that_is_no_longer_made(write, run):
    write("p/page.html", HALF + "<p style='break-after: page'>words</p>" * 4)
    assert "left from" not in run("build", "p", "--only", "book").stderr
    write("p/page.html", HALF)
    write("output/p/pregens.pdf", "not asked for this time")
    said = run("build", "p", "--only", "book").stderr
    assert "not part of this one: book-booklet.pdf\n" in said
    assert Path("output/p/book-booklet.pdf").exists()


def test_the_rest_of_a_larger_split_batch_unless_one_is_reprinted(run):
    split = "pregens", "p", "--split", "-o", "each"
    run(*split, "-n", 3)
    assert "this one: 0003-al.pdf\n" in run(*split, "-n", 2).stderr
    assert "left from" not in run(*split, "-n", 1, "--start", 2).stderr


def test_a_full_disk_under_the_output_gets_one_line(run, monkeypatch):
    streams = []

    def echo(text, err=False, echo=click.echo):
        if not err:
            # In older Clicks, the captured output is closed if nothing refers to it.
            streams.append(sys.stdout)
            raise OSError(errno.ENOSPC, "No space left on device")
        echo(text, err=True)

    monkeypatch.setattr(click, "echo", echo)
    said = run("roll", "p", "d6", "--seed", "s", status=1).stderr
    assert said == "seed s\nerror: cannot write the result: No space left on device\n"
