#include "python/buffers.h"

#include "core/secret.h"

// Raises `kind`, with the view's name and then the complaint, whose reference it takes.
static bool refuse(const view *v, PyObject *kind, PyObject *complaint) {
    SCOPED(drop) PyObject *name = complaint ? PyUnicode_FromFormat(v->what, v->index) : NULL;
    if (name) PyErr_Format(kind, "%U must be %U", name, complaint);
    Py_XDECREF(complaint);
    return false;
}

static bool refuse_type(const view *v, PyObject *object) {
    SCOPED(drop) PyObject *type = PyType_GetName(Py_TYPE(object));
    const char *hint = PyUnicode_Check(object) ? "; encode it first" : "";
    return type &&
           refuse(v, PyExc_TypeError, PyUnicode_FromFormat("bytes-like, not %U%s", type, hint));
}

// numpy's text, object pointers and numbers have buffers too. Negative on an error.
static int only_poses_as_bytes(PyObject *object, const Py_buffer *buffer) {
    size_t length = strlen(buffer->format);
    if (length && strchr("wO", buffer->format[length - 1])) return true;
    if (buffer->ndim && PySequence_Check(object)) return false; // spares most buffers the import
    SCOPED(drop) PyObject *number = imported("numbers", "Number");
    return number ? PyObject_IsInstance(object, number) : -1;
}

bool view_of(view *v, PyObject *object) {
    if (PyBytes_CheckExact(object)) {
        v->owner = Py_NewRef(object);
        v->data = PyBytes_AsString(object), v->size = (size_t)Py_SIZE(object);
        return true;
    }
    if (!PyObject_CheckBuffer(object)) return refuse_type(v, object);
    // The memoryview holds the export, so the Py_buffer need not be kept.
    SCOPED(PyBuffer_Release) Py_buffer buffer = {0};
    v->owner = PyMemoryView_FromObject(object);
    if (!v->owner || PyObject_GetBuffer(v->owner, &buffer, PyBUF_FULL_RO) < 0) return false;
    int poses = only_poses_as_bytes(object, &buffer);
    if (poses) return poses > 0 && refuse_type(v, object);
    if (!PyBuffer_IsContiguous(&buffer, 'C'))
        return refuse(v, PyExc_ValueError, PyUnicode_FromString("contiguous in memory"));
    v->data = buffer.buf, v->size = (size_t)buffer.len;
    return true;
}

bool view_has_size(const view *v, size_t size, const char *user) {
    return v->size == size ||
           refuse(v, PyExc_ValueError,
                  PyUnicode_FromFormat("%zu bytes for %s, not %zu", size, user, v->size));
}

// Makes the view's owner a `bytes`, which nothing can change.
static bool freeze(view *v) {
    if (PyBytes_CheckExact(v->owner)) return true;
    SCOPED(drop) PyObject *original = v->owner;
    v->owner = PyBytes_FromStringAndSize(v->data, (Py_ssize_t)v->size);
    return v->owner && (v->data = PyBytes_AsString(v->owner));
}

bool batch_open(batch *b, PyObject *items, const char *what, const char *each) {
    b->iterator = NULL, b->each = each, b->done = b->count = 0;
    b->copies = !PyList_CheckExact(items) && !PyTuple_CheckExact(items);
    if (b->copies && (PyBytes_Check(items) || PyByteArray_Check(items) ||
                      PyMemoryView_Check(items) || PyUnicode_Check(items)))
        return PyErr_Format(PyExc_TypeError,
                            "%s must be an iterable of bytes-like objects, not a single one", what);
    return (b->iterator = PyObject_GetIter(items));
}

static void leave_step(batch *b) {
    b->done += b->count;
    while (b->count) Py_DECREF(b->owners[--b->count]);
}

// Once past `most_bytes`, a step ends as soon as its items fill the lanes.
static bool advance(batch *b, size_t most_items, size_t most_bytes) {
    enum { LANES = 4 };
    leave_step(b);
    if (PyErr_CheckSignals() < 0) return false;
    for (size_t bytes = 0; b->iterator && b->count < most_items; b->count++) {
        if (bytes > most_bytes && b->count % LANES == 0) break;
        SCOPED(drop) PyObject *object = PyIter_Next(b->iterator);
        if (!object) {
            Py_CLEAR(b->iterator);
            return !PyErr_Occurred();
        }
        VIEW(item, b->each);
        item.index = b->done + b->count;
        if (!view_of(&item, object) || (b->copies && !freeze(&item))) return false;
        b->owners[b->count] = Py_NewRef(item.owner);
        b->data[b->count] = item.data;
        bytes += b->sizes[b->count] = item.size;
    }
    return true;
}

bool batch_take(batch *b, size_t count) { return advance(b, count, SIZE_MAX); }
bool batch_step(batch *b) { return advance(b, STEP_ITEMS, 64 << 20); }

void batch_close(batch *b) {
    leave_step(b);
    Py_XDECREF(b->iterator);
}

bool output_new(output *out, size_t count, size_t size) {
    out->bytes = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)(count * size));
    out->count = count, out->size = size;
    return out->bytes && (out->data = PyBytes_AsString(out->bytes));
}

PyObject *output_item(const output *out, size_t index) {
    if (out->count == 1) return Py_NewRef(out->bytes);
    return PyBytes_FromStringAndSize(out->data + index * out->size, (Py_ssize_t)out->size);
}

bool output_append_to(const output *out, PyObject *list) {
    for (size_t i = 0; i < out->count; i++) {
        SCOPED(drop) PyObject *item = output_item(out, i);
        if (!item || PyList_Append(list, item) < 0) return false;
    }
    return true;
}

void output_release(output *out) {
    if (out->bytes && Py_REFCNT(out->bytes) == 1) wipe(out->data, out->count * out->size);
    Py_XDECREF(out->bytes);
}

// The same checks, for the bytes that Python handles itself.

FUNCTION(size_of, *data, *what) {
    VIEW(data, PyUnicode_AsUTF8AndSize(arg.what, NULL));
    return data.what && view_of(&data, arg.data) ? PyLong_FromSize_t(data.size) : NULL;
}

FUNCTION(sized_bytes, *data, *size, *what, *user) {
    const char *user;
    Py_ssize_t size;
    VIEW(data, PyUnicode_AsUTF8AndSize(arg.what, NULL));
    if (!data.what || !PyArg_Parse(arg.size, "n", &size) || !PyArg_Parse(arg.user, "s", &user) ||
        !sized_view_of(&data, arg.data, (size_t)size, user) || !freeze(&data))
        return NULL;
    return Py_NewRef(data.owner);
}

PyMethodDef buffer_functions[] = {ENTRY(size_of), ENTRY(sized_bytes), {0}};
