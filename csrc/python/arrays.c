// Runs a kernel on numpy's arrays as they lie. pqneon.kernels converts whatever is declined here.
#include "kernels/arrays/exports.h"
#include "python/binding.h"

// Below this many numbers, letting other threads in costs as much as the work.
enum { LONG_CALL = 1024 };

// Whether the object is a contiguous, aligned array of a type that the kernels read.
static bool is_readable(PyObject *object, Py_buffer *array, pqn_dtype *type) {
    if (PyObject_GetBuffer(object, array, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) < 0)
        return PyErr_Clear(), false;
    char code = array->format[0] && !array->format[1] ? array->format[0] : 0;
    *type = code == 'i' ? PQN_INT32 : code == 'l' || code == 'q' ? PQN_INT64 : PQN_UINT64;
    return (*type != PQN_UINT64 || code == 'L' || code == 'Q') &&
           !((uintptr_t)array->buf & (array->itemsize - 1));
}

static bool ends_with_axis(const Py_buffer *array, Py_ssize_t length) {
    return array->ndim && array->shape[array->ndim - 1] == length;
}

static bool have_one_shape(const Py_buffer *a, const Py_buffer *b) {
    bool same = a->ndim == b->ndim;
    for (int i = 0; same && i < a->ndim; i++) same = a->shape[i] == b->shape[i];
    return same;
}

static PyObject *shape_of(const Py_buffer *array) {
    if (array->ndim == 1) return PyLong_FromSsize_t(array->shape[0]);
    SCOPED(drop) PyObject *shape = PyTuple_New(array->ndim);
    for (int i = 0; shape && i < array->ndim; i++) {
        PyObject *length = PyLong_FromSsize_t(array->shape[i]);
        if (!length || PyTuple_SetItem(shape, i, length) < 0) return NULL;
    }
    return Py_XNewRef(shape);
}

FUNCTION(map_elements, *function, *plan, *axis, *empty, *int64, *a, *b) {
    pqn_map function = (pqn_map)PyLong_AsVoidPtr(arg.function);
    const void *plan = PyLong_AsVoidPtr(arg.plan);
    Py_ssize_t axis = PyLong_AsSsize_t(arg.axis), element = axis ? axis : 1;
    if (PyErr_Occurred()) return NULL;

    SCOPED(PyBuffer_Release) Py_buffer first = {0}, second = {0}, result = {0};
    const Py_buffer *a = &first, *b = arg.a == arg.b ? a : &second;
    pqn_dtype a_type, b_type;
    if (!is_readable(arg.a, &first, &a_type)) Py_RETURN_NONE;
    if (b == a)
        b_type = a_type;
    else if (!is_readable(arg.b, &second, &b_type))
        Py_RETURN_NONE;
    if (!a->len || !b->len || (axis && !(ends_with_axis(a, axis) && ends_with_axis(b, axis))))
        Py_RETURN_NONE;

    // The only broadcast here is that of a single element, with no more axes than its partner.
    const Py_buffer *whole = a->ndim >= b->ndim && b->len == element * b->itemsize ? a : b;
    const Py_buffer *other = whole == a ? b : a;
    bool alike = have_one_shape(a, b);
    if (!alike && (other->ndim > whole->ndim || other->len != element * other->itemsize))
        Py_RETURN_NONE;
    pqn_operand x = {a->buf, a_type, alike || whole == a},
                y = {b->buf, b_type, alike || whole == b};

    SCOPED(drop) PyObject *shape = shape_of(whole);
    SCOPED(drop) PyObject *out =
        shape ? PyObject_CallFunctionObjArgs(arg.empty, shape, arg.int64, NULL) : NULL;
    if (!out || PyObject_GetBuffer(out, &result, PyBUF_WRITABLE) < 0) return NULL;

    size_t count = 1;
    for (int i = 0; i < whole->ndim - (axis != 0); i++) count *= (size_t)whole->shape[i];
    pqn_outcome outcome = count * element < LONG_CALL
                              ? function(plan, result.buf, count, x, y)
                              : WITHOUT_GIL(function(plan, result.buf, count, x, y));
    if (outcome == PQN_OUT_OF_MEMORY) return PyErr_NoMemory();
    return Py_NewRef(outcome == PQN_MAPPED ? out : Py_None);
}

PyMethodDef array_functions[] = {ENTRY(map_elements), {0}};
