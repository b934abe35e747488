// Signing and verifying: a message, a stream of chunks, a digest, or a batch of messages.
#include "python/buffers.h"

enum { CONTEXT_LIMIT = 255, MU_SIZE = 64 };

// Bytes hashed between two looks for Ctrl-C.
enum { STREAM_STEP = 1 << 18 };

// Raises InvalidSignature. It takes the reference to `arguments`, a message or a tuple.
static void *invalid_signature(PyObject *arguments) {
    SCOPED(drop) PyObject *kind = arguments ? exception_class(PQN_BAD_SIGNATURE) : NULL;
    if (kind) PyErr_SetObject(kind, arguments);
    Py_XDECREF(arguments);
    return NULL;
}

static bool context_of(view *context, PyObject *object, const pqn_scheme *row) {
    if (!view_of(context, object)) return false;
    if (context->size && !row->has_context)
        return PyErr_Format(PyExc_ValueError, "%s has no context", row->name);
    return context->size <= CONTEXT_LIMIT ||
           PyErr_Format(PyExc_ValueError, "the context must be at most %d bytes, not %zu",
                        CONTEXT_LIMIT, context->size);
}

static bool signature_of(view *signature, PyObject *object, const pqn_scheme *row) {
    if (!view_of(signature, object)) return false;
    return signature->size == row->signature_size ||
           invalid_signature(PyUnicode_FromFormat("a signature is %zu bytes for %s, not %zu",
                                                  row->signature_size, row->name, signature->size));
}

static PyObject *verdict(const pqn_error *error) {
    return succeeded(error) ? Py_NewRef(Py_None) : NULL;
}

FUNCTION(sign, *key, *data, *context, *rng) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PRIVATE);
    const pqn_rng *rng = RNG(arg.rng);
    VIEW(data, "the data");
    VIEW(context, "the context");
    OUTPUT(signature);
    if (!key || !view_of(&data, arg.data) || !context_of(&context, arg.context, key->row) ||
        !output_new(&signature, 1, key->row->signature_size))
        return NULL;
    const pqn_error *error = WITHOUT_GIL(pqn_sign(key->handle, data.data, data.size, context.data,
                                                  context.size, rng, signature.data));
    return succeeded(error) ? output_item(&signature, 0) : NULL;
}

FUNCTION(verify, *key, *signature, *data, *context) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PUBLIC);
    VIEW(signature, "the signature");
    VIEW(data, "the data");
    VIEW(context, "the context");
    if (!key || !view_of(&data, arg.data) || !context_of(&context, arg.context, key->row) ||
        !signature_of(&signature, arg.signature, key->row))
        return NULL;
    return verdict(WITHOUT_GIL(
        pqn_verify(key->handle, signature.data, data.data, data.size, context.data, context.size)));
}

// Digests, from the caller or from a stream.

static PyObject *sign_digest(const key_object *key, const char *mu, PyObject *source) {
    const pqn_rng *rng = RNG(source);
    OUTPUT(signature);
    if (!output_new(&signature, 1, key->row->signature_size)) return NULL;
    const pqn_error *error = WITHOUT_GIL(pqn_sign_digest(key->handle, mu, rng, signature.data));
    return succeeded(error) ? output_item(&signature, 0) : NULL;
}

FUNCTION(sign_mu, *key, *mu, *rng) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PRIVATE);
    VIEW(mu, "mu");
    if (!key || !sized_view_of(&mu, arg.mu, MU_SIZE, key->row->name)) return NULL;
    return sign_digest(key, mu.data, arg.rng);
}

FUNCTION(verify_mu, *key, *signature, *mu) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PUBLIC);
    VIEW(signature, "the signature");
    VIEW(mu, "mu");
    if (!key || !sized_view_of(&mu, arg.mu, MU_SIZE, key->row->name) ||
        !signature_of(&signature, arg.signature, key->row))
        return NULL;
    return verdict(WITHOUT_GIL(pqn_verify_digest(key->handle, signature.data, mu.data)));
}

static bool hash_stream(char mu[MU_SIZE], const key_object *key, PyObject *source,
                        const view *context, bool prehashed) {
    SCOPED(batch_close) batch chunks;
    if (!batch_open(&chunks, source, "a source that is not a binary file", "each chunk"))
        return false;
    chunks.copies = false; // each is hashed before the next is asked for
    pqn_digest digest;
    pqn_digest_begin(&digest, key->handle, prehashed, context->data, context->size);
    while (batch_take(&chunks, 1) && chunks.count) {
        for (size_t at = 0; at < chunks.sizes[0]; at += STREAM_STEP) {
            size_t size = min_size(chunks.sizes[0] - at, STREAM_STEP);
            PyThreadState *thread = PyEval_SaveThread();
            pqn_digest_update(&digest, key->handle, chunks.data[0] + at, size);
            PyEval_RestoreThread(thread);
            if (PyErr_CheckSignals() < 0) return false;
        }
    }
    pqn_digest_end(&digest, key->handle, mu);
    return !PyErr_Occurred();
}

