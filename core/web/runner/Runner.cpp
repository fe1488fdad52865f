// The exported functions of a game's module, which core/web/page/game-process.ts calls.

#include "core/base/Bytes.hpp"
#include "core/model/GameInstance.hpp"
#include "core/web/support/Bridge.hpp"

#include <cstdint>
#include <deque>
#include <string>

extern "C" {
arcade::IGameModule* createGame();
void destroyGame(arcade::IGameModule* game);
__attribute__((weak)) const void* queryGameExtension(const char* name);

// The linker defines these two.
void __wasm_call_ctors();
extern char __stack_high;
}

namespace arcade::web {
namespace {

// load() runs the static constructors, so nothing here may need one.
constinit CallProgress progress{};
constinit GameInstance* game = nullptr;
constinit std::deque<TimedInput>* pendingInputs = nullptr;

template <class Value> std::string encodeValue(Value value) {
    std::string bytes;
    writeBytes(bytes, &value);
    return bytes;
}

} // namespace

/// Argument 0 is an abi::Setup, and argument 1 the save. The result is the address below which
/// memory holds only the stack.
WEB_EXPORT(load)() {
    respond([] {
        const auto setup = ByteReader(readArgument(0)).read<abi::Setup>();
        pendingInputs = new std::deque<TimedInput>;
        game = new GameInstance(progress, *new abi::FrameData(), setup.seed);
        game->call(GameEntryPoint::Load, __wasm_call_ctors);
        game->create({createGame, destroyGame, queryGameExtension});
        game->start(setup, readArgument(1));
        return encodeValue(reinterpret_cast<std::uintptr_t>(&__stack_high));
    });
}

/// Argument 0 has a tick and an encoded input for each input, in order of tick.
WEB_EXPORT(queueInputs)() {
    respond([] {
        const std::string bytes = readArgument(0);
        for (ByteReader reader(bytes); !reader.empty();) {
            const Tick tick = reader.readBounded(maxTicks);
            pendingInputs->push_back(readInput(reader, tick));
        }
    });
}

WEB_EXPORT(runTick)() {
    respond([] {
        while (!pendingInputs->empty() && pendingInputs->front().tick <= game->getTick()) {
            game->applyInput(pendingInputs->front());
            pendingInputs->pop_front();
        }
        game->runTick();
    });
}

WEB_EXPORT(isOver)() {
    respond([] { return encodeValue(game->isOver()); });
}

WEB_EXPORT(drawFrame)() {
    respond([]() -> const std::string& {
        try {
            return game->drawFrame();
        } catch (...) {
            // As in the native host, a game plays on without a getEntities() that fails.
            if (progress.entryPoint != GameEntryPoint::GetEntities) {
                throw;
            }
        }
        game->setEntitiesEnabled(false);
        return game->drawFrame();
    });
}

WEB_EXPORT(readSave)() {
    respond([] { return game->readSave(); });
}

WEB_EXPORT(getEntryPointName)() {
    setResult(getName(progress.entryPoint.load()));
}

} // namespace arcade::web
