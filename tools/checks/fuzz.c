// libFuzzer targets for everything that C decodes. Both back ends get the same bytes, and must give
// the same verdict and the same results. FUZZ_TARGET picks the target, FUZZ_SCHEMES lists the sets,
// and the seeds are written to the current folder.
//
// An input is a byte that picks the set, three bytes of offset, and then bytes to lay over a valid
// encoding from that offset on. So a key of megabytes needs no input of megabytes.
#include "core/key.h"
#include "trial.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { HEADER_SIZE = 4, SEED_LIMIT = 8000, MOST_SETS = 64, BACKENDS = 2 };

// What a back end made of an input.
typedef struct {
    uint64_t hash;
    bool accepted;
} outcome;

static void note(outcome *o, const void *data, size_t size) {
    for (const uint8_t *byte = data; size--; byte++) o->hash = (o->hash + *byte) * 0x100000001b3;
}

static bool succeeded(outcome *o, const pqn_error *error) {
    if (error) note(o, error->cause, strlen(error->cause));
    return !error;
}

static bool verifies(outcome *o, const trial *t, const pqn_key *key, const char *signature) {
    return succeeded(
        o, pqn_verify(key, signature, t->message, MESSAGE_SIZE, t->context, context_size(t)));
}

// Whether the ciphertext gives the secret that was sent.
static bool opens(outcome *o, const trial *t, const pqn_key *key, const char *ciphertext) {
    char *secret = t->one.recovered;
    if (!succeeded(o, t->scheme->role == PQN_KEM ? pqn_decapsulate(key, 1, ciphertext, secret)
                                                 : pqn_decrypt(key, ciphertext, secret)))
        return false;
    note(o, secret, t->scheme->secret_size);
    return !memcmp(secret, t->one.secrets, t->scheme->secret_size);
}

static void try_signature(outcome *o, trial *t, const char *bytes) {
    o->accepted = verifies(o, t, t->public_key, bytes);
}

static void try_ciphertext(outcome *o, trial *t, const char *bytes) {
    o->accepted = opens(o, t, t->imported, bytes);
}

static void try_public_key(outcome *o, trial *t, const char *bytes) {
    const pqn_scheme *s = t->scheme;
    pqn_new_key made = pqn_from_public_bytes(s, bytes);
    if (!(o->accepted = succeeded(o, made.error))) return;
    char *ciphertext = t->many.ciphertexts;
    if (s->role == PQN_SIGNATURE)
        verifies(o, t, made.key, t->one.signatures);
    else if (succeeded(o, s->role == PQN_KEM
                              ? pqn_encapsulate(made.key, 1, &t->rng, t->many.secrets, ciphertext)
                              : pqn_encrypt(made.key, t->one.secrets, &t->rng, ciphertext)))
        note(o, ciphertext, s->ciphertext_size);
    pqn_key_release(made.key);
}

static void try_private_key(outcome *o, trial *t, const char *bytes) {
    const pqn_scheme *s = t->scheme;
    pqn_new_key made = pqn_from_private_bytes(s, bytes);
    if (!(o->accepted = succeeded(o, made.error))) return;
    char *signature = t->many.signatures;
    if (s->role != PQN_SIGNATURE) {
        opens(o, t, made.key, t->one.ciphertexts);
    } else if (succeeded(o, pqn_sign(made.key, t->message, MESSAGE_SIZE, t->context,
                                     context_size(t), &t->rng, signature))) {
        note(o, signature, s->signature_size);
        require(verifies(o, t, made.key->public_key, signature),
                "%s accepted a private key whose signature is invalid", s->name);
    }
    note(o, made.key->public_key->bytes, s->public_key_size);
    pqn_key_release(made.key);
}

typedef struct {
    const char *name;
    void (*try)(outcome *o, trial *t, const char *bytes);
    size_t valid_at, size_at; // in a trial, and in its scheme
    bool unique;              // whether no other bytes may be accepted
} fuzz_target;

#define FIELDS(valid, size) offsetof(trial, valid), offsetof(pqn_scheme, size)
static const fuzz_target targets[] = {
    {"public-key", try_public_key, FIELDS(public_bytes, public_key_size), false},
    {"private-key", try_private_key, FIELDS(private_bytes, private_key_size), false},
    {"signature", try_signature, FIELDS(one.signatures, signature_size), true},
    {"ciphertext", try_ciphertext, FIELDS(one.ciphertexts, ciphertext_size), true},
};

static const fuzz_target *target = targets;
static trial trials[MOST_SETS][BACKENDS];
static size_t set_count;

static const char *valid_bytes(const trial *t) {
    return *(char *const *)((const char *)t + target->valid_at);
}

static size_t valid_size(const pqn_scheme *scheme) {
    return *(const size_t *)((const char *)scheme + target->size_at);
}

static void write_seed(size_t set, size_t offset, size_t size) {
    const trial *t = trials[set];
    char name[80];
    snprintf(name, sizeof name, "%s-%zu", t->scheme->name, offset);
    uint32_t header = (uint32_t)(set | offset << 8);
    FILE *file = fopen(name, "wb");
    require(file && fwrite(&header, HEADER_SIZE, 1, file) &&
                fwrite(valid_bytes(t) + offset, size, 1, file) && !fclose(file),
            "cannot write %s", name);
}

static void add_set(const char *name) {
    size_t size = valid_size(scheme_named(PQN_PORTABLE, name)), most = min_size(size, SEED_LIMIT);
    if (!size) return;
    require(set_count < MOST_SETS, "too many sets");
    for (int i = 0; i < BACKENDS; i++) {
        trial *t = &trials[set_count][i];
        t->scheme = scheme_named(backend_named(i ? "avx2" : "portable"), name);
        trial_begin(t);
        for (const step *it = trial_steps; it->name; it++)
            if (!it->batch && !it->system) trial_require_step(t, it);
    }
    // The whole, or as much as fits; and the end alone, where hints and padding lie.
    write_seed(set_count, 0, most);
    write_seed(set_count++, size - most / 16, most / 16);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    char *name = getenv("FUZZ_TARGET"), *sets = getenv("FUZZ_SCHEMES");
    require(name && sets, "FUZZ_TARGET and FUZZ_SCHEMES must be set");
    while (strcmp(target->name, name))
        require(++target < targets + COUNT_OF(targets), "there is no target %s", name);
    for (char *set = strtok(sets, " "); set; set = strtok(NULL, " ")) add_set(set);
    if (!set_count) puts("none of these sets has one"), exit(0);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < HEADER_SIZE) return -1;
    trial *pair = trials[data[0] % set_count];
    const char *name = pair->scheme->name;
    size_t whole = valid_size(pair->scheme);
    size_t offset = (size_t)(data[1] | data[2] << 8 | data[3] << 16) % whole;
    char *bytes = memcpy(malloc(whole), valid_bytes(pair), whole);
    memcpy(bytes + offset, data + HEADER_SIZE, min_size(size - HEADER_SIZE, whole - offset));

    outcome outcomes[BACKENDS] = {0};
    for (int i = 0; i < BACKENDS; i++) {
        pair[i].entropy = 1;
        target->try(&outcomes[i], &pair[i], bytes);
    }
    bool accepted = outcomes[0].accepted, changed = memcmp(bytes, valid_bytes(pair), whole);
    require(accepted == outcomes[1].accepted && outcomes[0].hash == outcomes[1].hash,
            "the back ends disagree on %s", name);
    require(accepted || changed, "%s refused a valid %s", name, target->name);
    require(!(accepted && changed && target->unique), "%s accepted a changed %s", name,
            target->name);
    free(bytes);
    return 0;
}
