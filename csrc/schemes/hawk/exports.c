#include "schemes/hawk/exports.h"

#include "schemes/hawk/gaussian.h"

static const pqn_error *sign_within(const pqn_key *key, const char *digest, const pqn_rng *rng,
                                    int32_t norm, size_t size, char *signature) {
    return hawk_sign_within((signing_limits){norm, size}, key, 1, (const uint8_t *)digest, rng,
                            (uint8_t *)signature);
}

static bool accepts(const pqn_key *key, const char *digest, const char *signature, bool shortcut) {
    bool valid = false;
    hawk_verify_by(shortcut ? BY_SHORTCUT : BY_SPECIFICATION, key, 1, (const uint8_t *)digest,
                   (const uint8_t *[]){(const uint8_t *)signature}, &valid);
    return valid;
}

static bool rebuild_w0(const pqn_key *key, int32_t *w0, const char *h0, const int32_t *w1) {
    const parameters *p = parameters_of(key);
    fixed_key fixed;
    poly in, out = {0};
    memcpy(in.at, w1, p->n * sizeof *w1);
    bool accepted = hawk_fix_key(p, &fixed, key_expanded(key)) &&
                    hawk_rebuild_w0(p, &out, &fixed, (const uint8_t *)h0, &in);
    memcpy(w0, out.at, p->n * sizeof *w0);
    return accepted;
}

static int32_t sample(const pqn_key *key, int16_t *x, const char *t, const char *noise) {
    gaussian_table table;
    hawk_gaussian_table(&table, parameters_of(key));
    return hawk_sample(&table, parameters_of(key)->n, x, (const uint8_t *)t,
                       (const uint8_t *)noise);
}

static void encode(char *out, size_t size, const int32_t *values, size_t count, int low, int high) {
    rice_encode((uint8_t *)out, size, values, count, (rice_format){low, high});
}

static size_t decode(int32_t *values, size_t count, const char *in, size_t size, int low,
                     int high) {
    return rice_decode(values, count, (const uint8_t *)in, size, (rice_format){low, high});
}

BACKEND_TABLE(pqn_hawk_table, hawk_internals) = {sign_within, accepts, rebuild_w0,
                                                 sample,      encode,  decode};
