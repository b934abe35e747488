"""Every case in the vector files."""

import hashlib
import io

import pytest

import pqneon
from pqneon import testing

EMULATED = ["mceliece348864f", "mceliece6960119pcf"]
SETS = [
    pytest.param(s, id=s.name, marks=[] if s.name in EMULATED else [pytest.mark.native])
    for s in pqneon.schemes(research=True)
    if s.name.startswith("mceliece")
]
unhex = bytes.fromhex


def checked_key(scheme, case):
    key = scheme.from_seed(unhex(case["delta"]))
    assert hashlib.sha256(key.to_bytes()).hexdigest() == case["sk_sha256"]
    assert hashlib.sha256(key.public_key().to_bytes()).hexdigest() == case["pk_sha256"]
    return key


def check_encapsulation(key, case, block_size):
    source = io.BytesIO(unhex(case["encaps_random"]))

    def rng(size):
        assert size == block_size
        return source.read(size)

    assert testing.encapsulate(key.public_key(), rng) == (unhex(case["ss"]), unhex(case["ct"]))
    assert source.read() == b""
    assert key.decapsulate(unhex(case["ct"])) == unhex(case["ss"])


@pytest.mark.parametrize("scheme", SETS)
def test_file(backend, vectors, scheme):
    file = vectors.json(f"mceliece/{scheme.name}.json")
    keys = {case["count"]: checked_key(scheme, case) for case in file["kat"]}
    for case in file["keygen_edge"]:
        checked_key(scheme, case)
    for case in file["kat"] + file["encaps_edge"]:
        key = keys[case.get("key", case.get("count"))]
        check_encapsulation(key, case, file["encaps_block_bytes"])
    for case in file["rejection"]:
        assert keys[case["key"]].decapsulate(unhex(case["ct"])).hex() == case["ss"], case["why"]

    assert ("6960119" in scheme.name) == bool(file.get("ct_padding") and file.get("pk_padding"))
    for case in file.get("ct_padding", []):
        with pytest.raises(ValueError, match="padding bit"):
            keys[case["key"]].decapsulate(unhex(case["ct"]))
    for case in file.get("pk_padding", []):
        public = bytearray(keys[case["key"]].public_key().to_bytes())
        public[case["byte_offset"]] ^= case["xor"]
        with pytest.raises(ValueError, match="padding bit"):
            scheme.from_public_bytes(public)
