"""A downloaded pack cannot hurt its reader: it is refused in words, within bounds."""

import base64
import http.server
import re
import struct
import subprocess
import sys
import threading
import types
import zlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction
from io import BytesIO
from pathlib import Path, PurePath

import pytest
from contexts import context_of
from jinja2 import Undefined
from PIL import Image
from reading import text

import goblinprint
from goblinprint import limits
from goblinprint.formula.values import Prose, Record
from goblinprint.layout import guards
from goblinprint.templating.variables import rolled_variables

SECRET = "swordfish"
LOOPS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
SLOW = "count(where(numbers(1, 99999), count(where(numbers(1, 99999), it < 0))))"
PAGE = "documents:\n  page: {template: page.html}\n"


def png(side):
    """The head of a square PNG, with none of its pixels."""

    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    head = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


def embedded(data, mime="image/png"):
    return f"data:{mime};base64,{base64.b64encode(data).decode()}"


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


@pytest.fixture
def refused(write, run):
    def complaint(html, pack=PAGE):
        write("p/pack.yaml", pack)
        write("p/page.html", html)
        said = run("build", "p", "--only", "page", status=1).output
        assert SECRET not in said
        assert not Path("output").exists()
        return said

    return complaint


@pytest.fixture
def impatient(monkeypatch, fresh_workers):
    monkeypatch.setattr(limits, "SECONDS", 0.3)


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("{{ 9**9**9 }}", "page.html:1: this template fails: the result of ** is far too large"),
        ("{{ 9**(9**9) }}", "far too large"),
        ('{{ "x" * 10**9 }}', "page.html:1: this template fails: the result of * is far too large"),
        ('{{ "x" | center(10**11) }}', "too much memory"),
        ('{{ "x" | center(10**7 + 1) }}', "over 10,000,000 characters"),
        ('{% include "twin.html" %}', "without end"),
        ("<style>@page { size: 900000mm }</style>", "over 1,300 mm"),
        ("<style>@page { bleed: 900000mm }</style>", "over 1,300 mm"),
        ("<style>@page { margin: 900mm }</style>", "no room"),
        (f'<p style="hyphens: auto" lang="en">{"ab" * 2500}</p>', "over 500 letters"),
        ("<div>" * 3000, "nested too deeply"),
        (f'<img src="{embedded(png(10_000))}">', "over 80,000,000 pixels"),
        (f'<img src="{embedded(png(99_000), "text/css")}">', "over 80,000,000 pixels"),
        ('<img src="bomb.png">', "bomb.png: this image has over"),
        ('<img src="bomb.css">', "bomb.css: this image has over"),
        ('<img src="bomb.svg">', "bomb.svg: "),
        ('<img src="script.css">', "script.css: cannot read this image"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bomb_is_refused(write, refused, html, words):
    write("p/twin.html", '{% include "page.html" %}')
    for name in ("bomb.png", "bomb.css", "bomb.svg"):
        write(f"p/{name}", png(10_000))
    # Pillow would hand PostScript to Ghostscript.
    Image.new("L", (2, 2)).save(script := BytesIO(), "EPS")
    write("p/script.css", script.getvalue())
    assert words in refused(html)


@pytest.mark.skipif(sys.platform != "linux", reason="the patch reaches only a forked worker")
def test_endless_pages_are_stopped_at_the_limit(refused, monkeypatch, fresh_workers):
    monkeypatch.setattr(guards, "MOST_PAGES", 20)
    assert "over 20 pages" in refused("<p style='break-before: page'></p>" * 500)


@pytest.mark.parametrize(
    "command",
    [
        "build p --only pregens",
        "build p --only cards",
        "build p --only print-guide",
        "pregens p",
        "pregens --from party.yaml",
        "counters --pack p 4",
        "check p",
        "check party.yaml",
    ],
)
def test_every_command_bounds_a_template(write, run, impatient, command):
    cards = "{template: loop.html, page: poker, each: '[1]'}"
    documents = "".join(f"  {name}: {cards}\n" for name in ("pregens", "counters", "cards"))
    write("p/pack.yaml", f"character: {{name: {{default: Al}}}}\ndocuments:\n{documents}")
    write("p/loop.html", LOOPS)
    write("party.yaml", "game: ./p\ncharacters: [Al]")
    if "guide" in command:
        write("p/pack.yaml", PAGE)
        write("p/page.html", "")
        write("p/print-guide.html", LOOPS)
    assert re.search(
        r': "[\w-]+": the template .*html" takes too long',
        run(*command.split(), status=1).stderr,
    )


def test_the_api_is_bounded_from_any_thread(write, impatient):
    write("p/pack.yaml", PAGE)
    write("p/page.html", LOOPS)
    with ThreadPoolExecutor() as pool, pytest.raises(goblinprint.GoblinprintError, match="long"):
        pool.submit(goblinprint.build, "p").result()


def chain(line, length):
    return "".join(line.format(n=n + 1, m=n) for n in reversed(range(length)))


@pytest.mark.parametrize(
    ("pack", "command", "words"),
    [
        ("values:\n  v0: 1\n" + chain("  v{n}: '{{{{ v{m} }}}}'\n", 900), "list", "too deeply"),
        ("odds:\n  v0: {dice: d6}\n" + chain("  v{n}: {{like: v{m}}}\n", 1200), "odds", "deeply"),
        (
            "values:\n  v0: xx\n" + chain("  v{n}: '{{{{ v{m} }}}}{{{{ v{m} }}}}'\n", 40),
            "list",
            "a million characters",
        ),
        (
            "values:\n  v0: [x]\n" + chain("  v{n}: ['{{{{ v{m} }}}}', '{{{{ v{m} }}}}']\n", 40),
            "list",
            "100,000 entries",
        ),
        (
            "values:\n  v0: &v0 x\n"
            + "".join(f"  v{n + 1}: &v{n + 1} [*v{n}]\n" for n in range(1200)),
            "list",
            "nests or repeats",
        ),
        (f"values:\n  a: &a {'x' * 99_000}\n  b: [{'*a,' * 9000}]", "list", "nests or repeats"),
        ("values: {v: '{{ " + "(" * 900 + "1" + ")" * 900 + " }}'}", "list", "too deeply"),
        ("values: {v: '{{ 9**9**9 }}'}", "list", "unexpected '**'"),
        ("values: {v: '{{ " + SLOW + " }}'}", "list", "too long"),
        ("odds: {t: {dice: d6, result: '" + SLOW + "'}}", "odds", "too long"),
        ("character: {name: {formula: '" + SLOW + "'}}", "roll character", "too long"),
        ("documents: {d: {template: card.html, each: '" + SLOW + "'}}", "build", "too long"),
        ("tables: {t: ['[[999999999d6]]']}", "roll t", "more than 100 dice"),
        ("tables: {t: {dice: 100d99999, rows: [a]}}", "roll t", "too many ways"),
        (
            "tables:\n  v0: [x]\n" + chain("  v{n}: ['[[v{m}]][[v{m}]]']\n", 40),
            "roll v40",
            "",
        ),
        ("lists:\n  t:\n" + "    - Room #3\n" * 5000, "list", "there are more problems"),
    ],
    ids=lambda value: value[:20],
)
def test_a_runaway_pack_is_refused(write, run, impatient, monkeypatch, pack, command, words):
    if "long" not in words:
        monkeypatch.setattr(limits, "SECONDS", 10)
    name, *rest = command.split()
    assert words in run(name, write("p.yaml", pack), *rest, status=1).stderr


def test_a_nest_of_comparisons_is_worked_out_once(write, ask):
    formula = "(0 < " * 30 + "1" + " < 2)" * 30
    write("p.yaml", "tables: {t: ['{{ " + formula + " }}']}")
    assert ask("roll", "p.yaml", "t")[0]["text"] == "yes"


@pytest.mark.slow
@pytest.mark.parametrize(
    "html",
    [
        LOOPS,
        "{{ 'x' | center(10**9) }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}text{% endfor %}{% endfor %}",
        "<div style='height: 1e9mm; border: solid'></div><p>x</p>" * 2500,
        "<div style='columns: 99999999; column-gap: 0'>x</div>",
        "<table><tr><td colspan=1000 rowspan=65000>" + "<div style='display: flex'>x" * 40,
        "<p style='font-size: 1e9px'>x</p>",
        svg(
            '<g id="0"><path d="M0 0h1"/></g>'
            + "".join(f'<g id="{n + 1}">' + f'<use href="#{n}"/>' * 9 + "</g>" for n in range(12))
        ),
    ],
    ids=lambda value: value[:30],
)
def test_the_real_limits_hold_under_a_cap(write, html):
    resource = pytest.importorskip("resource", reason="Windows has no caps to set")

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (90, 90))

    write("p/pack.yaml", PAGE)
    write("p/page.html", html)
    # Only the allowance is shortened, so that the test does not take minutes.
    program = "from goblinprint import cli, limits; limits.SECONDS = 3; cli.main()"
    command = [sys.executable, "-c", program, "build", "p", "--only", "page"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", preexec_fn=cap)
    assert result.returncode == 1
    assert "hint: " in result.stderr or "page.html:1" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.fixture
def outside(write):
    """Private files beside the pack, and links to them from inside it."""
    write("private/secret.css", f"p::after {{ content: '{SECRET}' }}")
    write("private/secret.svg", svg(f"<text>{SECRET}</text>"))
    write("private/secret.csv", f"name\n{SECRET}\n")
    write("private/secret.md", SECRET)
    write("private/secret.yaml", f"{SECRET}: {SECRET}\n\tbroken")
    write(f"private/{SECRET}.ttf", SECRET)
    write("p/.hidden/secret.md", SECRET)
    # Where no link can be made, the other ways out are still tried.
    with suppress(OSError):
        Path("p/link").symlink_to("../private")
        Path("p/link.md").symlink_to("../private/secret.md")
    return Path("private").resolve()


@pytest.mark.parametrize(
    "html",
    [
        '{% include "../private/secret.md" %}',
        '{% include "ROOT/secret.md" %}',
        '{% include "link.md" %}',
        '{% include "link/secret.md" %}',
        '{% include "link/other.ttf" %}',
        '{% include ".hidden/secret.md" %}',
        '{{ art("../private/secret.svg") }}',
        '<img src="file://ROOT/secret.svg">',
        '<img src="..%2fprivate%2fsecret.svg">',
        '<img src="/ROOT/secret.svg">',
        '<base href="file://ROOT/"><img src="secret.svg">',
        '<object data="link/secret.svg"></object>',
        '<link rel="stylesheet" href="file://ROOT/secret.css">',
        '<style>@import "link/secret.css";</style>',
        '<style>@font-face { font-family: x; src: url("file://ROOT/secret.md") }</style>',
        '<link rel="attachment" href="file://ROOT/secret.md">',
        '<a rel="attachment" href="pack.yaml">x</a>',
        svg('<image href="file://ROOT/secret.svg" width="9" height="9"/>'),
        '<img src="entity.svg">',
    ],
)
def test_a_template_cannot_read_outside_its_pack(write, outside, refused, html):
    entity = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "file://{outside}/secret.md">]>'
    write("p/entity.svg", entity + svg("<text>&x;</text>"))
    refused(html.replace("ROOT", str(outside)))


