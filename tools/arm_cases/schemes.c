// Every operation of every scheme in pqneon.h's table, by role.
//
// Keygen makes successive keys from the key stream. All other rows use the first of those keys, and
// take messages and randomness in order from their streams, so that the cold, kept and batch rows
// meet the same rejections.
#include <string.h>

#include "case.h"

enum { BATCH = 64, MESSAGE_SIZE = 32, SEED_ROOM = 64 };

// Signing retries a random number of times, so its mean needs many calls. A public key of hundreds
// of kilobytes takes too long to make, or to import, to trace more than one.
enum { SIGN_CALLS = 64, KEYGEN_CALLS = 16, OTHER_CALLS = 8, LARGE_KEY = 1 << 17 };

static const pqn_scheme *scheme;
static pqn_key *private_key, *public_key;
static char *private_bytes, *public_bytes;

static pqn_key *made(pqn_new_key result) {
    require_success(result.error);
    return result.key;
}

static size_t calls_for_whole_keys(size_t calls) {
    return scheme->public_key_size > LARGE_KEY ? 1 : calls;
}

// A scheme with large keys may draw them whole from a tester's generator, but users' come from a
// seed.
static pqn_key *new_private_key(const pqn_rng *rng) {
    if (scheme->public_key_size <= LARGE_KEY) return made(pqn_generate(scheme, rng));
    char seed[SEED_ROOM];
    draw(rng, seed, scheme->seed_size);
    return made(pqn_from_seed(scheme, seed));
}

static void generate(const pqn_rng *rng) {
    private_key = new_private_key(rng);
    public_key = pqn_public_key(private_key);
    pqn_key_export(private_key, private_bytes);
    pqn_key_export(public_key, public_bytes);
}

static void release_keys(void) {
    pqn_key_release(public_key);
    pqn_key_release(private_key);
}

// An operation on `count` items. `prepare` makes its inputs, and `run` consumes them.
typedef struct {
    const char *cold, *kept, *batch;
    bool is_private;
    size_t calls;
    void (*prepare)(size_t count);
    void (*run)(const pqn_key *key, size_t count);
} operation;

static const pqn_rng *message_stream, *coins;
static char *messages[BATCH], *signatures[BATCH], *ciphertexts, *secrets, *recovered;
static size_t message_sizes[BATCH];

static void prepare_nothing(size_t count) { (void)count; }

static void prepare_messages(size_t count) {
    for (size_t i = 0; i < count; i++) draw(message_stream, messages[i], MESSAGE_SIZE);
}

static void sign(const pqn_key *key, size_t count) {
    if (count == 1)
        require_success(pqn_sign(key, messages[0], MESSAGE_SIZE, "", 0, coins, signatures[0]));
    else
        require_success(
            pqn_sign_many(key, count, messages, message_sizes, "", 0, coins, signatures[0]));
}

static void prepare_signatures(size_t count) {
    prepare_messages(count);
    sign(private_key, count);
}

static void verify(const pqn_key *key, size_t count) {
    if (count == 1) {
        require_success(pqn_verify(key, signatures[0], messages[0], MESSAGE_SIZE, "", 0));
        return;
    }
    bool valid[BATCH];
    require_success(pqn_verify_many(key, count, signatures, messages, message_sizes, "", 0, valid));
    require(!memchr(valid, false, count), "a good signature was refused");
}

static void encapsulate(const pqn_key *key, size_t count) {
    require_success(pqn_encapsulate(key, count, coins, secrets, ciphertexts));
}

static void prepare_capsules(size_t count) { encapsulate(public_key, count); }

static void decapsulate(const pqn_key *key, size_t count) {
    require_success(pqn_decapsulate(key, count, ciphertexts, recovered));
    require(memcmp(recovered, secrets, count * scheme->secret_size) == 0, "the secrets differ");
}

static void prepare_plaintext(size_t count) {
    draw(message_stream, secrets, count * scheme->secret_size);
}

static void encrypt(const pqn_key *key, size_t count) {
    (void)count;
    require_success(pqn_encrypt(key, secrets, coins, ciphertexts));
}

