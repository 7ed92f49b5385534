"""Decides which calls a fault or a callback applies to."""

from dataclasses import dataclass
from typing import Any


@dataclass
class Rule:
    key: Any
    action: Any
    times: int | None
    after: int


class Schedule:
    def __init__(self):
        self.rules = []

    def add(self, key, action, times=1, after=0):
        self.rules.append(Rule(key, action, times, after))

    def due(self, key):
        """Counts one call, and gives the action of the oldest rule that applies to it, if any."""
        action = None
        for rule in self.rules:
            if rule.key not in (key, "*") or rule.times == 0:
                continue
            if rule.after:
                rule.after -= 1
            elif action is None:
                action = rule.action
                if rule.times is not None:
                    rule.times -= 1
        return action

    def clear(self):
        self.rules = []
