#pragma once

#include <arcade/IGameModule.hpp>

#include <cstdint>

namespace arcade::abi {

inline constexpr std::uint32_t maxSaveBytes = 64 * 1024;

/// An opaque blob that the host persists between sessions.
struct SaveTable {
    static constexpr const char* name = "arcade.save/1";

    /// Must not be null. Called once, before init(), with the stored blob; `size` is 0 if there is
    /// none. The host owns `bytes`, which is valid only during the call.
    void (*load)(IGameModule* game, const char* bytes, std::uint32_t size);
    /// Must not be null. Returns the current blob and writes its length to `*size`. The game owns
    /// the blob, which must stay valid until the next call into the game. A length over
    /// maxSaveBytes stops the game with an error.
    const char* (*current)(const IGameModule* game, std::uint32_t* size);
};

} // namespace arcade::abi
