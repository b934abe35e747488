// HAWK, version 1.1 of the NIST submission. The names of values are the specification's.
#pragma once

#include "kernels/fft/fft.h"
#include "schemes/hawk/rice.h"
#include "schemes/scheme.h"
#include "simd/digits.h"

enum {
    MAX_N = 1024,
    MAX_SEED_SIZE = 40,
    MAX_HPUB_SIZE = 64,
    MAX_SALT_SIZE = 40,
    STREAMS = 4,
    SAMPLER_ROWS = 13,
    P1 = 2147473409,
    P2 = 2147389441,
};

// A number of 78 bits, as bits 64 and up and the 64 below.
typedef struct {
    uint64_t high, low;
} threshold;

typedef struct {
    size_t n, hpub_size, salt_size;
    int32_t least_norm;    // of (f, g), squared
    int32_t inverse_beta0; // the constant term of 1 / q00 may be the inverse of this at most
    int32_t bound;         // on the squared norm of a signature
    rice_format q00, q01, s1;
    int q11_high, s0_high;
    const threshold (*sampler)[SAMPLER_ROWS]; // for even samples, and for odd ones
} parameters;

static inline const parameters *parameters_of(const pqn_key *key) {
    return key->scheme->parameters;
}

// For tables with one entry for each n.
enum { SIZES = 3 };
static inline size_t size_index(size_t n) { return n / 512; }

// A private key is kgseed | F mod 2 | G mod 2 | hpub.
static inline uint8_t *parities_of(const pqn_key *key) {
    return key->bytes + key->scheme->seed_size;
}

typedef struct {
    ALIGNED int32_t at[MAX_N];
} poly;

// Coefficients or slots.
typedef struct {
    ALIGNED double at[MAX_N];
} real_poly;

#define FOR_SLOTS(j, n) for (size_t j = 0; j < (n) / 2; j += LANES64)
INLINE vcomplex slots_at(const real_poly *a, size_t j, size_t n) {
    return c_load(a->at + j, n / 2);
}

// What a public key keeps.
typedef struct {
    uint8_t hpub[MAX_HPUB_SIZE];
    poly q00, q01;
} expanded_public;

static inline void pack_parities(uint8_t *out, const int32_t *a, size_t n) {
    for (size_t i = 0; i < n; i += 8) {
        unsigned byte = 0;
        UNROLL
        for (size_t j = 0; j < 8; j += LANES32)
            byte |= lane_bits_vi32(load_vi32(a + i + j) << 31 >> 31) << j;
        out[i / 8] = (uint8_t)byte;
    }
}

// Starts the four streams of a seed that `streams[0]` has absorbed.
static inline void fork_streams(sponge streams[STREAMS]) {
    for (size_t j = STREAMS; j--;) {
        if (j) streams[j] = streams[0];
        sponge_absorb(&streams[j], &(uint8_t){(uint8_t)j}, 1);
    }
}

// The job that gives h0 | h1 from the message's digest and the salt.
static inline sponge_job hash_to_target(const parameters *p, sponge *hash, const uint8_t *digest,
                                        const uint8_t *salt, uint8_t *h) {
    sponge_init(hash, SHAKE256);
    sponge_absorb(hash, digest, DIGEST_SIZE);
    return (sponge_job){hash, salt, p->salt_size, h, p->n / 4};
}

// seed.c

// Expands kgseed, and says whether f and g both have odd sums. It stops as soon as one has not.
bool hawk_expand_seed(const pqn_scheme *scheme, poly *f, poly *g, const uint8_t *seed)
    PER_BACKEND(hawk_expand_seed);

// solve.c

size_t hawk_solver_size(size_t n) PER_BACKEND(hawk_solver_size);

// From the slots of f and g, whose sums are odd, the slots of a short F for which f G - g F = 1 has
// a solution G. If there is none, the result is noise. Returns whether f is invertible modulo P1.
bool hawk_solve(size_t n, real_poly *F, const real_poly *f, const real_poly *g, void *memory)
    PER_BACKEND(hawk_solve);

// two_primes.c

// Modulo both primes. q00 must be its own adjoint.
bool hawk_is_invertible(size_t n, const poly *q00) PER_BACKEND(hawk_is_invertible);

// Whether the Q-norm of w, computed modulo both primes, is one integer within the bound.
bool hawk_is_short(const parameters *p, const expanded_public *key, const poly *w0, const poly *w1)
    PER_BACKEND(hawk_is_short);

// fixed_point.c

// The powers of two that scale w1, q00 and q01 before their transforms, and q01 w1 / q00 after.
typedef struct {
    int w1, q00, q01, quotient;
} fixed_scales;

static inline fixed_scales scales_of(const parameters *p) {
    fixed_scales s = {28 - p->s1.high, 29 - p->q00.high, 29 - p->q01.high, 0};
    s.quotient = 1 + s.w1 + s.q01 - s.q00 - __builtin_ctzl(p->n);
    return s;
}

// The slots of a public key, as the specification rounds them.
typedef struct {
    int32_t q00[MAX_N / 2];
    poly q01;
} fixed_key;

// Each returns false where the specification refuses.
bool hawk_fix_key(const parameters *p, fixed_key *fixed, const expanded_public *key)
    PER_BACKEND(hawk_fix_key);
bool hawk_rebuild_w0(const parameters *p, poly *w0, const fixed_key *key, const uint8_t *h0,
                     const poly *w1) PER_BACKEND(hawk_rebuild_w0);

// public_key.c

// Fills in a public key from its polynomials. Returns false if they do not fit the encoding.
bool hawk_encode_public(pqn_key *key) PER_BACKEND(hawk_encode_public);
const pqn_error *hawk_import_public(pqn_key *key) PER_BACKEND(hawk_import_public);

// keygen.c, sign.c and verify.c

const pqn_error *hawk_generate(pqn_key *key, const pqn_rng *rng) PER_BACKEND(hawk_generate);
const pqn_error *hawk_from_seed(pqn_key *key) PER_BACKEND(hawk_from_seed);
const pqn_error *hawk_import_private(pqn_key *key) PER_BACKEND(hawk_import_private);

// What an attempt must stay within. Tests lower these, to see restarts.
typedef struct {
    int32_t norm;
    size_t signature_size;
} signing_limits;

const pqn_error *hawk_sign_within(signing_limits limits, const pqn_key *key, size_t count,
                                  const uint8_t *digests, const pqn_rng *rng, uint8_t *signatures)
    PER_BACKEND(hawk_sign_within);

// Verification takes a shortcut where it can, and else follows the specification. Tests ask for one
// without the other.
typedef enum { BY_SHORTCUT = 1, BY_SPECIFICATION = 2 } verification_ways;

const pqn_error *hawk_verify_by(verification_ways ways, const pqn_key *key, size_t count,
                                const uint8_t *digests, const uint8_t *const signatures[],
                                bool valid[]) PER_BACKEND(hawk_verify_by);
