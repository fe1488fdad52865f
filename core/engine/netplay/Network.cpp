#include "core/engine/netplay/Network.hpp"

#include "core/engine/modules/ModuleRegistry.hpp"
#include "core/os/SharedLibrary.hpp"

namespace arcade {

std::unique_ptr<Network> openNetwork(const Endpoint& endpoint, NetworkRole role) {
    const Path path = findRunnerExecutable().replace_filename("arcade-network");
    auto* create = withErrorContext(path.native(), [&] {
        return SharedLibrary(path.c_str(), SharedLibrary::Lifetime::Forever)
            .find<NetworkFactory>("createNetwork");
    });
    if (create == nullptr) {
        throwError("{}: it does not export createNetwork", path.native());
    }
    return std::unique_ptr<Network>(create(endpoint, role));
}

} // namespace arcade
