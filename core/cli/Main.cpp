#include "core/app/ui/NotificationQueue.hpp"
#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/InProcessTransport.hpp"
#include "core/engine/modules/Package.hpp"
#include "core/tools/check/DeviceCheckWorker.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <csignal>
#include <utility>

namespace arcade {
namespace {

constexpr int failureStatus = 84;

/// Accepts decimal digits only: CLI11's conversion parses `010` as octal and wraps `-1` around.
template <class Number>
void addNumberOption(CLI::App& command, const std::string& name, std::optional<Number>& destination,
                     Number max, const std::string& help) {
    const auto read = [&destination, name, max](const std::string& text) {
        const auto [end, error] =
            std::from_chars(text.data(), text.data() + text.size(), destination.emplace());
        if (error != std::errc{} || end != text.data() + text.size() || *destination > max) {
            throwError("{}: expected a whole number from 0 to {}, found \"{}\"", name, max, text);
        }
    };
    command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void addPathOption(CLI::App& command, const std::string& name, Path& destination,
                   const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&destination](const std::string& text) { destination = text; }, help)
        ->type_name("FILE");
}

void addInProcessFlag(CLI::App& command, LaunchOptions& launch) {
    command.add_flag_callback(
        "--in-process", [&launch] { launch.connect = makeInProcessTransportFactory(); },
        "Run the game unconfined in this process, for gdb and valgrind");
}

void addGameOptions(CLI::App& command, LaunchOptions& launch) {
    const auto read = [&launch](const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const std::vector<std::string> parts = splitText(pair, "=");
            if (parts.size() != 2) {
                throwError("--option: expected KEY=VALUE, found \"{}\"", pair);
            }
            launch.options[toLowerCase(parts[0])] = parts[1];
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--option", read,
                                                       "Choose one of the game's options")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    addNumberOption(command, "--seed", launch.seed, UINT64_MAX,
                    "The seed of all randomness in the game");
    addInProcessFlag(command, launch);
}

void addHostOptions(CLI::App& command, OnlineRequest& request) {
    command.add_option("--listen", request.address, "The address to listen on; by default all")
        ->type_name("ADDRESS");
    addNumberOption(command, "--port", request.port, std::uint16_t{UINT16_MAX},
                    "The UDP port; by default 27360, and 0 for any free one");
    addPathOption(command, "--invite-file", request.inviteFile, "Write the invite here");
    addNumberOption(command, "--input-delay", request.inputDelay, maxInputDelay,
                    "Delay every player's inputs by this many ticks");
    addNumberOption(command, "--ticks", request.ticks, maxTicks, "End after this many ticks");
}

void runCommandLine(int argc, char** argv) {
    const std::string displayHelp = "A display's path or short name, such as sdl2";
    const std::string gameHelp = "A game's library, package or short name, such as snake";
    LaunchOptions launch;
    RunRequest run;
    ReplayRequest replay;
    std::string directory = ".";
    bool json = false;
    bool classic = false;
    bool isInteractive = false;
    std::function<void()> selectedCommand = [&] {
        if (isPackagePath(launch.display) && launch.game.empty()) {
            launch.game = std::exchange(launch.display, {});
        }
        playCommand(launch);
    };

    CLI::App app("ARCADE plays grid games from lib/ in a window or a terminal.", "arcade");
    app.set_version_flag("--version", "arcade " ARCADE_VERSION);
    app.require_subcommand(0, 1);
    app.add_option("DISPLAY", launch.display, displayHelp + "; or FILE.arcade, a package to play")
        ->type_name("");
    app.add_option("--game", launch.game, "Play this game at once")->type_name("GAME");
    app.add_option("--player", launch.player, "The name to put on scores")->type_name("NAME");
    addPathOption(app, "--record", launch.record,
                  "Also save the recording of the latest session here");
    addGameOptions(app, launch);
    const auto addSubcommand = [&](const char* name, const char* help,
                                   std::function<void()> action) -> CLI::App& {
        return *app.add_subcommand(name, help)
                    ->callback([&selectedCommand, callback = std::move(action)] {
                        selectedCommand = callback;
                    });
    };

    CLI::App& runApp = addSubcommand("run", "Run a game with no display", [&] {
        isInteractive ? interactiveCommand(launch) : runCommand(launch, run, json);
    });
    runApp.add_option("GAME", launch.game, gameHelp)->required()->type_name("");
    addNumberOption(runApp, "--ticks", run.ticks, maxTicks,
                    "Stop after this many ticks, at 60 a second");
    addPathOption(runApp, "--script", run.script, "Inputs, a line each: TICK ACTION [down|up]");
    addPathOption(runApp, "--record", launch.record, "Save a recording");
    addPathOption(runApp, "--screenshot", run.screenshot, "Save the last frame as a PNG");
    addGameOptions(runApp, launch);
    runApp
        .add_flag("--interactive", isInteractive,
                  "Serve JSON requests, a line each, on standard input")
        ->excludes("--ticks", "--script", "--record", "--screenshot");

    CLI::App& replayApp = addSubcommand("replay", "Watch, verify or convert a recording",
                                        [&] { replayCommand(launch, replay, json); });
    addPathOption(replayApp, "FILE", replay.file, "The recording");
    replayApp.get_option("FILE")->required()->type_name("");
    replayApp.add_option("DISPLAY", launch.display, displayHelp)->type_name("");
    replayApp.add_flag("--verify", replay.verify, "Run the inputs again and compare every frame");
    replayApp.add_option("--game", launch.game, "The game to verify with")->type_name("GAME");
    addPathOption(replayApp, "--gif", replay.gif, "Write it as an animation");
    addInProcessFlag(replayApp, launch);

    OnlineRequest online;
    CLI::App& hostApp = addSubcommand("host", "Host an online match, and print its invite",
                                      [&] { hostCommand(launch, online, json); });
    hostApp.add_option("GAME", launch.game, gameHelp)->required()->type_name("");
    addHostOptions(hostApp, online);
    addGameOptions(hostApp, launch);
    hostApp.remove_option(hostApp.get_option("--in-process"));

    CLI::App& joinApp = addSubcommand("join", "Join or watch an online match",
                                      [&] { joinCommand(launch, online, json); });
    joinApp.add_option("INVITE", online.invite, "arcade://ADDRESS:PORT/SECRET")
        ->required()
        ->type_name("");
    joinApp.add_flag("--spectate", online.isSpectator, "Watch, with no copy of the game");
    joinApp.add_option("--game", launch.game, "Use this copy of the host's game")
        ->type_name("GAME");
    joinApp.add_flag("--accept-game", online.acceptsGame,
                     "Download the host's game if it is needed, and run it in the sandbox");
    for (CLI::App* command : {&hostApp, &joinApp}) {
        command->add_option("DISPLAY", launch.display, displayHelp)->type_name("");
        command->add_option("--player", launch.player, "Your name")->type_name("NAME");
        addPathOption(*command, "--record", launch.record, "Also save the recording here");
        addPathOption(*command, "--script", online.script,
                      "With --json, the local player's inputs");
    }

    CLI::App& listApp =
        addSubcommand("list", "List the games and displays", [&] { listCommand(json); });
    CLI::App& scoresApp =
        addSubcommand("scores", "Show the best scores", [&] { scoresCommand(launch.game, json); });
    scoresApp.add_option("GAME", launch.game, gameHelp)->type_name("");

    CLI::App& newApp =
        addSubcommand("new", "Start a game of your own", [&] { newCommand(directory, classic); });
    newApp.add_option("DIR", directory, "A new or empty directory, which also names the game")
        ->required()
        ->type_name("");
    newApp.add_flag("--classic", classic, "Write it on IGameModule alone");

    CLI::App& devApp = addSubcommand("dev", "Play your game, and rebuild it on each save",
                                     [&] { devCommand(launch, directory); });
    devApp.add_option("DIR", directory, "The game's directory; by default this one")->type_name("");
    devApp.add_option("DISPLAY", launch.display, displayHelp)->type_name("");
    addGameOptions(devApp, launch);

    CLI::App& checkApp = addSubcommand("check", "Test a game or a display against its contract",
                                       [&] { checkCommand(launch.game, json); });
    checkApp.add_option("MODULE", launch.game, "A path or a short name. A display runs unconfined")
        ->required()
        ->type_name("");

    Path packageFile;
    CLI::App& packApp = addSubcommand("pack", "Build your game and its assets into one file",
                                      [&] { packCommand(directory, packageFile); });
    packApp.add_option("DIR", directory, "The game's directory; by default this one")
        ->type_name("");
    addPathOption(packApp, "--output", packageFile, "The package to write; by default NAME.arcade");

    Path pageFile;
    CLI::App& exportApp = addSubcommand("export", "Build your game into one HTML file",
                                        [&] { exportCommand(directory, pageFile); });
    exportApp.add_option("DIR", directory, "The game's directory; by default this one")
        ->type_name("");
    addPathOption(exportApp, "--output", pageFile, "The page to write; by default NAME.html");

    CLI::App& installApp = addSubcommand("install", "Add a package to the menu, or upgrade it",
                                         [&] { installCommand(packageFile); });
    addPathOption(installApp, "FILE", packageFile, "The package, FILE.arcade");
    installApp.get_option("FILE")->required()->type_name("");

    addSubcommand("uninstall", "Remove a package, and keep its scores and save",
                  [&] { uninstallCommand(launch.game); })
        .add_option("GAME", launch.game, "The package's short name or id")
        ->required()
        ->type_name("");

    for (CLI::App* command :
         {&runApp, &replayApp, &hostApp, &joinApp, &listApp, &scoresApp, &checkApp}) {
        command->add_flag("--json", json, "Print one JSON object");
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        throwError("{}; see arcade --help", error.what());
    }
    selectedCommand();
}

/// Opens /dev/null on each closed standard descriptor, so that no other file is assigned its
/// number.
void reopenClosedStreams() {
    for (Fd nullDevice;
         (nullDevice = Fd(open("/dev/null", O_RDWR))) && nullDevice.get() <= STDERR_FILENO;) {
        nullDevice.release();
    }
}

} // namespace
} // namespace arcade

int main(int argc, char** argv) {
    using namespace arcade;
    try {
        if (argc == 2 && argv[1] == deviceCheckFlag) {
            runDeviceCheckWorker();
        }
        reopenClosedStreams();
        // An inherited SIG_IGN would make waitpid() lose a runner's exit status.
        std::signal(SIGCHLD, SIG_DFL);
        runCommandLine(argc, argv);
        return 0;
    } catch (const std::exception& error) {
        printError(error.what());
        return failureStatus;
    }
}
