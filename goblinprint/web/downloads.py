"""Makes each kind of download. These functions run in a thread, and hand their work to a pool."""

import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from goblinprint import api
from goblinprint.diagnostics import GoblinprintError, error
from goblinprint.web.messages import Order
from goblinprint.web.snapshot import Snapshot

MOST_IN_A_BATCH = 10_000
PREVIEW = "handout-preview"
"""The order whose pages are shown, as pictures, and not saved."""
_AT_HOME: dict[str, Any] = api.Options.switching_to("home") | {"fillable": False}


def make_download(
    order: Order, snapshot: Snapshot, folder: Path, **control: Any
) -> tuple[Path, api.Kit]:
    """Make one file in the folder. `control` is the API's `progress`, `cancel` and `pool`."""
    if snapshot.problems or not snapshot.pack:
        raise GoblinprintError(*snapshot.problems)
    make_it, ending = _KINDS[order.kind]
    file = folder / f"{snapshot.pack.name}-{ending}"
    kit = make_it(order, snapshot, file, snapshot.keywords | control)
    if order.kind != PREVIEW and len(made := sorted(folder.iterdir())) > 1:
        # A batch may come with its backs, or with a version to fold.
        with ZipFile(file := file.with_suffix(".zip"), "w") as archive:
            for one in made:
                archive.write(one, one.name)
    return file, kit


def _source(snapshot: Snapshot) -> Any:
    return snapshot.roster.party if snapshot.roster else snapshot.pack


def _tonight(_order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    return api.build(_source(snapshot), file, tonight=True, **keywords | _AT_HOME)


def _kit(_order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    return api.build(_source(snapshot), file, **keywords)


def _documents(order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    if not order.only:
        raise error("no document is ticked", hint="tick the ones that you want")
    return api.build(_source(snapshot), file, only=order.only, guide=True, **keywords)


def _groups(order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    """Seat a sign-up list if one is open, and otherwise roll a party for each table."""
    roster, groups = snapshot.roster, _count(order, "tables", 99)
    source: Any = roster.party if roster and len(roster.members) > roster.players else snapshot.pack
    return api.build(source, file, tonight=True, groups=groups, **keywords | _AT_HOME)


def _batch(order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    assert snapshot.pack
    count = _count(order, "characters", MOST_IN_A_BATCH)
    keywords = {name: v for name, v in keywords.items() if not name.startswith("adventure")}
    return api.pregens(snapshot.pack, file, count, form=order.form, **keywords)


def _handout(order: Order, snapshot: Snapshot, file: Path, keywords: dict[str, Any]) -> api.Kit:
    wanted = ("seed", "paper", "ink", "progress", "cancel", "pool")
    given = {name: keywords[name] for name in wanted}
    if snapshot.roster:
        given |= {"party": snapshot.roster.party, "settings": keywords["settings"]}
    with TemporaryDirectory() as folder:
        face: str | Path = order.face
        if order.picture:
            # The name that came with it is never used, since it could be any path.
            suffix = ".png" if order.picture.name.endswith(".png") else ".jpg"
            face = Path(folder, f"picture{suffix}")
            face.write_bytes(order.picture.data)
        return api.handout("your words", file, order.style, face=face, data=order.text, **given)


def _calibration(
    _order: Order, _snapshot: Snapshot, file: Path, keywords: dict[str, Any]
) -> api.Kit:
    return api.calibrate(file, paper=keywords["paper"], flip=keywords["flip"])


def _count(order: Order, things: str, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", order.count) and 1 <= int(order.count) <= most):
        hint = f"it is a whole number from 1 to {most:,}"
        raise error(f'the number of {things} cannot be "{order.count}"', hint=hint)
    return int(order.count)


_KINDS: dict[str, tuple[Callable[[Order, Snapshot, Path, dict[str, Any]], api.Kit], str]] = {
    "tonight": (_tonight, "tonight.zip"),
    "kit": (_kit, "kit.zip"),
    "documents": (_documents, "documents.zip"),
    "groups": (_groups, "tables.zip"),
    "batch": (_batch, "batch.pdf"),
    "handout": (_handout, "handout.pdf"),
    PREVIEW: (_handout, "handout.png"),
    "calibration": (_calibration, "card-back-test.pdf"),
}
