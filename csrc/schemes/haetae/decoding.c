// A state is 2^10 rest + slot, and decoding is one long chain from each slot to the next. This file
// keeps a link down to one load, one multiplication and one extraction of bits.
#include "core/once.h"
#include "core/secret.h"
#include "schemes/haetae/encoding.h"

enum { MAX_STREAM_BYTES = MAX_SIGNATURE_SIZE - CHALLENGE_SIZE - MAX_L * N };

typedef struct {
    // The symbol's frequency f, and 32 bits up the slot's place in its span. Times 2^32 rest + 1,
    // that has the next state, f rest + place, as its high half.
    uint64_t steps[SLOTS];
    struct {
        uint32_t enough; // a smaller rest gives a state that needs a byte
        int32_t value;
    } notes[SLOTS];
} slot_table;

// Both arrays have entries of 2^3 bytes.
enum { ENTRY_BITS = 3, OFFSET_BITS = SLOT_BITS + ENTRY_BITS, CACHE_LINE = 64 };

static slot_table z_tables[MAX_K + 1], h_tables[MAX_K + 1]; // by k, which tells the sets apart

static uint32_t least_rest(uint32_t frequency, uint32_t place) {
    return (LEAST_STATE - place + frequency - 1) / frequency;
}

static void fill_table(slot_table *table, const value_code *code) {
    for (int symbol = 0, slot = 0; symbol < code->size; symbol++)
        for (uint32_t place = 0, f = code->frequencies[symbol]; place < f; place++, slot++) {
            table->steps[slot] = (uint64_t)place << 32 | f;
            table->notes[slot].enough = least_rest(f, place);
            table->notes[slot].value = value_of(code, symbol);
        }
}

DECLARE_FAMILY(haetae)

static void fill_tables(void) {
    for (size_t i = 0; i < haetae_sets.count; i++) {
        const parameters *p = haetae_sets.rows[i].parameters;
        fill_table(&z_tables[p->k], &p->z_code), fill_table(&h_tables[p->k], &p->h_code);
    }
}

// The slot's step lies at base + offset. The base is the table, moved on by the byte that has just
// come in, if one has; so the load makes that addition, and the chain need not.
typedef struct {
    uintptr_t table, base, offset;
    uint64_t rest;
    const uint8_t *next;
} decoder;

INLINE uint64_t state_of(const decoder *d) {
    return d->rest * SLOTS + ((d->base + d->offset - d->table) >> ENTRY_BITS);
}

INLINE void set_state(decoder *d, uint64_t state) {
    d->base = d->table, d->offset = state % SLOTS << ENTRY_BITS, d->rest = state / SLOTS;
}

INLINE bool start_decoder(decoder *d, const slot_table *table, const uint8_t *stream) {
    uint32_t state = (uint32_t)load_u64(stream);
    d->table = ct_barrier((uintptr_t)table), d->next = stream + STATE_SIZE;
    set_state(d, state);
    return state >= LEAST_STATE && state < 1U << 31;
}

// The table as seen from a slot, whose entries are then the first.
INLINE const slot_table *seen_from(uintptr_t base, uintptr_t offset) {
    return (const slot_table *)(base + offset);
}

// A byte moves every few symbols, which no branch predicts. While the multiplier is busy, a single
// selection gives that byte and the bits of the product that go with it: to make room, they are
// read from eight places lower. The barriers keep the compiler from branching after all, and from
// putting additions that it could share ahead of the loads.
INLINE int32_t decode_value(decoder *d) {
    enum { PLAIN = 32 - ENTRY_BITS, REFILLED = PLAIN - 8 };
    uint64_t product = (d->rest << 32 | 1) * seen_from(d->base, d->offset)->steps[0];
    uint32_t enough = seen_from(ct_barrier(d->base), d->offset)->notes->enough;
    int32_t value = seen_from(d->base, ct_barrier(d->offset))->notes->value;

    uint64_t refill =
        ct_barrier((uint64_t)*d->next << ENTRY_BITS << 16 | BIT_RUN(REFILLED, OFFSET_BITS));
    bool needs_byte = __builtin_expect_with_probability((uint32_t)d->rest < enough, true, 0.5);
    uint64_t choice = ct_barrier(needs_byte ? refill : BIT_RUN(PLAIN, OFFSET_BITS));
    d->next += (uint32_t)ct_barrier(d->rest) < enough;
    d->base = d->table + (choice >> 16);
    d->offset = bits_in_run(product, choice, OFFSET_BITS);
    d->rest = product >> choice % 64 >> OFFSET_BITS;
    if (__builtin_expect(d->rest < LEAST_STATE / SLOTS, 0)) // the rarest symbols take two bytes
        set_state(d, state_of(d) << 8 | *d->next++);
    return value;
}

INLINE bool ends_at(const decoder *d, const uint8_t *end) {
    return d->next == end && state_of(d) == LEAST_STATE;
}

bool haetae_decode(const pqn_scheme *scheme, response *r, const uint8_t *signature) {
    RUN_ONCE(fill_tables);

    // The decoders run unchecked over a padded copy, and are judged by where they stop.
    const parameters *p = scheme->parameters;
    uint8_t copy[MAX_STREAM_BYTES + STREAM_ROOM];
    size_t size = scheme->signature_size - lengths_at(p);
    memcpy(copy, signature + lengths_at(p), size);
    memset(copy + size, 0, STREAM_ROOM);
    size_t h_at = 2 + p->z_code.base_length + copy[0], end = h_at + p->h_code.base_length + copy[1];
    decoder z, h;
    if (end > size || memcmp(copy + end, copy + size, size - end)) return false;
    if (!start_decoder(&z, &z_tables[p->k], copy + 2)) return false;
    if (!start_decoder(&h, &h_tables[p->k], copy + h_at)) return false;
    for (size_t at = 0; at < sizeof(slot_table); at += CACHE_LINE) // a miss would join the chain
        __builtin_prefetch((const uint8_t *)z.table + at);

    // The shorter stream comes free in the longer one's waits, if it is spread out: k < l <= 2 k.
    int32_t *z1 = (int32_t *)r->z1, *hints = (int32_t *)r->h;
    for (const int32_t *last = (int32_t *)&r->h[p->l - p->k]; hints < last;)
        *z1++ = decode_value(&z), *hints++ = decode_value(&h), *z1++ = decode_value(&z);
    for (const int32_t *last = (int32_t *)&r->h[p->k]; hints < last;)
        *z1++ = decode_value(&z), *hints++ = decode_value(&h);

    memcpy(r->c, signature, CHALLENGE_SIZE);
    for (size_t i = 0; i < p->l; i++) {
        const int8_t *restrict low = (const int8_t *)signature + CHALLENGE_SIZE + i * N;
        for (size_t j = 0; j < N; j++) r->z1[i].at[j] = r->z1[i].at[j] * 256 + low[j];
    }
    return ends_at(&z, copy + h_at) && ends_at(&h, copy + end);
}
