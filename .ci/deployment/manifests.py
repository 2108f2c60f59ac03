"""A rendered overlay, read as a kubelet and the cluster's DNS would read it."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from container import Container, HttpProbe, image_name
from host import ROOT, Json, run

OVERLAYS = ROOT / "k8s/overlays"
Secrets = Mapping[str, Mapping[str, str]]


def selects(selector: Json, labels: Mapping[str, str]) -> bool:
    expressions = selector.get("matchExpressions", [])
    if any(expression["operator"] != "In" for expression in expressions):
        raise NotImplementedError(selector)
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(expression["key"]) in expression["values"] for expression in expressions
    )


def quantity(text: str) -> float:
    number = text.rstrip("mMGi")
    return float(number) * {"": 1, "m": 1e-3, "Mi": 2**20, "Gi": 2**30}[text[len(number) :]]


class Overlay:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.objects: list[Json] = list(yaml.safe_load_all(run("kubectl", "kustomize", folder)))
        (self.namespace,) = self.named("Namespace")
        self.workloads = self.named("Deployment") | self.named("StatefulSet")

    def named(self, kind: str) -> dict[str, Json]:
        return {each["metadata"]["name"]: each for each in self.objects if each["kind"] == kind}

    def labels(self, workload: str) -> dict[str, str]:
        return dict(self.workloads[workload]["spec"]["template"]["metadata"]["labels"])

    def pod(self, workload: str) -> Json:
        return self.workloads[workload]["spec"]["template"]["spec"]

    def spec(self, workload: str) -> Json:
        (only,) = self.pod(workload)["containers"]
        return only

    def services(self) -> list[str]:
        """The workloads that are Damka's own."""
        return [name for name in self.workloads if image_name(self.spec(name)["image"]) == "damka"]

    def port(self, workload: str, name: str) -> int:
        return {p["name"]: int(p["containerPort"]) for p in self.spec(workload)["ports"]}[name]

    def resolve(self, host: str, port: int) -> tuple[str, int]:
        """The workload and port behind an address. One outside the namespace stays as it is."""
        if "." in host:
            return host, port
        service = self.named("Service")[host]["spec"]
        (workload,) = (
            name
            for name in self.workloads
            if selects({"matchLabels": service["selector"]}, self.labels(name))
        )
        target = self.port(workload, {p["port"]: p["targetPort"] for p in service["ports"]}[port])
        # Nothing translates ports on the way to a headless Service's pods.
        return workload, port if service.get("clusterIP") == "None" else target

    def front_door(self) -> tuple[str, int]:
        """Where the Ingress leads."""
        (ingress,) = self.named("Ingress").values()
        backend = ingress["spec"]["rules"][0]["http"]["paths"][0]["backend"]["service"]
        ports = self.named("Service")[backend["name"]]["spec"]["ports"]
        port = {p["name"]: p["port"] for p in ports}[backend["port"]["name"]]
        return self.resolve(backend["name"], port)

    def containers(self, secrets: Secrets) -> list[Container]:
        return [self._container(name, secrets) for name in self.workloads]

    def _container(self, name: str, secrets: Secrets) -> Container:
        spec = self.spec(name)
        env: dict[str, str] = {}
        for source in spec.get("envFrom", []):
            env |= self._config(source["configMapRef"]["name"])
        for variable in spec.get("env", []):
            env[variable["name"]] = self._value(variable, spec, env, secrets)
        probes = [value for key, value in spec.items() if key.endswith("Probe")]
        return Container(
            name=name,
            image=image_name(spec["image"]),
            args=[_expand(argument, env) for argument in spec["args"]],
            env=env,
            mounts=self._mounts(name, secrets),
            probes=[self._probe(name, probe) for probe in probes],
            post_start=spec.get("lifecycle", {})
            .get("postStart", {})
            .get("exec", {})
            .get("command"),
        )

    def _config(self, name: str) -> dict[str, str]:
        return dict(self.named("ConfigMap")[name]["data"])

    def _value(self, variable: Json, spec: Json, env: Mapping[str, str], secrets: Secrets) -> str:
        match variable:
            case {"value": value}:
                return _expand(value, env)
            case {"valueFrom": {"secretKeyRef": {"name": name, "key": key}}}:
                return secrets[name][key]
            case {"valueFrom": {"configMapKeyRef": {"name": name, "key": key}}}:
                return self._config(name)[key]
            case {"valueFrom": {"resourceFieldRef": {"resource": resource, "divisor": divisor}}}:
                kind, of = resource.split(".")
                return str(math.ceil(quantity(spec["resources"][kind][of]) / quantity(divisor)))
        raise NotImplementedError(variable)

    def _mounts(self, name: str, secrets: Secrets) -> dict[str, str | None]:
        volumes = {volume["name"]: volume for volume in self.pod(name).get("volumes", [])}
        for claim in self.workloads[name]["spec"].get("volumeClaimTemplates", []):
            volumes[claim["metadata"]["name"]] = {"emptyDir": {}}
        mounts: dict[str, str | None] = {}
        for mount in self.spec(name).get("volumeMounts", []):
            match volumes[mount["name"]]:
                case {"emptyDir": _}:
                    mounts[mount["mountPath"]] = None
                    continue
                case {"configMap": source}:
                    files = self._config(source["name"])
                case {"secret": source}:
                    files = dict(secrets[source["secretName"]])
                case volume:
                    raise NotImplementedError(volume)
            if "items" in source:
                files = {item["path"]: files[item["key"]] for item in source["items"]}
            mounts |= {f"{mount['mountPath']}/{file}": text for file, text in files.items()}
        return mounts

    def _probe(self, name: str, probe: Json) -> HttpProbe | list[str]:
        if request := probe.get("httpGet"):
            return HttpProbe(self.port(name, request["port"]), request["path"])
        return list(probe["exec"]["command"])


def _expand(text: str, env: Mapping[str, str]) -> str:
    return re.sub(r"\$\((\w+)\)", lambda reference: env[reference[1]], text)
