"""Every word of a generated chapter is printed, hidden on purpose, or reported."""

import random
import re
from itertools import count

import pytest
from chapter_reading import read
from reading import text

# W is a word that must print, H one that must not, and R one that must print or be reported.
INLINE = [
    "W", "W W", "*W*", "**W** W", "~~W~~", "==W==", "`W`", "W<br>W", "W -- W", "W<sup>W</sup>",
    "W <!-- H -->", "%%H%% W", "[[far|W]]", "[W](far.md)", "[W]{.underline}", "<b>W</b>", "W^[W]",
    "2*3 W 4*5", "[W](https://example.org)", "{% W %}", "[W]", "W: W",
]  # fmt: skip
BLOCKS = [
    "@", "@\n@", "## W {#H}", "### @", "W\n=====", "- @\n- @\n  - @", "1. @\n2. @", "- [ ] @",
    "> @\n> @", "> [!tip] W\n> @", "---", "<!--\nH\n\nH\n-->", "%%\nH\n%%", "@ ^H", "[W]: W",
    "| W | W |\n|---|---|\n| W | W<br>W |", "W     W\n----- -----\nW     W\nW     W",
    "+-------+-------+\n| W | W |\n+=======+=======+\n| W | W |\n+-------+-------+",
    "<table><tr><td>W</td><td>W</td></tr></table>", "<table>W<tr><td>W</td></tr></table>",
    "```\nW <!-- W -->\n```", "::: sidebar W\n@\n:::", "::: {.H}\n@\n:::", "W\n: @", "a)  @\nb)  @",
    "{{note\n##### W\n@\n}}", "{{wide\n@\n}}", "___\n> ## W\n> @", "**W** :: W\n{{footnote H}}",
    "<details><summary>W</summary>\n@\n</details>", "<div>\n@\n</div>", "@\n{: .R }", "\\page",
    "![](https://example.org/R.png)",
]  # fmt: skip


def chapter(seed, blocks):
    """Return a chapter in which every word is different, and says what must become of it."""
    rng, numbers = random.Random(seed), count(1000)
    typed = rng.choice(["", "---\nkey: H\n---\n"]) + "\n\n".join(rng.choices(BLOCKS, k=blocks))
    typed = re.sub("@", lambda _: " ".join(rng.choices(INLINE, k=2)), typed)
    typed = re.sub(r"(?m)^W     ", "W ", typed)
    return re.sub("[WHR]", lambda kind: f"{kind[0]}{next(numbers)}", typed)


def assert_accounted_for(typed, printed, told):
    # A footnote's number may follow a word's four digits.
    assert sorted(re.findall(r"W\d{4}", printed)) == re.findall(r"W\d+", typed), typed
    assert not re.findall(r"H\d+", printed), typed
    assert all(word in printed or word in told for word in re.findall(r"R\d+", typed)), typed


@pytest.mark.parametrize("first", [0, 10, 20])
def test_every_word_reaches_the_html(write, first):
    for seed in range(first, first + 10):
        book = read(typed := chapter(seed, 30), columns=1 + seed % 2)
        assert all(problem.warning for problem in book.problems), typed
        assert_accounted_for(typed, book.words, " ".join(one.message for one in book.problems))


@pytest.mark.slow
def test_every_word_reaches_the_paper(write, run):
    write("z/a.md", (typed := chapter("paper", 80)).encode())
    document = "{template: zine.html, page: full, chapters: [a.md], with: {contents: no}}"
    write("z/pack.yaml", f"documents: {{z: {document}}}")
    told = run("build", "z").stderr
    assert_accounted_for(typed, text("output/z/z.pdf").upper(), told)
