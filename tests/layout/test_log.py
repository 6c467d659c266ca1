"""What WeasyPrint passes over is a warning at its line; only what is lost stops a build."""

import ast
import errno
import logging
from pathlib import Path

import pytest
import reading
from plain_weasyprint import render

from goblinprint.diagnostics import GoblinprintError, Report
from goblinprint.layout import boxes, fonts, log
from goblinprint.layout.pango import weasyprint

PACK = "documents:\n  page: {template: page.html}\n"
PASSED_OVER = {
    "h1 { text-shadow: 1px 1px red }": "text-shadow",
    "@supports (display: grid) { p { color: red } }": "@supports (display: grid)",
    "h1 { color: color(display-p3 1 0 0) }": "display-p3",
    "p { colour: red }": "colour",
    "p:focus-inside { color: red }": "focus-inside",
    "p::spelling-error { color: red }": "spelling-error",
    "@keyframes spin { to { opacity: 0 } }": "@keyframes spin",
    "@media (min-width: 40em) { p { color: red } }": "min-width",
    "@font-face { font-family: Elsewhere; src: local(Elsewhere) }": "Elsewhere",
    "div { display: grid; grid-template-columns: repeat(auto-fill, 3cm) }": "auto-fill",
    "h1 { --three: 3; width: var(--three) }": "width",
    "p { margin 0 }": "Error",
}
# Read one by one: each leaves all the page's words and pictures in place, or cannot arise here.
WARNINGS = (
    "Ignored `", "Deprecated `", "Error: ", "Parse error", "Unknown empty rule", "Unknown rule",
    "Invalid math", "Invalid or unsupported selector", "@import rule", "Invalid @import",
    "Invalid media type", "Expected a media type", "Invalid layer", "Unsupported @", "@layer rule",
    "Unknown @page", "Empty @page", "Invalid prelude", "Missing %s descriptor", "Invalid color pro",
    "No source for profile", "Unknown descriptor", "Invalid profile", "Invalid counter style",
    "In counter style", "Anchor defined twice", "%s unit resolved", "Invalid date", "Invalid {",
    "Subgrids", "Inline grids", '"auto-fit"', "Baseline alignment", "Unsupported color space",
    "Unknown image mode", "Failed to apply CSS rule in SVG", "Font-face", "Unable to instantiate",
    "Unable to save emoji", "Please install HarfBuzz version 13", "Malformed", "Missing required",
    'Image "%s" has no required alt', "Missing href", "Failed to load attachment",
    "Unknown rendering option", "Unknown PDF option",
)  # fmt: skip


def logged_messages():
    for file in Path(weasyprint().__file__).parent.rglob("*.py"):
        if "LOGGER" in (source := file.read_text(encoding="utf-8")):
            for node in ast.walk(ast.parse(source)):
                call = isinstance(node, ast.Call) and getattr(node.func, "attr", "")
                if call in ("warning", "error", "log") and ast.unparse(node.func.value) == "LOGGER":
                    text = node.args[call == "log"]
                    yield getattr(text, "value", None) or ast.unparse(text)[2:]


def test_every_message_that_weasyprint_can_log_has_been_classed():
    messages, classed = set(logged_messages()), (*log.LOST, *log.HARMLESS, *WARNINGS)
    assert [text for text in messages if sum(map(text.startswith, classed)) != 1] == []
    assert [start for start in classed if not any(m.startswith(start) for m in messages)] == []


@pytest.mark.parametrize("linked", [False, True])
def test_css_that_is_passed_over_warns_at_its_line_even_from_the_cache(write, run, linked):
    rules = "\n".join(rule for rule in PASSED_OVER if not (linked and "margin 0" in rule))
    head = '<link rel="stylesheet" href="look.css">' if linked else f"<style>\n{rules}\n</style>"
    write("p/look.css", f"\n{rules}")
    write("p/page.html", f"{head}<h1>Loot</h1><div><p>A rusty spoon</p></div>")
    write("p/pack.yaml", PACK)
    for _ in range(2):
        lines = run("build", "p", "--only", "page", "--seed", "s").stderr.splitlines()
        for number, rule in enumerate(rules.split("\n"), 2):
            place = f"{'look.css' if linked else 'page.html'}:{number}:"
            said = [line for line in lines if place in line and ": warning: " in line]
            assert any(PASSED_OVER[rule] in line for line in said), (rule, lines)
    assert "rusty spoon" in reading.text("output/p/page.pdf")


def test_a_rule_that_a_browser_passes_over_in_a_picture_stops_nothing(write, run):
    style = "<style>rect:wobbly { fill: red } @supports (a: b) {} g { text-shadow: 0 0 }</style>"
    write("p/a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{style}</svg>')
    write("p/page.html", '<p>Art</p><img src="a.svg" width="9">')
    write("p/pack.yaml", PACK)
    assert "warning" not in run("build", "p", "--only", "page").stderr


def test_a_computer_without_harfbuzz_subset_builds_in_silence(monkeypatch):
    monkeypatch.setattr(weasyprint().pdf.fonts, "harfbuzz_subset", None)
    document, heard = render("<p>Subset by fontTools</p>"), []
    with log.captured("weasyprint", logging.WARNING, heard.append):
        document.write_pdf()
    assert "HarfBuzz-Subset" in heard[0].getMessage()
    with Report() as report, log.log_as_problems(None, "", set(), None, report) as warnings:
        render("<p>Subset by fontTools</p>").write_pdf()
    assert warnings == []


@pytest.mark.parametrize(
    "red",
    [
        "color(display-p3 1 0 0)",
        "oklch(62.8% 0.258 29.2)",
        "device-cmyk(0 1 1 0)",
        "hsl(0 100% 50%)",
    ],
)
def test_a_slot_takes_a_colour_in_any_space(red):
    (slot,) = boxes.slots(render(f'<div data-slot="name" style="color: {red}"></div>').pages)
    assert list(bytes.fromhex(slot.colour[1:])) == pytest.approx([255, 0, 0], abs=16)


def test_a_font_that_cannot_be_written_blames_the_disk(monkeypatch):
    class NoFonts:
        all = ("none",)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(weasyprint().text.fonts.FontConfiguration, "add_font_face", full)
    with pytest.raises(
        GoblinprintError, match="file could not be written: No space left on device"
    ):
        fonts.font_configuration(NoFonts).add_font_face({}, None)
