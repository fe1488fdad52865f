#include "core/app/storage/SaveStateStore.hpp"

#include "core/os/Paths.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace arcade {
namespace {

constexpr std::string_view slotExtension = ".arcrec";
constexpr std::pair<char, std::string_view> slotNameEscapes[] = {
    {'%', "%25"}, {'/', "%2F"}, {'.', "%2E"}};

std::string escapeSlotName(std::string_view name) {
    std::string escaped;
    for (const char byte : name) {
        const auto* escape = std::ranges::find_if(
            slotNameEscapes, [&](const auto& entry) { return entry.first == byte; });
        escaped +=
            escape != std::end(slotNameEscapes) ? escape->second : std::string_view(&byte, 1);
    }
    return escaped;
}

std::string unescapeSlotName(std::string_view escaped) {
    std::string name;
    while (!escaped.empty()) {
        const auto* escape = std::ranges::find_if(
            slotNameEscapes, [&](const auto& entry) { return escaped.starts_with(entry.second); });
        const bool isEscape = escape != std::end(slotNameEscapes);
        name += isEscape ? escape->first : escaped.front();
        escaped.remove_prefix(isEscape ? escape->second.size() : 1);
    }
    return name;
}

} // namespace

SaveStateStore::SaveStateStore(const std::string& storageId)
    : directory_(getDataDirectory() / "states" / makeFileName(storageId)) {}

Path SaveStateStore::getSlotPath(const std::string& name) const {
    return directory_ / (escapeSlotName(name) + std::string(slotExtension));
}

std::vector<SaveStateStore::Slot> SaveStateStore::listSlots() const {
    std::vector<Slot> slots;
    for (const Path& file : listFiles(directory_, slotExtension)) {
        if (struct stat status{}; stat(file.c_str(), &status) == 0) {
            slots.push_back({unescapeSlotName(file.stem().native()), file, status.st_mtime});
        }
    }
    std::ranges::stable_sort(slots, std::greater(), &Slot::time);
    return slots;
}

void SaveStateStore::writeSlot(const std::string& name, const Recording& recording) const {
    const ChunkFile& file = recording.getFile();
    replaceFile(getSlotPath(name), readAt(file.getDescriptor(), 0, file.size()), SyncMode::Fsync);
}

void SaveStateStore::removeSlot(const std::string& name) const {
    const std::vector<Slot> slots = listSlots();
    if (const auto slot = std::ranges::find(slots, name, &Slot::name); slot != slots.end()) {
        checkSyscall(unlink(slot->file.c_str()), slot->file.native());
    }
}

} // namespace arcade
