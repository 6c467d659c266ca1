"""A pack made ready for play: settings chosen, formulas worked out, references checked.

Adventures and odds are imported late, as most rolls need neither.
"""

from collections import ChainMap
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

from goblinprint.diagnostics import Report, error, suggest, whole_file
from goblinprint.dice.notation import Dice, plain_die
from goblinprint.engine.decks import Combination, combined, deck_of
from goblinprint.engine.lazy import ByProducts, Lazy, LazyScope
from goblinprint.engine.lookup import look_up
from goblinprint.engine.recipe import Field, Recipe
from goblinprint.engine.references import refuse_dead_rolls
from goblinprint.engine.resolver import Resolver
from goblinprint.engine.roller import INLINE, refuse_endless, replace_rolls, target
from goblinprint.engine.settings import resolve_settings
from goblinprint.engine.tables import (
    Row,
    Table,
    build_table,
    chance_of,
    list_table,
    title_of,
    weighted,
)
from goblinprint.engine.things import Things
from goblinprint.formula.compiler import Formula
from goblinprint.formula.reads import logs
from goblinprint.formula.values import Prose, Record, amended, as_markdown, get, listed
from goblinprint.limits import bounded
from goblinprint.loading.files import display_path
from goblinprint.model.base import Text, span_of, tidy_key
from goblinprint.model.pack import RESERVED, Pack, Rule
from goblinprint.model.party import PLAYER

if TYPE_CHECKING:
    from goblinprint.engine.odds import Odds

_FOR_ENTRIES = ("count", "where", "given", "spend", "chance")


