#pragma once

#include "core/base/Error.hpp"
#include "core/engine/modules/ModuleFile.hpp"
#include "core/os/SharedLibrary.hpp"

#include <arcade/device/Extensions.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace arcade {

enum class TrustPolicy {
    /// Only a module built with this executable may load.
    BundledOnly,
    /// The player named this file, or confirmed it.
    UserApproved,
};

/// Thrown for a third-party module under TrustPolicy::BundledOnly.
class UntrustedModuleError : public Error {
    using Error::Error;
};

/// Loads display, gamepad and audio modules, which run unconfined, and keeps them loaded.
class DeviceLoader {
public:
    template <class Interface>
    Device<Interface> create(const ModuleInfo& module, TrustPolicy trust) {
        const SharedLibrary& library = load(module, trust);
        const std::string suffix = getSymbolSuffix(module.kind);
        const auto make = library.find<Interface*()>("create" + suffix);
        Device<Interface> device(make != nullptr ? make() : nullptr,
                                 library.find<void(Interface*)>("destroy" + suffix));
        if (!device) {
            throwError("{}: create{} returned null", module.path.native(), suffix);
        }
        return device;
    }

    /// Returns the extension table of a `module` that create() has loaded, or null if it has none.
    template <class Table>
    [[nodiscard]] const Table* findExtension(const ModuleInfo& module) const {
        const auto query =
            libraries_.at(module.path).find<const void*(const char*)>(deviceQuerySymbol);
        return query != nullptr ? static_cast<const Table*>(query(Table::name)) : nullptr;
    }

private:
    const SharedLibrary& load(const ModuleInfo& module, TrustPolicy trust) {
        if (const auto loaded = libraries_.find(module.path); loaded != libraries_.end()) {
            return loaded->second;
        }
        const ModuleFile file(module.path, module.kind);
        if (trust == TrustPolicy::BundledOnly && !file.isBundled()) {
            throw UntrustedModuleError(fmt::format(
                "{}: not built with this ARCADE, and it would run unconfined; to use it, give its "
                "path on the command line or choose it in the menu",
                module.path.native()));
        }
        return withErrorContext(module.path.native(), [&]() -> const SharedLibrary& {
            return libraries_.try_emplace(module.path, file.getContent().duplicate()).first->second;
        });
    }

    std::map<Path, SharedLibrary> libraries_;
};

/// Calls `manager.loadModule()` for each of `modules` until one loads. The module is optional, so
/// errors are not reported.
template <class Manager>
void loadFirstBundledModule(Manager& manager, const std::vector<ModuleInfo>& modules) {
    for (const ModuleInfo& module : modules) {
        try {
            return manager.loadModule(module, TrustPolicy::BundledOnly);
        } catch (const Error&) {
            // Try the next one.
        }
    }
}

} // namespace arcade
