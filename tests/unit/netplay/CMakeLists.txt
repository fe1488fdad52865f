arcade_test(netplay MatchTest.cpp MessageTest.cpp PeerLimitTest.cpp
            ${PROJECT_SOURCE_DIR}/core/network/SecureChannel.cpp)
target_link_libraries(netplay_tests PRIVATE core_netplay core_storage test_rig sodium)
add_dependencies(netplay_tests arcade games test_modules)
