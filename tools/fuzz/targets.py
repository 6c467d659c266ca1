"""What is fuzzed. Each target takes bytes, and may raise nothing but a GoblinprintError."""

import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from goblinprint.build.context import BuildContext
from goblinprint.build.options import Options
from goblinprint.build.request import BuildRequest
from goblinprint.dice.exact import ways
from goblinprint.dice.notation import dice
from goblinprint.dice.ranges import band
from goblinprint.dice.streams import Stream
from goblinprint.engine.game import Game
from goblinprint.engine.queries import chances, rolls
from goblinprint.formula.compiler import Formula
from goblinprint.formula.functions import PLAIN, SCOPED
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Flag, Prose, Record, Scores, plain, show
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.inline import block_html, unmarked
from goblinprint.templating.chapters.book import read_book


class Target(NamedTuple):
    attempt: Callable[[bytes], None]
    examples: list[str]
    words: list[str]
    longest: int


def _dice(data: bytes) -> None:
    found = dice(data.decode(errors="replace"))
    total = found.roll(Stream("fuzz"))
    if sum(term.count * len(term.faces) for term in found.terms) < 200:
        assert total in ways(found)


def _range(data: bytes) -> None:
    found = band(data.decode(errors="replace"))
    assert band(str(found)) == found


_GEAR = (Record({"name": "Knife", "price": 2}), Record({"name": "Pot", "adds": Record({"a": 1})}))
_NAMES = {
    "n": 3, "word": "rat", "text": Prose("*a*"), "flag": Flag("no"), "nothing": EMPTY,
    "gear": _GEAR, "pot": _GEAR[1], "stats": Scores({"Wits": 2}), "lists": {"gear": _GEAR},
}  # fmt: skip


def _formula(data: bytes) -> None:
    value = Formula(data.decode(errors="replace"))(Scope(None, _NAMES))
    show(value)
    plain(value)


_FOLDER = tempfile.TemporaryDirectory()


def _pack(data: bytes) -> None:
    file = Path(_FOLDER.name, "pack.yaml")
    file.write_bytes(data)
    game = Game(load_pack(file), "fuzz")
    content = game.content
    for what in [
        *(name for name, one in game.tables.items() if one.dice),
        *content.adventures,
        *(["character"] if content.character else []),
    ]:
        list(rolls(game, what, 2, 1))
    if content.odds:
        chances(game, None)


def _table(files: dict[str, str | bytes]) -> None:
    list(rolls(Game(load_pack(files), "fuzz"), "t", 2))


def _pasted(data: bytes) -> None:
    lines = "".join(f"      {line}\n" for line in data.decode(errors="replace").splitlines())
    _table({"pack.yaml": f"tables:\n  t:\n    rows: |2\n{lines}"})


def _csv(data: bytes) -> None:
    section = "lists" if data.startswith(b"name") else "tables"
    _table({"pack.yaml": f"{section}: {{t: t.csv}}", "t.csv": data})


_ROLLS = ["1-3", "–", " - ", ", ", "00", "12+", "d6", "2d6", "d%", "\n", "\t", "|", "**", "٣", "²"]


@cache
def _zine() -> BuildContext:
    file = Path(_FOLDER.name, "zine", "pack.yaml")
    file.parent.mkdir()
    file.with_name("a.md").touch()
    file.write_text("tables: {t: [a, b]}\ndocuments: {z: {template: zine.html, chapters: a.md}}")
    return BuildContext(BuildRequest(load_pack(file), "fuzz", {}, Options(paper="a4")))


def _chapter(data: bytes) -> None:
    text, zine = data.decode(errors="replace"), _zine()
    block_html(Prose(text))
    unmarked(Prose(text))
    Path(_FOLDER.name, "zine", "a.md").write_bytes(text.encode())
    # A new context reads the file afresh, and the old one's templates are already compiled.
    context, game = BuildContext(zine.request), zine.game
    context.game, context.fonts = game, zine.fonts
    book = read_book(
        context, zine.templates, game.content.documents["z"], game.scope, 90, 170, 2, 10, True, ()
    )
    assert "\0" not in book["html"]


_CHAPTERS = [
    "---\naliases: [b]\n---\n# A {#a}\n[[b#a|c]] ==d== %%e%% f^[g] ^h\n\n> [!tip] i\n> - [ ] j\n",
    "a   b\n--- ---\n1   2\n\n: c\n\n+--+--+\n|a |b |\n+==+==+\n|c    |\n+--+--+\n\nd\n: e\n",
    "{{note,wide\n## a\n**b** :: c\n}}\n\\column\n:\n{{footnote d}}\n\\page\n___\n> ## e\n",
    "<details><summary>a</summary>\n<table><tr><td colspan=2>b</td></tr></table>\n</details>\n",
    '::: aloud a\n![b](creatures/fat-rat "left"){width=1in}\n:::\n{{ table("t") }}\n{: .note }\n',
    "|a|b|\n|-|-|\n|2*3|[c][d][^1]|\n\n[d]: #e\n[^1]: f\n\n## e\n![](data:,x) <img src=a.png>\n",
]
_MARKUP = "<!-- --> ``` ::: <div> </div> <br> ![[ [^ {# {. {% ** ~~ \\page --- === +-- {{toc a)"

