#pragma once

#include "core/compare/algorithm.h"
#include "core/fields/parse/dictionary.h"
