arcade_library(core_online JoinScreen.cpp MatchPanels.cpp MatchScreen.cpp OnlineSession.cpp)
target_link_libraries(core_online PUBLIC core_netplay core_ui)
