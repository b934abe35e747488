// The errors that any scheme can meet. A scheme defines its own beside the check that finds them.
#pragma once

#include "pqneon.h"

extern const pqn_error error_no_memory, error_no_randomness, error_bad_signature;
