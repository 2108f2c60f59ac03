"""The dashboard and the alerts, against a real Prometheus that scrapes the real services."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

import promql_parser as promql
import pytest
import yaml

import compose
import sites
from cluster import Cluster
from host import LOOPBACK, ROOT, Json, eventually, fetch, free_port, run, started
from manifests import Overlay, selects
from players import Player, play_a_rated_game, play_the_computer

SETTINGS = ROOT / "deploy/prometheus/prometheus.yml"
ALERTS = SETTINGS.with_name("alerts.yml")
RULES = [rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]]
PANELS = json.loads((ROOT / "deploy/grafana/damka.json").read_text())["panels"]
QUERIES = [rule["expr"] for rule in RULES] + [
    target["expr"].replace("$__rate_interval", "1m")
    for panel in PANELS
    for target in panel.get("targets", [])
]


@dataclass
class Prometheus:
    url: str
    # Each service's /metrics.
    pages: dict[str, str]

    def query(self, query: str) -> list[Json]:
        status, text = fetch(f"{self.url}/api/v1/query?{urlencode({'query': query})}")
        assert status == 200, f"{query}: {text}"
        return list(json.loads(text)["data"]["result"])


@pytest.fixture(scope="module")
def prometheus(cluster: Cluster, dev: Overlay, scratch: Path) -> Iterator[Prometheus]:
    """With the compose file's settings, but told where the services are in place of asking DNS."""
    with sites.dev_site(cluster, dev, scratch / "monitored") as deployed:
        play_a_rated_game(deployed.url)
        play_the_computer(Player(deployed.url, registered=False))

        settings = yaml.safe_load(SETTINGS.read_text())
        (job,) = settings["scrape_configs"]
        (dns,) = job.pop("dns_sd_configs")
        assert sorted(dns["names"]) == sorted(deployed.services())
        urls = {name: deployed.site.url(name, dns["port"]) for name in dns["names"]}
        job["static_configs"] = [
            {"targets": [url.removeprefix("http://")], "labels": {"__meta_dns_name": name}}
            for name, url in urls.items()
        ]
        settings |= {"global": {"scrape_interval": "2s"}, "rule_files": [str(ALERTS)]}
        file, address = scratch / "prometheus.yml", f"{LOOPBACK}:{free_port()}"
        file.write_text(json.dumps(settings))
        command = ["prometheus", f"--config.file={file}", f"--web.listen-address={address}"]
        with started([*command, "--storage.tsdb.path=data"], scratch / "prometheus") as server:
            server.wait_until("it was ready", lambda: fetch(f"http://{address}/-/ready")[0] == 200)
            pages = {name: fetch(f"{url}/metrics")[1] for name, url in urls.items()}
            prometheus = Prometheus(f"http://{address}", pages)
            eventually("every scrape", lambda: len(prometheus.query("up == 1")) == len(urls))
            yield prometheus


def needs(query: str) -> Iterator[tuple[str, set[str]]]:
    """Each metric that a query reads, with the labels that it filters or groups it by."""
    nodes: list[promql.Expr] = []

    def selectors(root: promql.Expr) -> Iterator[promql.VectorSelector]:
        below: list[promql.Expr] = []
        promql.walk(root, below.append)
        for node in below:
            if isinstance(node, promql.MatrixSelector):
                yield node.vector_selector
            elif isinstance(node, promql.VectorSelector):
                yield node

    promql.walk(promql.parse(query), nodes.append)
    for node in nodes:
        groups = node.modifier if isinstance(node, promql.AggregateExpr) else None
        for selector in selectors(node):
            assert selector.name, query
            labels = {matcher.name for matcher in selector.matchers.matchers}
            yield selector.name, labels | set(groups.labels if groups else [])


def test_a_query_needs_its_metrics_and_their_labels() -> None:
    found = list(needs('sum by (a) (rate(x{b="1"}[1m])) / y'))
    assert ("x", {"a", "b"}) in found
    assert ("y", set()) in found


def test_promtool_accepts_the_settings_and_the_rules() -> None:
    assert f"{len(RULES)} rules found" in run("promtool", "check", "config", SETTINGS)


def test_every_alert_says_what_to_do_and_fires_when_it_should() -> None:
    file = ALERTS.with_suffix(".test.yml")
    run("promtool", "test", "rules", file)
    cases = [
        c for test in yaml.safe_load(file.read_text())["tests"] for c in test["alert_rule_test"]
    ]
    for rule in RULES:
        assert rule["annotations"]["action"]
        fires = {"exp_alerts" in case for case in cases if case["alertname"] == rule["alert"]}
        assert fires == {False, True}, rule["alert"]


def test_promtool_accepts_every_service_s_metrics(prometheus: Prometheus) -> None:
    for name, page in prometheus.pages.items():
        assert "damka_ready 1" in page, name
        run("promtool", "check", "metrics", stdin=page)


def test_every_metric_and_label_that_a_query_names_exists(prometheus: Prometheus) -> None:
    missing = []
    for query in QUERIES:
        prometheus.query(query)
        for metric, labels in needs(query):
            if not any(labels <= series["metric"].keys() for series in prometheus.query(metric)):
                missing.append(f"{metric} {sorted(labels)}")
    assert sorted(set(missing)) == []


def test_the_pod_monitor_finds_every_service_and_no_store(dev: Overlay) -> None:
    file = ROOT / "k8s/components/pod-monitor/pod-monitor.yaml"
    monitor = yaml.safe_load(file.read_text())["spec"]
    found = [name for name in dev.workloads if selects(monitor["selector"], dev.labels(name))]
    assert found == dev.services()
    (endpoint,) = monitor["podMetricsEndpoints"]
    assert {dev.port(name, endpoint["port"]) for name in found} == {compose.METRICS_PORT}
