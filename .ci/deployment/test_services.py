"""The manifests and the compose file, held to the table that `damka admin services` prints."""

import re
from collections.abc import Iterable
from pathlib import Path

import compose
import sites
from cluster import Cluster
from container import Container
from host import run
from manifests import Overlay
from service_lists import generated_files, table
from test_network import Network

GRPC_PORT = 9000


def check_against_the_table(containers: Iterable[Container]) -> None:
    services = {each.name: each for each in containers if each.image == "damka"}
    assert services.keys() == table().keys()
    for name, row in table().items():
        env = services[name].env
        assert services[name].args == ["serve", name]
        assert ("DAMKA_DATABASE_URL" in env) == ("PGPASSWORD" in env) == row["database"], name
        assert ("DAMKA_REDIS_URL" in env) == row["redis"], name
        addresses = {key: env[key] for key in env if re.fullmatch(r"DAMKA_\w+_ADDRESS", key)}
        assert addresses == {
            f"DAMKA_{callee.upper()}_ADDRESS": f"{callee}:{GRPC_PORT}" for callee in row["calls"]
        }, name


def test_the_generated_lists_are_up_to_date() -> None:
    for file, wanted in generated_files():
        assert file.read_text() == wanted, "run .ci/deployment/with-tools python service_lists.py"


def test_an_overlay_runs_the_services_of_the_table(cluster: Cluster, overlay: Overlay) -> None:
    check_against_the_table(sites.containers(cluster, overlay))


def test_the_compose_file_runs_the_services_of_the_table(tmp_path: Path) -> None:
    deploy = compose.copy(tmp_path / "deploy")
    run(deploy / "make-secrets")
    check_against_the_table(
        compose.container(name, service)
        for name, service in compose.services(deploy).items()
        if service["image"].startswith("damka")
    )


def test_only_a_service_with_a_database_has_a_password(cluster: Cluster, overlay: Overlay) -> None:
    secrets = {name for name in cluster.secrets(overlay.namespace) if name.endswith("-database")}
    assert secrets == {f"{name}-database" for name, row in table().items() if row["database"]}


def test_the_network_policies_open_the_calls_of_the_table(overlay: Overlay) -> None:
    paths = Network(overlay).paths()
    for name, row in table().items():
        reached = {to.removesuffix(".example.com") for caller, to, *_ in paths if caller == name}
        others = {"postgres": row["database"], "redis": row["redis"]}
        # Only the account service sends Web Push.
        others["the internet"] = name == "account"
        assert reached == {"dns", *row["calls"], *(it for it in others if others[it])}, name


def test_dev_has_one_replica_of_each_service_without_an_autoscaler(dev: Overlay) -> None:
    autoscaled = dev.named("HorizontalPodAutoscaler")
    for name in table():
        replicas = dev.workloads[name]["spec"].get("replicas")
        assert replicas == (None if name in autoscaled else 1), name
