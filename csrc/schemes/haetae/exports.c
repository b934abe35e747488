#include "schemes/haetae/exports.h"

#include "core/heap.h"
#include "schemes/haetae/encoding.h"
#include "schemes/haetae/hyperball.h"

static bool judge(uint64_t *out, const char *bytes, size_t count) {
    hyperball *ball = heap_alloc(sizeof *ball + sizeof(gaussian_row));
    if (!ball) return false;
    const candidates *c = &ball->judged;
    for (size_t first = 0; first < count; first += MOST_CANDIDATES) {
        size_t batch = min_size(count - first, MOST_CANDIDATES);
        memcpy(ball->rows->bytes.candidates, bytes + first * CANDIDATE_SIZE,
               batch * CANDIDATE_SIZE);
        haetae_judge_candidates(&ball->judged, ball->rows->bytes.candidates, batch);
        for (size_t i = 0; i < batch; i++)
            *out++ = c->whole[i], *out++ = c->value[i], *out++ = c->square_high[i],
            *out++ = c->square_low[i];
    }
    heap_free(ball);
    return true;
}

static bool draw_mask(const pqn_scheme *scheme, int32_t *y, uint8_t *b, const char *seed,
                      uint32_t *nonce) {
    const parameters *p = scheme->parameters;
    hyperball *ball = heap_alloc(hyperball_size(p));
    if (!ball) return false;
    poly mask[MAX_L + MAX_K];
    memcpy(ball->seed, seed, WIDE_SEED_SIZE), ball->nonce = *nonce;
    haetae_draw_mask(p, ball, mask);
    memcpy(y, mask, (p->l + p->k) * sizeof(poly)), *b = ball->b, *nonce = ball->nonce;
    heap_free(ball);
    return true;
}

static int64_t score(const pqn_scheme *scheme, const int32_t *s, int64_t limit) {
    const parameters *p = scheme->parameters;
    poly aligned[MAX_L - 1 + MAX_K];
    memcpy(aligned, s, (p->l - 1 + p->k) * sizeof(poly));
    return haetae_score(p, aligned, limit);
}

static bool recode(const pqn_scheme *scheme, int32_t *values) {
    const parameters *p = scheme->parameters;
    uint8_t signature[MAX_SIGNATURE_SIZE];
    response r = {0};
    memcpy(r.z1, values, p->l * sizeof(poly)), memcpy(r.h, values + p->l * N, p->k * sizeof(poly));
    if (!haetae_encode(scheme, signature, &r)) return false;
    r = (response){0};
    if (!haetae_decode(scheme, &r, signature)) return false;
    memcpy(values, r.z1, p->l * sizeof(poly)), memcpy(values + p->l * N, r.h, p->k * sizeof(poly));
    return true;
}

BACKEND_TABLE(pqn_haetae_parts_table, haetae_parts) = {judge, draw_mask, score, recode};
