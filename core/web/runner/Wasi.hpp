#pragma once

#include <wasi/api.h>

/// Defines a system call that wasi-libc would otherwise import. Its state is then in the module's
/// memory, which snapshots cover. core/web/page/module.ts fails every other call with ENOSYS.
#define WASI_CALL(name) extern "C" int __imported_wasi_snapshot_preview1_##name
