"""An alert is kept until its recipient has taken it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from harness import wait_until
from stores import sql, url_of

pytestmark = pytest.mark.each_store


@pytest.fixture(autouse=True)
def failing_job(lake, db):
    lake.run("job", "--create", "j", "--", "import", *db.source, "--table", "missing")
    lake.run("schedule", "set", "j", "--cron", "@yearly", "--overdue-after", 0)
    sql(url_of(lake), "UPDATE {schedules} SET next_at = 1")


@pytest.fixture
def webhook():
    """Answers with what its `answer` gives, and keeps the events that it took."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if (status := server.answer()) == 204:
                server.taken.append(alert["event"])
            self.send_response(status)
            self.end_headers()

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.taken, server.url = [], f"http://127.0.0.1:{server.server_port}/"
        server.handle_error = lambda request, address: None
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def is_waiting(lake):
    [(firing,)] = sql(url_of(lake), "SELECT firing FROM {schedules}")
    return json.loads(firing)["deliveries"] != []


def test_only_the_recipient_that_failed_is_told_again(lake, webhook, tmp_path):
    lake.run("schedule", "set", "j", "--webhook", webhook.url, "--alert-command", f"echo told >>{tmp_path}/told")
    webhook.answer = lambda: 503
    assert "will be tried again" in lake.run("scheduler", "--once", code=1).stderr
    webhook.answer = lambda: 204
    wait_until(lambda: lake.run("scheduler", "--once") and not is_waiting(lake), seconds=20)
    assert (webhook.taken, (tmp_path / "told").read_text()) == (["failed"], "told\n")


def test_the_alert_of_a_killed_scheduler_waits_for_one_that_has_its_recipient(lake, webhook):
    def kill():
        first.kill()
        return 503

    webhook.answer = kill
    with lake.start("scheduler", "--webhook", webhook.url) as first:
        first.communicate(timeout=60)
    webhook.answer = lambda: 204
    lake.run("scheduler", "--once")
    for _ in range(2):
        lake.run("scheduler", "--once", "--webhook", webhook.url)
    assert webhook.taken == ["failed"]
