"""Reads a formula's text into a tree.

The syntax is that of Jinja's expressions, and the tests compare the two. Jinja itself would take a
fifth of a short command's time to import.
"""

import re
from typing import Any, NamedTuple

from goblinprint.diagnostics import error
from goblinprint.formula.hints import syntax_hint

_DIGITS = r"\d+(?:_\d+)*"
_TOKEN = re.compile(
    rf"""\s*(?:
    (?P<decimal>(?<!\.){_DIGITS}(?:(?:\.{_DIGITS})?e[+-]?{_DIGITS}|\.{_DIGITS}))
    |(?P<whole>0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*)
    |(?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
    |(?P<sign>//|\*\*|[=!<>]=|[-+*/%~<>=.,:;|()\[\]{{}}])
    |(?P<word>[^\s!-/:-@\[-^`{{-~]+)
    |(?P<stray>\S))""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "none": None, "None": None}
_STRAIGHT = str.maketrans("“”−\u00a0", '""- ')
_OR, _AND, _NOT, _COMPARE, _SUM, _JOIN, _PRODUCT = range(7)
_PRECEDENCE = {
    "or": _OR,
    "and": _AND,
    **dict.fromkeys(["==", "!=", "<", "<=", ">", ">=", "in", "not"], _COMPARE),
    **dict.fromkeys(["+", "-"], _SUM),
    "~": _JOIN,
    **dict.fromkeys(["*", "/", "//", "%"], _PRODUCT),
}


class Node(NamedTuple):
    kind: str
    value: Any = None
    """A constant, a name, or the operators between `parts`."""
    parts: "tuple[Node, ...]" = ()


def parse(text: str) -> Node:
    # Curly quotes and true minus signs may be meant inside a string, so they are kept at first.
    for attempt in (text, text.translate(_STRAIGHT)):
        try:
            return _Parser(attempt).whole()
        except ValueError as failure:
            fault = str(failure)
    raise error(f"cannot read the formula `{text}`: {fault}", hint=syntax_hint(text))


class _Parser:
    def __init__(self, text: str) -> None:
        found = [(str(one.lastgroup), one[0].lstrip()) for one in _TOKEN.finditer(text)]
        for kind, token in found:
            if kind == "stray" and token in "\"'":
                raise ValueError(f"this {token} is never closed")
            if kind == "stray" or (kind == "word" and not token.isidentifier()):
                raise ValueError(f"unexpected {token!r}")
        self._waiting = [("end", ""), ("end", ""), *reversed(found)]
        """The kind and text of each token that is still to be read, the next one last."""

    def whole(self) -> Node:
        tree = self._expression()
        self._expect("")
        return tree

    @property
    def _next(self) -> str:
        return self._waiting[-1][1]

    @property
    def _next_kind(self) -> str:
        return self._waiting[-1][0]

    def _pop(self) -> str:
        return self._waiting.pop()[1]

    def _take(self, token: str) -> bool:
        """Pass over the next token if it is this one."""
        if found := self._next == token:
            self._pop()
        return found

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise self._unexpected(f", where {token!r} belongs" if token else "")

    def _unexpected(self, more: str = "") -> ValueError:
        token = self._next
        return ValueError((f"unexpected {token!r}" if token else "unexpected end") + more)

    def _expression(self) -> Node:
        tree = self._operation(_OR)
        while self._take("if"):
            test = self._operation(_OR)
            otherwise = self._expression() if self._take("else") else Node("constant")
            tree = Node("if", None, (test, tree, otherwise))
        return tree

    def _operation(self, loosest: int) -> Node:
        """Read operands, and those operators between them that bind at least this tightly."""
        if loosest <= _NOT and self._take("not"):
            tree = Node("not", None, (self._operation(_NOT),))
        else:
            tree = self._operand()
        while (level := _PRECEDENCE.get(self._next, -1)) >= loosest:
            signs, parts = [], [tree]
            while _PRECEDENCE.get(self._next) == level:
                if (sign := self._pop()) == "not":
                    self._expect("in")
                signs.append("not in" if sign == "not" else sign)
                parts.append(self._operation(level + 1))
            if level in (_COMPARE, _JOIN):
                tree = Node("compare" if level == _COMPARE else "join", (*signs,), (*parts,))
            else:
                for sign, right in zip(signs, parts[1:], strict=True):
                    tree = Node("binary", sign, (tree, right))
        return tree

    def _operand(self) -> Node:
        if self._next in ("-", "+"):
            return Node("sign", self._pop(), (self._operand(),))
        tree = self._atom()
        while True:
            if self._take("."):
                if self._next_kind == "word":
                    tree = Node("attribute", self._pop(), (tree,))
                elif self._next_kind == "whole":
                    tree = Node("item", None, (tree, self._atom()))
                else:
                    raise self._unexpected(" after a dot")
            elif self._take("["):
                tree = Node("item", None, (tree, self._bracketed("]")))
            elif tree.kind == "name" and self._take("("):
                tree = Node("call", tree.value, self._items(")", keywords=True))
            else:
                return tree

    def _atom(self) -> Node:
        if self._take("("):
            return self._bracketed(")")
        if self._take("["):
            return Node("list", None, self._items("]"))
        if self._next_kind in ("sign", "end"):
            raise self._unexpected()
        kind, token = self._waiting.pop()
        if kind == "word":
            return Node("constant", _WORDS[token]) if token in _WORDS else Node("name", token)
        if kind != "text":
            return Node("constant", int(token, 0) if kind == "whole" else float(token))
        text = _unquoted(token)
        while self._next_kind == "text":
            text += _unquoted(self._pop())
        # `tojson` writes a character above U+FFFF as two escapes, which are read one by one.
        return Node("constant", text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _bracketed(self, closing: str) -> Node:
        """Read one value, or a list if there are commas or nothing at all."""
        if self._take(closing):
            return Node("list")
        first = self._expression()
        if self._take(","):
            return Node("list", None, (first, *self._items(closing)))
        self._expect(closing)
        return first

    def _items(self, closing: str, keywords: bool = False) -> tuple[Node, ...]:
        items = []
        while not self._take(closing):
            if keywords and self._next_kind == "word" and self._waiting[-2][1] == "=":
                name = self._pop()
                self._expect("=")
                items.append(Node("keyword", name, (self._expression(),)))
            else:
                items.append(self._expression())
            if not self._take(","):
                self._expect(closing)
                break
        return tuple(items)


def _unquoted(token: str) -> str:
    text = re.sub("\r\n?", "\n", token[1:-1])
    try:
        return text.encode("ascii", "backslashreplace").decode("unicode-escape")
    except UnicodeDecodeError as failure:
        raise ValueError(failure.reason) from None
