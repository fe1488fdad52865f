#include "core/engine/simulation/PreviewCache.hpp"

#include "core/base/Hash.hpp"
#include "core/engine/media/MediaLoader.hpp"
#include "core/engine/modules/AssetDirectory.hpp"
#include "core/engine/modules/Package.hpp"
#include "core/os/Paths.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace arcade {
namespace {

constexpr Tick previewTick = 30;
constexpr std::size_t maxJobCount = 4;

Path getCacheFile(const Path& game) {
    return getCacheDirectory() / makeFileName(game.native());
}

/// Changes with the game's file, and with the executable that made the preview.
std::string makeCacheKey(const Path& game) {
    std::string key;
    for (const Path& file : {game, getManifestPath(game), getExecutablePath()}) {
        struct stat status{};
        stat(file.c_str(), &status);
        key += fmt::format("{} {} {}.{} ", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                           status.st_ctim.tv_nsec);
    }
    return key;
}

/// An entry is the SHA-256 of its key and its body, then the body: the GameInfo and the frame.
void writeCacheEntry(const Path& game, const std::string& key, const Simulation& simulation) {
    const std::string body = encodePreview(simulation);
    std::string checksum;
    writeString(checksum, computeSha256(key + body));
    replaceFile(getCacheFile(game), checksum + body);
}

Preview readCacheEntry(const Path& game, const std::string& key, bool allowsDecoder) {
    const std::string bytes = readFile(getCacheFile(game), 4 * mebibyte);
    ByteReader reader(bytes);
    if (const std::string_view checksum = reader.readString();
        checksum != computeSha256(key + std::string(reader.getRemaining()))) {
        throwError("the cache entry is stale or corrupt");
    }
    GameInfo info(reader.readString(), game.stem().native());
    if (info.mediaInfo) {
        if (!allowsDecoder) {
            throwError("the cache entry needs the decoder");
        }
        loadMedia(info, readAssetFiles(game));
    }
    return makePreview(std::move(info), reader.getRemaining());
}

/// Never runs the game. If the package has no usable preview, the result has the manifest alone.
Preview readPackagePreview(const Path& game) {
    try {
        const Package package(game);
        const auto decode = [&](std::string_view info) {
            return decodeGameInfo(info, package.getName(), package.getManifest());
        };
        if (Expected<Preview> preview = catchError([&] {
                const std::string bytes = package.readPreview();
                ByteReader reader(bytes);
                GameInfo info = decode(reader.readString());
                return makePreview(std::move(info), reader.getRemaining());
            })) {
            return std::move(*preview);
        }
        Preview preview{GameInfo()};
        preview.info->id = package.getManifest().id;
        preview.info->title = package.getManifest().title;
        return preview;
    } catch (const Error& error) {
        return {.error = error.what()};
    }
}

} // namespace

Preview makePreview(GameInfo info, std::string_view frame) {
    Preview preview{std::move(info)};
    preview.frame.unpack(frame, *preview.info);
    return preview;
}

SimulationConfig makePreviewConfig(const GameFile& game, const OptionValues& options) {
    return {game, 1, [options](const GameInfo& info) {
                return StartParameters{info.applyDefaults(options)};
            }};
}

Simulation startPreview(const GameFile& game, const OptionValues& options) {
    Simulation simulation(makePreviewConfig(game, options));
    simulation.step(previewTick, {}, FramePolicy::SendLast);
    return simulation;
}

Simulation runPreview(const GameFile& game) {
    Simulation simulation = startPreview(game);
    simulation.waitUntilIdle();
    return simulation;
}

std::string encodePreview(const Simulation& simulation) {
    std::string bytes;
    writeString(bytes, simulation.getInfo().encoded);
    return bytes + simulation.getFrame();
}

const Preview* PreviewCache::find(const Path& game) {
    if (const auto found = previews_.find(game); found != previews_.end()) {
        return &found->second;
    }
    if (deferredGames_.contains(game) || std::ranges::contains(jobs_, game, &Job::game)) {
        return nullptr;
    }
    if (isPackagePath(game)) {
        return &(previews_[game] = readPackagePreview(game));
    }
    const std::string key = makeCacheKey(game);
    const bool allowsSubprocess = !isDeferring_;
    if (Expected<Preview> cached =
            catchError([&] { return readCacheEntry(game, key, allowsSubprocess); })) {
        return &(previews_[game] = std::move(*cached));
    }
    if (!allowsSubprocess) {
        deferredGames_.insert(game);
        return nullptr;
    }
    try {
        if (jobs_.size() < maxJobCount) {
            jobs_.push_back({game, key, startPreview(openGameFile(game))});
        }
        return nullptr;
    } catch (const Error& error) {
        return &(previews_[game] = {.error = error.what()});
    }
}

void PreviewCache::load(const std::vector<ModuleInfo>& games) {
    Poller poller;
    for (auto next = games.begin(); next != games.end() || !jobs_.empty();) {
        if (next != games.end() && jobs_.size() < maxJobCount) {
            find((next++)->path);
        } else if (!update()) {
            registerPollSources(poller);
            poller.wait();
        }
    }
}

std::string PreviewCache::describeIdConflict(const Path& game) const {
    if (const auto own = previews_.find(game); own != previews_.end() && own->second.info) {
        for (const auto& [path, preview] : previews_) {
            if (preview.info && preview.info->id == own->second.info->id &&
                path.filename() != game.filename()) {
                return fmt::format("Id conflict: {} also has the id \"{}\". Each game keeps its "
                                   "own scores and save.",
                                   path.filename().native(), preview.info->id);
            }
        }
    }
    return {};
}

/// Returns true when the job has finished.
bool PreviewCache::updateJob(Job& job) {
    Simulation& simulation = job.simulation;
    try {
        while (simulation.pollFrame()) {
        }
    } catch (const GameFault& fault) {
        const GameInfo& info = simulation.getInfo();
        previews_[job.game] = {
            info.id.empty() ? std::nullopt : std::optional(info), {}, fault.getSummary()};
        return true;
    }
    if (simulation.isIdle()) {
        previews_[job.game] = makePreview(simulation.getInfo(), simulation.getFrame());
        // If the cache cannot be written, the preview is made again next time.
        std::ignore = catchError([&] { writeCacheEntry(job.game, job.cacheKey, simulation); });
    }
    return simulation.isIdle();
}

bool PreviewCache::update() {
    return std::erase_if(jobs_, [this](Job& job) { return updateJob(job); }) > 0;
}

void PreviewCache::registerPollSources(Poller& poller) const {
    for (const Job& job : jobs_) {
        job.simulation.registerPollSources(poller);
    }
}

bool PreviewCache::resumeSubprocesses() {
    isDeferring_ = false;
    return !std::exchange(deferredGames_, {}).empty();
}

void PreviewCache::invalidate(const Path& game) {
    previews_.erase(game);
    std::erase_if(jobs_, [&](const Job& job) { return job.game == game; });
}

} // namespace arcade
