"""How an export reads text: by name where there are names, and never a header, a stub or padding as a row."""

import pytest


@pytest.fixture
def export(lake, db, tmp_path):
    """Exports a text as a file of the given name, and gives what the table then holds, or the error."""
    db.run("CREATE TABLE k (id int, name text, price decimal(5,2))")

    def run(name, text, *flags, code=0):
        file = tmp_path / "in" / name
        file.parent.mkdir(exist_ok=True, parents=True)
        file.write_text(text)
        db.run("DELETE FROM k")
        result = lake.run("export", *db.sign_in, "--table", "k", "--export-dir", tmp_path / "in", *flags, code=code)
        file.unlink()
        rows = db.connection.execute("SELECT * FROM k").fetchall()
        assert code == 0 or rows == []
        return result.stderr if code else rows

    return run


def test_a_text_dataset_goes_by_name_or_is_refused(lake, db):
    db.run("""CREATE TABLE p (id int, first text, last text); INSERT INTO p VALUES (1, 'Ada', 'Byron');
        CREATE TABLE k (id int, last text, first_name text)""")
    lake.run("import", *db.sign_in, "--table", "p")
    export = ["export", *db.sign_in, "--table", "k", "--dataset", "p"]
    assert '"first"' in lake.error(*export)
    assert '"first_name"' in lake.error(*export, "--columns", "id,last,first_name")
    lake.run(*export, "--columns", "id,first_name,last")
    lake.run(*export, "--columns", "last,id")
    assert db.connection.execute("SELECT * FROM k").fetchall() == [(1, "Byron", "Ada"), (1, "Byron", None)]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_csv_goes_by_its_header(export, name):
    text = 'Name;price;id\n"007";2.50;1\n"b;""c""";;2\n;;\n'
    assert export(name, text) == [(1, "007", 2.5), (2, 'b;"c"', None)]
    assert export(name, "name\nAda\n") == [(None, "Ada", None)]


def test_csv_without_a_header_loses_its_quotes_and_sqoops_text_does_not(export):
    assert export("a.csv", '1,"Ada",null\n') == [(1, "Ada", None)]
    assert export("part-m-00000", '1,"Ada",null\n') == [(1, '"Ada"', None)]
    assert export("part-m-00000", "name\nAda\n", "--columns", "name") == [(None, "name", None), (None, "Ada", None)]


def test_a_line_that_may_be_a_header_is_not_guessed_at(export):
    text, columns = "Vorname\nAda\n", ["--columns", "name"]
    assert "--header" in export("a.csv", text, *columns, code=1)
    assert export("a.csv", text, *columns, "--header", "yes") == [(None, "Ada", None)]
    assert export("a.csv", text, *columns, "--header", "no") == [(None, "Vorname", None), (None, "Ada", None)]


@pytest.mark.parametrize("name", ["a.jsonl", "part-r-00000", "price=2.5/a.json"])
def test_json_lines_go_by_their_keys(export, name):
    price = "" if "=" in name else ', "price": 2.5'
    text = f'{{"name": "2024-01-01T10:00:00Z", "id": 1{price}}}\n'
    assert export(name, text) == [(1, "2024-01-01T10:00:00Z", 2.5)]


@pytest.mark.parametrize(("name", "header"), [("a.csv", ""), ("a.txt", ""), ("a.csv", "id,name,price\n")])
def test_a_short_line_is_a_bad_record_and_padding_is_none(export, name, header):
    text = header + "1,Ada,2.50\n2,Bob\n,,\n"
    assert f"line {3 if header else 2}: It has 2 fields" in export(name, text, code=1)
    assert export(name, text, "--max-rejects", "1") == [(1, "Ada", 2.5)]


def test_sqoops_short_and_empty_lines_are_rows(export):
    assert export("part-m-00000", "2,Bob\n", "--sqoop-types") == [(2, "Bob", None)]
    nulls = ["--input-null-string", "", "--input-null-non-string", ""]
    assert export("part-m-00000", ",,\n", *nulls) == [(None, None, None)]


def test_a_datasets_older_files_may_lack_a_column_but_no_single_line(lake, db):
    append = ["import", *db.sign_in, "--table", "t", "--append", "-m", "1"]
    lake.run(*append)
    db.run("DELETE FROM t; ALTER TABLE t ADD more text; INSERT INTO t VALUES (3, 'c', 'x'), (4, 'd', 'y')")
    lake.run(*append)
    db.run("DELETE FROM t")
    export = ["export", *db.sign_in, "--table", "t", "--dataset", "t"]
    lake.run(*export)
    assert db.connection.execute("SELECT more FROM t").fetchall() == [(None,), (None,), ("x",), ("y",)]
    db.run("DELETE FROM t")
    max(lake.location("t").glob("part-*")).write_text("3,c,x\n4,d;y\n")
    assert "line 2: It has 2 fields" in lake.run("dataset", "refresh", "t", code=1).stderr
    assert "line 2: It has 2 fields" in lake.run(*export, code=1).stderr
