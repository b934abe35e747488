// Encapsulation and encryption, and their inverses, which encrypt again and compare every byte.
#include "core/heap.h"
#include "core/random.h"
#include "core/secret.h"
#include "kernels/hash/sha512.h"
#include "kernels/hash/tuple_hash.h"
#include "schemes/lizard/lizard.h"

static const pqn_error error_ciphertext = {
    PQN_BAD_CIPHERTEXT, "the ciphertext was not made for this key, or has been changed"};

// One heap block for a whole call.
typedef struct {
    const parameters *p;
    const void *prepared;
    uint16_t *factor;   // room for a panel: R, or the first part of a ciphertext
    uint16_t *products; // rows x (n + w), padded
    uint8_t *built;     // a ciphertext, and room for a block after it
    uint8_t *received;  // likewise; a copy, which no other thread can change
    uint8_t bits[MAX_BLOCK_SIZE];
    uint64_t stream[STREAM_WORDS];
    _Alignas(64) uint8_t space[];
} workspace;

static workspace *new_workspace(const pqn_key *public_key) {
    const parameters *p = parameters_of(public_key);
    const void *prepared = key_prepared(public_key, lizard_prepare_public);
    if (!prepared) return NULL;
    size_t text_size = public_key->scheme->ciphertext_size + p->block_size;
    workspace *work = heap_alloc(sizeof *work + 2 * buffer_size(p) + 2 * text_size);
    if (!work) return NULL;
    work->p = p;
    work->prepared = prepared;
    work->factor = (uint16_t *)work->space;
    work->products = (uint16_t *)(work->space + buffer_size(p));
    work->built = work->space + 2 * buffer_size(p);
    work->received = work->built + text_size;
    return work;
}

// The submission's F: SHA-512, with each word written low byte first.
static void hash_to_block(const parameters *p, uint8_t *out, const uint8_t *data, size_t size) {
    uint64_t digest[8];
    sha512_words(digest, data, size);
    memcpy(out, digest, p->block_size);
    wipe(digest, sizeof digest);
}

// A number modulo p takes one byte if it fits, and else two.
INLINE bool is_narrow(const parameters *p) { return p->log_q - 2 <= 8; }

static uint8_t *round_and_pack(const parameters *p, uint8_t *restrict out, uint16_t *restrict words,
                               size_t count) {
    uint16_t step = (uint16_t)(4 << (16 - p->log_q));
    uint16_t half = step / 2, mask = (uint16_t)-step;
    if (is_narrow(p)) {
        for (size_t i = 0; i < count; i++) out[i] = (uint16_t)(words[i] + half) >> 8;
        return out + count;
    }
    for (size_t i = 0; i < count; i++) words[i] = (uint16_t)(words[i] + half) & mask;
    swap_words(out, words, count);
    return out + 2 * count;
}

static const uint8_t *unpack(const parameters *p, uint16_t *restrict words,
                             const uint8_t *restrict in, size_t count) {
    if (!is_narrow(p)) return swap_words(words, in, count), in + 2 * count;
    for (size_t i = 0; i < count; i++) words[i] = (uint16_t)(in[i] << 8);
    return in + count;
}

// Writes round(R A), round(R B + bits q / 2) and F(bits).
static void hide_bits(workspace *work, uint8_t *out, const uint8_t *masked) {
    const parameters *p = work->p;
    panel r = {work->factor, p->rows, p->m};
    lizard_sample_sparse(p, r, work->stream, work->bits, masked);
    lizard_multiply_public(p, work->products, r, work->prepared);

    size_t stride = product_stride(p);
    for (size_t i = 0; i < p->rows; i++)
        out = round_and_pack(p, out, work->products + i * stride, p->n);
    for (size_t i = 0, bit = 0; i < p->rows; i++) {
        uint16_t *second = work->products + i * stride + p->n;
        for (size_t j = 0; j < p->w; j++, bit++)
            second[j] += (uint16_t)(work->bits[bit / 8] >> bit % 8 << 15);
        out = round_and_pack(p, out, second, p->w);
    }
    hash_to_block(p, out, work->bits, p->block_size);
}

