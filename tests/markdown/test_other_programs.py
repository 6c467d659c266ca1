"""Chapters as Obsidian, GitHub, Jekyll, Google Docs, pandoc and Homebrewery write them."""

import base64
import io
import re

import pytest
from chapter_reading import read
from PIL import Image


def png():
    Image.new("RGB", (300, 200), "red").save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.fixture(autouse=True)
def folder(write):
    write("media/map one.png", png())


HIDDEN = [
    "---\nstatus: SECRET\ntags:\n  - SECRET\n---\nKept.",
    "\n---\ntitle: 'SECRET: not: yaml\nnote: |\n  SECRET\n\n  more\n...\nKept.",
    "+++\ntitle = 'SECRET'\n+++\nKept.",
    "---\n---\nKept.",
    "---\r\nstatus: SECRET\r\n---\r\nKept.\r\n",
    "Kept <!-- SECRET -->.",
    "<!--\n# SECRET\n\n{{ SECRET }}\n-->\nKept.",
    "Kept%%SECRET\n\nSECRET%%.",
    "> <!-- SECRET -->\n> Kept.",
    "{% comment %}SECRET{% endcomment %}Kept.\n{::comment}\nSECRET\n{:/comment}",
    "Kept.\n[//]: # (SECRET)",
    "Kept. ^SECRET\n\n^SECRET2",
    "## Kept. {#SECRET .unnumbered}",
    "```{=html}\n<!-- -->\n```\nKept.",
    "```metadata\ntitle: SECRET\n```\n\n```css\n.page { SECRET }\n```\nKept.",
    "Kept.\n{{pageNumber 1}}\n{{footnote SECRET | PART 1}}\n:\n::\n:::\n\\column",
    "Kept.\n<div class='pageNumber'>1</div>\n<div class='footnote'>SECRET</div>",
    "{{imageMaskEdge1,--offset:3cm\n}}\n{{watercolor1,top:2px}}{{pen,color:red Kept.}}",
    "{{imageMaskCenter14,--offsetX:-12%,--offsetY:30%,--rotation:180,--scaleX:1.25\n}}\nKept.",
    '<p align="center">Kept.</p>\n\n<a name="SECRET"></a>',
    '::: {custom-style="SECRET"}\n[Kept.]{.smallcaps}\n:::',
]


@pytest.mark.parametrize("typed", HIDDEN)
def test_what_a_program_hides_stays_hidden(typed):
    book = read(typed)
    assert (book.words, book.problems) == ("Kept.", [])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("---\nThe bridge is out.\n---\nGo round.", "The bridge is out. Go round."),
        ("---\n\n# Title\n\n---", "Title"),
        ("---\n\nNote: wet.\n\nVery wet.\n\n---", "Note: wet. Very wet."),
        ("1. ```\n   %% a %%\n   ```\n\n<!--\n\nSECRET\n\n-->", "1. %% a %%"),
        ("`<!-- a -->` and \\<!-- b \\-\\->", "<!-- a --> and <!-- b -->"),
        ("```\n%% a %%\n{{note\n}}\n```", "%% a %% {{note }}"),
        ("[Cost]: 1/day\n\n[C]: Rock, not [C]", "[Cost]: 1/day [C]: Rock, not [C]"),
        ("Roll {3} or {a dozen}: {{rank}}*10, {{ rank }}*5", "Roll {3} or {a dozen}: 2*10, 2*5"),
        ("{{note\nRank {{rank}}, {{rank + 1}}\n}}", "Rank 2, 3"),
        ("A drop -- long --- on the 1^st^ day", "A drop – long — on the 1st day"),
        ("**Try it! **Now", "Try it! Now"),
        ("---\nwho: Odo\n---\nAsk {{ page.who }}.", "Ask Odo."),
        ("Term\n\n:   Meaning", "Term Meaning"),
        ("{{frontCover}}\n{{footnote\nA blurb.\n}}\n\\page\n{{footnote\nFoot\n}}", "A blurb."),
        ("{{artist,top:1px\nBy Odo\n}}\n# Bog\nWet.\n\\page\nDry.", "Bog Wet. By Odo Dry."),
        (":\n$[a] met $[b](Meg).\n\n[a]: Odo\n$[c]: $[b]'s\n\n$[c] hat", "Odo met Meg. Meg’s hat"),
    ],
)
def test_words_that_only_look_like_markup_are_printed(typed, words):
    book = read(typed)
    assert (book.words, book.problems) == (words, [])


