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

static int32_t sample(const pqn_key *key, int16_t *x, const char *t, const char *noise) {
    gaussian_table table;
    hawk_gaussian_table(&table, parameters_of(key));
    return hawk_sample(&table, parameters_of(key)->n, x, (const uint8_t *)t,
                       (const uint8_t *)noise);
}

BACKEND_TABLE(pqn_hawk_table, hawk_internals) = {sign_within, accepts, sample};
