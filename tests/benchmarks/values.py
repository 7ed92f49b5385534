"""Compares an output with its source: PostgreSQL and DuckDB each sum a hash of every row's text."""

import sys
from functools import cache

import duckdb


def columns_of(pg, table):
    return pg.run(
        "SELECT attname, format_type(atttypid, atttypmod) FROM pg_attribute "
        f"WHERE attrelid = '{table}'::regclass AND attnum > 0 ORDER BY attnum"
    )


def row_hash(texts):
    marked = ", ".join(f"coalesce({text}, '<null>')" for text in texts)
    return f"substr(md5(concat_ws('|', {marked})), 1, 15)"


def text_of(name, kind, ignores_spacing):
    return f"replace({name}::text, ' ', '')" if kind == "jsonb" and ignores_spacing else f"{name}::text"


def table_digest(pg, table, ignores_spacing=False):
    texts = [text_of(name, kind, ignores_spacing) for name, kind in columns_of(pg, table)]
    return pg.run(f"SELECT count(*), sum(('x' || {row_hash(texts)})::bit(60)::int8) FROM {table}")


source_digest = cache(table_digest)


def changes_in(pg, table, folder):
    """How the Parquet under a folder differs from the table, in words. Empty if it is exact."""
    files = f"read_parquet('{folder}/**/*.parquet', hive_partitioning = true)"
    stored = {name: kind for name, kind, *_ in duckdb.sql(f"DESCRIBE FROM {files}").fetchall()}
    columns, changes = [], set()
    for name, kind in columns_of(pg, table):
        value = name
        if kind.startswith("numeric") and not stored[name].startswith("DECIMAL"):
            changes.add(f"decimals become {stored[name]}")
        if kind == "date" and stored[name] != "DATE":
            changes.add(f"dates become {stored[name]}")
            value = f"epoch_ms({name})" if stored[name] == "BIGINT" else name
        columns.append((f"{value}::{kind}" if kind.startswith(("numeric", "date")) else value, kind))

    def matches(ignores_spacing):
        texts = [text_of(value, kind, ignores_spacing) for value, kind in columns]
        digest = duckdb.sql(f"SELECT count(*), sum(('0x' || {row_hash(texts)})::int8) FROM {files}").fetchall()
        return digest == source_digest(pg, table, ignores_spacing)

    if not matches(False):
        changes.add("JSON is spaced anew" if matches(True) else "VALUES DIFFER")
    return sorted(changes)


def require_exact(pg, table, folder):
    if changes := changes_in(pg, table, folder):
        sys.exit(f"Lakehand's copy of {table} is not exact: {', '.join(changes)}")
