"""A manifest for an object that exists is an UPDATE, as `kubectl apply` would make it."""

import unittest

from harness import AdmitTest, manifest, policy

POD = {"containers": [{"name": "main", "image": "shop:1"}], "restartPolicy": "Never"}
COMPLETED_BY_THE_SERVER = [
    manifest("Pod", "a", spec=POD),
    manifest("Service", "a", spec={"type": "NodePort", "ports": [{"port": 80}]}),
    manifest("PersistentVolumeClaim", "a",
             spec={"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}),
    manifest("Job", "a", "batch/v1", spec={"template": {"spec": POD}}),
]


class ApplyTest(AdmitTest):
    def each_way_of_storing(self, stored, sent):
        """The answers to `sent`, with `stored` in -p, in --old and earlier in the batch."""
        stored_file, sent_file = self.write("stored.yaml", *stored), self.write("sent.yaml", *sent)
        for options in ["-p", stored_file], ["--old", stored_file], [stored_file]:
            answers = self.answers("--show-objects", *options, sent_file, status=0)[-len(sent):]
            self.assertEqual({answer["operation"] for answer in answers}, {"UPDATE"})
            yield answers

    def test_an_unchanged_manifest_is_allowed_again(self):
        for answers in self.each_way_of_storing(COMPLETED_BY_THE_SERVER, COMPLETED_BY_THE_SERVER):
            self.assertTrue(all(answer["allowed"] for answer in answers))
        self.answers("--operation", "UPDATE", "sent.yaml", status=0)

    def test_a_manifest_drops_what_the_one_before_it_set(self):
        for answers in self.each_way_of_storing([manifest("ConfigMap", "a", data={"old": "1"})],
                                                [manifest("ConfigMap", "a", data={"new": "1"})]):
            self.assertEqual(answers[0]["object"]["data"], {"new": "1"})

    def test_an_object_from_a_cluster_keeps_what_others_set(self):
        stored = manifest("ConfigMap", "a", data={"theirs": "1"})
        stored["metadata"]["uid"] = "1"
        answers = self.answers("--show-objects", "--old", self.write("stored.yaml", stored),
                               self.write("sent.yaml", manifest("ConfigMap", "a", data={"new": "1"})), status=0)
        self.assertEqual(answers[0]["object"]["data"], {"theirs": "1", "new": "1"})

    def test_a_policy_from_a_cluster_has_all_of_its_releases_libraries(self):
        documents = policy("configmaps", "[2, 1].sort() == [1, 2]")
        sent = self.write("sent.yaml", manifest("ConfigMap", "a"))
        self.admit("check", "--kube-version=1.34", "-p", self.write("new.yaml", *documents), sent, status=2)
        documents[0]["metadata"]["uid"] = "1"
        self.admit("check", "--kube-version=1.34", "-p", self.write("stored.yaml", *documents), sent, status=0)


if __name__ == "__main__":
    unittest.main()
