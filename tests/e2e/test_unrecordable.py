"""Exactness that a recorded suite cannot hold, because its state lacks what its cases store, or it is only a note."""

from harness import AdmitTest, manifest

SCHEMA = {"type": "object", "properties": {"spec": {"type": "object", "properties": {
    "size": {"type": "integer", "maximum": 5}}}}}
DEFINITION = manifest("CustomResourceDefinition", "pools.example.com", "apiextensions.k8s.io/v1", spec={
    "group": "example.com", "scope": "Cluster", "names": {"kind": "Pool", "plural": "pools"},
    "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": SCHEMA},
                  "subresources": {"scale": {"specReplicasPath": ".spec.size",
                                             "statusReplicasPath": ".status.size"}}}]})


def scaling(replicas):
    old, new = (manifest("Scale", "a", "autoscaling/v1", spec={"replicas": count}) for count in (1, replicas))
    return {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
        "kind": {"group": "autoscaling", "version": "v1", "kind": "Scale"}, "subResource": "scale", "name": "a",
        "resource": {"group": "example.com", "version": "v1", "resource": "pools"}, "operation": "UPDATE",
        "object": new, "oldObject": old}}


class UnrecordableTest(AdmitTest):
    def test_scaling_validates_the_parent(self):
        state = self.write("state.yaml", DEFINITION, manifest("Pool", "a", "example.com/v1", spec={"size": 1}))
        within, beyond = self.answers("-p", state, self.write("scale.yaml", scaling(5), scaling(6)), status=1)
        self.assertTrue(within["allowed"])
        self.assertEqual([cause["field"] for cause in beyond["status"]["details"]["causes"]], ["spec.size"])

    def test_a_missing_parent_is_noted(self):
        answer, = self.answers("-p", self.write("state.yaml", DEFINITION), self.write("scale.yaml", scaling(6)),
                               status=0)
        self.assertIn("not validated at its new size", answer["notes"][0])

    def test_an_unusual_node_port_is_noted(self):
        service = manifest("Service", "a", spec={"type": "NodePort", "ports": [{"port": 80, "nodePort": 80}]})
        answer, = self.answers(self.write("service.yaml", service), status=0)
        self.assertIn("outside the default range", answer["notes"][0])
