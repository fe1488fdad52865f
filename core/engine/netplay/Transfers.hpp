#pragma once

#include "core/engine/modules/ModuleFile.hpp"
#include "core/engine/netplay/PeerLink.hpp"

// The two files that a host sends: its game, and what a spectator needs to draw frames.
namespace arcade {

/// A host sends no more file chunks or frames while a peer has this much unacknowledged.
inline constexpr std::size_t maxPendingSize = mebibyte / 4;

class FileUpload {
public:
    explicit FileUpload(std::shared_ptr<const std::string> bytes) : bytes_(std::move(bytes)) {}

    /// Sends as much as the link can take. Returns true when all has been sent.
    bool sendChunks(PeerLink& link, const Network& network);

private:
    std::shared_ptr<const std::string> bytes_;
    std::size_t offset_ = 0;
};

class FileDownload {
public:
    /// Returns the file once it is complete. Throws an Error if it is larger than a package may be.
    std::optional<std::string> addChunk(const net::FileChunk& chunk);
    /// From 0 to 1.
    [[nodiscard]] double getProgress() const { return progress_; }

private:
    std::string bytes_;
    double progress_ = 0;
};

/// The title, with the version and author if the game has a manifest, and the start of its hash.
std::string describeGame(const ModuleFile& game, const std::string& title);

/// The bytes of `game` as a package. Throws an Error.
std::string readPackage(const ModuleFile& game, const GameInfo& info);
/// Stores a received package in the cache and opens it, which runs none of it. Throws an Error
/// unless it is a valid package of the offered game.
GameFile openReceivedPackage(std::string_view bytes, const net::GameOffer& offer);

/// A recording of `frame` alone, which holds the game's description and assets but not its save.
std::string encodeSpectatorFile(RecordingHeader header, std::string_view frame);
/// Trusts no byte.
RecordingHeader decodeSpectatorFile(std::string_view bytes);

} // namespace arcade