_PACKS = [
    "pack: {format: 1, title: T, seed: s, language: pl}\ntheme: {accent: '#abc'}\nlabels: {A: b}\n"
    "settings:\n  n: {default: 2, range: 1 to 4}\n  w: {default: a, choices: [a, b]}\n"
    "values:\n  v: '{{ n + 1 }}'\n  m: &m {a: [1, 2]}\n  k: *m\nrules:\n  r: {text: '{{ v }}'}\n",
    "tables:\n  t:\n    dice: d4\n    repeats_count_as: 1\n    rows:\n      1: a\n"
    "      2-3: '[[2d4]] [[u]]'\n      4*: {name: b, text: c}\n  u: [x, {text: y, chance: 2}]\n"
    "  p:\n    rows: |\n      1-2 a\n      3. b\n",
    "lists:\n  a: [b, c]\n  g:\n    - {name: K, price: 2, adds: {d: 1}}\n    - P\n"
    "  n: {combine: '[[a]] [[a]]'}\ncharacter:\n  name: {deal: n}\n"
    "  s: {spread: [2, 1], over: [X, Y]}\n  c: {roll: d4+2}\n"
    "  gear: {pick: g, count: 1 to 2, spend: c, rules: {m: c > 0}}\n  d: {formula: s.x - 2}\n"
    "  e: {default: 1, when: d}\n  f: {blank: 2}\n  q: {spread: 3, over: a, cap: 2}\n",
    "lists:\n  g: [{name: L, s: 1, p: t, k: ['[[t]]', L]}]\ntables:\n"
    "  t: {rows: {1-3: '[[g]]', 4: [L, '[[d4]] x'], 5-6: '[[2d6]] c and a l'}}\n"
    "  u: {dice: none, rows: {1-2: {1: L, 2+: b}, 3+: {1: a, 2+: '[[t]]'}}}\n"
    "character:\n  name: {pick: g}\n  a: {pick: g}\n  h: {roll: d4}\n  r: {roll: a.p}\n"
    "  b: {pick: 'look_up(u, h, h)'}\n  k: {given: a.k + r}\n  d: {deal: t, count: 2}\n",
    "odds:\n  t:\n    for: {g: 0 to 1}\n    dice: '{{ 2 + g }}d4'\n    result: highest(2)\n"
    "    outcomes: {miss: 4-, hit: 5+}\n  h: {like: t, replace_lowest: d4, let: {x: g}}\n",
    "adventures:\n  a:\n    rooms:\n      - {name: A, text: b}\n      - {name: B}\n"
    "    enemies: [{name: R}]\n    counters: [{name: C, pieces: 4}]\n"
    "documents:\n  d: {template: tables.html, page: half, with: {tables: [t]}}\n",
]
_SIGNS = ["[]", "{}", '""', ": ", "- ", "[[", "]]", "{{ ", " }}", "0", "-1", "999999999", "²"]
_KEYS = """extends remove after source entries rows dice title note name text chance once pick deal
spread roll formula default blank given where count all repeats links generate characters"""

TARGETS = {
    "dice": Target(
        _dice,
        ["2d6+1", "4d6 keep best 3", "3d8kl2", "d66", "d%", "3d6x10", "D8 − 1"],
        ["d", "keep", "worst", "666", "00", "×", "٣", "²"],
        40,
    ),
    "range": Target(
        _range,
        ["4", "2–5", "2 to 5", "96-00", "12+", "7-", "-2..2", "3 or more"],
        ["to", "or less", "—", "00", "٣", "²", "\u00a0"],
        30,
    ),
    "formula": Target(
        _formula,
        [
            "n + 1 if word == 'rat' else -2 / 3.5",
            "total(where(gear, it.price > 1).price) // 2 % n",
            "plural(n, word) ~ join(sort(gear, it.name), ', ')",
            "stats['Wits'] in numbers(1, n) and not maybe(x) or lists.gear + [pot]",
        ],
        [*(f"{name}(" for name in (*PLAIN, *SCOPED)), *_NAMES, "it", "outer", "1e9", "none"],
        150,
    ),
    "pasted": Target(
        _pasted,
        [
            "Vermin\nd6 Find\n1-3 Rats\n4. Bats and\n20 more\n5, 6: Lice",
            "| d4 | Find | n |\n|---|---|---|\n| 1-3 | Lamp | 2 |\n| 4 | Rope | |",
            "01–90\n\nNothing\n\n91–00\n\nA dragon",
            "d4 Name\n1 - Al 3 Cy\n2 - 20 Bo 4 Di",
        ],
        _ROLLS,
        150,
    ),
    "csv": Target(
        _csv,
        [
            'Title\n1d4,Result,n\n1-3,"a, ""b""",1\n4,c,2',
            "name;price;x (yaml)\na;1,5;[1]\nb;2;",
            "From\tTo\tText\n1\t3\ta\n4\t6\tb",
            "d6,Text,,d6,Text\n1,a,,6,c\n2024-02-05,b,,,",
        ],
        [*_ROLLS, '"', ";", "sep=", "roll", "text", "chance", " (yaml)"],
        150,
    ),
    "chapter": Target(_chapter, _CHAPTERS, [*_SIGNS, *_MARKUP.split(), "\n\n", "> ", "\t"], 300),
    "pack": Target(_pack, _PACKS, [*_SIGNS, *_KEYS.split()], 700),
}
