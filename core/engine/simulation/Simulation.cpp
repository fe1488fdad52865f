#include "core/engine/simulation/Simulation.hpp"

#include "core/base/Text.hpp"
#include "core/engine/media/MediaLoader.hpp"
#include "core/engine/modules/RuntimeCheck.hpp"
#include "core/model/Delta.hpp"

#include <arcade/abi/Save.hpp>

#include <seccomp.h>

#include <algorithm>

namespace arcade {
namespace {

bool isResponseTo(MessageType request, MessageType response) {
    using enum MessageType;
    switch (response) {
    case Info: return request == Load;
    case Frame: return request == Step;
    case LastFrame: return request == Start || request == Step;
    case KeyFrame: return request == Restore;
    case SaveData: return request == Start || request == Step || request == Restore;
    case SnapshotResult: return request == Save || request == Restore;
    case ProbeResult: return request == Probe;
    case Ack: return request == Destroy || request == Unload;
    default: return false;
    }
}

[[noreturn]] void throwProtocolError(const Message& message, std::string_view defect, Tick tick) {
    throwError(ErrorCode::Protocol, {std::to_underlying(message.type)},
               "it wrote to the runner's channel: {} message of type {} and {} bytes at tick {}",
               defect, std::to_underlying(message.type), message.body.size(), tick);
}

} // namespace

Simulation::Simulation(SimulationConfig config) : config_(std::move(config)) {
    requests_.push_back({MessageType::Start});
    restartProcess(0, false);
}

void Simulation::step(Tick target, std::span<const TimedInput> inputs, FramePolicy policy) {
    enqueue({MessageType::Step, {target, policy}, {inputs.begin(), inputs.end()}});
}

SnapshotHandle Simulation::save() {
    auto snapshot = std::make_shared<Snapshot>();
    enqueue({.type = MessageType::Save, .snapshot = snapshot});
    return snapshot;
}

void Simulation::restore(SnapshotHandle snapshot) {
    enqueue({.type = MessageType::Restore,
             .snapshot = std::const_pointer_cast<Snapshot>(std::move(snapshot))});
}

void Simulation::destroyGame() {
    enqueue({MessageType::Destroy});
}

void Simulation::unload() {
    enqueue({MessageType::Unload});
}

void Simulation::enqueue(Request request) {
    requests_.push_back(std::move(request));
    if (requests_.size() == 1) {
        sendFrontRequest();
    }
}

void Simulation::sendFrontRequest() {
    constexpr std::uint64_t maxCallsPerStep = 10;
    const Request& request = requests_.front();
    std::string body;
    std::uint64_t stepCount = 2;
    appliedInputCount_ = 0;
    if (request.type == MessageType::Load) {
        body =
            asBytes(LoadRequest{config_.seed, !transport_->isIsolated() ? EntityPolicy::ProbeInChild
                                              : entitiesFault_.empty()  ? EntityPolicy::Enabled
                                                                        : EntityPolicy::Disabled});
    } else if (request.type == MessageType::Start) {
        body = startBody_;
        receivedSave_ = startBody_.substr(sizeof(abi::Setup));
    } else if (request.type == MessageType::Step) {
        body = asBytes(request.step);
        for (const TimedInput& input : request.inputs) {
            writeVarint(body, input.tick);
            writeInput(body, input);
        }
        stepCount += request.inputs.size() + request.step.target -
                     (request.isReplay ? 0 : std::min(tick_, request.step.target));
    } else if (request.type == MessageType::Save) {
        writeSaveRequest(body, request.snapshot);
    } else if (request.type == MessageType::Restore) {
        // The runner knows no snapshot 0, and its refusal starts the replay.
        body = asBytes(isInMemory(*request.snapshot) ? request.snapshot->id_ : 0);
    } else if (request.type == MessageType::Probe) {
        body = asBytes(request.probe);
    }
    transport_->send(request.type, body, stepCount * maxCallsPerStep);
}

void Simulation::writeSaveRequest(std::string& body, const std::shared_ptr<Snapshot>& snapshot) {
    snapshot->id_ = ++lastSnapshotId_;
    snapshot->process_ = processCount_;
    snapshot->tick_ = tick_;
    snapshot->history_ = history_;
    body = asBytes(snapshot->id_);
    std::erase_if(snapshots_, [&](const auto& entry) {
        body += entry.second.expired() ? asBytes(entry.first) : "";
        return entry.second.expired();
    });
    snapshots_.emplace_back(snapshot->id_, snapshot);
}

bool Simulation::pollFrame() {
    while (!isUnloaded_) {
        if (!isIdle() && requests_.front().type == MessageType::Start && startBody_.empty()) {
            const auto [options, save] =
                config_.prepare ? config_.prepare(info_) : StartParameters{};
            startBody_ = std::string(asBytes(info_.makeSetup(config_.seed, options))) + save;
            sendFrontRequest();
        }
        try {
            const std::optional<Message> message = transport_->receive(!isIdle());
            if (!message) {
                break;
            }
            if (acceptMessage(*message)) {
                return true;
            }
        } catch (const Error& error) {
            handleFailure(error);
        }
    }
    return false;
}

/// Returns true for a frame that is to be reported.
bool Simulation::acceptMessage(const Message& message) {
    using enum MessageType;
    if (message.type == Failure) {
        throwError("{}", message.body.substr(0, 1000));
    }
    if (isIdle() || !isResponseTo(requests_.front().type, message.type) ||
        (message.type == SaveData && std::exchange(isSaveDataPending_, true))) {
        throwProtocolError(message, "unexpected", tick_);
    }
    const Request& request = requests_.front();
    const bool isFrame = message.type >= Frame && message.type <= KeyFrame;
    const bool isReported = isFrame && !request.isReplay;
    if (isFrame) {
        acceptFrame(message);
    } else if (message.type == Info) {
        info_ =
            decodeGameInfo(message.body, config_.game->getStem(), config_.game->getInfo().manifest);
        loadMedia(info_, config_.game->getAssets());
    } else if (message.type == SaveData) {
        receivedSave_ = message.body.substr(0, abi::maxSaveBytes);
    } else if (message.type == ProbeResult) {
        probeResult_ = message.body;
    } else if (request.type == Save) {
        const auto result = ByteReader(message.body).read<arcade::SnapshotResult>();
        request.snapshot->status_ = result.status;
        snapshotMemory_ = result.usedBytes;
    } else if (request.type == Restore) {
        const SnapshotHandle snapshot = request.snapshot;
        requests_.pop_front();
        history_ = snapshot->history_;
        restartProcess(snapshot->tick_, false);
        return false;
    }
    isUnloaded_ = request.type == Unload;
    if (message.type != Frame && message.type != SaveData) {
        requests_.pop_front();
        if (!isIdle() && !startBody_.empty()) {
            sendFrontRequest();
        }
    }
    return isReported;
}

void Simulation::acceptFrame(const Message& message) {
    const Request& request = requests_.front();
    ByteReader reader(message.body);
    const Tick tick = reader.readBounded(maxTicks);
    if (message.type == MessageType::KeyFrame) {
        receivedFrame_.clear();
    }
    applyDelta(receivedFrame_, reader.getRemaining());
    const GameStatus status = validateFrame(receivedFrame_);
    checkSceneIndices(getSceneSection(receivedFrame_), info_);
    isSaveDataPending_ = false;
    const Tick firstTick = request.isReplay ? 0 : tick_;
    const Tick lastTick = std::max(firstTick, request.step.target);
    const bool isInOrder =
        message.type == MessageType::KeyFrame ? tick == request.snapshot->tick_
        : message.type == MessageType::Frame
            ? tick == tick_ + 1 && tick < lastTick && !request.isReplay
            : tick == lastTick || (tick >= firstTick && tick < lastTick && status.over != 0);
    if (!isInOrder) {
        throwProtocolError(message, "out-of-order", tick_);
    }
    if (request.isReplay) {
        return;
    }
    if (message.type == MessageType::KeyFrame) {
        history_ = request.snapshot->history_;
    }
    const auto applied =
        selectInputs(std::span(request.inputs).subspan(appliedInputCount_), 0, tick);
    history_.append(applied);
    appliedInputCount_ += applied.size();
    tick_ = tick;
    status_ = status;
    frame_ = receivedFrame_;
    save_ = receivedSave_;
}

/// Starts a new process and, unless the game has yet to start, replays `history_` up to `target`.
/// With `isReplay` that is the current state, and no frame is reported.
void Simulation::restartProcess(Tick target, bool isReplay) {
    transport_ = config_.connect(*config_.game);
    ++processCount_;
    snapshots_.clear();
    receivedFrame_.clear();
    isSaveDataPending_ = false;
    if (!frame_.empty()) {
        requests_.push_front({.type = MessageType::Step,
                              .step = {target, getExactPolicy()},
                              .inputs = history_.collect(),
                              .isReplay = isReplay});
        requests_.push_front({.type = MessageType::Start, .isReplay = true});
    }
    if (!isReplay) {
        tick_ = 0;
        history_ = {};
    }
    requests_.push_front({MessageType::Load});
    sendFrontRequest();
}

void Simulation::handleFailure(const Error& error) {
    const GameEntryPoint entryPoint = getSharedState().progress.entryPoint;
    // Many existing games have a getEntities() that cannot be called. They play from their grid.
    if (entryPoint == GameEntryPoint::GetEntities && entitiesFault_.empty() && !isIdle() &&
        !startBody_.empty() && !requests_.front().isReplay && transport_->isIsolated()) {
        entitiesFault_ = error.what();
        std::vector<TimedInput>& inputs = requests_.front().inputs;
        inputs.erase(inputs.begin(),
                     inputs.begin() + static_cast<std::ptrdiff_t>(appliedInputCount_));
        return restartProcess(tick_, true);
    }
    std::vector<std::string> causes = getFileFailures();
    const std::optional<RuntimeDefect> defect =
        entryPoint == GameEntryPoint::Load ? findRuntimeDefect(*config_.game) : std::nullopt;
    causes.insert(causes.begin(), defect && defect->preventsLoading
                                      ? defect->message + ". " + defect->advice
                                      : error.what());
    throw GameFault(config_.game->getPath(), entryPoint, joinStrings(causes, "; "),
                    transport_->terminateAndCollectLog());
}

void Simulation::registerPollSources(Poller& poller) const {
    transport_->registerPollSources(poller, !isIdle());
}

void Simulation::waitUntilIdle(const FrameCallback& onFrame) {
    for (Poller poller; !isIdle();) {
        registerPollSources(poller);
        poller.wait();
        while (!isIdle() && pollFrame()) {
            if (onFrame) {
                onFrame();
            }
        }
    }
}

void Simulation::runTo(Tick target, std::span<const TimedInput> inputs, FramePolicy policy,
                       const FrameCallback& onFrame) {
    // An --in-process game buffers all the frames of a request.
    const Tick batchSize = policy == FramePolicy::SendAll ? 256 : maxTicks;
    while (tick_ < target && !isOver()) {
        const Tick end = std::min(target, tick_ + batchSize);
        step(end, selectInputs(inputs, tick_, end), policy);
        waitUntilIdle(onFrame);
    }
}

std::string Simulation::runProbe(Probe probe) {
    enqueue({.type = MessageType::Probe, .probe = probe});
    waitUntilIdle();
    return std::move(probeResult_);
}

void Simulation::close() {
    destroyGame();
    unload();
    waitUntilIdle();
}

std::vector<std::string> Simulation::getDeniedSyscalls() const {
    std::vector<std::string> names;
    for (const std::uint32_t entry : getSharedState().deniedSyscalls) {
        if (entry != 0) {
            const std::unique_ptr<char, void (*)(void*)> name(
                seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, static_cast<int>(entry - 1)),
                std::free);
            names.push_back(name ? name.get() : std::to_string(entry - 1));
        }
    }
    return names;
}

void Simulation::writeOutputLog() {
    if (const std::string text =
            (isUnloaded_ ? transport_->terminateAndCollectLog() : std::string(getOutput())) +
            joinStrings(getFileFailures(), "\n");
        !text.empty()) {
        writeGameLog(config_.game->getPath(), text);
    }
}

} // namespace arcade
