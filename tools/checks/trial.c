#include "trial.h"

#include <errno.h>
#include <sys/types.h>

#include "core/heap.h"
#include "schemes/scheme.h"

#define NOTIFY(t, hook, memory, size) ((t)->hook ? (t)->hook(memory, size) : (void)0)

// A counter through a multiplicative hash: repeatable, and even enough for any rejection loop.
static bool fill(void *state, uint8_t *out, size_t size) {
    trial *t = state;
    for (size_t i = 0; i < size; i++) {
        uint64_t mixed = t->entropy += 0x9e3779b97f4a7c15;
        for (int round = 0; round < 2; round++) mixed = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15;
        out[i] = (uint8_t)(mixed >> 56);
    }
    NOTIFY(t, on_secret_input, out, size);
    return true;
}

static _Thread_local const trial *running;

// The system's generator at its worst: interrupted every other time, and short otherwise.
ssize_t __wrap_getrandom(void *out, size_t size, unsigned flags);
ssize_t __wrap_getrandom(void *out, size_t size, unsigned flags) {
    static _Thread_local bool interrupt;
    (void)flags;
    if ((interrupt = !interrupt)) return errno = EINTR, -1;
    size -= size / 2;
    return running->rng.fill(running->rng.state, out, size) ? (ssize_t)size : (errno = EIO, -1);
}

static const pqn_error *keep(pqn_key **place, pqn_new_key made) {
    require(!made.key != !made.error, "there must be either a key or an error");
    *place = made.key;
    return made.error;
}

static void require_equal(const trial *t, const void *a, const void *b, size_t size) {
    require(!t->compare || !memcmp(a, b, size), "a round trip gave other bytes");
}

static const pqn_error *generate(trial *t, items *it) {
    (void)it;
    const pqn_error *error = keep(&t->generated, pqn_generate(t->scheme, t->source));
    if (error) return error;
    pqn_key_export(t->generated, t->private_bytes);
    NOTIFY(t, on_secret_output, t->private_bytes, t->scheme->private_key_size);
    return NULL;
}

static void publish(const trial *t, pqn_key *public_key) {
    NOTIFY(t, on_public, public_key->expanded, heap_size(public_key) - sizeof *public_key);
}

// Only a scheme with a `generate` of its own can tell one source from another.
static const pqn_error *generate_again(trial *t, items *it) {
    (void)it;
    if (!t->scheme->operations->generate) return NULL;
    pqn_key *key;
    const pqn_error *error = keep(&key, pqn_generate(t->scheme, t->source));
    if (error) return error;
    NOTIFY(t, on_secret_output, key->bytes, key->size);
    publish(t, key->public_key);
    pqn_key_release(key);
    return NULL;
}

static const pqn_error *import_private(trial *t, items *it) {
    (void)it;
    NOTIFY(t, on_secret_input, t->private_bytes, t->scheme->private_key_size);
    return keep(&t->imported, pqn_from_private_bytes(t->scheme, t->private_bytes));
}

static const pqn_error *import_public(trial *t, items *it) {
    (void)it;
    publish(t, t->generated->public_key);
    memcpy(t->public_bytes, t->generated->public_key->bytes, t->scheme->public_key_size);
    return keep(&t->public_key, pqn_from_public_bytes(t->scheme, t->public_bytes));
}

static const pqn_error *take_public(trial *t, items *it) {
    (void)it;
    pqn_key *key = pqn_public_key(t->imported);
    publish(t, key);
    require_equal(t, key->bytes, t->generated->public_key->bytes, t->scheme->public_key_size);
    pqn_key_release(key);
    return NULL;
}

// Between them, lone operations and batches use a key of each origin.
static pqn_key *private_key(const trial *t, const items *it) {
    return it->count == 1 ? t->imported : t->generated;
}

// Ever shorter tails of one message.
static void list_messages(const trial *t, char *messages[BATCH], size_t sizes[BATCH]) {
    for (size_t i = 0; i < BATCH; i++)
        messages[i] = t->message + 35 * i, sizes[i] = MESSAGE_SIZE - 35 * i;
}

