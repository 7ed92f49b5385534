"""Has real Sqoop and HSQLDB 1.8 write tests/fixtures/sqoop again.

After one ./dev interop: LAKEHAND_INTEROP=CACHE/interop python tests/interop/make_metastores.py
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from real_sqoop import Sqoop, environment, fetch_jars

HERE = Path(__file__).resolve().parent
FIXTURES = HERE.parent / "fixtures" / "sqoop"

POSTGRES = ["--connect", "jdbc:postgresql://db.example.com:5432/shop", "--username", "app"]
MYSQL = ["--connect", "jdbc:mysql://db.example.com:3306/shop", "--username", "app"]


def table(name, database=POSTGRES):
    return [*database, "--table", name, "--target-dir", f"/data/{name}"]


def incremental(mode, column, last_value):
    return ["--incremental", mode, "--check-column", column, "--last-value", last_value]


JOBS = {
    "orders_append": ["import", *table("orders"), *incremental("append", "id", "6000000000000001")],
    "events_append": ["import", *table("events"), *incremental("append", "id", "100"), "--as-avrodatafile", "-m", "1"],
    "customers_merge": [
        *["import", *table("customers", MYSQL), "--password", "example", "--merge-key", "id"],
        *incremental("lastmodified", "updated_at", "2021-06-13 10:18:09.123456"),
    ],
    "totals_export": [
        *["export", *POSTGRES, "--table", "totals", "--export-dir", "/data/totals", "--update-key", "day,region"],
        *["--update-mode", "allowinsert", "--input-fields-terminated-by", r"\001"],
        *["--input-null-string", r"\\N", "--input-null-non-string", r"\\N"],
    ],
    "products_hive": [
        *["import", *MYSQL, "--table", "products", "--hive-import", "--hive-overwrite", "--hive-database", "shop"],
        *["--hive-table", "products", "--hive-drop-import-delims"],
    ],
    "legacy_sequence": ["import", *table("legacy"), "--as-sequencefile"],
    "devices_mapped": [
        "import",
        *table("devices"),
        "--map-column-java",
        "id=String,payload=String",
        "--as-parquetfile",
    ],
    "invoices_schema": ["import", *table("invoices"), "--", "--schema", "sales"],
    "codes_setting": ["import", *table("codes"), "--split-by", "code"],
    "items_tabs": [
        *["import", *table("items"), "--columns", "id,name,price", "--fields-terminated-by", r"\t"],
        *["--null-string", r"\\N", "--null-non-string", r"\\N", "-z"],
    ],
    "notes_where": [
        "import",
        *table("notes"),
        "--where",
        "author = 'O''Brien'\nAND path <> 'C:\\users\\new' AND mood = '😀'",
    ],
}

# Sqoop takes -D only before --create.
SETTINGS = {"codes_setting": ["-D", "org.apache.sqoop.splitter.allow_text_splitter=true"]}


def keep(sqoop, name, *suffixes):
    folder = FIXTURES / name
    folder.mkdir(parents=True, exist_ok=True)
    for suffix in suffixes:
        shutil.copy(sqoop.metastore.with_suffix(suffix), folder)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        sqoop = Sqoop(fetch_jars(), Path(scratch) / "home")
        for name, command in JOBS.items():
            sqoop.run("job", *SETTINGS.get(name, []), "--create", name, "--", *command)
        keep(sqoop, "clean", ".script", ".properties")

        subprocess.run([environment() / "bin" / "javac", "-d", sqoop.home, HERE / "CrashMetastore.java"], check=True)
        sqoop.java("CrashMetastore", sqoop.metastore.with_suffix(""), code=137)
        keep(sqoop, "crashed", ".script", ".properties", ".log")

        # Sqoop's own recovery of the crashed files is what Lakehand's must agree with.
        sqoop.run("job", "--list")
        print(*(line for line in sqoop.metastore.read_text().splitlines() if "last.value" in line), sep="\n")


if __name__ == "__main__":
    main()
