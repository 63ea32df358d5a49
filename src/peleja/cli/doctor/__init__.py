"""`peleja doctor`: tries what the game depends on, as the game uses it."""

from peleja.cli.doctor.command import doctor

__all__ = ["doctor"]
