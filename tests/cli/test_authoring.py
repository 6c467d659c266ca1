import json
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reading import says, text

from goblinprint.loading.packs import load_pack
from goblinprint.model.schema import pack_schema

ROOT = Path(__file__).parents[2]
SCHEMA = jsonschema.Draft7Validator(pack_schema())


def as_an_editor_reads(words):
    return json.loads(json.dumps(yaml.load(words, yaml.CSafeLoader), default=str))


@pytest.mark.parametrize("name", ["No", "a: b #c", "[x] \"y\" 'z'", "Żółć", "%EXTENDS%", "010"])
def test_any_name_is_safe_in_yaml(run, name):
    if sys.platform == "win32" and {*name} & {*':"'}:
        pytest.skip("no folder on Windows can have this name")
    run("new", name)
    assert load_pack(name).title.lower() == name.lower()


def test_new_starts_a_game_whose_characters_carry_their_kit(run, ask):
    assert "roll deep character" in run("new", "deep", "--game").output
    for one in ask("roll", "deep", "character", "-n", 20):
        worn = {"Smock": 0, "Leather": 1, "Mail": 2}[one["kit"][1]["name"]]
        assert one["armour"] == worn
    assert "--game" in run("new", "both", "--game", "--extends", "gobbos", status=1).stderr


@pytest.mark.slow
def test_a_new_game_has_no_problems(run):
    run("new", "deep", "--game")
    assert "no problems" in run("check", "deep").output.lower()


def test_new_never_overwrites(run, write):
    write("mine/pack.yaml", "precious")
    assert "left alone" in run("new", "mine", status=1).stderr
    assert [path.read_text("utf-8") for path in Path("mine").iterdir()] == ["precious"]
    run("new", "other", "--extends", "goblindum", status=1)
    assert not Path("other").exists()


def test_new_extends_a_game_or_a_folder(run, ask, write):
    run("new", "house", "--extends", "goblindom")
    assert ask("roll", "house", "character")[0]["role"]
    write("base/pack.yaml", "tables: {winds: [north, north-east]}")
    run("new", "deep/child", "--extends", "base")
    assert "north" in ask("roll", "deep/child", "winds")[0]["text"]


def test_the_schema_accepts_every_pack_and_is_named_by_new_files(run):
    run("new", "mine")
    own = sorted(Path("mine").glob("*.yaml"))
    for file in own:
        name = (
            file.read_text("utf-8")
            .partition("\n")[0]
            .removeprefix("# yaml-language-server: $schema=")
        )
        assert json.loads((file.parent / name).read_text("utf-8")) == SCHEMA.schema
    SCHEMA.check_schema(SCHEMA.schema)
    # A portrait set is no part of the pack that holds it.
    examples = [file for file in ROOT.glob("examples/**/*.yaml") if file.name != "set.yaml"]
    for file in [*own, *ROOT.glob("content/**/*.yaml"), *examples]:
        assert not list(SCHEMA.iter_errors(as_an_editor_reads(file.read_text("utf-8")))), file
    assert '"description": ""' not in json.dumps(SCHEMA.schema)


def test_the_schema_takes_shorthands_and_refuses_misspelt_keys():
    good = """
    source: original
    remove: tables.looks
    pack: {title: 1984, unofficial: yes}
    settings: {party: 4}
    tables: {a: [x, y], b: rows.csv, c: {dice: 6, after: a, rows: {1: x}}}
    lists: {pets: {entries: {Gerald: a slug}}}
    documents: {zine: {template: zine.html, chapters: a.md, prints: 2}}
    """
    SCHEMA.validate(as_an_editor_reads(good))
    for right, wrong in [("title", "titel"), ("dice", "dcie"), ("lists", "lsits"), ("prints", "x")]:
        assert not SCHEMA.is_valid(as_an_editor_reads(good.replace(right, wrong)))


@pytest.mark.slow
def test_translating_the_listed_labels_leaves_no_english(run, write):
    write("p/a.md", '# 1\n## 2\n## 3\n## 4\n[5](#2)\n{{ table("t") }}\n{{ odds("d4") }}')
    write(
        "p/pack.yaml",
        """
        pack: {title: Ж, author: Ж, licence: Ж}
        tables: {t: {title: Ж, rows: {1: Ж, 2*: Ж}}}
        lists: {things: [{name: Ж, text: "**Ж**", worth: 1}]}
        documents:
          zine: {template: zine.html, page: half, chapters: a.md}
          deck: {title: Ж, template: deck.html, page: poker, each: things, back: card-back.html}
        """,
    )
    labels = yaml.safe_load(run("list", "p", "--labels").stdout)["labels"]
    write("p/labels.yaml", yaml.safe_dump({"labels": dict.fromkeys(labels, "Я")}))
    run("build", "p", "--cards", "fold")
    printed = text("output/p/zine.pdf") + text("output/p/deck.pdf")
    assert {letter for letter in printed if letter.isalpha()} == set("ЖЯd")
    assert "**" not in printed


def square_font(path, letter):
    truetype = path.suffix == ".ttf"
    font, names = FontBuilder(1000, isTTF=truetype), [".notdef", "square", "space"]
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord(letter): "square", 32: "space"})
    pen = TTGlyphPen(None) if truetype else T2CharStringPen(900, None)
    pen.moveTo((100, 0))
    for corner in [(100, 700), (800, 700), (800, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    if truetype:
        font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    else:
        font.setupCFF(path.stem, {}, dict.fromkeys(names, pen.getCharString()), {})
    font.setupHorizontalMetrics(dict.fromkeys(names, (900, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": path.stem, "styleName": "Regular", "psName": path.stem})
    font.setupOS2()
    font.setupPost()
    path.parent.mkdir(exist_ok=True)
    font.save(path)


@pytest.mark.parametrize("ending", ["ttf", "otf"])
def test_a_packs_own_font_serves_another_script(run, write, ending):
    write("p/a.md", "# 鬼\nOne 鬼 here.")
    write(
        "p/pack.yaml",
        """
        pack: {title: 鬼}
        lists: {things: [{name: 鬼, text: Two 鬼 here.}]}
        documents:
          zine: {template: zine.html, page: half, chapters: a.md}
          deck: {template: deck.html, page: poker, each: things}
        """,
    )
    square_font(Path(f"p/fonts/Square.{ending}"), "鬼")
    run("build", "p")
    assert says(text("output/p/zine.pdf"), "One 鬼 here.")
    assert says(text("output/p/deck.pdf"), "Two 鬼 here.")


def test_check_reports_unlike_problems_in_one_go(run, write):
    pack = """\
    tables:
      a: {titel: X, dice: d6, rows: {1-2: x, 4-6: y}}
      b: {rows: ["[[smels]]", z]}
      smells: {dice: d4, rows: {1-2: x, 2-5: y}}
      loop: ["[[loop]]"]
    """
    told = run("check", write("p.yaml", pack), status=1).stderr
    for words in (
        'mean "title"',
        "no row for 3",
        'mean "smells"',
        "two rows",
        "all of 2-5",
        "loop",
    ):
        assert words in told
    assert told.count('called "smels"') == 1
