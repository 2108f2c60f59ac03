import json
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

import sites
from cluster import Cluster, api_server
from host import scratch_folder
from manifests import OVERLAYS, Overlay


@pytest.fixture(scope="session")
def scratch() -> Iterator[Path]:
    with scratch_folder() as folder:
        yield folder


@pytest.fixture(scope="session")
def dev() -> Overlay:
    return Overlay(OVERLAYS / "dev")


@pytest.fixture(scope="session")
def production() -> Overlay:
    return Overlay(OVERLAYS / "production")


@pytest.fixture(scope="session", params=["dev", "production"])
def overlay(request: pytest.FixtureRequest, dev: Overlay, production: Overlay) -> Overlay:
    return dev if request.param == "dev" else production


@pytest.fixture(scope="session")
def cluster(scratch: Path, dev: Overlay, production: Overlay) -> Iterator[Cluster]:
    """With both overlays' namespaces and secrets."""
    with api_server(scratch / "cluster") as cluster:
        sites.make_dev_secrets(cluster, dev)
        sites.make_production_secrets(cluster, production, dev, scratch)
        for overlay in (dev, production):
            namespace = overlay.named("Namespace")[overlay.namespace]
            cluster.kubectl("apply", "--filename", "-", stdin=json.dumps(namespace))
        yield cluster


@pytest.fixture(scope="session")
def with_tracing(scratch: Path) -> Overlay:
    """Production and the tracing component."""
    folder = scratch / "with-tracing"
    folder.mkdir()
    k8s = Path(os.path.relpath(OVERLAYS.parent, folder))
    kustomization = {
        "namespace": "damka",
        "resources": [str(k8s / "overlays/production")],
        "components": [str(k8s / "components/tracing")],
    }
    (folder / "kustomization.yaml").write_text(json.dumps(kustomization))
    return Overlay(folder)
