arcade_library(core_netplay GuestMatch.cpp HostLobby.cpp HostMatch.cpp Invite.cpp Match.cpp
               MatchInputs.cpp Messages.cpp Network.cpp PeerLink.cpp Presentation.cpp
               RollbackSession.cpp Transfers.cpp)
target_link_libraries(core_netplay PUBLIC core_session)
