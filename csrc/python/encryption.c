// Key encapsulation, alone and in batches, and the encryption of one block.
#include "python/buffers.h"

// tuple.__new__(class, (first, second)), which skips a named tuple's constructor in Python.
static PyObject *new_pair(PyTypeObject *class, PyObject *first, PyObject *second) {
    if (Py_Version >= 0x030e0000) { // a tuple now holds its hash, which only that call sets up
        SCOPED(drop) PyObject *arguments = Py_BuildValue("((OO))", first, second);
        newfunc construct = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
        return arguments ? construct(class, arguments, NULL) : NULL;
    }
    PyObject *pair = PyType_GenericAlloc(class, 2);
    if (pair)
        PyTuple_SetItem(pair, 0, Py_NewRef(first)), PyTuple_SetItem(pair, 1, Py_NewRef(second));
    return pair;
}

// One secret and its ciphertext, as an instance of `class`.
static PyObject *pair_up(PyObject *class, const output *secrets, const output *ciphertexts,
                         size_t index) {
    if (!PyType_Check(class) ||
        !PyType_FastSubclass((PyTypeObject *)class, Py_TPFLAGS_TUPLE_SUBCLASS))
        return PyErr_Format(PyExc_TypeError, "%R is not a class of tuples", class);
    SCOPED(drop) PyObject *secret = output_item(secrets, index);
    SCOPED(drop) PyObject *ciphertext = secret ? output_item(ciphertexts, index) : NULL;
    return ciphertext ? new_pair((PyTypeObject *)class, secret, ciphertext) : NULL;
}

static bool encapsulate_step(const key_object *key, size_t count, PyObject *source, output *secrets,
                             output *ciphertexts) {
    const pqn_rng *rng = RNG(source);
    return output_new(secrets, count, key->row->secret_size) &&
           output_new(ciphertexts, count, key->row->ciphertext_size) &&
           succeeded(WITHOUT_GIL(
               pqn_encapsulate(key->handle, count, rng, secrets->data, ciphertexts->data)));
}

FUNCTION(encapsulate, *key, *class, *rng) {
    const key_object *key = key_for(arg.key, PQN_KEM, PUBLIC);
    OUTPUT(secret);
    OUTPUT(ciphertext);
    if (!key || !encapsulate_step(key, 1, arg.rng, &secret, &ciphertext)) return NULL;
    return pair_up(arg.class, &secret, &ciphertext, 0);
}

FUNCTION(encapsulate_many, *key, *count, *class, *rng) {
    const key_object *key = key_for(arg.key, PQN_KEM, PUBLIC);
    size_t count = key ? PyLong_AsSize_t(arg.count) : SIZE_MAX;
    SCOPED(drop) PyObject *results = PyErr_Occurred() ? NULL : PyList_New(0);
    for (size_t done = 0; results && done < count; done += STEP_ITEMS) {
        OUTPUT(secrets);
        OUTPUT(ciphertexts);
        if (PyErr_CheckSignals() < 0 || !encapsulate_step(key, min_size(count - done, STEP_ITEMS),
                                                          arg.rng, &secrets, &ciphertexts))
            return NULL;
        for (size_t i = 0; i < secrets.count; i++) {
            SCOPED(drop) PyObject *pair = pair_up(arg.class, &secrets, &ciphertexts, i);
            if (!pair || PyList_Append(results, pair) < 0) return NULL;
            PyObject_GC_UnTrack(pair); // bytes make no cycles, so collections can pass it by
        }
    }
    return Py_XNewRef(results);
}

static bool decapsulate_step(const key_object *key, size_t count, const char *ciphertexts,
                             output *secrets) {
    return output_new(secrets, count, key->row->secret_size) &&
           succeeded(WITHOUT_GIL(pqn_decapsulate(key->handle, count, ciphertexts, secrets->data)));
}

static bool ciphertext_of(view *ciphertext, PyObject *object, const pqn_scheme *row) {
    return sized_view_of(ciphertext, object, row->ciphertext_size, row->name);
}

FUNCTION(decapsulate, *key, *ciphertext) {
    const key_object *key = key_for(arg.key, PQN_KEM, PRIVATE);
    VIEW(ciphertext, "the ciphertext");
    OUTPUT(secret);
    if (!key || !ciphertext_of(&ciphertext, arg.ciphertext, key->row) ||
        !decapsulate_step(key, 1, ciphertext.data, &secret))
        return NULL;
    return output_item(&secret, 0);
}

// The ciphertexts of this step, one after another.
static PyObject *join(const batch *b, const pqn_scheme *row) {
    size_t size = row->ciphertext_size;
    SCOPED(drop) PyObject *joined = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(b->count * size));
    for (size_t i = 0; joined && i < b->count; i++) {
        view item = {.size = b->sizes[i], .what = b->each, .index = b->done + i};
        if (!view_has_size(&item, size, row->name)) return NULL;
        memcpy(PyBytes_AsString(joined) + i * size, b->data[i], size);
    }
    return Py_XNewRef(joined);
}

FUNCTION(decapsulate_many, *key, *ciphertexts) {
    const key_object *key = key_for(arg.key, PQN_KEM, PRIVATE);
    if (!key) return NULL;
    SCOPED(batch_close) batch ciphertexts;
    if (!batch_open(&ciphertexts, arg.ciphertexts, "ciphertexts", "ciphertext %zu")) return NULL;

    SCOPED(drop) PyObject *results = PyList_New(0);
    while (results && batch_step(&ciphertexts)) {
        if (!ciphertexts.count) return Py_NewRef(results);
        SCOPED(drop) PyObject *joined = join(&ciphertexts, key->row);
        OUTPUT(secrets);
        if (!joined ||
            !decapsulate_step(key, ciphertexts.count, PyBytes_AsString(joined), &secrets) ||
            !output_append_to(&secrets, results))
            break;
    }
    return NULL;
}

FUNCTION(encrypt, *key, *data, *rng) {
    const key_object *key = key_for(arg.key, PQN_ENCRYPTION, PUBLIC);
    const pqn_rng *rng = RNG(arg.rng);
    VIEW(data, "the data");
    OUTPUT(ciphertext);
    if (!key || !sized_view_of(&data, arg.data, key->row->secret_size, key->row->name) ||
        !output_new(&ciphertext, 1, key->row->ciphertext_size))
        return NULL;
    const pqn_error *error = WITHOUT_GIL(pqn_encrypt(key->handle, data.data, rng, ciphertext.data));
    return succeeded(error) ? output_item(&ciphertext, 0) : NULL;
}

FUNCTION(decrypt, *key, *ciphertext) {
    const key_object *key = key_for(arg.key, PQN_ENCRYPTION, PRIVATE);
    VIEW(ciphertext, "the ciphertext");
    OUTPUT(data);
    if (!key || !ciphertext_of(&ciphertext, arg.ciphertext, key->row) ||
        !output_new(&data, 1, key->row->secret_size))
        return NULL;
    const pqn_error *error = WITHOUT_GIL(pqn_decrypt(key->handle, ciphertext.data, data.data));
    return succeeded(error) ? output_item(&data, 0) : NULL;
}

PyMethodDef encryption_functions[] = {
    ENTRY(encapsulate),
    ENTRY(encapsulate_many),
    ENTRY(decapsulate),
    ENTRY(decapsulate_many),
    ENTRY(encrypt),
    ENTRY(decrypt),
    {0},
};
