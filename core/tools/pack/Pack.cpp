#include "core/tools/pack/Pack.hpp"

#include "core/base/Error.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/Package.hpp"
#include "core/engine/simulation/PreviewCache.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>

namespace arcade {
namespace {

/// The source of each file, by its name in the package.
using PackedFiles = std::map<std::string, Path>;

/// A new directory, removed with this object.
class StagingDirectory {
public:
    explicit StagingDirectory(const Path& parent) {
        std::string name = parent / ".pack-XXXXXX";
        checkSyscall(mkdtemp(name.data()) == nullptr ? -1 : 0, parent.native());
        path_ = name;
    }
    StagingDirectory(const StagingDirectory&) = delete;
    StagingDirectory& operator=(const StagingDirectory&) = delete;
    ~StagingDirectory() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const Path& getPath() const { return path_; }

private:
    Path path_;
};

/// Links are followed, since a package holds none.
PackedFiles listPackedAssets(const Path& directory, const Path& project) {
    namespace fs = std::filesystem;
    PackedFiles files;
    if (!fileExists(directory)) {
        return files;
    }
    std::size_t visitedCount = 0;
    std::uint64_t totalSize = 0;
    for (const auto& entry : fs::recursive_directory_iterator(
             directory, fs::directory_options::follow_directory_symlink)) {
        const std::string name = entry.path().lexically_relative(directory.parent_path());
        std::error_code error;
        const Path source = fs::canonical(entry.path(), error);
        if (error) {
            throwError("{}: {}", name, error.message());
        }
        if (*source.lexically_relative(project).begin() == "..") {
            throwError("{} is a link to {}, which is outside the project; copy it in", name,
                       source.native());
        }
        checkLimit(++visitedCount, Package::maxEntryCount, "files and directories");
        if (fs::is_regular_file(source)) {
            checkUnpackedSize(totalSize += fs::file_size(source));
            files[name] = source;
        } else if (!fs::is_directory(source)) {
            throwError("{}: not a regular file", name);
        }
    }
    return files;
}

Manifest completeManifest(Manifest manifest, const GameInfo& info, const std::string& stem) {
    const bool isIdDeclared = !info.id.starts_with(stem + '/');
    if (isIdDeclared && !manifest.id.empty() && manifest.id != info.id) {
        throwError("{} has the id \"{}\", but the game declares \"{}\"; remove one of the two",
                   Manifest::fileName, manifest.id, info.id);
    }
    manifest.id = manifest.id.empty() ? info.id : manifest.id;
    manifest.title = manifest.title.empty() ? info.title : manifest.title;
    manifest.description = manifest.description.empty() ? info.help : manifest.description;
    return manifest;
}

} // namespace

void checkPackOutput(const Path& output) {
    if (!output.empty() && !isPackagePath(output)) {
        throwError("{}: a package's file name must end in {}", output.native(), Package::extension);
    }
    if (fileExists(output)) {
        if (const auto existing = catchError([&] { return Package(output).getName(); });
            !existing) {
            throwError("{}: it exists and is not a valid package ({}); remove it or choose another "
                       "--output",
                       output.native(), existing.error().cause);
        }
    }
}

PackResult packGame(const PackRequest& request) {
    const GameFile game = openGameFile(request.library);
    const Path project = std::filesystem::canonical(request.project);
    const Path output =
        request.output.empty() ? Path(game->getInfo().name + Package::extension) : request.output;
    checkPackOutput(output);
    PackedFiles files = withErrorContext(request.project.native(), [&] {
        // The build has replaced each link by a copy, so the sources are validated too.
        listPackedAssets(project / "assets", project);
        return listPackedAssets(game->getAssetDirectory(), project);
    });
    const std::size_t assetCount = files.size();

    const Simulation simulation = runPreview(game);
    const Manifest manifest =
        completeManifest(request.manifest, simulation.getInfo(), game->getStem());
    if (fileExists(output) && Package(output).getManifest().id != manifest.id) {
        throwError(
            "{}: it exists and has the id \"{}\", not \"{}\"; remove it or choose another --output",
            output.native(), Package(output).getManifest().id, manifest.id);
    }

    const StagingDirectory staging(request.library.parent_path());
    const auto addFile = [&](const std::string& name, std::string_view content) {
        replaceFile(files[name] = staging.getPath() / name, content);
    };
    addFile(Manifest::fileName, formatManifest(manifest));
    addFile(Package::previewFileName, encodePreview(simulation));
    files[game->getAssetDirectory().filename().native() + ".so"] = request.library;

    // The same validation as an install, so that an invalid package is never written.
    const Path draft = staging.getPath() / output.filename();
    const Expected<void> result = catchError([&] {
        writeZipFile(draft, files);
        Package(draft).extractTo(staging.getPath() / "unpacked");
    });
    if (!result) {
        throwError("{}: {}", request.project.native(), result.error().cause);
    }
    const std::string bytes = readFile(draft, Package::maxBytes);
    replaceFile(output, bytes);
    return {output, manifest, assetCount, bytes.size()};
}

} // namespace arcade
