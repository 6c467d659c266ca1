"""Sign-up sheets, as web forms export them."""

import pytest

from goblinprint import api

GAME = """
lists: {names: [Al, Bo, Cy], jobs: [Brute, Trickster, Shaman]}
character: {name: {deal: names}, role: {deal: jobs}, level: {default: 1}}
"""


@pytest.fixture(scope="module")
def adopt():
    pack = api.load({"pack.yaml": GAME})

    def read(*lines):
        lineup, _, _, warnings = api.adopt_party(pack, "form.csv", "\n".join(lines).encode())
        return list(lineup.held.values()), [one.message for one in warnings]

    return read


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Your name,Preferred role (optional)", "Ann Lee,shaman"),
        ("What’s your name?,Which role would you like to play?", "Ann Lee,Shaman"),
        ("First name,Last name,Character role", "Ann,Lee,Shaman"),
        ("Surname,First name,Role", "Lee,Ann,Shaman"),
        ("Timestamp,Name,Role", "09:14,Ann Lee,Shaman"),
        ("Full name *,Discord name,Experience level,Role", "Ann Lee,ann99,7,Shaman"),
    ],
)
def test_a_question_is_read_as_the_field_that_it_asks_for(adopt, headings, cells):
    [ann], _ = adopt(headings, cells)
    assert (ann["player"], ann["role"], ann["level"]) == ("Ann Lee", "Shaman", 1)
    assert ann["name"] in ("Al", "Bo", "Cy")


def test_a_player_may_name_their_character_and_other_columns_are_listed_once(adopt):
    [ann], said = adopt("Email,Your name,Your character's name,Diet?", "a@example.org,Ann,Zib,no")
    assert (ann["player"], ann["name"]) == ("Ann", "Zib")
    assert said == ['these columns are ignored: "email", "diet?"']


def test_an_answer_is_the_nearest_choice_or_else_is_rolled(adopt):
    answers = ["Shamen", "Trixter", "a brute please!", '"Shaman, Brute"']
    answers += ["Don’t mind", "N/A", "Wizard", "not Shaman"]
    people, said = adopt("Your name,Role", *(f"Ann,{answer}" for answer in answers))
    roles = [one["role"] for one in people]
    assert roles[:4] == ["Shaman", "Trickster", "Brute", "Shaman"]
    assert set(roles[4:]) <= {"Brute", "Trickster", "Shaman"}
    assert said[0] == '"Shamen" is read as Shaman'
    assert said[4:] == [f'"{one}" is no Role, so one is rolled' for one in answers[6:]]


def test_a_sheet_that_the_gm_typed_keeps_its_write_ins(adopt):
    [zib], _ = adopt("Name,Player,Role", "Zib,Ann,Wizard")
    assert (zib["name"], zib["role"]) == ("Zib", "Wizard")


@pytest.mark.parametrize("wish", ["Brute", "Trickster", "Shaman"])
def test_those_with_no_wish_get_what_the_table_lacks(adopt, wish):
    people, _ = adopt("Your name,Role", "Ann,", f"Bo,{wish}", "Cy,any", f"Di,{wish}")
    assert {people[0]["role"], people[2]["role"], wish} == {"Brute", "Trickster", "Shaman"}


TABLES = GAME + "settings: {party: {default: 2, range: 1 to 4}}"
JOBS = {"Brute", "Trickster", "Shaman"}


@pytest.mark.parametrize(
    ("game", "headings"),
    [(TABLES, "Your name,Role"), (TABLES, "Player,Role"), (GAME, "Your name,Role")],
    ids=["a form", "typed", "a game with no party size"],
)
def test_the_app_fills_the_gaps_of_a_long_list_table_by_table(game, headings):
    wishes = ["", "", "Brute", "", "Shaman", "Trickster", "Brute", "", "", "Shaman", ""]
    lines = [headings, *(f"P{number},{wish}" for number, wish in enumerate(wishes))]
    pack = api.load({"pack.yaml": game})
    lineup, _, settings, _ = api.adopt_party(pack, "a.csv", "\n".join(lines).encode(), 3)
    roster = api.seat_party(pack, lineup, "s", {"party": "3"} | settings)
    people = roster.members
    assert roster.players == 3
    assert [one["player"] for one in people] == [f"P{number}" for number in range(11)]
    assert [one["number"] for one in people] == [*range(1, 12)]
    roles = [one["role"] for one in people]
    assert [set(roles[start : start + 3]) for start in (0, 3, 6)] == [JOBS] * 3
    assert roles[9] == "Shaman" != roles[10]
