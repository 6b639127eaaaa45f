"""The rules of the ChangeWindow API, through `admit check`."""

import copy
import unittest

from harness import AdmitTest, deployment, manifest
from windows import CLOSED, OPEN, entry, review, target, warning, window

SHOP = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "shop", "labels": {"tier": "production"}}}
NODE = manifest("Node", "worker")
CONDITION_FAILED = "ChangeWindow freeze entry rule: matchConditions could not be evaluated"
# About 7,000 units: within an expression's limit, and a fourteenth of a request's budget.
COSTLY = "[{0}].all(a, [{0}].all(b, b == 0))".format(",".join("0" * 37))


def conditions(*expressions):
    return [{"name": f"c{i}", "expression": expression} for i, expression in enumerate(expressions)]


def scale(name="web", **fields):
    sent = manifest("Scale", name, "autoscaling/v1", spec={"replicas": 2})
    sent["metadata"]["namespace"] = "shop"
    return review("UPDATE", sent, subResource="scale",
                  resource={"group": "apps", "version": "v1", "resource": "deployments"}, **fields)


class RuleTest(AdmitTest):
    def judge(self, state, *requests, at=OPEN, status=1):
        self.write("state.yaml", SHOP, *state)
        return self.answers("-p", "state.yaml", "--at", at, self.write("requests.yaml", *requests), status=status)

    def assert_denies(self, state, denied, allowed, at=OPEN):
        answers = self.judge(state, *denied, *allowed, at=at, status=1 if denied else 0)
        codes = [answer.get("status", {}).get("code") for answer in answers]
        self.assertEqual(codes, [403] * len(denied) + [None] * len(allowed), answers)

    def deniers(self, state, *requests):
        """The windows that deny each request."""
        return [[found["policy"] for found in answer.get("findings", [])] for answer in self.judge(state, *requests)]


class SelectionTest(RuleTest):
    def test_any_namespace_selector_may_match(self):
        selectors = [{"matchLabels": {"tier": "production"}}, {"matchLabels": {"kubernetes.io/metadata.name": "b"}}]
        self.assert_denies([window(namespaceSelectors=selectors)],
                           [review(), review(sent=deployment(namespace="b"))], [review(sent=deployment(namespace="c"))])

    def test_system_namespaces_are_never_touched(self):
        spared = [review(sent=deployment(namespace=name)) for name in ("kube-system", "kube-public", "kube-node-lease")]
        self.assert_denies([window()], [review(sent=deployment(namespace="kube-other"))], spared)

    def test_patterns(self):
        patterns = {"absent": (None, "*"), "all": ("*", "*"), "core": ("v1", "*"), "group": ("apps", "*"),
                    "group-star": ("apps/*", "Deployment"), "lower": ("*", "deployment"), "node": ("v1", "Node"),
                    "other-version": ("apps/v2", "*"), "suffix": ("*", "*Map"), "upper": ("Apps", "*"),
                    "v1-any": ("*.k8s.io/v1*", "L*s*"), "star-node": ("*", "Node")}
        state = [window(name, targets=[target(*pattern)]) for name, pattern in patterns.items()]
        others = [manifest("ConfigMap", "a"), manifest("Lease", "a", "coordination.k8s.io/v1"), NODE,
                  manifest("Namespace", "new")]
        self.assertEqual(self.deniers(state, deployment(), *others),
                         [["all", "group", "group-star"], ["absent", "all", "core", "suffix"], ["all", "v1-any"],
                          ["node"], []])

    def test_a_selector_matches_old_or_new_labels(self):
        marked, plain = deployment(labels={"team": "shop"}), deployment()
        self.assert_denies([window(targets=[target(team="shop")])],
                           [review("CREATE", marked), review("UPDATE", plain, marked), review("UPDATE", marked, plain),
                            review("DELETE", marked)], [review("UPDATE", plain), review("DELETE", plain)])

    def test_a_subresource_has_its_parents_labels_and_is_the_parent_in_messages(self):
        frozen = window(targets=[target(team="shop")], admission=[entry(subresources=["scale"],
                                                                        message="{{ .target.kind }}")])
        state = [frozen, deployment(labels={"team": "shop"}), deployment("plain")]
        answers = self.judge(state, scale(), scale("plain"))
        self.assertEqual(answers[0]["status"]["message"], "Deployment")
        self.assertTrue(answers[1]["allowed"])

    def test_the_parent_is_read_only_when_needed(self):
        for labels, message, code in [({}, "no", 403), ({}, "{{ .window.end }}", 403), ({"a": "b"}, "no", 503),
                                      ({}, "{{ .target.kind }}", 503), ({}, "{{ toJson . }}", 503)]:
            frozen = window(targets=[target(**labels)], admission=[entry(subresources=["scale"], message=message)])
            self.assertEqual(self.judge([frozen], scale())[0]["status"]["code"], code, message)
            self.assert_denies([frozen], [], [scale()], at=CLOSED)

    def test_only_the_executor_with_its_extra_bypasses_its_own_window(self):
        own = window("own", serviceAccount={"namespace": "ops", "name": "runner"})
        own["metadata"]["uid"] = "uid-1"

        def by(name, *uids, operation="UPDATE"):
            return review(operation, userInfo={"username": f"system:serviceaccount:ops:{name}",
                                               "extra": {"addons.projectcapsule.dev/execution": uids} if uids else {}})
        self.assertEqual(self.deniers([own, window("other")], by("runner", "uid-1"), by("runner"), by("runner", "x"),
                                      by("runner", "uid-1", "x"), by("thief", "uid-1"),
                                      by("runner", "uid-1", operation="DELETE")), [["other"]] + [["other", "own"]] * 5)


