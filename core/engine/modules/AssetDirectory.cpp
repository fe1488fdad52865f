#include "core/engine/modules/AssetDirectory.hpp"

#include "core/base/Error.hpp"
#include "core/base/Hash.hpp"

#include <fcntl.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace arcade {
namespace {

constexpr std::size_t maxAssetEntryCount = 4096;
constexpr std::size_t maxAssetBytes = 256 * mebibyte;

bool isRealDirectory(const Path& path) {
    std::error_code ignored;
    return is_directory(std::filesystem::symlink_status(path, ignored));
}

/// The entries of `type` under the game's `assets/`.
std::vector<Path> listAssetEntries(const Path& library, std::filesystem::file_type type) {
    const Path root = getAssetDirectory(library) / "assets";
    std::vector<Path> paths;
    if (!isRealDirectory(root.parent_path()) || !isRealDirectory(root)) {
        return paths;
    }
    std::error_code error;
    std::size_t entryCount = 0;
    for (std::filesystem::recursive_directory_iterator entry(root, error);
         !error && entry != std::default_sentinel; entry.increment(error)) {
        if (++entryCount > maxAssetEntryCount) {
            throwError("{}: past the limit of {} files", root.native(), maxAssetEntryCount);
        }
        if (std::error_code ignored; entry->symlink_status(ignored).type() == type) {
            paths.push_back(entry->path());
        }
    }
    return paths;
}

} // namespace

Path getAssetDirectory(const Path& library) {
    // The prefix is mandatory, or `...so` or `Documents.so` could read an unrelated directory.
    const std::string stem = library.stem();
    return Path(library).replace_filename(stem.starts_with("arcade_") ? stem : "arcade_" + stem);
}

AssetFiles readAssetFiles(const Path& library) {
    const Path directory = getAssetDirectory(library);
    AssetFiles files;
    std::size_t totalSize = 0;
    for (const Path& path : listAssetEntries(library, std::filesystem::file_type::regular)) {
        const Fd file = openFile(path, O_RDONLY | O_NOFOLLOW);
        const std::size_t size = getFileSize(file);
        totalSize += size;
        if (totalSize > maxAssetBytes) {
            throwError("{}: the assets are past the limit of {} MiB", path.native(),
                       maxAssetBytes / mebibyte);
        }
        auto asset = std::make_shared<AssetFile>(readAt(file, 0, size));
        asset->hash = computeSha256(asset->bytes);
        files[path.lexically_relative(directory)] = std::move(asset);
    }
    return files;
}

std::vector<Path> listAssetDirectories(const Path& library) {
    std::vector<Path> directories =
        catchError([&] {
            return listAssetEntries(library, std::filesystem::file_type::directory);
        }).value_or(std::vector<Path>{});
    directories.push_back(getAssetDirectory(library) / "assets");
    return directories;
}

} // namespace arcade
