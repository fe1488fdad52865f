#pragma once

#include "core/os/Files.hpp"

#include <map>
#include <string>
#include <string_view>

namespace arcade {

enum class ProjectTemplate { Game, Classic };

/// Writes a starter game into `directory`, which must be absent or contain only hidden files. Never
/// overwrites a file.
void writeProject(const Path& directory, ProjectTemplate projectTemplate);

/// The directory of the CMake package that belongs to this executable.
Path getPackageDirectory();

/// Replaces each key of `values` in `text` with its value, which is not scanned again.
std::string expandTemplate(std::string_view text, const std::map<std::string, std::string>& values);

} // namespace arcade
