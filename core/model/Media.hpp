#pragma once

#include <arcade/abi/Media.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

inline constexpr std::string_view assetPrefix = "assets/";

struct AssetFile {
    std::string bytes;
    /// The SHA-256 of `bytes`.
    std::string hash;
};

/// By path, which starts with assetPrefix.
using AssetFiles = std::map<std::string, std::shared_ptr<const AssetFile>, std::less<>>;

/// The sheets and sounds that a game declares, validated.
class MediaInfo {
public:
    /// Trusts no byte, and throws an Error if they are malformed.
    explicit MediaInfo(std::string_view encoded);
    MediaInfo(const MediaInfo&) = delete;
    MediaInfo& operator=(const MediaInfo&) = delete;

    [[nodiscard]] const std::string& getEncoded() const { return encoded_; }
    [[nodiscard]] const std::vector<abi::SheetInfo>& getSheets() const { return sheets_; }
    /// Each is the path of an asset, or a note string.
    [[nodiscard]] const std::vector<std::string>& getSounds() const { return sounds_; }

private:
    std::string encoded_;
    /// What `sheets_` points into.
    std::vector<std::string> paths_;
    std::vector<std::vector<abi::FrameGlyph>> glyphs_;
    std::vector<abi::SheetInfo> sheets_;
    std::vector<std::string> sounds_;
};

/// Encodes a game's table for MediaInfo. Empty if it declares nothing. It runs in the runner, since
/// it follows the game's pointers.
std::string encodeMediaInfo(const abi::MediaTable& table);

/// The files that a MediaInfo names, and its decoded sheets.
struct LoadedMedia {
    std::shared_ptr<const MediaInfo> info;
    AssetFiles files;
    /// One for each sheet. They point into `pixels`.
    std::vector<abi::SheetPixels> images;
    std::vector<std::vector<std::uint32_t>> pixels;
};

} // namespace arcade
