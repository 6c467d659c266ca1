"""The pages that the reader shows: one document, built in a worker."""

from typing import NamedTuple

from goblinprint import api
from goblinprint.web.snapshot import Snapshot


class Built(NamedTuple):
    kit: api.Kit
    spreads: bool


def build_document(snapshot: Snapshot, name: str) -> Built:
    assert snapshot.pack
    source = snapshot.roster.first_table if snapshot.roster else snapshot.pack
    kit = api.build(source, None, only=[name] if name else [], **snapshot.keywords)
    document = snapshot.pack.find_document(name)[1]
    folded = any(printout.finish in ("booklet", "minizine") for printout in kit.printouts)
    return Built(kit, folded or bool(document.chapters and document.fold != "none"))
