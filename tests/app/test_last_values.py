"""A last value belongs to one selection of one source, and to its data."""

import shutil

import pyarrow.dataset as ds
import pytest

APPEND = ["--incremental", "append", "--check-column", "id"]


def fill(database, first, last, text="old"):
    rows = ", ".join(f"({id}, '{text} {id}')" for id in range(first, last + 1))
    database.run(f"INSERT INTO t VALUES {rows}")


def save(lake, database, *flags, name="j"):
    lake.run("job", "--create", name, "--", "import", *database.source, "--table", "t", *APPEND, *flags)


def ids(table):
    return sorted(table["id"].to_pylist())


def folder(path):
    return ids(ds.dataset(path, format="parquet").to_table())


def run(lake, name="j", dataset="t"):
    lake.run("job", "--exec", name)
    return ids(lake.read(dataset))


def between(first, last):
    return list(range(first, last + 1))


@pytest.fixture
def db(db):
    db.run("DELETE FROM t")
    fill(db, 1, 200)
    return db


@pytest.fixture(params=["pg", "my", "db"])
def source(request):
    database = request.getfixturevalue(request.param)
    if request.param != "db":
        database.run("CREATE TABLE t (id int PRIMARY KEY, name text)")
        fill(database, 1, 200)
    database.empty = lambda: database.run("DELETE FROM t" if request.param == "db" else "TRUNCATE t")
    return database


@pytest.mark.parametrize(("refilled", "runs_between"), [(3, False), (200, False), (300, False), (3, True), (300, True)])
def test_a_refilled_source_is_refused_until_the_job_starts_over(lake, source, refilled, runs_between):
    save(lake, source)
    run(lake)
    source.empty()
    if runs_between:
        assert run(lake) == between(1, 200)
    fill(source, 1, refilled, "new")
    for _ in range(2):
        assert "--start-over j" in lake.error("job", "--exec", "j")
    assert (ids(lake.read("t")), lake.json("job", "--show", "j")["last_value"]) == (between(1, 200), "200")
    lake.run("job", "--start-over", "j")
    assert run(lake) == run(lake) == sorted(between(1, 200) + between(1, refilled))


def test_a_source_that_is_purged_emptied_or_put_back_is_no_error(lake, source):
    save(lake, source)
    run(lake)
    source.run("DELETE FROM t WHERE id <= 150 OR id = 200")
    assert run(lake) == between(1, 200)
    source.empty()
    assert run(lake) == between(1, 200)
    fill(source, 1, 201)
    assert run(lake) == between(1, 201)
    source.empty()
    fill(source, 202, 203)
    assert run(lake) == between(1, 203)


def test_an_update_of_every_row_is_no_refill(lake, source):
    source.run("ALTER TABLE t ADD state int")
    save(lake, source)
    run(lake)
    source.run("UPDATE t SET state = id")
    assert run(lake) == between(1, 200)


def test_an_older_copy_of_a_sqlite_file_is_refused(lake, db, tmp_path):
    save(lake, db)
    shutil.copy(db.path, tmp_path / "older")
    fill(db, 201, 202)
    run(lake)
    shutil.copyfile(tmp_path / "older", db.path)
    assert "older copy" in lake.error("job", "--exec", "j")
    lake.run("job", "--reset-last-value", "j")
    assert run(lake) == between(1, 202)
    fill(db, 201, 201, "new")
    assert run(lake) == sorted([*between(1, 202), 201])


def test_an_older_copy_that_has_grown_again_is_refused(lake, db, tmp_path):
    save(lake, db)
    other = type(db)(shutil.copy(db.path, tmp_path / "other"))
    fill(db, 201, 205)
    run(lake)
    fill(other, 201, 210, "new")
    lake.run("job", "--update", "j", "--", *other.sign_in, "--dataset", "t")
    assert "older copy" in lake.error("job", "--exec", "j")


@pytest.mark.parametrize(
    "mode", [APPEND, ["--incremental", "lastmodified", "--check-column", "at", "--merge-key", "id"]]
)
def test_an_older_copy_of_a_postgresql_database_is_refused(lake, pg, tmp_path, mode):
    older = type(pg)(tmp_path)
    try:
        for database, rows in ((older, 4), (pg, 5)):
            database.run("CREATE TABLE t (id int PRIMARY KEY, at date)")
            database.run(f"INSERT INTO t SELECT g, date '2024-01-01' + g FROM generate_series(1, {rows}) g")
        lake.run("job", "--create", "j", "--", "import", *pg.source, "--table", "t", "--dataset", "t", *mode)
        run(lake)
        lake.run("job", "--update", "j", "--", "--connect", older.url)
        assert "older copy" in lake.error("job", "--exec", "j")
    finally:
        older.drop()


