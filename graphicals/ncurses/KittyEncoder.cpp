#include "graphicals/ncurses/KittyEncoder.hpp"

#include "graphicals/ncurses/KittyGraphics.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace arcade::terminal {
namespace {

/// With one more frame of ImageCompositor's largest, this stays under kitty's quota of 320 MB.
constexpr std::size_t maxStoredPixelCount = 32 << 20;
constexpr std::size_t maxStoredImageCount = 4096;

/// Leaves out a `value` of 0, which is the default of every key.
void appendKey(std::string& keys, char name, std::int64_t value) {
    if (value != 0) {
        keys.append({',', name, '='}).append(std::to_string(value));
    }
}

} // namespace

void KittyEncoder::beginFrame() {
    if (storedPixelCount_ > maxStoredPixelCount || imageIds_.size() > maxStoredImageCount) {
        output_ = deleteImages();
    }
}

std::uint32_t KittyEncoder::loadImage(std::uint64_t key, const std::function<Bitmap()>& rasterize) {
    const auto [entry, isNew] = imageIds_.try_emplace(key, 0);
    if (isNew) {
        const Bitmap bitmap = rasterize();
        if (std::ranges::any_of(bitmap.pixels, [](std::uint32_t pixel) { return pixel != 0; })) {
            images_.push_back({{bitmap.width, bitmap.height}});
            storedPixelCount_ += bitmap.pixels.size();
            entry->second = static_cast<std::uint32_t>(images_.size());
            kitty::appendImage(output_, entry->second, bitmap);
        }
    }
    return entry->second;
}

/// Copies the ids of unchanged placements to `current_`, and returns the other previous ones.
std::vector<KittyEncoder::Entry> KittyEncoder::matchUnchanged() {
    std::ranges::sort(current_, {}, &Entry::placement);
    std::vector<Entry> removed;
    auto next = current_.begin();
    for (const Entry& entry : previous_) {
        while (next != current_.end() && next->placement < entry.placement) {
            ++next;
        }
        if (next != current_.end() && next->placement == entry.placement) {
            next++->placementId = entry.placementId;
        } else {
            removed.push_back(entry);
        }
    }
    return removed;
}

std::string KittyEncoder::endFrame() {
    std::vector<Entry> removed = matchUnchanged();
    // One command deletes them all, which is shorter if few would remain.
    if (2 * removed.size() > previous_.size() + 1) {
        deleteAllPlacements();
        removed.clear();
    }
    auto reusable = removed.begin();
    for (Entry& entry : current_) {
        if (entry.placementId != 0) {
            continue;
        }
        const std::uint32_t imageId = entry.placement.imageId;
        while (reusable != removed.end() && reusable->placement.imageId < imageId) {
            ++reusable;
        }
        // Placing an id again moves it, which saves the command that would delete it.
        if (reusable != removed.end() && reusable->placement.imageId == imageId) {
            entry.placementId = std::exchange(reusable++->placementId, 0);
        }
        appendPlacement(entry);
    }
    for (const Entry& entry : removed) {
        if (entry.placementId != 0) {
            std::string keys = "a=d,d=i";
            appendKey(keys, 'i', entry.placement.imageId);
            appendKey(keys, 'p', entry.placementId);
            kitty::appendCommand(output_, keys);
            getImage(entry).freePlacementIds.push_back(entry.placementId);
        }
    }
    previous_.swap(current_);
    current_.clear();
    return std::exchange(output_, {});
}

void KittyEncoder::deleteAllPlacements() {
    kitty::appendCommand(output_, "a=d");
    for (StoredImage& image : images_) {
        image = {image.size};
    }
    for (Entry& entry : current_) {
        entry.placementId = 0;
    }
}

void KittyEncoder::appendPlacement(Entry& entry) {
    StoredImage& image = getImage(entry);
    if (entry.placementId == 0 && image.freePlacementIds.empty()) {
        entry.placementId = ++image.maxPlacementId;
    } else if (entry.placementId == 0) {
        entry.placementId = image.freePlacementIds.back();
        image.freePlacementIds.pop_back();
    }
    const ImagePlacement& placement = entry.placement;
    std::string keys = "a=p,C=1,q=2";
    appendKey(keys, 'i', placement.imageId);
    appendKey(keys, 'p', entry.placementId);
    appendKey(keys, 'X', placement.x % cellSize_.x);
    appendKey(keys, 'Y', placement.y % cellSize_.y);
    // Never negative, which would be under the text: kitty 0.26 on Mesa then leaves trails.
    appendKey(keys, 'z', placement.depth);
    if (Point{placement.width, placement.height} != image.size) {
        appendKey(keys, 'x', placement.sourceX);
        appendKey(keys, 'y', placement.sourceY);
        appendKey(keys, 'w', placement.width);
        appendKey(keys, 'h', placement.height);
    }
    output_ += "\033[" + std::to_string(placement.y / cellSize_.y + 1) + ";" +
               std::to_string(placement.x / cellSize_.x + 1) + "H";
    kitty::appendCommand(output_, keys);
}

std::string KittyEncoder::deleteImages() {
    std::string output;
    for (std::size_t imageId = 1; imageId <= images_.size(); ++imageId) {
        kitty::appendCommand(output, "a=d,d=I,i=" + std::to_string(imageId));
    }
    *this = KittyEncoder(cellSize_);
    return output;
}

} // namespace arcade::terminal