def test_a_picture_imports_no_stylesheet_as_in_a_browser(write, outside, run):
    write("private/hide.css", "text { display: none }")
    drawing = f'<style>@import "{(outside / "hide.css").as_uri()}";</style><text y="9">Seen</text>'
    write("p/import.svg", svg(drawing))
    write("p/pack.yaml", PAGE)
    write("p/page.html", '<img src="import.svg">')
    run("build", "p", "--only", "page")
    assert "Seen" in text("output/p/page.pdf")


@pytest.mark.parametrize(
    "pack",
    [
        PAGE + "lists: {t: ../private/secret.csv}",
        PAGE + "lists: {t: link/secret.csv}",
        PAGE + "pack: {extends: ../private}",
        PAGE + "pack: {extends: ../private/secret.yaml}",
        PAGE + "pack: {extends: ../private/secret.md}",
        PAGE + "pack: {extends: /}",
        PAGE + "pack: {extends: ~nobody-at-all/x}",
        "documents: {page: {template: ../private/secret.md}}",
        "documents: {page: {template: zine.html, chapters: [../private/secret.md]}}",
        "documents: {page: {template: zine.html, chapters: [link.md]}}",
    ],
)
def test_a_pack_cannot_name_what_is_outside_it(outside, refused, pack):
    refused("", pack)


