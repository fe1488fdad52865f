#include "core/runner/GameServer.hpp"

#include "core/model/DecodedFrame.hpp"
#include "core/model/Delta.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace arcade {

bool GameServer::handleRequest(const Message& request) {
    bool isAlive = request.type != MessageType::Unload;
    useGameHeaps(heaps_);
    try {
        dispatch(request);
    } catch (...) {
        writeMessage(output_, MessageType::Failure, describeException());
        isAlive = false;
    }
    flush();
    return isAlive;
}

void GameServer::dispatch(const Message& request) {
    ByteReader reader(request.body);
    switch (request.type) {
    case MessageType::Load: return load(reader.read<LoadRequest>());
    case MessageType::Start: return start(reader);
    case MessageType::Step: return step(reader);
    case MessageType::Save: return saveSnapshot(reader);
    case MessageType::Restore: return restoreSnapshot(reader.read<SnapshotId>());
    case MessageType::Probe:
        return writeMessage(output_, MessageType::ProbeResult,
                            game_->runProbe(reader.read<Probe>()));
    case MessageType::Destroy: game_->destroy(); break;
    default: game_->call(GameEntryPoint::Unload, [&] { delete std::exchange(library_, nullptr); });
    }
    writeMessage(output_, MessageType::Ack, {});
}

void GameServer::load(const LoadRequest& request) {
    entityPolicy_ = request.entityPolicy;
    game_.emplace(config_.sharedState.progress, config_.frameBuffer, request.seed);
    game_->call(GameEntryPoint::Load, [&] {
        library_ = new SharedLibrary(config_.libraryPath.c_str(), SharedLibrary::Lifetime::Scoped);
    });
    writeMessage(output_, MessageType::Info,
                 game_->create({library_->find<IGameModule*()>("createGame"),
                                library_->find<void(IGameModule*)>("destroyGame"),
                                library_->find<const void*(const char*)>(abi::querySymbol)}));
}

void GameServer::start(ByteReader& request) {
    const auto setup = request.read<abi::Setup>();
    sentSave_ = request.getRemaining();
    game_->start(setup, sentSave_);
    game_->setEntitiesEnabled(entityPolicy_ == EntityPolicy::ProbeInChild
                                  ? game_->drawsGrid() && canDrawInChild()
                                  : entityPolicy_ == EntityPolicy::Enabled);
    drawAndSendFrame(MessageType::LastFrame);
}

bool GameServer::canDrawInChild() {
    const pid_t child = checkSyscall(fork(), "cannot test getEntities()");
    if (child == 0) {
        for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGABRT, SIGFPE, SIGALRM}) {
            std::signal(signal, SIG_DFL);
        }
        close(STDOUT_FILENO);
        close(STDERR_FILENO);
        alarm(callTimeoutSeconds);
        try {
            game_->drawFrame();
        } catch (...) {
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    return TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child && status == 0;
}

void GameServer::step(ByteReader& request) {
    const auto [target, framePolicy] = request.read<StepRequest>();
    const auto readInputTick = [&] {
        return request.empty() ? maxTicks : request.readBounded(maxTicks);
    };
    const auto hasTicksLeft = [&] { return game_->getTick() < target && !game_->isOver(); };
    for (Tick inputTick = readInputTick(); hasTicksLeft();) {
        for (; inputTick <= game_->getTick(); inputTick = readInputTick()) {
            game_->applyInput(readInput(request, inputTick));
        }
        game_->runTick();
        if (framePolicy == FramePolicy::SendAll && hasTicksLeft()) {
            drawAndSendFrame(MessageType::Frame);
            // At once, so that a crash in the next tick loses no frame and no score.
            flush();
        } else if (framePolicy == FramePolicy::DrawAllSendLast && hasTicksLeft()) {
            game_->drawFrame();
        }
    }
    drawAndSendFrame(MessageType::LastFrame);
}

void GameServer::saveSnapshot(ByteReader& request) {
    SnapshotResult result{SnapshotStatus::Unsupported};
    if (config_.snapshots != nullptr) {
        const auto id = request.read<SnapshotId>();
        while (!request.empty()) {
            config_.snapshots->erase(request.read<SnapshotId>());
        }
        result = config_.snapshots->save(id);
    }
    writeMessage(output_, MessageType::SnapshotResult, asBytes(result));
}

void GameServer::restoreSnapshot(SnapshotId id) {
    if (config_.snapshots == nullptr || !config_.snapshots->restore(id)) {
        return writeMessage(output_, MessageType::SnapshotResult,
                            asBytes(SnapshotResult{SnapshotStatus::Unsupported}));
    }
    // This object has been restored too. The game is not asked to draw, which could change it.
    const std::string frame = std::exchange(sentFrame_, {});
    unpackFrame(config_.frameBuffer, frame);
    config_.sharedState.progress.tick = game_->getTick();
    writeMessage(output_, MessageType::SaveData, sentSave_);
    sendFrame(MessageType::KeyFrame, frame);
}

void GameServer::drawAndSendFrame(MessageType type) {
    if (const std::string_view save = game_->readSave(); save != sentSave_) {
        sentSave_ = save;
        writeMessage(output_, MessageType::SaveData, save);
    }
    sendFrame(type, game_->drawFrame());
}

void GameServer::sendFrame(MessageType type, std::string_view frame) {
    body_.clear();
    writeVarint(body_, game_->getTick());
    encodeDelta(body_, sentFrame_, frame);
    writeMessage(output_, type, body_);
}

void GameServer::flush() {
    config_.send(output_);
    output_.clear();
}

} // namespace arcade
