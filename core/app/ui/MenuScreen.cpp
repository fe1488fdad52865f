#include "core/app/ui/MenuScreen.hpp"

#include "core/app/storage/RecordingStore.hpp"
#include "core/app/storage/SaveStateStore.hpp"
#include "core/app/storage/StorageId.hpp"
#include "core/app/ui/UnfinishedDialog.hpp"
#include "core/base/Text.hpp"
#include "core/render/Drawing.hpp"

#include <algorithm>

namespace arcade {
namespace {

/// `step` is 1 or -1. The choices wrap around.
const std::string& getAdjacentChoice(const GameInfo::Option& option, const std::string& choice,
                                     int step) {
    const auto count = std::ssize(option.choices);
    const auto index = std::ranges::find(option.choices, choice) - option.choices.begin();
    return option.choices.begin()[(index + step + count) % count];
}

} // namespace

void MenuScreen::onFileChanged(const Path& /*file*/) {
    games_.invalidate();
    preview_.clear();
    cache_ = {};
}

Path MenuScreen::getSelectedPath() const {
    const ModuleInfo* entry = games_.findSelected();
    return entry != nullptr ? entry->path : Path();
}

const Preview* MenuScreen::findSelectedPreview() {
    const ModuleInfo* entry = games_.findSelected();
    return entry != nullptr && entry->kind == ModuleKind::Game
               ? services_.previews.find(entry->path)
               : nullptr;
}

const GameInfo& MenuScreen::getSelectedInfo() {
    static const GameInfo unknown;
    const Preview* preview = findSelectedPreview();
    return preview != nullptr && preview->info ? *preview->info : unknown;
}

const MenuScreen::SelectedGameCache& MenuScreen::getCache() {
    const GameInfo& game = getSelectedInfo();
    if (game.id.empty()) {
        return cache_ = {};
    }
    const Path path = getSelectedPath();
    const std::string options = formatOptions(services_.profile.getOptions(path, game));
    if (const std::string key =
            fmt::format("{}\n{}\n{}", path.native(), options, services_.scores.getRevision());
        key != cache_.key) {
        const std::string storageId = resolveStorageId(game.id, path);
        cache_ = {key,
                  storageId,
                  {services_.scores, storageId, options},
                  RecordingStore(storageId).listUnfinished().size(),
                  !SaveStateStore(storageId).listSlots().empty()};
    }
    return cache_;
}

bool MenuScreen::update() {
    const bool previewChanged = preview_.update(Clock::now());
    return games_.update() || previewChanged;
}

void MenuScreen::registerPollSources(Poller& poller) const {
    preview_.registerPollSources(poller);
    if (!games_.isComplete()) {
        poller.wakeImmediately();
    }
}

void MenuScreen::startGame(bool continuesSession) {
    if (games_.findSelected() == nullptr) {
        return;
    }
    GameRequest request{
        .game = getSelectedPath(), .storageId = getCache().storageId, .hasCountdown = true};
    if (continuesSession && !request.storageId.empty()) {
        const std::vector<std::string> unfinished =
            RecordingStore(request.storageId).listUnfinished();
        request.recording = unfinished.empty() ? "" : unfinished.front();
    }
    services_.navigator.startGame(std::move(request));
}

std::vector<MenuAction> MenuScreen::listGameActions() {
    Navigator& navigator = services_.navigator;
    const std::size_t unfinishedCount = getCache().unfinishedCount;
    if (findSelectedPreview() == nullptr) {
        return {};
    }
    return {
        {"Continue", [this] { startGame(true); }, unfinishedCount > 0},
        {unfinishedCount > 0 ? "New game" : "Play", [this] { startGame(false); }},
        {fmt::format("Unfinished ({})", unfinishedCount),
         [this, &navigator] {
             navigator.openDialog(
                 makeUnfinishedDialog(navigator, getSelectedPath(), cache_.storageId));
         },
         unfinishedCount > 1},
        {"Load",
         [this, &navigator] { navigator.openSaveStates({getSelectedPath(), cache_.storageId}); },
         cache_.hasSaveStates},
        {"Host online",
         [this, &navigator] { navigator.hostMatch(getSelectedPath(), getSelectedInfo()); }}};
}

/// The buttons end on the last row of `panel`.
std::vector<Button> MenuScreen::makeActionButtons(Rect panel) {
    const Rect area{panel.x + 1, 0, panel.width - 2, 1};
    std::vector<Button> buttons = layOutActions(listGameActions(), area, Color::Lime);
    int rowCount = buttons.empty() ? 0 : buttons.back().area.y + 1;
    const GameInfo& game = getSelectedInfo();
    const OptionValues values = services_.profile.getOptions(getSelectedPath(), game);
    for (const GameInfo::Option& option : game.options) {
        const std::string& value = values.at(option.key);
        buttons.push_back(
            makeValueButton({area.x, rowCount++, area.width, 1}, formatLabel(option.key), value,
                            [this, &game, &option, value](int step) {
                                services_.profile.setOption(game, option.key,
                                                            getAdjacentChoice(option, value, step));
                            }));
    }
    for (Button& button : buttons) {
        button.area.y += panel.y + panel.height - 1 - rowCount;
        button.group = ActionsGroup;
        button.isEntry = &button == buttons.data();
    }
    return buttons;
}

std::vector<Button> MenuScreen::makeButtons() {
    const Layout layout = computeLayout();
    games_.layOut(layout.games,
                  services_.devices.isWindow() ? GameList::Style::Cards : GameList::Style::Lines);
    // The selected game comes first, so that it has the focus by default. The list draws it.
    std::vector<Button> buttons{{.id = "game",
                                 .area = games_.getEntryArea(games_.getSelectedIndex()),
                                 .press = [this] { startGame(true); },
                                 .group = GamesGroup}};
    buttons.append_range(makeActionButtons(layout.about));
    getCache().scores.addButtons(buttons, layout.scores, ScoresGroup, [this](const Score& score) {
        try {
            services_.navigator.openReplay(RecordingStore(score.game).getPath(score.recording));
        } catch (const Error& error) {
            services_.notifications.showWarning(error.what());
        }
    });
    for (Button& button : buttons) {
        button.tier = 1;
    }
    buttons.append_range(header_.makeButtons(
        layout.header,
        [this] { services_.navigator.openSettings(getSelectedPath(), getSelectedInfo()); },
        [this] { openHelp(); }));
    return buttons;
}

void MenuScreen::selectGame(int index) {
    const int previousIndex = games_.getSelectedIndex();
    games_.select(index);
    focus_ = {};
    if (games_.getSelectedIndex() != previousIndex) {
        services_.navigator.queueFeedback(Feedback::Move);
    }
}

/// Returns true if `event` has changed the selection. Pointing at a game does not, so that the
/// pointer can cross the list on its way to the options.
bool MenuScreen::handleListEvent(const InputEvent& event, bool isListFocused) {
    using enum InputEvent::Kind;
    const int index = games_.getSelectedIndex();
    const std::optional<int> hoveredIndex =
        event.kind == Pointer || event.kind == Click ? games_.updateHover(event) : std::nullopt;
    if (event.presses(Command::NextGame) || (isListFocused && event.presses(Command::Down))) {
        selectGame(index + 1);
    } else if (isListFocused && event.presses(Command::Up) && index > 0) {
        selectGame(index - 1);
    } else if (event.kind == Wheel && games_.getCount() > 0) {
        selectGame(std::clamp(index - event.value, 0, games_.getCount() - 1));
    } else if (event.kind == Click && hoveredIndex && hoveredIndex != index) {
        selectGame(*hoveredIndex);
    } else {
        return false;
    }
    return true;
}

void MenuScreen::handleEvent(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Release) {
        return;
    }
    const std::vector<Button> buttons = makeButtons();
    const int group = focus_.getFocusedButton(buttons).group;
    if (event.presses(Command::Help)) {
        openHelp();
    } else if (event.presses(Command::Menu)) {
        focus_ = {};
    } else if (!handleListEvent(event, group == GamesGroup)) {
        focus_.handleEvent(event, buttons, services_.navigator);
        // Leaving the header returns to the games, whichever button is nearest.
        if (group == HeaderGroup && event.presses(Command::Down) &&
            focus_.getFocusedButton(buttons).group != HeaderGroup) {
            focus_ = {};
        }
    }
}

} // namespace arcade