def test_a_row_that_leaves_the_filter_and_comes_back_is_not_new(lake, db):
    save(lake, db, "--where", "name <> 'x'")
    for name in ("first", "x", "back"):
        db.run(f"UPDATE t SET name = '{name}' WHERE id = 200")
        assert run(lake) == between(1, 200)


@pytest.mark.parametrize("flags", [[], ["--where", "name <> 'x'"]])
def test_a_row_that_is_given_a_deleted_rows_key_arrives(lake, db, flags):
    save(lake, db, *flags)
    run(lake)
    db.run("DELETE FROM t WHERE id = 200")
    run(lake)
    db.run("INSERT INTO t (name) VALUES ('takes the same rowid')")
    assert run(lake) == run(lake) == [*between(1, 200), 200]


def test_a_refill_is_seen_through_a_query(lake, db):
    lake.run(
        "job", "--create", "j", "--", "import", *db.source, "--query", "SELECT * FROM t", "--dataset", "t", *APPEND
    )
    run(lake)
    db.run("DELETE FROM t")
    fill(db, 1, 3, "new")
    assert "refilled" in lake.error("job", "--exec", "j")


def test_another_table_into_another_dataset_has_its_own_rows(lake, db):
    db.run("CREATE TABLE u (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO u VALUES (1, 'other')")
    save(lake, db)
    run(lake)
    for _ in range(2):
        lake.run("job", "--exec", "j", "--", "--table", "u", "--dataset", "other")
    assert (ids(lake.read("other")), run(lake)) == ([1], between(1, 200))


def test_a_dataset_knows_which_table_it_was_filled_from(lake, db):
    db.run("CREATE TABLE u (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO u VALUES (1, 'other')")
    save(lake, db, "--dataset", "t")
    run(lake)
    assert lake.run("job", "--update", "j", "--", "--table", "u", "--dataset", "u").stderr == ""
    assert run(lake, dataset="u") == [1]
    lake.run("job", "--update", "j", "--", "--dataset", "t")
    assert "has changed since its last run" in lake.error("job", "--exec", "j")
    lake.run("job", "--update", "j", "--", "--table", "t")
    assert run(lake) == between(1, 200)


@pytest.mark.parametrize("condition", ["id < 100", "id % 2 = 0", "id > 190"])
def test_a_trial_with_another_filter_moves_nothing_and_repeats_nothing(lake, db, condition):
    save(lake, db)
    lake.run("job", "--exec", "j", "--", "--where", condition)
    assert lake.json("job", "--show", "j")["last_value"] is None
    assert run(lake) == between(1, 200)
    fill(db, 201, 210)
    lake.run("job", "--exec", "j", "--", "--where", condition)
    assert lake.json("job", "--show", "j")["last_value"] == "200"
    assert run(lake) == run(lake) == between(1, 210)
    assert "Override its dataset" in lake.error("job", "--exec", "j", "--", "--table", "T", code=2)


@pytest.mark.each_store
def test_overridden_targets_share_a_second_last_value(lake, db, tmp_path):
    save(lake, db)
    lake.run("job", "--exec", "j", "--", "--target-dir", tmp_path / "a")
    db.run("INSERT INTO t VALUES (0, 'late'), (201, 'next')")
    lake.run("job", "--exec", "j", "--", "--target-dir", tmp_path / "trial", "--where", "id > 100")
    lake.run("job", "--exec", "j", "--", "--target-dir", tmp_path / "b")
    assert [folder(tmp_path / name) for name in ("a", "trial", "b")] == [between(1, 200), [201], [0, 201]]
    assert lake.json("job", "--show", "j")["last_value"] == "201"
    assert ids(lake.read(lake.json("job", "--exec", "j")["dataset"])) == between(0, 201)
    assert lake.json("store", "check")["ok"]


def test_a_wider_filter_is_refused_until_the_user_chooses(lake, db):
    save(lake, db, "--where", "id > 100")
    run(lake)
    db.run("DELETE FROM t WHERE id = 150")
    assert "--reset-last-value j" in lake.run("job", "--update", "j", "--", "--where", "id > 50").stderr
    assert "has changed since its last run" in lake.error("job", "--exec", "j")
    lake.run("job", "--update", "j", "--", "--where", "id > 100")
    assert run(lake) == between(101, 200)
    lake.run("job", "--update", "j", "--", "--where", "id > 50")
    lake.run("job", "--reset-last-value", "j")
    assert run(lake) == run(lake) == between(51, 200)


