#pragma once

#include "core/engine/recording/Recording.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace arcade {

/// One game's save states. Each is a copy of a session's recording, named by the player.
class SaveStateStore {
public:
    struct Slot {
        std::string name;
        Path file;
        /// In seconds since 1970.
        std::int64_t time;
    };

    explicit SaveStateStore(const std::string& storageId);

    /// The most recently written is first.
    [[nodiscard]] std::vector<Slot> listSlots() const;
    /// Replaces the slot atomically with the flushed part of `recording`. Throws an Error.
    void writeSlot(const std::string& name, const Recording& recording) const;
    /// Throws an Error.
    void removeSlot(const std::string& name) const;

private:
    [[nodiscard]] Path getSlotPath(const std::string& name) const;

    Path directory_;
};

} // namespace arcade
