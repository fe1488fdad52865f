#pragma once

#include "core/app/storage/SessionRecorder.hpp"
#include "core/engine/session/GameSession.hpp"

#include <string>
#include <vector>

namespace arcade {

/// The content of the error dialog for a failed session.
struct ErrorReport {
    std::string title, cause;
    /// Where the log and the recording are, and how to debug it.
    std::vector<std::string> details;
    /// If not empty, it is for the player, and `details` are for the game's author.
    std::string summary;
};

/// For a failed `session`. It writes the log of a GameFault, and pins a recording that could not be
/// resumed.
ErrorReport reportSessionError(const GameSession& session, const SessionRecorder& recorder);
/// For a recording that could not be opened to resume it. `recording` is empty for a save state.
ErrorReport reportResumeError(const Error& error, const std::string& title,
                              const std::string& storageId, const std::string& recording);

} // namespace arcade
