"""`make fuzz` is seldom run, so this checks that its targets still reach the parsers."""

import runpy
from pathlib import Path

import pytest

from goblinprint.diagnostics import GoblinprintError

TARGETS = runpy.run_path(str(Path(__file__).parents[1] / "tools/fuzz/targets.py"))


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS["TARGETS"])
def test_a_target_reads_most_of_its_examples(name):
    target, refused = TARGETS["TARGETS"][name], []
    for example in target.examples:
        try:
            target.attempt(example.encode())
        except GoblinprintError as failure:
            refused.append(str(failure))
    assert len(refused) <= len(target.examples) / 2, refused