@pytest.mark.parametrize(
    ("typed", "css", "words"),
    [
        ("> [!warning] Loose *boards*\n> Mind.", "callout warning", "Loose boards Mind."),
        ("> [!NOTE]\n> Mind.", "callout note", "Note Mind."),
        ("> [!npc|wide]- Odo\n>\n> Mind.", "callout note", "Odo Mind."),
        ("Mind.\n{: .warning }", "callout warning", "Mind."),
        ("{: .important }\n> Mind.", "callout tip", "Mind."),
        (":::tip[Odo]\nMind.\n:::", "callout tip", "Odo Mind."),
        ("::: {.callout-note title='Odo'}\nMind.\n:::", "callout note", "Odo Mind."),
        ("<details>\n<summary><b>Odo</b></summary>\nMind.\n</details>", "sidebar", "Odo Mind."),
        ("```ad-warning\ntitle: *Odo*\ncollapse: open\nMind.\n```", "callout warning", "Odo Mind."),
        ("Wet.\n~~~ad-tip\nMind.\n~~~\nDry.", "callout tip", "Tip Mind."),
        ("````ad-note\n```ad-tip\nMind.\n```\n````", "callout note", "Note Tip Mind."),
        ("````ad-note\n```\n%% a %%\n```\n````", "callout note", "Note %% a %%"),
        ("- Wet\n  ```ad-npc\n  title: Odo\n\n  Mind.\n  ```", "callout note", "Odo Mind."),
        ("<aside>\n💡 **Mind.**\n\n</aside>", "callout note", "Mind."),
        ("# Fen\n<aside>\n💡\n\n# Odo\n\nMind.\n</aside>", "callout note", "Odo Mind."),
        ("- Wet\n\n    <aside>\n    💡 Mind.\n\n    </aside>", "callout note", "Mind."),
        ("<aside>\n⚠️\n\nMind.\n\n</aside>", "callout note", "Mind."),
        ('<aside>\n<img src="/icons/a.svg" alt="a" /> Mind.\n</aside>', "callout note", "Mind."),
        ("{{note\n##### Wet\nMind.\n}}", "sidebar", "Wet Mind."),
        ("{{descriptive\nMind.}}", "aloud", "Mind."),
        ("{{note,wide\nMind.\n\\page", "sidebar", "Mind."),
        ("{{monster,frame\n## Toad\n___\n**AC** :: 12\n}}", "statblock", "Toad AC 12"),
        ("___\n> ## Toad\n>*Small*\n>___\n> - Hops", "statblock", "Toad Small ›Hops"),
        (">##### Wet\n> Mind.", "sidebar", "Wet Mind."),
        ("<div class='descriptive'>\nMind.\n</div>", "aloud", "Mind."),
    ],
)
def test_callouts_and_blocks_become_boxes(typed, css, words):
    book = read(typed)
    (inside,) = re.findall(f'<aside class="{css} keep">.*</aside>', book.html, re.DOTALL)
    assert (book._replace(html=inside).words, book.problems) == (words, [])


def test_an_admonition_inside_code_stays_code():
    assert read("````\n```ad-note\nMind.\n```\n````").words == "```ad-note Mind. ```"


@pytest.mark.parametrize("margin", ["> ", ">", "> > "])
def test_an_html_table_is_read_inside_a_callout(margin):
    typed = "[!note] Loot\n<table>\n<tr><th>d4</th><th>Find</th></tr>\n\n<tr><td>1</td>\n"
    typed += "<td><b>Rats</b></td></tr>\n</table>\nMind."
    book = read("\n".join(margin + line for line in typed.split("\n")))
    (inside,) = re.findall("<aside.*</aside>", book.html, re.DOTALL)
    assert (book.cells, book.problems) == ([["d4", "Find"], ["1", "Rats"]], [])
    assert book._replace(html=inside).words == "Loot d4 Find 1 Rats Mind."


