"""The command line, as a user's shell would run it."""

import os
import pty
import re
import shlex
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import pqneon
from pqneon import cli, research

PROGRAM = [sys.executable, "-m", "pqneon"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty folder, but for a message and a key pair."""
    monkeypatch.setenv("PYTHONPATH", str(Path(pqneon.__file__).parents[1]))
    monkeypatch.chdir(tmp_path)
    key = pqneon.ML_DSA_65.from_seed(bytes(32))
    Path("key").write_bytes(key.to_pem())
    Path("pub").write_bytes(key.public_key().to_pem())
    Path("message").write_bytes(b"release 1.4")


@pytest.fixture
def run(capfd):
    """Runs a command in this process, checks its status, and returns what it said."""

    def run(command, status=0):
        try:
            found = cli.main(shlex.split(command))
        except SystemExit as stop:
            found = stop.code
        out, err = capfd.readouterr()
        assert (found, err.count("\n")) == (status, int(status != 0)), err
        return err or out

    return run


def mode(path):
    return stat.S_IMODE(os.stat(path).st_mode)


def test_signing_a_release(run):
    run("keygen -o new --public new.pub")
    assert pqneon.load_private_key(Path("new").read_bytes()).scheme is pqneon.ML_DSA_65
    assert (mode("new"), mode("new.pub")) == (0o600, mode("message"))
    assert run("pubkey -k new") == Path("new.pub").read_text()
    run("sign message -k new --context v1")
    assert "Good ML-DSA-65" in run("verify message -k new.pub --context v1")
    assert "bad signature" in run("verify message -k new.pub", 1)
    run("verify message -k pub --context v1", 1)
    run("verify message -k pub -s /dev/zero", 1)
    run("verify message -k pub -s /dev/null", 1)


def test_signatures_are_hedged_unless_asked(run):
    for name, option in zip("abcd", ["", "", "--deterministic", "--deterministic"], strict=True):
        run(f"sign message -k key -o {name} {option}")
    a, b, c, d = (Path(name).read_bytes() for name in "abcd")
    assert a != b != c == d


def test_exchanging_a_secret(run):
    run("keygen ml-kem-768 -o kem --public kem.pub --der")
    run("encapsulate -k kem.pub -o ciphertext --secret sent")
    run("decapsulate ciphertext -k kem -o received")
    assert Path("sent").read_bytes() == Path("received").read_bytes()
    assert (mode("sent"), mode("received"), os.path.getsize("sent")) == (0o600, 0o600, 32)
    assert "1088 bytes for ML-KEM-768, not 11" in run("decapsulate message -k kem -o other", 2)
    assert "over the 1088 bytes" in run("decapsulate /dev/zero -k kem -o other", 2)
    assert "not for signatures" in run("sign message -k kem", 2)


def test_research_schemes_need_their_flag(run):
    assert "needs --research" in run("keygen dilithium2 -o old", 2)
    run("keygen dilithium2 -o old --research")
    assert "needs --research" in run("sign message -k old", 2)
    run("sign message -k old --research")
    assert "Dilithium2" not in run("list")
    listing = run("list --research")
    assert all(scheme.name in listing for scheme in pqneon.schemes(research=True))
    assert research.DILITHIUM_2.standing.sentence in listing


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required"),
        ("sign message", "--key"),
        ("sign message -k key --password secret", "unrecognized arguments: --password ... (see"),
        ("sign message -k '-----BEGIN PRIVATE KEY-----\nMDQC'", "sign: give the name of a key"),
        ("sign /dev/stdin -k -", "only one input"),
        ("keygen -o - --public /dev/stdout", "only one output"),
        ("keygen -o folder/", "is a directory"),
        ("keygen ml-dsa-66 -o new", "did you mean ML-DSA-65"),
        ("sign absent -k key", "absent: No such file"),
        ("sign 'two\nlines' -k key", r"two\nlines: No such file"),
        ("sign . -k key -o sig", "Is a directory"),
        ("sign message -k pub", "pub: expected a private key, but found a public key"),
        ("sign message -k /dev/zero", "at most 32 MiB"),
        (f"sign message -k key --context {'c' * 256}", "at most 255"),
        ("sign - -k -", "only one input"),
        ("verify message -k pub", "message.sig: No such file"),
        ("verify - -k pub", "needs --signature"),
        ("encapsulate -k pub -o a --secret b", "not for key encapsulation"),
        ("keygen -o key", "key exists; pass --force"),
        ("keygen -o new --public pub", "pub exists"),
        ("keygen -o new --public ./new --force", "another output"),
        ("keygen -o - --public -", "only one output"),
        ("keygen -o new --public absent/pub", "absent/pub: No such file"),
        ("keygen -o key --public /dev/full --force", "No space left"),
        ("keygen -o . --force", "is a directory"),
        ("keygen -o new --password-file /dev/null", "first line must be"),
        ("pubkey -k key -o key --force", "also an input"),
        ("sign message -k key -o message --force", "also an input"),
    ],
)
def test_an_error_is_one_line_and_changes_nothing(run, command, cause):
    if "/dev/full" in command and not os.path.exists("/dev/full"):
        pytest.skip("this system has no /dev/full")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert cause in run(command, 2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_force_replaces_a_file_and_its_mode(run):
    before = Path("key").read_bytes()
    os.chmod("key", 0o644)
    run("keygen -o key --force")
    assert Path("key").read_bytes() != before
    assert mode("key") == 0o600
    assert sorted(os.listdir()) == ["key", "message", "pub"]


def test_a_file_that_appears_meanwhile_is_kept(run, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: Path("new.pub").write_text("theirs"))
    assert "File exists" in run("keygen -o new --public new.pub", 2)
    assert sorted(os.listdir()) == ["key", "message", "new.pub", "pub"]
    assert Path("new.pub").read_text() == "theirs"


@pytest.mark.native
def test_a_password_file_as_windows_saves_it(run):
    Path("clean").write_bytes("päss word".encode())
    Path("saved").write_bytes("\ufeffpäss word\r\nnotes\r\n".encode())
    run("keygen -o new --password-file saved")
    assert "BEGIN PUBLIC KEY" in run("pubkey -k new --password-file clean")
    assert "password is wrong" in run("pubkey -k new --password-file message", 2)
    # Without a terminal, the message must not be taken for the password.
    done = subprocess.run(
        [*PROGRAM, "sign", "-", "-k", "new"],
        input="päss word\n".encode(),
        capture_output=True,
        start_new_session=True,
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"--password-file" in done.stderr


@pytest.mark.native
def test_pipes():
    def piped(command, data):
        done = subprocess.run([*PROGRAM, *command.split()], input=data, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout

    assert piped("--version", b"") == f"pqneon {pqneon.__version__}\n".encode()
    signature = piped("sign - -k key", b"release 1.4")
    assert b"Good" in piped("verify message -k pub -s -", signature)
    assert piped("pubkey -k -", piped("keygen -o -", b"")).startswith(b"-----BEGIN PUBLIC KEY")


def on_a_terminal(command, *answers):
    """The exit status and the screen of a command, whose prompts get these answers."""
    keyboard, terminal = pty.openpty()
    script = "import os, sys; os.login_tty(0); os.execvp('sh', ['sh', '-c', sys.argv[1]])"
    line = "stty cols 80 rows 24; " + command.replace("pqneon", shlex.join(PROGRAM))
    child = subprocess.Popen([sys.executable, "-c", script, line], stdin=terminal)
    os.close(terminal)
    screen, left = b"", list(answers)
    with open(keyboard, "r+b", buffering=0) as device:
        try:
            while shown := device.read(4096):
                screen += shown
                if left and screen.endswith(b": "):
                    device.write(left.pop(0) + b"\n")
        except OSError:  # how Linux reports that the other side has closed
            pass
    return child.wait(), screen


@pytest.mark.native
def test_prompts_and_progress_on_a_terminal():
    assert on_a_terminal("pqneon keygen -o new --encrypt", b"one", b"two")[0] == 2
    assert on_a_terminal("pqneon keygen -o new --encrypt", b"hunter2", b"hunter2")[0] == 0
    status, screen = on_a_terminal("pqneon pubkey -k new", b"hunter2")
    assert (status, b"PUBLIC KEY" in screen, b"hunter2" in screen) == (0, True, False)
    assert b"not for a terminal" in on_a_terminal("pqneon sign message -k key -o -")[1]
    assert on_a_terminal("pqneon sign message -k key") == (0, b"")
    slowly = "(head -c 999999 /dev/zero; sleep 0.5; head -c 999999 /dev/zero)"
    assert b"B/s" in on_a_terminal(f"{slowly} | pqneon sign - -k key -o sig")[1]


@pytest.mark.native
def test_the_commands_in_the_docs_run():
    page = (Path(__file__).parents[1] / "docs/command-line.md").read_text()
    blocks = re.findall(r"^```sh\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    script = [block for block in blocks if "openssl" not in block or "OPENSSL" in os.environ]
    functions = f'pqneon() {{ {shlex.join(PROGRAM)} "$@"; }}; openssl() {{ "$OPENSSL" "$@"; }}'
    Path("release.tar").write_bytes(b"contents")
    subprocess.run(["bash", "-ec", "\n".join([functions, *script])], check=True)
    assert Path("release.tar.sig").exists()
