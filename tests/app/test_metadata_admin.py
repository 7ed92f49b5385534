"""History, lineage, grants, files and providers."""

import base64
import csv
import json
import ssl
import subprocess
import threading
import urllib.error
import urllib.request
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from harness import server_port

T = "namespace=default,dataset=t"


def user(lake, entity=T, *flags):
    return lake.json("metadata", "get", entity, *flags)["user"]


def found(lake, *words):
    return [hit["entity"] for hit in lake.json("search", *words)["results"]]


def test_history_revert_and_a_correction_that_outlives_runs(lake, db):
    run = ["import", *db.source, "--table", "t", "--delete-target-dir"]
    lake.run(*run)
    lake.run("metadata", "set", T, "owner=a")
    lake.run("metadata", "set", T, "owner=b")
    lake.run("metadata", "tag", T, "x")
    tagged, second, first, recorded = lake.json("metadata", "history", T)["changes"]
    assert (recorded["action"], second["action"]) == ("record", "edit") and second["user"]
    assert (second["before"]["user"]["properties"], second["after"]["user"]["properties"]) == (
        {"owner": "a"},
        {"owner": "b"},
    )
    assert "changed again" in lake.error("metadata", "revert", first["id"])
    lake.run("metadata", "revert", second["id"])
    assert user(lake) == {"tags": ["x"], "properties": {"owner": "a"}}

    lake.run("metadata", "correct", T, "description=Ours", "row-count=many")
    lake.run(*run)
    system = lake.json("metadata", "get", T, "description", "row-count", "--kind", "property")["system"]
    assert system["properties"] == {"description": "Ours", "row-count": "many"}
    assert "correction" in [change["action"] for change in lake.json("metadata", "history", T)["changes"]]
    assert "cannot be corrected" in lake.error("metadata", "correct", T, "creation-time=0", code=2)
    lake.run("metadata", "drop", T, "--yes")
    lake.run("metadata", "revert", lake.json("metadata", "history", T)["changes"][0]["id"])
    assert user(lake)["tags"] == ["x"]


def test_lineage_and_deleting_objects(lake, db, hive, space, tmp_path):
    dataset = f"namespace={space},dataset=t"
    lake.run(
        "job",
        "--create",
        "j",
        "--",
        "import",
        *db.source,
        "--table",
        "t",
        "--dataset",
        f"{space}.t",
        "--sync-to",
        "hive",
    )
    lake.run("job", "--exec", "j")
    lake.run("dataset", "copy", f"{space}.t", "copy")
    edges = [
        {"from": f"database=sqlite:{db.path},table=t", "job": "j", "to": dataset},
        {"from": dataset, "job": "", "to": f"catalog=hive,table={space}.t"},
        {"from": dataset, "job": "", "to": "namespace=default,dataset=copy"},
    ]
    for entity in (dataset, "job=j"):
        assert lake.json("metadata", "lineage", entity)["edges"] == edges

    lake.run("tablespace", "add", "s", tmp_path / "s")
    for entity in (f"{dataset},field=id", "job=j", "catalog=hive", "tablespace=s", f"namespace={space}", f"{dataset}2"):
        lake.run("metadata", "tag", entity, "marked")
    lake.run("job", "--delete", "j")
    lake.run("catalog", "remove", "hive")
    lake.run("tablespace", "remove", "s")
    lake.run("dataset", "drop", f"{space}.t", "--yes")
    assert found(lake, "marked") == [f"{dataset}2", f"namespace={space}"]
    assert lake.json("metadata", "lineage", dataset)["edges"] == []


def test_grants_limit_results_counts_and_edits(lake, tmp_path):
    a, b, c = "namespace=sales,dataset=a", "namespace=hr,dataset=b", "namespace=hr,dataset=bc"
    for entity, tag in ((a, "open"), (b, "shared"), (c, "secret")):
        lake.run("metadata", "tag", entity, "x", tag)
    lake.run("grant", "add", "group:analysts", "read", "namespace=sales")
    lake.run("grant", "group", "analysts", "reader")
    lake.run("grant", "add", "user:reader", "write", b)
    limited = ["--as", "reader"]
    results = lake.json("search", "x", "--facets", *limited)
    assert (results["total"], results["facets"]["tag"]) == (2, {"x": 2, "open": 1, "shared": 1})
    cursor = lake.json("search", "x", "--limit", 1)["cursor"]
    assert found(lake, "--cursor", cursor) == [c] and found(lake, "--cursor", cursor, *limited) == [a]
    assert found(lake, "x", "-open", *limited) == [b] and found(lake, "x", "--as", "stranger") == []
    assert user(lake, c, *limited)["tags"] == lake.json("metadata", "history", c, *limited)["changes"] == []
    assert lake.json("metadata", "export", tmp_path / "out.jsonl", *limited)["entities"] == 2
    lake.run("metadata", "tag", f"{b},field=f", "y", *limited)
    assert "may not change" in lake.error("metadata", "tag", a, "y", *limited)
    lake.run("grant", "remove", "user:reader", b)
    assert found(lake, "x", *limited) == [a]