TABLES = {
    "simple": "  d4    Result\n  ----- ----------\n  1     Fat rats\n  2     Bats\n",
    "flush right": "   d4 Result\n  --- --------\n    1 Fat rats\n    2 Bats\n",
    "multiline": (
        "  -------------\n  d4    Result\n  ----- -------\n  1     Fat\n        rats\n\n"
        "  2     Bats\n  -------------\n"
    ),
    "grid": (
        "+----+--------+\n| d4 | Result |\n+===:+========+\n| 1  | Fat    |\n|    | rats   |\n"
        "+----+--------+\n| 2  | Bats   |\n+----+--------+\n"
    ),
    "html": (
        "<table>\n<thead>\n<tr>\n<th>d4</th>\n<th>Result</th>\n</tr>\n</thead>\n<tr><td>1</td>"
        "<td><p><em>Fat</em></p>\n<p>rats</p></td></tr>\n<tr><td>2</td><td>Bats</td></tr></table>\n"
    ),
    "pipes": "| d4 | Result |\n|-|-|\n| 1 | Fat<br>rats |\n<!-- x -->\n| 2 | [[#x\\|Bats]] |\n^x\n",
}


@pytest.mark.parametrize("kind", TABLES)
def test_every_kind_of_table_gives_the_same_cells(kind):
    book = read(f"Before.\n\n{TABLES[kind]}\nAfter.")
    assert book.cells == [["d4", "Result"], ["1", "Fat rats"], ["2", "Bats"]]
    assert (book.words, book.problems) == ("Before. d4 Result 1 Fat rats 2 Bats After.", [])


def test_a_homebrewery_class_table_gets_one_row_of_headings():
    book = read(
        "{{classTable,frame\n##### Witch\n"
        "| Level | Proficiency | --- Spell Slots --- |||\n"
        "|      ^| Bonus      ^|1st |2nd |3rd |\n"
        "|:-----:|:----20%----:|:--:|:--:|:--:|\n"
        "|  1st  |     +2      | 2  | —  | —  |\n"
        "|  2nd  |            ^| 3  | 1  | —  |\n}}"
    )
    assert book.cells == [
        ["Level", "Proficiency Bonus", "1st", "2nd", "3rd"],
        ["1st", "+2", "2", "—", "—"],
        ["2nd", "", "3", "1", "—"],
    ]
    assert book.words.startswith("Witch Spell Slots: 1st – 3rd Level")
    assert book.problems == []


def test_spanning_cells_wide_letters_and_captions():
    book = read(
        "+---+------+---+\n| a | 日本 | c |\n+---+------+---+\n| spans two| f |\n+----------+---+\n"
        "\n: The caption\n\n--- ---\ng   h\n--- ---\n"
    )
    assert book.cells == [["a", "日本", "c"], ["spans two", "", "f"], ["g", "h"]]
    assert '<p class="caption">The caption</p>' in book.html


@pytest.mark.parametrize(
    ("typed", "percent"),
    [
        ('![Map](media/map%20one.png){width="2.0in"\nheight="1.3in"}', 50.8),
        ("![Map](<media/map one.png>){ width=50% }", 50),
        ('<img src="./media/map one.png" style="width:2in;height:1.3in"\nalt="Map" />', 50.8),
        ('<figure>\n<img src="media/map one.png" width="96">\n</figure>', 25.4),
        ("![[map one.png|192]]", 50.8),
        ("![Map|96](map%20one.png)", 25.4),
        ('![]({{ site.baseurl }}/media/map%20one.png){: width="20cm" }', 100),
        ("![Map](media/map%20one.png) {position:absolute,top:5px,width:96px}", 25.4),
    ],
)
def test_pictures_keep_their_sizes(typed, percent):
    book = read(typed, width=100)
    assert re.search(rf'<figure[^>]*width: {percent:.1f}%.*"media/map%20one.png"', book.html)
    assert book.words in ("", "Map") and not book.problems


def test_google_docs_embeds_its_pictures_and_names_its_headings():
    data = base64.b64encode(png()).decode()
    book = read(
        "[Rooms\t7](#rooms-\\(wet\\))\n\n# **Rooms** {#rooms-(wet)}\n\n![][image1]\n\n"
        f"[image1]: <data:image/png;base64,{data}>"
    )
    assert (book.words, book.links, book.problems) == ("Rooms Rooms", {"Rooms": "Rooms"}, [])
    assert re.search('<figure.*src="data:image/png;base64,', book.html)