static void prepare_ciphertext(size_t count) {
    prepare_plaintext(count);
    encrypt(public_key, count);
}

static void decrypt(const pqn_key *key, size_t count) {
    (void)count;
    require_success(pqn_decrypt(key, ciphertexts, recovered));
}

#define SINGLE(name) "cold " name, "kept " name, NULL
#define BATCHED(name) "cold " name, "kept " name, "batch " name

static const operation operations[][2] = {
    [PQN_SIGNATURE] = {{BATCHED("sign"), true, SIGN_CALLS, prepare_messages, sign},
                       {BATCHED("verify"), false, OTHER_CALLS, prepare_signatures, verify}},
    [PQN_KEM] = {{BATCHED("encapsulate"), false, OTHER_CALLS, prepare_nothing, encapsulate},
                 {BATCHED("decapsulate"), true, OTHER_CALLS, prepare_capsules, decapsulate}},
    [PQN_ENCRYPTION] = {{SINGLE("encrypt"), false, OTHER_CALLS, prepare_plaintext, encrypt},
                        {SINGLE("decrypt"), true, OTHER_CALLS, prepare_ciphertext, decrypt}},
};

static void rewind_streams(void) {
    message_stream = open_stream(MESSAGE_STREAM);
    coins = open_stream(COIN_STREAM);
}

// Makes the inputs of one call. Before a row's first, it makes the keys and uses them once.
static pqn_key *set_up(const operation *op, size_t call, size_t count) {
    if (!private_key) generate(open_stream(KEY_STREAM));
    pqn_key *key = op->is_private ? private_key : public_key;
    if (call == 0) {
        rewind_streams();
        op->prepare(1);
        op->run(key, 1);
        rewind_streams();
    }
    op->prepare(count);
    return key;
}

static void run_cold(const operation *op) {
    pqn_key *key = made(op->is_private ? pqn_from_private_bytes(scheme, private_bytes)
                                       : pqn_from_public_bytes(scheme, public_bytes));
    op->run(key, 1);
    pqn_key_release(key);
}

static void offer(const operation *op) {
    for (ROW_OF(scheme->name, op->cold, 1, calls_for_whole_keys(op->calls))) {
        set_up(op, call, 1);
        MEASURE(run_cold(op));
    }
    for (ROW_OF(scheme->name, op->kept, 1, op->calls)) {
        pqn_key *key = set_up(op, call, 1);
        MEASURE(op->run(key, 1));
    }
    if (!op->batch) return;
    for (ROW_OF(scheme->name, op->batch, BATCH, 1)) {
        pqn_key *key = set_up(op, call, BATCH);
        MEASURE(op->run(key, BATCH));
    }
}

static void allocate(void) {
    private_bytes = buffer(scheme->private_key_size);
    public_bytes = buffer(scheme->public_key_size);
    ciphertexts = buffer(BATCH * scheme->ciphertext_size);
    secrets = buffer(BATCH * scheme->secret_size);
    recovered = buffer(BATCH * scheme->secret_size);
    char *signature_block = buffer(BATCH * scheme->signature_size);
    for (size_t i = 0; i < BATCH; i++) {
        messages[i] = buffer(message_sizes[i] = MESSAGE_SIZE);
        signatures[i] = signature_block + i * scheme->signature_size;
    }
}

ARM_CASES(schemes) {
    for (size_t i = 0; (scheme = pqn_scheme_at(case_backend, i)); i++) {
        if (subject_is_wanted(scheme->name)) allocate();
        const pqn_rng *seeds = open_stream(KEY_STREAM);
        for (ROW_OF(scheme->name, "keygen", 1, calls_for_whole_keys(KEYGEN_CALLS))) {
            if (call == 0 && scheme->public_key_size <= LARGE_KEY) // makes the one-time tables
                pqn_key_release(new_private_key(open_stream(COIN_STREAM)));
            MEASURE(generate(seeds), release_keys());
            private_key = public_key = NULL;
        }
        offer(&operations[scheme->role][0]);
        offer(&operations[scheme->role][1]);
    }
}
