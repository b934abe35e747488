#include "schemes/scheme.h"

// FAMILIES(X) comes from the build, and applies X to the name of each folder.
FAMILIES(DECLARE_FAMILY)

#define ADDRESS(name) &name##_sets,
static const scheme_family *const families[] = {FAMILIES(ADDRESS) NULL};

BACKEND_TABLE(scheme_registry, registry) = {families};
