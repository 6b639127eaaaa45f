"""Puts generated requests to a real API server and to admit, and prints where they differ.

Each difference is a YAML document: `cluster` goes into a suite's cluster.yaml, and `cases` into its cases.yaml.
"""

import argparse
import json
import subprocess
import sys
import textwrap
from collections import Counter

import yaml

from answers import UNKNOWABLE, difference
from chance import Chance
from cluster import VERSION, Cluster
from server import AUDIT_RULES, Server, as_kubectl_writes
from world import World

CASES_PER_CLUSTER = 2500
RESENDS = 10


def ask_admit(program, folder, state, reviews):
    for name, documents in ("state", state), ("reviews", reviews):
        (folder / f"{name}.jsonl").write_bytes(b"\n".join(map(as_kubectl_writes, documents)))
    done = subprocess.run([program, "check", "-o", "json", "--show-objects", "--complete-state", "--kube-version",
                           VERSION.rpartition(".")[0], "-p", folder / "state.jsonl", folder / "reviews.jsonl"],
                          capture_output=True, timeout=600)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    if len(answers) != len(reviews):
        sys.exit(f"admit gave {len(answers)} answers to {len(reviews)} requests:\n{done.stderr.decode()[-2000:]}")
    return answers


def outcome_of(server, review, call, answer):
    """An outcome, and for a difference its description. Go's maps have a random order, so any reply may agree."""
    for _ in range(RESENDS):
        reply = server.send(*call)
        if reply.code >= 300 and UNKNOWABLE.search(reply.body["message"]):
            return "left out", None
        if not (found := difference(review["request"], reply, answer)):
            return ("allowed" if answer["allowed"] else f"refused with {answer['status']['code']}"), None
    return f"DIFFERENT {found[0]}", found[1]


def try_cluster(cluster, chance, program, count):
    """Yields the outcome of each of at least `count` cases."""
    server = Server(cluster)
    world = World(chance, server, count)
    trials = [(lane, case, *server.prepare(case)) for lane in world.lanes for case in lane.cases]
    state = [manifest for lane in [world.common, *world.lanes] for manifest in lane.state] + world.existing
    answers = ask_admit(program, cluster.folder, state, [review for _, _, review, _ in trials])
    for (lane, case, review, call), answer in zip(trials, answers):
        outcome, description = outcome_of(server, review, call, answer)
        if description:
            print("---", textwrap.indent(f"{outcome}\n{description}", "# "), sep="\n")
            print(yaml.safe_dump({"cluster": world.common.state + lane.state, "cases": [case]}, sort_keys=False,
                                 default_flow_style=None, width=120), end="", flush=True)
        yield outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("admit", help="the admit program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=CASES_PER_CLUSTER)
    options = parser.parse_args()
    chance, outcomes = Chance(options.seed), Counter()
    while (missing := options.cases - outcomes.total() + outcomes["left out"]) > 0:
        cluster = Cluster(AUDIT_RULES, ["--audit-log-maxsize=10000"])
        try:
            cluster.start()
            outcomes.update(try_cluster(cluster, chance, options.admit, min(missing + 50, CASES_PER_CLUSTER)))
        finally:
            cluster.stop()
        print(f"Kubernetes {VERSION}, seed {options.seed}, {outcomes.total()} cases:",
              ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items())), file=sys.stderr)
    return any(outcome.startswith("DIFFERENT") for outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main())
