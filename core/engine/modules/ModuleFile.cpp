#include "core/engine/modules/ModuleFile.hpp"

#include "core/base/Error.hpp"
#include "core/base/Hash.hpp"
#include "core/engine/modules/AssetDirectory.hpp"
#include "core/engine/modules/Bundled.hpp"

#include <fcntl.h>

#include <algorithm>

namespace arcade {

ModuleFile::ModuleFile(const Path& path, ModuleKind kind) : content_(createMemfd(path.filename())) {
    std::optional<Manifest> manifest;
    if (isPackagePath(path)) {
        const Package package(path);
        package_.emplace(package);
        manifest = package.getManifest();
    }
    const Path& library = package_ ? package_->getLibraryPath() : path;
    const Fd original = openFile(library, O_RDONLY);
    const std::size_t size = getFileSize(original);
    if (size > maxBytes) {
        throwError("{}: larger than the limit of {} MiB", path.native(), maxBytes / mebibyte);
    }
    const std::string bytes = readAt(original, 0, size);
    writeAll(content_.get(), bytes, path.native());
    checkSyscall(fcntl(content_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW),
                 path.native());
    module_ = inspectModule(resolveDirectories(library), content_);
    if (package_) {
        module_.path = resolveDirectories(path);
        module_.manifest = std::move(manifest);
        module_.require(ModuleKind::Game);
    }
    module_.require(kind);
    hash_ = computeSha256(bytes);
    if (kind == ModuleKind::Game) {
        assets_ = readAssetFiles(getLibraryPath());
    }
    for (const auto& [name, asset] : assets_) {
        hash_ = computeSha256(hash_ + asset->hash + name);
    }
}

Path ModuleFile::getAssetDirectory() const {
    return arcade::getAssetDirectory(getLibraryPath());
}

bool ModuleFile::isBundled() const {
    return std::ranges::contains(getBundledDevices(), hash_, &BundledDevice::hash);
}

} // namespace arcade
