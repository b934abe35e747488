"""What the benchmark runs and how it reports. No test here depends on how long anything takes."""

import json
import subprocess
import sys
from contextlib import nullcontext
from dataclasses import replace

import pytest

import pqneon
from pqneon import bench, cli
from pqneon.bench import Results, Timing, _peers, _timer, _workload

ONCE = 1e-9  # seconds: one call of each job

RESULTS = Results(
    (
        Timing("ML-DSA-65", "kept sign", "pqneon", "1", "neon", 50.0, 9),
        Timing("ML-DSA-65", "kept sign", "pqneon", "1", "portable", 1234.5, 9),
        Timing("ML-DSA-65", "kept sign", "slow", "2", "", 900.0, 9),
        Timing("ML-DSA-65", "kept sign", "<b>", "3", "", 200.0, 9),
        Timing("ML-DSA-65", "batch sign", "pqneon", "1", "neon", 4.321, 64),
    ),
    backend="neon",
    machine="a <machine>",
    notes=("a <note>",),
)


def test_every_operation_runs_on_every_back_end():
    results = bench.run("ml_dsa_44", peers=False, seconds=ONCE)
    forms = {"cold": 1, "kept": 1, "batch": 64}
    samples = {f"{form} {verb}": n for verb in ("sign", "verify") for form, n in forms.items()}
    assert [(t.scheme, t.operation, t.backend, t.samples) for t in results] == [
        ("ML-DSA-44", operation, backend, count)
        for operation, count in ({"keygen": 1} | samples).items()
        for backend in pqneon.backends()
    ]


@pytest.mark.native
def test_the_default_is_one_set_of_each_family():
    def timed(**options):
        results = bench.run(backends=pqneon.backend(), peers=False, seconds=ONCE, **options)
        return {timing.scheme for timing in results}

    standard, every = timed(), timed(research=True)
    assert "ML-DSA-65" in standard
    assert every - standard >= {"Dilithium3"}
    assert not every & {"ML-DSA-44", "ML-DSA-87"}


def test_keys_are_made_on_the_back_end_that_is_named(monkeypatch):
    seen = []
    load = pqneon.Scheme.from_public_bytes
    monkeypatch.setattr(
        pqneon.Scheme,
        "from_public_bytes",
        lambda scheme, data: seen.append(pqneon.backend()) or load(scheme, data),
    )
    bench.run("ML-DSA-44", backends="portable", operations="cold verify", peers=False, seconds=ONCE)
    assert seen == ["portable", "portable"]  # the kept key, then the cold one


def test_the_number_of_calls_fits_the_budget(monkeypatch):
    clock = []

    def timeit(statement, number):
        clock.clear()
        statement()
        return sum(clock)

    monkeypatch.setattr(_timer, "timeit", timeit)
    quick, slow = (_timer.Job(clock.append, [(cost,)], context=nullcontext) for cost in (1, 5000))
    _timer.time_together([quick, slow], 1000)
    assert 1000 <= quick.items == quick.seconds <= 1000 + 1000 / _timer.ROUNDS
    assert (slow.items, slow.seconds) == (1, 5000)


@pytest.mark.native
@pytest.mark.parametrize(
    ("package", "name", "public_key_size"),
    [
        ("cryptography", "ML-DSA-65", 1952),
        ("cryptography", "ML-KEM-768", 1184),
        ("pycryptodome", "ML-DSA-44", 1312),
        ("fast-mldsa", "ML-DSA-87", 2592),
        ("kpqc", "HAETAE-2", 992),
        ("pqcrypto", "ML-DSA-65", 1952),
        ("pqcrypto", "ML-KEM-512", 800),
        ("pqcrypto", "mceliece348864f", 261120),
    ],
)
def test_adapter(package, name, public_key_size):
    if package not in [found for found, _, _ in _peers.installed_peers()]:
        pytest.skip(f"{package} is not installed")
    adapter = _peers.ADAPTERS[package]
    assert adapter("Lizard-KEM-N536") is None
    library = adapter(name)
    private, public = library.generate()
    assert len(public) == public_key_size
    private, public = library.load_private(private), library.load_public(public)
    if name.startswith(("ML-DSA", "HAETAE")):
        signature = library.produce(private, b"message")
        library.consume(public, signature, b"message")
        with pytest.raises(Exception, match=r"(?i)signature|^$"):
            library.consume(public, signature, b"another")
    else:
        assert len(library.consume(private, library.produce(public, b""), b"")) == 32


