// A public key is half of q00, which is its own adjoint, and then q01 from the next byte on. q00[0]
// is too large for the code, so its lowest bits follow q00's code in binary.
#include "schemes/hawk/hawk.h"

static const pqn_error error_code = {PQN_BAD_VALUE,
                                     "the public key is malformed: a coefficient is out of range"},
                       error_padding = {PQN_BAD_VALUE,
                                        "the public key is malformed: a padding bit is set"},
                       error_negative = {PQN_BAD_VALUE,
                                         "the public key is invalid: q00[0] is negative"},
                       error_singular = {PQN_BAD_VALUE,
                                         "the public key is invalid: q00 has no inverse"};

static int spare_bits(const parameters *p) { return 16 - p->q00.high; }

static void hash_key(pqn_key *key) {
    expanded_public *expanded = key_expanded(key);
    sponge_hash(SHAKE256, expanded->hpub, parameters_of(key)->hpub_size, key->bytes,
                key->scheme->public_key_size);
}

bool hawk_encode_public(pqn_key *key) {
    const parameters *p = parameters_of(key);
    const expanded_public *expanded = key_expanded(key);
    size_t n = p->n, size = key->scheme->public_key_size;
    int32_t half[MAX_N / 2];
    memcpy(half, expanded->q00.at, n / 2 * sizeof *half);
    half[0] >>= spare_bits(p);

    size_t place = rice_length(half, n / 2, p->q00), q01_at = (place + spare_bits(p) + 7) / 8;
    if (8 * q01_at + rice_length(expanded->q01.at, n, p->q01) > 8 * size) return false;
    rice_encode(key->bytes, q01_at, half, n / 2, p->q00);
    for (int bit = 0; bit < spare_bits(p); bit++, place++)
        key->bytes[place / 8] |= (expanded->q00.at[0] >> bit & 1) << place % 8;
    rice_encode(key->bytes + q01_at, size - q01_at, expanded->q01.at, n, p->q01);
    hash_key(key);
    return true;
}

const pqn_error *hawk_import_public(pqn_key *key) {
    const parameters *p = parameters_of(key);
    expanded_public *expanded = key_expanded(key);
    size_t n = p->n, size = key->scheme->public_key_size;
    int32_t *q00 = expanded->q00.at;

    size_t place = rice_decode(q00, n / 2, key->bytes, size, p->q00);
    size_t q01_at = (place + spare_bits(p) + 7) / 8;
    if (!place || q01_at + n / 8 * (p->q01.low + 2) > size) return &error_code;
    q00[0] *= 1 << spare_bits(p);
    for (int bit = 0; bit < spare_bits(p); bit++, place++)
        q00[0] |= (key->bytes[place / 8] >> place % 8 & 1) << bit;
    q00[n / 2] = 0;
    for (size_t i = 1; i < n / 2; i++) q00[n - i] = -q00[i];

    size_t length = rice_decode(expanded->q01.at, n, key->bytes + q01_at, size - q01_at, p->q01);
    if (!length) return &error_code;
    if (!is_padding(key->bytes, q01_at, place) ||
        !is_padding(key->bytes, size, 8 * q01_at + length))
        return &error_padding;
    if (q00[0] < 0) return &error_negative;
    if (!hawk_is_invertible(n, &expanded->q00)) return &error_singular;
    hash_key(key);
    return NULL;
}