FUNCTION(sign_stream, *key, *chunks, *context, *prehashed, *rng) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PRIVATE);
    VIEW(context, "the context");
    char mu[MU_SIZE];
    if (!key || !context_of(&context, arg.context, key->row) ||
        !hash_stream(mu, key, arg.chunks, &context, Py_IsTrue(arg.prehashed)))
        return NULL;
    return sign_digest(key, mu, arg.rng);
}

FUNCTION(verify_stream, *key, *signature, *chunks, *context, *prehashed) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PUBLIC);
    VIEW(signature, "the signature");
    VIEW(context, "the context");
    char mu[MU_SIZE];
    if (!key || !context_of(&context, arg.context, key->row) ||
        !signature_of(&signature, arg.signature, key->row) ||
        !hash_stream(mu, key, arg.chunks, &context, Py_IsTrue(arg.prehashed)))
        return NULL;
    return verdict(WITHOUT_GIL(pqn_verify_digest(key->handle, signature.data, mu)));
}

// Batches.

FUNCTION(sign_many, *key, *messages, *context, *rng) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PRIVATE);
    const pqn_rng *rng = RNG(arg.rng);
    VIEW(context, "the context");
    if (!key || !context_of(&context, arg.context, key->row)) return NULL;
    SCOPED(batch_close) batch messages;
    if (!batch_open(&messages, arg.messages, "messages", "each of the messages")) return NULL;

    SCOPED(drop) PyObject *results = PyList_New(0);
    while (results && batch_step(&messages)) {
        if (!messages.count) return Py_NewRef(results);
        OUTPUT(signatures);
        if (!output_new(&signatures, messages.count, key->row->signature_size)) break;
        const pqn_error *error =
            WITHOUT_GIL(pqn_sign_many(key->handle, messages.count, messages.data, messages.sizes,
                                      context.data, context.size, rng, signatures.data));
        if (!succeeded(error) || !output_append_to(&signatures, results)) break;
    }
    return NULL;
}

// Adds the index of each failure in this step to `failures`. A signature of the wrong size fails
// without reaching the library.
static bool verify_step(const key_object *key, const batch *signatures, const batch *messages,
                        const view *context, PyObject *failures) {
    char *sized[STEP_ITEMS], *texts[STEP_ITEMS];
    size_t sizes[STEP_ITEMS], places[STEP_ITEMS], count = 0;
    for (size_t i = 0; i < messages->count; i++) {
        if (signatures->sizes[i] != key->row->signature_size) continue;
        sized[count] = signatures->data[i], texts[count] = messages->data[i];
        sizes[count] = messages->sizes[i], places[count++] = i;
    }
    bool verdicts[STEP_ITEMS], valid[STEP_ITEMS] = {0};
    if (count && !succeeded(WITHOUT_GIL(pqn_verify_many(key->handle, count, sized, texts, sizes,
                                                        context->data, context->size, verdicts))))
        return false;
    for (size_t i = 0; i < count; i++) valid[places[i]] = verdicts[i];
    for (size_t i = 0; i < messages->count; i++) {
        if (valid[i]) continue;
        SCOPED(drop) PyObject *index = PyLong_FromSize_t(messages->done + i);
        if (!index || PyList_Append(failures, index) < 0) return false;
    }
    return true;
}

static PyObject *unmatched(const char *which, const batch *shorter) {
    return PyErr_Format(PyExc_ValueError, "each message needs one signature: the %s end after %zu",
                        which, shorter->done + shorter->count);
}

FUNCTION(verify_many, *key, *signatures, *messages, *context) {
    const key_object *key = key_for(arg.key, PQN_SIGNATURE, PUBLIC);
    VIEW(context, "the context");
    if (!key || !context_of(&context, arg.context, key->row)) return NULL;
    SCOPED(batch_close) batch messages;
    if (!batch_open(&messages, arg.messages, "messages", "each of the messages")) return NULL;
    SCOPED(batch_close) batch signatures;
    if (!batch_open(&signatures, arg.signatures, "signatures", "each of the signatures"))
        return NULL;

    SCOPED(drop) PyObject *failures = PyList_New(0);
    for (;;) {
        if (!failures || !batch_step(&messages)) return NULL;
        if (!batch_take(&signatures, messages.count ? messages.count : 1)) return NULL;
        if (signatures.count < messages.count) return unmatched("signatures", &signatures);
        if (signatures.count > messages.count) return unmatched("messages", &messages);
        if (!messages.count) break;
        if (!verify_step(key, &signatures, &messages, &context, failures)) return NULL;
    }
    if (!PyList_Size(failures)) return Py_NewRef(Py_None);
    PyObject *message =
        PyUnicode_FromFormat("%zd of %zu signatures fail, the first at index %S",
                             PyList_Size(failures), messages.done, PyList_GetItem(failures, 0));
    return invalid_signature(Py_BuildValue("NO", message, failures));
}

PyMethodDef signature_functions[] = {
    ENTRY(sign),          ENTRY(sign_mu),     ENTRY(sign_stream),
    ENTRY(sign_many),     ENTRY(verify),      ENTRY(verify_mu),
    ENTRY(verify_stream), ENTRY(verify_many), {0},
};
