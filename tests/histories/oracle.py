"""What a job's definition asks of its next run, worked out from the source's rows alone.

It knows more than a job can: `birth` tells a new row from an edited one. Where no reader of the source could tell the
two apart, the row is optional.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

NEWEST = 64  # How many of the newest rows tell whether a source was refilled.


@dataclass
class Sight:
    """The source as a run finds it."""

    rows: list  # Those that pass the run's filter.
    table: list  # All of them.
    replacements: int
    is_trial: bool  # Whether the filter is another than the job's.

    @cached_property
    def versions(self):
        return {row["version"] for row in self.table}


@dataclass
class Due:
    rows: list = field(default_factory=list)
    optional: list = field(default_factory=list)
    inherited: list = field(default_factory=list)  # Optional, since the dataset has them from before a start-over.
    excuses: set = field(default_factory=set)  # The reasons for which the run may refuse instead.


class Oracle:
    """Follows one last value."""

    def __init__(self, job, check, shows_truncation):
        self.job, self.check, self.shows_truncation = job, check, shows_truncation
        self.floor = None  # A last value given by hand.
        self.undated = set()  # The births of the rows that had no check value then.
        self.is_reset = False
        self.was_reset = False  # At any time.
        self.was_started_by_hand = False  # Before the reset.
        self.replacements = 0
        self.last_peak = []
        self.held = {}  # For each identity, the row that was last delivered.
        self.births = set()  # Of the rows delivered.
        self.versions = Counter()  # Of the rows delivered and, with no key, of the edits passed over.
        self.delivered = Counter()  # The first of those.
        self.passed_over = Counter()  # The second, until a reset.
        self.seen = {}  # For each identity, the row as it was last seen.
        self.present = []  # The rows that were there at the last run.
        self.overwritten = set()  # With no key, versions that a run found others in place of. They can be put back.
        self.shadowed = set()  # Whole numbers below its greatest that left a query, behind which no job can look.
        self.deleted = set()  # Delivered keys that a run found gone from the table, just after one had seen them.
        self.hidden = set()  # Those that left the filter first, and which no run of the job need look for.
        self.missed = set()  # The hidden ones that were later gone from the table too.

    def start_at(self, value, rows):
        self.floor = value
        self.undated = {row["birth"] for row in rows if row[self.check] is None}

    def reset(self):
        """From here on, the job goes by what it has really delivered."""
        self.was_started_by_hand, self.floor, self.undated, self.is_reset = self.floor is not None, None, set(), True
        self.was_reset = True
        self.passed_over, self.versions = self.versions - self.delivered, self.delivered.copy()

    def identity(self, row):
        return row.pick(self.job.key or ["birth"])

    def is_behind(self, row):
        value = row[self.check]
        if self.floor is None or value is None:
            return False
        return value <= self.floor if self.job.mode == "append" else value < self.floor

    def due(self, sight, dataset):
        """`dataset` has the rows in the run's target."""
        due = Due()
        rows = [row for row in sight.rows if not self.is_behind(row)]
        is_replaced = sight.replacements != self.replacements and not self.is_reset
        # A database that does not show a truncation leaves only the rows to go by, and one row proves nothing.
        looks_replaced = self.job.mode == "append" and (
            is_replaced and self.have_newest_changed(rows, 1)
            if self.shows_truncation
            else self.have_newest_changed(rows, 2) and not self.is_reset
        )
        has_fallen = self.has_fallen(sight.rows) and not self.is_reset
        if looks_replaced or (has_fallen and (is_replaced or self.are_newest_gone(rows))):
            due.excuses.add("refilled")
        is_evident = is_replaced and not sight.is_trial and (self.shows_truncation or looks_replaced)
        if is_evident and self.job.mode == "append" and not (self.shows_truncation and looks_replaced):
            is_evident = not self.looks_updated(rows)
        if is_replaced and self.job.mode == "append" and self.shows_truncation and not self.looks_updated(rows):
            due.excuses.add("refilled")
        if is_replaced and self.job.mode == "append" and self.have_names_changed_hands(rows):
            due.excuses.add("refilled")
        # An older copy has its rows' versions, but not what a later column gave them.
        is_older_copy = is_replaced and any(row["version"] in self.versions for row in rows)
        if is_older_copy and self.job.mode == "append" and set(rows).isdisjoint(self.newest()) and self.newest():
            due.excuses.add("refilled")
        if self.is_reset and self.was_started_by_hand and self.job.mode != "merge" and not self.job.reads_check:
            due.excuses.add("unknown rows")
        if not self.job.key:
            self.compare_whole_rows(rows, sight, is_evident, due)
        elif self.job.mode == "append":
            self.compare_keys(rows, sight, is_evident, due, dataset)
        else:
            self.compare_versions(rows, due, dataset)
            due.optional += [row for row in sight.rows if self.is_behind(row) and self.identity(row) in self.held]

        def may_be_older(row):
            return row["birth"] in self.undated and (row[self.check] is None or self.job.mode == "append")

        due.optional += filter(may_be_older, due.rows)
        due.rows = [row for row in due.rows if not may_be_older(row)]
        if self.was_reset and self.job.mode != "merge":
            due.inherited = [row for row in due.rows if row in dataset and row["version"] not in self.delivered]
            due.rows = [row for row in due.rows if row not in due.inherited]
            due.optional += due.inherited
        return due

    def compare_keys(self, rows, sight, is_evident, due, dataset):
        copied = {row["version"] for row in dataset}
        for row in rows:
            key = self.identity(row)
            is_new = row["birth"] not in self.births
            if key not in self.held:
                due.rows.append(row)
            elif key in self.deleted:
                if not self.present:
                    due.excuses.add("refilled")
                if is_new or row["version"] not in copied:  # To put a row back is an insert too.
                    due.rows.append(row)
                elif row not in dataset:  # The table has gained a column since.
                    due.optional.append(row)
            elif is_new and is_evident and self.seen[key]["birth"] != row["birth"]:
                due.rows.append(row)
                due.excuses.add("refilled")
            elif is_new or key in self.missed:
                due.optional.append(row)

    def compare_versions(self, rows, due, dataset):
        copied = {row["version"] for row in dataset}
        present = set(map(self.identity, self.present))
        for row in rows:
            key = self.identity(row)
            old = self.held.get(key)
            has_changed = old is None or old[self.check] != row[self.check]
            is_new = has_changed or (key not in present and self.seen[key]["birth"] != row["birth"])
            if self.job.mode == "merge" or row["version"] not in self.versions:
                (due.rows if is_new else due.optional).append(row)
            elif has_changed or row != self.seen[key] or (key not in present and row["version"] not in copied):
                # An older version is back, a new column has filled the row, or the target is a trial's.
                due.optional.append(row)

    def compare_whole_rows(self, rows, sight, is_evident, due):
        before, now = self.by_check(self.present), self.by_check(rows)
        for value, found in now.items():
            vanished = [row for row in before[value] if row["version"] not in sight.versions]
            edited = Counter(row["birth"] for row in vanished)
            known = Counter({row["version"]: self.versions[row["version"]] for row in found})
            unknown = [row for row in found if not take(known, row["version"])]
            due.optional += [row for row in found if row["version"] in self.overwritten and row not in before[value]]
            new = []
            for row in unknown:
                if not take(edited, row["birth"]):
                    new.append(row)
                elif self.job.mode == "versions":
                    due.optional.append(row)
            if (unknown if sight.is_trial else new) and {row["version"] for row in before[value]} - {
                row["version"] for row in found
            }:
                due.excuses.add("edited and new")
            looks_edited = len(unknown) <= len(vanished)
            if new and looks_edited and is_evident:
                due.excuses.add("refilled")
            for row in new:
                old = self.seen.get(self.identity(row))
                was_hidden = old and self.place(old) == value and old["version"] != row["version"]
                was_hidden = was_hidden or row["version"] in self.passed_over or value in self.shadowed
                (due.optional if was_hidden or (looks_edited and not is_evident) else due.rows).append(row)

    def place(self, row):
        return row[self.check] if is_dated(row[self.check]) else None

    def by_check(self, rows):
        groups = defaultdict(list)
        for row in rows:
            groups[self.place(row)].append(row)
        return groups

    def newest(self):
        dated = [row for row in self.present if is_dated(row[self.check])]
        return sorted(dated, key=lambda row: row[self.check], reverse=True)[:NEWEST]

    def peak(self, rows):
        """The greatest check value that is not in the future, in a list."""
        return sorted(row[self.check] for row in rows if is_past(row[self.check]))[-1:]

    def has_fallen(self, rows):
        return [] < self.peak(rows) < self.last_peak

    def are_newest_gone(self, rows):
        names = self.job.key or ["version"]
        return {row.pick(names) for row in rows}.isdisjoint(row.pick(names) for row in self.newest())

    def have_newest_changed(self, rows, least):
        names = self.job.key or [self.check]
        places, versions = {row.pick(names) for row in rows}, {row["version"] for row in rows}
        remaining = [row for row in self.newest() if row.pick(names) in places]
        return len(remaining) >= least and not any(row["version"] in versions for row in remaining)

    def have_names_changed_hands(self, rows):
        names = self.job.key or [self.check]
        taken = {row.pick(names) for row in self.held.values()}
        return any(row.pick(names) in taken and row["birth"] not in self.births for row in rows)

    def looks_updated(self, rows):
        """Whether the newest rows keep a third of their columns, as after an update."""
        names = self.job.key or [self.check]
        now = {row.pick(names): row for row in rows}
        pairs = [(row, now[row.pick(names)]) for row in self.newest() if row.pick(names) in now]
        columns = {name for old, new in pairs for name in old | new if self.job.reads_check or name != self.check}
        changed = {name for name in columns if any(old[name] != new[name] for old, new in pairs)}
        kept = {name for name in columns if len({old[name] for old, _ in pairs}) > 1} - changed - {*names, self.check}
        return bool(pairs) and len(changed) <= 2 * len(kept)

    def note(self, sight, arrived):
        """Takes in a run that succeeded."""
        self.held |= {self.identity(row): row for row in arrived}
        self.births |= {row["birth"] for row in arrived}
        self.delivered.update(row["version"] for row in arrived)
        rows = [row for row in sight.rows if not self.is_behind(row)]
        if self.job.key:
            rows = arrived if sight.is_trial else [row for row in rows if self.identity(row) in self.held]
        self.versions |= Counter(row["version"] for row in (arrived if self.job.key else rows))
        self.seen |= {self.identity(row): row for row in rows}
        back = {self.identity(row) for row in sight.rows if not self.is_behind(row)}
        self.deleted -= back
        self.hidden -= back
        self.missed -= back
        if sight.is_trial:  # It cannot see what is gone.
            names = self.job.key or ["birth", self.check]
            found = {row.pick(names) for row in rows}
            self.present = [row for row in self.present if row.pick(names) not in found] + rows
        else:
            if (peak := self.peak(sight.rows)) or self.is_reset:  # An emptied source is judged once it has rows again.
                self.last_peak, self.replacements = peak, sight.replacements
            in_table, chosen = set(map(self.identity, sight.table)), set(map(self.identity, rows))
            gone = set(map(self.identity, self.present)) - chosen
            self.deleted |= gone - in_table
            self.hidden |= gone & in_table
            self.missed |= self.hidden - in_table
            if self.job.is_query and self.job.mode == "append":
                left = {row[self.check] for row in self.present if row["version"] not in sight.versions}
                self.shadowed |= {value for value in left if isinstance(value, int) and [value] <= peak}
                self.shadowed -= {row[self.check] for row in rows}
            changed = {self.place(row) for row in set(rows) - set(self.present)}
            self.overwritten |= {row["version"] for row in self.present if self.place(row) in changed} - sight.versions
            self.present, self.is_reset = rows, False


def is_dated(value):
    """Some times stand for "never" or "always"."""
    return (
        date(1753, 1, 1).toordinal() <= value.toordinal() < date.max.toordinal()
        if isinstance(value, date)
        else value is not None
    )


def is_past(value):
    return value is not None and (not isinstance(value, date) or value.toordinal() <= date.today().toordinal())


def take(counter, item):
    counter[item] -= 1
    return counter[item] >= 0
