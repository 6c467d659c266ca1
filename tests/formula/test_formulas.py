from fractions import Fraction

import pytest

from goblinprint import GoblinprintError
from goblinprint.formula.compiler import Formula
from goblinprint.formula.functions import percent
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import EMPTY, Record, Scores, show

KNOWN = {"name", "price", "items", "suit"}
KNIFE = Record({"name": "Knife", "price": 2, "items": 7}, KNOWN)
POT = Record({"name": "Cook’s pot", "price": "+3", "suit": 1}, KNOWN)
NAMES = {"gear": (KNIFE, POT), "class": KNIFE, "none_": EMPTY, "stats": Scores({"Quick Wits": 2})}


def value(text):
    return Formula(text)(Scope(None, NAMES))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 + 3 * 4 - 1", 13),
        ("7 / 2", Fraction(7, 2)),
        ("7 // 2 + 7 % 2", 4),
        ("round(5 / 2) + round(7 / 2)", 7),
        ("round_up(11 / 5) * 10 + round_down(11 / 5)", 32),
        ("0.1 + 0.2 == 0.3", True),
        ("total(gear.price)", 5),
        ("total(gear.suit, none_.price)", 1),
        ("class.items", 7),
        ('class == "knife" and "cook\'s pot" in gear', True),
        ("class == “Knife”", True),
        ("1 < 2 < 2", False),
        ("stats.quick_wits + stats['Quick Wits'] + total(stats)", 6),
        ("none_ == 0 and not none_", True),
        ("join(each(sort(gear, -it.price), it.name), ' & ')", "Cook’s pot & Knife"),
        ("count(where(gear + class, it.price < 3))", 2),
        ("total(each(numbers(1, 2), each(numbers(1, 3), it * outer)))", 18),
        ("plural(1, 'rat') ~ ', ' ~ plural(0, 'mouse', 'mice') ~ signed(-2)", "1 rat, 0 mice−2"),
        ("distinct(gear + class)", False),
        ("find(gear, 'KNIFE').price", 2),
        ("maybe(typo) + 1", 1),
        ("Yes and not No", True),
        ("-1 / 1000 ~ ''", "0"),
    ],
)
def test_a_formula_gives(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gaer", 'did you mean "gear"'),
        ("class.prise", 'did you mean "price"'),
        ("totl(1)", 'did you mean "total"'),
        ("abs(1, 2)", "cannot take 2"),
        ("class.name * 2", '"Knife" is not a number'),
        ("gear.price > 1", "total("),
        ("1 / 0", "divides by zero"),
        ("abs()", "cannot take 0 values"),
        ("abs(n=1)", "abs(…) takes no named values"),
        ("9 ** 9 ** 9", "formulas have + -"),
        ("gear | random", "formulas have + -"),
        ("class.name.upper()", "formulas have + -"),
        ("{{ class.price }} > 1", "leave out the braces"),
        ("2d6 + 1", "cannot roll dice"),
        ("d6 + 1", "cannot roll dice"),
        ("class == Knife", 'write "Knife"'),
        ("class == ‘Knife’", "double quotes"),
        ('class = "1d6 => {x}"', "write == for"),
        ('class is "Knife"', "write == for"),
        ("class.price ≥ 2", "write >= for"),
        ("class.price <> 2", "write != for"),
        ("class.price × 2", "write * to"),
        ("2(class.price)", "write * to"),
        ("1 < 2 AND 2 < 3", "in small letters"),
        ("if class then 1 else 2", "write a choice as"),
        ("0,5 * class.price", "write a decimal"),
        ("max(1,2", "formulas look like"),
        ("SUM(gear.price)", 'did you mean "total"'),
        ("floor(1 / 2)", 'did you mean "round_down"'),
        ("class.__class__", 'has no "__class__"'),
        ("999999999999 * 999999999999", "18 digits"),
        ("numbers(1, 999999999)", "at most"),
        ("(" * 500 + "1" + ")" * 500, "nested too deeply"),
        ("role = 2", "cannot read"),
    ],
)
def test_a_bad_formula_says_why(text, words):
    with pytest.raises(GoblinprintError) as raised:
        value(text)
    assert words in str(raised.value)


def test_only_certainties_print_as_0_or_100_per_cent():
    chances = [0, Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_plain_text_stays_plain_beside_markdown():
    assert show(value("bold('a*b') ~ ' *c*'")) == r"**a\*b** \*c\*"
