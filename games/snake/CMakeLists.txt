arcade_module(games snake Snake.cpp SnakeRenderer.cpp SnakeModule.cpp)
