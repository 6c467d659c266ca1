"""A pack that extends a game prints the game's documents under its own name."""

import pytest
from reading import PAPER_MM, collisions, says, text, texts

from goblinprint import bundle

TITLE = "The Soggy Warren of Mother Mildew"
ABOUT = f"""
pack:
  title: {TITLE}
  tagline: House rules and a damp adventure for goblins who ought to have known better than to come
  author: Wilhelmina Oakenshott-Brown
  licence: CC BY 4.0
  seed: damp
"""
NEW_RULE = "rules: {damp_socks: {title: Damp socks, text: Whoever steps in it squelches.}}"


@pytest.fixture
def house(write):
    return lambda game, more="": write("house.yaml", f"{ABOUT}  extends: {game}\n{more}")


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPER_MM)
@pytest.mark.parametrize("game", bundle.games())
def test_a_long_title_and_tagline_fit_every_document(house, run, tmp_path, game, paper):
    run("build", house(game), "--paper", paper, "--cards", "duplex", "-o", "kit")
    assert says(text(next(tmp_path.glob("kit/**/pregens*.pdf"))), TITLE)
    for path in tmp_path.glob("kit/*/*.pdf"):
        assert path.stem.endswith("-booklet") or collisions(path) == [], path.name


@pytest.mark.slow
def test_only_a_new_rule_gives_the_rule_book_another_chapter(house, run, printed):
    assert not says(text(printed("goblindom", "rules")), "House rules")
    run("build", house("goblindom"), "--only", "rules", "-o", "same")
    assert len(texts("same/house/rules.pdf")) == len(texts(printed("goblindom", "rules")))

    run("build", house("goblindom", NEW_RULE), "--only", "rules", "-o", "more")
    last = next(page for page in texts("more/house/rules.pdf") if says(page, "squelches"))
    assert says(last, "House rules") and says(last, "Damp socks")


def test_a_zine_cover_credits_the_game_and_names_its_own_author_once(house, write, run):
    write("a.md", "# Damp\n\nWords.")
    zine = "documents: {zine: {template: zine.html, page: half, chapters: [a.md]}}"
    run("build", house("goblindom", zine), "--only", "zine", "-o", "kit")
    front, inside, *_, back = texts("kit/house/zine.pdf")
    for cover in (front, back):
        assert says(cover, "Unofficial aid for Goblindom") and cover.count("Wilhelmina") == 1
    assert says(inside, TITLE) and "…" not in inside
