"""What a document's role means for printing it, as templates/roles.yaml has it."""

from functools import cache
from typing import Any

from goblinprint import bundle
from goblinprint.model.pack import Pack


@cache
def _roles() -> Any:
    import yaml

    return yaml.safe_load((bundle.TEMPLATES / "roles.yaml").read_bytes())


def turn_tonight(pack: Pack, name: str) -> int | None:
    """Return the document's place among those that a game night needs, or None."""
    document, tonight = pack.find_document(name)[1], _roles()["tonight"]
    role = document.role or name
    spare = (
        pack.document_with_role(_roles()["spare_beside"].get(role, "")) in pack.content.documents
    )
    needed = role in tonight and not spare if document.tonight is None else document.tonight
    return [*tonight, role].index(role) if needed else None


def finish_of(pack: Pack, name: str) -> str:
    document, usual = pack.find_document(name)[1], _roles()["finish"]
    return str(
        document.finish or usual.get(document.template, usual.get(document.role or name, ""))
    )


def group_of(finish: str) -> int:
    return next((n for n, finishes in enumerate(_roles()["groups"], 1) if finish in finishes), 0)
