"""Adapters for other Python libraries. Each gives None for a scheme that its library lacks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module, metadata
from typing import Any

from pqneon.bench._workload import Library

Adapter = Callable[[str], Library | None]


def _require(valid: bool) -> None:
    if not valid:
        raise ValueError("the signature was refused")


def _cryptography(name: str) -> Library | None:
    if not name.startswith("ML-"):
        return None
    stem = name.replace("-", "")
    module = import_module(f"cryptography.hazmat.primitives.asymmetric.{stem[:5].lower()}")
    if not hasattr(module, f"{stem}PrivateKey"):
        return None
    private, public = getattr(module, f"{stem}PrivateKey"), getattr(module, f"{stem}PublicKey")

    def generate() -> tuple[bytes, bytes]:
        key = private.generate()
        return key.private_bytes_raw(), key.public_key().public_bytes_raw()

    # Its only raw private key is the seed.
    keys = generate, private.from_seed_bytes, public.from_public_bytes
    if name.startswith("ML-DSA"):
        return Library(
            *keys,
            lambda key, message: key.sign(message),
            lambda key, signature, message: key.verify(signature, message),
        )
    return Library(
        *keys,
        lambda key, _: key.encapsulate()[1],
        lambda key, ciphertext, _: key.decapsulate(ciphertext),
    )


def _pycryptodome(name: str) -> Library | None:
    if not name.startswith("ML-DSA"):  # Its ML-KEM is public only through HPKE.
        return None
    keys, signer = import_module("Crypto.PublicKey.MLDSA"), import_module("Crypto.Signature.mldsa")
    parameters = keys.ParamSet(name)

    def generate() -> tuple[bytes, bytes]:
        key = keys.generate(param_set=parameters)
        return key.sk, key.pk

    return Library(
        generate,
        lambda data: signer.new(keys.construct(param_set=parameters, sk=data)),
        lambda data: signer.new(keys.construct(param_set=parameters, pk=data)),
        lambda key, message: key.sign(message),
        lambda key, signature, message: key.verify(message, signature),
    )


def _fast_mldsa(name: str) -> Library | None:
    if not name.startswith("ML-DSA"):
        return None
    module = import_module("fast_mldsa")
    scheme = getattr(module, f"MlDsa{name[-2:]}")

    def generate() -> tuple[bytes, bytes]:
        public, private = scheme.key_gen()
        return private.to_bytes(), public.to_bytes()

    return Library(
        generate,
        module.SigningKey.from_bytes,
        module.VerificationKey.from_bytes,
        lambda key, message: key.sign(message),
        lambda key, signature, message: _require(key.verify(signature, message)),
    )


def _kpqc(name: str) -> Library | None:
    if not name.startswith("HAETAE"):
        return None
    scheme = getattr(import_module("kpqc.haetae"), f"haetae{name[-1]}")

    def generate() -> tuple[bytes, bytes]:
        pair = scheme.generate_key_pair()
        return pair.secret_key, pair.public_key

    return Library(
        generate,
        bytes,
        bytes,
        lambda key, message: scheme.sign(message, key),
        lambda key, signature, message: _require(scheme.verify(message, signature, key)),
    )


def _pqcrypto(name: str) -> Library | None:
    module_name = name.lower().replace("-", "_").replace("mceliece", "mceliece_")
    scheme: Any = getattr(import_module("pqcrypto"), module_name, None)
    if scheme is None:
        return None
    keys = (lambda: scheme.keygen()[::-1]), bytes, bytes
    if hasattr(scheme, "sign"):
        return Library(
            *keys,
            scheme.sign,
            lambda key, signature, message: scheme.verify(key, message, signature),
        )
    return Library(
        *keys,
        lambda key, _: scheme.encaps(key)[0],
        lambda key, ciphertext, _: scheme.decaps(key, ciphertext),
    )


ADAPTERS: dict[str, Adapter] = {
    "cryptography": _cryptography,
    "pycryptodome": _pycryptodome,
    "fast-mldsa": _fast_mldsa,
    "kpqc": _kpqc,
    "pqcrypto": _pqcrypto,
}


def installed_peers() -> Iterator[tuple[str, str, Adapter]]:
    """The name, version and adapter of each package that is installed."""
    for package, adapter in ADAPTERS.items():
        with suppress(metadata.PackageNotFoundError):
            yield package, metadata.version(package), adapter
