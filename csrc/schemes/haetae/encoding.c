// Both streams are bytewise rANS. A state stays in [2^23, 2^31), so each symbol fixes how many
// bytes move, and decoding is the exact inverse of encoding.
#include "schemes/haetae/encoding.h"

#include <pthread.h>

#include "core/secret.h"

enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS, LEAST_STATE = 1 << 23, STATE_SIZE = 4 };

// No symbol takes more than ten bits, whatever the bytes; a decoder looks one byte ahead.
enum { STREAM_ROOM = STATE_SIZE + MAX_L * N * SLOT_BITS / 8 + 8 };
enum { MAX_STREAM_BYTES = 2948 - CHALLENGE_SIZE - MAX_L * N };

static size_t lengths_at(const parameters *p) { return CHALLENGE_SIZE + p->l * N; }

static int value_of(const value_code *code, int symbol) {
    int value = code->first_value + symbol;
    return value > code->size / 2 ? value - code->size : value;
}

// A state that is divided by f is under 2^21 f <= 2^41 / f, so this many bits are exact.
enum { RECIPROCAL_BITS = 41 };

typedef struct {
    uint64_t reciprocal;
    uint32_t frequency, start;
} span;

// Codes values / 2^shift, rounded, into the bytes before `end`. Returns where they start, or NULL.
static uint8_t *encode_stream(const value_code *code, uint8_t *end, const poly polys[],
                              size_t count, int shift) {
    span spans[MAX_SYMBOLS]; // by value, from the least
    for (int symbol = 0, start = 0; symbol < code->size; start += code->frequencies[symbol++]) {
        uint32_t frequency = code->frequencies[symbol];
        spans[value_of(code, symbol) + code->size / 2] =
            (span){(1ULL << RECIPROCAL_BITS) / frequency + 1, frequency, (uint32_t)start};
    }
    uint32_t state = LEAST_STATE;
    for (size_t i = count * N; i--;) {
        int32_t place = ((polys[i / N].at[i % N] + (1 << shift >> 1)) >> shift) + code->size / 2;
        if (place < 0 || place >= code->size) return NULL;
        span s = spans[place];
        uint32_t limit = s.frequency << (31 - SLOT_BITS);
        if (__builtin_expect(state >> 8 >= limit, 0)) *--end = (uint8_t)state, state >>= 8;
        bool is_full = state >= limit;
        end[-1] = (uint8_t)state, end -= is_full, state >>= 8 * is_full;
        uint32_t quotient = (uint32_t)(state * s.reciprocal >> RECIPROCAL_BITS);
        state += quotient * (SLOTS - s.frequency) + s.start;
    }
    return memcpy(end - STATE_SIZE, &state, STATE_SIZE);
}

bool haetae_encode(const pqn_scheme *scheme, uint8_t *signature, const response *r) {
    const parameters *p = scheme->parameters;
    uint8_t streams[2 * STREAM_ROOM], *end = streams + sizeof streams;
    uint8_t *h = encode_stream(&p->h_code, end, r->h, p->k, 0);
    uint8_t *z = h ? encode_stream(&p->z_code, h, r->z1, p->l, 8) : NULL;
    if (!z) return false;
    size_t z_extra = (size_t)(h - z) - p->z_code.base_length;
    size_t h_extra = (size_t)(end - h) - p->h_code.base_length;
    size_t size = (size_t)(end - z), room = scheme->signature_size - lengths_at(p) - 2;
    if (z_extra > UINT8_MAX || h_extra > UINT8_MAX || size > room) return false;

    memcpy(signature, r->c, CHALLENGE_SIZE);
    uint8_t *restrict next = signature + CHALLENGE_SIZE;
    for (size_t i = 0; i < p->l; i++)
        for (size_t j = 0; j < N; j++) *next++ = (uint8_t)r->z1[i].at[j];
    *next++ = (uint8_t)z_extra, *next++ = (uint8_t)h_extra;
    memcpy(next, z, size);
    memset(next + size, 0, room - size);
    return true;
}

// What the low bits of a state say.
typedef struct {
    uint32_t offset; // of the slot in its symbol's span, one byte up
    uint16_t frequency;
    int16_t value;
} slot;

