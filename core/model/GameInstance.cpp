#include "core/model/GameInstance.hpp"

#include "core/base/Text.hpp"
#include "core/model/DecodedFrame.hpp"
#include "core/model/GridFrameAdapter.hpp"

#include <arcade/abi/Diagnostics.hpp>

#include <algorithm>
#include <cstring>

namespace arcade {
namespace {

template <class Table> const Table* queryTable(abi::Query query) {
    return query != nullptr ? static_cast<const Table*>(query(Table::name)) : nullptr;
}

} // namespace

std::string GameInstance::create(const GameExports& exports) {
    exports_ = exports;
    const abi::TilesTable* tilesTable = nullptr;
    const abi::SessionTable* sessionTable = nullptr;
    const abi::ControlsTable* controlsTable = nullptr;
    call(GameEntryPoint::Load, [&] {
        aboutTable_ = queryTable<abi::AboutTable>(exports.query);
        inputTable_ = queryTable<abi::InputTable>(exports.query);
        frameTable_ = queryTable<abi::FrameTable>(exports.query);
        mediaTable_ = queryTable<abi::MediaTable>(exports.query);
        saveTable_ = queryTable<abi::SaveTable>(exports.query);
        tilesTable = queryTable<abi::TilesTable>(exports.query);
        sessionTable = queryTable<abi::SessionTable>(exports.query);
        controlsTable = queryTable<abi::ControlsTable>(exports.query);
    });
    call(GameEntryPoint::Create, [&] { game_ = exports.create(); });
    if (game_ == nullptr) {
        throwError("it returned null");
    }
    // A game that takes neither options nor a save may set its name in init().
    if (aboutTable_ == nullptr && saveTable_ == nullptr) {
        call(GameEntryPoint::Init, [&] { game_->init(); });
    }
    std::string name;
    call(GameEntryPoint::GetName, [&] { name = game_->getName(); });
    abi::AboutTable about = aboutTable_ != nullptr ? *aboutTable_ : abi::AboutTable{};
    about.title = about.title != nullptr && *about.title != '\0' ? about.title : name.c_str();

    // A bad pointer in a table is a fault of loading.
    progress_.entryPoint = GameEntryPoint::Load;
    std::string info;
    encodeGameInfo(info, about, inputTable_, tilesTable, sessionTable);
    if (mediaTable_ != nullptr) {
        appendMediaInfo(info, *mediaTable_);
    }
    appendControls(info, controlsTable);
    if (inputTable_ != nullptr) {
        inputBuilder_ = detail::InputStateBuilder(
            {inputTable_->repeats, inputTable_->repeats + inputTable_->repeatCount});
    }
    return info;
}

void GameInstance::start(const abi::Setup& setup, std::string_view save) {
    const bool isSdkGame =
        aboutTable_ != nullptr && inputTable_ != nullptr && frameTable_ != nullptr;
    call(isSdkGame ? GameEntryPoint::Start : GameEntryPoint::Init, [&] {
        if (aboutTable_ != nullptr) {
            aboutTable_->setUp(game_, &setup);
        }
        if (saveTable_ != nullptr) {
            saveTable_->load(game_, save.data(), static_cast<std::uint32_t>(save.size()));
        }
        if (aboutTable_ != nullptr || saveTable_ != nullptr) {
            game_->init();
        }
    });
    updateIsOver();
}

void GameInstance::updateIsOver() {
    call(GameEntryPoint::IsGameOver, [&] { isOver_ = game_->isGameOver(); });
}

void GameInstance::sendEvent(GameEvent event) {
    call(GameEntryPoint::ProcessEvent, [&] { game_->processEvent(event); });
}

void GameInstance::applyPress(const TimedInput& input) {
    constexpr GameEvent events[] = {GameEvent::UP,     GameEvent::DOWN,   GameEvent::LEFT,
                                    GameEvent::RIGHT,  GameEvent::ACTION, GameEvent::NONE,
                                    GameEvent::ACTION, GameEvent::RESTART};
    const auto action = static_cast<std::uint8_t>(input.value);
    if (inputTable_ != nullptr) {
        inputBuilder_.setAction(static_cast<Action>(action), input.player, true,
                                static_cast<std::uint8_t>(input.value >> 8));
    } else if (action < std::size(events) && events[action] != GameEvent::NONE) {
        sendEvent(events[action]);
    }
}

void GameInstance::applyInput(const TimedInput& input) {
    environment_.setTick(tick_ + 1);
    switch (input.kind) {
    case TimedInput::Kind::Press: return applyPress(input);
    case TimedInput::Kind::Release:
        return inputBuilder_.setAction(static_cast<Action>(input.value), input.player, false);
    case TimedInput::Kind::ReleaseAll:
        for (std::uint32_t index = 0; index < abi::maxPlayers * abi::maxActions; ++index) {
            inputBuilder_.setAction(static_cast<Action>(index % abi::maxActions),
                                    index / abi::maxActions, false);
        }
        return;
    case TimedInput::Kind::Pointer:
        return inputBuilder_.movePointer(decodePointerCell(input.value));
    case TimedInput::Kind::Wheel:
        return inputBuilder_.addWheelDelta(static_cast<std::int8_t>(input.value));
    case TimedInput::Kind::Text:
        return inputBuilder_.appendText(encodeUtf8(static_cast<char32_t>(input.value)));
    case TimedInput::Kind::Pause:
        bool isPaused = false;
        call(GameEntryPoint::IsPaused, [&] { isPaused = game_->isPaused(); });
        return isPaused != (input.value != 0) ? sendEvent(GameEvent::PAUSE) : void();
    }
}

void GameInstance::runTick() {
    environment_.setTick(++tick_);
    progress_.tick.store(tick_, std::memory_order_relaxed);
    if (inputTable_ != nullptr) {
        inputBuilder_.dispatchTick([&](const abi::InputState& state) {
            call(GameEntryPoint::ExtensionTick, [&] { inputTable_->tick(game_, &state); });
        });
    } else if (!environment_.isAheadOfTick()) {
        call(GameEntryPoint::Update, [&] { game_->update(); });
    }
    updateIsOver();
}

const std::string& GameInstance::drawFrame() {
    GameStatus status{.over = isOver_};
    call(GameEntryPoint::GetScore, [&] { status.score = game_->getScore(); });
    call(GameEntryPoint::IsPaused, [&] { status.paused = game_->isPaused() ? 1 : 0; });
    frameBuffer_.head = {};
    abi::SceneFrame scene;
    if (drawsGrid()) {
        call(GameEntryPoint::GetGrid, [&] { drawGrid(frameBuffer_, game_->getGrid()); });
        if (entitiesEnabled_) {
            callGetEntities();
        }
        poseActors(frameBuffer_);
    } else {
        call(GameEntryPoint::Draw, [&] {
            frameTable_->draw(game_, &frameBuffer_);
            if (mediaTable_ != nullptr) {
                mediaTable_->getScene(game_, &scene);
            }
        });
    }
    packFrame(packedFrame_, status, frameBuffer_, scene);
    return packedFrame_;
}

/// A getEntities() with no return statement leaves its result unwritten, or falls through into a
/// function that writes another type there. The return slot is oversized and filled with 0xab, to
/// detect both.
void GameInstance::callGetEntities() {
    using List = std::vector<GameEntity>;
    alignas(List) static unsigned char returnSlot[256];
    std::fill_n(static_cast<volatile unsigned char*>(returnSlot), sizeof(List), 0xab);
    std::size_t count = 0;
    call(GameEntryPoint::GetEntities, [&] {
        const List* list = new (returnSlot) List(game_->getEntities());
        std::uintptr_t bounds[3];
        std::memcpy(bounds, returnSlot, sizeof bounds);
        count = list->size();
        if (!std::is_sorted(bounds, bounds + 3) ||
            (bounds[1] - bounds[0]) % sizeof(GameEntity) != 0 ||
            (count <= abi::maxSprites && drawEntities(frameBuffer_, *list) == 0 &&
             std::ranges::any_of(*list, [](const GameEntity& entity) {
                 return entity.type > static_cast<EntityType>(0xff);
             }))) {
            throwError("it returned garbage");
        }
        list->~List();
    });
    // Reported under getGrid(), since the host hides a fault in getEntities() by not calling it.
    call(GameEntryPoint::GetGrid, [&] { checkLimit(count, abi::maxSprites, "entities"); });
}

std::string_view GameInstance::readSave() {
    std::string_view bytes;
    if (saveTable_ != nullptr) {
        call(GameEntryPoint::Save, [&] {
            std::uint32_t size = 0;
            const char* data = saveTable_->current(game_, &size);
            bytes = {data, checkLimit(size, abi::maxSaveBytes, "bytes of save")};
        });
    }
    return bytes;
}

std::string GameInstance::runProbe(Probe probe) {
    std::string result;
    if (probe == Probe::Reset) {
        call(GameEntryPoint::Reset, [&] { game_->reset(); });
        updateIsOver();
    } else if (probe == Probe::ToneCount) {
        call(GameEntryPoint::Load, [&] {
            const auto* table = queryTable<abi::DiagnosticsTable>(exports_.query);
            writeVarint(result, table != nullptr ? table->getMaxToneCount() : 0);
        });
    } else if (probe == Probe::Grid) {
        call(GameEntryPoint::GetGrid, [&] { writeRawGrid(result, game_->getGrid()); });
    } else if (entitiesEnabled_) {
        call(GameEntryPoint::GetEntities, [&] {
            const std::vector<GameEntity> entities = game_->getEntities();
            writeBytes(result, entities.data(), entities.size());
        });
    }
    return result;
}

void GameInstance::destroy() {
    sendEvent(GameEvent::QUIT);
    call(GameEntryPoint::Destroy, [&] { exports_.destroy(game_); });
}

std::string describeException() {
    const auto quote = [](std::string_view text) {
        constexpr std::size_t maxLength = 400;
        return fmt::format("it threw \"{}\"", text.substr(0, maxLength));
    };
    try {
        throw;
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return fmt::format("it ran out of memory, at the limit of {} MiB",
                           maxGameMemory / mebibyte);
    } catch (const std::exception& error) {
        return quote(error.what());
    } catch (const std::string& text) {
        return quote(text);
    } catch (const char* text) {
        return quote(text);
    } catch (...) {
        return "it threw something that is not a std::exception";
    }
}

} // namespace arcade
