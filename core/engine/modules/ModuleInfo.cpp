#include "core/engine/modules/ModuleInfo.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ElfFile.hpp"
#include "core/engine/modules/Package.hpp"

#include <fcntl.h>

namespace arcade {
namespace {

ModuleKind detectModuleKind(const ElfFile& elf) {
    // Game has priority, so that a library that also exports a device is still sandboxed.
    for (const ModuleKind kind :
         {ModuleKind::Game, ModuleKind::Display, ModuleKind::Gamepads, ModuleKind::Audio}) {
        const std::string suffix = getSymbolSuffix(kind);
        if (elf.findExport("create" + suffix) == nullptr) {
            continue;
        }
        if (elf.findExport("destroy" + suffix) == nullptr) {
            throwError("it exports create{0} but not destroy{0}", suffix);
        }
        return kind;
    }
    throwError("it exports neither createGame nor createDisplay; both need extern \"C\"");
}

DeviceInfo readDeviceInfo(const ElfFile& elf, ModuleKind kind) {
    const ElfFile::Symbol* symbol = elf.findExport("arcadeDevice");
    if (symbol == nullptr) {
        throwError("not compatible: this {} has no ABI version, expected {}", getName(kind),
                   deviceAbi);
    }
    DeviceInfo info{};
    elf.readSymbolValue(*symbol, sizeof info).copy(reinterpret_cast<char*>(&info), sizeof info);
    if (info.abi != deviceAbi) {
        throwError("not compatible: this {} has ABI version {}, expected {}", getName(kind),
                   info.abi, deviceAbi);
    }
    return info;
}

} // namespace

void ModuleInfo::require(ModuleKind requested) const {
    if (kind == ModuleKind::Unusable) {
        throwError("{}: {}", path.native(), error);
    }
    if (kind != requested) {
        throwError("{}: expected a {}, found {} {}", path.native(), getName(requested),
                   kind == ModuleKind::Audio ? "an" : "a", getName(kind));
    }
}

ModuleInfo inspectModule(const Path& path) {
    try {
        if (isPackagePath(path)) {
            const Package package(path);
            return {.path = path,
                    .name = package.getName(),
                    .kind = ModuleKind::Game,
                    .manifest = package.getManifest()};
        }
        return inspectModule(path, openFile(path, O_RDONLY));
    } catch (const Error& error) {
        return {path, getShortName(path), ModuleKind::Unusable, error.cause};
    }
}

ModuleInfo inspectModule(const Path& path, const Fd& content) {
    ModuleInfo module{path, getShortName(path)};
    try {
        const ElfFile elf(content);
        const ModuleKind kind = detectModuleKind(elf);
        if (kind != ModuleKind::Game) {
            const DeviceInfo info = readDeviceInfo(elf, kind);
            module.title = sanitizeText({info.title, strnlen(info.title, sizeof info.title)});
            module.surface = info.surface;
        } else {
            module.manifest = readManifestFile(getManifestPath(path), UnknownKeys::Ignore);
        }
        module.kind = kind;
    } catch (const Error& error) {
        module.error = error.what();
    }
    return module;
}

Path resolveDirectories(const Path& path) {
    std::error_code error;
    const Path directory =
        std::filesystem::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
    return error ? path : directory / path.filename();
}

Path getManifestPath(const Path& library) {
    return Path(library).replace_extension(".toml");
}

std::string getShortName(const Path& path) {
    if (isPackagePath(path)) {
        if (const auto name = catchError([&] { return Package(path).getName(); })) {
            return *name;
        }
    }
    constexpr std::string_view prefix = "arcade_";
    const std::string stem = path.stem();
    return sanitizeText(stem.starts_with(prefix) && stem != prefix ? stem.substr(prefix.size())
                                                                   : stem);
}

const char* getName(ModuleKind kind) {
    constexpr const char* names[] = {"game", "display", "gamepad module", "audio module",
                                     "unusable"};
    return names[static_cast<int>(kind)];
}

const char* getSymbolSuffix(ModuleKind kind) {
    constexpr const char* suffixes[] = {"Game", "Display", "Gamepads", "Audio", ""};
    return suffixes[static_cast<int>(kind)];
}

} // namespace arcade
