// The base class of all keys, which owns a pqn_key, and the ways to make one.
#include "python/buffers.h"

#include <structmember.h>

static PyObject *refuse_construction(PyTypeObject *class, PyObject *args, PyObject *keywords) {
    (void)class, (void)args, (void)keywords;
    return PyErr_Format(PyExc_TypeError,
                        "keys come from a scheme, as in pqneon.ML_DSA_65.generate()");
}

// Only Key and its heirs have that constructor.
static bool is_key_class(PyObject *class) {
    if (PyType_Check(class) &&
        PyType_GetSlot((PyTypeObject *)class, Py_tp_new) == (void *)refuse_construction)
        return true;
    return PyErr_Format(PyExc_TypeError, "%R is not a class of keys", class);
}

static key_object *as_key(PyObject *object) {
    return is_key_class((PyObject *)Py_TYPE(object)) ? (key_object *)object : NULL;
}

const key_object *key_for(PyObject *object, pqn_role role, bool secret) {
    const key_object *key = as_key(object);
    if (!key || (key->row->role == role && key->secret == secret)) return key;
    PyErr_Format(PyExc_TypeError, "%R has no such operation", object);
    return NULL;
}

// An instance of `class`, which takes over the new key; or else its error.
static PyObject *adopt(PyObject *class, PyObject *scheme, const pqn_scheme *row, bool secret,
                       pqn_new_key made) {
    key_object *key = NULL;
    if (succeeded(made.error) && is_key_class(class))
        key = (key_object *)PyType_GenericAlloc((PyTypeObject *)class, 0);
    if (key)
        *key = (key_object){key->ob_base, made.key, row, secret, Py_NewRef(scheme), NULL};
    else
        pqn_key_release(made.key);
    return (PyObject *)key;
}

static void deallocate(key_object *key) {
    PyTypeObject *class = Py_TYPE((PyObject *)key);
    pqn_key_release(key->handle);
    Py_XDECREF(key->public_key);
    Py_XDECREF(key->scheme);
    ((freefunc)PyType_GetSlot(class, Py_tp_free))(key);
    Py_DECREF((PyObject *)class);
}

FUNCTION(generate, *class, *scheme, *row, *rng) {
    const pqn_scheme *row = PyCapsule_GetPointer(arg.row, ROW_CAPSULE);
    if (!row) return NULL;
    const pqn_rng *rng = RNG(arg.rng);
    return adopt(arg.class, arg.scheme, row, PRIVATE, WITHOUT_GIL(pqn_generate(row, rng)));
}

#define IMPORTER(function, what, size, secret)                                           \
    FUNCTION(function, *class, *scheme, *row, *data) {                                   \
        const pqn_scheme *row = PyCapsule_GetPointer(arg.row, ROW_CAPSULE);              \
        VIEW(bytes, what);                                                               \
        if (!row || !sized_view_of(&bytes, arg.data, row->size, row->name)) return NULL; \
        pqn_new_key made = WITHOUT_GIL(pqn_##function(row, bytes.data));                 \
        return adopt(arg.class, arg.scheme, row, secret, made);                          \
    }

IMPORTER(from_seed, "the seed", seed_size, PRIVATE)
IMPORTER(from_private_bytes, "the private key", private_key_size, PRIVATE)
IMPORTER(from_public_bytes, "the public key", public_key_size, PUBLIC)

FUNCTION(public_key, *key, *class) {
    key_object *key = as_key(arg.key);
    if (!key || !key_for(arg.key, key->row->role, PRIVATE)) return NULL;
    if (!key->public_key) {
        pqn_new_key half = {pqn_public_key(key->handle), NULL};
        SCOPED(drop) PyObject *made = adopt(arg.class, key->scheme, key->row, PUBLIC, half);
        if (!made) return NULL;
        // Allocating can collect garbage, and so let another thread come first.
        if (!key->public_key) key->public_key = Py_NewRef(made);
    }
    return Py_NewRef(key->public_key);
}

PyMethodDef key_functions[] = {ENTRY(generate),           ENTRY(from_seed),
                               ENTRY(from_private_bytes), ENTRY(from_public_bytes),
                               ENTRY(public_key),         {0}};

static PyObject *to_bytes(key_object *key, void *unused) {
    (void)unused;
    size_t size = key->secret ? key->row->private_key_size : key->row->public_key_size;
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (bytes) pqn_key_export(key->handle, PyBytes_AsString(bytes));
    return bytes;
}

static PyObject *get_seed(key_object *key, void *unused) {
    (void)unused;
    return Py_BuildValue("y#", pqn_key_seed(key->handle), (Py_ssize_t)key->row->seed_size);
}

static PyObject *get_memory(key_object *key, void *unused) {
    (void)unused;
    return PyLong_FromSize_t(pqn_key_memory(key->handle));
}

static PyMethodDef methods[] = {
    {"to_bytes", (PyCFunction)to_bytes, METH_NOARGS,
     "to_bytes($self, /)\n--\n\n"
     "The scheme's official encoding. Of a private key, that is the expanded key, not the seed."},
    {0},
};

static PyGetSetDef properties[] = {
    {.name = "_seed", .get = (getter)get_seed},
    {.name = "_memory", .get = (getter)get_memory},
    {0},
};

static PyMemberDef members[] = {
    {"_scheme", T_OBJECT_EX, offsetof(key_object, scheme), READONLY, NULL},
    {"_address", T_ULONG, offsetof(key_object, handle), READONLY, NULL},
    {0},
};

bool add_key_class(PyObject *module) {
    static PyType_Slot slots[] = {
        {Py_tp_new, refuse_construction}, {Py_tp_dealloc, deallocate}, {Py_tp_methods, methods},
        {Py_tp_getset, properties},       {Py_tp_members, members},    {0},
    };
    static PyType_Spec spec = {"pqneon._binding.Key", sizeof(key_object), 0,
                               Py_TPFLAGS_BASETYPE | Py_TPFLAGS_IMMUTABLETYPE, slots};
    SCOPED(drop) PyObject *class = PyType_FromSpec(&spec);
    return PyModule_AddObjectRef(module, "Key", class) == 0;
}
