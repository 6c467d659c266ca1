"""What `check --spread` prints."""

from collections.abc import Mapping, Sequence
from textwrap import shorten

import click

from goblinprint.cli.output import print_columns
from goblinprint.formula.values import Prose
from goblinprint.markdown.inline import unmarked

_BAR, _MOST_CHOICES = 40, 100


def print_spread(spread: Mapping[str, Mapping[str, int]], characters: int) -> None:
    """Print each field's choices with a bar. A long list keeps its commonest and its rarest."""
    for name, counts in spread.items():
        click.secho(name, bold=True)
        rows: list[Sequence[object]] = [
            (
                shorten(unmarked(Prose(choice)), 48, placeholder="…"),
                f"{count:,}",
                f"{100 * count / characters:.1f}%",
                "#" * round(_BAR * count / characters) if count else "never",
            )
            for choice, count in counts.items()
        ]
        if len(rows) > _MOST_CHOICES:
            rows[10:-5] = [(f"… and {len(rows) - 15:,} more", "", "", "")]
        print_columns(rows, indent="  ", right=(1, 2))
        click.echo()
