"""Options that several commands share."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from goblinprint.assets.options import RenderOptions
    from goblinprint.build.request import BuildRequest, PrintOptions
    from goblinprint.model.pack import Pack
    from goblinprint.model.party import Party
    from goblinprint.paper.sizes import Size

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path)


def choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def typed(text: str) -> str:
    """An argument as a file would hold it. Bytes that are no text are refused."""
    if any(unicodedata.category(character) == "Cs" for character in text):
        raise click.BadParameter("this is not UTF-8 text")
    return unicodedata.normalize("NFC", text).strip()


def _pairs(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> Any:
    pairs: dict[str, str] = {}
    for text in given:
        name, equals, value = typed(text).partition("=")
        name = "_".join(name.lower().replace("-", " ").split())
        if not (name and equals):
            raise click.BadParameter(f'write NAME=VALUE, as in party=5, not "{text}"')
        if pairs.setdefault(name, value.strip()) != value.strip():
            raise click.BadParameter(f"{name} is set twice; put commas between several values")
    return pairs


def _offset(_context: click.Context, _option: click.Parameter, given: str) -> tuple[float, float]:
    number = r"\s*([+-]?\d{1,3}(?:\.\d+)?)\s*"
    if not (found := re.fullmatch(f"{number},{number}", given.replace("−", "-"))):
        raise click.BadParameter("write two numbers of millimetres, as in 1.5,-1")
    return float(found[1]), float(found[2])


seed = click.option(
    "--seed",
    metavar="TEXT",
    callback=lambda _context, _option, given: given and typed(given),
    help="The same seed repeats the same rolls.  [default: a fresh one]",
)
chosen = click.option(
    "--set",
    "chosen",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="A setting or a character field; `list PACK` shows them.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
paper = click.option(
    "--paper", type=choice("a4", "letter"), help="[default: Letter where it is used, else A4]"
)
flip = click.option(
    "--flip", type=choice("long", "short"), help="The edge that your printer turns a sheet on."
)
rolling = together(seed, chosen)
printing = together(
    paper,
    click.option(
        "--for",
        "target",
        type=choice("home", "digital", "press"),
        help="A home printer, a screen or a print shop.  [default: home]",
    ),
    click.option("--ink", type=choice("full", "light"), default="full", help="Light is line art."),
    click.option("--fillable", is_flag=True, help="Make sheets forms that can be typed into."),
    click.option(
        "--cards",
        type=choice("single", "fold", "duplex"),
        help="One-sided, folded over, or two-sided with backs.  [default: single]",
    ),
    click.option("--card-size", metavar="SIZE", help='poker, tarot, mini, index or "60 x 90 mm".'),
    flip,
    click.option(
        "--back-offset",
        metavar="X,Y",
        default="0,0",
        callback=_offset,
        help="Move duplex backs right and up, in mm; see `calibrate`.",
    ),
    click.option("--printer", metavar="NAME", help="A print shop's preset; `list` shows them."),
    click.option("--icc", type=FILE, metavar="FILE", help="The print shop's own CMYK profile."),
    click.option(
        "--spine", type=click.FloatRange(0, 100), metavar="MM", help="The spine that a shop quotes."
    ),
    as_json,
)


def paper_size(name: str | None) -> "Size":
    from goblinprint.paper.locale import local_paper
    from goblinprint.paper.sizes import PAPERS

    return PAPERS[name or local_paper()]


def request_for(
    pack: "Pack", options: dict[str, Any], party: "Party | None" = None
) -> "BuildRequest":
    from goblinprint.build.request import resolve_request

    return resolve_request(
        pack, options.get("seed"), options.get("chosen"), *parse_print_options(options), party
    )


def parse_print_options(options: dict[str, Any]) -> tuple["RenderOptions", "PrintOptions"]:
    from goblinprint.assets.options import RenderOptions
    from goblinprint.build.request import PrintOptions
    from goblinprint.paper.locale import local_paper

    get = options.get
    for_a_shop = get("printer") or get("icc") or get("spine") is not None
    target: Any = get("target") or ("press" if for_a_shop else "home")
    if for_a_shop and target != "press":
        raise click.UsageError("--printer, --icc and --spine go with --for press")
    if target == "press" and get("fillable"):
        raise click.UsageError("a print shop cannot use --fillable")
    look = RenderOptions(
        paper=get("paper") or local_paper(),
        target=target,
        light=get("ink") == "light",
        fillable=bool(get("fillable")),
        html=bool(get("html")),
    )
    after = PrintOptions(
        cards=get("cards"),
        card_size=get("card_size"),
        flip=get("flip"),
        back_offset=get("back_offset", (0, 0)),
        printer=get("printer") and options["printer"].lower(),
        icc=get("icc"),
        spine_mm=get("spine"),
    )
    return look, after
