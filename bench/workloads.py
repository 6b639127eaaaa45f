"""What is measured. A workload makes its input for a size, and runs it; its work is linear in that size."""

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

import network
import objects as make
from audit_log import write_log
from measure import Bench, Usage, fastest
from objects import Json, manifest

Run = Callable[[Bench, int], Usage]

MOST_GROWTH = 15  # for ten times the size: leaves room for sorting, and for outgrowing the caches
DENIED = 1
REQUESTS = 100  # where the state is what grows


@dataclass(frozen=True)
class Workload:
    command: str
    title: str  # {} stands for the size
    size: int
    run: Run
    goal_ms: float = math.inf  # at that size
    most_memory_growth: float = MOST_GROWTH


WORKLOADS: list[Workload] = []


def workload(command: str, title: str, size: int, **goals: float) -> Callable[[Run], Workload]:
    def add(run: Run) -> Workload:
        WORKLOADS.append(Workload(command, title, size, run, **goals))
        return WORKLOADS[-1]
    return add


def policies(bench: Bench) -> Path:
    return bench.write("state", make.typical_policies(30))


def check(bench: Bench, state: Iterable[Json], requests: Iterable[Json], *options: str, status: int = 0) -> Usage:
    return bench.admit("check", "-j1", "-ojson", "-p", bench.write("state", state), bench.write("requests", requests),
                       *options, status=status)


def deployments(count: int) -> list[Json]:
    return [make.deployment(i) for i in range(count)]


@cache
def _deployment_text(number: int) -> str:
    return str(yaml.safe_dump(json.loads(json.dumps(make.deployment(number)))))  # without aliases


def deployment_yaml(number: int) -> str:
    """Writing YAML is slow, so a hundred Deployments are used under many names."""
    return _deployment_text(number % 100).replace("service-", f"service-{number}-")


def check_yaml(bench: Bench, text: str, *options: str) -> Usage:
    (bench.folder / "all.yaml").write_text(text)
    return bench.admit("check", "-p", policies(bench), bench.folder / "all.yaml", *options)


def stream(count: int) -> str:
    return "---\n".join(map(deployment_yaml, range(count)))


@workload("check", "{} manifest", 1)
def start_up(bench: Bench, size: int) -> Usage:
    state = bench.folder / "state.yaml"
    state.write_text(yaml.safe_dump_all(make.typical_policies(5)))
    (bench.folder / "all.yaml").write_text(stream(size))
    return bench.admit("check", "-p", state, bench.folder / "all.yaml")


@workload("check", "{} AdmissionReviews", 1000)
def reviews(bench: Bench, size: int) -> Usage:
    return check(bench, make.typical_policies(30), map(make.review, deployments(size)))


@workload("check", "{} manifests in one YAML file", 2000)
def one_thread(bench: Bench, size: int) -> Usage:
    return check_yaml(bench, stream(size), "-j1")


@workload("check", "{} manifests in one YAML file, two threads", 2000)
def two_threads(bench: Bench, size: int) -> Usage:
    return check_yaml(bench, stream(size), "-j2")


@workload("check", "{} manifests in one List", 1000)
def one_list(bench: Bench, size: int) -> Usage:
    items = ("- " + deployment_yaml(i).replace("\n", "\n  ").rstrip(" ") for i in range(size))
    return check_yaml(bench, "apiVersion: v1\nitems:\n" + "".join(items) + "kind: List\n", "-j1")


@workload("check", "{} small files", 1000)
def small_files(bench: Bench, size: int) -> Usage:
    for i in range(size):
        path = bench.folder / "files" / f"team-{i % 100}" / f"{i}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(deployment_yaml(i))
    return bench.admit("check", "-j1", "-p", policies(bench), bench.folder / "files")


@workload("check", "{} manifests with `--expand -o yaml`", 300)
def expanded(bench: Bench, size: int) -> Usage:
    return check_yaml(bench, stream(size), "-j1", "--expand", "-oyaml")


@workload("check", "{} policies that match", 500)
def matching_policies(bench: Bench, size: int) -> Usage:
    return check(bench, make.typical_policies(size), deployments(REQUESTS))


@workload("check", "{} policies for other kinds", 500)
def other_policies(bench: Bench, size: int) -> Usage:
    return check(bench, make.typical_policies(size, "statefulsets"), deployments(REQUESTS))


@workload("check", "{} bindings, each with a selector and a parameter", 500)
def bindings(bench: Bench, size: int) -> Usage:
    state = [make.policy("limit", "object.spec.replicas <= int(params.data.most)",
                         paramKind={"apiVersion": "v1", "kind": "ConfigMap"})]
    for i in range(size):
        state += [manifest("v1", "ConfigMap", f"limit-{i}", "default", {"app": f"service-{i}"}, data={"most": "5"}),
                  make.binding(f"limit-{i}", "limit",
                               matchResources={"objectSelector": {"matchLabels": {"app": f"service-{i}"}}},
                               paramRef={"name": f"limit-{i}", "parameterNotFoundAction": "Deny"})]
    return check(bench, state, deployments(REQUESTS))


