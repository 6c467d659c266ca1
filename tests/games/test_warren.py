"""The warren, over many seeds, parties, Ranks and sizes."""

import json
import re
from collections import Counter
from itertools import combinations, cycle, permutations, product
from statistics import mean

import networkx as nx
import pytest
from reading import says, text, texts

import goblinprint
from goblinprint import bundle
from goblinprint.art.cave import FEATURES, LINK_KINDS, SIZES
from goblinprint.engine.game import Game
from goblinprint.engine.queries import rolls
from goblinprint.formula.slugs import slug
from goblinprint.formula.values import Prose
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.inline import unmarked

SEEDS = 250


@pytest.fixture(scope="module")
def pack():
    return load_pack("goblindom")


@pytest.fixture(scope="module")
def warrens(pack):
    sizes = cycle(["medium", "large", "medium"])
    games = [
        Game(pack, "", {"party": str(party), "rank": str(rank), "warren_size": next(sizes)}, True)
        for party, rank in product((1, 2, 4, 5, 8), (1, 4))
    ]
    return rolled(games, SEEDS)


def rolled(games, count):
    found = []
    for seed in range(count):
        # A new Game for each seed would be slow. The number keeps it from reusing a warren.
        game = games[seed % len(games)]
        game.adventure_seed = f"seed-{seed}"
        found += [one | game.settings for one in rolls(game, "warren", start=seed + 1)]
    return found


def shared_rooms(warrens):
    """The average, over every pair of warrens, of the rooms that both have."""
    names = [{room["name"] for room in warren["rooms"]} for warren in warrens]
    return mean(len(a & b) for a, b in combinations(names, 2))


def open_ways(warren):
    graph = nx.DiGraph()
    for link in warren["links"]:
        if link["kind"] != "secret":
            graph.add_edge(link["a"], link["b"])
        if link["kind"] not in ("secret", "drop"):
            graph.add_edge(link["b"], link["a"])
    return graph


def room_for(role, warren):
    return warren["rooms"][warren["roles"][role] - 1]


def words(room):
    return unmarked(Prose(" ".join([room["aloud"], *room["notes"]])))


def test_every_room_can_be_reached_and_left_without_a_secret(warrens):
    for warren in warrens:
        ways = open_ways(warren)
        assert sorted(ways) == [room["number"] for room in warren["rooms"]]
        assert nx.is_strongly_connected(ways)


def test_the_map_is_flat_and_looped_with_the_boss_farthest_in(warrens):
    for warren in warrens:
        whole = nx.Graph((link["a"], link["b"]) for link in warren["links"])
        assert whole.number_of_edges() == len(warren["links"])
        assert nx.is_planar(whole)
        assert nx.cycle_basis(open_ways(warren).to_undirected())
        steps = nx.shortest_path_length(open_ways(warren), 1)
        lair = warren["rooms"][-1]
        assert steps.pop(lair["number"]) > max(steps.values())
        assert lair["enemies"][0]["name"] == warren["drawn"]["boss"]


def test_the_key_lies_before_the_lock_where_the_text_says(warrens):
    for warren in warrens:
        gate, cache, lair = (room_for(role, warren) for role in ("gate", "cache", "lair"))
        (door,) = [way for way in lair["exits"] if way["kind"] != "secret"]
        assert (door["to"], door["kind"], door["text"]) == (gate["number"], "door", gate["door"])
        ways = open_ways(warren)
        ways.remove_node(lair["number"])
        assert nx.is_strongly_connected(ways)
        assert gate["clue"] in cache["notes"]
        assert cache["name"] in words(gate)
        assert f"room {cache['number']}" in gate["brief"]


def test_the_job_has_its_own_room_and_enough_to_gather(warrens):
    sites = {(warren["drawn"]["job"], room_for("site", warren)["name"]) for warren in warrens}
    assert len(sites) == 2 * len(dict(sites)) == len({name for _, name in sites}) >= 16
    for warren in warrens:
        assert warren["drawn"]["task"] in [counter["name"] for counter in warren["counters"]]
        if warren["drawn"]["job"] == "Gather":
            wanted = int(re.search(r"Bring home (\d+)", warren["objectives"][0]["text"])[1])
            growing = re.search(r"The crop is (\d+)", words(room_for("site", warren)))
            on_show = re.search(r"(\d+) prize", words(room_for("lair", warren)))
            assert int(growing[1]) < wanted <= int(growing[1]) + int(on_show[1])


def test_exits_agree_with_links_both_ways(warrens):
    for warren in warrens:
        names = {room["number"]: room["name"] for room in warren["rooms"]}
        expected = Counter()
        for link in warren["links"]:
            a, b, way = link["a"], link["b"], (link["kind"], link["text"])
            expected[a, b, names[b], *way, False] += 1
            expected[b, a, names[a], *way, link["kind"] == "drop"] += 1
        assert expected == Counter(
            (room["number"], *(way[key] for key in ("to", "name", "kind", "text", "arrival")))
            for room in warren["rooms"]
            for way in room["exits"]
        )


