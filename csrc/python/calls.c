// What any call into the library may involve: randomness on the way in, an error on the way out.
#include "python/buffers.h"

// Any two objects that cannot be called would do.
#define SYSTEM_RNG Py_None
#define ZERO_RNG Py_False

bool add_rngs(PyObject *module) {
    return !PyModule_AddObjectRef(module, "SYSTEM_RNG", SYSTEM_RNG) &&
           !PyModule_AddObjectRef(module, "ZERO_RNG", ZERO_RNG);
}

static bool ask(PyObject *callable, uint8_t *out, size_t size) {
    SCOPED(drop) PyObject *answer = PyObject_CallFunction(callable, "n", (Py_ssize_t)size);
    VIEW(bytes, "what rng returns");
    return answer && sized_view_of(&bytes, answer, size, "this request") &&
           memcpy(out, bytes.data, size);
}

// An exception cannot pass through the library, so it waits in the thread's state for `succeeded`.
static bool fill_from_callable(void *callable, uint8_t *out, size_t size) {
    PyGILState_STATE state = PyGILState_Ensure();
    bool filled = !PyErr_Occurred() && ask(callable, out, size);
    PyGILState_Release(state);
    return filled;
}

const pqn_rng *rng_from(PyObject *source, pqn_rng *room) {
    if (source == SYSTEM_RNG) return pqn_system_rng;
    if (source == ZERO_RNG) return pqn_zero_rng;
    *room = (pqn_rng){fill_from_callable, source};
    return room;
}

PyObject *exception_class(pqn_error_kind kind) {
    switch (kind) {
    case PQN_BAD_VALUE:
        return Py_NewRef(PyExc_ValueError);
    case PQN_BAD_SIGNATURE:
        return imported("pqneon._errors", "InvalidSignature");
    case PQN_BAD_CIPHERTEXT:
        return imported("pqneon._errors", "InvalidCiphertext");
    case PQN_NO_MEMORY:
        return Py_NewRef(PyExc_MemoryError);
    case PQN_NO_RANDOMNESS:
        return Py_NewRef(PyExc_OSError);
    }
    return Py_NewRef(PyExc_SystemError);
}

bool succeeded(const pqn_error *error) {
    if (!error) return true;
    SCOPED(drop) PyObject *kind = PyErr_Occurred() ? NULL : exception_class(error->kind);
    if (kind) PyErr_SetString(kind, error->cause);
    return false;
}
