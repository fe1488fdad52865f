#include "core/app/storage/StorageId.hpp"

#include "core/app/storage/RecordingStore.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/engine/recording/Recording.hpp"

#include <algorithm>

namespace arcade {
namespace {

Path getOwnerFile(const std::string& storageId) {
    return RecordingStore(storageId).getDirectory() / "owner";
}

/// The path or file name of the game that last used `storageId`, or empty.
Path readOwner(const std::string& storageId) {
    if (const auto owner =
            catchError([&] { return readFile(getOwnerFile(storageId), mebibyte); })) {
        return *owner;
    }
    // Release 0.1.0 has no such file.
    const RecordingStore store(storageId);
    const std::vector<std::string> names = store.listRecordings();
    return catchError([&] {
               return names.empty()
                          ? ""
                          : Recording(store.getPath(names.front())).getHeader().stem + ".so";
           })
        .value_or("");
}

bool isInstalled(const Path& game) {
    return (game.is_absolute() && fileExists(game)) ||
           std::ranges::any_of(ModuleRegistry::getSearchDirectories(), [&](const Path& directory) {
               return fileExists(directory / game.filename());
           });
}

} // namespace

std::string resolveStorageId(const std::string& declaredId, const Path& game) {
    const std::string name = toLowerCase(getShortName(game));
    // A shadowed game cannot be told from the other by its name.
    if (std::string id = fmt::format("{}/{}", game.native(), declaredId);
        fileExists(getOwnerFile(id)) || (isShadowed(game) && readOwner(declaredId) != game)) {
        return id;
    }
    std::string separateId = name + "/" + declaredId;
    if (fileExists(getOwnerFile(separateId))) {
        return separateId;
    }
    const Path owner = readOwner(declaredId);
    return !owner.empty() && toLowerCase(getShortName(owner)) != name && isInstalled(owner)
               ? separateId
               : declaredId;
}

std::string claimStorageId(const std::string& declaredId, const Path& game) {
    std::string storageId = resolveStorageId(declaredId, game);
    if (readOwner(storageId) != game) {
        // If this fails, so does the recording, which reports it.
        std::ignore = catchError([&] { replaceFile(getOwnerFile(storageId), game.native()); });
    }
    return storageId;
}

} // namespace arcade