class Game:
    def __init__(
        self,
        pack: Pack,
        seed: str,
        chosen: Mapping[str, str] = {},
        checked: bool = False,
        adventure_seed: str | None = None,
    ) -> None:
        """Prepare a pack with the settings and character fields that `--set` has `chosen`.

        A pack that is `checked` has passed with these choices before, so each of its parts is
        worked out only when it is asked for.
        """
        self.pack, self.seed, self.adventure_seed = pack, seed, adventure_seed or seed
        self.content = content = pack.content
        self.chosen = {str(tidy_key(name)): value for name, value in chosen.items()}
        self.pinned = {name: v for name, v in self.chosen.items() if name in content.character}
        at = whole_file(display_path(pack.path))
        with bounded("working out this pack", at, trusted=pack.bundled):
            _refuse_clashes(pack, self.chosen)
            self.settings = resolve_settings(content.settings, self.chosen)
            self.known = content.vocabulary
            self.scope = LazyScope(None, Lazy(self._makers()), self.settings)
            self.resolver = Resolver(self.scope, self.known, self._printed)
            self.tables = ByProducts[Table](self.scope, [*content.lists, *content.tables])
            self.combination = cache(self._combination)
            self.combinations = ByProducts[Combination](self.scope, [*content.lists])
            self.things = Things(content, self.tables, self.resolver)
            self.scope["look up"] = partial(look_up, self.things)
            self._adventures: dict[tuple[str, int], Record] = {}
            # `check` notes which attributes are read, so for it every formula must run.
            if not checked or logs:
                self._check_values()
                self._check_what_uses_them()

    def _check_values(self) -> None:
        """Work out every value, list, table and rule, and raise one error for all that fail."""
        content = self.content
        with Report() as report:
            with report.catching():
                refuse_dead_rolls(content)
            for name in [*content.values, *content.lists, *content.tables, "rules"]:
                with report.catching(span_of(name)):
                    self.scope[name]
            with report.catching():
                refuse_endless(self.tables.made)

    def _check_what_uses_them(self) -> None:
        """Do the same for the adventures, the dice tests and the recipe."""
        from goblinprint.engine.adventure.validate import check_material

        with Report() as report:
            for name, spec in self.content.adventures.items():
                with report.catching(name.at):
                    if spec.generate:
                        check_material(spec, self.resolver, self._rollable, self._entries)
                    else:
                        self.adventure(name)
            with report.catching():
                self.odds  # noqa: B018  Making them checks them.
            for field in self.recipe.fields.values():
                with report.catching(field.at):
                    _refuse_mixed(field, self.combinations)

    @cached_property
    def odds(self) -> dict[str, "Odds"]:
        from goblinprint.engine.odds import Odds

        found = {}
        with Report() as report:
            for name in self.content.odds:
                with report.catching(name.at):
                    found[str(name)] = Odds(name, self.content.odds, self.scope)
        return found

    @cached_property
    def recipe(self) -> Recipe:
        return Recipe(self.content.character, self.scope, self.known, self.tables, self.things)

    def adventure(self, name: Text, number: int = 1) -> Record:
        """Return an adventure. A rolled one differs for each `number`; a written one does not."""
        from goblinprint.engine.adventure.generate import Generator
        from goblinprint.engine.adventure.resolve import resolve_adventure

        spec = self.content.adventures[name]
        key = name, number if spec.generate else 1
        if key not in self._adventures:
            around = self._rollable, self._entries
            if spec.generate:
                generator = Generator(name, spec, self.resolver, self.adventure_seed, number)
                found = generator.adventure(*around)
            else:
                found = resolve_adventure(name, spec, self.resolver, *around)
            self._adventures[key] = found
        return self._adventures[key]

    def _kit_adventure(self) -> Record:
        from goblinprint.engine.adventure.loot import loot_of

        found = self.adventure(Text(self.pack.adventure))
        named = next((step.kinds for step in self.content.character.values() if step.kinds), None)
        kinds = listed(Formula(named)(self.scope)) if named else ()
        loot = get(found, "loot") or loot_of(found, self.tables, kinds)
        return amended(found, chosen=bool(self.pack.chosen_adventure), loot=loot)

    def _combination(self, field: Field) -> Combination | None:
        """Return the `combine` list that a field draws its text from, if it has one."""
        return self.combinations.get(field.sources[0].text) if field.sources else None

    @property
    def _entries(self) -> list[Record]:
        return [entry for listing in self.content.lists for entry in self.scope[listing]]

    @property
    def _rollable(self) -> Mapping[str, Any]:
        return ChainMap[Any, Any](self.content.tables, self.content.lists)  # type: ignore[arg-type]

    def _makers(self) -> dict[str, Callable[[], Any]]:
        content = self.content
        return {
            # This comes first, so that a pack's own value, list or table of that name replaces it.
            **({"adventure": self._kit_adventure} if content.adventures else {}),
            **{name: partial(self._value, name) for name in content.values},
            **{name: partial(self._list, name) for name in content.lists},
            **{name: partial(self._table, name) for name in content.tables},
            "lists": lambda: {name: self.scope[name] for name in content.lists},
            "values": lambda: {name: self.scope[name] for name in content.values},
            "rules": lambda: {name: self._rule(name, rule) for name, rule in content.rules.items()},
            "adventures": lambda: Lazy({n: partial(self.adventure, n) for n in content.adventures}),
        }

    def _value(self, name: Text) -> Any:
        return self.resolver.value(self.content.values[name])

    def _list(self, name: Text) -> tuple[Record, ...]:
        spec = self.content.lists[name]
        if spec.combine:
            self._combine(name, spec.combine)
            return ()
        entries = tuple(map(self.resolver.record, spec.entries))
        if entries:
            self.tables.made[name] = table = list_table(name, spec, entries, self.resolver)
            if spec.dice and table.weights != [chance_of(row.entry) for row in table.outcomes]:
                # Dice such as 2d6 favour some entries, and so must a `pick`.
                weights = dict(
                    zip((id(row.entry) for row in table.outcomes), table.weights, strict=True)
                )
                return tuple(weighted(one, weights.get(id(one), 0)) for one in entries)
        return entries

    def _combine(self, name: Text, pattern: Text) -> None:
        spec, pieces = self.content.lists[name], INLINE.split(pattern)
        parts = [tidy_key(piece) for piece in pieces[1::2]]
        for part in parts:
            if part not in self._rollable:
                hint = suggest(part, self._rollable)
                raise error(f'`combine` needs a list or table called "{part}"', pattern.at, hint)
            if not self.scope[part] and part not in self.combinations:
                raise error(f'`combine` needs entries in "{part}"', pattern.at, "add some")
        if spec.entries or not parts:
            raise error('write just `combine: "[[a_list]] [[another]]"`, with no entries', spec.at)
        gaps = [self.combinations.get(part) or self._gap(part) for part in parts]
        self.combinations.made[name] = combined(pieces[::2], gaps)
        row = Row((1,), Record({"text": self.resolver.prose(pattern)}, self.known), pattern)
        self.tables.made[name] = Table(
            str(name),
            title_of(name, spec.title),
            Prose(),
            spec.source,
            plain_die(1),
            (row,),
            name.at,
        )

    def _gap(self, name: str) -> tuple[Record, ...]:
        """Return what can fill a gap: a list's entries, or a table's rows as often as they come."""
        if name in self.content.lists:
            return tuple(self.scope[name])
        return tuple(Record({"name": row._row.script}) for row in deck_of(self.scope[name]))

    def _table(self, name: Text) -> tuple[Record, ...]:
        self.tables.made[name] = table = build_table(name, self.content.tables[name], self.resolver)
        return table.rows

    def _rule(self, name: Text, rule: Rule) -> Record:
        text = self.resolver.prose(rule.text)
        brief = self.resolver.prose(rule.brief) or text
        title = title_of(name, rule.title)
        found = {"name": str(name), "title": title, "text": text, "brief": brief}
        return Record(found | {"source": rule.source}, self.known, name.at)

    def _printed(self, text: str) -> str:
        """Write each `[[roll]]` as a page shows it unrolled: as its dice, or its table's title."""

        def unrolled(name: str) -> str:
            rollable = self._rollable
            found = target(name, rollable)
            if isinstance(found, Dice):
                return str(found)
            return f"‹*{as_markdown(title_of(found, rollable[found].title))}*›"

        return replace_rolls(text, unrolled)


def _refuse_mixed(field: Field, combinations: Mapping[str, Combination]) -> None:
    """Raise an error if a field counts or filters a `combine` list, or mixes it with others."""
    for name in (source.text for source in field.sources if source.text in combinations):
        keys = [f"`{key}`" for key in _FOR_ENTRIES if getattr(field.step, key)]
        if keys or len(field.sources) > 1:
            other = keys[0] if keys else "another list"
            message = f'"{name}" is made with `combine`, so it cannot go with {other}'
            raise error(message, hint="give it a field to itself; or use `roll`, with a `count`")


def _refuse_clashes(pack: Pack, chosen: Mapping[str, str]) -> None:
    content = pack.content
    owners: dict[str, str] = dict.fromkeys(RESERVED, "goblinprint itself")
    with Report() as report:
        for section in ("settings", "values", "lists", "tables", "adventures"):
            for name in getattr(content, section):
                if name in owners:
                    report.add(f'"{name}" is already used by {owners[name]}', name.at, "rename it")
                owners[name] = f"`{section}`"
        for name in content.character:
            if name in content.settings or name in ("number", "portrait", "this", "it"):
                report.add(f'a field cannot be called "{name}"', name.at, "that name is in use")
        settable = [*content.settings, *content.character, *[PLAYER] * bool(content.character)]
        for name, value in chosen.items():
            if name not in settable:
                message = f'{pack.name} has no setting or field "{name}"'
                report.add(message, span_of(value), suggest(name, settable))
