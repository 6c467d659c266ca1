"""`goblinprint build`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.options import FILE, OUTPUT
from goblinprint.cli.output import progress_bar, report_kits, tell, warn


@click.command(short_help="Build a whole kit of PDFs.")
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@click.option("--all", "every_game", is_flag=True, help="Every bundled game.")
@click.option("--only", metavar="DOC", multiple=True, help="Just this document; may be repeated.")
@click.option("--from", "party_file", type=FILE, metavar="FILE", help="Use this saved party.")
@click.option("--tonight", is_flag=True, help="Only what the table needs, as two print jobs.")
@click.option("--groups", type=click.IntRange(1), metavar="N", help="A kit for each of N tables.")
@click.option("--adventure", metavar="NAME", help="Make the kit for this adventure.")
@options.adventure_seed
@click.option("--new-cards", is_flag=True, help="Only the cards that this pack adds or changes.")
@click.option("--html", is_flag=True, help="Also write each document as HTML.")
@click.option("-o", "--output", type=FILE, metavar="DIR", default=OUTPUT, show_default=True)
@options.workers
@options.rolling
@options.binding
@options.battle_map
@options.printing
@options.as_json
def build(
    packs: tuple[str, ...],
    every_game: bool,
    only: tuple[str, ...],
    party_file: Path | None,
    output: Path,
    as_json: bool,
    **given: Any,
) -> None:
    """Build a kit: the documents of a pack, as DIR/PACK/DOCUMENT.pdf.

    \b
    goblinprint build --tonight --paper letter --set party=5
    goblinprint build --groups 8 --set party=5
    goblinprint build --from party.yaml
    goblinprint build my-zine --only zine
    """
    from goblinprint import api
    from goblinprint.loading.file_types import is_spreadsheet

    names = [*packs, *(bundle.games() if every_game else ())]
    if party_file and len(names) > 1:
        raise click.UsageError("a party plays one game, so --from takes one PACK at most")
    if party_file and not names and is_spreadsheet(party_file):
        names = [bundle.default_game()]
    saved = api.load_party(party_file, *names) if party_file else None
    found = [saved.pack] if saved else map(api.load, names or [bundle.default_game()])
    loaded, kits = list({pack.path: pack for pack in found}.values()), []
    for pack, wanted, settings in api.share_out(loaded, only, given["settings"]):
        seed = api.choose_seed(pack, saved.party if saved else None, given["seed"])
        tell(f"{pack.title}: seed {seed}")
        try:
            with progress_bar(pack.title) as progress:
                keywords: Any = given | {"seed": seed, "settings": settings, "progress": progress}
                kits.append(api.build(saved or pack, output, only=wanted, **keywords))
        except api.NothingForShop as nothing:
            if len(loaded) == 1:
                raise
            warn([replace(nothing.problems[0], warning=True)])
    report_kits(kits, as_json)
