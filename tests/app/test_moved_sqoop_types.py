"""A job with Sqoop's types goes on with the types that its dataset has, whatever format that is moved to."""

from datetime import date
from decimal import Decimal

import pyarrow.dataset as ds
import pytest

AS_SQOOP = [{"id": 1, "day": 86_400_000, "total": "1.50"}, {"id": 2, "day": 172_800_000, "total": "2.50"}]
AS_SOURCE = [{"id": n, "day": date(1970, 1, 1 + n), "total": Decimal(f"{n}.50")} for n in (1, 2)]


@pytest.mark.parametrize(
    ("flag", "form", "expected"),
    [
        ("--as-parquetfile", "orc", AS_SQOOP),
        ("--as-avrodatafile", "csv", [{**row, "total": float(row["total"])} for row in AS_SQOOP]),
        ("--as-textfile", "parquet", AS_SOURCE),
    ],
    ids=["orc", "csv", "parquet"],
)
def test_the_next_run_adds_rows_like_the_moved_ones(lake, pg, flag, form, expected):
    pg.run("CREATE TABLE t (id int PRIMARY KEY, day date, total numeric(5, 2))")
    pg.run("INSERT INTO t VALUES (1, '1970-01-02', 1.5)")
    flags = ["--table", "t", flag, "--sqoop-types", "--incremental", "append", "--check-column", "id"]
    lake.run("job", "--create", "j", "--", "import", *pg.sign_in, *flags)
    lake.run("job", "--exec", "j")
    lake.run("dataset", "move", "t", "--format", form, "--yes")
    pg.run("INSERT INTO t VALUES (2, '1970-01-03', 2.5)")
    lake.run("job", "--exec", "j")
    assert ds.dataset(lake.location("t"), format=form).to_table().sort_by("id").to_pylist() == expected
