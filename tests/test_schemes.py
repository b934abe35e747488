"""Finding schemes and back ends, and what importing the package costs."""

import os
import pickle
import platform
import subprocess
import sys

import pytest

import pqneon
from pqneon import UnsupportedScheme, research


def run(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", ["ML-DSA-65", "mldsa65", "Ml_Dsa_65"])
def test_look_up_ignores_case_and_separators(name):
    assert pqneon.scheme(name) is pqneon.ML_DSA_65


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(UnsupportedScheme, match="did you mean ML-DSA-87"):
        pqneon.scheme("ML-DSA-78")
    with pytest.raises(UnsupportedScheme, match="did you mean ML-DSA-65"):
        pqneon.scheme("ML-DSA")
    with pytest.raises(UnsupportedScheme, match=r"see pqneon\.schemes"):
        pqneon.scheme("RSA" * 10**6)
    with pytest.raises(TypeError, match="must be a str"):
        pqneon.scheme(b"ML-DSA-65")


def test_research_schemes_must_be_asked_for():
    with pytest.raises(UnsupportedScheme, match=r"research=True.*replaced by ML-DSA"):
        pqneon.scheme("dilithium-3")
    assert pqneon.scheme("dilithium-3", research=True) is research.DILITHIUM_3
    assert not any(scheme.research for scheme in pqneon.schemes())
    assert not hasattr(pqneon, "DILITHIUM_3")


def test_every_scheme_has_a_declared_constant():
    declared = {
        getattr(module, name): kind
        for module in (pqneon, research)
        for name, kind in module.__annotations__.items()
        if name in module.__all__
    }
    assert declared == {scheme: type(scheme) for scheme in pqneon.schemes(research=True)}


def test_schemes_are_constants():
    for scheme in pqneon.schemes(research=True):
        assert pickle.loads(pickle.dumps(scheme)) is scheme
        assert scheme.standing.sentence.endswith(".")
    with pytest.raises(AttributeError, match="cannot be changed"):
        pqneon.ML_DSA_44.signature_size = 1


def test_back_ends_match_the_machine():
    *vector, last = pqneon.backends()
    assert last == "portable"
    if platform.machine() == "x86_64":
        assert vector in ([], ["avx2"])
    else:
        assert vector in (["neon"], ["neon-sha3", "neon"])


def test_use_backend_is_undone():
    before = pqneon.backend()
    with pqneon.use_backend("portable"):
        assert pqneon.backend() == "portable"
    assert pqneon.backend() == before
    foreign = "neon" if platform.machine() == "x86_64" else "avx2"
    with pytest.raises(ValueError, match=", ".join(pqneon.backends())), pqneon.use_backend(foreign):
        pass


def test_the_environment_picks_the_back_end():
    code = "import pqneon; pqneon.ML_DSA_44.generate(); print(pqneon.backend())"
    assert run(code, PQNEON_BACKEND="portable").stdout == "portable\n"
    assert run(code, PQNEON_BACKEND="").stdout == pqneon.backends()[0] + "\n"
    assert "PQNEON_BACKEND=sve is not a back end" in run(code, PQNEON_BACKEND="sve").stderr


def test_signing_imports_nothing_heavy():
    code = "import sys, pqneon.research; pqneon.ML_DSA_44.generate().sign(b''); print(*sys.modules)"
    loaded = set(run(code).stdout.split())
    assert "pqneon._binding" in loaded
    assert not loaded & {"numpy", "Crypto", "_cffi_backend"}
