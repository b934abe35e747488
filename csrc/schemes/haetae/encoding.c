#include "schemes/haetae/encoding.h"

// A state that is divided by f is under 2^21 f <= 2^41 / f, so this many bits are exact.
enum { RECIPROCAL_BITS = 41 };

typedef struct {
    uint64_t reciprocal;
    uint32_t frequency, start;
} span;

typedef struct {
    span spans[MAX_SYMBOLS]; // by value, from the least
    uint8_t bytes[STREAM_ROOM];
} stream_room;

// A stream is written backwards, from its last value to its first.
typedef struct {
    const span *of_zero;
    uint32_t state;
    uint8_t *first;
} encoder;

static encoder start_encoder(stream_room *room, const value_code *code) {
    span *of_zero = room->spans + code->size / 2;
    for (int symbol = 0, start = 0; symbol < code->size; start += code->frequencies[symbol++]) {
        uint32_t frequency = code->frequencies[symbol];
        of_zero[value_of(code, symbol)] =
            (span){(1ULL << RECIPROCAL_BITS) / frequency + 1, frequency, (uint32_t)start};
    }
    return (encoder){of_zero, LEAST_STATE, room->bytes + STREAM_ROOM};
}

INLINE void encode_value(encoder *e, int32_t value) {
    span s = e->of_zero[value];
    uint32_t state = e->state, limit = s.frequency << (31 - SLOT_BITS);
    if (__builtin_expect(state >> 8 >= limit, 0)) *--e->first = (uint8_t)state, state >>= 8;
    bool is_full = state >= limit;
    e->first[-1] = (uint8_t)state, e->first -= is_full, state >>= 8 * is_full;
    uint32_t quotient = (uint32_t)(state * s.reciprocal >> RECIPROCAL_BITS);
    e->state = state + quotient * (SLOTS - s.frequency) + s.start;
}

// Returns the stream's length.
INLINE size_t end_encoder(encoder *e, const stream_room *room) {
    memcpy(e->first -= STATE_SIZE, &e->state, STATE_SIZE);
    return (size_t)(room->bytes + STREAM_ROOM - e->first);
}

// What is left of z1, a number or a vector, without its low byte, which is read as signed.
#define HIGH_PART(z1) (((z1) + 128) >> 8)

static bool has_symbols(const parameters *p, const response *r) {
    vi32 z = {0}, h = {0};
    for (size_t j = 0; j < N; j += LANES32) {
        for (size_t i = 0; i < p->l; i++)
            z = max_vi32(z, abs_vi32(HIGH_PART(load_vi32(r->z1[i].at + j))));
        for (size_t i = 0; i < p->k; i++) h = max_vi32(h, abs_vi32(load_vi32(r->h[i].at + j)));
    }
    return !any_lane((z > p->z_code.size >> 1) | (h > p->h_code.size >> 1));
}

bool haetae_encode(const pqn_scheme *scheme, uint8_t *signature, const response *r) {
    const parameters *p = scheme->parameters;
    if (!has_symbols(p, r)) return false;

    // Each symbol waits for the one before, so the shorter stream comes free beside the longer.
    stream_room z_room, h_room;
    encoder z = start_encoder(&z_room, &p->z_code), h = start_encoder(&h_room, &p->h_code);
    const int32_t *z1 = (const int32_t *)&r->z1[p->l], *hints = (const int32_t *)&r->h[p->k];
    while (hints > r->h->at) encode_value(&z, HIGH_PART(*--z1)), encode_value(&h, *--hints);
    while (z1 > r->z1->at) encode_value(&z, HIGH_PART(*--z1));
    size_t z_size = end_encoder(&z, &z_room), z_extra = z_size - p->z_code.base_length;
    size_t h_size = end_encoder(&h, &h_room), h_extra = h_size - p->h_code.base_length;
    size_t size = z_size + h_size, room = scheme->signature_size - lengths_at(p) - 2;
    if (z_extra > UINT8_MAX || h_extra > UINT8_MAX || size > room) return false;

    memcpy(signature, r->c, CHALLENGE_SIZE);
    uint8_t *restrict next = signature + CHALLENGE_SIZE;
    for (size_t i = 0; i < p->l; i++)
        for (size_t j = 0; j < N; j++) *next++ = (uint8_t)r->z1[i].at[j];
    *next++ = (uint8_t)z_extra, *next++ = (uint8_t)h_extra;
    memcpy(next, z.first, z_size), memcpy(next + z_size, h.first, h_size);
    memset(next + size, 0, room - size);
    return true;
}