static const pqn_error *sign(trial *t, items *it) {
    char *messages[BATCH];
    size_t sizes[BATCH];
    list_messages(t, messages, sizes);
    const pqn_error *error = pqn_sign_many(private_key(t, it), it->count, messages, sizes,
                                           t->context, context_size(t), t->source, it->signatures);
    NOTIFY(t, on_public, it->signatures, it->count * t->scheme->signature_size);
    return error;
}

static const pqn_error *verify(trial *t, items *it) {
    char *messages[BATCH], *signatures[BATCH];
    size_t sizes[BATCH];
    bool valid[BATCH];
    list_messages(t, messages, sizes);
    for (size_t i = 0; i < it->count; i++)
        signatures[i] = it->signatures + i * t->scheme->signature_size;
    const pqn_error *error = pqn_verify_many(t->public_key, it->count, signatures, messages, sizes,
                                             t->context, context_size(t), valid);
    for (size_t i = 0; i < it->count; i++) require(error || valid[i], "a signature is invalid");
    return error;
}

static const pqn_error *encapsulate(trial *t, items *it) {
    const pqn_error *error =
        pqn_encapsulate(t->public_key, it->count, t->source, it->secrets, it->ciphertexts);
    if (!error) NOTIFY(t, on_secret_output, it->secrets, it->count * t->scheme->secret_size);
    NOTIFY(t, on_public, it->ciphertexts, it->count * t->scheme->ciphertext_size);
    return error;
}

static const pqn_error *encrypt(trial *t, items *it) {
    fill(t, (uint8_t *)it->secrets, t->scheme->secret_size);
    const pqn_error *error = pqn_encrypt(t->public_key, it->secrets, t->source, it->ciphertexts);
    NOTIFY(t, on_public, it->ciphertexts, t->scheme->ciphertext_size);
    return error;
}

static const pqn_error *open_ciphertexts(trial *t, items *it) {
    if (t->scheme->role == PQN_KEM)
        return pqn_decapsulate(private_key(t, it), it->count, it->ciphertexts, it->recovered);
    return pqn_decrypt(private_key(t, it), it->ciphertexts, it->recovered);
}

static const pqn_error *recover(trial *t, items *it) {
    const pqn_error *error = open_ciphertexts(t, it);
    if (error) return error;
    NOTIFY(t, on_secret_output, it->recovered, it->count * t->scheme->secret_size);
    require_equal(t, it->secrets, it->recovered, it->count * t->scheme->secret_size);
    return NULL;
}

static const pqn_error *recover_damaged(trial *t, items *it) {
    it->ciphertexts[1] ^= 1;
    const pqn_error *error = open_ciphertexts(t, it);
    it->ciphertexts[1] ^= 1;
    if (error) return error->kind == PQN_BAD_CIPHERTEXT ? NULL : error;
    require(t->scheme->role == PQN_KEM, "a damaged ciphertext was decrypted");
    require(!t->compare || memcmp(it->secrets, it->recovered, t->scheme->secret_size),
            "a damaged ciphertext gave the sender's secret");
    return NULL;
}

enum { SIGNATURE = 1 << PQN_SIGNATURE, KEM = 1 << PQN_KEM, ENCRYPTION = 1 << PQN_ENCRYPTION };

