"""Formulas were first parsed by Jinja, so whatever it read must be read in the same way."""

import random

import pytest
from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from goblinprint import GoblinprintError
from goblinprint.formula.parser import Node, parse

JINJA = Environment()
SIGNS = {"eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
SIGNS |= {"in": "in", "notin": "not in"}
OPERANDS = r"""
    a żó नाम _x e5 class in if not is True none 0 12 1_000 0x1F 0b1 1.5 2e3 1.5E-2 a.0 a.0.1 a.if
    "x" 'y' "it's" "\u00e9\n" '\'' "}}" "é\t" "a"'b' () [] a[] f() _("x",n=2)
""".split()  # noqa: SIM905
OPERATORS = [*"+-*/%~<>", "//", "==", "!=", "<=", ">=", "and", "or", "in", "not in", "if"]
FORMS = ["({})", "({},)", "[{}, {}]", "not {}", "-{}", "+{}", "{}.b", "{}[{}]", "f({}, {},)"]
FORMS += ["{} if {} else {}", "a[{}, {}]"]
SLIPS = [*"()[]{}.,:;|=!?$\"' \n\u00a0", "**", " is ", " else ", " not ", "0", "€", "\\x"]


def converted(node):
    parts = tuple(map(converted, node.iter_child_nodes()))
    match node:
        case nodes.Const():
            return Node("constant", node.value)
        case nodes.Name():
            return Node("name", node.name)
        case nodes.Getattr():
            return Node("attribute", node.attr, parts)
        case nodes.Getitem() | nodes.List() | nodes.Tuple():
            return Node("item" if isinstance(node, nodes.Getitem) else "list", None, parts)
        case nodes.Concat():
            return Node("join", ("~",) * (len(parts) - 1), parts)
        case nodes.BinExpr() if node.operator != "**":
            return Node("binary", node.operator, parts)
        case nodes.Not():
            return Node("not", None, parts)
        case nodes.UnaryExpr():
            return Node("sign", node.operator, parts)
        case nodes.Operand():
            return parts[0]
        case nodes.Compare():
            return Node("compare", tuple(SIGNS[one.op] for one in node.ops), parts)
        case nodes.CondExpr():
            return Node("if", None, (*parts, Node("constant"))[:3])
        case nodes.Keyword():
            return Node("keyword", node.key, parts)
        case nodes.Call(node=nodes.Name(name=name), dyn_args=None, dyn_kwargs=None):
            return Node("call", name, parts[1:])
    raise TemplateSyntaxError("not in formulas", 1)


def by_jinja(text):
    try:
        parser = Parser(JINJA, text, state="variable")
        tree = converted(parser.parse_expression())
        return tree if parser.stream.eos else None
    except TemplateSyntaxError:
        return None


def by_us(text):
    try:
        return parse(text)
    except GoblinprintError:
        return None


def formula(dice, depth):
    if depth == 0 or dice.random() < 0.15:
        return dice.choice(OPERANDS)
    form = dice.choice([dice.choice(FORMS), f"{{}} {dice.choice(OPERATORS)} {{}}"])
    return form.format(*(formula(dice, depth - 1) for _ in range(3)))


def compare(count):
    dice, read = random.Random(count), 0
    for _ in range(count):
        text = formula(dice, 3)
        if dice.random() < 0.4:
            at = dice.randrange(len(text) + 1)
            text = text[:at] + dice.choice(SLIPS) + text[at + dice.randrange(2) :]
        expected = by_jinja(text)
        # The one difference: a comma may end a subscript's list, as it may any other.
        if expected or ",]" not in "".join(text.split()):
            assert repr(by_us(text)) == repr(expected), text
        read += expected is not None
    assert count / 3 < read < count * 0.9


@pytest.mark.filterwarnings("ignore:invalid escape")
def test_a_formula_is_read_or_refused_as_jinja_does():
    compare(1000)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('job == "Cook', 'this " is never closed'),
        ("max(1, 2", "unexpected end, where ')' belongs"),
        ("4 +", "unexpected end"),
        ("2d6", "unexpected 'd6'"),
        ("5 €", "unexpected '€'"),
        ("gear.", "unexpected end after a dot"),
        ("a not b", "unexpected 'b', where 'in' belongs"),
    ],
)
def test_an_unreadable_formula_says_where_it_goes_wrong(text, words):
    with pytest.raises(GoblinprintError) as raised:
        parse(text)
    assert raised.value.problems[0].message.endswith(words)
