#pragma once

#include <string>
#include <vector>

namespace arcade {

enum class Severity { Pass, Warning, Fail };

/// One line of a conformance report.
struct Diagnostic {
    std::string check;
    Severity severity = Severity::Pass;
    std::string message;
    /// How to fix a failure or a warning.
    std::string advice;
    /// For a fault: the inputs that lead to it, and the command that runs them.
    std::string script, command;
};

using Diagnostics = std::vector<Diagnostic>;

} // namespace arcade
