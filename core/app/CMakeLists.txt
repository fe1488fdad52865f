arcade_add_directories()

arcade_library(core_app AppNavigator.cpp OnlineNavigation.cpp MainLoop.cpp SettingsCheck.cpp)
target_link_libraries(core_app PUBLIC core_online core_ui)
