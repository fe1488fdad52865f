#include "core/base/Text.hpp"
#include "core/cli/Commands.hpp"
#include "core/cli/Output.hpp"
#include "core/tools/check/DeviceCheck.hpp"
#include "core/tools/check/GameCheck.hpp"
#include "core/tools/dev/DevModeController.hpp"
#include "core/tools/new/Project.hpp"

#include <algorithm>

namespace arcade {
namespace {

const char* formatSeverity(Severity severity) {
    return severity == Severity::Pass ? "pass" : severity == Severity::Warning ? "warn" : "fail";
}

Diagnostics checkModule(const ModuleInfo& module) {
    if (module.kind == ModuleKind::Unusable) {
        return {{"exports", Severity::Fail, module.error,
                 "Build a shared library against these headers, with ARCADE_GAME, ARCADE_DISPLAY, "
                 "or extern \"C\" createGame and destroyGame."}};
    }
    const auto file = std::make_shared<const ModuleFile>(module.path, module.kind);
    Diagnostics diagnostics =
        module.kind == ModuleKind::Game ? checkGame(file) : checkDevice(*file);
    diagnostics.insert(diagnostics.begin(),
                       {"exports", Severity::Pass,
                        fmt::format("create{0} and destroy{0}", getSymbolSuffix(module.kind))});
    return diagnostics;
}

void printDiagnostic(const Diagnostic& diagnostic) {
    constexpr std::size_t maxScriptLineCount = 20;
    print(fmt::format("{}  {:<9} {}\n", formatSeverity(diagnostic.severity), diagnostic.check,
                      diagnostic.message));
    std::vector<std::string> lines = wrapText(diagnostic.advice, 84);
    if (!diagnostic.command.empty()) {
        lines.push_back("To see it again: " + diagnostic.command);
    }
    if (const auto script = splitText(diagnostic.script, "\n");
        script.size() <= maxScriptLineCount) {
        std::ranges::transform(script, std::back_inserter(lines),
                               [](const std::string& line) { return "  " + line; });
    }
    for (const std::string& line : lines) {
        print(line.empty() ? "" : fmt::format("{:16}{}\n", "", sanitizeText(line)));
    }
}

Json describeDiagnostic(const Diagnostic& diagnostic) {
    return {{"check", diagnostic.check},     {"result", formatSeverity(diagnostic.severity)},
            {"message", diagnostic.message}, {"advice", diagnostic.advice},
            {"script", diagnostic.script},   {"command", diagnostic.command}};
}

} // namespace

void newCommand(const Path& directory, bool classic) {
    writeProject(directory, classic ? ProjectTemplate::Classic : ProjectTemplate::Game);
    const Path source = directory / "MyGame.cpp";
    const Path operand = directory.native().starts_with('-') ? "." / directory : directory;
    print(fmt::format("Your game is {}. To play it while you change it:\n  {} dev {}\n",
                      sanitizeText(source.native()),
                      sanitizeText(quoteForShell(program_invocation_name)),
                      sanitizeText(quoteForShell(operand.native()))));
}

void devCommand(const LaunchOptions& launch, const Path& directory) {
    AppContext context(launch);
    DevModeController controller(context, directory);
    MainLoop(context, &controller).run();
}

void checkCommand(const std::string& pathOrName, bool json) {
    const ModuleInfo module = ModuleRegistry().find(pathOrName);
    const Diagnostics diagnostics = checkModule(module);
    const auto warnings = std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity);
    const auto failures = std::ranges::count(diagnostics, Severity::Fail, &Diagnostic::severity);
    if (json) {
        Json checks = Json::array();
        std::ranges::transform(diagnostics, std::back_inserter(checks), describeDiagnostic);
        printJson({{"module", sanitizeText(module.path.native())},
                   {"kind", getName(module.kind)},
                   {"passed", failures == 0},
                   {"failures", failures},
                   {"warnings", warnings},
                   {"checks", checks}});
    } else {
        std::ranges::for_each(diagnostics, printDiagnostic);
        print(fmt::format("{}: {} failed, {} warned, {} passed\n", module.name, failures, warnings,
                          std::ssize(diagnostics) - failures - warnings));
    }
    if (failures > 0) {
        const Diagnostic& first =
            *std::ranges::find(diagnostics, Severity::Fail, &Diagnostic::severity);
        throwError("{}: it fails the {} check: {}", module.path.native(), first.check,
                   first.message);
    }
}

} // namespace arcade
