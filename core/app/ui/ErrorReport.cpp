#include "core/app/ui/ErrorReport.hpp"

#include "core/base/Text.hpp"
#include "core/os/Paths.hpp"

namespace arcade {
namespace {

std::string makeGdbCommand(const GameSession& session, const Path& recording) {
    const std::string game = quoteForShell(session.getGamePath().native());
    const std::string start = "gdb --args " + quoteForShell(getExecutablePath().native());
    if (recording.empty()) {
        return fmt::format("{} run {} --in-process --seed {}", start, game,
                           session.getHeader().seed);
    }
    return fmt::format("{} replay {} --verify --in-process --game {}", start,
                       quoteForShell(recording.native()), game);
}

/// The log gets `advice` too, on one line, since the screen may have to wrap it.
ErrorReport makeReport(const Error& error, std::string title, const std::string& advice) {
    const auto* fault = dynamic_cast<const GameFault*>(&error);
    if (fault == nullptr) {
        return {std::move(title), error.what(), {advice}};
    }
    return {std::move(title), fault->getSummary(), {"Log: " + fault->writeLog(advice), advice}};
}

} // namespace

ErrorReport reportSessionError(const GameSession& session, const SessionRecorder& recorder) {
    const RecordingHeader& header = session.getHeader();
    const Error& error = session.getError();
    const std::string title =
        header.game.title.empty() ? getShortName(session.getGamePath()) : header.game.title;
    if (session.isResuming()) {
        return reportResumeError(error, title, header.getStorageId(), recorder.getName());
    }
    if (error.code != ErrorCode::GameFault) {
        return {title + " has stopped", error.what()};
    }
    ErrorReport report = makeReport(error, title + " has stopped",
                                    "To debug it: " + makeGdbCommand(session, recorder.getPath()));
    report.summary = "The game ran into an error of its own. You did nothing wrong, and your "
                     "scores and the other games are not affected.";
    return report;
}

ErrorReport reportResumeError(const Error& error, const std::string& title,
                              const std::string& storageId, const std::string& recording) {
    if (recording.empty()) {
        return makeReport(error, title + " cannot load this state", "The save state is kept.");
    }
    if (error.code == ErrorCode::InUse) {
        return {title + " cannot be continued", error.what()};
    }
    return makeReport(error, title + " cannot be continued",
                      "The recording is kept: " +
                          RecordingStore(storageId).pinRecording(recording).native());
}

} // namespace arcade
