#include "core/web/player/Controls.hpp"

#include "core/render/GameView.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace arcade::web {
namespace {

/// The browser keeps the keys of the other commands, such as F5, F11 and F12.
bool isAvailable(Command command, const GameInfo& game) {
    using enum Command;
    constexpr Command commands[] = {Pause, Restart, Menu, Help, Mute};
    return isForGame(command) || std::ranges::contains(commands, command) ||
           (command == Rewind && game.allowsRewind);
}

} // namespace

Controls::Controls(const GameInfo& game)
    : game_(game), dialogKeymap_(std::make_shared<Keymap>(Keymap::forMenus({}))) {
    setFrameHead({});
}

void Controls::setFrameHead(const abi::FrameHead& head) {
    if (std::exchange(playerCount_, head.players) != head.players) {
        gameKeymap_ = std::make_shared<Keymap>(Keymap::forGame({}, {}, game_, playerCount_));
    }
    typing_ = head.typing;
    updateMode();
}

void Controls::setDialogOpen(bool isOpen) {
    isDialogOpen_ = isOpen;
    pointerCell_.reset();
    updateMode();
}

void Controls::updateMode() {
    mapper_.setMode(isDialogOpen_ ? InputMode{dialogKeymap_, true}
                                  : InputMode{gameKeymap_, false, typing_});
}

bool Controls::usesKey(const DeviceEvent& event) const {
    const PhysicalInput key{PhysicalInput::Device::Keyboard, event.code, event.modifiers};
    if (!isDialogOpen_ && typing_ != Typing::Off && key.isCharacterKey()) {
        return true;
    }
    return std::ranges::any_of(
        (isDialogOpen_ ? dialogKeymap_ : gameKeymap_)->getTargets(key),
        [&](BindingTarget target) { return isAvailable(target.command, game_); });
}

void Controls::queueGameInput(const InputEvent& event, const Placement& board) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::Press || event.kind == Kind::Release) {
        queue_.push(
            {0, event.kind == Kind::Press ? TimedInput::Kind::Press : TimedInput::Kind::Release,
             event.target.player, static_cast<std::int32_t>(event.target.command)});
    } else if (event.kind == Kind::Text || event.kind == Kind::Wheel) {
        queue_.push({0, event.kind == Kind::Text ? TimedInput::Kind::Text : TimedInput::Kind::Wheel,
                     0, event.value});
    } else if (const Point cell = findCellAt(board, event.x, event.y);
               event.kind == Kind::Pointer && std::exchange(pointerCell_, cell) != cell) {
        queue_.push({0, TimedInput::Kind::Pointer, 0, encodePointerCell(cell)});
    }
}

std::vector<std::string> Controls::takeCommands(TimePoint now, const Placement& board) {
    using Kind = InputEvent::Kind;
    std::vector<std::string> commands;
    mapper_.advance(now);
    while (const std::optional<InputEvent> event = mapper_.next()) {
        const Command command = event->target.command;
        if (event->kind == Kind::Interrupted) {
            commands.emplace_back("interrupt");
        } else if (event->kind == Kind::Release && command == Command::Rewind) {
            commands.emplace_back("end_rewind");
        } else if (isForGame(command) && (!isDialogOpen_ || event->kind == Kind::Release)) {
            queueGameInput(*event, board);
            if (event->kind == Kind::Press || event->kind == Kind::Captured ||
                event->kind == Kind::Text) {
                commands.emplace_back("input");
            }
        } else if (event->presses(command) && isAvailable(command, game_)) {
            commands.push_back(getName(event->target, game_));
        }
    }
    return commands;
}

std::vector<Hint> Controls::getSidebarHints() const {
    std::vector<Hint> hints;
    for (const Command command :
         {Command::Pause, Command::Rewind, Command::Restart, Command::Help}) {
        if (isAvailable(command, game_)) {
            hints.push_back({gameKeymap_->getHint({command}, mapper_.usesPad()),
                             formatLabel(getName({command}, game_))});
        }
    }
    return hints;
}

std::vector<Hint> Controls::getHelpHints() const {
    std::vector<Hint> hints;
    for (const std::string& name : listTargetNames(game_)) {
        const BindingTarget target = *parseTarget(name, game_);
        if (std::string keys = gameKeymap_->getHint(target, mapper_.usesPad(), 3);
            !keys.empty() && isAvailable(target.command, game_)) {
            hints.push_back({std::move(keys), formatLabel(name)});
        }
    }
    return hints;
}

} // namespace arcade::web
