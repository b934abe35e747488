#include "schemes/scheme.h"

FAMILIES(DECLARE_FAMILY)

#define ADDRESS(name) &name##_sets,
static const scheme_family *const families[] = {FAMILIES(ADDRESS) NULL};

BACKEND_TABLE(scheme_registry, registry) = {families};