@pytest.mark.parametrize("name", ["all.csv", "all.jsonl"])
def test_a_file_round_trips(lake, db, tmp_path, name):
    lake.run("import", *db.source, "--table", "t")
    lake.run("metadata", "set", T, "formula==1+1", "quoted='=x", 'text= é, "two"\nlines ', "empty=")
    lake.run("metadata", "tag", r"report=a\,b", "@here")
    lake.run("metadata", "export", tmp_path / name)
    if name.endswith("csv"):
        with (tmp_path / name).open(encoding="utf-8-sig", newline="") as file:
            assert {row["name"]: row["value"] for row in csv.DictReader(file)}["formula"] == "'=1+1"
    other = ["--store", tmp_path / "other.sqlite"]
    assert "passed over" in lake.run("metadata", "import", tmp_path / name, *other).stderr
    lake.run("metadata", "import", tmp_path / name, "--system", *other)
    for entity in (T, r"report=a\,b"):
        assert lake.json("metadata", "get", entity, *other) == lake.json("metadata", "get", entity)


def test_a_spreadsheets_file_and_a_bad_one(lake, tmp_path):
    file = tmp_path / "edits.CSV"
    rows = 'Kind;Entity;Name;Value\r\n;;;\r\nTAG;dataset=t; pii ;\r\nproperty;dataset=t;owner;"a;b"\r\n'
    file.write_bytes((rows + "label;dataset=t;x;\r\n").encode("utf-16"))
    assert "Line 5: The kind is" in lake.error("metadata", "import", file)
    assert user(lake)["tags"] == []
    file.write_bytes(rows.encode("utf-16"))
    lake.run("metadata", "import", file)
    assert user(lake) == {"tags": ["pii"], "properties": {"owner": "a;b"}}
    (tmp_path / "a.jsonl").write_text('{"entity": "dataset=t", "user": {"properties": {"n": 1}}}')
    assert "Line 1" in lake.error("metadata", "import", tmp_path / "a.jsonl")


def test_metadata_moves_through_every_provider(lake, db, pg):
    lake.run("import", *db.source, "--table", "t")
    lake.run("metadata", "tag", "report=stale", "x")
    index = f"http://127.0.0.1:{server_port('opensearch')}/{uuid.uuid4().hex}"
    url, name = index.rsplit("/", 1)
    targets = [
        ["opensearch", f"--option=url={url}", f"--option=index={name}"],
        ["sql", f"--option=url=postgresql://test@{pg.address}/{pg.name}", f"--option=password_file={pg.password_file}"],
        ["sql"],
    ]
    for step, target in enumerate(targets):
        lake.run("metadata", "copy-to", *target, "--use", "--yes")
        lake.run("metadata", "tag", T, f"step{step}")
        lake.run("metadata", "drop", "report=stale", "--yes")
    assert user(lake)["tags"] == ["step0", "step1", "step2"] and found(lake) == [T]
    [(stored,)] = pg.run("SELECT metadata::json FROM lakehand_metadata.lakehand_entities_v1")
    assert stored["user"]["tags"] == ["step0", "step1"]
    with urllib.request.urlopen(f"{index}/_search?q=tags:step0") as reply:
        assert [hit["_source"]["entity"] for hit in json.load(reply)["hits"]["hits"]] == [T]
    assert "No answer" in lake.error("metadata", "provider", "opensearch", "--option=url=http://127.0.0.1:1")
    assert lake.json("metadata", "provider")["type"] == "sql"


