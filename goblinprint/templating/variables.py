"""What templates can see. Only plain values and functions: nothing that reaches the disk."""

from collections.abc import Mapping
from typing import Any

from goblinprint.art.picture import Picture
from goblinprint.assets.context import RenderContext
from goblinprint.assets.images import SVG, Image
from goblinprint.assets.pictures import as_html, is_opaque
from goblinprint.diagnostics import at_span, error
from goblinprint.dice.notation import Dice
from goblinprint.dice.streams import Stream
from goblinprint.engine.recipe import MOST_PICKS
from goblinprint.engine.roller import Roller, target
from goblinprint.engine.tables import Table, title_of
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, amended, get, whole
from goblinprint.model.documents import Document
from goblinprint.paper.pages import Page
from goblinprint.paper.printers import printer
from goblinprint.paper.sizes import MM
from goblinprint.templating import phrases, selection
from goblinprint.templating.additions import marks_additions
from goblinprint.templating.adventure.fitter import AdventureFitter
from goblinprint.templating.arrange.arranger import Arranger
from goblinprint.templating.chapters import Chapters
from goblinprint.templating.chapters.design import ZineDesign
from goblinprint.templating.environment import Templates
from goblinprint.templating.fields import Fields, cards_of
from goblinprint.templating.maps.functions import map_functions
from goblinprint.templating.measure import Measure
from goblinprint.templating.stat_block import StatBlocks
from goblinprint.templating.theme import theme_values


def shared_variables(context: RenderContext) -> dict[str, Any]:
    game, pictures, options = context.game, context.pictures, context.options
    pack = game.pack

    def find_table(name: Any) -> Table:
        if isinstance(name, Table):
            return name
        return selection.named(game.tables, name, "table", context.assets.find)

    return {
        **game.scope["values"],
        **game.settings,
        "game": {
            "name": pack.name,
            "title": str(pack.title),
            "tagline": game.resolver.prose(pack.inherited("tagline")),
            "noun": pack.noun,
            "language": pack.language,
            "isbn": pack.isbn or "",
            "credit": context.credit,
            "credits": context.credits,
            "marks_additions": marks_additions(game.content),
            "portraits": pictures.draws_portraits,
        },
        "theme": theme_values(game.content.theme, context.fonts, options.light),
        "paper": options.paper,
        "light": options.light,
        "target": options.target,
        "settings": dict(game.settings),
        "tables": {n: game.tables[n] for n in (*game.content.tables, *game.tables)},
        # A table that only a chapter uses is left off screens and references.
        "table_names": [str(name) for name in game.content.tables if name in pack.rollable],
        "odds": game.odds,
        "fields": Fields(game),
        "details": StatBlocks(context).details,
        "chosen": lambda among, names, noun: selection.chosen(
            among, names, noun, context.assets.find
        ),
        "cards_of": lambda document: cards_of(game, document),
        **{name: game.scope[name] for name in ("lists", "values", "rules", "adventures")},
        "_": context.label,
        "get": get,
        "find_table": find_table,
        "portrait": lambda character, css="", standing=False: as_html(
            pictures.portrait(character, standing), css
        ),
        "art": lambda name, css="", alt="": as_html(pictures.art(name, str(alt)), css),
        "is_opaque": lambda name: _fills_its_frame(pictures.art(name)),
        "dial": lambda pieces, marks=(), css="", badge=7.5: as_html(
            pictures.dial(pieces, marks, badge), css
        ),
    }


def _fills_its_frame(picture: Picture | Image) -> bool:
    if isinstance(picture, Image) and picture.mime != SVG:
        return is_opaque(picture)
    from goblinprint.assets.svg.drawing import is_scene

    return is_scene(picture.data if isinstance(picture, Image) else picture.svg().encode())


def helpers(context: RenderContext) -> dict[str, Any]:
    """Return the functions whose names a pack may also give to its own values."""
    theme = context.game.content.theme
    measure = Measure(theme, context.fonts)
    return {
        **measure.functions(),
        **map_functions(context),
        "stat_block_of": StatBlocks(context),
        # The rest serve the bundled templates alone.
        "adventure_fit": AdventureFitter(context, measure),
        "arrange": Arranger(context, measure, Fields(context.game)),
        **ZineDesign(context, Measure(theme.in_books(), context.fonts)).functions(),
        "fill_in": phrases.fill_in,
        "tie_last_word": phrases.tie_last_word,
        "tie_numbers": phrases.tie_numbers,
        "mentioned": selection.mentioned,
        "numbered_tables": selection.numbered_tables,
        "without_repeats": selection.without_repeats,
    }


def document_variables(
    context: RenderContext,
    templates: Templates,
    name: str,
    document: Document,
    page: Page,
    given: Mapping[str, Any],
) -> dict[str, Any]:
    reserved = templates.globals.keys() - templates.helpers.keys()
    return {
        **{key: value for key, value in given.items() if key not in reserved},
        "given": dict(given),
        "document": {
            "name": name,
            "title": title_of(name, document.title),
            "source": document.source,
        },
        "page": {
            "width": round(page.size.width / MM, 4),
            "height": round(page.size.height / MM, 4),
            "bleed": round(context.options.bleed / MM, 4),
            "kind": page.kind,
            "small": page.size.height < 110 * MM,
            "barcode": _barcode_height(context, document),
        },
    }


def _barcode_height(context: RenderContext, document: Document) -> float:
    """Return how far up a back cover the barcode's corner reaches, in mm, or 0 if it has none."""
    if context.options.target != "press":
        return 0
    rules = printer(context.options.printer).rules("book")
    room = rules.barcode_room(bool(context.game.pack.isbn_of(document)))
    return round((rules.safe.bottom + room.height) / MM, 1) if room else 0


def rolled_variables(
    context: RenderContext, templates: Templates, name: str, document: Document, scope: Scope
) -> dict[str, Any]:
    """Return the variables that depend on the seed. A stamped blank sees none of them."""
    game = context.game
    rolls = {}
    for key, wanted in document.rolls.items():
        with at_span(wanted.roll.at):
            what = target(wanted.roll, game.tables)
            count = whole(Formula(wanted.count)(scope)) if wanted.count else 1
            if not 0 <= count <= MOST_PICKS:
                raise error(f"a count must be from 0 to {MOST_PICKS}")
            roller = Roller(game.tables, Stream(game.seed, "document", name, key))
            rolls[str(key)] = tuple(_roll(roller, what) for _ in range(count))
    chapters = Chapters(context, templates, document, scope)

    def handout_pages(page: Mapping[str, Any], given: Mapping[str, Any]) -> Any:
        from goblinprint.templating.handouts import in_packs

        chapters.were_read = True
        return in_packs.handout_pages(context, document, scope, page, given)

    return {
        "seed": context.printable(game.seed),
        "seed_line": context.seed_line(document),
        "rolls": rolls,
        "read_chapters": chapters,
        "handout_pages": handout_pages,
        "formula": lambda text, /, **given: Formula(text, context.assets.find(text))(
            Scope(scope, given)
        ),
    }


def _roll(roller: Roller, what: Dice | str) -> Record:
    if isinstance(what, Dice):
        result = what.roll(roller.stream)
        return Record({"roll": result, "result": str(result), "text": str(result)})
    rolled = roller.roll(what)
    return amended(rolled.entry, roll=rolled.roll, result=rolled.text)
