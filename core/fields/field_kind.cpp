#include "core/fields/field_kind.h"
