"""Warnings for a formula that reads as plain English, but does not mean what the English does."""

import re
from collections.abc import Iterator

from goblinprint.diagnostics import Problem
from goblinprint.model.base import span_of, texts_in
from goblinprint.model.pack import Pack

_CONSTANT = r"""(?:"[^"]+"|'[^']+'|“[^”]+”|\d+)"""
_ONE_OR_ANOTHER = re.compile(
    rf"([\w.]+) *(==|!=) *({_CONSTANT}(?: +or +{_CONSTANT})+)(?= *(?:$|[)}}]|and |or |if |else ))"
)


def always_true(pack: Pack) -> Iterator[Problem]:
    """Find each test such as `job == "Cook" or "Thief"`, in which "Thief" alone counts as yes."""
    for _, text in texts_in(pack.content):
        for found in _ONE_OR_ANOTHER.finditer(text):
            name, sign, choices = found.groups()
            listed = ", ".join(re.findall(_CONSTANT, choices))
            hint = f"write {name} {'in' if sign == '==' else 'not in'} [{listed}]"
            yield Problem(f"`{found[0]}` always holds", span_of(text), hint, warning=True)
