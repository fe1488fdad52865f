#include "core/tools/export/Export.hpp"

#include "core/base/Error.hpp"
#include "core/base/Hash.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/Manifest.hpp"
#include "core/engine/simulation/Simulation.hpp"
#include "core/tools/dev/Builder.hpp"
#include "core/tools/export/Page.hpp"
#include "core/tools/export/WebRuntime.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <utility>
#include <vector>

namespace arcade {
namespace {

struct UnsupportedFeature {
    const char* name;
    /// Each appears in an error of the compiler or the linker, separated by commas.
    std::string_view markers;
};

constexpr UnsupportedFeature unsupportedFeatures[] = {
    {"threads", "threads,pthread,thrd_,'async','future','promise','packaged_task',"
                "'condition_variable,_mutex','barrier','latch',semaphore,'thread'"},
    {"std::filesystem, though it can read its assets with <fstream>, <cstdio> and <dirent.h>",
     "filesystem::"},
    {"sockets", "socket,netdb,netinet"},
    {"other processes", "'fork','execv,'execl,'popen',symbol: system,sys/wait.h,spawn.h"},
    {"dlopen()", "dlopen,dlfcn"},
    {"setjmp()", "setjmp,longjmp"},
};

/// Explains the `messages` of a WebAssembly build that failed where the native build succeeded.
std::string explainWebBuildFailure(const std::vector<std::string>& messages) {
    for (const std::string& line : messages) {
        // A line starts with a path, which counts only if it is that of a native header.
        const bool isInNativeHeader = line.starts_with("/usr/include/") && !line.contains("wasm32");
        const std::size_t start = isInNativeHeader ? 0 : line.find("error: ");
        for (const auto& [name, markers] : unsupportedFeatures) {
            for (const std::string& marker : splitText(markers, ",")) {
                if (line.find(marker, start) != std::string::npos) {
                    return fmt::format("an exported game cannot use {}", name);
                }
            }
        }
    }
    return "it builds natively but not for WebAssembly; web.md in the docs lists the differences";
}

void checkExportOutput(const Path& output, const Path& project) {
    checkPageOutput(output);
    const Path assets = std::filesystem::weakly_canonical(project / "assets");
    if (*std::filesystem::weakly_canonical(std::filesystem::absolute(output))
             .lexically_relative(assets)
             .begin() != "..") {
        throwError("{}: it is among the game's assets; choose another --output", output.native());
    }
}

/// Discards a build that was made with another runtime, since CMake would not relink it.
Builder::Configuration prepareWebBuild(const Path& project, const Path& runtime) {
    const Path runner = runtime / "librunner.a";
    Builder::Configuration configuration{
        "build/web",
        {"--toolchain", getWebToolchainFile(), "-DARCADE_WEB_RUNNER=" + runner.native()}};
    const std::string stamp = computeSha256(joinStrings(configuration.arguments, " ") +
                                            readFile(runner, ModuleFile::maxBytes));
    const Path stampFile = project / configuration.directory / "arcade-runtime.txt";
    if (!fileExists(stampFile) || readFile(stampFile, mebibyte) != stamp) {
        std::filesystem::remove_all(stampFile.parent_path());
        replaceFile(stampFile, stamp);
    }
    return configuration;
}

} // namespace

ExportResult exportGame(const ExportRequest& request) {
    const Path& project = request.project;
    // Before the builds, which are slow.
    if (!request.output.empty()) {
        checkExportOutput(request.output, project);
    }
    const auto manifest = readManifestFile(project / Manifest::fileName, UnknownKeys::Reject);
    Builder::checkProject(project);
    checkWebToolchain();

    const Path runtime =
        prepareWebRuntime([&] { request.log("Compiling the browser runtime, once"); });
    Builder nativeBuilder(project, Builder::getReleaseConfiguration());
    Builder webBuilder(project, prepareWebBuild(project, runtime));
    waitForBuilds({&nativeBuilder, &webBuilder});
    for (const Builder* builder : {&nativeBuilder, &webBuilder}) {
        if (builder->getState() == Builder::State::Failed) {
            std::ranges::for_each(builder->getMessages(), request.log);
            throwError("{}: {}", project.native(),
                       builder == &webBuilder ? explainWebBuildFailure(builder->getMessages())
                                              : "the build failed");
        }
    }

    const GameFile file = openGameFile(nativeBuilder.getGamePath());
    const Path output =
        request.output.empty() ? Path(file->getInfo().name + ".html") : request.output;
    checkExportOutput(output, project);
    Simulation simulation({file});
    simulation.waitUntilIdle();
    GameInfo game = simulation.getInfo();
    const GameInfo published = decodeGameInfo(game.encoded, file->getStem(), manifest);
    game.title = published.title;
    game.help = published.help;
    const std::string page =
        makePage({runtime, webBuilder.getGamePath(), game, file->getAssets(), published.id});
    replaceFile(output, page);
    return {output, game.title, page.size()};
}

} // namespace arcade
