"""Tags that are written while stamping. `make accessibility` checks them with veraPDF."""

from pathlib import Path

import pikepdf
import pytest
import reading
from PIL import ImageChops

PACK = """
    pack: {title: Rats & <Bats>}
    character:
      name: {default: Grub}
      tale: {default: Owes nine teeth to the ferryman and will swim}
    documents:
      pregens: {template: mine.html, each: characters, page: half}
"""
TEMPLATE = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import field, lines, slot, tick %}
    {% block style %}body { width: 50mm; }{% endblock %}
    {% block foot %}<footer class="running">{{ slot("foot", "'Fin'", style="width: 20mm") }}Credit
    </footer>{% endblock %}
    {% block content %}
    <h2>Rat</h2>{{ field("Called", "name") }}{{ lines("tale", 3) }}
    <table><tr><th>Alive</th><td>{{ tick("alive", "yes") }}</td></tr></table>
    <h4 style="break-before: page">Back</h4>{{ slot("again", "name") }}
    {% endblock %}
"""


@pytest.fixture
def printed(write, run):
    write("p/pack.yaml", PACK)
    write("p/mine.html", TEMPLATE)

    def built(*options, names=("Ann", "Łukasz")):
        write("party.yaml", "game: p\ncharacters:\n" + "".join(f"  - name: {n}\n" for n in names))
        run("pregens", "--from", "party.yaml", "-o", "out.pdf", "--for", "digital", *options)
        return pikepdf.open("out.pdf")

    return built


def marked_words(page):
    """The letters drawn under each number, by the fonts' own maps to Unicode."""
    found, number, letters = {}, None, {}
    for operands, operator in pikepdf.parse_content_stream(page):
        if str(operator) == "BDC":
            assert int(operands[1].MCID) not in found
            found[number := int(operands[1].MCID)] = ""
        elif str(operator) == "Tf":
            lines = page.Resources.Font[operands[0]].ToUnicode.read_bytes().decode().splitlines()
            letters = dict(
                line.replace("<", "").replace(">", "").split() for line in lines if line[:1] == "<"
            )
        elif str(operator) in ("Tj", "TJ"):
            parts = operands[0] if str(operator) == "TJ" else operands
            codes = b"".join(bytes(one) for one in parts if isinstance(one, pikepdf.String))
            text = "".join(letters[code] for code in codes.hex(" ", 2).split())
            found[number] += bytes.fromhex(text).decode("utf-16-be")
    return found


def spoken(pdf):
    """What a screen reader is given, in order. Every tag and mark must point at the other."""
    root = pdf.Root.StructTreeRoot
    parents = pikepdf.NumberTree(root.ParentTree)
    unread = {page.obj.objgen: marked_words(page) for page in pdf.pages}

    def read(tag):
        words = []
        for kid in tag.K if isinstance(tag.K, pikepdf.Array) else [tag.K]:
            if isinstance(kid, int):
                assert parents[int(tag.Pg.StructParents)][kid].objgen == tag.objgen
                words.append(unread[tag.Pg.objgen].pop(kid))
            elif "/Obj" in kid:
                assert parents[int(kid.Obj.StructParent)].objgen == tag.objgen
                words.append(str(kid.Obj.TU))
            else:
                assert kid.P.objgen == tag.objgen
                yield from read(kid)
        if words:
            said = tag.get("/Alt") or tag.get("/ActualText") or "".join(words).strip()
            yield f"{str(tag.S)[1:]} {said}"

    found = list(read(root.K[0]))
    assert not any(unread.values())
    return found


def test_each_value_is_read_in_its_place_after_its_label(printed):
    tale = "P Owes nine teeth to the ferryman and will swim"
    with printed() as pdf:
        found = [said for said in spoken(pdf) if said not in ("P Credit", "P Fin")]
        assert found == [
            said
            for name in ("P Ann", "P Łukasz")
            for said in (
                "H1 Rat",
                "P Called",
                name,
                tale,
                "TH Alive",
                "Figure Alive: yes",
                "H2 Back",
                name,
            )
        ]
        assert spoken(pdf)[6:8] == ["P Credit", "P Fin"]
        assert pdf.open_metadata()["dc:title"].startswith("Rats & <Bats>")
        assert pdf.pages[0].Contents[0].objgen == pdf.pages[2].Contents[0].objgen
        marks = [
            (one.title, pdf.pages.index(one.destination[0])) for one in pdf.open_outline().root
        ]
        assert marks == [("Ann", 0), ("Łukasz", 2)]


def test_one_sheet_is_bookmarked_by_its_headings_and_looks_as_it_does_on_paper(printed, run):
    with printed(names=["Ann"]) as pdf:
        (top,) = pdf.open_outline().root
        assert [top.title, top.children[0].title] == ["Rat", "Back"]
        assert pdf.pages.index(top.children[0].destination[0]) == 1
    run("pregens", "--from", "party.yaml", "-o", "paper.pdf")
    assert not ImageChops.difference(
        reading.picture("out.pdf"), reading.picture("paper.pdf")
    ).getbbox()


def test_fields_are_read_with_their_own_page(printed):
    with printed("--fillable") as pdf:
        found = [said for said in spoken(pdf) if said[0] == "H" or said == "Form Called"]
        assert found == ["H1 Rat", "Form Called", "H2 Back"] * 2
        assert not pdf.check_pdf_syntax()


def test_a_blank_with_a_link_keeps_it_on_every_copy(printed, write):
    write("p/mine.html", TEMPLATE.replace("Rat<", '<a href="https://example.org">Rat</a><'))
    with printed("--fillable") as pdf:
        for page in (pdf.pages[0], pdf.pages[2]):
            assert [str(one.Subtype) for one in page.Annots][:2] == ["/Link", "/Widget"]


@pytest.mark.slow
def test_the_workers_leave_no_trace(run):
    for workers in (1, 2):
        run(
            "pregens",
            "-n",
            60,
            "--seed",
            "s",
            "--as",
            "card",
            "--for",
            "digital",
            "--workers",
            workers,
            "-o",
            f"{workers}.pdf",
        )
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
    with pikepdf.open("2.pdf") as pdf:
        assert sum(said.startswith("Figure A portrait of") for said in spoken(pdf)) == 60