def test_a_broken_peer_is_noted_and_the_others_stay(monkeypatch):
    working = replace(_workload.own_library(pqneon.ML_DSA_44, "portable"), produce_many=None)
    peers = [("broken", "1", lambda _: 1 / 0), ("working", "2", lambda _: working)]
    monkeypatch.setattr(bench, "installed_peers", lambda: peers)
    results = bench.run("ML-DSA-44", backends="portable", operations="sign", seconds=ONCE)
    assert [t.operation for t in results if t.library == "working"] == ["cold sign", "kept sign"]
    (note,) = results.notes
    assert note.startswith("broken 1 is left out of ML-DSA-44: ZeroDivisionError")


def test_text():
    title, _, _, *table, _, note = str(RESULTS).splitlines()
    assert title == "pqneon on a <machine>; back end: neon"
    assert table == [
        "ML-DSA-65    neon   portable   slow 2   <b> 3   speed-up",
        "kept sign    50.0      1,234      900     200       4.0x",
        "batch sign   4.32          -        -       -          -",
    ]
    assert note == "a <note>"


def test_html_is_escaped():
    html = RESULTS._repr_html_()
    assert ">kept sign</td><td>50.0</td>" in html
    for word in ("b", "machine", "note"):
        assert f"&lt;{word}&gt;" in html
        assert f"<{word}>" not in html


def test_schemes_show_as_tables(monkeypatch):
    monkeypatch.setitem(vars(pqneon.ML_DSA_44), "standing", pqneon.Standing("<new>", "a < b"))
    one, all_of_them = pqneon.ML_DSA_44._repr_html_(), pqneon.schemes(research=True)._repr_html_()
    assert all(text in one for text in ("&lt;new&gt;: a &lt; b", ">public key<", ">1,312 bytes<"))
    assert "&lt;new&gt;</td><td>1,312</td><td>2,560</td><td>2,420</td>" in all_of_them
    assert all_of_them.count("<tr>") == 1 + len(pqneon.schemes(research=True))


def test_json_holds_every_timing():
    timings = json.loads(RESULTS.to_json())["timings"]
    assert [Timing(**fields) for fields in timings] == list(RESULTS)


def test_command(capsys):
    words = "bench Dilithium2 --research -b portable -o keygen -o kept-verify --no-peers --json"
    assert cli.main([*words.split(), f"--seconds={ONCE}"]) == 0
    timings = json.loads(capsys.readouterr().out)["timings"]
    assert [(t["scheme"], t["operation"], t["backend"]) for t in timings] == [
        ("Dilithium2", "keygen", "portable"),
        ("Dilithium2", "kept verify", "portable"),
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ML-DSA-66", "did you mean"),
        ("Dilithium3", "--research"),
        ("ML-DSA-44 --all", "not both"),
        ("-b sse", "portable"),
        ("-o sing", "kept sign"),
        ("--papers Kyber", "HAETAE"),
        ("--papers -b portable -b portable", "one back end"),
        ("--kernels fft", "polymul"),
        ("--kernels -o sign", "by name"),
        ("--seconds 0", "positive"),
        ("--seconds nan", "positive"),
        ("--seconds inf", "finite"),
    ],
)
def test_command_names_the_cause(words, cause, capsys):
    assert cli.main(["bench", *words.split()]) == 2
    assert cause in capsys.readouterr().err


def test_version_does_not_load_the_benchmark():
    command = [sys.executable, "-v", "-m", "pqneon", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == f"pqneon {pqneon.__version__}\n"
    assert "import 'pqneon.cli'" in done.stderr
    assert "pqneon.bench" not in done.stderr
