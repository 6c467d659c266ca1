"""What `list PACK` prints."""

from collections.abc import Mapping
from typing import Any

from goblinprint.engine.game import Game
from goblinprint.engine.tables import title_of
from goblinprint.formula.values import plain


def contents(game: Game) -> dict[str, list[dict[str, Any]]]:
    content = game.content

    def tables(names: Mapping[Any, Any]) -> list[dict[str, Any]]:
        return [
            {"name": name, "dice": _size(game, name), "title": title_of(name, spec.title)}
            for name, spec in names.items()
        ]

    return {
        "documents": [
            {
                "name": name,
                "page": document.page,
                "title": title_of(name, document.title),
                "note": f"built by --only {name}" if document.on_request else "",
            }
            for name, document in content.documents.items()
        ],
        "tables": tables(content.tables),
        "lists": tables(content.lists),
        "adventures": [
            {"name": name, "title": "Rolled afresh for each seed" if a.generate else a.title}
            for name, a in content.adventures.items()
        ],
        "odds": [{"name": name, "title": odds.title} for name, odds in game.odds.items()],
        "fields": [
            {"name": name, "method": field.method, "from": ", ".join(s.text for s in field.sources)}
            for name, field in game.recipe.fields.items()
        ],
        "settings": [
            {
                "name": name,
                "default": plain(game.settings[name]),
                "allowed": setting.range or ", ".join(setting.choices),
                "note": setting.note or "",
            }
            for name, setting in content.settings.items()
        ],
    }


def _size(game: Game, name: str) -> str:
    if name in game.combinations:
        return f"1 of {game.combinations[name].size:,}"
    return str(game.tables[name].dice) if name in game.tables else ""