@pytest.mark.parametrize(("choice", "expected"), [("--start-over", [1, *range(1, 201)]), ("--reload", [1])])
def test_another_table_is_refused_until_the_user_chooses(lake, db, choice, expected):
    db.run("CREATE TABLE u (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO u VALUES (1, 'other')")
    save(lake, db, "--dataset", "t")
    run(lake)
    lake.run("job", "--update", "j", "--", "--table", "u")
    assert "has changed since its last run" in lake.error("job", "--exec", "j")
    lake.run("job", choice, "j", "--yes")
    assert run(lake) == expected


@pytest.mark.parametrize("form", ["--as-parquetfile", "--as-textfile"])
@pytest.mark.parametrize("rewind", [["--reset-last-value", "j"], ["--set-last-value", "j", "--", "0"]])
def test_going_back_repeats_no_row_and_keeps_purged_ones(lake, db, rewind, form):
    db.source = [*db.sign_in, form]
    save(lake, db, "--last-value", "50")
    lake.run("job", "--exec", "j")
    db.run("DELETE FROM t WHERE id = 70")
    lake.run("job", *rewind)
    assert [lake.json("job", "--exec", "j")["rows"] for _ in range(2)] == [50, 0]
    assert sorted(int(row[0]) for row in lake.json("dataset", "head", "t", "--limit", 999)["rows"]) == between(1, 200)


def test_going_back_brings_the_rows_of_a_file_that_was_deleted(lake, db):
    save(lake, db)
    run(lake)
    first = set(lake.location("t").glob("*.parquet"))
    fill(db, 201, 205)
    run(lake)
    [second] = set(lake.location("t").glob("*.parquet")) - first
    second.unlink()
    lake.run("job", "--set-last-value", "j", "--", "200")
    assert run(lake) == between(1, 205)


def test_a_folder_that_is_away_is_refused(lake, db, tmp_path):
    save(lake, db)
    run(lake)
    location = lake.location("t")
    location.rename(tmp_path / "away")
    fill(db, 201, 202)
    assert "is gone" in lake.error("job", "--exec", "j")
    assert not location.exists()
    (tmp_path / "away").rename(location)
    assert run(lake) == between(1, 202)


def test_a_late_row_arrives_far_behind_though_the_folder_is_taken_away(lake, db, tmp_path):
    fill(db, 202, 60_000)
    save(lake, db, "--target-dir", tmp_path / "out")
    for rows in ("(60001, 'next')", "(201, 'late')"):
        lake.run("job", "--exec", "j")
        shutil.rmtree(tmp_path / "out")
        db.run(f"INSERT INTO t VALUES {rows}")
    lake.run("job", "--exec", "j")
    assert folder(tmp_path / "out") == [201]


def test_a_reset_does_not_take_keys_from_before_a_start_over_for_delivered(lake, db):
    save(lake, db)
    run(lake)
    db.run("DELETE FROM t")
    fill(db, 1, 2, "new")
    lake.run("job", "--start-over", "j", "--yes")
    run(lake)
    fill(db, 3, 4, "new")
    lake.run("job", "--reset-last-value", "j", "--yes")
    assert run(lake) == run(lake) == sorted(between(1, 200) + between(1, 4))


def test_a_script_may_take_each_runs_folder_away(lake, db, tmp_path):
    save(lake, db, "--target-dir", tmp_path / "out")
    taken = []
    for rows in ("(203, 'next')", "(202, 'late'), (204, 'next')", "(201, 'later')", "(205, 'next')"):
        lake.run("job", "--exec", "j")
        taken += folder(tmp_path / "out")
        shutil.rmtree(tmp_path / "out")
        db.run(f"INSERT INTO t VALUES {rows}")
    assert sorted(taken) == between(1, 204)


@pytest.mark.each_store
def test_a_renamed_job_goes_on_and_its_old_name_is_free(lake, db):
    save(lake, db)
    run(lake)
    lake.run("rename", "job", "j", "k")
    db.run("INSERT INTO t VALUES (0, 'late'), (201, 'next')")
    assert run(lake, "k") == between(0, 201)
    save(lake, db)
    assert "already holds rows" in lake.error("job", "--exec", "j")
    assert run(lake, "k") == between(0, 201)


@pytest.mark.parametrize("name", ["j", "k"])
def test_a_job_that_is_made_again_repeats_no_row(lake, db, name):
    save(lake, db)
    run(lake)
    lake.run("job", "--delete", "j")
    save(lake, db, name=name)
    fill(db, 201, 202)
    assert "last-value" in lake.error("job", "--exec", name)
    lake.run("job", "--reset-last-value", name)
    assert run(lake, name) == between(1, 202)


