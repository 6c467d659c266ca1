"""What `{{ … }}` gives in a chapter: a value, a roll, or a thing from the pack."""

import inspect
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from goblinprint.assets.context import RenderContext
from goblinprint.diagnostics import Span, error, suggest
from goblinprint.dice.notation import Dice
from goblinprint.dice.streams import Stream
from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.queries import chances
from goblinprint.engine.roller import Roller, target
from goblinprint.engine.tables import title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.functions import PLAIN, SCOPED
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, amended, fold, get, listed, show, whole
from goblinprint.markdown.inline import inline_html, unmarked
from goblinprint.markdown.lint import PLACED
from goblinprint.model.base import Text
from goblinprint.templating.chapters.anchors import Anchors
from goblinprint.templating.environment import Templates
from goblinprint.templating.maps.functions import Maps
from goblinprint.templating.selection import key_for

_CALL = re.compile(r"(\w+)\s*\((.*)\)", re.DOTALL)
_SHORT_FACT = 18
_EXAMPLES = {
    "roll": 'roll("puddles")',
    "table": 'table("puddles")',
    "stats": 'stats("Bog Toad")',
    "counter": 'counter("The flood", 6)',
    "map": 'map("well")',
    "pregen": "pregen(1)",
    "odds": 'odds("2d6")',
    "rule": 'rule("resting")',
    "contents": "contents()",
}


