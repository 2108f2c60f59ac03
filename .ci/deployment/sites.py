"""Each way to deploy Damka, by the steps that the manual gives for it."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import compose
from cluster import Cluster
from container import Container
from host import LOOPBACK, ROOT, run
from loopback import POSTGRES_PORT, REDIS_PORT, Site
from manifests import Overlay

MAKE_SECRETS = ROOT / "k8s/make-secrets"


@dataclass
class Deployed:
    site: Site
    # The gateway's address.
    url: str

    def services(self) -> list[str]:
        return [name for name, each in self.site.containers.items() if each.image == "damka"]


def containers(cluster: Cluster, overlay: Overlay) -> list[Container]:
    return overlay.containers(cluster.secrets(overlay.namespace))


def make_dev_secrets(cluster: Cluster, dev: Overlay) -> None:
    run(MAKE_SECRETS, dev.folder, env=cluster.env)


def make_production_secrets(
    cluster: Cluster, production: Overlay, dev: Overlay, folder: Path
) -> None:
    """The dev overlay's two stores stand in for the operator's own."""
    theirs = cluster.secrets(dev.namespace)
    env = {"REDIS_URL": f"rediss://:{theirs['redis']['password']}@redis.example.com:{REDIS_PORT}"}
    for store in ("postgres", "redis"):
        (folder / f"{store}.pem").write_text(theirs[f"{store}-tls"]["ca.crt"])
        env[f"{store.upper()}_CA"] = str(folder / f"{store}.pem")
    run(MAKE_SECRETS, production.folder, env=cluster.env | env)


@contextmanager
def dev_site(
    cluster: Cluster, dev: Overlay, folder: Path, settings: Mapping[str, str] | None = None
) -> Iterator[Deployed]:
    every = containers(cluster, dev)
    services = [each for each in every if each.image == "damka"]
    with ExitStack() as stack:
        site = Site(stack, folder, dev.resolve)
        # In a cluster too, a store's name leads nowhere until it is ready.
        site.start(each for each in every if each not in services)
        site.start(replace(each, env=each.env | dict(settings or {})) for each in services)
        yield Deployed(site, site.url(*dev.front_door()))


@contextmanager
def production_site(
    cluster: Cluster, production: Overlay, dev: Overlay, folder: Path
) -> Iterator[Deployed]:
    def resolve(host: str, port: int) -> tuple[str, int]:
        host, port = production.resolve(host, port)
        return host.removesuffix(".example.com"), port

    stores = [each for each in containers(cluster, dev) if each.image != "damka"]
    with ExitStack() as stack:
        site = Site(stack, folder, resolve)
        site.start(replace(store, post_start=None) for store in stores)
        # A hosted PostgreSQL gives its customer no superuser.
        admin = "CREATE ROLE admin LOGIN CREATEROLE CREATEDB PASSWORD 'a password'"
        run("psql", "--username=postgres", "--command", admin, env=site.env("postgres"))
        url = f"postgres://admin@{LOOPBACK}:{site.ports['postgres', POSTGRES_PORT]}/postgres"
        env = cluster.env | {"PGPASSWORD": "a password"}
        for _ in range(2):
            run(ROOT / "k8s/create-databases", production.namespace, url, env=env)
        site.start(containers(cluster, production))
        yield Deployed(site, site.url(*production.front_door()))


@contextmanager
def compose_site(folder: Path) -> Iterator[Deployed]:
    deploy = compose.copy(folder / "deploy")
    run(deploy / "make-secrets")
    services = compose.services(deploy)
    ours = [name for name, service in services.items() if service["image"].startswith("damka")]
    with ExitStack() as stack:
        site = Site(stack, folder, lambda host, port: (host, port))
        site.start(compose.container(name, services[name]) for name in ("postgres", "redis"))
        site.run_once(compose.container("databases", services["databases"]))
        site.start(compose.container(name, services[name]) for name in ours)
        yield Deployed(site, site.url("gateway", services["gateway"]["ports"][0]["target"]))