def test_linked_yaml_and_fonts_are_not_followed(outside, write, link, run):
    write("p/pack.yaml", "tables: {t: [a]}")
    link("p/fonts", "../private")
    assert SECRET not in run("build", "p", "--only", "tables").output
    link("p/more.yaml", "../private/secret.yaml")
    assert SECRET not in run("list", "p", status=1).output


@pytest.mark.parametrize(
    "party",
    [
        "game: ../private/secret.yaml\ncharacters: [Al]",
        "game: goblindom\ncharacters: [{portrait: ../private/secret.svg}]",
        "game: goblindom\ncharacters: [{portrait: link/secret.svg}]",
    ],
)
def test_a_party_file_cannot_either(outside, write, run, party):
    assert SECRET not in run("pregens", "--from", write("p/party.yaml", party), status=1).output


def test_nothing_is_fetched(refused):
    asked = []

    class Listener(http.server.BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.client_address)

    with http.server.HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/x"
        said = refused(
            f'<link rel="stylesheet" href="{url}1"><img src="{url}2">'
            f'<style>@import "{url}3"; @font-face {{ font-family: x; src: url({url}4) }}'
            f"p {{ background: url({url}5) }}</style><p>x</p>"
            + svg(f'<image href="{url}6" width="9" height="9"/>')
        )
        server.shutdown()
    assert not asked
    assert all(f'{url}{n}" is outside the pack' in said for n in range(1, 7))