typedef struct {
    slot z[SLOTS], h[SLOTS];
} slot_tables;

static slot_tables tables[MAX_K + 1]; // by k, which tells the sets apart

static void fill_table(slot *next, const value_code *code) {
    for (int symbol = 0; symbol < code->size; symbol++)
        for (uint32_t offset = 0; offset < code->frequencies[symbol]; offset++)
            *next++ =
                (slot){offset << 8, code->frequencies[symbol], (int16_t)value_of(code, symbol)};
}

DECLARE_FAMILY(haetae)

static void fill_tables(void) {
    for (size_t i = 0; i < haetae_sets.count; i++) {
        const parameters *p = haetae_sets.rows[i].parameters;
        fill_table(tables[p->k].z, &p->z_code), fill_table(tables[p->k].h, &p->h_code);
    }
}

typedef struct {
    uint32_t state;
    const uint8_t *next;
} decoder;

INLINE bool start_decoder(decoder *d, const uint8_t *stream) {
    *d = (decoder){(uint32_t)load_u64(stream), stream + STATE_SIZE};
    return d->state >= LEAST_STATE && d->state < 1U << 31;
}

// Left to itself, the compiler makes a branch of this.
INLINE uint64_t unpredictable_choice(bool condition, uint64_t yes, uint64_t no) {
    __asm__("" : "+r"(yes), "+r"(no));
    return ct_barrier(__builtin_expect_with_probability(condition, true, 0.5) ? yes : no);
}

// A byte moves every few symbols, which no branch predicts. So the next one always comes in, while
// the multiplier is busy, and drops out again if there is no room. The rarest symbols take two.
INLINE int32_t decode_value(decoder *d, const slot table[]) {
    const slot *s = &table[d->state % SLOTS];
    uint64_t refilled = (uint64_t)(d->state / SLOTS << 8) * s->frequency + (s->offset | *d->next);
    if (__builtin_expect(refilled < LEAST_STATE, 0)) refilled = refilled << 8 | *++d->next;
    bool has_room = refilled < (uint64_t)LEAST_STATE << 8;
    d->next += has_room;
    d->state = (uint32_t)unpredictable_choice(has_room, refilled, refilled >> 8);
    return s->value;
}

INLINE bool ends_at(const decoder *d, const uint8_t *end) {
    return d->next == end && d->state == LEAST_STATE;
}

bool haetae_decode(const pqn_scheme *scheme, response *r, const uint8_t *signature) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);

    // The decoders run unchecked over a padded copy, and are judged by where they stop.
    const parameters *p = scheme->parameters;
    uint8_t copy[MAX_STREAM_BYTES + STREAM_ROOM];
    size_t size = scheme->signature_size - lengths_at(p);
    memcpy(copy, signature + lengths_at(p), size);
    memset(copy + size, 0, STREAM_ROOM);
    size_t h_at = 2 + p->z_code.base_length + copy[0], end = h_at + p->h_code.base_length + copy[1];
    decoder z, h;
    if (end > size || memcmp(copy + end, copy + size, size - end)) return false;
    if (!start_decoder(&z, copy + 2) || !start_decoder(&h, copy + h_at)) return false;

    // Each symbol waits for the one before, so the shorter stream comes free beside the longer.
    const slot_tables *t = &tables[p->k];
    __asm__("" : "+r"(t)); // keeps the choice of tables out of every look-up's address
    for (size_t i = 0; i < p->k; i++)
        for (size_t j = 0; j < N; j++)
            r->z1[i].at[j] = decode_value(&z, t->z), r->h[i].at[j] = decode_value(&h, t->h);
    for (size_t i = p->k; i < p->l; i++)
        for (size_t j = 0; j < N; j++) r->z1[i].at[j] = decode_value(&z, t->z);

    memcpy(r->c, signature, CHALLENGE_SIZE);
    for (size_t i = 0; i < p->l; i++) {
        const int8_t *restrict low = (const int8_t *)signature + CHALLENGE_SIZE + i * N;
        for (size_t j = 0; j < N; j++) r->z1[i].at[j] = r->z1[i].at[j] * 256 + low[j];
    }
    return ends_at(&z, copy + h_at) && ends_at(&h, copy + end);
}
