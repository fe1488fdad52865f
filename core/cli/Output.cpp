#include "core/cli/Output.hpp"

#include "core/os/Files.hpp"

namespace arcade {

void printJson(const Json& value, int output) {
    print(formatJson(value) + '\n', output);
}

void print(std::string_view text, int output) {
    writeAll(output, text, "standard output");
}

} // namespace arcade
