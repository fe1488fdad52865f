#include "core/app/ui/UnfinishedDialog.hpp"

#include "core/app/storage/RecordingStore.hpp"
#include "core/engine/recording/Playback.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/model/Scoring.hpp"
#include "core/os/Paths.hpp"

#include <sys/stat.h>

namespace arcade {

std::string describeSession(const Recording& recording) {
    const RecordingHeader& header = recording.getHeader();
    const int score = validateFrame(Playback(recording).getFrame(recording.getLength())).score;
    return fmt::format("{} {} after {}  {}", getName(header.game.unit),
                       formatScore(score, header.game.unit),
                       formatScore(static_cast<int>(recording.getLength()), ScoreUnit::Ticks),
                       formatOptions(header.choices));
}

Dialog makeUnfinishedDialog(Navigator& navigator, const Path& game, const std::string& storageId) {
    Dialog dialog{.title = "Unfinished games", .width = 72, .buttonWidth = 68};
    const RecordingStore store(storageId);
    for (const std::string& name : store.listUnfinished()) {
        const Path file = store.getPath(name);
        struct stat status{};
        stat(file.c_str(), &status);
        dialog.choices.push_back({fmt::format("{}. {}", dialog.choices.size() + 1,
                                              catchError([&] {
                                                  return describeSession(Recording(file));
                                              }).value_or("Unreadable")),
                                  [&navigator, request = GameRequest{game, storageId, name}] {
                                      navigator.startGame(request);
                                  },
                                  formatLocalTime(status.st_mtime, "%Y-%m-%d %H:%M")});
    }
    dialog.choices.push_back({"Back"});
    return dialog;
}

} // namespace arcade
