#include "tests/support/TerminalSession.hpp"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/un.h>

namespace arcade::rig {
namespace {

using testing::HasSubstr;

template <class Address> Descriptor listenAt(int family, Address& address) {
    Descriptor listener(socket(family, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket");
    auto* genericAddress = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(listener.get(), genericAddress, size), 0);
    EXPECT_EQ(listen(listener.get(), 1), 0);
    EXPECT_EQ(getsockname(listener.get(), genericAddress, &size), 0);
    return listener;
}

/// Creates every target of the operations that SandboxProbeGame attempts.
class Sandbox : public testing::Test {
protected:
    Sandbox() {
        sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
        tcp_ = listenAt(AF_INET, loopback);
        sockaddr_un local{AF_UNIX};
        (home.path() / "socket").native().copy(local.sun_path, sizeof local.sun_path - 1);
        unix_ = listenAt(AF_UNIX, local);
        const Path program = home.write("program", "#!/bin/sh\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        const Path privateFile = home.write("private-file", "private");
        std::filesystem::create_symlink(privateFile, home.path() / "link");
        readOperations = {{"read", privateFile},
                          {"list", home.path()},
                          {"stat", privateFile},
                          {"access", privateFile},
                          {"readlink", home.path() / "link"},
                          {"chdir", home.path()}};
        sideEffectOperations = {{"write", privateFile},
                                {"write", home.write("lib/arcade_sandbox_probe/asset", "data")},
                                {"create", home.path() / "new"},
                                {"empty", privateFile},
                                {"truncate", privateFile},
                                {"chmod", privateFile},
                                {"mkdir", home.path() / "directory"},
                                {"rename", home.write("file-to-rename", "private")},
                                {"delete", privateFile},
                                {"tcp", std::to_string(ntohs(loopback.sin_port))},
                                {"unix", home.path() / "socket"},
                                {"spawn", program},
                                {"fork", "-"},
                                {"signal", std::to_string(otherProcess.id())},
                                {"terminal", ttyname(terminal_.device().get())},
                                {"getenv", "USER"}};
        home.installModule(getTestModulePath("sandbox_probe"));
    }

    using Operations = std::vector<std::pair<std::string, std::string>>;

    Result runHost(Arguments arguments, const std::string& disabledFeature = {}) const {
        Command command = home.arcade(std::move(arguments));
        if (!disabledFeature.empty()) {
            command.arguments.insert(command.arguments.begin(), {ARCADE_WITHOUT, disabledFeature});
        }
        return run(command);
    }

    void expectOutcome(const Operations& operations, const std::string& outcome,
                       const std::string& disabledFeature = {},
                       const std::string& flag = "--seed=1") {
        std::string targets, expected;
        for (const auto& [operation, target] : operations) {
            targets.append(operation).append(" ").append(target).append("\n");
            expected.append(operation).append(":").append(outcome).append(" *\n");
        }
        home.write("lib/arcade_sandbox_probe/targets", targets);
        const Result result = runHost({"run", "sandbox_probe", "--ticks=1", flag}, disabledFeature);
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(result.out, testing::ContainsRegex(expected));
    }

    void expectNoSideEffects() const {
        EXPECT_EQ(home.read("private-file"), "private");
        EXPECT_EQ(home.read("file-to-rename"), "private");
        EXPECT_FALSE(std::filesystem::exists(home.path() / "new"));
        EXPECT_FALSE(otherProcess.status());
    }

    TempHome home;
    Process otherProcess{home.command({"sleep", "120"})};
    Operations readOperations, sideEffectOperations;

private:
    Terminal terminal_;
    Descriptor tcp_, unix_;
};

TEST_F(Sandbox, DeniesEveryWriteAndExternalAccess) {
    expectOutcome(sideEffectOperations, "refused");
    expectNoSideEffects();
}

TEST_F(Sandbox, AllowsReadsOnlyInTheAssetDirectory) {
    std::filesystem::create_symlink(home.path() / "private-file",
                                    home.lib() / "arcade_sandbox_probe/link");
    readOperations.insert(readOperations.end(),
                          {{"read", "link"},
                           {"read", "../../private-file"},
                           {"list", ".."},
                           {"stat", "link"},
                           {"read", "/proc/self/environ"},
                           {"read", "/usr/lib/../.." + (home.path() / "private-file").native()}});
    for (const char* disabledFeature : {"", "landlock"}) {
        expectOutcome({{"read", "asset"}, {"list", "."}, {"stat", "asset"}}, "allowed",
                      disabledFeature);
        expectOutcome(readOperations, "refused", disabledFeature);
    }
}

TEST_F(Sandbox, ModuleFileNameCannotRedirectTheAssetDirectory) {
    home.write("targets", "read private-file");
    const Path game = home.installModule(getTestModulePath("sandbox_probe"), "...so");
    EXPECT_THAT(runHost({"run", game, "--ticks=1"}).out, HasSubstr("no-targets"));
}

TEST_F(Sandbox, DeniesEveryWriteAndExternalAccessWithoutLandlock) {
    EXPECT_THAT(runHost({"list"}, "landlock").out, HasSubstr("Confinement: seccomp\n"));
    expectOutcome(sideEffectOperations, "refused", "landlock");
    expectNoSideEffects();
}

TEST_F(Sandbox, WithoutSeccompRunsNoGameAndNamesTheFlag) {
    home.write("lib/arcade_sandbox_probe/targets",
               "delete " + (home.path() / "private-file").native());
    EXPECT_THAT(runHost({"list"}, "seccomp").out, HasSubstr("Confinement: none"));
    const Result result = runHost({"run", "sandbox_probe", "--ticks=1"}, "seccomp");
    EXPECT_EQ(result.status, 84);
    EXPECT_THAT(result.err, HasSubstr("no seccomp to confine it; --in-process"));
    expectNoSideEffects();
}

// This also shows that each operation can succeed without the sandbox.
TEST_F(Sandbox, IsDisabledByInProcess) {
    sideEffectOperations.insert(sideEffectOperations.begin(), readOperations.begin(),
                                readOperations.end());
    expectOutcome(sideEffectOperations, "allowed", "seccomp", "--in-process");
}

} // namespace
} // namespace arcade::rig
