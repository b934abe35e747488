#include "core/errors.h"

const pqn_error error_no_memory = {PQN_NO_MEMORY, "out of memory"};
const pqn_error error_no_randomness = {PQN_NO_RANDOMNESS, "the source of randomness failed"};
const pqn_error error_bad_signature = {
    PQN_BAD_SIGNATURE, "the signature does not match this key, message and context"};
