"""What holds for any name and any text: saving, fitting and stamping lose nothing."""

import unicodedata
from pathlib import Path

import pytest
import reading
from contexts import context_of
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import goblinprint
from goblinprint import bundle
from goblinprint.engine.character.roll import party_characters, roll_character
from goblinprint.engine.character.saved import saved_values
from goblinprint.engine.game import Game
from goblinprint.layout.slot import Slot
from goblinprint.loading.parties import load_party, party_text
from goblinprint.markdown.inline import Run
from goblinprint.stamping.text_fit import Fitter


def examples(count):
    allowed = list(HealthCheck)
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=allowed,
    )


NAMES = (
    st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"]), max_size=30)
    | st.lists(st.sampled_from([*"#:-*&!|>'\"%@`[]{},\\? ", "No", "010", "null"])).map("".join)
).map(lambda name: unicodedata.normalize("NFC", name).strip())
WORDS = st.lists(st.text("aeimwWiljŻóГб’.", min_size=1, max_size=14), min_size=1, max_size=30)


@pytest.mark.parametrize("name", bundle.games())
def test_a_saved_character_comes_back_the_same(write, name):
    pack, file = goblinprint.load(name), Path("party.yaml")
    game, later = Game(pack, "one"), Game(pack, "another")

    @examples(25)
    @given(st.integers(1, 10**6), NAMES.filter(bool))
    def check(number, called):
        made = roll_character(game, number)
        saved = saved_values(game, made) | {"name": called, "number": number}
        file.write_text(party_text(pack, file, "one", {}, [saved]), "utf-8")
        [back] = party_characters(later, load_party(file))
        assert back.as_json() == made.as_json() | {"name": called}

    check()


def test_fitted_text_is_whole_and_inside_its_slot_or_says_that_it_is_not():
    fonts = context_of("goblindom").fonts
    widths = fonts.chain(("Alegreya Sans",), 400, italic=False)[0].widths

    @examples(150)
    @given(WORDS, st.integers(20, 300), st.integers(10, 120), st.integers(7, 24))
    def check(words, width, height, size):
        slot = Slot(
            name="s", page=0, x=0, y=0, width=width, height=height, families=("Alegreya Sans",),
            size=size, pitch=size * 1.2, weight=400, italic=False, colour="#000000", align="left",
            data={},
        )  # fmt: skip
        fit = Fitter(fonts).fit(slot, ((Run(" ".join(words)),),))
        lines = ["".join(span.text for span in line) for line in fit.lines]
        kept = "".join(lines).replace(" ", "")
        assert 7 <= fit.size <= size
        assert max(sum(map(widths.get, line)) for line in lines) * fit.size <= width + 0.01
        assert len(lines) == 1 or len(lines) * fit.size <= height + 0.5
        if fit.whole:
            assert kept == "".join(words)
        else:
            assert (fit.size, kept[-1]) == (7, "…")
            assert "".join(words).startswith(kept[:-1])

    check()


SHEET = """
    {% extends "base.html" %}
    {% from "macros/slots.html" import lines, slot %}
    {% block style %}@page { margin: 5mm; } body { width: 50mm; }{% endblock %}
    {% block foot %}{% endblock %}
    {% block content %}{{ slot("name", style="text-align: right") }}{{ lines("tale", 8) }}
    {# For a screen, a blank with a link is filled in as HTML, and not stamped. #}
    <a href="https://example.org" style="position: absolute"></a>
    {% endblock %}
"""


def test_a_stamped_card_reads_like_one_filled_in_as_html(write, run):
    documents = "documents: {pregens: {template: mine.html, each: characters, page: half}}"
    write("p/pack.yaml", f"character: {{name: {{default: a}}, tale: {{default: a}}}}\n{documents}")
    write("p/mine.html", SHEET)

    @examples(3)
    @given(st.lists(WORDS, min_size=6, max_size=6))
    def check(tales):
        party = "".join(f"  - {{name: '{t[0]}', tale: '{' '.join(t)}'}}\n" for t in tales)
        write("party.yaml", f"game: ./p\ncharacters:\n{party}")
        for way in ("home", "digital"):
            run("pregens", "--from", "party.yaml", "--for", way, "-o", f"{way}.pdf")
        for page in range(len(tales)):
            stamped, filled = (reading.letters(f"{way}.pdf", page) for way in ("home", "digital"))
            assert [letter for letter, _, _ in stamped] == [letter for letter, _, _ in filled]
            assert [size for *_, size in stamped] == pytest.approx([s for *_, s in filled], abs=0.1)
            assert stamped[0][1] == pytest.approx(filled[0][1], abs=3)

    check()
