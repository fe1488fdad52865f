#pragma once

#include "core/model/GameEntryPoint.hpp"
#include "core/model/TimedInput.hpp"

#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// The interface between the host and arcade-runner, which come from the same build. The host sends
// one request at a time. The game can write to everything here, so the host validates all of it.
namespace arcade {

/// The descriptors that a runner starts with. Its arguments are the game's path, its asset
/// directory and, for an audit, auditFlag.
inline constexpr int channelDescriptor = 3;
inline constexpr int sharedStateDescriptor = 4;
inline constexpr int brokerDescriptor = 5;
inline constexpr std::string_view auditFlag = "--audit";

inline constexpr std::size_t maxSnapshotMemory = 64 * mebibyte;

enum class MessageType : std::uint32_t {
    // Requests, with their bodies and responses.
    Load,    ///< LoadRequest. Info.
    Start,   ///< abi::Setup, then the save. LastFrame.
    Step,    ///< StepRequest, then a varint tick and an input for each. Frames, then LastFrame.
    Save,    ///< The new SnapshotId, then those to delete. SnapshotResult.
    Restore, ///< A SnapshotId. KeyFrame, or SnapshotResult if it failed.
    Probe,   ///< A Probe. ProbeResult.
    Destroy, ///< Ack.
    Unload,  ///< Ack, after which the runner exits.
    // Responses.
    Info,      ///< An encoded GameInfo.
    Frame,     ///< A varint tick, then a delta from the previous frame.
    LastFrame, ///< As Frame.
    KeyFrame,  ///< As Frame, with a delta from no bytes.
    SaveData,  ///< The game's save, before the frame that it belongs to.
    SnapshotResult,
    ProbeResult,
    Ack,
    Failure, ///< The cause, after which the runner exits.
};

enum class EntityPolicy : std::uint64_t {
    Disabled,
    Enabled,
    /// For --in-process: getEntities() is enabled if a call in a forked child succeeds.
    ProbeInChild,
};

struct LoadRequest {
    std::uint64_t seed;
    EntityPolicy entityPolicy;
};

enum class FramePolicy : std::uint32_t {
    SendAll,
    SendLast,
    /// For a game whose const methods change its state.
    DrawAllSendLast,
};

struct StepRequest {
    Tick target;
    FramePolicy framePolicy;
};

using SnapshotId = std::uint64_t;

enum class SnapshotStatus : std::uint32_t {
    Saved,
    /// The snapshot does not fit in maxSnapshotMemory.
    OutOfMemory,
    /// The game has threads or runs in the host's process, or a restore is not possible.
    Unsupported,
};

struct SnapshotResult {
    SnapshotStatus status;
    /// The memory that all snapshots take.
    std::uint32_t usedBytes;
};

/// Memory that the runner shares with the host, which can read it after a crash.
struct RunnerSharedState {
    static constexpr std::size_t listLength = 32;

    CallProgress progress;
    /// Non-zero if a crash followed a failed allocation.
    std::atomic<std::uint32_t> outOfMemory;
    std::atomic<std::uint32_t> stackOverflow;
    /// The duration of the last Save or Restore inside the runner.
    std::atomic<std::uint64_t> snapshotNanoseconds;
    /// Addresses in the game's file that a crash passed through, innermost first, then zeroes.
    std::atomic<std::uint64_t> backtrace[listLength];
    /// In an audit, the number plus one of each of the first denied system calls.
    std::atomic<std::uint32_t> deniedSyscalls[listLength];
};

enum class FileAccess : std::uint16_t { Read, ReadMetadata, Write };

/// A datagram to the host's file broker, followed by the working directory, a zero byte and the
/// path. The response is an errno value and, if that is zero, a descriptor.
struct FileRequest {
    /// AT_FDCWD, or the runner's descriptor of the directory that the path is relative to.
    std::int32_t directory;
    FileAccess access;
    /// Non-zero if a failure is expected, as when the dynamic loader searches for a library.
    std::uint16_t isSpeculative;
};

struct Message {
    MessageType type;
    std::string_view body;
};

struct MessageHeader {
    MessageType type;
    std::uint32_t size;
};

inline void writeMessage(std::string& out, MessageType type, std::string_view body) {
    const MessageHeader header{type, static_cast<std::uint32_t>(body.size())};
    writeBytes(out, &header);
    out += body;
}

/// The object representation of `value`, as the body of a message.
template <class Value> std::string_view asBytes(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Splits a byte stream into messages.
class MessageDecoder {
public:
    explicit MessageDecoder(std::size_t maxBodySize) : maxBodySize_(maxBodySize) {}

    /// Invalidates the messages returned so far.
    void append(std::string_view bytes) {
        buffer_.erase(0, std::exchange(consumedSize_, 0));
        buffer_ += bytes;
    }

    /// Empty until a whole message has arrived. Throws ErrorCode::Protocol for an invalid header.
    std::optional<Message> decodeNext() {
        ByteReader reader(std::string_view(buffer_).substr(consumedSize_));
        if (reader.getRemaining().size() < sizeof(MessageHeader)) {
            return std::nullopt;
        }
        const auto header = reader.read<MessageHeader>();
        if (header.type > MessageType::Failure || header.size > maxBodySize_) {
            throwError(ErrorCode::Protocol, {std::to_underlying(header.type)},
                       "it wrote to the runner's channel: invalid header, type {} and size {}",
                       std::to_underlying(header.type), header.size);
        }
        if (reader.getRemaining().size() < header.size) {
            return std::nullopt;
        }
        consumedSize_ += sizeof header + header.size;
        return Message{header.type, reader.readBytes(header.size)};
    }

private:
    std::size_t maxBodySize_;
    std::string buffer_;
    std::size_t consumedSize_ = 0;
};

} // namespace arcade
