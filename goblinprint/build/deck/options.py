"""What a deck's `with` asks for, and the colour and icon that each of its cards gets."""

from collections.abc import Mapping
from typing import Any

from goblinprint.art.colours import NAMED, colour_named
from goblinprint.build.context import BuildContext
from goblinprint.diagnostics import Problem, error, nearest, suggest
from goblinprint.formula.compiler import Formula
from goblinprint.formula.values import Record, attributes, get, listed, show, written_at
from goblinprint.model.base import span_of, tidy_key
from goblinprint.model.documents import Document
from goblinprint.templating.arrange.deck import STYLES
from goblinprint.templating.stat_block import Look, StatBlocks

_COLOUR_HINT = 'write a name, such as red or teal, or a number in quotes, such as "#8a2b1f"'


class DeckOptions:
    def __init__(self, context: BuildContext, document: Document, blocks: StatBlocks) -> None:
        self._context, self._blocks = context, blocks
        self._typed = {str(tidy_key(key)): value for key, value in document.given.items()}
        self._given = given = context.game.resolver.record(document.given)
        self.style = self._choice("style", list(STYLES)) or context.game.content.theme.named.cards
        self.continues = self._choice("continue", ["back", "card"])
        self.order = listed(get(given, "order"))
        # A column that only says how many to print is no stat.
        counted = Formula(document.copies).names if document.copies else ()
        counts = [name for name in counted if str(document.copies).strip() == name]
        self.hide = [*listed(get(given, "hide")), *counts]
        self._by = str(tidy_key(show(get(given, "by"))))
        own = self._look(given, self._typed)
        self._own = own._replace(colour=own.colour or context.game.content.theme.accent)
        self._kinds = self._read_kinds()

    def look(self, entry: Record, kind: str) -> Look:
        """Return the entry's own colour and icon, or else its kind's, or else the deck's."""
        own, kind = self._blocks.look(entry), show(get(entry, self._by)) if self._by else kind
        self._warn_of_near_misses(entry, own)
        # "Small beast" is a beast.
        names = [str(tidy_key(name)) for name in (kind, *kind.replace(",", " ").split())]
        shared = next((self._kinds[name] for name in names if name in self._kinds), self._own)
        return Look(
            own.colour or shared.colour or self._own.colour,
            own.icon or shared.icon or self._own.icon,
            own.focus,
        )

    def _choice(self, key: str, choices: list[str]) -> str:
        word = show(get(self._given, key)).lower()
        if word and word not in choices:
            at, hint = span_of(self._typed[key]), f"choose {' or '.join(choices)}"
            raise error(f'a deck\'s `{key}` cannot be "{word}"', at, hint)
        return word

    def _read_kinds(self) -> dict[str, Look]:
        kinds, typed = get(self._given, "kinds"), self._typed.get("kinds")
        hint = "write kinds: {Weapon: {colour: red, icon: sword}}"
        if kinds and not isinstance(kinds, Record):
            raise error("`kinds` gives each kind a colour or an icon", span_of(typed), hint)
        found = {}
        for name, one in attributes(kinds).items() if kinds else ():
            look = one if isinstance(one, Record) else Record({"colour": one}, at=written_at(kinds))
            if unknown := set(look) - {"colour", "color", "icon"}:
                raise error(f'a kind has no "{min(unknown)}"', written_at(look), hint)
            found[name] = self._look(look, {})
        return found

    def _look(self, given: Record, typed: Mapping[str, Any]) -> Look:
        look = self._blocks.look(given)
        for key in ("colour", "color", "icon"):
            words = show(get(given, key))
            at = span_of(typed.get(key)) or span_of(get(given, key)) or written_at(given)
            if words and key == "icon" and not look.icon:
                raise error(f'there is no icon "{words}"', at, suggest(words, self._blocks.icons))
            if words and key != "icon" and not colour_named(words):
                raise error(f'"{words}" is not a colour', at, _COLOUR_HINT)
        return look

    def _warn_of_near_misses(self, entry: Record, look: Look) -> None:
        """Warn of an icon or colour that is not recognised, and so is printed as words."""
        icon, colour = show(get(entry, "icon")), show(get(entry, "colour") or get(entry, "color"))
        said = []
        if icon[2:] and not look.icon:
            said.append((f'there is no icon "{icon}"', suggest(icon, self._blocks.icons)))
        if not look.colour and (colour.startswith("#") or nearest(colour, NAMED, 0.75)):
            said.append((f'"{colour}" is not a colour', _COLOUR_HINT))
        for message, hint in said:
            message += ", so the card prints it as words"
            self._context.warn(Problem(message, written_at(entry), hint, warning=True))
