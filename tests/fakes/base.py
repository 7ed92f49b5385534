"""What every fake shares: the logs, the faults, and a second port for the test's own client."""

import sys
import threading
import traceback

from fakes.listener import Listener
from fakes.messages import Malformed, Refusal, Reply
from fakes.schedule import Schedule

CUTS = ("cut", "cut-after")


class Fake:
    """A subclass fills in the attributes below and defines identify, authenticate, serve and error_body."""

    READS = WRITES = ()  # operation names
    FAULTS = {}  # name: (status, code, message)
    HEADERS = {}  # sent with every reply

    def __init__(self, port=0, standalone=False):
        self.standalone = standalone
        self.requests, self.writes, self.violations = [], [], []
        self._faults, self._callbacks = Schedule(), Schedule()
        self._crashes = []
        self._lock = threading.RLock()
        self._front = Listener(port, self._respond, for_test=False)
        # Calls to this port need no credentials, are not logged, meet no faults and get whole listings.
        self._back = Listener(0, self._respond, for_test=True)
        self.url = self._front.url

    def __enter__(self):
        self._back.start()
        self._front.start()
        return self

    def __exit__(self, *_):
        self._front.stop()
        self._back.stop()
        if self._crashes:  # The client saw only a 500, and may have retried past it.
            raise self._crashes[0]

    def fail(self, operation, fault, times=1, after=0):
        """Lets `after` calls pass, then fails `times` calls (None: until heal). "*" is any operation."""
        assert fault in (*self.FAULTS, *CUTS), f"unknown fault {fault}"
        self._schedule(self._faults, operation, fault, times, after)

    def before(self, operation, callback, times=1, after=0):
        """Runs callback() once a call has arrived and before it is served. The callback may use the fake."""
        self._schedule(self._callbacks, operation, callback, times, after)

    def heal(self):
        self._faults.clear()

    def calls(self, operation):
        return [request for request in self.requests if request.operation == operation]

    def clear_log(self):
        """Keeps the violations, so that one check at the end of a test sees them all."""
        self.requests.clear()
        self.writes.clear()

    def _schedule(self, schedule, operation, *rule):
        assert operation in ("*", *self.READS, *self.WRITES), f"unknown operation {operation}"
        with self._lock:
            schedule.add(operation, *rule)

    def _respond(self, request):
        try:
            reply = self._admit(request)
        except Refusal as refusal:
            reply = Reply(self.error_body(request, refusal), refusal.status)
            if isinstance(refusal, Malformed) and not request.from_test:
                request.violation = str(refusal)
                self.violations.append(request)
                print(f"{type(self).__name__} refused {request.operation}: {refusal}", file=sys.stderr)
        except Exception as crash:
            traceback.print_exc()
            self._crashes.append(crash)
            reply = Reply({"message": f"The fake failed: {crash!r}"}, 500)
        if request.fault and request.fault.startswith("cut"):
            return None
        request.status = reply.status
        return Reply(reply.body, reply.status, {**self.HEADERS, **reply.headers})

    def _admit(self, request):
        if request.from_test:
            self.identify(request)
            with self._lock:
                return self.serve(request)
        try:
            self.identify(request)
        finally:
            self._log(request)
        with self._lock:
            callback = self._callbacks.due(request.operation)
        if callback:
            callback()  # Outside the lock, since it may call the fake.
        with self._lock:
            self.authenticate(request)
            request.fault = self._faults.due(request.operation)
            if request.fault in self.FAULTS:
                raise Refusal(*self.FAULTS[request.fault])
            return None if request.fault == "cut" else self.serve(request)

    def _log(self, request):
        if not self.standalone:  # Nobody could read it, and it would only grow.
            self.requests.append(request)
            if request.operation in self.WRITES:
                self.writes.append(request)