def test_every_text_is_complete_and_every_link_leads_somewhere(warrens):
    for warren in warrens:
        written = json.dumps(warren, ensure_ascii=False)
        for slip in ("{{", "[[", "‹", "  ", " ,", " .", " the the ", " a the ", " the a "):
            assert slip not in written
        named = [*warren["rooms"], *warren["enemies"], *warren["counters"], *warren["tables"]]
        anchors = [slug(one["name"]) for one in named]
        assert len(set(anchors)) == len(anchors)
        assert set(re.findall(r"\]\(#([^)]*)\)", written)) <= set(anchors)


def test_rooms_fit_the_page_and_the_map(warrens):
    for warren in warrens:
        assert {link["kind"] for link in warren["links"]} <= set(LINK_KINDS)
        for room in warren["rooms"]:
            assert 300 <= len(words(room)) <= 680, room["name"]
            assert len(room["brief"]) <= 150
            assert len(set(room["mild"] + room["dire"])) == 4
            assert all(len(one) <= 66 for one in room["mild"] + room["dire"]), room["name"]
            assert room["size"] in SIZES
            assert set(room["features"]) <= set(FEATURES)


def test_enemies_and_counters_suit_the_rank_and_party(warrens):
    for warren in warrens:
        boss, guards = warren["rooms"][-1]["enemies"]
        assert (boss["rank"], guards["count"]) == (warren["rank"] + 2, warren["party"] // 2 or 1)
        for enemy in warren["enemies"]:
            assert 0 <= enemy["rank"] <= boss["rank"]
            assert (bundle.TEMPLATES / "art" / f"{enemy['art']}.svg").is_file()
        for counter in warren["counters"]:
            assert all(0 < one["piece"] < counter["pieces"] for one in counter.get("effects", []))


def test_each_warren_has_two_d8_tables_whose_first_row_repeats(warrens):
    for warren in warrens:
        assert [table["title"] for table in warren["tables"]] == ["Souvenirs", "Inconvenients"]
        for table in warren["tables"]:
            assert [row["roll"] for row in table["rows"]] == list("12345678")
            assert len({row["name"] for row in table["rows"]}) == 8
            assert (table["repeats_count_as"], table["rows"][0]["once"]) == (1, False)


def test_all_the_material_turns_up(warrens, pack):
    material = pack.content.adventures["warren"].generate
    assert {len(warren["rooms"]) for warren in warrens} == set(range(6, 13))
    seen = {room["name"] for warren in warrens for room in warren["rooms"]}
    # A room of one kind of level can be as rare as one warren in sixty.
    assert len(seen) >= 0.97 * len(material.rooms) >= 170
    for draw in ("job", "boss", "errand", "clue", "twist", "patron"):
        expected = {one["name"] for one in material.draws[draw]}
        assert {warren["drawn"][draw] for warren in warrens} == expected


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["any", "forest", "drains", "mines", "tombs"])
def test_two_warrens_share_under_half_a_room(pack, kind):
    warrens = rolled([Game(pack, "", {"level_kind": kind}, True)], 150)
    assert shared_rooms(warrens) < 0.5
    assert kind == "any" or {warren["place"] for warren in warrens} == {kind}


def test_the_goal_is_last_and_its_help_is_nearer_the_way_in(warrens):
    for warren in warrens:
        site, lair = room_for("site", warren), room_for("lair", warren)
        steps = nx.shortest_path_length(open_ways(warren), 1)
        assert steps[site["number"]] < steps[lair["number"]]
        assert lair["name"] in warren["objectives"][0]["text"]


def test_second_goals_vary_and_no_counter_starts_again(warrens):
    goals = Counter(warren["objectives"][1]["name"] for warren in warrens)
    assert max(goals.values()) < len(warrens) / 5
    for warren in warrens:
        counters = {counter["name"]: counter for counter in warren["counters"]}
        for counter in (counters[warren["drawn"][draw]] for draw in ("task", "alarm")):
            assert counter["kind"] not in ("Threat", "Danger") or "lost" in counter["full"]


def test_there_is_time_to_fetch_the_key_and_the_help_and_make_one_din(warrens):
    timed = 0
    for warren in warrens:
        task = next(one for one in warren["counters"] if one["name"] == warren["drawn"]["task"])
        if "second room" in task["marks"]:
            steps, at = dict(nx.all_pairs_shortest_path_length(open_ways(warren))), warren["roles"]
            entered = 1 + min(
                steps[1][a] + steps[a][b] + steps[b][at["lair"]]
                for a, b in permutations((at["site"], at["cache"]))
            )
            assert entered // 2 + 1 < task["pieces"]
            timed += 1
    assert timed > 50


