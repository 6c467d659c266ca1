"""Exact chances for a game's dice tests, by counting every way that the dice can fall."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import prod
from typing import Any

from goblinprint.diagnostics import at_span, error, suggest
from goblinprint.dice.exact import pools, refuse_beyond_count, ways
from goblinprint.dice.notation import Dice, dice
from goblinprint.dice.ranges import band, find_band
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.text import fill, literal
from goblinprint.formula.values import Flag, fold, is_number, listed, number, plain, show, whole
from goblinprint.limits import bounded
from goblinprint.model.base import Text
from goblinprint.model.odds import DiceTest

MOST_CASES = 5000
_DICE = re.compile(
    r"""(["']).*?\1"""
    r"|\b(?:(?:total|count|where|each|sort|nth|unique|distinct|join)\(\s*|in\s+)dice\b"
    r"|\b(?:min|max)\(\s*dice\s*\)|\bdice\s*[=!]=\s*\[|(?P<number>\bdice\b)"
)
"""Finds `dice` where a formula wants a number: not in quotes, and not where it wants a list."""


@dataclass(frozen=True)
class Case:
    given: dict[str, Any]
    dice: str
    outcomes: dict[str, Fraction]


@dataclass(frozen=True)
class Throw:
    """One fall of a test's dice, worked out."""

    faces: list[int]
    pool: list[tuple[int, bool]]
    """The dice in order after any replacement, each with whether it counts."""
    result: Any
    outcome: str

    @property
    def kept(self) -> list[int]:
        return [face for face, counts in self.pool if counts]


class Odds:
    """The chances of one dice test. Its cases are counted when they are first asked for."""

    def __init__(self, name: Text, tests: dict[Text, DiceTest], scope: Scope) -> None:
        self.name = str(name)
        self._at, self._scope = name.at, scope
        self._test = test = _inherit_like(name, tests, ())
        self.title, self.source = title_of(name, tests[name].title), tests[name].source
        self.note = fill(test.note or "", scope)
        if not test.dice:
            raise error(f'odds "{name}" needs `dice`', name.at)
        if isinstance(test.dice, dict) and (test.replace_lowest or not test.result):
            raise error("named dice need a `result`, and cannot use `replace_lowest`", name.at)
        self._result = _result_formula(test)
        self._counted: dict[tuple[Any, ...], Counter[Any]] = {}

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        test = self._test
        with bounded(f'counting "{self.name}"', self._at, trusted=False), at_span(self._at):
            choices = {str(name): self._values(given) for name, given in test.parameters.items()}
            if prod(map(len, choices.values())) > MOST_CASES:
                raise error(f"odds may have {MOST_CASES:,} cases at most")
            cases = []
            for values in product(*choices.values()):
                given = dict(zip(choices, values, strict=True))
                if test.when is None or Formula(test.when)(Scope(self._scope, given)):
                    cases.append(self._case(given, self._scope_of(given)))
            return tuple(cases)

    def at(self, **given: Any) -> Case:
        """Return the case with these parameters."""
        wanted = _comparable(given).items()
        for case, folded in zip(self.cases, self._folded, strict=True):
            if wanted <= folded.items():
                return case
        asked = ", ".join(f"{name}={show(value)}" for name, value in given.items())
        hint = f"`goblinprint odds PACK {self.name}` lists its cases"
        raise error(f'odds "{self.name}" has no case for {asked}', hint=hint)

    def mean(self, **given: Any) -> Fraction:
        """Return the average result. A parameter may also be a mapping of values to chances."""
        for name, value in given.items():
            if isinstance(value, dict):
                means = (chance * self.mean(**given | {name: one}) for one, chance in value.items())
                return sum(means, Fraction())
        outcomes = self.at(**given).outcomes.items()
        return sum((number(literal(result)) * chance for result, chance in outcomes), Fraction())

    def throw(self, case: Case, rolled: list[int], spare: int = 0) -> Throw:
        """Work out one throw from the first faces in `rolled`. `spare` may replace the lowest."""
        faces = rolled[: sum(term.count for term in dice(case.dice).terms)]
        pool = sorted([*faces, spare])[1:]
        scope = self._scope_of(case.given)

        def result(raised: int | None = None) -> Any:
            return self._read(tuple(face + (n == raised) for n, face in enumerate(pool)), scope)

        # A die counts if raising it would change the result.
        counted = [(face, result(n) != result()) for n, face in enumerate(pool)]
        shares = self._shares(Counter([result()]), scope)
        return Throw(faces, counted, result(), max(shares, key=lambda name: shares[name]))

    @cached_property
    def _folded(self) -> list[dict[str, str]]:
        return [_comparable(case.given) for case in self.cases]

    def _scope_of(self, given: dict[str, Any]) -> Scope:
        """Return the names that one case sees: its parameters, and what `let` works out."""
        scope = Scope(self._scope, given)
        for name, formula in self._test.let.items():
            scope[name] = Formula(formula)(scope)
        return scope

    def _values(self, given: tuple[Text, ...] | Text) -> tuple[Any, ...]:
        if isinstance(given, tuple):
            return tuple(map(literal, given))
        if (found := find_band(given)) and found.high - found.low <= MOST_CASES:
            return tuple(range(band(given).low, found.high + 1))
        return listed(Formula(given)(self._scope))

    def _case(self, given: dict[str, Any], scope: Scope) -> Case:
        test = self._test
        texts = test.dice.values() if isinstance(test.dice, dict) else [test.dice or ""]
        rolled = tuple(_dice(text, scope) for text in texts)
        spare = _dice(test.replace_lowest, scope) if test.replace_lowest else None
        # Cases that differ only in their outcomes, such as by a target, are counted once.
        # The text is searched because a formula's `names` leaves out those inside `maybe`.
        read = [plain(value) for name, value in scope.items() if name in (test.result or "")]
        key = rolled, spare, repr(read)
        if key not in self._counted:
            self._counted[key] = self._results(rolled, spare, Scope(self._scope, scope))
        # A named die that a case leaves out is written as 0, and is not thrown.
        thrown = ", ".join(map(str, [one for one in rolled if "d" in str(one)] or rolled))
        return Case(given, thrown, self._shares(self._counted[key], scope))

    def _results(self, rolled: tuple[Dice, ...], spare: Dice | None, scope: Scope) -> Counter[Any]:
        results = Counter[Any]()
        if isinstance(names := self._test.dice, dict):
            refuse_beyond_count(10 * prod(len(ways(one)) for one in rolled))
            assert self._result
            for fall in product(*(ways(one).items() for one in rolled)):
                scope.update(zip(names, (total for total, _ in fall), strict=True))
                results[self._result(scope)] += prod(count for _, count in fall)
        elif self._result is None and spare is None:
            results.update(ways(rolled[0]))
        else:
            for faces, count in _face_counts(rolled[0], spare).items():
                results[self._read(faces, scope)] += count
        return results

    def _read(self, faces: tuple[int, ...], scope: Scope) -> Any:
        """Return the result of one fall of the dice."""
        if not self._result:
            return sum(faces)
        # A parameter called `dice` is renamed by `_result_formula`, to leave the faces their name.
        names = {"the dice": faces, "dice": faces, "DICE": scope.get("dice")}
        return self._result(Scope(scope, names))

    def _shares(self, results: Counter[Any], scope: Scope) -> dict[str, Fraction]:
        total, outcomes = results.total(), self._test.outcomes
        if not outcomes:
            order = sorted(results, key=number) if all(map(is_number, results)) else list(results)
            return {show(result): Fraction(results[result], total) for result in order}
        named = outcomes if isinstance(outcomes, dict) else {text: text for text in outcomes}
        covers = {str(name): fill(text, scope) for name, text in named.items()}
        counts = dict.fromkeys(covers, 0)
        for result, count in results.items():
            hit = [name for name, cover in covers.items() if _covers(cover, result)]
            if len(hit) != 1:
                fault = f"is both {' and '.join(hit)}" if hit else "has no outcome"
                given = [f"{name} is {show(scope[name])}" for name in self._test.parameters]
                hint = f"it comes up when {' and '.join(given)}" if given else ""
                raise error(f'odds "{self.name}": a result of {show(result)} {fault}', hint=hint)
            counts[hit[0]] += count
        return {name: Fraction(count, total) for name, count in counts.items()}


def _result_formula(test: DiceTest) -> Formula | None:
    """Compile `result`. There `dice` means the faces, or a parameter where a number is wanted."""
    if not test.result:
        return None
    text, own = str(test.result), [*test.parameters, *test.let]
    if isinstance(test.dice, dict):
        for name in test.dice:
            if name in own:
                raise error(f'"{name}" names both a die and a number', name.at, "rename one")
    elif "dice" in own:
        text = _DICE.sub(lambda found: "DICE" if found["number"] else found[0], text)
    elif re.search(r"(?<![\w.])dice\s*[=!]=\s*\d", text):
        hint = "compare total(dice), count(dice) or highest(1)"
        raise error("`dice` is a list of faces, so it never equals a number", test.result.at, hint)
    return Formula(text, test.result.at)


def _comparable(given: dict[str, Any]) -> dict[str, str]:
    """Normalise parameters for comparison, so that a pack's `yes` equals a template's `true`."""
    return {
        name: fold(show(bool(value) if isinstance(value, Flag) else value))
        for name, value in given.items()
    }


def _covers(cover: str, result: Any) -> bool:
    found = find_band(cover)
    if found and is_number(result):
        return found.holds(whole(result))
    return fold(cover) == fold(show(result))


def _dice(text: str, scope: Scope) -> Dice:
    return dice(Text.typed(fill(text, scope), getattr(text, "at", None)))


@cache
def _face_counts(rolled: Dice, spare: Dice | None) -> Counter[tuple[int, ...]]:
    if any(term.keep != term.count or term.times != 1 for term in rolled.terms):
        hint = "give plain dice, such as 3d8 or d4+d6, and keep or subtract in `result`"
        raise error(f"`result` cannot see the single dice of {rolled}", hint=hint)
    groups = [list(pools(term)) for term in rolled.terms]
    refuse_beyond_count(10 * prod(map(len, groups)))
    handfuls: Counter[tuple[int, ...]] = Counter()
    for fall in product(*groups):
        faces = sorted(face for group, _ in fall for face in group)
        count = prod(count for _, count in fall)
        if spare is None or not faces:
            handfuls[tuple(faces)] += count
            continue
        for extra, extra_ways in ways(spare).items():
            handfuls[tuple(sorted([*faces, extra])[1:])] += count * extra_ways
    return handfuls


def _inherit_like(name: Text, tests: dict[Text, DiceTest], seen: tuple[str, ...]) -> DiceTest:
    """Fill in a test's missing keys from the test that it is `like`."""
    test = tests[name]
    if not test.like:
        return test
    if test.like not in tests or name in seen:
        hint = suggest(test.like, [other for other in tests if other not in (name, *seen)])
        raise error(f'odds cannot be like "{test.like}"', test.like.at, hint)
    own = {key: getattr(test, key) for key in ("at", *test.written)}
    return replace(_inherit_like(test.like, tests, (*seen, name)), **own)
