import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import reading

PACK = "tables: {smells: [soup]}\nsettings: {party: {default: 4, range: 1 to 8}}"


def test_version(run):
    assert re.fullmatch(r"goblinprint \d+\.\d+\.\d+\n", run("--version").stdout)


def test_a_fresh_seed_is_two_words_on_stderr_and_repeats_the_rolls(run):
    first = run("roll", "goblindom", "character", "--json")
    seed = re.fullmatch(r"seed ([a-z]+-[a-z]+)\n", first.stderr)[1]
    assert run("roll", "goblindom", "character", "--json", "--seed", seed).stdout == first.stdout


def test_a_build_ends_with_each_file_its_pages_and_how_to_print_it(write, run):
    write("p.yaml", PACK)
    assert [line.split(maxsplit=3) for line in run("build", "p.yaml").stdout.splitlines()] == [
        [str(Path("output/p/tables.pdf")), "1", "page", "one side"],
        [str(Path("output/p/print-guide.pdf")), "1", "page", "one side; read this first"],
    ]


def test_html_comes_with_the_fonts_that_it_names(write, run):
    write("p.yaml", PACK)
    run("build", "p.yaml", "--only", "tables", "--html")
    html = Path("output/p/tables.html").read_text("utf-8")
    assert "soup" in html
    fonts = re.findall(r'src:url\("(.+?)"\)', html)
    assert fonts
    assert all(Path("output/p", font).is_file() for font in fonts)


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_locale(write, run, monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    run("build", write("p.yaml", PACK), "--only", "tables")
    assert reading.sizes_mm("output/p/tables.pdf") == [reading.PAPER_MM[paper]]


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("build goblindum", 1, 'did you mean "goblindom"'),
        ("build p.yaml --only tabels", 1, 'did you mean "tables"'),
        ("build p.yaml --set party=9", 1, "its range is 1–8"),
        ("build p.yaml --set party=many", 1, "whole number"),
        ("build p.yaml -o p.yaml", 1, "cannot write"),
        ("build p.yaml --printer lulu.com", 1, 'did you mean "lulu"'),
        ("roll p.yaml smels", 1, 'did you mean "smells"'),
        ("roll p.yaml character", 1, "no `character` section"),
        ("odds p.yaml luck", 1, "no odds"),
        ("impose p.yaml --as booklet", 1, "p.yaml: "),
        ("check nothing.pdf", 1, "nothing.pdf"),
        ("build --set party", 2, "NAME=VALUE"),
        ("build --paper a5", 2, "a4"),
        ("build --for press --fillable", 2, "--fillable"),
        ("build --for home --printer lulu", 2, "--for press"),
        ("pregens -n 0", 2, "-n"),
    ],
)
def test_a_mistake_gets_words_and_a_status(write, run, command, status, words):
    write("p.yaml", PACK)
    result = run(*command.split(), status=status)
    assert words in result.stderr
    assert not list(Path().rglob("*.pdf"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_terminal_gets_a_progress_bar(write):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "goblinprint", "build", write("p.yaml", PACK)]
    subprocess.run(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}, check=True)
    assert "#]  100%" in os.read(screen, 65536).decode()


def test_list_and_plain_rolls_read_well(run):
    assert "goblindom" in run("list").stdout
    listed = run("list", "goblindom").stdout
    assert all(word in listed for word in ("Documents", "pregens", "vigor_1", "mutations", "party"))
    assert re.search(
        r"Role +(Brute|Trickster|Shaman)\n", run("roll", "goblindom", "character").stdout
    )
    assert re.search(r"0 +2d8 +33% +44% +23%", run("odds", "goblindom", "challenge").stdout)


def test_odds_fit_the_terminal_and_name_only_the_dice_that_are_thrown(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    table = run("odds", "tablespess", "reinforce").stdout
    assert max(map(len, table.splitlines())) <= 80
    assert re.search(r"Scrap +Green +1d4( +25%){4}", table)
    heads = re.findall(r"material +result +dice(.*)", table)
    assert " ".join(heads).split() == [str(gain) for gain in range(1, 25)]


def test_a_document_on_request_is_built_only_when_named_but_always_checked(write, run, ask):
    pack = """
        tables: {smells: [soup]}
        documents:
          usual: {template: tables.html}
          extra: {template: %s, on_request: yes}
    """
    write("p.yaml", pack % "tables.html")
    assert [Path(one["file"]).stem for one in ask("build", "p.yaml")] == ["usual", "print-guide"]
    both = ask("build", "p.yaml", "--only", "extra", "--only", "print-guide")
    assert [Path(one["file"]).stem for one in both] == ["extra", "print-guide"]
    assert "built by --only extra" in run("list", "p.yaml").stdout
    write("p.yaml", pack % "missing.html")
    assert "missing.html" in run("check", "p.yaml", status=1).stderr


@pytest.mark.parametrize("method", ["pick", "roll"])
def test_a_rolled_character_is_headed_by_its_name_though_it_has_a_title(write, run, method):
    write(
        "p.yaml",
        f"""
        lists: {{titles: [the Bold]}}
        tables: {{past: ["a *quiet* cook"]}}
        character: {{name: {{default: Ann}}, title: {{{method}: titles}}, past: {{roll: past}}}}
        """,
    )
    lines = run("roll", "p.yaml", "character").stdout.splitlines()
    assert lines == ["Ann", "  Title  the Bold", "  Past   a quiet cook"]
