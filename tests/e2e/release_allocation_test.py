"""Fails the Nth allocation, for every N. This takes the optimised program: ASan has a malloc of its own."""

import itertools
import json
import mmap
import os
import struct
import subprocess
from contextlib import suppress
from http.client import HTTPException
from unittest.mock import patch

import yaml
from cluster import Authority
from harness import ADMIT, ROOT, AdmitTest
from webhook import Webhook, review

FILES = ROOT / "tests/e2e/whole-chain"
STATE = ("--kube-version", "1.34", "-p", FILES / "state.yaml")
LOADER_GAVE_UP = 127  # The dynamic loader itself ends a program if it cannot finish loading a library.


class AllocationTest(AdmitTest):
    def setUp(self):
        super().setUp()
        library, counter = self.folder / "failing_malloc.so", self.folder / "countdown"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", library, ROOT / "tests/e2e/failing_malloc.c"], check=True)
        counter.write_bytes(bytes(8))
        with counter.open("r+b") as file:
            self.countdown = mmap.mmap(file.fileno(), 8)
        self.environment = {**os.environ, "LD_PRELOAD": str(library), "FAIL_COUNTDOWN": str(counter)}

    def each_failure(self):
        """Arms allocation 1, 2 and so on, until a round ends without having reached its allocation."""
        for number in itertools.count(1):
            self.countdown[:] = struct.pack("q", number)
            yield number
            if struct.unpack("q", self.countdown)[0] > 0:
                self.countdown[:] = bytes(8)
                self.assertGreater(number, 10)
                return

    def test_check_gives_an_error_or_the_right_answers(self):
        def run():
            return subprocess.run([ADMIT, "check", "-o", "json", "--at", "2030-01-01T00:00:00Z", *STATE,
                                   FILES / "requests.yaml"], env=self.environment, capture_output=True, timeout=20)

        right = run().stdout.splitlines()
        self.assertEqual([json.loads(line)["allowed"] for line in right], [True, False, False, False])
        for number in self.each_failure():
            done = run()
            with self.subTest(number):
                self.assertIn(done.returncode, (1, 2, LOADER_GAVE_UP), done.stderr)
                lines = done.stdout.splitlines()
                if done.returncode == 1:
                    self.assertEqual(lines, right)
                else:
                    self.assertTrue(done.stderr)
                    self.assertEqual([line for line in lines if line not in right and b'"error":' not in line], [])

    def test_a_served_request_is_never_allowed_and_the_server_goes_on(self):
        authority = Authority(self.folder)
        pair = authority.issue("server")
        with patch.dict(os.environ, self.environment):
            server = Webhook(authority, pair, *STATE)
        self.addCleanup(server.stop)
        _, pod, _, secret = yaml.safe_load_all((FILES / "requests.yaml").read_text())
        for sent in (json.dumps(review(pod)), json.dumps(review(secret))):
            for number in self.each_failure():
                with self.subTest(number), suppress(OSError, HTTPException):
                    status, text = server.call("POST", "/validate", sent, timeout=2)
                    self.assertTrue(status != 200 or not json.loads(text)["response"]["allowed"], text)
                self.assertIsNone(server.process.poll(), f"allocation {number}: {server.log_text()[-500:]}")
        self.assertIn("bad images", server.ask(review(pod))["status"]["message"])
