import os
import subprocess
import sys
from pathlib import Path

import pikepdf
import pytest
from press_samples import (
    A4,
    POKER,
    booklet,
    edited,
    embedded_fonts,
    numbered,
    plates,
    preferences,
    run,
    words,
)

from goblinprint.diagnostics import GoblinprintError
from goblinprint.press.colour.cmyk import to_cmyk
from goblinprint.press.home.calibration import calibration
from goblinprint.press.home.cards import card_sheets
from goblinprint.press.home.minizine import minizine
from goblinprint.press.home.two_up import two_up
from goblinprint.press.pdf.hints import with_print_hints
from goblinprint.press.preflight import preflight

JOBS = {
    "booklet": lambda pdf: booklet(pdf, A4),
    "minizine": lambda pdf: minizine(pdf, A4),
    "two_up": lambda pdf: two_up(pdf, A4),
    "cards": lambda pdf: card_sheets(pdf, A4, backs=pdf, mode="duplex", caption="Żółć"),
    "cmyk": to_cmyk,
}
GOOD = numbered(5, POKER)


def locked(password):
    return edited(GOOD, lambda _: None, encryption=pikepdf.Encryption(user=password, owner="x"))


def garble(document):
    document.pages[2].Contents.write(b"not deflated", filter=pikepdf.Name.FlateDecode)


def tilt(document):
    document.pages[0].Rotate = 45


def remove_pages(document):
    del document.pages[:]


BAD = {
    "is empty": b"",
    "is not a PDF": b"name: Grub",
    "is damaged or incomplete": GOOD[: len(GOOD) // 2],
    "or incomplete": GOOD[: len(GOOD) // 2].ljust(len(GOOD), b"\0"),
    "is damaged": edited(GOOD, garble),
    "damaged": b"%PDF-1.7\nnothing\n%%EOF",
    "damaged or": GOOD.replace(b"/Type /Page\n>>", b"/Type /Page\n  ", 1),
    "has no pages": edited(GOOD, remove_pages),
    "turned by 45°": edited(GOOD, tilt),
    "is encrypted": locked("secret"),
    "encrypted": locked(""),
}


@pytest.mark.parametrize("job", [*JOBS.values(), preflight], ids=[*JOBS, "preflight"])
def test_a_bad_file_gets_one_clear_error(job):
    for message, pdf in BAD.items():
        with pytest.raises(GoblinprintError, match=message) as raised:
            job(pdf)
        (problem,) = raised.value.problems
        assert problem.hint


def test_a_wrong_index_is_repaired_as_viewers_repair_it():
    shifted = GOOD.replace(b"\n", b"\n% a comment that moves every object\n", 1)
    assert words(booklet(shifted, A4)) == words(booklet(GOOD, A4))


def test_padding_after_the_end_is_no_damage():
    assert words(booklet(GOOD + bytes(4096), A4)) == words(booklet(GOOD, A4))


def digests():
    from hashlib import sha256

    outputs = [*(job(GOOD) for job in JOBS.values()), calibration(A4)]
    return " ".join(sha256(pdf).hexdigest() for pdf in outputs)


def test_another_process_makes_the_same_bytes():
    done = subprocess.run(
        [sys.executable, "-c", "import test_press_files as t; print(t.digests())"],
        cwd=Path(__file__).parent,
        env={**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert done.stdout.strip() == digests()


@pytest.mark.parametrize("job", JOBS)
def test_qpdf_and_poppler_find_the_file_sound_and_its_fonts_embedded(job, tmp_path):
    path = tmp_path / "out.pdf"
    path.write_bytes(JOBS[job](GOOD))
    run("qpdf", "--check", path)
    assert set(embedded_fonts(path)) == {True}


def test_hints_ask_for_actual_size_and_keep_other_preferences():
    def titled(document):
        document.Root.ViewerPreferences = {"/DisplayDocTitle": True}

    hinted = preferences(with_print_hints(edited(GOOD, titled), "long"))
    assert hinted["/PrintScaling"] == "/None"
    assert hinted["/Duplex"] == "/DuplexFlipLongEdge"
    assert hinted["/DisplayDocTitle"] == "True"
    assert preferences(with_print_hints(GOOD))["/Duplex"] == "/Simplex"


def test_ghostscript_reads_blank_pages_and_empty_faces(tmp_path):
    blank = edited(numbered(1), lambda document: document.pages[0].Contents.write(b""))
    assert len(plates(booklet(blank, A4), tmp_path)) == 2
