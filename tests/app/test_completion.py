"""Presses Tab in real shells."""

import shlex
import shutil
import socket
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from harness import ROOT, Lakehand, program, server_port
from stores import connect, shared_url
from terminal import Terminal

ODD_JOB = "odd $(touch x) 'job': \"é\"!"

# Each shell prints its line on Ctrl-T, and then clears it.
SHELLS = {
    "bash": (
        ["bash", "--norc", "--noprofile"],
        r"""source <(lakehand completion bash)
        show() { printf '<<%s>>' "$READLINE_LINE"; READLINE_LINE=; }; bind -x '"\C-t": show'""",
    ),
    "zsh": (
        ["zsh", "-f"],
        """autoload compinit; compinit -u -D; source <(lakehand completion zsh)
        show() { printf '<<%s>>' "$BUFFER"; BUFFER=; }; zle -N show; bindkey -e; bindkey '^T' show""",
    ),
    "zsh from fpath": (
        ["zsh", "-f"],
        """mkdir -p functions; lakehand completion zsh > functions/_lakehand; fpath=($PWD/functions $fpath)
        autoload compinit; compinit -u -D
        show() { printf '<<%s>>' "$BUFFER"; BUFFER=; }; zle -N show; bindkey -e; bindkey '^T' show""",
    ),
}


@pytest.fixture(scope="module")
def sample(furnished_lake):
    lake = furnished_lake
    lake.run("dataset", "create", "plain")
    lake.run("job", "--create", ODD_JOB, "--", "export", "--connect", "shop", "--table", "t", "--dataset", "plain")
    (lake.home / "my backup.db").touch()
    return lake


@contextmanager
def interactive(lake, name):
    command, setup = SHELLS[name]
    (lake.home / "setup").write_text(setup + "\nPS1=ready:\n")
    path = f"{Path(program('lakehand')).parent}:{lake.env['PATH']}"
    env = {**lake.env, "PATH": path, "HOME": str(lake.home), "TERM": "xterm", "INPUTRC": "/dev/null"}
    with Terminal(command, env, columns=200, cwd=lake.home) as terminal:
        terminal.type("source ./setup\n")
        terminal.read_until("ready:")
        yield terminal


@pytest.fixture(scope="module", params=SHELLS)
def shell(request, sample):
    with interactive(sample, request.param) as terminal:
        yield terminal


def after_tab(shell, typed):
    shell.type(f"lakehand {typed}\t\x14")
    shell.read_until("<<")
    return shlex.split(shell.read_until(">>"))[1:]


@pytest.mark.parametrize(
    ("typed", "last"),
    [
        ("tables", "tablespace"),
        ("--json dataset he", "head"),
        ("import --as-parq", "--as-parquetfile"),
        ("dataset list --js", "--json"),
        ("import --incremental la", "lastmodified"),
        ("import --incremental=la", "--incremental=lastmodified"),
        ("catalog add c --type big", "bigquery"),
        ("dataset copy a b --format pa", "parquet"),
        ("grant add user:ada wr", "write"),
        ("job --create j -- exp", "export"),
        ("job --create j -- export --update-k", "--update-key"),
        ("job --exec sample_orders -- --split", "--split-by"),
        ("job --exec sample_o", "sample_orders"),
        ("runs ni", "nightly"),
        ("workflow run ", "nightly"),
        ("dataset head --limit 3 sample.o", "sample.orders"),
        ("dataset head pl", "plain"),
        ("sync --dataset sample.orders,sample.p", "sample.orders,sample.products"),
        ("sync --catalog ", "hive"),
        ("namespace drop s", "sample"),
        ("import --tablespace a", "archive"),
        ("eval --connect ", "shop"),
        ("metadata get namespace=sample,dataset=o", "namespace=sample,dataset=orders"),
        ("store restore my", "my backup.db"),
        ("import --password-file=my", "--password-file=my backup.db"),
        ("dataset create my", "my"),
        ("--store absent.sqlite job --exec sample_o", "sample_o"),
        ("--store ~/store.sqlite job --exec sample_o", "sample_orders"),
    ],
)
def test_tab_finishes_the_word(shell, typed, last):
    assert after_tab(shell, typed)[-1] == last


@pytest.mark.parametrize("begun", ["od", r"odd\ ", "'odd ", '"odd '])
def test_a_name_is_quoted_for_the_shell(shell, sample, begun):
    shell.type(f"lakehand job --show {begun}\t\n")
    shell.read_until(f"Job: {ODD_JOB}")
    shell.read_until("ready:")
    assert not (sample.home / "x").exists()


def candidates(lake, line, **options):
    result = lake.run("__complete", "zsh", stdin=f"lakehand {line}", **options)
    assert result.stderr == ""
    return [line.split(":")[0] for line in result.stdout.splitlines()[2:]]


def test_a_saved_job_has_the_flags_of_its_tool(sample):
    assert candidates(sample, f"job --exec {shlex.quote(ODD_JOB)} -- --update-") == ["--update-key", "--update-mode"]
    assert candidates(sample, "job --exec sample_orders -- --update-") == []


def test_the_hidden_command_is_not_offered(lake):
    assert "import" in candidates(lake, "") and "__complete" not in candidates(lake, "")
    assert "__complete" not in lake.run("--help").stdout


def test_no_store_is_created(lake, tmp_path):
    url = shared_url()
    fresh = Lakehand(tmp_path / "fresh")
    assert candidates(fresh, "job --exec ") == candidates(fresh, f"--store '{url}' job --exec ") == []
    assert not fresh.home.exists()
    with closing(connect(url)) as store:
        assert store.execute("SELECT current_schema()").fetchone() == (None,)


def test_no_store_is_migrated(tmp_path):
    old = Path(shutil.copy(ROOT / "tests" / "fixtures" / "store-v4.sqlite", tmp_path))
    before = old.read_bytes()
    lake = Lakehand(tmp_path / "home", str(old))
    assert "default" in candidates(lake, "namespace drop ")
    assert candidates(lake, "workflow run ") == []
    assert old.read_bytes() == before


def test_no_password_is_asked_for(tmp_path):
    url = f"postgresql://test@127.0.0.1:{server_port('postgres')}/postgres"
    for store in (url, f"{url}?password_command=touch%20asked"):
        assert candidates(Lakehand(tmp_path / "home", store), "job --exec ", cwd=tmp_path) == []
    assert not (tmp_path / "asked").exists()


def test_a_silent_server_is_given_up_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        lake = Lakehand(tmp_path / "home", f"postgresql://u:p@127.0.0.1:{silent.getsockname()[1]}/db")
        # Had it waited for the connection's own time-out, it would have gone on to print a heading.
        assert lake.run("__complete", "bash", stdin="lakehand job --exec ").stdout == ""
        assert candidates(lake, "dataset he") == ["head"]
