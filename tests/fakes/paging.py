"""Hands out listings a page at a time."""

import secrets

from fakes.messages import require


class Pager:
    def __init__(self, fake):
        self.fake = fake
        self.cursors = {}

    def page(self, request, scope, listing, token, limit):
        """Gives one page of listing(), and the next token or None. A token is good only for its own scope."""
        if token is None:
            items, start, number = listing(), 0, 0
        else:
            require(token in self.cursors and self.cursors[token][0] == scope, "Invalid page token")
            _, items, start, number = self.cursors[token]
        size = limit or len(items)
        if not request.from_test:
            size = 0 if self.fake.empty_pages and number % 4 == 1 else min(size, self.fake.page_size)
        following = None
        if start + size < len(items):
            following = f"{secrets.token_hex(8)}+/=="  # Catches a client that does not escape it.
            self.cursors[following] = scope, items, start + size, number + 1
        return items[start : start + size], following
