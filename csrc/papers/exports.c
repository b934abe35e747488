#include "core/heap.h"
#include "kernels/ntt/modular32.h"
#include "kernels/ntt/roots.h"
#include "papers/mceliece.h"
#include "papers/trial.h"

static void *zeroed(size_t size) {
    void *memory = heap_alloc(size);
    return memory ? memset(memory, 0, size) : NULL;
}

static void *array(const size_t shape[2], size_t word_size) {
    return zeroed(shape[0] * shape[1] * word_size + VEC_BYTES);
}

static void make_twiddles(int32_t *table, size_t n, int32_t q, int32_t root) {
    powers_by_node(table, n, q, root);
    for (size_t k = 0; k < n; k++) table[k] = multiply_mod(table[k], power_mod(2, 32, q), q);
}

static void make_ring(trial *t, size_t n, int32_t q, int32_t root) {
    int32_t n_inverse = power_mod(2, 32 - (size_t)__builtin_ctzl(n), q);
    t->ring = (paper_ring){q, inverse_mod_2_32(q), n_inverse, n, t->twiddles[0], t->twiddles[1]};
    t->two_64 = power_mod(2, 64, q);
    t->divisor = bigint_modulus_of((uint64_t)q, HAWK_LIMB_BITS);
    if (!root) return;
    make_twiddles(t->twiddles[0], n, q, root);
    make_twiddles(t->twiddles[1], n, q, power_mod(root, 2 * n - 1, q));
    ntt32_init(&t->plan, t->plan_table, n, q, root, 1);
}

static void make_extension(trial *t, size_t degree, int32_t m, int32_t tail) {
    uint16_t modulus[LARGEST_EXTENSION] = {m == 12 ? 2 : 1};
    for (int i = 1; i < 31; i++) modulus[i] = tail >> i & 1;
    gf_extension_init(&t->extension, m == 12 ? 0x1009 : 0x201b, modulus, degree);
}

static void close_trial(trial *t) {
    if (!t->routine->in_place) heap_free(t->result);
    for (size_t i = 0; i < COUNT_OF(t->operands); i++) heap_free(t->operands[i]);
    heap_free(t->spare);
    heap_free(t);
}

static trial *open_trial(const pqn_paper_routine *routine) {
    trial *t = zeroed(sizeof *t);
    if (!t) return NULL;
    t->routine = routine;
    for (size_t i = 0; i < COUNT_OF(t->operands); i++)
        t->operands[i] = array(routine->operands[i], routine->word_size);
    t->result = routine->in_place ? t->operands[0] : array(routine->result, routine->word_size);
    t->spare = array(routine->operands[1], routine->word_size);
    if (!(t->operands[0] && t->operands[1] && t->operands[2] && t->result && t->spare)) {
        close_trial(t);
        return NULL;
    }
    if (routine->modulus) make_ring(t, columns_of(t, 0), routine->modulus, routine->root);
    if (routine->tail) make_extension(t, columns_of(t, 0), routine->field_bits, routine->tail);
    return t;
}

static void *operand(const trial *t, size_t index) { return t->operands[index]; }
static void *result(const trial *t) { return t->result; }

static const pqn_error *repeat(trial *t, const pqn_paper_method *method, size_t count) {
    for (t->error = NULL; count && !t->error; count--) method->run(t);
    return t->error;
}

BACKEND_TABLE(pqn_paper_table, paper_methods) = {
    paper_routine_at, open_trial, close_trial, operand, result, repeat,
};