const step trial_steps[] = {
    [GENERATE] = {"generate", ~0u, .run = generate},
    [GENERATE_AGAIN] = {"generate, from the system", ~0u, generate_again, .system = true},
    [IMPORT_PRIVATE] = {"import private", ~0u, .run = import_private},
    [IMPORT_PUBLIC] = {"import public", ~0u, .run = import_public},
    [TAKE_PUBLIC] = {"take public", ~0u, .run = take_public},
    [KEY_STEPS] = {"sign, from the system", SIGNATURE, sign, .system = true},
    {"sign", SIGNATURE, .run = sign},
    {"verify", SIGNATURE, .run = verify},
    {"sign batch", SIGNATURE, sign, .batch = true, .system = true},
    {"verify batch", SIGNATURE, verify, .batch = true},
    {"encapsulate, from the system", KEM, encapsulate, .system = true},
    {"encapsulate", KEM, .run = encapsulate},
    {"decapsulate", KEM, .run = recover},
    {"decapsulate damaged", KEM, .run = recover_damaged},
    {"encapsulate batch", KEM, encapsulate, .batch = true, .system = true},
    {"decapsulate batch", KEM, recover, .batch = true},
    {"encrypt, from the system", ENCRYPTION, encrypt, .system = true},
    {"encrypt", ENCRYPTION, .run = encrypt},
    {"decrypt", ENCRYPTION, .run = recover},
    {"decrypt damaged", ENCRYPTION, .run = recover_damaged},
    {0},
};

static char *buffer(const trial *t, size_t size) {
    char *memory = t->new_buffer ? t->new_buffer(size) : calloc(1, size);
    require(memory, "out of memory");
    return memory;
}

static items new_items(const trial *t, size_t count) {
    const pqn_scheme *s = t->scheme;
    return (items){count, buffer(t, count * s->signature_size),
                   buffer(t, count * s->ciphertext_size), buffer(t, count * s->secret_size),
                   buffer(t, count * s->secret_size)};
}

void trial_begin(trial *t) {
    t->rng = (pqn_rng){fill, t};
    t->private_bytes = buffer(t, t->scheme->private_key_size);
    t->public_bytes = buffer(t, t->scheme->public_key_size);
    t->message = buffer(t, MESSAGE_SIZE);
    t->context = buffer(t, CONTEXT_SIZE);
    t->one = new_items(t, 1);
    t->many = new_items(t, BATCH);
}

void trial_end(trial *t) {
    pqn_key_release(t->generated);
    pqn_key_release(t->imported);
    pqn_key_release(t->public_key);
}

const pqn_error *trial_step(trial *t, const step *it) {
    running = t, t->source = it->system ? pqn_system_rng : &t->rng;
    return it->roles >> t->scheme->role & 1 ? it->run(t, it->batch ? &t->many : &t->one) : NULL;
}

void trial_require_step(trial *t, const step *it) {
    const pqn_error *error = (t->perform ? t->perform : trial_step)(t, it);
    require(!error, "%s: %s", it->name, error->cause);
}

void trial_run(trial *t) {
    trial_begin(t);
    for (const step *it = trial_steps; it->name; it++) trial_require_step(t, it);
    trial_end(t);
}

pqn_backend backend_named(const char *name) {
    static const char *const names[] = {[PQN_NEON_SHA3] = "neon_sha3",
                                        [PQN_NEON] = "neon",
                                        [PQN_AVX2] = "avx2",
                                        [PQN_PORTABLE] = "portable"};
    pqn_backend backend = 0;
    while (backend < COUNT_OF(names) && strcmp(name, names[backend])) backend++;
    require(backend < COUNT_OF(names) && pqn_backend_supported(backend), "cannot run %s", name);
    return backend;
}

const pqn_scheme *scheme_named(pqn_backend backend, const char *name) {
    for (size_t i = 0;; i++) {
        const pqn_scheme *scheme = pqn_scheme_at(backend, i);
        require(scheme, "there is no scheme %s", name);
        if (!strcmp(scheme->name, name)) return scheme;
    }
}

const pqn_scheme *scheme_from_arguments(int argc, char **argv) {
    require(argc > 1, "usage: %s BACKEND [SCHEME]", argv[0]);
    pqn_backend backend = backend_named(argv[1]);
    if (argc > 2) return scheme_named(backend, argv[2]);
    for (size_t i = 0; pqn_scheme_at(backend, i); i++) puts(pqn_scheme_at(backend, i)->name);
    exit(0);
}
