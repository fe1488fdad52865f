#pragma once

#include "core/os/Files.hpp"

#include <cstddef>
#include <functional>
#include <string>

namespace arcade {

struct ExportRequest {
    Path project;
    /// By default `NAME.html` in the working directory.
    Path output;
    /// Receives progress notes, and the compiler's messages if a build fails.
    std::function<void(const std::string& line)> log;
};

struct ExportResult {
    Path path;
    std::string title;
    std::size_t byteCount;
};

/// Builds the project's game natively, to validate it and its assets, and for WebAssembly, and
/// writes one HTML file. It replaces an existing file only if that is an exported page.
ExportResult exportGame(const ExportRequest& request);

} // namespace arcade
