"""Output depends on the inputs and the seed, and on nothing else."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import reading

from goblinprint import cache
from goblinprint.build import pregens

PACK = """
    tables: {smells: [soup, dog], sounds: [drip]}
    lists: {names: [Al, Bo, Żó]}
    character: {name: {deal: names}, smell: {roll: smells}}
    documents:
      pregens: {template: mine.html, each: characters, page: mini}
      smells: {template: table.html, with: {name: smells}}
      sounds: {template: table.html, with: {name: sounds}}
"""
ONLY = ["--only", "pregens", "--only", "smells", "--only", "sounds", "--paper", "a4"]


@pytest.fixture
def pack(write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))
    write("p/pack.yaml", PACK)
    write(
        "p/mine.html",
        '{% extends "card.html" %}{% block face %}'
        '<div class="slot" data-slot="name"></div>{% endblock %}',
    )
    write(
        "p/table.html",
        '{% extends "base.html" %}{% block content %}'
        '<img src="dot.svg">{{ tables[name].rows }}{% endblock %}',
    )
    write("p/dot.svg", dot("#f00"))


def dot(colour):
    circle = f'<circle r="40" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">{circle}</svg>'


def built(run, *options, seed="s"):
    run("build", "p", *ONLY, "--seed", seed, *options)
    return {path.name: path.read_bytes() for path in Path("output/p").iterdir()}


@pytest.mark.slow
def test_separate_processes_agree_whatever_their_surroundings(tmp_path):
    kits = []
    for n, (locale, zone) in enumerate([("C", "UTC"), ("tr_TR.UTF-8", "Pacific/Kiritimati")], 1):
        folder = tmp_path / f"place {n}"
        folder.mkdir()
        surroundings = {
            "PYTHONHASHSEED": str(n),
            "LC_ALL": locale,
            "TZ": zone,
            "XDG_CACHE_HOME": str(folder / "cache"),
        }
        only = "--only pregen-cards --only counters --only adventure-map"
        command = f"-m goblinprint build {only} --seed s --paper a4 --workers {n}"
        subprocess.run(
            [sys.executable, *command.split()],
            cwd=folder,
            env=os.environ | surroundings,
            check=True,
        )
        kits.append({path.name: path.read_bytes() for path in (folder / "output").rglob("*.pdf")})
    assert len(kits[0]) == 3
    assert kits[0] == kits[1]


def test_the_state_of_the_cache_never_shows(pack, run, monkeypatch):
    cold = built(run, "--workers", 2)
    assert built(run) == cold
    entries = sorted(Path("cache/goblinprint").iterdir())
    contents = [entry.read_bytes() for entry in entries]
    for n, entry in enumerate(entries):
        entry.write_bytes([b"", contents[n][:-9], contents[n - 1]][n % 3])
    assert built(run, "--workers", 1) == cold
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("p/pack.yaml").resolve()))
    assert built(run) == cold


def test_an_edit_lays_out_only_what_it_touches(pack, write, run):
    def layouts():
        """When each layout in the cache was written. A hit leaves the same file in place."""
        entries = Path("cache/goblinprint").iterdir()
        return {(path, path.stat().st_ino) for path in entries if b'dot.svg">' in path.read_bytes()}

    built(run)
    before = layouts()
    write("p/pack.yaml", PACK.replace("drip", "clang"))
    built(run)
    assert "clang" in reading.text("output/p/sounds.pdf")
    assert len(before) == 2
    assert [b"clang" in path.read_bytes() for path, _ in layouts() - before] == [True]


@pytest.mark.parametrize(
    ("file", "text", "changes"),
    [
        ("p/dot.svg", dot("#00f"), "smells.pdf"),
        ("p/templates/dot.svg", dot("#00f"), "smells.pdf"),
        ("p/css/slots.css", ".slot { height: 9mm; color: #00f; }", "pregens.pdf"),
    ],
)
def test_a_changed_or_newly_nearer_file_is_never_stale(pack, write, run, file, text, changes):
    before = built(run)
    write(file, text)
    assert built(run)[changes] != before[changes]


def test_a_blank_that_depends_on_the_seed_is_not_reused(pack, write, run):
    write("p/pack.yaml", "pack: {portraits: goblins}\n" + PACK.replace("\n    ", "\n"))
    write(
        "p/mine.html",
        '{% extends "card.html" %}{% block face %}<style>img { width: 3cm }</style>'
        "{{ portrait(lists.names[0]) }}{% endblock %}",
    )
    pictures = []
    for seed in ("one", "two"):
        built(run, seed=seed)
        pictures.append(reading.picture("output/p/pregens.pdf").crop((100, 100, 700, 400)))
    assert pictures[0] != pictures[1]


def test_a_batch_is_the_same_however_it_is_shared_out(pack, write, run, monkeypatch):
    def batch(name, *options):
        files = f"{name}.pdf", f"{name}.yaml"
        run("pregens", "p", "-n", 130, "--seed", "s", "-o", files[0], "--save", files[1], *options)
        return Path(files[0]).read_bytes(), Path(files[1]).read_text("utf-8").replace(name, "")

    write("p/pack.yaml", "pack: {portraits: goblins}\n" + PACK.replace("\n    ", "\n"))
    write(
        "p/mine.html",
        '{% extends "card.html" %}{% block face %}<div class="slot" data-slot="name"></div>'
        '<div data-slot="face" data-kind="portrait" data-value="this" style="height: 2cm"></div>'
        "{% endblock %}",
    )
    cold = batch("by-three", "--workers", 3)
    assert reading.text("by-three.pdf").count("Żó") in (43, 44)
    assert batch("by-one", "--workers", 1) == cold
    monkeypatch.setattr(pregens, "RUN", 1000)
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("p/pack.yaml").resolve()))
    assert batch("in-one-run") == cold


def test_a_problem_late_in_a_shared_batch_is_reported_and_nothing_is_written(pack, write, run):
    write("p/pack.yaml", PACK.replace("{roll: smells}", "{formula: 1 / (number - 77)}"))
    result = run("pregens", "p", "-n", 130, "--workers", 2, "-o", "late.pdf", status=1)
    assert "divides by zero" in result.stderr
    assert not Path("late.pdf").exists()


def test_the_fingerprint_changes_with_what_a_document_rolls_and_nothing_else(pack, write, run):
    write(
        "p/table.html", '{% extends "base.html" %}{% block content %}{{ seed_line }}{% endblock %}'
    )
    rolling = PACK.replace("with: {name: sounds}", "rolls: {one: {roll: sounds}}")
    lines = []
    for text in (rolling, rolling.replace("drip", "clang"), rolling.replace("soup", "stew")):
        write("p/pack.yaml", text)
        built(run)
        lines.append([reading.text(f"output/p/{name}.pdf") for name in ("smells", "sounds")])
    changed = [[old != new for old, new in zip(lines[0], now, strict=True)] for now in lines[1:]]
    # Characters roll on `smells`, and any document may show them.
    assert changed == [[False, True], [True, True]]


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker is barred too")
def test_a_warm_batch_does_not_load_weasyprint(pack):
    batch = "import goblinprint; goblinprint.pregens('p', 'p.pdf')"
    barred = [sys.executable, "-c", f"import sys; sys.modules['weasyprint'] = None; {batch}"]
    assert subprocess.run(barred, capture_output=True).returncode != 0
    subprocess.run([sys.executable, "-c", batch], check=True)
    subprocess.run(barred, check=True)


def test_the_cache_stays_within_its_size(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(cache, "LARGEST", 100_000)
    for n in range(200):
        cache.store(cache.Entry(n, [bytes(3000)]), n)
    assert sum(path.stat().st_size for path in cache.folder().iterdir()) <= 100_000
    assert cache.load(199) == (199, [bytes(3000)])


def test_only_the_libraries_that_are_needed_key_the_cache(write):
    def install(name, *needs):
        lines = "".join(f"\nRequires-Dist: {need}" for need in needs)
        write(f"site/{name}.dist-info/METADATA", f"Name: x{lines}\n")

    install("goblinprint-1", "Font-Tools[woff]>=4", "typst; extra == 'bench'", "absent")
    install("font_tools-4", 'brotli; python_version > "3" and extra == "woff"', "lxml; extra=='x'")
    for name in ("brotli-2", "typst-3", "lxml-5", "cowsay-6"):
        install(name)
    needed = [name.removesuffix(".dist-info") for name in cache.libraries(["site"])]
    assert needed == ["brotli-2", "font_tools-4", "goblinprint-1"]
    Path("site/goblinprint-1.dist-info/METADATA").unlink()
    assert len(cache.libraries(["site"])) == 6
