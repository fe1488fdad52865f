arcade_library(core_ui Buttons.cpp ControlLabels.cpp ControlsScreen.cpp Countdown.cpp DeviceController.cpp Dialog.cpp
               ErrorReport.cpp Feedback.cpp GameDialogs.cpp GameInput.cpp GameList.cpp GameScreen.cpp GameSidebar.cpp HelpScreen.cpp MenuDrawing.cpp MenuHeader.cpp
               MenuScreen.cpp NameScreen.cpp NotificationQueue.cpp PlayerProfile.cpp
               PreviewPlayer.cpp ReplayScreen.cpp SaveStateScreen.cpp ScorePanel.cpp ScoreStanding.cpp SettingsScreen.cpp Thumbnail.cpp UnfinishedDialog.cpp)
target_link_libraries(core_ui PUBLIC core_devices core_render core_storage)
