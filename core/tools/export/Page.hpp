#pragma once

#include "core/engine/modules/ModuleFile.hpp"
#include "core/model/GameInfo.hpp"

#include <string>
#include <string_view>

namespace arcade {

struct PageSources {
    /// The result of prepareWebRuntime().
    Path runtime;
    /// The game's WebAssembly module.
    Path module;
    /// What the native build of the game declares, with its media loaded.
    const GameInfo& game;
    const AssetFiles& assets;
    /// The key of the game's scores and save in the browser.
    std::string storageId;
};

/// Returns an HTML document that needs no other file.
std::string makePage(const PageSources& sources);

/// Throws an Error unless `output` is an HTML file that does not exist, is empty or was exported.
void checkPageOutput(const Path& output);

/// Safe as an element's text or as a quoted attribute value.
std::string escapeHtml(std::string_view text);
std::string encodeBase64(std::string_view bytes);

} // namespace arcade
