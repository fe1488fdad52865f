#include "Measure.hpp"
#include "core/model/Script.hpp"
#include "core/os/SharedLibrary.hpp"

#include <arcade/detail/InputStateBuilder.hpp>

namespace arcade::bench {
namespace {

/// The lower bound for any host: only the game's tick and isGameOver(). Returns milliseconds.
double timeBareLoop(std::span<const TimedInput> inputs, Tick ticks) {
    const SharedLibrary library(rig::getBundledModulePath("pacman").c_str(),
                                SharedLibrary::Lifetime::Scoped);
    const auto query = library.find<const void*(const char*)>(abi::querySymbol);
    const auto* about = static_cast<const abi::AboutTable*>(query(abi::AboutTable::name));
    const auto* input = static_cast<const abi::InputTable*>(query(abi::InputTable::name));
    const std::unique_ptr<IGameModule, void (*)(IGameModule*)> game(
        library.find<IGameModule*()>("createGame")(),
        library.find<void(IGameModule*)>("destroyGame"));
    const abi::Setup setup{};
    about->setUp(game.get(), &setup);
    game->init();

    detail::InputStateBuilder builder;
    const Stopwatch watch;
    for (Tick tick = 0; tick < ticks; ++tick) {
        for (; !inputs.empty() && inputs[0].tick == tick; inputs = inputs.subspan(1)) {
            builder.setAction(static_cast<Action>(inputs[0].value), 0,
                              inputs[0].kind == TimedInput::Kind::Press);
        }
        builder.dispatchTick(
            [&](const abi::InputState& state) { input->tick(game.get(), &state); });
        if (game->isGameOver()) {
            throw std::runtime_error("the script lost the game");
        }
    }
    return watch.elapsed();
}

} // namespace

void benchReplayThroughput() {
    constexpr int ticks = 5 * 3600 * abi::ticksPerSecond;
    rig::TempHome home;
    const std::string script = makePacmanScript(ticks);
    home.write("script", script);
    const auto timeTicks = [&](int count) {
        return measureRunTime(
            home.arcade({"run", "pacman", "--script", "script", "--ticks", std::to_string(count)}),
            9);
    };
    const std::vector<TimedInput> inputs = parseScript(script, "script", {});
    const double bareRate =
        ticks / measureMedian(9, [&] { return timeBareLoop(inputs, ticks); }) / 1000;
    const double runnerRate = ticks / (timeTicks(ticks) - timeTicks(0)) / 1000;
    printTableHeader("Feeding five hours of Pacman's inputs",
                     {"", "million ticks a second", "target"});
    printRow({"bare loop in one process", formatValue(bareRate, ""), ""});
    printRow({"through the runner",
              fmt::format("{} = {}", formatValue(runnerRate, ""),
                          formatValue(100 * runnerRate / bareRate, "%")),
              formatTarget(std::max(2.0, 0.8 * bareRate), runnerRate, "≥ 2 and ≥ 80%")});
}

} // namespace arcade::bench
