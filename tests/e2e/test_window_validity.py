"""An invalid ChangeWindow is refused with the field and the cause, as a request's object and in -p."""

import unittest

from harness import AdmitTest, deployment
from windows import entry, review, schedule, target, warning, window

ACCOUNT = {"namespace": "ops", "name": "runner"}
NODE = [target("v1", "Node")]
RULE = "admission[0]"
WARNING = "config.admission.warnings[0]"


def timed(**fields):
    return window(schedules=[schedule(**fields)])


def denying(**fields):
    return window(admission=[entry(**fields)])


def subjects(*given):
    return denying(audience={"exclude": list(given)})


def condition(expression, name="c"):
    return {"name": name, "expression": expression}


def action(name="sleep", **fields):
    return {"name": name, "targets": ["it"], "onStart": {"apply": {"template": "spec: {replicas: 0}"}}, **fields}


def acting(*actions, **fields):
    return window(**{"serviceAccount": ACCOUNT, "actions": list(actions) or [action()], **fields})


def named(make, count):
    return [make(f"n{i}") for i in range(count)]


# Each list's field, its limit, and a window that has so many items.
LIMITS = [
    ("schedules", 16, lambda n: window(schedules=named(schedule, n))),
    ("namespaceSelectors", 16, lambda n: window(namespaceSelectors=[{}] * n)),
    ("targets", 32, lambda n: window(targets=[target(), *named(lambda name: target() | {"name": name}, n - 1)])),
    ("admission", 32, lambda n: window(admission=named(entry, n))),
    ("config.admission.warnings", 32, lambda n: window(warnings=named(warning, n))),
    (f"{RULE}.audience.exclude", 64, lambda n: subjects(*named(lambda name: {"kind": "User", "name": name}, n))),
    (f"{RULE}.matchConditions", 64, lambda n: denying(matchConditions=named(lambda name: condition("true", name), n))),
    (f"{RULE}.matchConditions[0].expression", 4096, lambda n: denying(matchConditions=[condition("true".ljust(n))])),
    ("actions", 16, lambda n: acting(*named(action, n))),
    ("actions[0].capture", 32, lambda n: acting(action(capture={f"c{i}": {"path": "/a"} for i in range(n)}))),
]