def test_a_first_run_does_not_repeat_an_earlier_import(lake, db):
    lake.run("import", *db.source, "--table", "t")
    save(lake, db)
    assert "already holds rows" in lake.error("job", "--exec", "j")


def test_two_jobs_may_share_a_dataset(lake, db):
    for name, rest in (("even", 0), ("odd", 1)):
        save(lake, db, "--where", f"id % 2 = {rest}", name=name)
        run(lake, name)
    assert run(lake, "even") == between(1, 200)


def test_a_new_dataset_gets_every_row_and_the_old_one_goes_on(lake, db):
    save(lake, db, "--dataset", "t")
    run(lake)
    lake.run("job", "--update", "j", "--", "--dataset", "other")
    fill(db, 201, 202)
    assert run(lake, dataset="other") == between(1, 202)
    lake.run("job", "--update", "j", "--", "--dataset", "t")
    assert run(lake) == between(1, 202)


def test_a_script_that_moves_the_job_to_a_new_folder_says_so_once(lake, db, tmp_path):
    save(lake, db, "--target-dir", tmp_path / "a", "--new-target-each-run")
    lake.run("job", "--exec", "j")
    db.run("INSERT INTO t VALUES (0, 'late'), (201, 'next')")
    lake.run("job", "--update", "j", "--", "--target-dir", tmp_path / "b")
    lake.run("job", "--exec", "j")
    assert (folder(tmp_path / "a"), folder(tmp_path / "b")) == (between(1, 200), [0, 201])


def test_a_script_that_keeps_the_last_value_itself_gets_late_rows(lake, db, tmp_path):
    flags, last = ["import", *db.source, "--table", "t", *APPEND], "0"
    for name in "abc":
        last = lake.json(*flags, "--target-dir", tmp_path / name, "--last-value", last)["last_value_after"]
        db.run("INSERT INTO t VALUES (202, 'next')" if name == "a" else "INSERT OR IGNORE INTO t VALUES (201, 'late')")
    assert [folder(tmp_path / name) for name in "abc"] == [between(1, 200), [202], [201]]


@pytest.mark.parametrize(("key", "mode"), [("PRIMARY KEY", ["lastmodified", "--append"]), ("", ["append"])])
def test_a_second_trial_repeats_no_row_from_outside_the_jobs_filter(lake, db, key, mode):
    db.run(f"""DROP TABLE t; CREATE TABLE t (id int {key}, at date, v text);
        INSERT INTO t VALUES (1, '2025-01-03', 'a'), (2, '2025-01-0{3 if key else 2}', 'x')""")
    flags = ["--table", "t", "--where", "v <> 'x'", "--check-column", "at", "--incremental", *mode]
    lake.run("job", "--create", "j", "--", "import", *db.source, *flags)
    for _ in range(2):
        run(lake)
        lake.run("job", "--exec", "j", "--", "--where", "v = 'x'")
    assert run(lake) == [1, 2]


def test_one_runs_last_value_hides_no_row_from_the_next(lake, db):
    save(lake, db)
    run(lake)
    fill(db, 201, 203)
    assert lake.json("job", "--exec", "j", "--", "--last-value", "202")["rows"] == 1
    assert run(lake) == run(lake) == between(1, 203)


def test_a_truncated_dataset_is_filled_again(lake, db):
    save(lake, db)
    run(lake)
    lake.run("dataset", "truncate", "t", "--yes")
    assert run(lake) == between(1, 200)


def test_a_first_run_looks_at_rows_of_unknown_origin(lake, db):
    lake.run("import", *db.source, "--query", "SELECT * FROM t WHERE id <= 100", "--dataset", "t")
    save(lake, db, "--dataset", "t")
    assert "already holds rows" in lake.error("job", "--exec", "j")
    db.run("DELETE FROM t WHERE id <= 100")
    assert run(lake) == between(1, 200)


def test_a_job_neither_repairs_nor_reloads_a_dataset_that_it_shares(lake, db):
    for name, rest in (("even", 0), ("odd", 1)):
        save(lake, db, "--where", f"id % 2 = {rest}", name=name)
        run(lake, name)
    for action in (["--verify", "even", "--repair"], ["--reload", "even"]):
        assert '"odd" writes to this dataset too' in lake.error("job", *action, "--yes")
    assert ids(lake.read("t")) == between(1, 200)
