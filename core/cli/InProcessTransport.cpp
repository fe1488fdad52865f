#include "core/cli/InProcessTransport.hpp"

#include "core/engine/modules/ElfFile.hpp"
#include "core/runner/GameServer.hpp"

#include <cstdlib>
#include <tuple>

namespace arcade {
namespace {

/// A path to a private copy of a game, in a temporary directory that also links to its assets, so
/// that `$ORIGIN` works. The loader shares nothing between two copies, not even the statics of
/// inline functions.
class StagedLibrary {
public:
    explicit StagedLibrary(const ModuleFile& game)
        : copy_(createMemfd(game.getLibraryPath().filename())) {
        writeAll(copy_.get(), ElfFile(game.getContent()).readWithoutUniqueSymbols(),
                 game.getPath().native());
        std::string name = std::filesystem::temp_directory_path() / "arcade-XXXXXX";
        checkSyscall(mkdtemp(name.data()) != nullptr ? 0 : -1, name);
        path_ = name / game.getLibraryPath().filename();
        std::filesystem::create_symlink(copy_.getProcPath(), path_);
        std::filesystem::create_symlink(game.getAssetDirectory(),
                                        name / game.getAssetDirectory().filename());
    }
    StagedLibrary(const StagedLibrary&) = delete;
    StagedLibrary& operator=(const StagedLibrary&) = delete;
    ~StagedLibrary() {
        std::error_code ignored;
        std::filesystem::remove_all(path_.parent_path(), ignored);
    }

    [[nodiscard]] const Path& getPath() const { return path_; }

private:
    Fd copy_;
    Path path_;
};

/// Changes the working directory for its lifetime, if `directory` is valid.
class ScopedWorkingDirectory {
public:
    explicit ScopedWorkingDirectory(const Fd& directory)
        : previous_(directory ? open(".", O_PATH | O_CLOEXEC) : -1) {
        if (previous_ && fchdir(directory.get()) != 0) {
            previous_ = {};
        }
    }
    ScopedWorkingDirectory(const ScopedWorkingDirectory&) = delete;
    ScopedWorkingDirectory& operator=(const ScopedWorkingDirectory&) = delete;
    ~ScopedWorkingDirectory() { std::ignore = previous_ && fchdir(previous_.get()) == 0; }

private:
    Fd previous_;
};

class InProcessTransport final : public Transport {
public:
    explicit InProcessTransport(const ModuleFile& game)
        : library_(std::in_place, game),
          assetDirectory_(open(game.getAssetDirectory().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)),
          server_({library_->getPath(), sharedState_, *frameBuffer_, nullptr,
                   [this](std::string_view bytes) { responses_ += bytes; }}) {}

    void send(MessageType type, std::string_view body, std::uint64_t /*maxCallCount*/) override {
        const ScopedWorkingDirectory directory(assetDirectory_);
        isAlive_ = isAlive_ && server_.handleRequest({type, body});
        // The first request has loaded it, and a debugger has read its symbols.
        library_.reset();
    }

    std::optional<Message> receive(bool /*isAwaitingResponse*/) override {
        if (!responses_.empty()) {
            decoder_.append(std::exchange(responses_, {}));
        }
        return decoder_.decodeNext();
    }

    void registerPollSources(Poller& poller, bool isAwaitingResponse) const override {
        if (isAwaitingResponse) {
            poller.wakeImmediately();
        }
    }

    [[nodiscard]] bool isIsolated() const override { return false; }
    [[nodiscard]] const RunnerSharedState& getSharedState() const override { return sharedState_; }

private:
    std::optional<StagedLibrary> library_;
    Fd assetDirectory_;
    RunnerSharedState sharedState_{};
    std::unique_ptr<abi::FrameData> frameBuffer_ = std::make_unique<abi::FrameData>();
    std::string responses_;
    MessageDecoder decoder_{UINT32_MAX};
    GameServer server_;
    bool isAlive_ = true;
};

} // namespace

TransportFactory makeInProcessTransportFactory() {
    return [](const ModuleFile& game) { return std::make_unique<InProcessTransport>(game); };
}

} // namespace arcade
