#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Output.hpp"
#include "core/tools/dev/Builder.hpp"
#include "core/tools/export/Export.hpp"
#include "core/tools/pack/Install.hpp"
#include "core/tools/pack/Pack.hpp"

#include <algorithm>
#include <cstdio>

namespace arcade {
namespace {

void printLogLine(const std::string& line) {
    fmt::print(stderr, "{}\n", sanitizeText(line));
}

/// Blocks until the project's release build ends, and returns its library.
Path buildRelease(const Path& project) {
    Builder builder(project, Builder::getReleaseConfiguration());
    waitForBuilds({&builder});
    if (builder.getState() == Builder::State::Failed) {
        std::ranges::for_each(builder.getMessages(), printLogLine);
        throwError("{}: the build failed", project.native());
    }
    return builder.getGamePath();
}

void printSanitizedLine(const std::string& line) {
    print(sanitizeText(line) + '\n');
}

} // namespace

void packCommand(const Path& directory, const Path& output) {
    // Before the build, which is slow.
    checkPackOutput(output);
    const Manifest manifest =
        readManifestFile(directory / Manifest::fileName, UnknownKeys::Reject).value_or(Manifest{});
    const PackResult result = packGame({buildRelease(directory), directory, manifest, output});
    printSanitizedLine(
        fmt::format("Packed {} as {} (id {}, {} asset{}, {} KiB)", describeRelease(result.manifest),
                    result.path.native(), result.manifest.id, result.assetCount,
                    result.assetCount == 1 ? "" : "s", (result.byteCount + 1023) / 1024));
}

void exportCommand(const Path& directory, const Path& output) {
    const ExportResult result = exportGame({directory, output, printLogLine});
    printSanitizedLine(fmt::format("Exported {} as {} ({} kB)", result.title, result.path.native(),
                                   (result.byteCount + 999) / 1000));
}

void installCommand(const Path& file) {
    const InstallResult result = installPackage(file);
    printSanitizedLine(fmt::format(
        "Installed {}{}. To play it:", describeRelease(result.installed.manifest),
        result.previous ? " in place of " + describeRelease({.version = result.previous->version,
                                                             .title = result.previous->title})
                        : ""));
    printSanitizedLine(fmt::format("  {} --game {}", quoteForShell(program_invocation_name),
                                   getShortName(result.installed.path)));
}

void uninstallCommand(const std::string& game) {
    printSanitizedLine(fmt::format("Uninstalled {}. Its scores, save and recordings are kept.",
                                   describeRelease(uninstallPackage(game).manifest)));
}

} // namespace arcade
