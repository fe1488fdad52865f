#include "core/engine/media/MediaLoader.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <string>
#include <utility>

namespace arcade {
namespace {

void addDeclaredFile(AssetFiles& declared, const AssetFiles& files, const std::string& path) {
    if (const auto file = files.find(path); file != files.end()) {
        declared.insert(*file);
    } else if (files.empty()) {
        throwError("{}: no such asset; the game has no arcade_NAME/assets/ beside its library",
                   sanitizeText(path));
    } else {
        throwError("{}: no such asset; the closest is {}", sanitizeText(path),
                   findClosestMatch(path.substr(0, 200),
                                    std::views::keys(files) | std::ranges::to<std::vector>()));
    }
}

void decodeSheets(LoadedMedia& media) {
    const std::vector<abi::SheetInfo>& sheets = media.info->getSheets();
    std::vector<DecodeItem> items;
    items.reserve(sheets.size());
    for (const abi::SheetInfo& sheet : sheets) {
        items.push_back({DecodeKind::Image, sheet.path, media.files.at(sheet.path)->bytes});
    }
    for (DecodeItem& item : listSoundItems(media)) {
        item.kind =
            item.kind == DecodeKind::Sound ? DecodeKind::SoundHeader : DecodeKind::NotesHeader;
        items.push_back(std::move(item));
    }
    std::vector<DecodeResult> results = DecodeJob(std::move(items)).waitForResults();
    for (const auto& [sheet, result] : std::views::zip(sheets, results)) {
        const abi::SheetPixels image{static_cast<std::int32_t>(result.dimensions[0]),
                                     static_cast<std::int32_t>(result.dimensions[1]),
                                     result.pixels.data()};
        if (sheet.margin + sheet.frameWidth > image.width ||
            sheet.margin + sheet.frameHeight > image.height) {
            throwError("{}: the image is {}x{}, too small for a frame of {}x{}", sheet.path,
                       image.width, image.height, sheet.frameWidth, sheet.frameHeight);
        }
        media.images.push_back(image);
        media.pixels.push_back(std::move(result.pixels));
    }
}

bool hasSameSources(const LoadedMedia& a, const LoadedMedia& b) {
    const auto getHash = [](const AssetFiles::value_type& file) { return file.second->hash; };
    return a.info->getEncoded() == b.info->getEncoded() &&
           std::ranges::equal(a.files, b.files, {}, getHash, getHash);
}

} // namespace

void loadMedia(GameInfo& game, const AssetFiles& files) {
    static std::shared_ptr<const LoadedMedia> cached;
    if (!game.mediaInfo) {
        return;
    }
    auto media = std::make_shared<LoadedMedia>(game.mediaInfo);
    for (const abi::SheetInfo& sheet : game.mediaInfo->getSheets()) {
        addDeclaredFile(media->files, files, sheet.path);
    }
    for (const std::string& sound : game.mediaInfo->getSounds()) {
        if (sound.starts_with(assetPrefix) || sound.ends_with(".wav") || sound.ends_with(".ogg") ||
            sound.ends_with(".mml")) {
            addDeclaredFile(media->files, files, sound);
        }
    }
    if (!cached || !hasSameSources(*cached, *media)) {
        decodeSheets(*media);
        cached = std::move(media);
    }
    game.media = cached;
}

std::vector<DecodeItem> listSoundItems(const LoadedMedia& media) {
    std::vector<DecodeItem> items;
    for (const std::string& sound : media.info->getSounds()) {
        if (const auto file = media.files.find(sound); file != media.files.end()) {
            items.push_back({sound.ends_with(".mml") ? DecodeKind::Notes : DecodeKind::Sound,
                             sanitizeText(sound), file->second->bytes});
        } else {
            items.push_back(
                {DecodeKind::Notes, fmt::format("About::sounds[{}]", items.size()), sound});
        }
    }
    return items;
}

} // namespace arcade
