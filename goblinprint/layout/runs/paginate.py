"""Sets a document's runs in turn, and again until its page numbers are settled."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from goblinprint.layout.runs.divide import can_be_kept_apart, divided, own_attributes
from goblinprint.layout.runs.references import References
from goblinprint.layout.runs.run import Document, Run, fresh_entry

_MOST_PASSES = 8


def paginate(context: Any, root: Any, html: Any, setter: Callable[..., Any]) -> list[Any]:
    """Return the pages without their margins.

    `html.run_store` is the cache and `html.hollows` its chapters, if it has them.
    `html.style_for` is left for later checks.
    """
    collector, parts = context.target_collector, divided(root, context.style_for.matched)
    html.style_for = context.style_for
    context.run_store = store = getattr(html, "run_store", None)
    if store:
        html.hollows.match(root, parts, collector)
        if can_be_kept_apart(context, html, parts):
            store.open(own_attributes(root.element), context.style_for.matched[root.element])
        else:
            context.run_store = None
    references = References(collector.counter_lookup_items, collector.target_lookup_items)
    document = Document(context, root, html, parts, references, context.run_store, setter)
    # WeasyPrint would otherwise fill references in as it goes, in whichever run they are.
    collector.counter_lookup_items, context.rendered_notes = {}, []
    start, known = context.page_maker[0], dict[int, Run]()
    for _ in range(_MOST_PASSES):
        runs, changed = _one_pass(document, start, known)
        if not changed:
            break
    for run in runs:
        run.finish()
    references.settle()
    collector.counter_lookup_items = references.lookups
    entries = [entry for run in runs for entry in run.entries[:-1]] + runs[-1].entries[-1:]
    context.page_maker = [fresh_entry(*entry) for entry in entries]
    context.broken_out_of_flow, context.reported_footnotes = {}, []
    context.running_elements = defaultdict(lambda: defaultdict(list))
    for number, (run, page) in enumerate(((r, page) for r in runs for page in r.outline), 1):
        for box in (run.running[index] for index in page["running"]):
            context.running_elements[box.style["position"][1]][number].append(box)
    return [page for run in runs for page in run.pages]


def _one_pass(document: Document, start: Any, known: dict[int, Run]) -> tuple[list[Run], bool]:
    """Bring each run up to date, and say whether any was not."""
    references, runs, changed = document.references, [], False
    part, pages, anchors, seen = 0, 0, dict[str, int](), set[Any]()
    while part < len(document.parts):
        if part not in known:
            known[part] = Run(document, part)
        runs.append(run := known[part])
        changed |= run.update(pages, start, anchors)
        boxes = run.references
        for page, after in zip(run.outline, run.entries[1:], strict=True):
            pages += 1
            for what in (*page["anchors"], *(boxes[index] for index in page["references"])):
                if what not in seen:
                    seen.add(what)
                    references.counters[what] = after[3][1]
            for anchor in page["anchors"]:
                anchors.setdefault(anchor, pages)
        part, start = run.end, run.entries[-1]
    references.pages = pages
    return runs, changed
