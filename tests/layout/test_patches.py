"""Each patch still fits WeasyPrint, and is still needed. When one is not, delete it."""

import inspect
import logging
from contextlib import contextmanager
from pkgutil import resolve_name
from unittest.mock import patch
from xml.etree.ElementTree import tostring

import cssselect2
import pytest
from plain_weasyprint import lines, render
from tinyhtml5 import inputstream, parse

from goblinprint.layout import boxes
from goblinprint.layout.log import captured
from goblinprint.layout.pango import weasyprint
from goblinprint.layout.patches import PATCHES, patched_weasyprint

# What is patched, and what the patches call by position.
SIGNATURES = {
    "layout.block.columns_layout":
        "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes "
        "fixed_boxes adjoining_margins first_letter_style first_line_style",
    "layout.make_all_pages":
        "context root_box html pages",
    "layout.page.remake_page":
        "index context root_box html",
    "layout.inline.get_next_linebox":
        "context linebox position_y bottom_space skip_stack containing_block absolute_boxes "
        "fixed_boxes first_letter_style first_line_style",
    "layout.inline.split_first_line":
        "text style context max_width justification_spacing is_line_start minimum",
    "css.targets.TargetCollector.collect_missing_counters":
        "self parent_box css_token parse_again_function missing_counters "
        "missing_target_counters",
    "layout.preferred.split_first_line":
        "text style context max_width justification_spacing is_line_start minimum",
    "layout.page.make_page":
        "context root_box page_type resume_at page_number page_state",
    "draw.draw_stacking_context":
        "stream stacking_context",
    "css.find_stylesheets":
        "wrapper_element device_media_type url_fetcher base_url font_config counter_style "
        "color_profiles page_rules layers",
    "formatting_structure.build.element_to_box":
        "element style_for get_image_from_uri base_url target_collector counter_style footnotes "
        "state",
    "layout.make_margin_boxes":
        "context page state",
    "css.AnonymousStyle.__init__":
        "self parent_style",
    "css.ComputedStyle.__init__":
        "self parent_style cascaded pseudo_type root_style base_url font_config "
        "initial_page_sizes",
    "cssselect2.ElementWrapper.iter_next_siblings":
        "self",
    "tinycss2.parse_stylesheet":
        "input skip_comments skip_whitespace",
    "css.to_pixels":
        "value style property_name font_size",
    "css.ComputedStyle.__missing__":
        "self key",
    "text.line_break.Layout.setup":
        "self style",
    "layout.inline.strut":
        "style",
    "css.StyleFor":
        "html sheets presentational_hints font_config target_collector",
    "css.StyleFor.set_computed_styles":
        "self element parent root pseudo_type base_url target_collector",
    "layout.page.set_page_type_computed_styles":
        "page_type html style_for",
    "css.preprocess_declarations":
        "base_url declarations prelude",
    "tinyhtml5.inputstream.HTMLUnicodeInputStream.chars_until":
        "self characters opposite",
    "layout.block.block_box_layout":
        "context box bottom_space skip_stack containing_block page_is_empty absolute_boxes "
        "fixed_boxes adjoining_margins first_letter_style first_line_style discard max_lines",
    "layout.block.remove_placeholders":
        "context box_list absolute_boxes fixed_boxes",
    "layout.column._create_column_box":
        "box containing_block children width position_y",
    "pdf.tags._build_box_tree":
        "box parent pdf page_number nums annotations tags",
    "layout.percent.percentage":
        "value computed refer_to",
}  # fmt: skip


@pytest.fixture(autouse=True)
def fixed_date(monkeypatch):
    """A font's subset holds the time, and some tests compare bytes."""
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "0")


@contextmanager
def patched(without=None):
    kept = {target: ours for target, ours in PATCHES.items() if target[1] != without}
    assert (len(kept) < len(PATCHES)) == bool(without)
    with patch.dict(PATCHES, kept, clear=True), patched_weasyprint():
        yield


