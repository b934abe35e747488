// Bytes on their way to the library and back.
#pragma once

#include "python/binding.h"

// The bytes of an argument. They are not copied, and cannot move until the view is released.
typedef struct {
    PyObject *owner;
    char *data;
    size_t size;
    const char *what; // names it in errors; a %zu there stands for `index`
    size_t index;
} view;

#define VIEW(name, description) SCOPED(view_release) view name = {.what = description}

bool view_of(view *v, PyObject *object);
// `user` is who needs that size.
bool view_has_size(const view *v, size_t size, const char *user);

static inline bool sized_view_of(view *v, PyObject *object, size_t size, const char *user) {
    return view_of(v, object) && view_has_size(v, size, user);
}

static inline void view_release(view *v) { Py_XDECREF(v->owner); }

// Items in one step of a batch: enough to fill the lanes, few enough to notice Ctrl-C between.
enum { STEP_ITEMS = 64 };

// The items of an iterable, a step at a time.
typedef struct {
    PyObject *iterator;
    const char *each; // as `what` in a view
    bool copies;      // because an iterator may refill one buffer for every item
    size_t done;      // items before this step
    size_t count;     // items in it; zero at the end
    PyObject *owners[STEP_ITEMS];
    char *data[STEP_ITEMS];
    size_t sizes[STEP_ITEMS];
} batch;

// The batch may be closed even if this fails.
bool batch_open(batch *b, PyObject *items, const char *what, const char *each);
// Moves on to the next `count` items, or to all that are left.
bool batch_take(batch *b, size_t count);
// Likewise, to STEP_ITEMS, or to fewer if they are large.
bool batch_step(batch *b);
void batch_close(batch *b);

// New bytes for the library to fill with `count` results of one size. Unless Python has been
// given them by then, they are wiped on release.
typedef struct {
    PyObject *bytes;
    char *data;
    size_t count, size;
} output;

#define OUTPUT(name) SCOPED(output_release) output name = {0}

bool output_new(output *out, size_t count, size_t size);
// A new reference to one of the results.
PyObject *output_item(const output *out, size_t index);
bool output_append_to(const output *out, PyObject *list);
void output_release(output *out);
