#include "core/app/ui/ScorePanel.hpp"

#include "core/app/storage/RecordingStore.hpp"
#include "core/base/Text.hpp"
#include "core/model/Scoring.hpp"
#include "core/render/Drawing.hpp"

namespace arcade {
namespace {

/// A score of zero is stored at game over, and release 0.1.0 also stored one on leaving.
std::vector<Score> removeZeroScores(std::vector<Score> scores) {
    std::erase_if(scores, [](const Score& score) {
        return score.value == 0 && score.ranking == Ranking::HighestFirst;
    });
    return scores;
}

} // namespace

ScorePanel::ScorePanel(ScoreStore& scores, const std::string& game, const std::string& options)
    : unassistedScores_(removeZeroScores(scores.getTopScores(game, options, false))),
      assistedScores_(removeZeroScores(scores.getTopScores(game, options, true))), isLoaded_(true) {
}

void ScorePanel::addButtons(std::vector<Button>& buttons, Rect panel, int group,
                            const std::function<void(const Score&)>& onSelect) const {
    const Rect interior = getPanelInterior(panel);
    const std::size_t first = buttons.size();
    const auto addTable = [&](const std::vector<Score>& scores, int row) {
        for (int rank = 1; rank <= std::ssize(scores) && row < interior.height; ++rank, ++row) {
            const Score& score = scores.begin()[rank - 1];
            const std::string value = formatScore(score.value, score.unit);
            buttons.push_back(
                {fmt::format("score {}", row),
                 {interior.x - 1, interior.y + row, interior.width + 2, 1},
                 fmt::format("{:>2} {} {}", rank,
                             padText(score.player, interior.width - 4 - getTextWidth(value)),
                             value),
                 [onSelect, score] { onSelect(score); },
                 score.assisted ? Color::Grey
                 : rank == 1    ? Color::Yellow
                                : Color::White,
                 group,
                 buttons.size() == first});
        }
    };
    addTable(unassistedScores_, 0);
    addTable(assistedScores_, getAssistedHeadingRow() + 2);
}

Path ScorePanel::getBestRecording() const {
    const std::vector<Score>& scores =
        unassistedScores_.empty() ? assistedScores_ : unassistedScores_;
    return scores.empty() ? Path() : RecordingStore(scores[0].game).getPath(scores[0].recording);
}

void ScorePanel::draw(ICanvas& canvas, Rect panel) const {
    const Rect interior = drawPanel(canvas, panel, "Best scores");
    if (!assistedScores_.empty() && getAssistedHeadingRow() + 2 < interior.height) {
        drawTextLine(canvas, {interior.x, interior.y + getAssistedHeadingRow()}, "Assisted",
                     Color::Cyan);
        drawTextLine(canvas, {interior.x, interior.y + getAssistedHeadingRow() + 1},
                     "(rewind or load)", Color::Cyan);
    } else if (unassistedScores_.empty() && isLoaded_) {
        drawTextLine(canvas, {interior.x, interior.y}, "None yet", Color::Grey);
    }
}

} // namespace arcade