def pages_set(html, without=None):
    """How many times a page is laid out, by the log that also stops a runaway document."""
    log = []
    with captured("weasyprint.progress", logging.INFO, log.append), patched(without):
        document = render(html)
    return sum(record.msg.endswith("Page %d") for record in log), document


def test_weasyprints_functions_take_what_the_patches_expect():
    weasyprint()
    assert {".".join(target).removeprefix("weasyprint.") for target in PATCHES} <= set(SIGNATURES)
    found = {
        name: " ".join(inspect.signature(resolve_name(within + name)).parameters)
        for name in SIGNATURES
        for within in ["" if name.startswith(("tiny", "cssselect")) else "weasyprint."]
    }
    assert found == SIGNATURES


def test_line_breaks_still_need_their_patch():
    words = "When it goes wrong the GM names <b>Legs</b>"
    html = "".join(f'<p style="width: {width}px">{words}</p>' for width in range(220, 260))
    with patched():
        assert "When" not in map(str.strip, lines(render(html)))
    if weasyprint().text.ffi.pango.pango_version() >= 1_51_00:
        pytest.skip("the fault shows with Pango 1.50, and not with 1.58")
    with patched(without="split_first_line"):
        assert "When" in map(str.strip, lines(render(html)))


def test_columns_still_need_their_patch():
    html = '<div data-two-columns style="columns: 2">' + "<p>Drip drip drip.</p>" * 31

    def lines_set(without=None):
        inline = weasyprint().layout.inline
        spy = patch.object(inline, "get_next_linebox", wraps=inline.get_next_linebox)
        with patched(without), spy as calls:
            assert len(lines(render(html))) == 31
        return calls.call_count

    assert lines_set(without="columns_layout") > 1.5 * lines_set()


BOOK = """<style>
@page { size: 200px 100px; margin: 0 } p { margin: 0; break-after: page }
a::after { content: target-counter(attr(href), page) }
</style><p><a href="#end">see </a></p><p id="middle">Middle</p>
<p id="end"><a href="#end">here </a></p>
<p><a href="#middle">back </a></p>"""


def test_page_references_still_need_their_patches():
    ours, document = pages_set(BOOK)
    assert lines(document) == ["see 3", "Middle", "here 3", "back 2"]
    assert ours < pages_set(BOOK, without="make_all_pages")[0]
    assert ours < pages_set(BOOK, without="collect_missing_counters")[0]


def test_a_font_size_that_is_worked_out_from_ems_still_needs_its_patch():
    html = """<html style="font-size: calc(1.25em)">a<b style="font-size: max(0.5em, 4px)">b</b>"""

    def sizes(without=None):
        with patched(without):
            page = render(html).pages[0]._page_box
        return [box.style["font_size"] for box in page.descendants() if hasattr(box, "text")]

    assert sizes() == [20, 10]
    assert sizes(without="to_pixels") != [20, 10]


def test_slots_still_need_their_tags_named():
    def named(without=None):
        with patched(without):
            document = render('<p data-slot="wits">Drip</p>')
            return b"/T (wits)" in document.write_pdf(pdf_tags=True, uncompressed_pdf=True)

    assert named()
    assert not named(without="_build_box_tree")


def test_html_reads_the_same_after_a_parse_that_was_not_patched():
    html = """<p title="a b" lang='c d' id=e>Drip &amp; drop</p><!-- f --><style>g { }</style>"""
    with patch.dict(inputstream.characters_until_regex, clear=True):
        plain = tostring(parse(html * 2))
        with patched():
            assert tostring(parse(html * 2)) == plain