def test_sign_in_and_tls_through_a_proxy(lake, tmp_path):
    """The packaged OpenSearch has no security plugin, so a proxy stands in for it."""
    accepted = ["Basic " + base64.b64encode(b"test:test").decode(), "ApiKey test"]

    class Guard(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            status, answer = 401, b""
            if self.headers["Authorization"] in accepted:
                target = f"http://127.0.0.1:{server_port('opensearch')}{self.path}"
                request = urllib.request.Request(
                    target, body, {"Content-Type": self.headers["Content-Type"]}, method=self.command
                )
                try:
                    reply = urllib.request.urlopen(request)
                except urllib.error.HTTPError as refusal:
                    reply = refusal
                status, answer = reply.status, reply.read()
            self.send_response(status)
            self.send_header("Content-Length", str(len(answer)))
            self.end_headers()
            self.wfile.write(answer)

        do_GET = do_PUT = do_POST = relay

    pem, key = tmp_path / "ca.pem", tmp_path / "key.pem"
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", pem, *subject], check=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Guard) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        choose = ["metadata", "provider", "elasticsearch", f"--option=url=https://127.0.0.1:{server.server_port}"]
        assert "certificate" in lake.error(*choose)
        choose += [f"--option=tls_ca={pem}", f"--option=index={uuid.uuid4().hex}", "--option=username=test"]
        assert "refuses the sign-in" in lake.error(*choose, "--option=password_command=echo wrong")
        assert "never saved" in lake.error(*choose, "--option=password=test", code=2)
        for secret in ("password", "api_key"):
            lake.run(*choose, f"--option={secret}_command=echo test")
            lake.run("metadata", "tag", T, secret)
        assert found(lake, "+password +api_key") == [T]
        server.shutdown()


def test_reverts_of_one_correction_and_of_a_whole_drop(lake, db, tmp_path):
    lake.run("import", *db.source, "--table", "t")
    lake.run("metadata", "export", tmp_path / "old.jsonl")
    lake.run("metadata", "set", f"{T},field=id", "description=The key")
    lake.run("metadata", "correct", T, "row-count=7")
    lake.run("metadata", "correct", T, "format=columnar")
    lake.run("metadata", "revert", lake.json("metadata", "history", T)["changes"][1]["id"])
    lake.run("metadata", "import", tmp_path / "old.jsonl", "--system")
    before = lake.json("metadata", "get", T)
    assert [before["system"]["properties"][key] for key in ("row-count", "format", "corrected")] == [
        "2",
        "columnar",
        "format",
    ]

    lake.run("metadata", "drop", "namespace=default", "--yes")
    lake.run("metadata", "revert", lake.json("metadata", "history", "namespace=default")["changes"][0]["id"])
    assert lake.json("metadata", "get", T) == before and found(lake, "key") == [f"{T},field=id"]


def test_a_grant_does_not_reach_an_earlier_object_of_that_name(lake, db, tmp_path):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t")
    lake.run("job", "--exec", "j")
    lake.run("metadata", "set", T, "salary=secret")
    lake.run("dataset", "drop", "t", "--yes")
    lake.run("job", "--exec", "j")
    lake.run("grant", "add", "user:reader", "write", T)
    lake.run("grant", "add", "user:reader", "read", f"database=sqlite:{db.path}")
    limited = ["--as", "reader"]
    assert "secret" not in lake.run("metadata", "history", T, *limited).stdout
    drop = lake.json("metadata", "history", T)["changes"][1]
    assert "may not revert" in lake.error("metadata", "revert", drop["id"], *limited)
    assert lake.json("metadata", "lineage", "job=j", *limited)["edges"] == []
    lake.run("metadata", "export", tmp_path / "a.jsonl")
    assert "owner" in lake.error("metadata", "import", tmp_path / "a.jsonl", "--system", *limited)


def test_a_file_that_would_lose_something_is_refused(lake, tmp_path):
    (tmp_path / "a.csv").write_text("entity,kind,name,value\nr=a,property,owner\n")
    (tmp_path / "a.jsonl").write_text('\n{"entity": "r=a", "tags": ["lost"], "user": {"tags": ["x"]}}')
    for name in ("a.csv", "a.jsonl"):
        assert "Line 2" in lake.error("metadata", "import", tmp_path / name)
    (tmp_path / "a.csv").write_text("entity, kind, name, value\nr=a, property, owner, sales\n")
    lake.run("metadata", "import", tmp_path / "a.csv")
    assert user(lake, "r=a")["properties"] == {"owner": "sales"}


def test_nothing_is_lost_while_the_provider_is_away(lake, db, pg):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "t")
    url = f"postgresql://test@{pg.address}/{pg.name}"
    lake.run("metadata", "provider", "sql", f"--option=url={url}", f"--option=password_file={pg.password_file}")
    pg.password_file.write_text("wrong")
    assert "takes no other write" in lake.run("job", "--exec", "j").stderr
    assert "Finished" not in lake.run("job", "--delete", "j", code=1).stderr
    pg.password_file.write_text("test")
    assert lake.json("metadata", "get", T)["system"]["properties"]["row-count"] == "2"
    lake.run("job", "--delete", "j")
