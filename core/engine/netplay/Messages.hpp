#pragma once

#include "core/model/TimedInput.hpp"

#include <string>
#include <tuple>
#include <variant>
#include <vector>

// What peers send each other. On the wire a message is its index in `Message`, then its fields.
namespace arcade::net {

inline constexpr std::uint32_t protocolVersion = 1;
/// Of the elements of any one list.
inline constexpr std::size_t maxListSize = 1024;

// From a guest.

struct Hello {
    std::uint32_t version = protocolVersion;
    std::string name;
    bool isSpectator = false;
    auto getFields(this auto& self) { return std::tie(self.version, self.name, self.isSpectator); }
};

/// The guest has the offered game.
struct GameLoaded {};
struct PackageRequest {};

/// The player wants a new match to start.
struct Ready {
    bool isReady = false;
    auto getFields(this auto& self) { return std::tie(self.isReady); }
};

struct Pause {
    bool isPaused = false;
    auto getFields(this auto& self) { return std::tie(self.isPaused); }
};

/// Of the guest's next confirmed frames.
struct FrameHashes {
    std::uint32_t matchId = 0;
    std::vector<std::uint32_t> hashes;
    auto getFields(this auto& self) { return std::tie(self.matchId, self.hashes); }
};

// From the host.

struct GameOffer {
    /// The short name, the hash, and the title with any version and author.
    std::string name, hash, release;
    auto getFields(this auto& self) { return std::tie(self.name, self.hash, self.release); }
};

enum class SlotState : std::uint8_t { Empty, Connected, Dropped, Left };

struct Slot {
    SlotState state = SlotState::Empty;
    std::string name;
    bool isReady = false;
    std::uint16_t roundTripMs = 0;
    auto getFields(this auto& self) {
        return std::tie(self.state, self.name, self.isReady, self.roundTripMs);
    }
    bool operator==(const Slot&) const = default;
};

struct Roster {
    /// One for each player. The host has the first.
    std::vector<Slot> slots;
    /// The receiver's slot, or past the last for a spectator.
    std::uint8_t localPlayer = 0;
    std::uint8_t spectatorCount = 0;
    /// The name of the player who paused, or empty.
    std::string pausedBy;
    auto getFields(this auto& self) {
        return std::tie(self.slots, self.localPlayer, self.spectatorCount, self.pausedBy);
    }
    bool operator==(const Roster&) const = default;
};

/// The next part of a package, or of a spectator's header and assets.
struct FileChunk {
    std::uint64_t fileSize = 0;
    std::string bytes;
    auto getFields(this auto& self) { return std::tie(self.fileSize, self.bytes); }
};

struct Choice {
    std::string key, value;
    auto getFields(this auto& self) { return std::tie(self.key, self.value); }
};

struct MatchStart {
    std::uint32_t matchId = 0;
    std::uint64_t seed = 0;
    std::vector<Choice> choices;
    std::string save;
    Tick endTick = maxTicks;
    std::uint8_t inputDelay = 0;
    /// For a player who rejoins: the end of their own inputs, which the host sends next.
    Tick resumeTick = 0;
    auto getFields(this auto& self) {
        return std::tie(self.matchId, self.seed, self.choices, self.save, self.endTick,
                        self.inputDelay, self.resumeTick);
    }
};

/// For a spectator: a confirmed frame, as a delta from the last one sent.
struct FrameDelta {
    Tick tick = 0;
    std::string delta;
    auto getFields(this auto& self) { return std::tie(self.tick, self.delta); }
};

/// The match has ended at `tick`, and every player's frames were equal.
struct MatchEnd {
    Tick tick = 0;
    std::uint64_t seed = 0;
    auto getFields(this auto& self) { return std::tie(self.tick, self.seed); }
};

// From either.

struct RangeInput {
    /// From the range's `begin`.
    Tick offset = 0;
    TimedInput::Kind kind{};
    std::uint32_t value = 0;
    auto getFields(this auto& self) { return std::tie(self.offset, self.kind, self.value); }
};

/// All of one player's inputs in `length` ticks.
struct InputRange {
    std::uint8_t player = 0;
    Tick begin = 0, length = 0;
    std::vector<RangeInput> inputs;
    auto getFields(this auto& self) {
        return std::tie(self.player, self.begin, self.length, self.inputs);
    }
};

/// Repeats every input that the receiver has not acknowledged, so a lost one needs no resend.
struct Inputs {
    std::uint32_t matchId = 0;
    /// The sender's tick, and how far that was ahead of the receiver's last, plus 128.
    Tick tick = 0;
    std::uint8_t biasedLead = 128;
    /// For each player, the tick up to which the sender has their inputs.
    std::vector<Tick> frontiers;
    std::vector<InputRange> ranges;
    auto getFields(this auto& self) {
        return std::tie(self.matchId, self.tick, self.biasedLead, self.frontiers, self.ranges);
    }
};

struct KeepAlive {};

struct Close {
    std::string reason;
    bool isDesync = false;
    auto getFields(this auto& self) { return std::tie(self.reason, self.isDesync); }
};

/// Hello and Close keep their indices in every version.
using Message =
    std::variant<Hello, Close, KeepAlive, Inputs, GameLoaded, PackageRequest, Ready, Pause,
                 FrameHashes, GameOffer, Roster, FileChunk, MatchStart, FrameDelta, MatchEnd>;

std::string encodeMessage(const Message& message);
/// Trusts no byte. The meaning of the values is for the receiver to validate.
Expected<Message> decodeMessage(std::string_view bytes);

} // namespace arcade::net
