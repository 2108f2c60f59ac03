"""The network policies, read by the rules of their API. No plug-in enforces them here."""

import ipaddress
from dataclasses import dataclass, field
from itertools import permutations

import sites
from cluster import Cluster
from host import Json
from manifests import Overlay, selects

NAME = "kubernetes.io/metadata.name"
# Stands for all the ports that no policy names.
ANY_OTHER_PORT = ("TCP", 1)


@dataclass
class End:
    """A pod, or with no namespace a machine outside the cluster."""

    name: str
    namespace: dict[str, str] | None = None
    labels: dict[str, str] = field(default_factory=dict)
    address: str = "10.0.0.1"


def strangers(overlay: Overlay) -> list[End]:
    return [
        End("dns", {NAME: "kube-system"}, {"k8s-app": "kube-dns"}),
        End("ingress", {NAME: "ingress", "damka/ingress": "true"}),
        End("monitoring", {NAME: "monitoring", "damka/monitoring": "true"}),
        End("a stray pod", {NAME: overlay.namespace}),
        End("another site's game", {NAME: "other"}, overlay.labels("game")),
        End("postgres.example.com", address="192.0.2.1"),
        End("redis.example.com", address="198.51.100.1"),
        End("the internet", address="203.0.113.1"),
    ]


class Network:
    def __init__(self, overlay: Overlay) -> None:
        self.here = {NAME: overlay.namespace}
        self.policies = [policy["spec"] for policy in overlay.named("NetworkPolicy").values()]
        self.ends = [End(name, self.here, overlay.labels(name)) for name in overlay.workloads]
        self.ends += strangers(overlay)

    def paths(self) -> set[tuple[str, str, str, int]]:
        """Every open path with an end in the namespace."""
        rules = [r for p in self.policies for r in p.get("ingress", []) + p.get("egress", [])]
        ports = {ANY_OTHER_PORT}.union(*map(self._ports, rules))
        return {
            (caller.name, callee.name, *port)
            for caller, callee in permutations(self.ends, 2)
            for port in ports
            if self.here in (caller.namespace, callee.namespace)
            and self._lets(caller, "Egress", callee, port)
            and self._lets(callee, "Ingress", caller, port)
        }

    def _lets(self, pod: End, direction: str, other: End, port: tuple[str, int]) -> bool:
        policies = [
            policy
            for policy in self.policies
            if pod.namespace == self.here
            and direction in policy["policyTypes"]
            and selects(policy["podSelector"], pod.labels)
        ]
        peers = "to" if direction == "Egress" else "from"
        return not policies or any(
            (not rule.get("ports") or port in self._ports(rule))
            and (not rule.get(peers) or any(self._covers(peer, other) for peer in rule[peers]))
            for policy in policies
            for rule in policy.get(direction.lower(), [])
        )

    def _covers(self, peer: Json, end: End) -> bool:
        if "ipBlock" in peer:
            address, block = ipaddress.ip_address(end.address), peer["ipBlock"]
            return address in ipaddress.ip_network(block["cidr"]) and not any(
                address in ipaddress.ip_network(hole) for hole in block.get("except", [])
            )
        namespace = peer.get("namespaceSelector", {"matchLabels": self.here})
        return (
            end.namespace is not None
            and selects(namespace, end.namespace)
            and selects(peer.get("podSelector", {}), end.labels)
        )

    @staticmethod
    def _ports(rule: Json) -> set[tuple[str, int]]:
        ports = rule.get("ports", [])
        if any("endPort" in port for port in ports):
            raise NotImplementedError(rule)
        return {(port.get("protocol", "TCP"), int(port["port"])) for port in ports}


def needed(cluster: Cluster, overlay: Overlay) -> set[tuple[str, str, str, int]]:
    """What the containers' addresses and the Ingress imply, and the way to push services."""
    gateway, port = overlay.front_door()
    paths = {("ingress", gateway, "TCP", port)}
    outside = [end.name for end in strangers(overlay) if end.namespace is None]
    paths |= {("account", name, "TCP", 443) for name in outside}
    for container in sites.containers(cluster, overlay):
        for address in container.calls():
            callee, port = overlay.resolve(*address)
            callee = "monitoring" if callee.endswith(".monitoring") else callee
            paths.add((container.name, callee, "TCP", port))
    for name in overlay.services():
        paths.add(("monitoring", name, "TCP", overlay.port(name, "metrics")))
        paths |= {(name, "dns", protocol, 53) for protocol in ("TCP", "UDP")}
    return paths


def test_exactly_the_call_graph_is_open(cluster: Cluster, overlay: Overlay) -> None:
    assert Network(overlay).paths() == needed(cluster, overlay)


def test_tracing_opens_only_the_collector(cluster: Cluster, with_tracing: Overlay) -> None:
    assert Network(with_tracing).paths() == needed(cluster, with_tracing)