INVALID = [
    (window(schedules=[]), "schedules", "Required"),
    (window(schedules=[schedule(), schedule()]), "schedules[1].name", "Duplicate"),
    (timed(cron="0 0 12 * * *"), "schedules[0].cron", "exactly 5 fields"),
    (timed(cron="@daily"), "schedules[0].cron", "five fields"),
    (timed(cron="TZ=UTC 0 12 * *"), "schedules[0].cron", "five fields"),
    (timed(cron="0 0 * * 7"), "schedules[0].cron", "above maximum"),
    (timed(timeZone="Mars/Olympus"), "schedules[0].timeZone", "IANA"),
    (timed(timeZone="Local"), "schedules[0].timeZone", "IANA"),
    (timed(duration="2d"), "schedules[0].duration", "h is the largest unit"),
    (timed(duration="0s"), "schedules[0].duration", "above 0"),
    (timed(duration="168h1s"), "schedules[0].duration", "at most 168h"),
    (window(namespaceSelectors=[]), "namespaceSelectors", "Required"),
    (window(targets=NODE, namespaceSelectors=[{}]), "namespaceSelectors", "Forbidden"),
    (window(namespaceSelectors=[{"matchExpressions": [{"key": "a", "operator": "In"}]}]),
     "namespaceSelectors[0].matchExpressions[0].values", "Required"),
    (window(targets=[], admission=[]), "targets", "Required"),
    (window(targets=[target(), target()]), "targets[1].name", "Duplicate"),
    (window(targets=[target("a/b/c")]), "targets[0].apiVersion", "group/version"),
    (window(targets=[target(kind="")]), "targets[0].kind", "Required"),
    (window(targets=[target("v1", "Namespace")]), "targets[0].kind", "cluster-scoped"),
    (window(targets=NODE, admission=[entry(subresources=["status"])]), f"{RULE}.subresources[0]", "Node"),
    (denying(targets=[]), f"{RULE}.targets", "Required"),
    (denying(targets=["other"]), f"{RULE}.targets[0]", "spec.targets"),
    (denying(targets=["it", "it"]), f"{RULE}.targets[1]", "Duplicate"),
    (denying(operations=[]), f"{RULE}.operations", "Required"),
    (denying(operations=["CONNECT"]), f"{RULE}.operations[0]", "Unsupported"),
    (denying(subresources=["sta*"]), f"{RULE}.subresources[0]", "one subresource"),
    (denying(subresources=["/scale"]), f"{RULE}.subresources[0]", "one subresource"),
    (denying(when="BeforeStart"), f"{RULE}.when", "Unsupported"),
    (denying(action="Warn"), f"{RULE}.action", "Unsupported"),
    (denying(message=""), f"{RULE}.message", "Required"),
    (denying(message="a\n{{ if }}"), f"{RULE}.message", "line 2 of the template"),
    (subjects({"kind": "Robot", "name": "a"}), f"{RULE}.audience.exclude[0].kind", "Unsupported"),
    (subjects({"kind": "ServiceAccount", "name": "a"}), f"{RULE}.audience.exclude[0].namespace", "Required"),
    (subjects({"kind": "User", **ACCOUNT}), f"{RULE}.audience.exclude[0].namespace", "Forbidden"),
    (denying(matchConditions=[condition("true")] * 2), f"{RULE}.matchConditions[1].name", "Duplicate"),
    (denying(matchConditions=[condition("true", "a.b")]), f"{RULE}.matchConditions[0].name", "Invalid"),
    (denying(matchConditions=[condition("object.spec.paused")]), f"{RULE}.matchConditions[0].expression", "bool"),
    (denying(matchConditions=[condition("authorizer != null")]), f"{RULE}.matchConditions[0].expression", "undeclared"),
    (window(warnings=[warning("w", when="Inactive")]), f"{WARNING}.when", "Unsupported"),
    (window(warnings=[warning("w", within="1h")]), f"{WARNING}.within", "Forbidden"),
    (window(warnings=[warning("w", when="BeforeEnd")]), f"{WARNING}.within", "Required"),
    (window(warnings=[warning("w", when="BeforeStart", within="169h")]), f"{WARNING}.within", "at most 168h"),
    (acting(serviceAccount=None), "serviceAccount", "Required"),
    (acting(targets=NODE), "actions[0].targets", "namespaced"),
    (acting(targets=[target("apps/v1", "*Set")]), "actions[0].targets", "no *"),
    (acting(action(capture={"a": {"path": "spec"}})), "actions[0].capture[a].path", "JSON pointer"),
    (acting(action(onEnd={"apply": {"template": "{{"}})), "actions[0].onEnd.apply.template", "template"),
    *[(make(most + 1), field, "Too ") for field, most, make in LIMITS],
]


class ValidityTest(AdmitTest):
    def test_each_fault_is_refused_with_its_field_and_cause(self):
        answers = self.answers(self.write("windows.yaml", *[case[0] for case in INVALID]), status=1)
        for (_, field, cause), answer in zip(INVALID, answers, strict=True):
            with self.subTest(field=field, cause=cause):
                self.assertEqual(answer["status"]["code"], 422)
                [found] = answer["status"]["details"]["causes"]
                self.assertEqual(found["field"], f"spec.{field}")
                self.assertIn(cause, found["message"])

    def test_what_is_just_within_the_limits_is_valid(self):
        valid = [make(most) for _, most, make in LIMITS] + [timed(duration="168h"), window(serviceAccount=ACCOUNT)]
        self.answers(self.write("windows.yaml", *[review(sent=sent) for sent in valid]), status=0)

    def test_an_update_is_validated_too(self):
        [answer] = self.answers(self.write("update.yaml", review("UPDATE", timed(duration="0"), window())), status=1)
        self.assertEqual(answer["status"]["code"], 422)

    def test_unknown_fields_and_wrong_types_cannot_be_decoded(self):
        answers = self.answers(self.write("windows.yaml", timed(timezone="UTC"), denying(targets="it")), status=1)
        for answer, field in zip(answers, ["spec.schedules[0].timezone", f"spec.{RULE}.targets"], strict=True):
            self.assertEqual(answer["status"]["code"], 400)
            self.assertIn(field, answer["status"]["message"])

    def test_errors_name_the_file_and_the_line(self):
        for broken, field in [(timed(duration="2d"), "duration"), (timed(timezone="UTC"), "timezone")]:
            lines = (self.folder / self.write("window.yaml", broken)).read_text().splitlines()
            line = 1 + next(i for i, text in enumerate(lines) if f"{field}:" in text)
            place = rf"window\.yaml:{line}\b.*spec\.schedules\[0\]\.{field}"
            done = self.admit("check", "-p", "window.yaml", self.write("app.yaml", deployment()), status=2)
            self.assertRegex(done.stderr, place)
            self.assertRegex(self.admit("check", "window.yaml", status=1).stdout, place)


if __name__ == "__main__":
    unittest.main()