class FilterTest(RuleTest):
    def test_an_entry_covers_only_its_targets(self):
        both = window(targets=[target(), {"name": "maps", "kind": "ConfigMap"}])
        self.assert_denies([both], [review()], [manifest("ConfigMap", "a")])

    def test_operations(self):
        self.assert_denies([window(admission=[entry(operations=["DELETE"])])],
                           [review("DELETE")], [review("CREATE"), review("UPDATE")])

    def test_connect_is_never_blocked(self):
        connect = review("CONNECT", {"apiVersion": "v1", "kind": "PodExecOptions"}, subResource="exec", name="web",
                         namespace="shop", resource={"group": "", "version": "v1", "resource": "pods"})
        self.assert_denies([window(targets=[target("*", "*")], admission=[entry(subresources=["*"])])], [], [connect])

    def test_subresources(self):
        lists = {"absent": None, "both": ["", "scale"], "empty": [], "parent": [""], "scale": ["scale"], "star": ["*"]}
        state = [window(name, admission=[entry(subresources=given)]) for name, given in lists.items()]
        self.assertEqual(self.deniers(state, review("UPDATE"), scale(), review("UPDATE", subResource="status")),
                         [["absent", "both", "empty", "parent"], ["both", "scale", "star"], ["star"]])

    def test_audience(self):
        def by(name, *groups):
            return review(userInfo={"username": name, "groups": groups})
        audience = {"include": [{"kind": "User", "name": "ann"}, {"kind": "User", "name": "b*"},
                                {"kind": "Group", "name": "dev"},
                                {"kind": "ServiceAccount", "namespace": "ci", "name": "bot"}],
                    "exclude": [{"kind": "Group", "name": "on-call"}]}
        self.assert_denies([window(admission=[entry(audience=audience)])],
                           [by("ann"), by("cy", "x", "dev"), by("system:serviceaccount:ci:bot")],
                           [by("Ann"), by("bo"), by("dev"), by("cy", "ann"), by("ann", "on-call"), by("bot"),
                            by("system:serviceaccount:other:bot")])
        excluding = entry("first", audience={"include": [], "exclude": audience["exclude"]})
        answers = self.judge([window(admission=[excluding, entry("second")])], by("cy"), by("cy", "on-call"))
        self.assertEqual([[found["binding"] for found in answer["findings"]] for answer in answers],
                         [["first", "second"], ["second"]])

    def test_a_window_includes_its_start_and_excludes_its_end_whatever_its_status_says(self):
        state = [window("active"), window("inactive", admission=[entry(when="Inactive", action="Deny")])]
        state[0]["status"] = {"active": True}
        for at, name in [("11:59:59", "inactive"), ("12:00:00", "active"), ("13:59:59", "active"),
                         ("14:00:00", "inactive")]:
            findings = self.judge(state, review(), at=f"2030-01-04T{at}Z")[0]["findings"]
            self.assertEqual([found["policy"] for found in findings], [name], at)

    def test_when_warnings_come(self):
        state = [window(admission=[], warnings=[warning("active"), warning("start", when="BeforeStart", within="23h"),
                                                warning("soon", when="BeforeStart", within="1h"),
                                                warning("end", when="BeforeEnd", within="30m")])]
        for at, expected in [("10:59:59", ["start"]), ("11:00:00", ["start", "soon"]), ("13:29:59", ["active"]),
                             ("13:30:00", ["active", "end"]), ("14:00:00", ["start"])]:
            self.assertEqual(self.judge(state, review(), at=f"2030-01-04T{at}Z", status=0)[0]["warnings"], expected)

    def test_an_unknown_end_gives_no_warning(self):
        endless = window(cron="* * * * *", admission=[], warnings=[warning("end", when="BeforeEnd", within="168h")])
        self.assertFalse(self.judge([endless], review(), status=0)[0].get("warnings"))


