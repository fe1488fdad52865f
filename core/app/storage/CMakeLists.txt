pkg_check_modules(STORAGE_LIBS REQUIRED IMPORTED_TARGET sqlite3 tomlplusplus)

arcade_library(core_storage Database.cpp RecordingStore.cpp SaveStateStore.cpp SaveStore.cpp Score.cpp
               ScoreDatabase.cpp ScoreStore.cpp ScoreSync.cpp SessionRecorder.cpp SessionStorage.cpp
               Settings.cpp SettingsStore.cpp StorageId.cpp)
target_link_libraries(core_storage PUBLIC core_input core_session PRIVATE PkgConfig::STORAGE_LIBS)
