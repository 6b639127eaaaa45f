"""Two million reviews, among reloads, slow clients and broken bodies: no wrong answer and no growth in memory."""

import json
import os
import re
import socket
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluster import HOST
from harness import deployment, namespace, policy
from test_serve import AT_MOST_FIVE, ServeTest
from webhook import freeze, review

REQUESTS = int(os.environ.get("SOAK_REQUESTS", 2_000_000))
ROUNDS, CLIENTS, BATCH, BATCHES_A_CONNECTION = 10, 4, 100, 50
STATE = *AT_MOST_FIVE, freeze(), namespace("shop"), namespace("frozen", tier="production")


def post(body):
    return b"POST /validate HTTP/1.1\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


def exchange(number):
    """A request, and a pattern for its answer."""
    sent = deployment(replicas=9 if number % 7 == 0 else 1, namespace="frozen" if number % 11 == 0 else "shop")
    sent["metadata"]["annotations"] = {"padding": "x" * (70_000 if number == 1 else number * 20)}
    body = json.dumps(review(sent, uid=str(number))).encode()
    if number % 25 == 24:
        return post(body[:number * 3]), b"^400 "
    code = 422 if number % 7 == 0 else 403 if number % 11 == 0 else None
    verdict = b'false,"status":{"status":"Failure","code":%d' % code if code else b"true}"
    return post(body), b'(?s)^200 .*"uid":"%d","allowed":%s' % (number, verdict)


class Soak(ServeTest):
    def connect(self):
        return self.server.tls.wrap_socket(socket.create_connection((HOST, self.server.port), 60), server_hostname=HOST)

    def first_answers(self):
        """Each is checked here; later batches must give the same bytes."""
        with self.connect() as client:
            client.sendall(self.batch + b"GET /healthz HTTP/1.0\r\n\r\n")
            answers = b"".join(iter(lambda: client.recv(1 << 16), b"")).split(b"HTTP/1.1 ")[1:-1]
        self.assertEqual(len(answers), BATCH)
        for number, answer in enumerate(answers):
            self.assertRegex(answer, exchange(number)[1])
        return b"".join(b"HTTP/1.1 " + answer for answer in answers)

    def ask_batches(self, count):
        for first in range(0, count, BATCHES_A_CONNECTION):
            with self.connect() as client, client.makefile("rb") as answers:
                for _ in range(min(BATCHES_A_CONNECTION, count - first)):
                    client.sendall(self.batch)
                    self.assertEqual(answers.read(len(self.answers)), self.answers)

    def misbehave(self):
        """Clients that trickle, go silent, hang up halfway or speak no TLS."""
        slow = []
        while not self.done.wait(0.05):
            slow.append(self.connect())
            slow[-1].sendall(self.batch[:len(slow) * 9])
            if len(slow) > 40:
                slow.pop(0).close()
            for client in slow[::4]:
                try:
                    client.sendall(b" ")
                except OSError:
                    pass  # admit has had enough of it
            with socket.create_connection((HOST, self.server.port)) as plain:
                plain.sendall(self.batch[:99])
        for client in slow:
            client.close()

    def keep_changing_files(self):
        turn = 0
        while not self.done.wait(0.7):
            turn += 1
            extra = policy("pods", "1 +" if turn % 3 == 0 else f"{turn} > 0", name="extra")
            os.replace(self.folder / self.write("next", *STATE, *extra), self.folder / "state/all.yaml")
            for fresh, served in zip(self.authority.issue("next"), self.pair):
                os.replace(fresh, served)

    def resident_kib(self):
        return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.server.process.pid}/status").read_text())[0])

    def test_soak(self):
        self.server, self.done = self.serve(*STATE), threading.Event()
        self.batch = b"".join(exchange(number)[0] for number in range(BATCH))
        self.answers = self.first_answers()
        sizes, started = [], time.monotonic()
        with ThreadPoolExecutor(CLIENTS + 2) as pool:
            nuisances = pool.submit(self.misbehave), pool.submit(self.keep_changing_files)
            try:
                for _ in range(ROUNDS):
                    list(pool.map(self.ask_batches, [REQUESTS // (ROUNDS * CLIENTS * BATCH)] * CLIENTS))
                    sizes.append(self.resident_kib())
            finally:
                self.done.set()
            for nuisance in nuisances:
                nuisance.result()
        reloads = [self.server.metric(f'reloads_total{{source="{source}",result="{result}"}}') for source, result in
                   (("policy", "success"), ("policy", "failure"), ("certificate", "success"))]
        print(f"{REQUESTS} requests in {time.monotonic() - started:.0f} s; reloads {reloads}; resident KiB {sizes}")
        self.assertTrue(all(reloads))
        self.assertLess(sizes[-1] - sizes[ROUNDS // 2 - 1], 1024)


if __name__ == "__main__":
    unittest.main(defaultTest="Soak")
