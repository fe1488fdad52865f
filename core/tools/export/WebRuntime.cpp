#include "core/tools/export/WebRuntime.hpp"

#include "core/base/Error.hpp"
#include "core/base/Hash.hpp"
#include "core/base/Text.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/os/FileLock.hpp"
#include "core/os/Paths.hpp"
#include "core/os/Subprocess.hpp"
#include "core/tools/new/Project.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace arcade {
namespace {

/// The top of the checkout, or of the installed part of it that the runtime is compiled from.
Path getWebSourceDirectory() {
    const Path package = std::filesystem::weakly_canonical(getPackageDirectory());
    const Path checkout = package.parent_path();
    return fileExists(checkout / "core/web") ? checkout : checkout.parent_path() / "arcade/web";
}

/// Returns what CMake printed, or throws it if CMake fails.
std::string runCMake(const std::vector<std::string>& arguments) {
    Subprocess child({.program = "cmake", .arguments = arguments});
    std::string output;
    std::optional<int> status;
    for (Poller poller; child.getOutputDescriptor() >= 0 || !(status = child.pollStatus());) {
        child.getOutputDescriptor() >= 0 ? poller.addReadable(child.getOutputDescriptor())
                                         : poller.addDeadline(Clock::now() + 1ms);
        poller.wait();
        child.readOutput(output);
    }
    if (*status != 0) {
        throwError("cmake {} failed: {}", joinStrings(arguments, " "), output);
    }
    return output;
}

std::string hashWebSources(const Path& sources) {
    std::set<Path> files;
    for (const char* directory : {"core", "graphicals", "include"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(sources / directory)) {
            if (entry.is_regular_file()) {
                files.insert(entry.path());
            }
        }
    }
    std::string hashes;
    for (const Path& file : files) {
        hashes += computeSha256(readFile(file, 16 * mebibyte));
    }
    return computeSha256(hashes).substr(0, 16);
}

} // namespace

Path getWebToolchainFile() {
    return getWebSourceDirectory() / "core/web/toolchain/Toolchain.cmake";
}

void checkWebToolchain() {
    const Path script = getWebToolchainFile().replace_filename("FindMissing.cmake");
    if (!fileExists(script)) {
        throwError("{}: no such file; exporting needs ARCADE's checkout or an installed copy",
                   script.native());
    }
    const Expected<std::string> output = catchError([&] { return runCMake({"-P", script}); });
    if (const auto missing = splitText(output.value_or("cmake"), "\n"); !missing.empty()) {
        throwError("exporting needs {}, which is not installed; run: sudo apt-get install {}",
                   missing.front(), ARCADE_WEB_PACKAGES);
    }
}

Path prepareWebRuntime(const std::function<void()>& onBuild) {
    if (Path prebuilt = findRunnerExecutable().replace_filename("web");
        fileExists(prebuilt / "player.wasm")) {
        return prebuilt;
    }
    const Path sources = getWebSourceDirectory();
    const Path cache = getCacheDirectory() / "web";
    Path runtime = cache / hashWebSources(sources);
    const Fd lock = acquireLockFile(cache / "lock", 10min);
    if (!fileExists(runtime)) {
        onBuild();
        const Path build = cache / "build";
        std::filesystem::remove_all(build);
        runCMake({"-S", sources / "core/web/runtime", "-B", build, "--toolchain",
                  getWebToolchainFile()});
        runCMake({"--build", build, "--parallel",
                  std::to_string(std::max(1U, std::thread::hardware_concurrency()))});
        std::filesystem::rename(build / "out", runtime);
        std::filesystem::remove_all(build);
    }
    return runtime;
}

} // namespace arcade
