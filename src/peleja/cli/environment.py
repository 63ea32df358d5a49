"""The checked settings, for the commands that run or examine the game."""

import logging
import os

from peleja.runtime.process.setting_checks import checked, doubts
from peleja.runtime.process.settings import Settings, read_settings

log = logging.getLogger(__name__)


def workable_settings() -> Settings:
    return checked(read_settings())


def log_doubts(settings: Settings) -> None:
    for doubt in doubts(settings, os.environ):
        log.warning(doubt)
