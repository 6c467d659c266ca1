"""A build's context, for tests that stop short of a PDF."""

import goblinprint
from goblinprint.build.context import BuildContext
from goblinprint.build.options import Options
from goblinprint.build.request import BuildRequest


def context_of(pack, seed="s", settings=None, **options):
    chosen = {name: str(value) for name, value in (settings or {}).items()}
    options = Options(**{"paper": "a4", **options})
    return BuildContext(BuildRequest(goblinprint.load(pack), seed, chosen, options))
