"""`goblinprint pregens`."""

from pathlib import Path
from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.options import FILE, OUTPUT, choice
from goblinprint.cli.output import progress_bar, quoted, report_kits, tell


@click.command()
@click.argument("pack", required=False)
@click.option("-n", "count", type=click.IntRange(1), metavar="N", help="How many.  [default: 6]")
@click.option("--start", type=click.IntRange(1), metavar="K", help="The first one's number.")
@click.option("--as", "form", type=choice("sheet", "card"), default="sheet", show_default=True)
@click.option("--save", type=FILE, metavar="FILE", help="Keep them in a party file, to edit.")
@click.option("--from", "party_file", type=FILE, metavar="FILE", help="A party file, YAML or CSV.")
@options.workers
@click.option("--split", is_flag=True, help="One PDF each, in a folder.")
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="[default: output/PACK/pregens.pdf]"
)
@options.rolling
@options.printing
@options.as_json
def pregens(
    pack: str | None,
    party_file: Path | None,
    count: int | None,
    start: int | None,
    output: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Print pre-rolled characters, or a saved party.

    \b
    goblinprint pregens GAME -n 5 --save party.yaml
    goblinprint pregens --from party.yaml

    \b
    To reprint the one whose foot says "seed con … goblin 137":
    goblinprint pregens GAME --seed con --start 137 -n 1
    """
    from goblinprint import api

    save = given["save"]
    if save and save.suffix.lower() in (".csv", ".tsv", ".xlsx", ".ods", ".pdf"):
        raise click.BadParameter("a party is saved as YAML; end it with .yaml", param_hint="--save")
    saved = api.load_party(party_file, pack) if party_file else None
    loaded = saved.pack if saved else api.load(pack or bundle.default_game())
    # A reprint must not take the place of the batch that it comes from.
    ending = "" if given["split"] else f"-from-{start}.pdf" if start else ".pdf"
    folder = api.kit_folder(OUTPUT, loaded, given["target"])
    file = output or folder / (api.ROLES[given["form"]] + ending)
    given["seed"] = api.choose_seed(loaded, saved.party if saved else None, given["seed"])
    tell(f"seed {given['seed']}")
    with progress_bar(loaded.title) as progress:
        given |= {"start": start or 1, "progress": progress}
        if saved:
            kit = api.reprint(saved, file, count, **given)
        else:
            kit = api.pregens(loaded, file, count or 6, **given)
    report_kits([kit], as_json)
    if save:
        # A party file holds no paper or ink.
        flags = api.Options.of(paper=given["paper"], ink=given["ink"]).flags
        again = f"--from {quoted(save)} {flags}"
        tell(f"Saved. Edit it, then reprint with: goblinprint pregens {again}")
        tell(f"For a whole kit with this party: goblinprint build {again}")
