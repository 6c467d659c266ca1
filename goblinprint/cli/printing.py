"""The commands that make PDFs."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from goblinprint import bundle
from goblinprint.cli import options
from goblinprint.cli.options import FILE, choice, request_for
from goblinprint.cli.output import progress_bar, report_kits, tell

OUTPUT = Path("output")


@click.command(short_help="Build a whole kit of PDFs.")
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@click.option("--all", "every_game", is_flag=True, help="Every bundled game.")
@click.option("--only", metavar="DOC", multiple=True, help="Just this document; may be repeated.")
@click.option("--from", "party_file", type=FILE, metavar="FILE", help="Use this saved party.")
@click.option("--html", is_flag=True, help="Also write each document as HTML.")
@click.option("-o", "--output", type=FILE, metavar="DIR", default=OUTPUT, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), help="[default: one for each core]")
@options.rolling
@options.printing
def build(packs: tuple[str, ...], every_game: bool, only: tuple[str, ...], **given: Any) -> None:
    """Build a kit: the documents of a pack, as DIR/PACK/DOCUMENT.pdf.

    \b
    goblinprint build --paper letter --set party=5
    goblinprint build --from party.yaml
    goblinprint build my-zine --only zine
    """
    from goblinprint.build.kit import build_kit
    from goblinprint.build.parties import open_party, sized
    from goblinprint.build.results import Kit
    from goblinprint.build.shop_filter import NothingForShop
    from goblinprint.diagnostics import error
    from goblinprint.loading.packs import load_pack

    names = [*packs, *(bundle.games() if every_game else ())]
    party = None
    if given["party_file"]:
        if len(names) > 1:
            raise click.UsageError("a party plays one game, so --from takes one PACK at most")
        pack, party = open_party(given["party_file"], *names)
        loaded = [pack]
    else:
        found = map(load_pack, names or [bundle.default_game()])
        loaded = list({pack.path: pack for pack in found}.values())
    if len({pack.name for pack in loaded}) < len(loaded):
        raise error("two of these packs have the same name", hint="build each with its own -o")
    # With several packs, each takes the documents and settings that it has.
    offers = [({*p.content.documents}, {*p.content.settings, *p.content.character}) for p in loaded]
    kits = []
    for pack, (documents, settable) in zip(loaded, offers, strict=True):
        theirs = {name for d, s in offers for name in d | s} - documents - settable
        wanted = [name for name in only if name not in theirs]
        if wanted or not only:
            chosen = {name: v for name, v in given["chosen"].items() if name not in theirs}
            order = sized(request_for(pack, given | {"chosen": chosen}, party))
            tell(f"{pack.title}: seed {order.seed}")
            try:
                with progress_bar(pack.title) as progress:
                    kit = build_kit(order, given["output"], wanted, progress, given["workers"])
            except NothingForShop as nothing:
                if len(loaded) == 1:
                    raise
                kit = Kit(order.seed, (), (replace(nothing.problems[0], warning=True),))
            kits.append(kit)
    report_kits(kits, given["as_json"])


@click.command()
@click.argument("pack", required=False)
@click.option("-n", "count", type=click.IntRange(1), metavar="N", help="How many.  [default: 6]")
@click.option("--start", type=click.IntRange(1), metavar="K", help="The first one's number.")
@click.option("--as", "form", type=choice("sheet", "card"), default="sheet", show_default=True)
@click.option("--save", type=FILE, metavar="FILE", help="Keep them in a party file, to edit.")
@click.option("--from", "party_file", type=FILE, metavar="FILE", help="A party file, YAML or CSV.")
@click.option("--workers", type=click.IntRange(1, 64), help="[default: one for each core]")
@click.option("--split", is_flag=True, help="One PDF each, in a folder.")
@click.option(
    "-o", "--output", type=FILE, metavar="FILE", help="[default: output/PACK/pregens.pdf]"
)
@options.rolling
@options.printing
def pregens(pack: str | None, party_file: Path | None, **given: Any) -> None:
    """Print pre-rolled characters, or a saved party.

    \b
    goblinprint pregens GAME -n 5 --save party.yaml
    goblinprint pregens --from party.yaml

    \b
    To reprint the one whose foot says "seed con … goblin 137":
    goblinprint pregens GAME --seed con --start 137 -n 1
    """
    from goblinprint.build.parties import open_party
    from goblinprint.build.pregens import DOCUMENTS, Pregens, print_pregens
    from goblinprint.loading.packs import load_pack

    if given["save"] and given["save"].suffix.lower() in (".csv", ".tsv", ".pdf"):
        raise click.BadParameter("a party is saved as YAML; end it with .yaml", param_hint="--save")
    party = None
    if party_file:
        loaded, party = open_party(party_file, pack)
    else:
        loaded = load_pack(pack or bundle.default_game())
    order = request_for(loaded, given, party)
    form, split = given["form"], given["split"]
    wanted = Pregens(given["count"], given["start"], form, split, given["save"], given["workers"])
    # A reprint must not take the place of the batch that it comes from.
    ending = "" if split else f"-from-{wanted.start}.pdf" if wanted.start else ".pdf"
    usual = order.folder(OUTPUT) / (DOCUMENTS[form] + ending)
    tell(f"seed {order.seed}")
    with progress_bar(loaded.title) as progress:
        kit = print_pregens(order, wanted, given["output"] or usual, progress)
    report_kits([kit], given["as_json"])
    if wanted.save:
        # A party file holds no paper or ink.
        again = f"--from {shlex.quote(str(wanted.save))}"
        again += f" --paper {given['paper']}" * bool(given["paper"])
        again += " --ink light" * order.look.light
        tell(f"Saved. Edit it, then reprint with: goblinprint pregens {again}")
        tell(f"For a whole kit with this party: goblinprint build {again}")


@click.command()
@click.argument("wanted", metavar='["TITLE:PIECES"]...', nargs=-1)
@click.option("--pack", metavar="PACK", help="Use this pack's `counters` document.")
@click.option("-o", "--output", type=FILE, metavar="FILE", help="[default: output/counters.pdf]")
@options.rolling
@options.printing
def counters(wanted: tuple[str, ...], pack: str | None, **given: Any) -> None:
    """Print Counter cards of 2 to 12 Pieces on the spot. Blanks fill the sheet.

    \b
    goblinprint counters "Roof gives:6" 10
    goblinprint counters "Flood:8; 4=Wading; full=Swimming; secret"
    goblinprint counters "The lock:4; kind=Prolonged Challenge; rank=2; failures=1"

    A number alone is a blank of that size. `marks=…` says what marks a Piece.
    """
    from goblinprint.build.counters import parse_counter, print_counters
    from goblinprint.loading.packs import load_pack

    try:
        parsed = [parse_counter(options.typed(text)) for text in wanted]
    except ValueError as failure:
        raise click.UsageError(str(failure)) from None
    order = request_for(load_pack(pack or bundle.default_game()), given)
    kit = print_counters(order, parsed, given["output"] or OUTPUT / "counters.pdf")
    report_kits([kit], given["as_json"])