class ConditionTest(RuleTest):
    def test_what_conditions_see(self):
        for request, expression in [
            (review("CREATE"), "oldObject == null && object.spec.replicas == 1"),
            (review("DELETE"), "object == null && oldObject.metadata.name == 'web'"),
            (review(dryRun=True), "request.dryRun && !has(request.object) && !has(request.oldObject)"),
            (review(), "namespaceObject.metadata.labels.tier == 'production'"),
            (scale(), "object.kind == 'Scale' && oldObject.kind == 'Scale' && request.subResource == 'scale'"),
        ]:
            rule = entry(subresources=["", "scale"], matchConditions=conditions(expression))
            self.assert_denies([window(admission=[rule])], [request], [])
        rule = entry(matchConditions=conditions("namespaceObject == null"))
        self.assert_denies([window(targets=[target("v1", "Node")], admission=[rule])], [NODE], [])

    def test_a_false_condition_wins_over_a_failed_one(self):
        for pair in (["object.nothing == 1", "false"], ["false", "object.nothing == 1"], ["true", "false"]):
            self.assert_denies([window(admission=[entry(matchConditions=conditions(*pair))])], [], [review()])

    def test_a_failure_refuses_or_warns_and_shows_no_value(self):
        failing = conditions("true", "object.spec[object.metadata.labels.token] == 1")
        request = review(sent=deployment(labels={"token": "s3cret"}))
        denied = self.judge([window(admission=[entry(matchConditions=failing)])], request)[0]
        self.assertEqual((denied["status"]["code"], denied["status"]["message"]), (500, CONDITION_FAILED))
        warns = window(admission=[], warnings=[warning("rule", matchConditions=failing)])
        warned = self.judge([warns], request, status=0)[0]
        self.assertEqual(warned["warnings"], [CONDITION_FAILED])
        self.assertNotIn("s3cret", f"{denied}{warned}")

    def test_an_expression_has_a_cost_limit(self):
        for expression, code in [(COSTLY, 403), (f"{COSTLY} && {COSTLY} || true", 500)]:
            answer = self.judge([window(admission=[entry(matchConditions=conditions(expression))])], review())[0]
            self.assertEqual(answer["status"]["code"], code)

    def test_denials_share_one_budget_and_warnings_another(self):
        eight = conditions(*[COSTLY] * 8, "false")
        spender = window("a", admission=[entry(matchConditions=eight)], warnings=[warning("w", matchConditions=eight)])
        self.assertFalse(self.judge([spender], review(), status=0)[0].get("warnings"))
        second = copy.deepcopy(spender) | {"metadata": {"name": "freeze"}}
        answer = self.judge([spender, second], review())[0]
        self.assertEqual(answer["status"]["message"], CONDITION_FAILED)
        self.assertEqual(answer["warnings"], [CONDITION_FAILED.replace("rule", "w")])


