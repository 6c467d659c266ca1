"""The pages that the reader shows: one document, built in a worker."""

from typing import NamedTuple

from goblinprint import api
from goblinprint.web.survey import Survey


class Built(NamedTuple):
    kit: api.Kit
    spreads: bool


def build_document(found: Survey, name: str) -> Built:
    assert found.pack
    source = found.roster.first_table if found.roster else found.pack
    kit = api.build(source, None, only=[name] if name else [], **found.keywords)
    document = found.pack.find_document(name)[1]
    folded = any(printout.finish in ("booklet", "minizine") for printout in kit.printouts)
    return Built(kit, folded or bool(document.chapters and document.fold != "none"))
