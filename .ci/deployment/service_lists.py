"""Writes the lists of services that kustomize, compose and Prometheus can't work out themselves.

Run it after changing the table of services, with DAMKA naming a binary that has the change:

    .ci/deployment/with-tools python service_lists.py
"""

import json
import re
import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from host import ROOT, Json, run
from loopback import DAMKA

GENERATED = re.compile(
    r"(?P<start>(?P<indent> *)# Generated from the table of services.*\n)"
    r"(?s:.*?)"
    r"(?P<end> *# End of the generated list\.\n)"
)

# Each file's lines for one service, and whether only services with a database are listed.
LISTS = {
    "k8s/base/kustomization.yaml": ("- services/{name}.yaml\n", False),
    "k8s/components/postgres/postgres.yaml": (
        "- name: DATABASE_PASSWORD_{NAME}\n"
        "  valueFrom:\n"
        "    secretKeyRef: {{name: {name}-database, key: password}}\n",
        True,
    ),
    "deploy/compose.yaml": ("DATABASE_PASSWORD_{NAME}: ${{DATABASE_PASSWORD_{NAME}}}\n", True),
    "deploy/prometheus/prometheus.yml": ("- {name}\n", False),
}


@cache
def table() -> dict[str, Json]:
    """What `damka admin services` prints, by name."""
    return {row["name"]: row for row in json.loads(run(DAMKA, "admin", "services"))}


def generated_files() -> Iterator[tuple[Path, str]]:
    """Each file that has a list, and the text that it should have."""
    for path, (template, needs_database) in LISTS.items():
        text = (ROOT / path).read_text()
        (found,) = GENERATED.finditer(text)
        names = sorted(
            name for name, row in table().items() if row["database"] or not needs_database
        )
        lines = "".join(template.format(name=name, NAME=name.upper()) for name in names)
        before, after = text[: found.end("start")], text[found.start("end") :]
        yield ROOT / path, before + textwrap.indent(lines, found["indent"]) + after


if __name__ == "__main__":
    for file, wanted in generated_files():
        file.write_text(wanted)
