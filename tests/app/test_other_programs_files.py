"""A write deletes only the files that it means to, whatever other programs do in the folder meanwhile."""

import itertools
import signal
import threading

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from stalling import stalled

MERGE = ["--merge-key", "id"]
each_layout = pytest.mark.parametrize("load", [[], ["--partition-by", "name"]], ids=["one", "several"], indirect=True)


@pytest.fixture
def load(request, lake, db):
    arguments = ["import", *db.source, "--table", "t", *getattr(request, "param", [])]
    lake.run(*arguments)
    return arguments


def put(path, number):
    path.parent.mkdir(exist_ok=True)
    pq.write_table(pa.table({"id": [number], "name": ["theirs"]}), path)


def ids(lake):
    return sorted(lake.read("t")["id"].to_pylist())


@pytest.mark.parametrize("flags", [["--append"], MERGE], ids=["append", "merge"])
@each_layout
def test_no_file_of_a_busy_neighbour_is_lost(lake, load, flags):
    folder, written, done = lake.location("t"), [], threading.Event()

    def write():
        for number in itertools.count():
            if done.wait(0.001):
                return
            (folder / f"_theirs-{number}").write_text(str(number))
            written.append(number)

    neighbour = threading.Thread(target=write)
    neighbour.start()
    try:
        for _ in range(3):
            lake.run(*load, *flags)
    finally:
        done.set()
        neighbour.join()
    assert sorted(int(file.read_text()) for file in folder.glob("_theirs-*")) == written


def test_an_append_of_one_file_leaves_the_folder_and_its_files_as_they_are(lake, load):
    folder = lake.location("t")
    [old] = folder.glob("*.parquet")
    before = folder.stat().st_ino, old.stat().st_ctime_ns
    lake.run(*load, "--append")
    assert (folder.stat().st_ino, old.stat().st_ctime_ns) == before
    assert ids(lake) == [1, 1, 2, 2]


@pytest.mark.parametrize("step", ["staged", "intended", "published"])
@pytest.mark.parametrize(("flags", "own"), [(["--append"], [1, 1, 2, 2]), (MERGE, [1, 2])], ids=["append", "merge"])
@each_layout
def test_what_others_do_before_recovery_stands(lake, load, step, flags, own):
    folder = lake.location("t")
    for number, name in enumerate(["deleted", "renamed", "replaced"], 10):
        put(folder / f"{name}.parquet", number)
    lake.run(*load, *flags, env={"LAKEHAND_CRASH_AT": step}, code=-signal.SIGKILL)
    (folder / "deleted.parquet").unlink()
    (folder / "renamed.parquet").rename(folder / "final.parquet")
    put(folder / "_next", 20)
    (folder / "_next").rename(folder / "replaced.parquet")
    put(folder / "late" / "added.parquet", 21)
    lake.run("recover")
    assert ids(lake) == [*([1, 2] if step == "staged" else own), 11, 20, 21]
    assert lake.staging() == []


def test_a_file_that_has_the_name_of_a_new_one_is_kept(lake, db, tmp_path):
    load = ["import", *db.sign_in, "--table", "t", "--target-dir", tmp_path / "t", "-m", 1]
    lake.run(*load)
    lake.run(*load, "--append", env={"LAKEHAND_CRASH_AT": "intended"}, code=-signal.SIGKILL)
    (tmp_path / "t" / "part-m-00001").write_text("9,theirs\n")
    assert "Undid" in lake.run("recover").stderr
    assert {file.name: file.read_text() for file in (tmp_path / "t").iterdir()} == {
        "_SUCCESS": "",
        "part-m-00000": "1,a\n2,b\n",
        "part-m-00001": "9,theirs\n",
    }


def test_a_file_that_grows_while_it_is_merged_is_not_dropped(lake, db, tmp_path):
    load = ["import", *db.sign_in, "--table", "t", "--target-dir", tmp_path / "t", "-m", 1]
    lake.run(*load)
    theirs = tmp_path / "t" / "theirs"
    theirs.write_text("1,old\n")
    with stalled(lake, *load, *MERGE, call="fsync", target=".lakehand-") as writer:
        with theirs.open("a") as file:
            file.write("9,late\n")
        assert "has changed" in writer.wake(code=1)
    assert theirs.read_text() == "1,old\n9,late\n"


@pytest.mark.parametrize("elsewhere", [False, True])
def test_a_move_deletes_no_file_that_it_did_not_copy(lake, load, tmp_path, elsewhere):
    folder = lake.location("t")
    target = ["--location", tmp_path / "moved"] if elsewhere else ["--format", "orc"]
    with stalled(lake, "dataset", "move", "t", *target, "--yes", call="fsync", target=".lakehand-") as mover:
        put(folder / "theirs.parquet", 9)
        assert "theirs.parquet" in mover.wake(code=1)
    assert ids(lake) == [1, 2, 9]
