"""Goblindom's screen, reference, encounters, tokens, tables and rule book."""

import html
import re
from functools import cache
from itertools import pairwise, product

import pytest
import reading
from conftest import SEED
from contexts import context_of
from reading import says

import goblinprint
from goblinprint.build.documents import renderer_for
from goblinprint.formula.values import amended, attributes
from goblinprint.paper.printers import printer
from goblinprint.press.preflight import preflight
from goblinprint.templating.variables import document_variables, rolled_variables

BANDS = ("7−", "8–11", "12+")


@cache
def pack(name="goblindom"):
    return goblinprint.load(name)


def source(name, seed=SEED, game="goblindom", characters=None, **settings):
    """A document's HTML, which is far quicker than its PDF."""
    context = context_of(pack(game), seed, settings)
    if characters is not None:
        context.characters = tuple(characters)
    job = renderer_for(context, name)
    given = attributes(job.context.game.resolver.record(job.document.given))
    variables = document_variables(
        job.context, job.context.templates, job.name, job.document, job.page, given
    )
    variables |= rolled_variables(
        job.context, job.context.templates, job.name, job.document, job.scope
    )
    return job.context.html(job.document.template, variables).partition("<body>")[2]


def words(markup):
    inline = re.sub(r"</?(strong|em|b|i)>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())


def content(seed=SEED):
    return context_of(pack(), seed).game


def band(total):
    return 0 if total <= 7 else 1 if total <= 11 else 2


def kept(faces, gap, support=0):
    pool = list(faces)
    if support > min(pool):
        pool[pool.index(min(pool))] = support
    return sorted(pool)[:2] if gap < 0 else sorted(pool)[-2:]


def percents(gap, supported):
    counts = [0, 0, 0]
    for faces in product(range(1, 9), repeat=2 + abs(gap)):
        for support in range(1, 9) if supported else [0]:
            counts[band(sum(kept(faces, gap, support)))] += 1
    return [f"{int(100 * count / sum(counts) + 0.5)}%" for count in counts]


@pytest.mark.parametrize("way", ["landscape", "portrait"])
def test_the_screen_has_what_a_gm_looks_up(way):
    page, game = words(source("screen", screen=way)), content()
    for name in (
        *("hardships", "jackpot", "leaving", "disgraces", "initiative", "pvp_rules"),
        *("counters", "rests", "make_it_up", "support", "pass_the_buck", "quick_challenges"),
    ):
        assert says(page, game.scope["rules"][name]["brief"]), name
    disgraces = [f"{kind}_{n}" for kind in ("vigor", "instinct", "cunning") for n in (1, 2)]
    for name in (*disgraces, "mild_consequences", "dire_consequences", "pvp", "equipment"):
        assert all(says(page, row["text"]) for row in game.tables[name].rows), name
    assert all(says(page, row["task"]) for row in game.tables["rank_ladder"].rows)


def test_the_screen_is_four_panels_in_large_type(printed):
    path = printed("goblindom", "screen")
    assert reading.sizes_mm(path) == [(297, 210)] * 4
    for panel in range(4):
        above_the_foot = [size for _, box, size in reading.letters(path, panel) if box[1] > 34]
        assert min(above_the_foot) > 10.95


def test_printed_odds_match_a_count_of_every_roll():
    screen, card = words(source("screen")), words(source("reference"))
    gaps = {-2: "−2", -1: "−1", 0: "0", 1: "+1", 2: "+2"}
    counted = {gap: percents(gap, False) + percents(gap, True) for gap in gaps}
    for gap, lead in gaps.items():
        assert f"{lead} {2 + abs(gap)}d8 {' '.join(counted[gap])}" in screen
    for row in range(6):
        middle = " ".join(counted[gap][row] for gap in gaps)
        assert re.search(rf"{re.escape(BANDS[row % 3])} \S+ \S+ {middle}", card)


def test_the_reference_has_what_a_player_looks_up():
    page, rules = words(source("reference")), content().scope["rules"]
    for name in ("rank", "pool", "support", "pass_the_buck", "weight"):
        assert says(page, rules[name]["brief"]), name


def test_the_roster_runs_from_lightest_to_heaviest():
    page = words(source("encounters", party=8))
    goblins = goblinprint.roll("goblindom", count=8, seed=SEED)
    in_print = sorted(goblins, key=lambda goblin: page.index(named(goblin["name"])))
    assert all(a["weight"] <= b["weight"] for a, b in pairwise(in_print))
    assert all(named(one) in page for goblin in goblins for one in goblin["mutations"])


def test_an_overencumbered_goblin_comes_last_and_is_marked():
    first, *others = context_of(pack(), SEED).characters
    page = source("encounters", characters=[amended(first, weight=10), *others])
    roster = page.partition("<tbody>")[2].partition("</table>")[0]
    *light, last = map(words, roster.split("<tr>")[1:])
    assert str(first["name"]) in last
    assert "10 Overencumbered" in last
    assert not any("Overencumbered" in row for row in light)


def named(entry):
    return entry["name"] if isinstance(entry, dict) else entry


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_each_encounter_has_its_creatures_rank_and_pieces(seed):
    table = source("encounters", seed).partition('<table class="met">')[2].partition("</table>")[0]
    bestiary = {str(foe["name"]): foe for foe in content().tables["bestiary"].rows}
    met = []
    for row in table.split("<tr>")[1:]:
        story, _, stats = row.partition('<td class="foe">')
        foes = [name for name in bestiary if name in words(story)]
        assert foes
        assert all(f"{name}, Rank {bestiary[name]['rank']}" in words(stats) for name in foes)
        assert stats.count("tick square") == sum(bestiary[name]["pieces"] for name in foes)
        met += foes
    assert len(met) == len(set(met)) >= 5


def test_every_player_gets_a_marker_and_a_coin_whose_faces_meet_when_folded(printed):
    path = printed("goblindom", "tokens", party=8)
    letters = reading.letters(path)
    text = "".join(letter for letter, _, _ in letters)

    def middles(word):
        spans = [found.span() for found in re.finditer(word, text)]
        boxes = [(letters[start][1], letters[end - 1][1]) for start, end in spans]
        return [((a[0] + b[2]) / 2 / reading.MM, a[1] / reading.MM) for a, b in boxes]

    fronts, backs = middles("Fortune"), middles("Misfortune")
    pairs = [
        (x, y)
        for x, y in fronts
        if any(abs(210 - x - u) < 0.6 and abs(y - v) < 3 for u, v in backs)
    ]
    assert len(pairs) >= 8
    for goblin in goblinprint.roll("goblindom", count=8, seed=SEED):
        name = named(goblin["name"])
        short = name, name.split()[0], " ".join(name.split()[:2])
        assert any(says(text, f"{one} Weight {goblin['weight']}") for one in short)
    # Every marker shares the coins' page.
    _, tracker = reading.texts(path)
    for field in ("Enemies first", "PCs first", "lightest first", "Overencumbered"):
        assert says(tracker, field)


def test_the_tables_have_every_entry_that_a_new_goblin_can_roll():
    page, game = words(source("tables")), content()
    for name in (
        *("name_starts", "name_ends", "bynames", "slaughterfests", "proficiencies", "mutations"),
        *("qualities", "spheres", "spells", "magisticks", "weapons", "armor", "shields"),
        *("curiosities", "pets"),
    ):
        assert all(str(row["name"]) in page for row in game.tables[name].rows), name


@pytest.mark.parametrize("name", ["rules", "screen"])
def test_no_line_can_break_between_a_number_and_its_word(name):
    assert not re.findall(r"Rank \d|\d Piece", source(name))


def test_the_book_has_every_rule_in_full():
    page = words(source("rules"))
    rules = {
        name: rule
        for name, rule in content().scope["rules"].items()
        if not name.startswith(("sheet_", "example_"))
        and str(rule["brief"]) not in ("", str(rule["text"]))
    }
    assert len(rules) >= 37
    for name, rule in rules.items():
        assert says(page, re.sub(r"(?m)^\d\. ", "", str(rule["text"]))), name


# For each example: the goblin's lead in Rank, and words that only its 7−, 8–11 or 12+ has.
EXAMPLES = {
    "advantage": (2, ("success at a Dire", "in, with a Mild", "falls flat")),
    "disadvantage": (-2, ("chooses to fail", "past, with a Mild", "no Consequence")),
    "first-turn": (-1, ("chooses to fail", "Pieces, with a Mild", "strolls away")),
    "second-turn": (1, ("Dire Consequence", "Mild Consequence", "lovely noise")),
    "enemy-turn": (-2, ("chooses to fail", "clear, with a Mild", "somewhere else")),
}


def check_challenge(book, name):
    """Work the example out again from the dice that it prints. Gives its band."""
    gap, endings = EXAMPLES[name]
    markup = book.partition(f'id="example-{name}">')[2].partition("</aside>")[0]
    text = words(markup)
    faces = [int(n) for n in re.findall(r"\d", re.search(r"The dice show (.*?)\.", text)[1])]
    assert len(faces) == 2 + abs(gap)
    assert f"{'Advantage' if gap > 0 else 'Disadvantage'} by {abs(gap)}, so {len(faces)}d8" in text
    support = int(re.search(r"Grub rolls (\d)", text)[1]) if name == "disadvantage" else 0
    assert (f"replaces the lowest die, the {min(faces)}" in text) == (support > min(faces))
    assert ("nothing changes" in text) == (0 < support <= min(faces))
    low, high = kept(faces, gap, support)
    assert f"{'best' if gap > 0 else 'worst'} two, {low} and {high}, make {low + high}." in text
    assert re.findall(r'die kept">(\d)', markup) == [str(low), str(high)]
    result = band(low + high)
    assert f"that is {BANDS[result]}" in text
    assert [ending in text for ending in endings] == [n == result for n in range(3)]
    return result


def test_the_worked_examples_are_right_whatever_is_rolled():
    bands, starts, tables, helps = set(), set(), set(), set()
    for seed in map(str, range(10)):
        book = source("rules", seed, characters=())
        text = words(book)
        results = {name: check_challenge(book, name) for name in EXAMPLES}
        assert not re.search(r"[{}]", text)

        enemies_first = int(re.search(r"rolls (\d) for Initiative", text)[1]) <= 4
        assert f"Initiative: {'Enemies' if enemies_first else 'PCs'} first" in text
        mole, nib, grub = (text.index(f"{who}’s Turn") for who in ("The mole", "Nib", "Grub"))
        assert mole < nib < grub if enemies_first else nib < grub < mole
        # On a 7−, Nib chooses to fail and Grub to succeed.
        assert f"with {1 + (results['first-turn'] > 0)} of the mole’s 6 Pieces" in text

        pattern = r"rolls (\d), which picks Vigor (\d), and the roll on it is (\d): (.*?)\. “"
        choice, table, roll, disgrace = re.search(pattern, text).groups()
        assert table == ("1" if int(choice) <= 4 else "2")
        assert disgrace == content().tables[f"vigor_{table}"].rows[int(roll) - 1]["name"]

        bands |= set(results.values())
        starts.add(enemies_first)
        tables.add(table)
        helps.add("nothing changes. The worst" in text)
    assert (len(bands), len(starts), len(tables), len(helps)) == (3, 2, 2, 2)


@pytest.mark.parametrize("panels", [1, 2, 3, 4, 5])
def test_screen_art_has_the_panels_and_pictures_asked_for(write, panels):
    art = ["fat-rat", "cave-troll", "old-dragon"]
    path = write(
        "frieze.yaml",
        f"""
        pack: {{title: Frieze, extends: goblindom}}
        documents:
          screen-art:
            template: screen-art.html
            with: {{panels: {panels}, art: [{", ".join(f"creatures/{name}" for name in art)}]}}
        """,
    )
    leaves = source("screen-art", game=path.resolve()).split('<section class="leaf">')[1:]
    assert ["<h1" in leaf for leaf in leaves] == [n == (panels - 1) // 2 for n in range(panels)]
    assert all("<img" in leaf for leaf in leaves)
    assert all("".join(leaves).count(f'alt="{name.replace("-", " ")}"') == 1 for name in art)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_book_is_sixteen_full_pages(printed, paper):
    pages = reading.texts(printed("goblindom", "rules", paper))
    assert len(pages) == 16
    assert min(len(page) for page in pages[1:-1]) > 600


@pytest.mark.slow
def test_the_book_passes_preflight_for_lulu(run, tmp_path):
    run("build", "--only", "rules", "--seed", SEED, "--for", "press", "--printer", "lulu")
    files = sorted(tmp_path.rglob("rules*.pdf"))
    assert [file.name for file in files] == ["rules-cover.pdf", "rules.pdf"]
    assert [preflight(file.read_bytes(), printer("lulu")) for file in files] == [[], []]
