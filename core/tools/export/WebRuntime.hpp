#pragma once

#include "core/os/Files.hpp"

#include <functional>

namespace arcade {

/// The CMake toolchain file for WebAssembly.
Path getWebToolchainFile();

/// Throws an Error with the install command if a part of the toolchain is missing.
void checkWebToolchain();

/// Returns the directory of the browser runtime: the one built with this executable, or else one
/// in the cache. `onBuild` is called first if that must be compiled.
Path prepareWebRuntime(const std::function<void()>& onBuild);

} // namespace arcade
