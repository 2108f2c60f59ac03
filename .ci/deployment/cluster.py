"""A real kube-apiserver on loopback. It has no nodes, so it judges and stores but runs nothing."""

import base64
import json
import secrets
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from host import LOOPBACK, fetch, free_port, run, started


@dataclass
class Cluster:
    env: dict[str, str]

    def kubectl(self, *arguments: str | Path, stdin: str = "") -> str:
        return run("kubectl", *arguments, env=self.env, stdin=stdin)

    def secrets(self, namespace: str) -> dict[str, dict[str, str]]:
        found = json.loads(self.kubectl("get", "secrets", "-n", namespace, "-o", "json"))
        return {
            secret["metadata"]["name"]: {
                key: base64.b64decode(value).decode() for key, value in secret["data"].items()
            }
            for secret in found["items"]
        }


@contextmanager
def api_server(folder: Path) -> Iterator[Cluster]:
    folder.mkdir()
    store, peer = (f"http://{LOOPBACK}:{free_port()}" for _ in range(2))
    port, token = free_port(), secrets.token_hex()
    address, key, certificate = f"https://{LOOPBACK}:{port}", folder / "key", folder / "certificate"
    run(
        *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=apiserver"),
        *("-addext", f"subjectAltName=IP:{LOOPBACK}", "-keyout", key, "-out", certificate),
    )
    (folder / "tokens").write_text(f"{token},operator,1,system:masters\n")
    kubeconfig = {
        "clusters": [
            {"name": "it", "cluster": {"server": address, "certificate-authority": "certificate"}}
        ],
        "users": [{"name": "it", "user": {"token": token}}],
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
        "current-context": "it",
    }
    (folder / "kubeconfig").write_text(json.dumps(kubeconfig))
    etcd = [
        "etcd",
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls={peer}",
        f"--initial-advertise-peer-urls={peer}",
        f"--initial-cluster=default={peer}",
    ]
    apiserver = [
        "kube-apiserver",
        f"--etcd-servers={store}",
        f"--bind-address={LOOPBACK}",
        f"--advertise-address={LOOPBACK}",
        f"--secure-port={port}",
        f"--tls-cert-file={certificate}",
        f"--tls-private-key-file={key}",
        f"--token-auth-file={folder / 'tokens'}",
        f"--service-account-issuer={address}",
        f"--service-account-key-file={key}",
        f"--service-account-signing-key-file={key}",
        "--service-cluster-ip-range=10.96.0.0/24",
        "--endpoint-reconciler-type=none",
        # No controller is here to make the account that a pod gets by default.
        "--disable-admission-plugins=ServiceAccount",
    ]
    tls = ssl.create_default_context(cafile=certificate)
    headers = {"Authorization": f"Bearer {token}"}
    with started(etcd, folder / "etcd"), started(apiserver, folder / "apiserver") as server:
        server.wait_until(
            "the API server was ready",
            lambda: fetch(f"{address}/readyz", headers=headers, tls=tls)[0] == 200,
        )
        yield Cluster({"KUBECONFIG": str(folder / "kubeconfig"), "HOME": str(folder)})
