"""What WeasyPrint passes over is a warning at its line; only what is lost stops a build."""

import ast
import errno
from pathlib import Path

import pytest
import reading

from goblinprint.layout import fonts, log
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


def test_a_computer_without_harfbuzz_subset_builds_in_silence(write, run, monkeypatch):
    monkeypatch.setattr(weasyprint().pdf.fonts, "harfbuzz_subset", None)
    write("p/page.html", "<p>Subset by fontTools</p>")
    write("p/pack.yaml", PACK)
    assert "warning" not in run("build", "p", "--only", "page").stderr
    assert "Subset by fontTools" in reading.text("output/p/page.pdf")


def test_a_font_that_cannot_be_written_blames_the_disk(monkeypatch):
    class NoFonts:
        all = ("none",)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(weasyprint().text.fonts.FontConfiguration, "add_font_face", full)
    with pytest.raises(Exception, match="file could not be written: No space left on device"):
        fonts.font_configuration(NoFonts).add_font_face({}, None)
