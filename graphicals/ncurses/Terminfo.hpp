#pragma once

namespace arcade::terminal {

/// Whether terminfo has a usable entry of this name. newterm() leaks when it has none.
bool hasTerminfo(const char* name, int descriptor);

} // namespace arcade::terminal