// Each bit is whether an entry of C1 S + C2 lies nearer to q / 2 than to 0.
static void recover_bits(workspace *work, const pqn_key *key, const uint8_t *in) {
    const parameters *p = work->p;
    panel first = {work->factor, p->rows, p->n};
    for (size_t i = 0; i < p->rows; i++) in = unpack(p, panel_row(first, i), in, p->n);
    panel_seal(first);
    panel_products(work->products, first, secret_columns(key));

    uint16_t *second = work->factor;
    unpack(p, second, in, 8 * p->block_size);
    memset(work->bits, 0, p->block_size);
    for (size_t i = 0; i < 8 * p->block_size; i++)
        work->bits[i / 8] |= (uint16_t)(work->products[i] + second[i] + 0x4000) >> 15 << i % 8;
}

const pqn_error *lizard_encapsulate(const pqn_key *key, size_t count, const pqn_rng *rng,
                                    uint8_t *secrets, uint8_t *ciphertexts) {
    workspace *work = new_workspace(key);
    if (!work) return &error_no_memory;
    size_t size = key->scheme->ciphertext_size, block = work->p->block_size;
    const pqn_error *error = NULL;
    for (size_t i = 0; i < count && !(error = random_draw(rng, work->bits, block)); i++) {
        hide_bits(work, work->built, NULL);
        memcpy(ciphertexts + i * size, work->built, size);
        memcpy(work->built + size, work->bits, block);
        hash_to_block(work->p, secrets + i * block, work->built, size + block);
    }
    heap_wipe_and_free(work);
    return error;
}

const pqn_error *lizard_decapsulate(const pqn_key *key, size_t count, const uint8_t *ciphertexts,
                                    uint8_t *secrets) {
    workspace *work = new_workspace(key->public_key);
    if (!work) return &error_no_memory;
    size_t size = key->scheme->ciphertext_size, block = work->p->block_size;
    for (size_t i = 0; i < count; i++) {
        memcpy(work->received, ciphertexts + i * size, size);
        recover_bits(work, key, work->received);
        hide_bits(work, work->built, NULL);
        uint64_t rejected = ct_mask_differ(work->built, work->received, size);
        ct_copy_if(rejected, work->bits, rejection_secret(key), block);
        memcpy(work->received + size, work->bits, block);
        hash_to_block(work->p, secrets + i * block, work->received, size + block);
    }
    heap_wipe_and_free(work);
    return NULL;
}

// The mask is not F(bits), which the ciphertext gives away.
static void apply_mask(const workspace *work, uint8_t *out, const uint8_t *in) {
    size_t block = work->p->block_size;
    uint8_t mask[MAX_BLOCK_SIZE];
    sponge hash;
    tuple_hash_begin(&hash, "G");
    tuple_hash_add(&hash, work->bits, block);
    tuple_hash_end(&hash, mask, block);
    for (size_t i = 0; i < block; i++) out[i] = in[i] ^ mask[i];
    wipe(mask, sizeof mask);
}

// R depends on the masked plaintext too, or else that part could be changed unnoticed.
const pqn_error *lizard_encrypt(const pqn_key *key, const uint8_t *plaintext, const pqn_rng *rng,
                                uint8_t *ciphertext) {
    workspace *work = new_workspace(key);
    if (!work) return &error_no_memory;
    size_t block = work->p->block_size;
    const pqn_error *error = random_draw(rng, work->bits, block);
    if (!error) {
        apply_mask(work, ciphertext, plaintext);
        hide_bits(work, ciphertext + block, ciphertext);
    }
    heap_wipe_and_free(work);
    return error;
}

const pqn_error *lizard_decrypt(const pqn_key *key, const uint8_t *ciphertext, uint8_t *plaintext) {
    workspace *work = new_workspace(key->public_key);
    if (!work) return &error_no_memory;
    size_t size = key->scheme->ciphertext_size, block = work->p->block_size;
    const uint8_t *masked = memcpy(work->received, ciphertext, size), *hidden = masked + block;
    recover_bits(work, key, hidden);
    hide_bits(work, work->built, masked);
    bool rejected = declassified(ct_mask_differ(work->built, hidden, size - block),
                                 "the caller learns whether the ciphertext is valid");
    if (!rejected) apply_mask(work, plaintext, masked);
    heap_wipe_and_free(work);
    return rejected ? &error_ciphertext : NULL;
}