class AnswerTest(RuleTest):
    def message(self, template, request=None, at=OPEN, **fields):
        state = [window(admission=[entry(message=template), entry("closed", when="Inactive", message=template)],
                        **fields)]
        status = self.judge(state, request or review(), at=at)[0]["status"]
        self.assertEqual((status["code"], status["reason"]), (403, "Forbidden"))
        return status["message"]

    def test_the_first_denial_is_by_window_name_then_entry_order(self):
        state = [window("b"), window("a", admission=[entry("z", message="one"), entry("x", message="two")])]
        answer = self.judge(state, review())[0]
        self.assertEqual(answer["status"]["message"], "one")
        self.assertEqual([(found["policy"], found["message"]) for found in answer["findings"]],
                         [("a", "one"), ("a", "two"), ("b", "frozen")])

    def test_what_a_message_sees(self):
        times = "{{ with .window }}{{ .phase }}|{{ .start }}|{{ .end }}|{{ .startsIn }}{{ end }}"
        self.assertEqual(self.message(times), "Active|2030-01-04T12:00:00Z|2030-01-04T14:00:00Z|0s")
        self.assertEqual(self.message(times, at=CLOSED), "Inactive|2030-01-04T12:00:00Z|2030-01-04T14:00:00Z|1h30m0s")
        self.assertEqual(self.message(times, cron="* * * * *"), "Active|||0s")
        self.assertEqual(self.message(times, cron="0 0 29 2 *"), "Inactive|2032-02-29T00:00:00Z||18851h30m0s")
        self.assertEqual(self.message(times, cron="0 0 30 2 *"), "Inactive|||")
        self.assertEqual(self.message("{{ quote .target.metadata.name }} {{ toJson .target.metadata.labels }}",
                                      review("DELETE", deployment(labels={"a": "b"}))), '"web" {"a":"b"}')

    def test_a_message_that_will_not_do_still_refuses(self):
        self.assertEqual(len(self.message('{{ printf "%4096s" "x" }}')), 4096)
        for template in ("{{ .target.missing }}", "{{ if false }}x{{ end }} ", '{{ printf "%4097s" "x" }}',
                         "{{ range 1000000000 }}{{ end }}x"):
            self.assertEqual(self.message(template), "ChangeWindow freeze entry rule: this change is not allowed now")

    def test_warnings_come_on_refused_and_dry_run_requests(self):
        answers = self.judge([window(warnings=[warning("careful")])], review(), review(dryRun=True))
        self.assertEqual([answer["warnings"] for answer in answers], [["careful"]] * 2)

    def test_at_most_eight_distinct_warnings_of_256_bytes(self):
        texts = ["a" + "é" * 200, "same", "same", "two\nlines", *"bcdefgh"]
        state = [window(admission=[], warnings=[warning(f"w{i}", message=text) for i, text in enumerate(texts)])]
        self.assertEqual(self.judge(state, review(), status=0)[0]["warnings"],
                         ["a" + "é" * 127, "same", "two lines", *"bcdef"])

    def test_a_denial_says_when_the_request_is_next_allowed(self):
        def text(*state):
            return self.admit("check", "-p", self.write("state.yaml", *state), "--at", OPEN,
                              self.write("request.yaml", review()), status=1).stdout
        later = window("later", cron="0 14 * * *")
        unrelated = window("unrelated", cron="0 16 * * *", admission=[entry(operations=["DELETE"])])
        only_mondays = window("only", cron="0 9 * * MON", admission=[entry(when="Inactive")])
        self.assertIn("next allowed at 2030-01-04T16:00:00Z, in 3h30m0s", text(window(), later, unrelated))
        self.assertIn("next allowed at 2030-01-07T09:00:00Z", text(window(), only_mondays))
        self.assertIn("never allow this", text(window(admission=[entry(), entry("too", when="Inactive")])))
        self.assertIn("do not allow this request before 2031-", text(window(cron="* * * * *")))

    def test_explain_names_the_filter_that_excluded_each_window_and_entry(self):
        entries = [entry("a", operations=["DELETE"]), entry("b", subresources=["scale"]), entry("c", when="Inactive"),
                   entry("d", audience={"include": [{"kind": "Group", "name": "dev"}]}),
                   entry("e", matchConditions=conditions("true", "false")), entry("f")]
        self.write("state.yaml", window(admission=entries), window("pods", targets=[target("v1", "Pod")]),
                   window("labels", targets=[target(team="x")]),
                   window("elsewhere", namespaceSelectors=[{"matchLabels": {"tier": "test"}}]))
        self.write("requests.yaml", review(), review(sent=deployment(namespace="kube-system")))
        text = self.admit("explain", "-p", "state.yaml", "--at", OPEN, "requests.yaml", status=1).stdout
        for remark in ("operations: it covers DELETE, not CREATE", "subresources: it covers /scale, not the object",
                       "when: it applies while closed, and the window is open until 2030-01-04T14:00:00Z",
                       "audience: it covers group dev, not ann", "matchConditions: c1 is false", "it denies while open",
                       "targets: it covers v1 Pod, not apps/v1 Deployment", "namespace kube-system is never touched",
                       "selector: it covers apps/v1 Deployment (team=x)",
                       "namespaceSelectors: it covers namespaces with tier=test, not shop"):
            self.assertIn(remark, text)


if __name__ == "__main__":
    unittest.main()
