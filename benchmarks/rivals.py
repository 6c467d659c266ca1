"""The same goblins, fonts and portraits, made ready for Typst and for plain WeasyPrint.

None of this is timed: the rivals are spared rolling, drawing portraits and working out odds.
"""

import json
import math
import re
import shutil
import sys
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from goblinprint import bundle
from goblinprint.art.picture import Picture
from goblinprint.build.context import BuildContext
from goblinprint.build.documents import renderer_for, stamp
from goblinprint.build.options import Options
from goblinprint.build.request import BuildRequest
from goblinprint.engine.character.roll import roll_character
from goblinprint.formula.functions import percent, signed
from goblinprint.formula.values import get, listed, show
from goblinprint.loading.packs import load_pack
from goblinprint.markdown.inline import runs
from goblinprint.templating.theme import theme_values

# Tags are off, as they are in goblinprint's pages for paper; they would slow Typst down.
_COMPILE = """import sys, typst
folder, fonts, pdf = sys.argv[1:]
how = {"font_paths": [fonts], "ignore_system_fonts": True}
blank = typst.Compiler(f"{folder}/blank.typ", **how)
blank.compile(output=f"{folder}/blank.pdf", pdf_tags=False)
slots = {"slots": blank.query("<slot>", field="value")}
typst.compile(f"{folder}/sheet.typ", pdf, sys_inputs=slots, pdf_tags=False, **how)
"""
_REACH = 400
"""No portrait part draws further than this from the origin."""


def for_typst(folder: Path, seed: str, count: int) -> list[str]:
    """Write Typst's inputs, and return its command, which lacks only the PDF's name."""
    context = BuildContext(BuildRequest(load_pack("goblindom"), seed))
    game = context.game
    scope = game.scope
    seed_line, goblins = context.seed_line(game.content.documents["pregens"]), []
    parts: dict[str, int] = {}
    for number in range(1, count + 1):
        character = roll_character(game, number)
        picture = context.pictures.portrait(character.record)
        more = {"portrait": _layers(picture, parts), "serial": f"{seed_line} · goblin {number}"}
        goblins.append(_goblin(character.values, scope["bundle"]) | more)
    _write_parts(folder, parts)
    marks = {scope["first_status_piece"]: "A", scope["second_status_piece"]: "B"}
    (folder / "health.svg").write_text(context.pictures.dial(scope["health"], marks, 9.5).svg())
    data = {
        "credit": f"{context.credit} · † house rule or addition",
        "theme": theme_values(game.content.theme, context.fonts, light=False),
        "rules": {
            name: _markup(rule["text"])
            for name, rule in scope["rules"].items()
            if name.startswith("sheet_")
        },
        "characteristics": _rows(scope["characteristics"], "name", "text"),
        "results": _rows(scope["results"][2::-1], "name", "text"),
        "odds": _odds(game),
        "torn": _torn_edge(),
    }
    (folder / "blank.json").write_text(json.dumps(data))
    shared = {"pencil": data["theme"]["pencil"], "frame": picture.frame, "reach": _REACH}
    (folder / "goblins.json").write_text(json.dumps({"goblins": goblins, **shared}))
    for name in ("blank.typ", "sheet.typ"):
        shutil.copy(Path(__file__).with_name(name), folder)
    return [sys.executable, "-c", _COMPILE, str(folder), str(bundle.TEMPLATES / "fonts")]


def _layers(picture: Picture, parts: dict[str, int]) -> list:
    """Return each group of parts after its matrix, as a move, a turn, a scale and a skew."""
    found = []
    for (a, b, c, d, x, y), layers in groupby(picture.layers, attrgetter("matrix")):
        across = math.hypot(a, b)
        down, skew = (a * d - b * c) / across, math.atan((a * c + b * d) / across**2)
        numbers = [parts.setdefault(layer.painted, len(parts) + 1) for layer in layers]
        found.append(
            [round(n, 4) for n in (x, y, math.atan2(b, a), across, down, skew)] + [numbers]
        )
    return found


def _write_parts(folder: Path, parts: dict[str, int]) -> None:
    """Write each part in each of its colourings as a PDF, which Typst embeds only once."""
    import typst

    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    box = f"{-_REACH} {-_REACH} {2 * _REACH} {2 * _REACH}"
    for part, number in parts.items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{part}</svg>'
        page = f"#page(width: auto, height: auto, margin: 0pt, image(bytes({json.dumps(svg)})))"
        pdf = str(folder / f"p{number}.pdf")
        typst.compile(page.encode(), pdf, font_paths=fonts, pdf_tags=False)


