#pragma once

#include "core/os/Files.hpp"

#include <string>

// A game's scores, save and recordings are stored under its storage id. That is the id that it
// declares, unless another installed game used that id first: then it is `NAME/ID`, with the short
// name of its file, or `PATH/ID` if a file of the same name shadows it. So no game can take over
// the data of another.
namespace arcade {

std::string resolveStorageId(const std::string& declaredId, const Path& game);
/// As resolveStorageId(), and records `game` as the owner of the result.
std::string claimStorageId(const std::string& declaredId, const Path& game);

} // namespace arcade
