"""Conformance without the vector files: digests of NIST's known answers."""

import hashlib

import pytest

import pqneon
from pqneon import research, testing
from pqneon._backend import AVAILABLE
from pqneon._native import ffi, lib

# SHA-256 of the text of the first record, and of all ten, as PQClean and liboqs publish them.
FIRST_RECORD = {
    "348864": "6f0f50626df15ce403c0c1d5f91648245282afebcac90e5db3595ce9b20b1817",
    "348864f": "9b17b21becc1d3acf9df0a6d87875790259c075abeb50f97ea254c8d29395a41",
    "460896": "03124a66e44aea18a3c1fcd63be22f2217ec5514b7d84166b1da71094c251769",
    "460896f": "a027478ab01849de3d492176ea95c071110bcb8f7e4e6afa136a30cd1a1f6074",
    "6688128": "4c825bf86378d76b197caca6f957942c0cc98b50ce4a6b26cad6efa25d1d20c6",
    "6688128f": "1fa84d1abd8ef104cdcf75277ca4399475945e97087dde3183a09415e1d61987",
    "6960119": "8feea532732502134b7965fd495e6618b09f0b4747c2d94b29a85a90a0b6cc8a",
    "6960119f": "9a586a40d1af4819efb3f7343a05c260bd27d7e5d450945fee0ace5593761c3b",
    "8192128": "cbe9b802465df7a7b3a59a08d3bd3ea603b6277532c15f89418b8d0d6508ee24",
    "8192128f": "f497b217022465568f0ed6c7987c462b74ba2d3e39f963ac357436c727ed9bdb",
}
TEN_RECORDS = {
    "348864": "6dcd5dd585437593a5abbaad23ce560b1651909f2868085234a27ada5034be8e",
    "348864f": "4a3d89647e1f23e463eb7cebe8b663d57026c310070068b3600de9ee7084e580",
    "460896": "9aa66c72b1e53ae09faf8f8d3e91d9bb94fddc9b0f6e2f93d6626489eb74186a",
    "460896f": "fff312c1d39db961fc8f640804646b96a6dbe57a2f19febc5ba3c25bab08aee7",
    "6688128": "e770433a0594f0a3ec95892370eadce1ab6b298b5ebbf5c8b2ff475f8f6406f6",
    "6688128f": "16299fe24fadd0094dee10eaecb0003aa844728e39e641d36cc17a4c8440e2ae",
    "6960119": "f8749bfcbdc9750879a76585740a9031f5ac610caf092a541c9eb4ecd49f510c",
    "6960119f": "b7e07552276ba64133c8ccb0bac8169768c927a5ec0613aca7d5c62c821d8935",
    "8192128": "8c6a912012c40331c1ba27509a08e725be5b25e860dcdaef75bfaa4069d8ac9f",
    "8192128f": "0d0088952265b2b28db8a47d13218b741ba265f10d80e25ed594fa6958ee29e5",
}
# The ISO sets have no published file. This is SHA-256 of SHA-256(pk), SHA-256(sk), ct and ss of the
# first record, on which libmceliece, pq-mceliece and Botan agree.
CONFIRMED = {
    "460896pc": "c336725b461594a767d0370c4cd9ff3ac8176ab02f0b08eed0a4b1cf7c3e9503",
    "460896pcf": "006048e21639e0ece93299302f39c5f6dc012cbbffe85aa95f2d3a935622211f",
    "6688128pc": "a54a38c54aed36a064f7e508dc8fb998c65431b5e09a3119241d07c8d4693309",
    "6688128pcf": "6105a3b99467712bfe1245f347612b6f36d93fa023cdc865ec0135c1e1f10974",
    "6960119pc": "0f2574f6c9d016fee70cb30910b9401378c3c62d82b92cf2bde345d26f41ee96",
    "6960119pcf": "9ec7e5f2ebab6f1d8e336ff7e3b2448a1c92fbc06499c545acbf7e53e217c9fe",
    "8192128pc": "99702b89758567fcad6f75f8d91738ac6eecb5623d5ff993b653562616af99c3",
    "8192128pcf": "96ef5343b3473364ad969dd8739d562834b0bb860882599c7c440683b92b44c3",
}


def named(size):
    return pqneon.scheme(f"mceliece{size}", research=True)


def sha256(data):
    return hashlib.sha256(data).digest()


def each_set(table, emulated):
    """Only a few are quick enough for an emulator by default."""
    sets = [pytest.param(s, marks=[] if s in emulated else [pytest.mark.native]) for s in table]
    return pytest.mark.parametrize("size", sets)


def checked_records(size, count):
    scheme = named(size)
    for record in testing.known_answers(scheme, count):
        assert scheme.from_private_bytes(record["sk"]).decapsulate(record["ct"]) == record["ss"]
        yield record


def text_digest(records):
    def text(value):
        return value if isinstance(value, int) else value.hex().upper()

    blocks = ("".join(f"{k} = {text(v)}\n" for k, v in record.items()) for record in records)
    return sha256("\n".join(blocks).encode()).hex()


@each_set(FIRST_RECORD, ["348864", "348864f", "460896f", "8192128f"])
def test_first_record(backend, size):
    assert text_digest(checked_records(size, 1)) == FIRST_RECORD[size]


@pytest.mark.slow
@each_set(TEN_RECORDS, ["348864f"])
def test_ten_records(backend, size):
    assert text_digest(checked_records(size, 10)) == TEN_RECORDS[size]


@each_set(CONFIRMED, ["6688128pcf", "6960119pcf"])
def test_first_record_with_confirmation(backend, size):
    (record,) = checked_records(size, 1)
    fields = sha256(record["pk"]) + sha256(record["sk"]) + record["ct"] + record["ss"]
    assert sha256(fields).hex() == CONFIRMED[size]


def test_a_seed_whose_ordering_repeats_a_word_is_passed_over(backend):
    seed = bytes.fromhex("06107bf0729c4c963266f454c9aed20fe59db2cda1425c70998feabf8bee9978")
    stream = hashlib.shake_256(b"\x40" + seed).digest(436 + 4 * 4096 + 128 + 32)
    assert len({stream[i : i + 4] for i in range(436, 436 + 4 * 4096, 4)}) < 4096
    key = research.MCELIECE_348864F.from_seed(seed)
    assert (key.seed, key.to_bytes()[:32]) == (seed, stream[-32:])


@each_set(["348864", "348864f", "6960119f"], ["348864f"])
def test_pivots_outside_their_window_give_the_same_key(backend, size):
    scheme, seed = named(size), bytes(range(32))
    private, public = bytearray(scheme.private_key_size), bytearray(scheme.public_key_size)
    rows = (lib.pqn_scheme_at(AVAILABLE[backend], i) for i in range(1000))
    row = next(row for row in rows if ffi.string(row.name).decode() == scheme.name)
    generate = lib.pqn_mceliece_internals(AVAILABLE[backend]).generate
    assert not generate(row, seed, 0, *(ffi.from_buffer("uint8_t[]", b) for b in (private, public)))
    key = scheme.from_seed(seed)
    assert (private, public) == (key.to_bytes(), key.public_key().to_bytes())