def for_weasyprint(folder: Path, seed: str, count: int) -> list[str]:
    """Write the real sheet's HTML, filled in, and return WeasyPrint's command."""
    context = BuildContext(BuildRequest(load_pack("goblindom"), seed, options=Options(html=True)))
    records = [roll_character(context.game, number).record for number in range(1, count + 1)]
    job = renderer_for(context, "pregens", with_party=False)
    batch = stamp(job, lambda: records, frozenset(context.game.recipe.fields))
    for name, data in batch.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [sys.executable, "-m", "weasyprint", "-q", str(folder / "pregens.html")]


def _goblin(values: dict, bundle_size: int) -> dict:
    """Return the words for each slot that has any. A pair is words and their note."""
    sphere, gear = values["sphere"], values["gear"]
    pets = tuple(item for item in gear if get(item, "kind") == "Pet")
    junk = (values["weapon"], *listed(values["magistick"]), *(g for g in gear if g not in pets))
    lists = {
        "proficiencies": _rows(values["proficiencies"], "name", "text"),
        "mutations": [
            {"name": m["name"], "helps": f"+ {m['helps']}", "hinders": f"− {m['hinders']}"}
            for m in values["mutations"]
        ],
        "spells": _rows(values["spells"], "name", "rank", "duration", "text"),
        "prepared": _rows(values["prepared"], "name"),
        "junk": [_noted(row) for row in _rows(junk, "name", "note", "tag", "ap", "weight")],
        "pets": [_noted(row) for row in _rows(pets[:1], "name", "note")],
        "rations": [{"tick": "yes"}] * min(10, values["rations"]),
    }
    words = ("name", "level", "bonus", "look", "slaughterfest", "ration_kind", "weight")
    found = {name: _plain(values[name]) for name in words} | {
        "role": f"{values['role']} of {sphere}" if sphere else str(values["role"]),
        "sphere": f"{sphere}: {sphere['themes']}" if sphere else "",
        "quality": "" if sphere else [_plain(get(values["quality"], n)) for n in ("name", "text")],
        "rations_weight": str(-(-values["rations"] // bundle_size)),
        **dict.fromkeys(map(str, values["characteristics"]), "yes"),
    }
    for name, rows in lists.items():
        found |= {f"{name} {n} {key}": row[key] for n, row in enumerate(rows) for key in row}
    return {name: value for name, value in found.items() if value}


def _noted(row: dict) -> dict:
    note = row.pop("note")
    return row | {"name": [row["name"], note]}


def _rows(records, *names: str) -> list[dict[str, str]]:
    return [{name: _plain(get(record, name)) for name in names} for record in records]


def _plain(value) -> str:
    return "".join(run.text for run in runs(show(value)))


def _markup(text: str) -> str:
    pieces = ((run.bold, json.dumps(run.text, ensure_ascii=False)) for run in runs(text))
    return "".join(f"#strong({words});" if bold else f"#{words};" for bold, words in pieces)


def _odds(game) -> list[list[str]]:
    cases = {next(iter(case.given.values())): case for case in game.odds["challenge"].cases}
    leads = range(-3, 4)
    chances = [
        [outcome.replace("-", "–"), *(percent(cases[n].outcomes.get(outcome, 0)) for n in leads)]
        for outcome in reversed(cases[0].outcomes)
    ]
    return [["Rank lead", *map(signed, leads)], ["Dice", *(cases[n].dice for n in leads)], *chances]


def _torn_edge() -> list[tuple[float, float]]:
    """The outline of a heading's bar, from its template."""
    css = (bundle.TEMPLATES / "macros" / "bars.html").read_text("utf-8")
    numbers = list(map(float, re.search(r"M0 0H200V18L([\d. ]+)", css)[1].split()))
    return [(0, 0), (200, 0), (200, 18), *zip(numbers[::2], numbers[1::2], strict=True)]


if __name__ == "__main__":
    rival, place, seed, count = sys.argv[1:]
    prepare = {"typst": for_typst, "weasyprint": for_weasyprint}[rival]
    print(json.dumps(prepare(Path(place), seed, int(count))))
