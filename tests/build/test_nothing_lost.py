"""Whatever stops a build, the last good files stay, and no worker or litter does."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from goblinprint import GoblinprintError, bundle
from goblinprint.build.write.atomic_write import OutputTransaction
from goblinprint.pool import Pool
from goblinprint.pool.call import Call

GOBLINPRINT = [sys.executable, "-m", "goblinprint"]
GOOD = {"out/a.pdf": b"old a", "out/b.pdf": b"old b"}
PAGE = "documents:\n  page: {template: page.html}\n"


def files(folder="out"):
    found = Path(folder).rglob("*")
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in found}


def deliver(word=b"new"):
    with OutputTransaction() as transaction:
        for name in "acb":
            transaction.write(Path(f"out/{name}.pdf"), word + name.encode())


@pytest.fixture
def good(write):
    for name, data in GOOD.items():
        write(name, data)


def test_one_failed_document_leaves_the_whole_last_kit(write, run):
    write("p/pack.yaml", PAGE + "  other: {template: other.html}")
    write("p/page.html", "")
    write("p/other.html", "")
    run("build", "p", "-o", "out", "--only", "page", "--only", "other")
    before = files()
    write("p/page.html", "<title>Changed</title>")
    write("p/other.html", "{{ typo }}")
    run("build", "p", "-o", "out", "--only", "page", "--only", "other", status=1)
    assert files() == before


def test_a_full_disk(good, monkeypatch):
    room = [None]

    def fill(_handle):
        if not room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        room.pop()

    monkeypatch.setattr(os, "fsync", fill)
    with pytest.raises(GoblinprintError, match=r"out[/\\]b\.pdf: cannot write this: No space"):
        deliver()
    assert files() == GOOD


@pytest.mark.parametrize(
    ("cause", "raised"),
    [(PermissionError(errno.EACCES, "In use"), GoblinprintError), (KeyboardInterrupt(), None)],
)
def test_a_locked_file_or_ctrl_c_at_the_last_moment_undoes_the_rest(
    good, monkeypatch, cause, raised
):
    replace = Path.replace

    def held(draft, target):
        if target.name == "b.pdf" and draft.suffix != ".old":
            raise cause
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(raised or KeyboardInterrupt):
        deliver()
    assert files() == GOOD


def test_a_read_only_file_is_kept(good):
    Path("out/b.pdf").chmod(0o444)
    with pytest.raises(GoblinprintError, match=r"out[/\\]b\.pdf: this file is read-only"):
        deliver()
    assert files() == GOOD


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps no pipes in folders")
def test_a_pipe_is_not_replaced_by_a_file(run):
    os.mkfifo("pipe")
    assert "a device or a pipe" in run("calibrate", "-o", "pipe", status=1).stderr
    assert Path("pipe").is_fifo()


def killed(_state, _tick):
    with OutputTransaction() as transaction:
        transaction.write(Path("out/a.pdf"), b"half done")
        os._exit(9)


def again_and_again(word, _state, _tick):
    for turn in range(30):
        deliver(b"%s%d" % (word, turn))


def in_workers(*functions):
    with closing(Pool()) as pool:
        return [result for _, result in pool.run(0, [Call("it", one) for one in functions], 2)]


def test_the_next_run_clears_up_after_a_killed_one_but_not_a_live_one(good):
    assert "has stopped" in str(in_workers(killed)[0])
    assert files().items() > GOOD.items()
    with OutputTransaction() as live:
        live.write(Path("out/d.pdf"), b"d")
        deliver()
    assert sorted(files()) == [f"out/{name}.pdf" for name in "abcd"]


def test_two_builds_at_once_leave_one_whole_kit(good):
    assert in_workers(*(partial(again_and_again, word) for word in (b"x", b"y"))) == [None, None]
    assert len(files()) == 3
    assert len({data[:-1] for data in files().values()}) == 1


def running(group):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _parent, own_group = stat.read_text("utf-8").rpartition(")")[2].split()[:3]
            found += [stat] if int(own_group) == group and state != "Z" else []
    return len(found)


def until(holds):
    for _ in range(3000):
        if holds():
            return True
        time.sleep(0.02)
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("blow", ["SIGINT", "SIGKILL"])
def test_no_worker_outlives_its_build(good, write, blow):
    blow = signal.Signals[blow]
    write("p/pack.yaml", PAGE)
    write("p/page.html", "{% for a in range(99999) %}{{ range(99999) | sum and '' }}{% endfor %}")
    with subprocess.Popen(
        [*GOBLINPRINT, "build", "p", "-o", "out"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as build:
        assert until(lambda: running(build.pid) > 1)
        # A terminal sends Ctrl-C to the workers too.
        (os.killpg if blow == signal.SIGINT else os.kill)(build.pid, blow)
        assert build.wait()
        assert until(lambda: not running(build.pid))
        assert b"Traceback" not in build.stderr.read()
    assert files() == GOOD


def test_a_closed_pipe_ends_quietly(write):
    command = [*GOBLINPRINT, "roll", write("p.yaml", "tables: {t: [a]}"), "t", "-n", "50"]
    far_end, writing = os.pipe()
    os.close(far_end)
    result = subprocess.run([*command, "--seed", "s"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.stderr.splitlines() == [b"seed s"]


@pytest.mark.parametrize(
    "target", ["p/pack.yaml", "p/card.html", "p/rat.png", "p/t.csv", "link.pdf", "p/../p/t.csv"]
)
def test_an_output_never_replaces_an_input(write, link, run, target):
    card = "{template: card.html, page: poker, each: '[1]'}"
    write("p/pack.yaml", f"lists: {{t: t.csv}}\ndocuments: {{counters: {card}}}")
    write("p/t.csv", "name\nRat")
    write("p/card.html", '<style>@page { size: 2.5in 3.5in }</style><img src="rat.png">')
    Image.new("RGB", (2, 2)).save("p/rat.png")
    if target == "link.pdf":
        link(target, "p/rat.png")
    before = files("p")
    assert "is an input" in run("counters", "--pack", "p", 4, "-o", target, status=1).stderr
    assert files("p") == before


def test_html_does_not_replace_its_own_template(write, run):
    write("p/pack.yaml", PAGE)
    write("p/page.html", "{# mine #}")
    said = run("build", "p", "--only", "page", "--html", "-o", ".", status=1).stderr
    assert f"{Path('p/page.html')}: this is an input" in said


@pytest.mark.slow
def test_nor_a_colour_profile(write, run):
    profile = next((bundle.TEMPLATES / "press").glob("*.ic[cm]")).read_bytes()
    icc = write("shop.icc", profile)
    assert "is an input" in run("counters", 4, "--icc", icc, "-o", icc, status=1).stderr
    assert icc.read_bytes() == profile


@pytest.mark.parametrize("command", [["check"], ["impose", "--as", "booklet"]])
def test_a_corrupt_or_encrypted_pdf_gets_one_line(write, run, command):
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        pdf.save("locked.pdf", encryption=pikepdf.Encryption(user="u", owner="o"))
        pdf.save("whole.pdf")
    write("cut.pdf", Path("whole.pdf").read_bytes()[:200])
    assert "locked.pdf: this PDF is encrypted\n" in run(*command, "locked.pdf", status=1).stderr
    assert "cut.pdf: this PDF is damaged" in run(*command, "cut.pdf", status=1).stderr
