import random
import re

import pytest
from reading import texts

SPOTS = 30
SHAPES = [
    "{0} and {1}.\n",
    "{0}.[^{n}]\n\n[^{n}]: See {1}.\n",
    "| here | there |\n|---|---|\n| {0} | {1} |\n",
    "::: sidebar Aside\n{0} **{1}**\n:::\n",
    "- {0}\n- {1}\n",
]


@pytest.mark.parametrize("columns", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_every_reference_names_its_anchors_page(write, run, columns, seed):
    chance, sections = random.Random(seed), []
    for n in range(SPOTS):
        links = [f"[to{k}y](#spot{k}x)" for k in chance.choices(range(SPOTS), k=2)]
        filler = "Drip. " * chance.randrange(20, 160)
        sections.append(f"## Spot{n}x\n\n{filler}\n\n{SHAPES[n % 5].format(*links, n=n)}")
    write("p/a.md", "# Book\n\n" + "\n".join(sections))
    given = f"{{contents: no, columns: {columns}}}"
    write(
        "p/p.yaml",
        f"documents: {{z: {{template: zine.html, page: half, chapters: a.md, with: {given}}}}}",
    )
    run("build", "p", "--only", "z", "--paper", "a4")
    pages = texts("output/p/z.pdf")
    where = {k: n for n, page in enumerate(pages, 1) for k in re.findall(r"Spot(\d+)x", page)}
    printed = re.findall(r"to(\d+)y \(p\. (\d+)\)", " ".join(pages))
    assert len(printed) == 2 * SPOTS
    assert [(k, int(page)) for k, page in printed] == [(k, where[k]) for k, _ in printed]
