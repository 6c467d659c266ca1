"""`--for digital`: the structure that screen readers follow. `make accessibility` checks more."""

import pikepdf
import pytest
import reading

PAGE = """
    {% extends "base.html" %}
    {% block content %}
    <h2 id="rats">Rats</h2><h4>Small</h4><h4>Large</h4><h2>Bats</h2>
    <p>See <a href="#rats">the <b>rats</b></a>.</p>{{ dial(4, [2]) }}
    <svg width="9" height="9"><circle r="4"/></svg>
    <table>
      <thead><tr><th>Roll</th><th>Rat</th></tr></thead>
      <tbody><tr><th>1</th><td>Fat</td></tr></tbody>
    </table>
    {% endblock %}
"""


@pytest.fixture
def tagged(write, run):
    write(
        "p/pack.yaml", "pack: {title: Pests, language: pl}\ndocuments: {page: {template: p.html}}"
    )
    write("p/p.html", PAGE)
    run("build", "p", "--for", "digital")
    with pikepdf.open("output/p/digital/page.pdf") as pdf:
        yield pdf


def elements(parent):
    kids = parent.K if isinstance(parent.K, pikepdf.Array) else [parent.K]
    for kid in kids:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            yield kid
            yield from elements(kid)


def test_headings_tables_links_and_pictures_are_tagged(tagged):
    root = tagged.Root.StructTreeRoot
    found = [(str(element.S)[1:], element) for element in elements(root)]
    assert str(tagged.Root.Lang) == "pl" and tagged.open_metadata()["dc:title"] == "Pests: Page"
    assert [kind for kind, _ in found if kind[0] == "H"] == ["H1", "H2", "H2", "H1"]
    scopes = [str(element.A.Scope) for kind, element in found if kind == "TH"]
    assert scopes == ["/Column", "/Column", "/Row"]
    assert [str(one.Alt) for kind, one in found if kind == "Figure"] == [
        "A dial of 4 Pieces",
        "Decoration",
    ]
    parents = pikepdf.NumberTree(root.ParentTree)
    assert {str(parents[link.StructParent].S) for link in tagged.pages[0].Annots} == {"/Link"}


def test_each_card_is_a_bookmark(run):
    run("counters", "Flood:4; 2=Wading", "Fire:6", "--for", "digital", "-o", "out.pdf")
    with pikepdf.open("out.pdf") as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root][:2] == ["Flood", "Fire"]


def test_each_variant_keeps_its_own_styles(write, run):
    write(
        "p/pack.yaml",
        """
        lists:
          rats: {entries: [{name: A, size: 10}, {name: B, size: 20}]}
        documents:
          rats: {template: p.html, each: rats, variant: {size: size}}
        """,
    )
    write(
        "p/p.html",
        """
        {% extends "base.html" %}{% block foot %}{% endblock %}
        {% block style %}
        @page { margin: {{ given.size }}mm; } h1, p { font-size: {{ given.size }}pt; }
        {% endblock %}
        {% block content %}<p>R</p>{% endblock %}
        """,
    )
    run("build", "p", "--only", "rats", "--for", "digital")
    for page, size in enumerate((10, 20)):
        ((_, box, points),) = reading.letters("output/p/digital/rats.pdf", page)
        assert (points, box[0] / reading.MM) == pytest.approx((size, size), abs=1)


@pytest.mark.slow
def test_a_list_set_in_uneven_columns_is_still_a_regular_table(run):
    run("build", "goblindom", "--only", "tables", "--for", "digital", "--seed", "s")
    with pikepdf.open("output/goblindom/digital/tables.pdf") as pdf:
        bodies = [one for one in elements(pdf.Root.StructTreeRoot) if one.S == "/TBody"]
        assert {len({len(row.K) for row in body.K}) for body in bodies} == {1}
