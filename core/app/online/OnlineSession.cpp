#include "core/app/online/OnlineSession.hpp"

#include "core/app/storage/StorageId.hpp"
#include "core/engine/modules/ModuleRegistry.hpp"

namespace arcade {

OnlineSession::OnlineSession(Config config, HostedGame game, const ListenOptions& options)
    : config_(std::move(config)) {
    Listener listener = startListening(options);
    invite_ = listener.invite;
    match_ = std::make_unique<HostMatch>(std::move(listener.network), makeMatchConfig(),
                                         std::move(game));
}

OnlineSession::OnlineSession(Config config, std::string_view invite, bool isSpectator,
                             const std::string& game)
    : config_(std::move(config)) {
    GameFile chosen =
        game.empty() ? nullptr : openGameFile(ModuleRegistry().find(game, ModuleKind::Game).path);
    const auto findGame = [chosen = std::move(chosen)](const std::string& name) -> GameFile {
        if (chosen) {
            return chosen;
        }
        // Not with find(), which would take the host's `name` for a path.
        ModuleRegistry registry;
        registry.read();
        for (const ModuleInfo& module : registry.getModules(ModuleKind::Game)) {
            if (module.name == name) {
                return catchError([&] { return openGameFile(module.path); }).value_or(nullptr);
            }
        }
        return nullptr;
    };
    match_ = std::make_unique<GuestMatch>(openNetwork(parseInvite(invite), NetworkRole::Guest),
                                          makeMatchConfig(), GuestConfig{isSpectator, findGame});
}

MatchConfig OnlineSession::makeMatchConfig() {
    return {config_.playerName, std::bind_front(&OnlineSession::configureSession, this)};
}

void OnlineSession::configureSession(SessionConfig& config, std::size_t playerCount) {
    if (getHost() != nullptr && config_.saves != nullptr) {
        storage_.emplace(*config_.scores, *config_.saves, config_.mirror, config_.warn)
            .getRecorder()
            .setMode(SessionRecorder::Mode::Final);
        config = storage_->attachTo(std::move(config));
        return;
    }
    // A stored recording with one player would give the script a score.
    recorder_.emplace(config_.mirror, config_.warn)
        .setMode(playerCount > 1 ? SessionRecorder::Mode::Final
                                 : SessionRecorder::Mode::MirrorOnly);
    config.history = &*recorder_;
    config.inputSource = config_.loadScript ? &script_ : nullptr;
    config.prepare = [this](RecordingHeader& header) {
        header.storageId = resolveStorageId(header.game.id, match_->getGame()->getLibraryPath());
        if (config_.loadScript) {
            script_.inputs = config_.loadScript(header.game, match_->getRoster().localPlayer);
        }
    };
}

void OnlineSession::update() {
    try {
        match_->update();
    } catch (const GameFault& fault) {
        throwError(fault.code, {}, "{} (log: {})", fault.what(), fault.writeLog());
    } catch (const Error& error) {
        const SessionRecorder* recorder = storage_    ? &storage_->getRecorder()
                                          : recorder_ ? &*recorder_
                                                      : nullptr;
        if (recorder == nullptr || recorder->getPath().empty()) {
            throw;
        }
        const Path path =
            error.code == ErrorCode::Desync ? recorder->pinRecording() : recorder->getPath();
        throwError(error.code, error.values, "{} (recording: {})", error.what(), path.native());
    }
}

} // namespace arcade
