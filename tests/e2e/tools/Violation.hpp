#pragma once

#include <cstring>

/// Tests patch a violation's name over this in a copy of the module, so one build covers them all.
inline char selectedViolation[32] = "no violation is selected";

inline bool isViolation(const char* name) {
    return std::strcmp(selectedViolation, name) == 0;
}
