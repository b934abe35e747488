// R (A | B), as a dense product: fetching only the rows that R selects would show them to the
// cache. A public key keeps (A | B) from its first use on, in the form that suits the number of
// rows.
#include "core/heap.h"
#include "schemes/lizard/lizard.h"

INLINE bool is_tabulated(const parameters *p) { return LOOKUPS_PAY && p->rows == PANEL_BAND; }

INLINE tabulated tables_of_a(const parameters *p, const void *prepared) {
    return (tabulated){(uint16_t *)prepared, p->n, p->m};
}

INLINE tabulated tables_of_b(const parameters *p, const void *prepared) {
    return (tabulated){(uint16_t *)prepared + tabulated_size(p->n, p->m) / 2, p->w, p->m};
}

INLINE panel columns_of_both(const parameters *p, const void *prepared) {
    return (panel){(uint16_t *)prepared, p->n + p->w, p->m};
}

void *lizard_prepare_public(const pqn_key *key) {
    const parameters *p = parameters_of(key);
    const uint8_t *a = key->bytes, *b = a + 2 * p->m * p->n;
    void *prepared =
        heap_alloc(is_tabulated(p) ? tabulated_size(p->n, p->m) + tabulated_size(p->w, p->m)
                                   : panel_size(p->n + p->w, p->m));
    if (!prepared) return NULL;
    if (is_tabulated(p)) {
        tabulated_fill(tables_of_a(p, prepared), a);
        tabulated_fill(tables_of_b(p, prepared), b);
        return prepared;
    }
    panel columns = columns_of_both(p, prepared);
    matrix_transpose(columns.words, p->m, a, p->n, p->m, p->n);
    matrix_transpose(panel_row(columns, p->n), p->m, b, p->w, p->m, p->w);
    swap_words(columns.words, columns.words, columns.count * p->m);
    panel_seal(columns);
    return prepared;
}

void lizard_multiply_public(const parameters *p, uint16_t *out, panel r, const void *prepared) {
    if (!is_tabulated(p)) {
        panel_seal(r);
        return panel_products(out, r, columns_of_both(p, prepared));
    }
    // The two buffers take turns: R, its indices, the transposed product, the product.
    tabulated_index(out, r.words, p->m);
    tabulated_products(r.words, out, tables_of_a(p, prepared));
    tabulated_products(r.words + p->n * p->rows, out, tables_of_b(p, prepared));
    matrix_transpose(out, product_stride(p), r.words, p->rows, p->n + p->w, p->rows);
}