@workload("check", "{} parameters of one binding", 500)
def parameters(bench: Bench, size: int) -> Usage:
    state = [make.policy("names", "object.metadata.name != params.data.taken",
                         paramKind={"apiVersion": "v1", "kind": "ConfigMap"}),
             make.binding("names", "names", paramRef={"selector": {}, "parameterNotFoundAction": "Deny"})]
    state += [manifest("v1", "ConfigMap", f"name-{i}", "default", data={"taken": f"name-{i}"}) for i in range(size)]
    return check(bench, state, deployments(REQUESTS))


@workload("check", "{} RBAC bindings and requests that ask `authorizer`", 500)
def authorizer(bench: Bench, size: int) -> Usage:
    state = make.bound("approvers", "authorizer.group('apps').resource('deployments').check('approve').allowed()")
    state += [made for i in range(size) for made in make.grant(i)]
    return check(bench, state, deployments(size), f"--as=user-{size - 1}")


@workload("check", "{} regular expressions", 100)
def patterns(bench: Bench, size: int) -> Usage:
    tests = (f"{make.CONTAINERS}.all(c, c.env.all(e, !e.value.matches('(?i)(token|key)-{i}[=:][a-z0-9+/]{{16,}}')))"
             for i in range(size))
    return check(bench, (made for i, test in enumerate(tests) for made in make.bound(f"leak-{i}", test)),
                 deployments(REQUESTS))


@workload("check", "{} failures and audit annotations in one request", 1000)
def failures(bench: Bench, size: int) -> Usage:
    note = [{"key": "seen", "valueExpression": "string(object.metadata.name)"}]
    state = (made for i in range(size) for made in
             make.bound(f"rule-{i}", "false", action=("Deny", "Warn", "Audit")[i % 3], auditAnnotations=note))
    return check(bench, state, deployments(1), status=DENIED)


def mutations() -> list[Json]:
    return [*make.mutation("label", "Object{metadata: Object.metadata{labels: {'seen': 'yes'}}}"),
            *make.mutation("pull", "Object{spec: Object.spec{containers: object.spec.containers.map(c, "
                                   "Object.spec.containers{name: c.name, imagePullPolicy: 'Always'})}}"),
            *make.mutation("links", "[JSONPatch{op: 'add', path: '/spec/enableServiceLinks', value: false}]")]


@workload("check", "{} Pods under three mutating policies", 500)
def mutated_pods(bench: Bench, size: int) -> Usage:
    return check(bench, mutations(), map(make.pod, range(size)))


@workload("check", "{} mutating policies", 30)
def mutating_policies(bench: Bench, size: int) -> Usage:
    state = (made for i in range(size) for made in
             make.mutation(f"step-{i}", f"Object{{metadata: Object.metadata{{labels: {{'step-{i % 10}': 'v{i}'}}}}}}"))
    return check(bench, state, map(make.pod, range(REQUESTS)))


@workload("check", "a Pod of {} containers and volumes, mutated", 200)
def many_containers(bench: Bench, size: int) -> Usage:
    pod = make.pod(0, containers=size, volumes=[{"name": f"data-{i}", "emptyDir": {}} for i in range(size)])
    for i, container in enumerate(pod["spec"]["containers"]):
        container["volumeMounts"] = [{"name": f"data-{i}", "mountPath": "/data"}]
    guarded = manifest("v1", "Namespace", "default", labels={"pod-security.kubernetes.io/warn": "restricted"})
    return check(bench, [guarded, *mutations()], [pod, pod])


@workload("check", "a ConfigMap of {} keys", 3000)
def wide_map(bench: Bench, size: int) -> Usage:
    wide = manifest("v1", "ConfigMap", "wide", data={f"key-{i * 7919 % size}": f"value-{i:012}" for i in range(size)})
    state = make.bound("keys", "object.data.all(k, object.data[k] != '')", resource="configmaps")
    return check(bench, state, [wide, wide])


