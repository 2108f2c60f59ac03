"""What a real API server says of the manifests."""

import copy

import pytest
import yaml

from cluster import Cluster
from host import ROOT, Json, run
from manifests import Overlay, quantity, selects

DRY_RUN = ("apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors")
DNS_CACHE_S = 30
DNS_INTERVAL_S = 2
# For calls in flight, and then for traces.
SHUTDOWN_S = 10 + 3


def pod(overlay: Overlay, name: str) -> Json:
    """One that the workload's controller would make."""
    workload = overlay.workloads[name]["spec"]
    made = copy.deepcopy(workload["template"]) | {"apiVersion": "v1", "kind": "Pod"}
    made["metadata"] |= {"name": name, "namespace": overlay.namespace}
    for claim in workload.get("volumeClaimTemplates", []):
        volume = claim["metadata"]["name"]
        made["spec"]["volumes"].append(
            {"name": volume, "persistentVolumeClaim": {"claimName": volume}}
        )
    return made


def apply(cluster: Cluster, objects: list[Json]) -> list[str]:
    # Not a List, which kubectl would validate by itself.
    document = yaml.safe_dump_all(objects)
    return cluster.kubectl(*DRY_RUN, "--filename", "-", stdin=document).splitlines()


def test_every_object_and_pod_is_admitted(cluster: Cluster, overlay: Overlay) -> None:
    objects = overlay.objects + [pod(overlay, name) for name in overlay.workloads]
    assert len(apply(cluster, objects)) == len(objects)


def test_the_tracing_component_is_admitted(cluster: Cluster, with_tracing: Overlay) -> None:
    assert len(apply(cluster, with_tracing.objects)) == len(with_tracing.objects)


def test_the_load_job_and_its_pod_are_admitted(cluster: Cluster, production: Overlay) -> None:
    objects = list(yaml.safe_load_all(run("kubectl", "kustomize", ROOT / "k8s/load")))
    (job,) = (each for each in objects if each["kind"] == "Job")
    made = copy.deepcopy(job["spec"]["template"]) | {"apiVersion": "v1", "kind": "Pod"}
    made["metadata"] |= {"name": "load", "namespace": production.namespace}
    assert len(apply(cluster, [*objects, made])) == len(objects) + 1


def test_a_pod_that_is_only_baseline_is_refused(cluster: Cluster, overlay: Overlay) -> None:
    bad = pod(overlay, "game")
    del bad["spec"]["containers"][0]["securityContext"]["capabilities"]
    with pytest.raises(RuntimeError, match='forbidden: violates PodSecurity "restricted'):
        apply(cluster, [bad])


def test_a_misspelt_field_is_refused(cluster: Cluster, dev: Overlay) -> None:
    bad = copy.deepcopy(dev.workloads["game"])
    bad["spec"]["replica"] = 2
    with pytest.raises(RuntimeError, match=r'unknown field "spec\.replica"'):
        apply(cluster, [bad])


def test_every_service_survives_the_loss_of_a_node(production: Overlay) -> None:
    scalers = production.named("HorizontalPodAutoscaler").values()
    scaled = {each["spec"]["scaleTargetRef"]["name"]: each["spec"] for each in scalers}
    assert {"engine", "gateway"} <= scaled.keys() <= production.workloads.keys()
    budgets = production.named("PodDisruptionBudget").values()
    for name in production.services():
        spec, labels = production.workloads[name]["spec"], production.labels(name)
        # A count beside an autoscaler would undo its work at every apply.
        assert ("replicas" in spec) != (name in scaled), name
        assert (spec.get("replicas") or scaled[name]["minReplicas"]) >= 2, name
        assert sum(selects(each["spec"]["selector"], labels) for each in budgets) == 1, name
        (spread,) = production.pod(name)["topologySpreadConstraints"]
        assert selects(spread["labelSelector"], labels), name


def test_callers_see_each_replica(production: Overlay) -> None:
    services = production.named("Service")
    behind_one_address = [name for name in services if "clusterIP" not in services[name]["spec"]]
    assert behind_one_address == ["gateway"]


def test_a_replica_that_stops_outlives_its_name_in_dns(cluster: Cluster, overlay: Overlay) -> None:
    """A disruption budget heeds no minReadySeconds, so only this delay covers an eviction."""
    for each in overlay.containers(cluster.secrets(overlay.namespace)):
        if each.image == "damka":
            delay = int(each.env["DAMKA_DRAIN_DELAY"])
            grace = overlay.pod(each.name)["terminationGracePeriodSeconds"]
            assert delay + SHUTDOWN_S < grace, each.name
            if overlay.named("Service")[each.name]["spec"].get("clusterIP") == "None":
                assert delay > DNS_CACHE_S + DNS_INTERVAL_S, each.name


def test_the_engine_has_memory_for_its_threads(overlay: Overlay) -> None:
    limits = overlay.spec("engine")["resources"]["limits"]
    assert quantity(limits["memory"]) >= 340e6 + 16e6 * quantity(limits["cpu"])
