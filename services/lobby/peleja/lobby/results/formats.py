"""The versions in which a festival's results have been stored."""

from peleja.lobby.results.state import ArchivedResults
from peleja.runtime.machines.family import Family

RESULTS = Family("results", ArchivedResults)