def test_links_reach_what_they_reach_in_each_program():
    links = {
        "[[The Mill|wiki]]": "The race",
        "[[Old Place|alias]]": "The race",
        "[[The Mill#Hurts|part]]": "Hurts three",
        "[[The Mill#^key|block]]": "Hurts three",
        "[site](/the-mill.html)": "The race",
        "[file](The%20Mill.md#hurts)": "Hurts three",
        "[first](#hurts)": "Hurts one",
        "[github](#hurts-1)": "Hurts two",
        "[pandoc](#hurts-2)": "Hurts three",
        "[named](#own)": "Salt & 2.5 pots",
        "[signs](#salt--25-pots)": "Salt & 2.5 pots",
        "[reference][r]": "Hurts two",
    }
    book = read(
        " ".join(links) + "\n\n[r]: #hurts-1\n\n## Hurts\none\n## Hurts\ntwo\n"
        "## Salt & 2.5 pots {#own}",
        The_Mill="---\naliases: [Old Place]\n---\nThe race\n## Hurts\nthree\n\n^key\n\nHurts three",
    )
    assert not book.problems
    for reached, wanted in zip(book.links.values(), links.values(), strict=True):
        assert reached.startswith(wanted)


def test_links_out_of_the_book_share_one_warning():
    book = read("Text.\n\nAsk [[npc-odo|Odo]], [[Eel]],\n[notes](../notes.md) or [p3](#p3).")
    assert book.words == "Text. Ask Odo, Eel, notes or p3."
    (warning,) = book.problems
    assert warning.warning and warning.at.line == 3
    assert all(name in warning.message for name in ("npc-odo", "Eel", "notes.md", "#p3"))


@pytest.mark.parametrize(
    "typed",
    [
        "<b>Odo</b>", "<marquee>", "{% include x.html %}", "{{ site.title }}", "<!-- open",
        "%% open", "**open", "[[2d6]]", "$$x^2$$", ":smile:", "#npc", '<img src="gone.png">',
        "a {#id} b", "[the mill][nowhere]", "[Shop]: https://example.org", "\\textbf{x}",
    ],
)  # fmt: skip
def test_other_markup_prints_as_typed_with_a_warning_at_its_line(typed):
    book = read(f"---\na: b\n---\n<!--\n-->\n\nOne\n{typed}")
    assert typed.replace('"', "") in re.sub('["“”]', "", book.words)
    assert [(one.warning, one.at.line) for one in book.problems] == [(True, 8)]


def test_what_only_the_web_can_show_is_reported():
    book = read("<style>\np { x: y }\n</style>\n\n# A\n{: .plain }\n\n![](https://a.example/b.png)")
    assert book.words == "A"
    told = " ".join(one.message for one in book.problems if one.warning)
    assert all(name in told for name in ("<style>", ".plain", "a.example/b.png"))


def test_tasks_get_boxes():
    book = read("- [ ] Key\n- [x] Boot\n\n1. [ ] Eel")
    assert re.findall('class="tick ([^"]*)"', book.html) == ["square", "square done", "square"]
    assert book.words == "Key Boot 1. Eel"


def table(columns):
    return "\n".join(f"{cell}|" * columns for cell in ("Name", "-", "Slackwater"))


def test_a_wide_table_spans_then_shrinks_then_is_refused_once():
    narrow, wide, shrunk, refused = (read(f"A\n\n{table(n)}", columns=2) for n in (3, 5, 8, 12))
    in_columns = re.compile(r'class="columns"(?:(?!</div>).)*<table', re.DOTALL)
    assert in_columns.search(narrow.html)
    assert not in_columns.search(wide.html) and "shrunk" not in wide.html
    assert 7 <= float(re.search(r"--table-size: ([\d.]+)", shrunk.html)[1]) <= 9.5
    (problem,) = refused.problems
    assert (problem.at.line, problem.warning) == (3, False) and "7 pt" in problem.message


def test_widths_are_no_web_style_under_a_table_but_are_anywhere_else():
    book = read('| Place | Boat |\n|-|-|\n| Quay | Zulu |\n{widths="1 3"}')
    assert "width: 75.0%" in book.html
    assert book.problems == []
    (problem,) = read('Quay.\n{widths="1 3"}').problems
    assert "have no effect" in problem.message
