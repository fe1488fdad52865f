cmake_minimum_required(VERSION 4.4)
project(mygame LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(arcade GIT_REPOSITORY ${ARCADE_URL} GIT_TAG main)
FetchContent_MakeAvailable(arcade)

arcade_add_game(mygame MyGame.cpp)
