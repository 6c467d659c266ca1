"""One document of an order, rendered and finished."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from importlib import import_module

from goblinprint import bundle, cache
from goblinprint.build.card_size import blaming_the_size, refuse_overlaps, resized
from goblinprint.build.context import BuildContext
from goblinprint.build.finish import finish, per_sheet, wants_backs
from goblinprint.build.parties import members, party_key
from goblinprint.build.renderer import DocumentRenderer, attribute_names
from goblinprint.build.request import BuildRequest
from goblinprint.build.results import DocumentFiles
from goblinprint.diagnostics import at_span, error, suggest
from goblinprint.engine.character.roll import roll_character
from goblinprint.engine.game import Game
from goblinprint.formula.compiler import Formula
from goblinprint.formula.scope import Scope
from goblinprint.formula.values import Record, whole
from goblinprint.layout.cache import load_cached, store_cached
from goblinprint.layout.pango import weasyprint
from goblinprint.model.base import Text
from goblinprint.model.documents import Document

USUAL_PARTY = 6
LARGEST_KIT_PARTY = 1000


def find_document(order: BuildRequest, name: str) -> tuple[Text, Document]:
    documents = order.pack.content.documents
    for key, document in documents.items():
        if key.casefold() == name.casefold():
            return key, document
    raise error(f'{order.pack.name} has no document "{name}"', hint=suggest(name, documents))


@lru_cache(maxsize=8)
def context_for(order: BuildRequest) -> BuildContext:
    return BuildContext(order.game, order.look)


@lru_cache(maxsize=8)
def _party(game: Game) -> tuple[Record, ...]:
    """The same characters in every document of a kit, as many as its `pregens` count."""
    if not game.recipe.fields:
        return ()
    pregens = game.content.documents.get(Text("pregens"))
    with at_span(pregens.at if pregens else None):
        count = (
            whole(Formula(pregens.count)(game.scope)) if pregens and pregens.count else USUAL_PARTY
        )
        if not 1 <= count <= LARGEST_KIT_PARTY:
            raise error(
                f"a kit has 1 to {LARGEST_KIT_PARTY} pregens", hint="for more, use `pregens -n`"
            )
    return tuple(roll_character(game, number).record for number in range(1, count + 1))


def start_job(
    order: BuildRequest, name: str, characters: Sequence[Record] | None = None
) -> DocumentRenderer:
    key, document = find_document(order, name)
    document = resized(order, document)
    if characters is None and order.party:
        characters = [member.record for member in members(order)]
    party = _party(order.game) if characters is None else tuple(characters)
    return DocumentRenderer(
        context_for(order), key, document, Scope(order.game.scope, {"characters": party})
    )


def warm_up() -> None:
    """Load once what each forked worker would otherwise load for itself."""
    weasyprint()
    import_module("goblinprint.templating.environment")
    import_module("goblinprint.templating.variables")


def slowest_first(order: BuildRequest, name: str) -> tuple[bool, bool]:
    """A sort key that leaves no core waiting at the end: booklets, other pages, then cards."""
    document = find_document(order, name)[1]
    return bool(document.each), document.page != "half"


def stamp(
    order: BuildRequest,
    job: DocumentRenderer,
    records: Callable[[], Iterable[Record]],
    own: frozenset[str],
) -> DocumentFiles:
    with blaming_the_size(order, job):
        fronts = job.stamped(records, own)
        refuse_overlaps(order, job)
        backs = job.stamped(records, own, back=True) if wants_backs(order, job) else None
    return finish(order, job, fronts, backs)


def _key(order: BuildRequest, name: str) -> tuple[object, ...]:
    icc = order.printing.icc
    profile = cache.digest(icc.read_bytes()) if icc and icc.is_file() else None
    press = bundle.TEMPLATES / "press"
    presets = (
        [cache.digest(path.read_bytes()) for path in sorted(press.iterdir())]
        if order.look.target == "press"
        else None
    )
    about = order.seed, party_key(order), order.printing, profile, presets, name
    return "document", *context_for(order).inputs, *about


def load_document(order: BuildRequest, name: str) -> DocumentFiles | None:
    entry = load_cached(context_for(order), *_key(order, name))
    return DocumentFiles.of(entry) if entry else None


def store_document(order: BuildRequest, name: str, batch: DocumentFiles) -> None:
    context = context_for(order)
    store_cached(context, batch.as_entry(), context.assets.reads(), (), *_key(order, name))


def make_document(order: BuildRequest, name: str) -> DocumentFiles:
    context_for(order).warnings.clear()
    batch = _carry_out(order, start_job(order, name))
    batch.warnings += context_for(order).warnings
    store_document(order, name, batch)
    return batch


def _carry_out(order: BuildRequest, job: DocumentRenderer) -> DocumentFiles:
    if not job.document.each:
        with blaming_the_size(order, job):
            pages = job.flowing()
        return finish(order, job, pages)
    records = job.records(per_sheet(order, job))
    if not records:
        raise error(
            f'"{job.name}" has nothing to print', job.document.each.at, "its `each` is empty"
        )
    return stamp(order, job, lambda: records, attribute_names(records))