@workload("check", "a custom resource with a list of {} items", 3000)
def long_list(bench: Bench, size: int) -> Usage:
    parts = {"type": "array", "maxItems": size, "items": make.section_schema(0),
             "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]}
    widgets = (make.widget({"parts": [make.section(0, f"part-{i}") for i in order]})
               for order in (range(size), reversed(range(size))))
    return check(bench, [make.definition({"parts": parts})], widgets)


def sections(count: int) -> Json:
    return {f"section{i}": make.section_schema(9) for i in range(count)}


@workload("check", "{} CRDs of 50 KB in the state", 30)
def definitions(bench: Bench, size: int) -> Usage:
    return check(bench, (make.definition(sections(10), i) for i in range(size)),
                 [make.widget({"section0": make.section(9)})])


@workload("check", "a CRD of {} rules, ten deep, and its resources", 200)
def deep_definition(bench: Bench, size: int) -> Usage:
    fields = sections(size // 10)
    widgets = (make.widget({name: make.section(9) for name in fields}, i) for i in range(20))
    return check(bench, make.typical_policies(1), [make.definition(fields), *widgets])


@workload("check", "{} new Namespaces, each with a quota and a Pod", 500)
def tenants(bench: Bench, size: int) -> Usage:
    batch = (made for i in range(size) for made in (
        manifest("v1", "Namespace", f"tenant-{i}"),
        manifest("v1", "ResourceQuota", "quota", f"tenant-{i}", spec={"hard": {"pods": "5", "requests.cpu": "2"}}),
        make.pod(i, f"tenant-{i}")))
    return check(bench, make.typical_policies(1), batch)


@workload("check", "{} Pods under one quota", 500)
def one_quota(bench: Bench, size: int) -> Usage:
    quota = manifest("v1", "ResourceQuota", "quota", "default", spec={"hard": {"pods": str(size)}})
    return check(bench, make.typical_policies(1), [quota, *map(make.pod, range(size))])


@workload("check", "{} ChangeWindows", 300)
def frozen_tenants(bench: Bench, size: int) -> Usage:
    return check(bench, map(make.change_window, range(size)), deployments(REQUESTS))


@workload("explain", "{} policies", 300)
def explain(bench: Bench, size: int) -> Usage:
    return bench.admit("explain", "-p", bench.write("state", make.typical_policies(size)),
                       bench.write("requests", deployments(1)))


@workload("lint", "{} policies", 300, goal_ms=50)
def lint(bench: Bench, size: int) -> Usage:
    return bench.admit("lint", bench.write("state", make.typical_policies(size)))


@workload("test", "{} cases, with coverage", 1000, goal_ms=100)
def test(bench: Bench, size: int) -> Usage:
    cases = [{"name": f"case {i}", "patch": {"spec": {"replicas": i}}, "expect": {"allowed": True}}
             for i in range(size)]
    path = bench.folder / "rules.test.yaml"
    path.write_text(json.dumps({"apiVersion": "admit/v1", "kind": "Test", "state": [policies(bench).name],
                                "defaults": {"object": make.deployment(0)}, "cases": cases}))
    return bench.admit("test", "--coverage", path)


@workload("eval", "a list of {} numbers", 3000)
def evaluate(bench: Bench, size: int) -> Usage:
    return bench.admit("eval", f"lists.range({size}).map(n, n * n).filter(n, n % 3 == 0).size()")


@workload("windows", "{} ChangeWindows over a year", 30)
def windows(bench: Bench, size: int) -> Usage:
    return bench.admit("windows", "-ojson", "--from=2030-01-01", "--to=2031-01-01",
                       "-p", bench.write("state", map(make.change_window, range(size))))


@workload("replay", "{} MB of audit log, two threads", 100, goal_ms=1000, most_memory_growth=1.25)
def replay(bench: Bench, size: int) -> Usage:
    write_log(bench.folder / "audit.log", deployments(100), size * 10**6)
    return bench.admit("replay", "-j2", "-p", policies(bench), bench.folder / "audit.log")


@workload("snapshot", "{} Namespaces and RBAC bindings", 300)
def snapshot(bench: Bench, size: int) -> Usage:
    stored = [made for i in range(size) for made in (manifest("v1", "Namespace", f"tenant-{i}"), *make.grant(i))]
    with network.cluster(bench, stored) as kubeconfig:
        return bench.admit("snapshot", "--kubeconfig", kubeconfig)


@workload("scan", "{} Deployments", 1000)
def scan(bench: Bench, size: int) -> Usage:
    stored = [manifest("v1", "Namespace", "default"), *make.typical_policies(30), *deployments(size)]
    with network.cluster(bench, stored) as kubeconfig:
        return bench.admit("scan", "-j1", "--kubeconfig", kubeconfig)


@workload("serve", "{} requests, one at a time", 1000)
def serve(bench: Bench, size: int) -> Usage:
    return fastest(lambda: network.serve(bench, policies(bench), make.review(make.deployment(0)), size))


@workload("library", "{} decisions", 1000)
def library(bench: Bench, size: int) -> Usage:
    return bench.run(bench.build / "bench-library", policies(bench), json.dumps(make.review(make.deployment(0))),
                     str(size))
