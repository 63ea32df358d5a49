"""Writes the alerts as a PrometheusRule. With --check it writes nothing, and fails if that file is stale."""

import sys
import textwrap
from pathlib import Path

COMPONENTS = Path(__file__).parent / "components"
ALERTS = COMPONENTS / "monitoring/config/alerts.yml"
RULES = COMPONENTS / "prometheus-operator/rules.yaml"
HEAD = """\
# Written by `make generate`, from ../monitoring/config/alerts.yml.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: peleja
spec:
"""


def main() -> None:
    text = HEAD + textwrap.indent(ALERTS.read_text(), "  ")
    if "--check" not in sys.argv:
        RULES.write_text(text)
    elif RULES.read_text() != text:
        sys.exit(f"{RULES} is stale: run `make generate`.")


main()
