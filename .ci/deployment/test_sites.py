"""The containers of both overlays and of the compose file, run as processes."""

import signal
from pathlib import Path

import sites
from cluster import Cluster
from host import LOOPBACK, attempt, eventually, fetch, run
from loopback import DAMKA, POSTGRES_PORT, REDIS_PORT, Site
from manifests import Overlay
from players import Player, play_a_rated_game, play_the_computer
from sites import Deployed


def check_play(deployed: Deployed) -> None:
    play_a_rated_game(deployed.url)
    play_the_computer(Player(deployed.url, registered=False))
    assert "damka_ready" not in fetch(f"{deployed.url}/metrics")[1]
    # Their root file systems are read-only.
    for name in deployed.services():
        root, mounts = deployed.site.root(name), deployed.site.containers[name].mounts
        for file in filter(Path.is_file, root.rglob("*")):
            assert any(file.is_relative_to(root / mount[1:]) for mount in mounts), file


def psql(site: Site, service: str, database: str, **env: str) -> str:
    """What the service's role gets when it counts the tables in a database."""
    url = f"postgres://damka_{service}@{LOOPBACK}:{site.ports['postgres', POSTGRES_PORT]}"
    query = "SELECT count(*) > 0 FROM pg_tables WHERE schemaname = 'public'"
    env = {"PGPASSWORD": site.env(service)["PGPASSWORD"]} | env
    done = attempt("psql", f"{url}/damka_{database}", "-Atc", query, env=env)
    return (done.stdout + done.stderr).strip()


def check_each_role_enters_only_its_own_database(deployed: Deployed) -> None:
    site = deployed.site
    stateful = [name for name in deployed.services() if "DAMKA_DATABASE_URL" in site.env(name)]
    assert len(stateful) >= 5
    for service in stateful:
        assert psql(site, service, service) == "t"
        for other in set(stateful) - {service}:
            assert "permission denied for database" in psql(site, service, other)
    assert "password authentication failed" in psql(site, "game", "game", PGPASSWORD="wrong")


def check_the_stores_insist_on_tls(site: Site) -> None:
    assert "no encryption" in psql(site, "game", "game", PGSSLMODE="disable")
    ping = ["redis-cli", "-e", "-h", LOOPBACK, "-p", str(site.ports["redis", REDIS_PORT])]
    assert attempt(*ping, "ping", env=site.env("redis")).returncode != 0
    done = attempt(*ping, "--tls", "--cacert", site.env("game")["DAMKA_REDIS_CA"], "ping")
    assert "NOAUTH" in done.stdout + done.stderr


def check_admin_works_in_an_account_pod(deployed: Deployed) -> None:
    player = Player(deployed.url)
    env = deployed.site.env("account")
    run(DAMKA, "admin", "role", player.name, "moderator", env=env)


def status(site: Site, overlay: Overlay, name: str, probe: str) -> int:
    request = overlay.spec(name)[probe]["httpGet"]
    return fetch(site.url(name, overlay.port(name, request["port"])) + request["path"])[0]


def check_an_outage_restarts_nothing(site: Site, overlay: Overlay) -> None:
    site.processes["redis"].child.kill()
    eventually("an unready pod", lambda: status(site, overlay, "game", "readinessProbe") == 503)
    for name in overlay.services():
        assert status(site, overlay, name, "livenessProbe") == 200, name
    site.start([site.containers["redis"]])
    for name in overlay.services():
        site.wait_for(name)


def check_a_service_drains_within_its_grace(site: Site, overlay: Overlay, name: str) -> None:
    child = site.processes[name].child
    child.send_signal(signal.SIGTERM)
    eventually("an unready pod", lambda: status(site, overlay, name, "readinessProbe") == 503)
    assert child.wait(overlay.pod(name)["terminationGracePeriodSeconds"]) == 0


def test_dev(cluster: Cluster, dev: Overlay, scratch: Path) -> None:
    with sites.dev_site(cluster, dev, scratch / "dev") as deployed:
        check_play(deployed)
        check_each_role_enters_only_its_own_database(deployed)
        check_the_stores_insist_on_tls(deployed.site)
        check_an_outage_restarts_nothing(deployed.site, dev)


def test_production(cluster: Cluster, production: Overlay, dev: Overlay, scratch: Path) -> None:
    with sites.production_site(cluster, production, dev, scratch / "production") as deployed:
        check_play(deployed)
        check_each_role_enters_only_its_own_database(deployed)
        check_admin_works_in_an_account_pod(deployed)
        check_a_service_drains_within_its_grace(deployed.site, production, "gateway")


def test_compose(production: Overlay, scratch: Path) -> None:
    with sites.compose_site(scratch / "compose") as deployed:
        assert sorted(deployed.services()) == sorted(production.services())
        check_play(deployed)
        check_each_role_enters_only_its_own_database(deployed)
