#include "ProjectFixture.hpp"
#include "tests/support/Terminal.hpp"

#include <arcade/Color.hpp>

#include <sstream>

namespace arcade::rig {
namespace {

std::vector<Path> listFilesRecursively(const Path& directory) {
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout / directory)) {
        if (entry.is_regular_file()) {
            files.push_back(entry.path());
        }
    }
    return files;
}

std::string removeSpaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

TEST(Docs, EachSnippetIsFromAFileThatIsBuiltAndRun) {
    const TempHome home;
    std::string built;
    for (const char* directory : {"docs/examples", "core/tools/new/templates", "games"}) {
        for (const Path& file : listFilesRecursively(directory)) {
            built += removeSpaces(home.read(file));
        }
    }
    for (const std::string page :
         {"tutorial", "authoring", "ten-methods", "displays", "sdk", "media", "media-tutorial"}) {
        std::istringstream lines(home.read(checkout / "docs" / (page + ".md")));
        int snippetCount = 0;
        for (std::string line, code; std::getline(lines, line);) {
            if ((line == "```cpp" || line == "```cmake") && std::getline(lines, code, '`')) {
                EXPECT_NE(built.find(removeSpaces(code)), std::string::npos) << page << code;
                ++snippetCount;
            }
        }
        EXPECT_GT(snippetCount, 0) << page;
    }
}

TEST(Docs, TheDocumentedPaletteMatchesTheSdk) {
    const std::string page = TempHome().read(checkout / "docs/sdk.md");
    for (int index = 1; index < colorCount; ++index) {
        char row[64];
        std::snprintf(row, sizeof row, "\\| %d \\| `[A-Za-z]+` \\| `#%06x` \\|", index,
                      rgb(static_cast<Color>(index)));
        EXPECT_THAT(page, testing::ContainsRegex(row));
    }
}

TEST(Docs, TheTutorialsGamePlaysOnTheGuidesDisplayAndBothPassTheCheck) {
    const ProjectFixture project;
    for (const char* name : {"lamps", "plain"}) {
        EXPECT_THAT(project.runChecked({host, "check", getTestModulePath(name)}),
                    HasSubstr("0 failed, 0 warned"));
    }
    Terminal terminal;
    terminal.start(
        project.arcade({getTestModulePath("plain"), "--game", getTestModulePath("lamps")}));
    ASSERT_TRUE(terminal.waitFor("SOLVED"));
    terminal.type("u");
    ASSERT_TRUE(terminal.waitFor("The lamps burn"));
    terminal.type(keys::ctrlC);
    EXPECT_EQ(terminal.waitForExit(), 0);
    EXPECT_TRUE(terminal.isStateRestored());
}

/// The compiler and the standard.
using Headers = testing::TestWithParam<std::tuple<std::string, std::string>>;

TEST_P(Headers, CompileAloneUnderStrictWarnings) {
    SKIP_IF_SANITIZED();
    ProjectFixture project;
    const auto [compiler, standard] = GetParam();
    const Arguments strict{compiler,
                           standard,
                           "-I",
                           checkout / "include",
                           "-Werror",
                           "-Wall",
                           "-Wextra",
                           "-Wpedantic",
                           "-Wshadow",
                           "-Wconversion",
                           "-Wsign-conversion",
                           "-Wold-style-cast",
                           "-Wnon-virtual-dtor",
                           "-Woverloaded-virtual"};
    // One configuration shows that each header stands alone. The others take all of them at once.
    if (compiler != "g++" || standard != "-std=c++17") {
        std::string source =
            "#include \"" + (checkout / "docs/examples/LampsTest.cpp").native() + "\"\n";
        for (const Path& header : listFilesRecursively("include")) {
            source += "#include \"" + header.native() + "\"\n";
        }
        Arguments arguments = strict;
        arguments.insert(arguments.end(), {"-fsyntax-only", project.write("all.cpp", source)});
        project.runChecked(arguments);
        return;
    }
    // Parsing <string> and <vector> for each header would be nearly all of the time, and every
    // header that has them gets them from IGameModule.hpp.
    Arguments precompile = strict;
    precompile.insert(precompile.end(),
                      {"-x", "c++-header", "-o", "standard.hpp.gch",
                       project.write("standard.hpp", "#include <string>\n#include <vector>\n")});
    project.runChecked(precompile);

    Arguments withPch = strict;
    Arguments withoutPch = strict;
    withPch.insert(withPch.end(), {"-fsyntax-only", "-include", "standard.hpp"});
    // The test of the tutorial's game instantiates the templates.
    withoutPch.insert(withoutPch.end(),
                      {"-fsyntax-only", checkout / "docs/examples/LampsTest.cpp"});
    for (const Path& header : listFilesRecursively("include")) {
        const std::string source = std::to_string(withPch.size() + withoutPch.size()) + ".cpp";
        project.write(source, "#include \"" + header.native() + "\"\n");
        (header.filename() == "IGameModule.hpp" ? withoutPch : withPch).push_back(source);
    }
    project.runChecked(withPch);
    project.runChecked(withoutPch);
}

INSTANTIATE_TEST_SUITE_P(Sdk, Headers,
                         testing::Combine(testing::Values("g++", "clang++-22"),
                                          testing::Values("-std=c++17", "-std=c++20",
                                                          "-std=c++23")));

} // namespace
} // namespace arcade::rig
