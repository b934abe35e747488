// The module itself, and what it tells Python of the back ends and the scheme table.
#include "python/binding.h"

static const char *const backend_names[] = {
    [PQN_NEON_SHA3] = "neon-sha3",
    [PQN_NEON] = "neon",
    [PQN_AVX2] = "avx2",
    [PQN_PORTABLE] = "portable",
};

static PyObject *backends(PyObject *module, PyObject *unused) {
    (void)module, (void)unused;
    SCOPED(drop) PyObject *numbers = PyDict_New();
    for (pqn_backend backend = 0; numbers && backend < COUNT_OF(backend_names); backend++) {
        if (!pqn_backend_supported(backend)) continue;
        SCOPED(drop) PyObject *number = PyLong_FromLong(backend);
        if (!number || PyDict_SetItemString(numbers, backend_names[backend], number) < 0)
            return NULL;
    }
    return Py_XNewRef(numbers);
}

// The scheme's row on each back end that can run.
static PyObject *rows_at(size_t index) {
    SCOPED(drop) PyObject *rows = PyDict_New();
    for (pqn_backend backend = 0; rows && backend < COUNT_OF(backend_names); backend++) {
        if (!pqn_backend_supported(backend)) continue;
        SCOPED(drop) PyObject *row =
            PyCapsule_New((void *)pqn_scheme_at(backend, index), ROW_CAPSULE, NULL);
        if (!row || PyDict_SetItemString(rows, backend_names[backend], row) < 0) return NULL;
    }
    return Py_XNewRef(rows);
}

FUNCTION(describe_scheme, *index) {
    static const char *const roles[] = {
        [PQN_SIGNATURE] = "signature", [PQN_KEM] = "kem", [PQN_ENCRYPTION] = "encryption"};
    size_t index = PyLong_AsSize_t(arg.index);
    const pqn_scheme *row = pqn_scheme_at(PQN_PORTABLE, index);
    if (!row) return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
#define TEXT(field) #field, row->field
#define FLAG(field) #field, row->field ? Py_True : Py_False
#define SIZE(field) #field, (Py_ssize_t)row->field
    return Py_BuildValue("{sN ss ss ss ss ss ss sO sO sO sn sn sn sn sn sn}", "rows",
                         rows_at(index), "role", roles[row->role], TEXT(name), TEXT(alias),
                         TEXT(status), TEXT(standing), TEXT(oid), FLAG(research), FLAG(has_context),
                         FLAG(has_external_mu), SIZE(seed_size), SIZE(public_key_size),
                         SIZE(private_key_size), SIZE(signature_size), SIZE(ciphertext_size),
                         SIZE(secret_size));
}

FUNCTION(exception_for, *kind) {
    long kind = PyLong_AsLong(arg.kind);
    return PyErr_Occurred() ? NULL : exception_class((pqn_error_kind)kind);
}

static int populate(PyObject *module) {
    PyMethodDef *groups[] = {buffer_functions, key_functions, signature_functions,
                             encryption_functions, array_functions};
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (PyModule_AddFunctions(module, groups[i]) < 0) return -1;
    return add_key_class(module) && add_rngs(module) ? 0 : -1;
}

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "pqneon._binding",
    .m_methods = (PyMethodDef[]){{"backends", backends, METH_NOARGS, NULL},
                                 ENTRY(describe_scheme),
                                 ENTRY(exception_for),
                                 {0}},
    .m_slots = (PyModuleDef_Slot[]){{Py_mod_exec, populate}, {0}},
};

PyMODINIT_FUNC PyInit__binding(void);
PyMODINIT_FUNC PyInit__binding(void) { return PyModuleDef_Init(&definition); }
