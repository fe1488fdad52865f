#pragma once

#include "core/engine/media/DecodeJob.hpp"
#include "core/model/GameInfo.hpp"
#include "core/model/Media.hpp"

#include <vector>

namespace arcade {

/// Sets `game.media`, if `game` declares any: decodes its sheets and checks the headers of its
/// sounds. The last result is cached. Throws an Error that names a missing or invalid file.
void loadMedia(GameInfo& game, const AssetFiles& files);

/// The items that decode each sound of `media`, in order. They refer to its bytes.
std::vector<DecodeItem> listSoundItems(const LoadedMedia& media);

} // namespace arcade