def test_templates_can_reach_only_values():
    """Follows every attribute and item that the sandbox allows, from every name."""
    context = context_of("goblindom")
    name, document = next(iter(context.game.content.documents.items()))
    sandbox = context.templates
    waiting = [
        sandbox.globals,
        rolled_variables(context, context.templates, name, document, context.game.scope),
    ]
    seen, kinds = {}, set()
    while waiting:
        value = waiting.pop()
        if id(value) in seen or type(value) in (int, bool, str, float, Fraction, Prose, range):
            continue
        seen[id(value)] = value
        kinds.add(type(value))
        if isinstance(value, Mapping | Record):
            waiting += [value[key] for key in value]
        elif isinstance(value, tuple | list):
            waiting += value
        if type(value).__module__ != "builtins" and not isinstance(value, str | Record):
            found = (sandbox.getattr(value, key) for key in dir(value) if key[0] != "_")
            waiting += [item for item in found if not isinstance(item, Undefined)]
    assert {"Table", "Odds", "Record"} <= {kind.__name__ for kind in kinds}
    assert not {"Game", "Pack", "Studio", "Assets", "Artist"} & {kind.__name__ for kind in kinds}
    assert not [kind for kind in kinds if issubclass(kind, PurePath | types.ModuleType)]


@pytest.mark.parametrize(
    "expression",
    [
        "find_table.__globals__",
        "_.__self__.assets",
        "cycler.__init__.__globals__.os",
        "'{0.__globals__}'.format(art)",
        "(art | attr('__globals__')).items()",
        "fields._game.pack",
        "self._TemplateReference__context.environment",
    ],
)
def test_the_usual_ways_to_python_are_shut(refused, expression):
    assert "this template fails" in refused("{{ " + expression + " }}")
