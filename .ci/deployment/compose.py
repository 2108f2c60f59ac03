"""The compose file, as `docker-compose config` reads it."""

import json
import shutil
from pathlib import Path

from container import Container, HttpProbe, image_name
from host import ROOT, Json, run

METRICS_PORT = 9100


def copy(folder: Path) -> Path:
    """A copy of `deploy`, as in a new clone, so that the user's own secrets are left alone."""
    shutil.copytree(ROOT / "deploy", folder, ignore=shutil.ignore_patterns(".env"))
    return folder


def services(folder: Path) -> dict[str, Json]:
    config = run("docker-compose", "--file", folder / "compose.yaml", "config", "--format", "json")
    return dict(json.loads(config)["services"])


def container(name: str, service: Json) -> Container:
    mounts: dict[str, str | None] = {}
    for volume in service.get("volumes", []):
        if volume["type"] == "volume":
            mounts[volume["target"]] = None
        else:
            for file in Path(volume["source"]).iterdir():
                mounts[f"{volume['target']}/{file.name}"] = file.read_text()
    image = image_name(service["image"])
    probes: list[HttpProbe | list[str]] = []
    if image == "damka":
        probes.append(HttpProbe(METRICS_PORT, "/readyz"))
    if check := service.get("healthcheck"):
        probes.append(check["test"][1:])
    env = {key: value for key, value in service["environment"].items() if value is not None}
    return Container(name, image, service["command"], env, mounts, probes)