def test_work_that_is_done_once_changes_no_byte():
    html = """<style>
    p { margin-inline-start: 2em; width: 9em }\n/* not the end\n}\nof a rule */
    @media print {\nb { letter-spacing: 1px; padding: 1px\n}\ni { text-decoration: underline }\n}
    </style><table><td>Drip drip drip.<td><b>Drip drip drip.</b></table>"""
    html += "<p>Drip drip <i>drip</i> drip, drip drip drip.</p><div>Drip drip <i>drip</i></div>" * 2
    html += '<p dir="rtl" style="font-kerning: none; tab-size: 3ch; line-height: 2">AVA <u>AVA</u>'
    pdfs = []
    names = "fill_style parse_stylesheet preprocess_declarations chars_until split_first_line"
    names += " set_up_layout strut style_value"
    for name in (*names.split(), None):
        slow = {
            target: lambda theirs, *values, **named: theirs(*values, **named)
            for target, ours in PATCHES.items()
            if ours.__name__.lstrip("_") == name
        }
        with patch.dict(PATCHES, slow), patched():
            pdfs.append(render(html).write_pdf())
    assert len(set(pdfs)) == 1


def test_later_siblings_are_found_without_wrapping_them_all_again():
    html = "<style>p:has(+ h2) { color: red } :has(~ h1) { color: blue }</style>"
    html += "<p>a<p>b<h2>c</h2>" * 10 + "<h1>d</h1><p>e<h2>f</h2><p>g"

    def made(without=None):
        kind = cssselect2.ElementWrapper
        spy = patch.object(kind, "__init__", autospec=True, side_effect=kind.__init__)
        with patched(without), spy as wrapped:
            return render(html).write_pdf(), wrapped.call_count

    (ours, few), (theirs, many) = made(), made(without="iter_next_siblings")
    assert ours == theirs
    assert few < many / 4


ELEMENTS = """<style>
@layer low, high; @layer high { p { color: red } } @layer low { #one { color: blue } }
p { margin: 1px !important } p + p::before { content: attr(title) } li::marker { color: red }
p::first-letter { font-size: 2em } b { float: footnote } ::footnote-call { color: green }
</style><p id="one" style="margin: 9px; padding: 3px">Drip<b>Note</b></p>
<p title="A">Drop</p><p title="B" lang="fr">Drop</p><ol><li>One<li><a href="#one">Two</a></ol>"""
PAGES = """<style>
@page { size: 200px; margin: 30px; @top-left { content: counter(page) } }
@page :left { @top-right { content: "L" counter(leaf); color: red } counter-increment: leaf }
@page :nth(5) { margin: 40px; counter-reset: page 20 } p { break-after: page }
</style>"""


@pytest.mark.parametrize(
    ("name", "html"),
    [("style_for", ELEMENTS), ("style_page", PAGES + "<p>Drip" * 16)],
    ids=["elements", "pages"],
)
def test_our_cascade_gives_the_same_bytes_from_fewer_styles(name, html):
    css = weasyprint().css

    def made(patches):
        spy = patch.object(css, "ComputedStyle", wraps=css.ComputedStyle)
        with patch.dict(PATCHES, patches, clear=True), patched(), spy as styles:
            return render(html).write_pdf(), styles.call_count

    ours, few = made({target: one for target, one in PATCHES.items() if one.__name__ == name})
    theirs, many = made({})
    assert ours == theirs
    assert few < many - 20


def test_a_rule_that_is_checked_once_is_still_reported_every_time():
    html = "<style>p {\n  colour: red\n}\nb {\n  width: var(--none)\n}\n</style><p><b>Drip</b>"
    for _ in range(2):
        log = []
        with captured("weasyprint", logging.WARNING, log.append), patched():
            render(html)
        assert [record.args[0] for record in log] == ["colour", "width"]


@pytest.mark.parametrize("name", ["TextBox", "LineBox", "ReplacedBox", "MarginBox", "InlineBox"])
def test_a_renamed_box_class_fails_instead_of_hiding_overflow(name, monkeypatch):
    pages = render('<div style="width: 1cm">Unpronounceable</div>').pages
    assert [overflow.way for overflow in boxes.overflows(pages)] == ["wide"]
    monkeypatch.delattr(weasyprint().formatting_structure.boxes, name)
    with pytest.raises(AttributeError, match=name):
        list(boxes.overflows(pages))
