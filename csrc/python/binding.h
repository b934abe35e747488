// The module pqneon._binding: the way from Python to pqneon.h. It knows roles, but no scheme.
//
// Its functions take only positional arguments, which _binding.pyi lists; the classes in Python
// add keywords and defaults. Whatever returns false or NULL here has set an exception. Nothing is
// kept between calls, so each interpreter can have a copy.
#pragma once

#define Py_LIMITED_API 0x030b0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "core/compiler.h"
#include "pqneon.h"

// FUNCTION(add, *a, *b) { ... } defines a function whose body finds `arg.a` and `arg.b`.
#define FUNCTION(name, ...)                                                                    \
    typedef struct {                                                                           \
        PyObject __VA_ARGS__;                                                                  \
    } name##_arguments;                                                                        \
    static PyObject *name##_body(name##_arguments arg);                                        \
    static PyObject *name##_entry(PyObject *module, PyObject *const *args, Py_ssize_t count) { \
        (void)module;                                                                          \
        name##_arguments arg;                                                                  \
        if (count * sizeof *args != sizeof arg)                                                \
            return PyErr_Format(PyExc_TypeError, #name " cannot take %zd arguments", count);   \
        memcpy(&arg, args, sizeof arg);                                                        \
        return name##_body(arg);                                                               \
    }                                                                                          \
    static PyObject *name##_body(name##_arguments arg)

#define ENTRY(name) {#name, (PyCFunction)(void (*)(void))name##_entry, METH_FASTCALL, NULL}

extern PyMethodDef buffer_functions[], key_functions[], signature_functions[],
    encryption_functions[], array_functions[];

// Marks a variable that `release` is applied to, on every way out of its block.
#define SCOPED(release) __attribute__((cleanup(release)))

static inline void drop(PyObject **reference) { Py_XDECREF(*reference); }

// The name is interned because Python's cache of attributes keeps each one that it sees.
static inline PyObject *imported(const char *module, const char *name) {
    SCOPED(drop) PyObject *found = PyImport_ImportModule(module);
    SCOPED(drop) PyObject *attribute = found ? PyUnicode_InternFromString(name) : NULL;
    return attribute ? PyObject_GetAttr(found, attribute) : NULL;
}

// Calls into the library.

// The value of an expression, during which other threads run.
#define WITHOUT_GIL(expression)                      \
    ({                                               \
        PyThreadState *thread = PyEval_SaveThread(); \
        __auto_type value = (expression);            \
        PyEval_RestoreThread(thread);                \
        value;                                       \
    })

// A new reference to the class that stands for this kind of error.
PyObject *exception_class(pqn_error_kind kind);
// Raises the error, if there is one.
bool succeeded(const pqn_error *error);

// What `source` stands for: SYSTEM_RNG, ZERO_RNG, or else a callable from a count to that many
// bytes. The result lives as long as the caller's block.
#define RNG(source) rng_from(source, &(pqn_rng){0})
const pqn_rng *rng_from(PyObject *source, pqn_rng *room);
bool add_rngs(PyObject *module);

// Keys.

typedef struct {
    PyObject_HEAD
    pqn_key *handle;
    const pqn_scheme *row;
    bool secret;
    PyObject *scheme;
    PyObject *public_key; // of a private key, once it has been asked for
} key_object;

bool add_key_class(PyObject *module);

enum { PUBLIC = false, PRIVATE = true };

// The object as a key, if it is that half of a pair with that role.
const key_object *key_for(PyObject *object, pqn_role role, bool secret);

// The name of the capsules that hold the rows of the scheme table.
#define ROW_CAPSULE "pqn_scheme"
