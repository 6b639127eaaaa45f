"""`admit windows`, and the examples."""

import json
import unittest

from harness import ROOT, AdmitTest, deployment, manifest
from windows import entry, review, schedule, window

DAY = ("--from", "2030-01-04", "--to", "2030-01-05")


class WindowsTest(AdmitTest):
    def windows(self, state, *arguments, status=0):
        return self.admit("windows", "-p", self.write("state.yaml", *state), *arguments, status=status)

    def spans(self, state, *period):
        lines = self.windows(state, *period, "-o", "json").stdout.splitlines()
        return [(line["name"], line["start"], line["end"]) for line in map(json.loads, lines)]

    def test_json_has_each_merged_window_that_overlaps_the_period_by_start(self):
        touching = window("a", schedules=[schedule(), schedule("later", cron="0 14 * * *")])
        state = [touching, window("b", cron="0 23 * * *"), window("c", cron="* * * * *"),
                 window("ends-at-from", cron="0 22 3 * *"), window("starts-at-to", cron="0 0 5 * *")]
        self.assertEqual(self.spans(state, *DAY), [
            ("c", None, None), ("b", "2030-01-03T23:00:00Z", "2030-01-04T01:00:00Z"),
            ("a", "2030-01-04T12:00:00Z", "2030-01-04T16:00:00Z"),
            ("b", "2030-01-04T23:00:00Z", "2030-01-05T01:00:00Z")])

    def test_an_end_is_null_more_than_14_days_beyond_the_period(self):
        march = [window(schedules=[schedule(cron="0 0 * MAR *", duration="24h")])]
        self.assertEqual(self.spans(march, "--from", "2030-03-15", "--to", "2030-03-18"),
                         [("freeze", "2030-03-01T00:00:00Z", "2030-04-01T00:00:00Z")])
        self.assertEqual(self.spans(march, "--from", "2030-03-15T00:00:01Z", "--to", "2030-03-17T23:59:59Z"),
                         [("freeze", None, None)])

    def test_the_timeline_is_in_the_chosen_zone_and_says_what_is_blocked(self):
        state = [window(), window("hours", admission=[entry(when="Inactive")]), window("leap", cron="0 0 29 2 *")]
        text = self.windows(state, *DAY, "-z", "Asia/Kathmandu").stdout
        for part in (f"freeze  {'·' * 35}▒███▒{'·' * 8}\n", f"hours   {'█' * 35}▒───▒{'█' * 8}\n",
                     "while open, denies CREATE, UPDATE, DELETE of apps/v1 Deployment in all namespaces, for everyone",
                     "open Fri 2030-01-04 17:45 to Fri 2030-01-04 19:45", "closed until Sun 2032-02-29 05:45"):
            self.assertIn(part, text)

    def test_users_text_stays_text(self):
        name = "a;b,c\\d\r\nEND:VEVENT\x1b[2J" + "é" * 80
        state = [window(admission=[entry(audience={"include": [{"kind": "User", "name": name}]})])]
        self.assertNotIn("\x1b", self.windows(state, *DAY).stdout)
        with open(self.folder / "out.ics", "wb") as out:
            self.admit("windows", "-p", "state.yaml", *DAY, "-o", "ics", status=0, stdout=out)
        calendar = (self.folder / "out.ics").read_bytes()
        self.assertLessEqual(max(map(len, calendar.split(b"\r\n"))), 75)
        lines = calendar.decode().replace("\r\n ", "").split("\r\n")
        self.assertEqual((lines[0], lines[-2:]), ("BEGIN:VCALENDAR", ["END:VCALENDAR", ""]))
        for line in ("DTSTART:20300104T120000Z", "DTEND:20300104T140000Z", "END:VEVENT"):
            self.assertEqual(lines.count(line), 1)
        self.assertIn("for a\\;b\\,c\\\\d \\nEND:VEVENT [2J" + "é" * 80, "\n".join(lines))

    def test_bad_usage(self):
        for arguments, cause in [(["-z", "Berlin"], "IANA"), (["--from", "friday"], "RFC 3339"),
                                 (["--from", "2030-01-02", "--to", "2030-01-01"], "must be after")]:
            self.assertIn(cause, self.windows([window()], *arguments, status=2).stderr)
        self.assertIn("-p or --live", self.admit("windows", status=2).stderr)
        self.assertIn("no ChangeWindow", self.windows([manifest("Namespace", "shop")]).stderr)

    def test_the_examples_do_what_they_say(self):
        saturday, sunday_slot, monday = "2030-01-05T02:00:00Z", "2030-01-06T08:00:00Z", "2030-01-07T10:00:00Z"
        shop = manifest("Namespace", "shop")
        shop["metadata"]["labels"] = {"tier": "production"}
        settings = manifest("ConfigMap", "settings")
        settings["metadata"]["namespace"] = "payments"
        node = manifest("Node", "db-1")
        node["metadata"]["labels"] = {"pool": "database"}
        cordon = review("UPDATE", node | {"spec": {"unschedulable": True}}, node)
        tested, scaled = (deployment(namespace="lab", labels={"load-test": "true"}) for _ in range(2))
        scaled["spec"]["replicas"] = 5
        for request, at, expected in [
            (review(), saturday, ["weekend-freeze"]), (review(), monday, []),
            (review(userInfo={"username": "ann", "groups": ["break-glass"]}), saturday, []),
            (settings, saturday, ["office-hours"]), (settings, monday, []),
            (review("UPDATE", scaled, tested), saturday, ["scale-freeze"]), (review("UPDATE", tested), saturday, []),
            (cordon, monday, ["node-pool"]), (cordon, sunday_slot, []), (review("UPDATE", node), monday, []),
            (review("DELETE", node), monday, ["node-pool"]), (review(), "2030-01-31T10:00:00Z", ["billing-run"]),
        ]:
            [answer] = self.answers("-p", ROOT / "examples/change-windows", "-p", self.write("shop.yaml", shop),
                                    "--at", at, self.write("request.yaml", request),
                                    status=int(expected not in ([], ["billing-run"])))
            self.assertEqual([found["policy"] for found in answer.get("findings", [])], expected)
            self.assertIn(answer.get("status", {}).get("code"), (None, 403))


if __name__ == "__main__":
    unittest.main()
