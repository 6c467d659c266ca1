"""Options that several commands share. Each has the name of a keyword of the API."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])
OUTPUT = Path("output")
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
    """Normalise an argument as text from a file is, and refuse bytes that are not UTF-8."""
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


def _target(context: click.Context, _option: click.Parameter, given: str | None) -> str:
    for_a_shop = any(context.params.get(name) is not None for name in ("printer", "icc", "spine"))
    return given or ("press" if for_a_shop else "home")


seed = click.option(
    "--seed",
    metavar="TEXT",
    callback=lambda _context, _option, given: given and typed(given),
    help="The same seed repeats the same rolls.  [default: a fresh one]",
)
settings = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_pairs,
    help="A setting or a character field; `list PACK` shows them.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
paper = click.option(
    "--paper", type=choice("a4", "letter"), help="[default: Letter where it is used, else A4]"
)
ink = click.option("--ink", type=choice("full", "light"), default="full", help="Light is line art.")
flip = click.option(
    "--flip", type=choice("long", "short"), help="The edge that your printer turns a sheet on."
)
workers = click.option("--workers", type=click.IntRange(1, 64), help="[default: one for each core]")
adventure_seed = click.option(
    "--adventure-seed", metavar="TEXT", help="Reroll just it.  [default: the seed]"
)
binding = together(
    click.option(
        "--cover-sheet", is_flag=True, help="Put a booklet's cover on a sheet of its own."
    ),
    click.option(
        "--signature", type=int, metavar="PAGES", help="Fold a booklet in bundles of so many pages."
    ),
)
battle_map = together(
    click.option(
        "--room", "rooms", metavar="NAME", multiple=True, help="A battle map of just this room."
    ),
    click.option("--grid", type=choice("square", "hex", "none"), help="A battle map's grid."),
)
rolling = together(seed, settings)
printing = together(
    paper,
    click.option(
        "--for",
        "target",
        type=choice("home", "digital", "press"),
        callback=_target,
        help="A home printer, a screen or a print shop.  [default: home]",
    ),
    ink,
    click.option(
        "--theme",
        type=choice("goblin", "classic", "old-school", "punk", "sci-fi"),
        help="Try a theme in place of the pack's fonts and colours.",
    ),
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
    click.option(
        "--printer", is_eager=True, metavar="NAME", help="A print shop's preset; `list` shows them."
    ),
    click.option(
        "--icc", is_eager=True, type=FILE, metavar="FILE", help="The print shop's own CMYK profile."
    ),
    click.option(
        "--spine",
        is_eager=True,
        type=click.FloatRange(0, 100),
        metavar="MM",
        help="The spine that a shop quotes.",
    ),
)