class Embeds:
    """Each thing is drawn by the macro of its name in zine/parts.html."""

    def __init__(
        self,
        context: RenderContext,
        templates: Templates,
        scope: Scope,
        anchors: Anchors,
        height: float,
        has_index: bool,
    ) -> None:
        self.rolled = self.has_contents = False
        self.formulas = 0
        """How many have been worked out so far."""
        self._has_index = has_index
        self._context, self._game, self._scope = context, context.game, scope
        self._templates, self._anchors, self._height = templates, anchors, height
        self._roller = Roller(self._game.tables, Stream(""))
        self._counts = Counter[tuple[str, str]]()
        self._named_rolls: dict[tuple[str, str], str] = {}

    def words(self, text: str, chapter: str, at: Span) -> Markup:
        """Return the HTML of a formula or a roll that stands among words."""
        self._chapter, self._at = chapter, at
        self.formulas += 1
        name = call[1] if (call := _CALL.match(text)) else ""
        if name in PLACED:
            raise error(f"{name}(…) needs a line to itself", hint="move it to a new line")
        if name == "roll":
            return inline_html(self._called(text))
        if name and name not in PLAIN and name not in SCOPED and name != "not":
            hint = suggest(name, [*_EXAMPLES, *PLAIN, *SCOPED])
            raise error(f'there is no function "{name}"', hint=hint)
        return inline_html(show(self._value(text)))

    def placed(self, text: str, chapter: str, at: Span, width: float, under: str) -> Markup:
        """Return the HTML of a thing on a line of its own. `under` is the heading just above it."""
        self._chapter, self._at, self._width, self._under = chapter, at, width, under
        self.formulas += 1
        return Markup(self._called(text))

    def _value(self, text: str) -> Any:
        formula = Formula(text, self._at)
        generated = any(spec.generate for spec in self._game.content.adventures.values())
        self.rolled |= "characters" in formula.names
        self.rolled |= generated and "adventures" in formula.names
        return formula(self._scope)

    def _called(self, text: str) -> Any:
        """Run a call such as `table("puddles")`, by the method of that name: `_table`."""
        name = text.partition("(")[0].strip()
        method, call = getattr(self, f"_{name}"), _CALL.fullmatch(text)
        wrong = error(f"cannot read `{text}`", hint=f"write it as {{{{ {_EXAMPLES[name]} }}}}")
        if not call:
            raise wrong
        # A lone word is taken as a name, for those who forget the quotes.
        bare = re.fullmatch(r"[\w-]+", call[2].strip()) and name != "pregen"
        arguments = [call[2].strip()] if bare else self._value(f"[{call[2]}]")
        try:
            inspect.signature(method).bind(*arguments)
        except TypeError:
            raise wrong from None
        return method(*arguments)

    def draw(self, macro: str, *values: Any) -> Markup:
        with self._templates.placing_errors():
            parts = self._templates.get_template("zine/parts.html").module
            return Markup(getattr(parts, macro)(*values))

    def _anchor(self, title: object, alias: str = "") -> str:
        return self._anchors.add(str(title), self._chapter, self._at, alias=alias)

    def _roll(self, what: Any, label: Any = "") -> str:
        """Roll from a stream of its own, so that no other text or roll can change the result."""
        self.rolled, found = True, target(show(what), self._game.tables)
        key = str(found), fold(label)
        if key in self._named_rolls:
            return self._named_rolls[key]
        if label != "":
            stream = Stream(self._game.seed, "named roll", *key)
        else:
            self._counts[place := (self._chapter, str(found))] += 1
            stream = Stream(self._game.seed, "chapter", *place, self._counts[place])
        self._roller.stream = stream
        text = str(found.roll(stream)) if isinstance(found, Dice) else self._roller.roll(found).text
        if label != "":
            self._named_rolls[key] = text
        return text

    def _table(self, name: Any) -> Markup:
        table = self._game.tables[key_for(self._game.tables, name, "table")]
        return self.draw(
            "table", table, self._anchor(table.title, table.name), self._under, self._width
        )

    def _rule(self, name: Any) -> Markup:
        rule = self._scope["rules"][key_for(self._scope["rules"], name, "rule")]
        return self.draw("rule", rule, self._anchor(rule["title"], rule["name"]))

    def _stats(self, name: Any, among: Any = "") -> Markup:
        entry = self._entry(name, among, "enemies", "entry or enemy")
        return self.draw("stats", entry, self._anchor(entry))

    def _counter(self, name: Any, among: Any = "") -> Markup:
        if isinstance(among, int):
            entry = Record({"name": show(name), "pieces": among})
        else:
            entry = self._entry(name, among, "counters", "Counter")
        if not get(entry, "pieces"):
            raise error(f'"{entry}" has no `pieces`', hint=f'write counter("{entry}", 6)')
        self._context.pictures.dial(entry["pieces"])
        return self.draw("counter", entry, self._anchor(entry))

    def _entry(self, name: Any, among: Any, kind: str, noun: str) -> Record:
        if isinstance(name, Record):
            return name
        content, seen = self._game.content, []
        homes = [*content.lists, *content.adventures]
        for home in [key_for(homes, among, "list or adventure")] if among != "" else homes:
            for entry in self._entries_in(home, kind, asked=among != ""):
                if fold(entry) == fold(name):
                    return amended(entry)
                seen.append(str(entry))
        raise error(f'there is no {noun} "{name}"', hint=suggest(show(name), seen))

    def _entries_in(self, home: Text, kind: str, asked: bool) -> Iterator[Record]:
        adventures = self._game.content.adventures
        if home not in adventures:
            yield from self._scope[home]
        elif asked or not adventures[home].generate:
            yield from self._adventure(home)[kind]

    def _adventure(self, name: Any) -> Record:
        key = key_for(self._game.content.adventures, name, "adventure")
        self.rolled |= bool(self._game.content.adventures[key].generate)
        return self._game.adventure(key)

    def _map(self, name: Any, reader: Any = "") -> Markup:
        adventure = self._adventure(name)
        if reader not in ("", "players"):
            raise error(f'there is no map for "{reader}"', hint=f'write map("{name}", "players")')
        if not Maps(self._context).kind(adventure):
            hint = "add them, or name a picture of your own under `map`"
            raise error(f'"{name}" has no `links`, so it has no map', hint=hint)
        anchor = self._anchor(adventure["title"], f"{name} map")
        width = min(self._width, self._height * 0.68 / 1.35)
        return self.draw("cave", adventure, bool(reader), width, anchor)

    def _pregen(self, number: Any = 1) -> Markup:
        fields = self._game.recipe.fields.values()
        if not fields:
            raise error("this pack has no `character` to roll", hint="add one, or extend a game")
        if whole(number) < 1:
            raise error("pregens are numbered from 1")
        kept = (one for one in self._scope["characters"] if one["number"] == whole(number))
        self.rolled = True
        record = next(kept, None) or roll_character(self._game, whole(number)).record
        short, long, explained = [], [], set[str]()
        for field in fields:
            if field.step.hidden or field.name == "name" or not show(value := record[field.name]):
                continue
            entries = listed(value)
            have_text = all(get(one, "name") and get(one, "text") for one in entries)
            # Spells that are known and also prepared are explained only once.
            if have_text and not explained.issuperset(map(show, entries)):
                explained.update(map(show, entries))
                long.append((field.label, entries))
            elif len(show(value)) > _SHORT_FACT:
                long.append((field.label, (value,)))
            else:
                short.append((field.label, value))
        anchor = self._anchor(get(record, "name"), f"pregen {number}")
        return self.draw("pregen", record, short, long, anchor)

    def _odds(self, name: Any) -> Markup:
        ((key, cases),) = chances(self._game, show(name)).items()
        named = self._game.odds.get(key) or self._game.tables.get(key)
        title = unmarked(named.title if named else key)
        outcomes = list(dict.fromkeys(outcome for case in cases for outcome in case.outcomes))
        labels = [title_of(parameter) for parameter in cases[0].given] if cases else []
        return self.draw(
            "odds_chart", title, labels, cases, outcomes, self._anchor(title, key), self._under
        )

    def _contents(self, depth: Any = 2) -> Markup:
        self.has_contents, deepest = True, whole(depth)
        return self._anchors.later(lambda: self.contents(deepest), self._at)

    def contents(self, depth: int) -> Markup:
        shown = [heading for heading in self._anchors.headings if heading.level <= depth]
        last = [("_index", self._context.label("Index"), 1)] if self._has_index else []
        return self.draw("contents", [(one.id, one.title, one.level) for one in shown] + last)
