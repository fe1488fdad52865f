#pragma once

#include "tests/support/TempHome.hpp"

#include <gmock/gmock.h>

namespace arcade::rig {

using testing::HasSubstr;
using testing::Not;

/// For tests of compilers and CMake, to which a sanitized host adds no coverage.
#ifdef __SANITIZE_ADDRESS__
#define SKIP_IF_SANITIZED() GTEST_SKIP()
#else
#define SKIP_IF_SANITIZED()
#endif

/// A directory for game projects outside the checkout.
class ProjectFixture : public TempHome {
public:
    /// Returns the command's stdout. Fails the test if its exit status is not 0.
    std::string runChecked(const Arguments& arguments) const {
        const Result result = run(command(arguments), {}, 12 * defaultTimeout);
        EXPECT_EQ(result.status, 0)
            << testing::PrintToString(arguments) << result.out << result.err;
        return result.out;
    }

    void buildProject(const std::string& project, const std::string& target = "all") const {
        runChecked({"cmake", "-S", project, "-B", project + "/build"});
        runChecked({"cmake", "--build", project + "/build", "--target", target});
    }

    void replaceInFile(const Path& file, const std::string& from, const std::string& to) {
        std::string text = read(file);
        ASSERT_THAT(text, HasSubstr(from));
        write(file, text.replace(text.find(from), from.size(), to));
    }
};

inline const std::string host = ARCADE_OUTPUT_DIR "/arcade";
inline const Path checkout = ARCADE_SOURCE_DIR;
/// The row of either starter's first frame that has the hero and the fruit.
inline const std::string starterRow = "    C     *         ";

} // namespace arcade::rig
