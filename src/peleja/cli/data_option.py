"""`--data`, the folder of a `peleja serve`. It may stand before a subcommand, or after it."""

import os
from pathlib import Path

import click

_KEY = "peleja.data"


def _remember(context: click.Context, parameter: click.Parameter, folder: Path | None) -> None:
    if folder is not None:
        context.meta[_KEY] = folder  # A command shares `meta` with its group.


data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    expose_value=False,
    callback=_remember,
    help="Where `peleja serve` keeps the game's data and its backups.  [default: ~/.local/share/peleja]",
)


def chosen_data() -> Path:
    chosen: Path | None = click.get_current_context().meta.get(_KEY)
    return chosen or Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "peleja"