def test_the_next_warren_of_a_seed_has_another_job_and_keeper(pack):
    second = next(rolls(Game(pack, "damp-owl"), "warren", start=2))
    first, chosen = (
        next(rolls(Game(pack, "damp-owl", {"warren_number": n}, True), "warren")) for n in "12"
    )
    assert chosen == second
    assert all(chosen["drawn"][key] != first["drawn"][key] for key in ("job", "boss", "twist"))


def test_the_clue_is_true(warrens):
    for warren in warrens:
        clue = warren["clue"]
        room = warren["rooms"][clue["room"] - 1]
        secrets = [way for way in room["exits"] if way["kind"] == "secret"]
        if clue["about"] == "secret way":
            assert secrets[0]["text"] in clue["text"]
        elif clue["about"] == "keeper":
            assert clue["text"].split(". ")[1] in words(room_for("camp", warren))
        else:
            assert room == room_for({"key": "cache", "goal": "site"}[clue["about"]], warren)
        assert clue["about"] == "keeper" or room["name"] in clue["text"]


def test_a_house_pack_adds_a_room(write, ask, run):
    part = "pack: {extends: goblindom}\nadventures:\n  mine:\n    adds_to: %s\n    rooms: [%s]\n"
    write("house.yaml", part % ("warren", "{name: Our Shed, role: entrance, chance: 9999}"))
    assert ask("roll", "house.yaml", "warren", "--seed", "a")[0]["rooms"][0]["name"] == "Our Shed"
    write("house.yaml", part % ("waren", "Shed"))
    assert "house.yaml:4" in run("roll", "house.yaml", "warren", status=1).output


def test_five_warrens_share_no_job_boss_level_or_twist(pack):
    five = list(rolls(Game(pack, "five"), "warren", 5))
    for draw in ("job", "boss", "level", "twist"):
        assert len({warren["drawn"][draw] for warren in five}) == 5


def test_one_page_holds_the_whole_warren(printed, pack):
    (page,) = texts(printed("goblindom", "warren-page"))
    warren = Game(pack, "soggy-turnip").adventure("warren")
    for room in warren["rooms"]:
        assert says(page, f"{room['name']} {unmarked(room['brief'])}")
    assert page.index("The twist") < page.index(unmarked(warren["rooms"][0]["brief"])[:20])


@pytest.mark.slow
def test_a_crowded_page_keeps_both_rooms_consequences(printed, pack):
    page = texts(printed("goblindom", "warren"))[6]
    for room in Game(pack, "soggy-turnip").adventure("warren")["rooms"][4:]:
        assert all(says(page, one) for one in (room["aloud"], *room["mild"], *room["dire"]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "paper", "pages", "extras"),
    [
        (6, "letter", 12, []),
        (7, "a4", 16, ["The rules in brief", "A ready-made Bunch"]),
        (8, "letter", 16, ["The rules in brief", "The players’ map"]),
        (12, "a4", 16, ["The rules in brief"]),
    ],
)
def test_extras_round_the_booklet_up_in_place_of_blank_pages(
    tmp_path, pack, size, paper, pages, extras
):
    settings = {"warren_size": "large" if size > 9 else "medium"}
    games = (Game(pack, f"size-{n}", settings, True) for n in range(200))
    game = next(game for game in games if len(game.adventure("warren")["rooms"]) == size)
    goblinprint.build(
        "goblindom", tmp_path, only=["warren"], seed=game.seed, paper=paper, settings=settings
    )
    booklet = texts(next(tmp_path.rglob("warren.pdf")))
    assert len(booklet) == pages
    assert says(booklet[-2], "Who went down")
    rooms = game.adventure("warren")["rooms"]
    for room in rooms:
        page = next(page for page in booklet if says(page, room["aloud"]))
        assert all(says(page, one) for one in room["mild"] + room["dire"])
        assert all(says(page, enemy["loot"]) for enemy in room["enemies"] if "loot" in enemy)
    for title in extras:
        assert any(says(page, title) for page in booklet[2:])


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_longest_warren_prints(tmp_path, pack, paper):
    settings = {"party": "8", "rank": "2", "warren_size": "large"}
    games = [Game(pack, f"long-{n}", settings, True) for n in range(40)]
    game = max(games, key=lambda game: len(json.dumps(next(rolls(game, "warren")))))
    only = ["warren", "warren-page"]
    goblinprint.build(
        "goblindom", tmp_path, only=only, seed=game.seed, paper=paper, settings=settings
    )
    assert len(texts(next(tmp_path.rglob("warren-page.pdf")))) == 1
    booklet = text(next(tmp_path.rglob("warren.pdf")))
    assert len(texts(next(tmp_path.rglob("warren.pdf")))) == 16
    for room in game.adventure("warren")["rooms"]:
        assert says(booklet, room["aloud"])


@pytest.mark.slow
def test_a_shops_title_page_has_the_rolled_title(run, tmp_path, pack):
    run("build", "goblindom", "--only", "warren", "--seed", "shop", "--printer", "lulu")
    title = Game(pack, "shop").adventure("warren")["title"]
    assert says(texts(next(tmp_path.rglob("warren.pdf")))[0], title)
