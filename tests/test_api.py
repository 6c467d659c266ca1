import re
from pathlib import Path

import pytest

import goblinprint

MANUAL = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_run(write, example):
    exec(example, {})


def test_the_manual_names_all_that_is_public():
    assert [name for name in goblinprint.__all__ if f"`{name}" not in MANUAL] == []


def test_a_bad_argument_is_the_same_kind_of_error(tmp_path):
    with pytest.raises(goblinprint.GoblinprintError, match='did you mean "letter"'):
        goblinprint.build("goblindom", tmp_path, paper="leter")
