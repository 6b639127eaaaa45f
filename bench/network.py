"""The other ends of admit's connections, on 127.0.0.1: a stand-in API server, and a webhook's client."""

import json
import re
import ssl
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPSConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from measure import Bench, Usage, wait_for
from objects import Json, plural

HOST = "127.0.0.1"
PAGE = 500


def certificate(bench: Bench) -> tuple[Path, Path]:
    """A self-signed certificate, and its key."""
    pair = bench.folder / "tls.crt", bench.folder / "tls.key"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                    "-subj", "/CN=bench", "-addext", f"subjectAltName=IP:{HOST}", "-out", pair[0], "-keyout", pair[1]],
                   check=True, capture_output=True)
    return pair


def _discovery(samples: list[Json]) -> Json:
    return {"kind": "APIGroupDiscoveryList", "items": [
        {"metadata": {"name": sample["apiVersion"].rpartition("/")[0]}, "versions": [{"version": "v1", "resources": [
            {"resource": plural(sample["kind"]), "responseKind": {"kind": sample["kind"]}, "verbs": ["list", "create"],
             "scope": "Namespaced" if "namespace" in sample["metadata"] else "Cluster"}]}]} for sample in samples]}


def _answers(objects: list[Json]) -> dict[tuple[str, int], bytes]:
    """Bodies by the last part of the path and the continue token, made before anything is timed."""
    by_resource: dict[str, list[Json]] = {}
    for each in objects:
        by_resource.setdefault(plural(each["kind"]), []).append(each)
    answers = {("version", 0): {"minor": "34"}, ("api", 0): _discovery([]),
               ("apis", 0): _discovery([items[0] for items in by_resource.values()])}
    for resource, items in by_resource.items():
        answers |= {(items[0]["metadata"]["name"], 0): items[0]}
        for start in range(0, len(items), PAGE):
            token = str(start + PAGE) if start + PAGE < len(items) else ""
            answers[resource, start] = {"metadata": {"continue": token}, "items": items[start:start + PAGE]}
    return {key: json.dumps(body).encode() for key, body in answers.items()}


@contextmanager
def cluster(bench: Bench, objects: list[Json]) -> Iterator[Path]:
    """Lists `objects`, and serves the first of each kind by name. Gives a kubeconfig."""
    answers = _answers(objects)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            url = urlsplit(self.path)
            body = answers.get((url.path.rpartition("/")[2], int(parse_qs(url.query).get("continue", ["0"])[0])), b"")
            self.send_response_only(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    pair = certificate(bench)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*pair)
    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        address = {"server": f"https://{HOST}:{server.server_port}", "certificate-authority": str(pair[0])}
        try:
            yield bench.write("kubeconfig", [{
                "current-context": "bench", "contexts": [{"name": "bench", "context": {"cluster": "bench"}}],
                "clusters": [{"name": "bench", "cluster": address}]}])
        finally:
            server.shutdown()


def serve(bench: Bench, state: Path, review: Json, count: int) -> Usage:
    """Starts `admit serve`, and has it allow `review` so many times over one connection."""
    pair = certificate(bench)
    body = json.dumps(review).encode()
    start = time.perf_counter()
    server = subprocess.Popen([bench.build / "admit", "serve", f"--listen={HOST}:0", "--tls-cert", pair[0],
                               "--tls-key", pair[1], "-p", state], stderr=subprocess.PIPE)
    try:
        port = next(json.loads(line)["port"] for line in server.stderr or () if b'"port"' in line)
        client = HTTPSConnection(HOST, int(port), context=ssl.create_default_context(cafile=pair[0]), timeout=10)
        for _ in range(count):
            client.request("POST", "/validate", body)
            if not json.load(client.getresponse())["response"]["allowed"]:
                raise RuntimeError("the request was denied")
        wall = time.perf_counter() - start
        peak = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]) * 1024
    finally:
        server.kill()
    return Usage(wall, wait_for(server), peak)
