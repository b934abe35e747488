#include "schemes/mceliece/exports.h"

#include "schemes/mceliece/mceliece.h"

BACKEND_TABLE(pqn_mceliece_table, mceliece_internals) = {.generate = mceliece_generate};
